"""Fate cards, drawn."""

from collections.abc import Collection

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from estandarte.narration.timing.terms import card_name
from estandarte.timing.cards import BLACK_JOKER, RED_JOKER, SUITS, VALUE, Card

register = template.Library()

# Seven to a row: each suit takes two rows, and the jokers have a row of their own.
_LAYOUT = (*(f"{value}{suit}" for suit in SUITS for value in range(1, 14)), RED_JOKER, BLACK_JOKER)


@register.simple_tag
def fate_card(card: Card) -> SafeString:
    is_joker = card in (RED_JOKER, BLACK_JOKER)
    return format_html(
        '<span class="fate {}" data-card="{}" role="img" aria-label="{}">{}<svg><use href="{}#{}"/></svg></span>',
        f"is-{card if is_joker else card[-1]}",
        card,
        card_name(card),
        VALUE[card],
        static("timing/suits.svg"),
        card[-1],
    )


@register.inclusion_tag("timing/_deck.html")
def deck_grid(
    name: str, chosen: Collection[Card] | None = None, among: Collection[Card] = _LAYOUT, single: bool = False
) -> dict[str, object]:
    """All 54 cards to tap: checkboxes, or submit buttons if `single`."""
    cards = [(card, card in (chosen or ()), card in among) for card in _LAYOUT]
    return {"name": name, "cards": cards, "single": single}
