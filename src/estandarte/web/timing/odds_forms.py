"""The odds page's question, for each edition."""

from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from estandarte.narration.timing.refusals import explain_refusal
from estandarte.narration.timing.terms import card_name
from estandarte.refusal import Refusal
from estandarte.timing import odds
from estandarte.timing.cards import DECK, SUITS, Card
from estandarte.timing.crews import MAX_AMOUNT
from estandarte.timing.editions import FOURTH, SECOND, AnyQuestion, Edition
from estandarte.timing.fourth import question as fourth
from estandarte.web.timing.fields import FlipsField, SuitsField

DEFAULTS = {"role": "attacking", "flips": "0", "their_flips": "0"}
BANDS = ("weak", "moderate", "severe")

Side = dict[str, Any]


def _number(label: Any, required: bool = False, least: int = 0, most: int = MAX_AMOUNT) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, required=required)


def _cards(label: Any) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(label=label, choices=[(card, card) for card in DECK], required=False)


def _one_card(label: Any, among: tuple[Card, ...] = DECK) -> forms.TypedChoiceField:
    def choices() -> list[tuple[str, str]]:
        return [("", "—"), *((card, card_name(card)) for card in among)]

    return forms.TypedChoiceField(label=label, choices=choices, empty_value=None, required=False)


class OddsForm(forms.Form):
    """What both editions ask. A field of the opponent's has `their_` before its name."""

    edition: Edition
    page_template: str
    starting_point: dict[str, str]  # for an address that asks nothing yet
    question: AnyQuestion
    either_side: tuple[str, ...] = ("stat", "flips", "suits", "seen", "card", "cheated")

    role = forms.ChoiceField(
        label=_("Your part in the duel"),
        choices=[("attacking", _("I attack")), ("defending", _("I defend")), ("simple", _("Simple duel"))],
        widget=forms.RadioSelect,
    )
    stat = _number(_("Your stat"), required=True)
    flips = FlipsField(label=_("Your flip"))
    suits = SuitsField(label=_("Your suits"))
    their_stat = _number(_("Their stat"))
    their_flips = FlipsField(label=_("Their flip"))
    their_suits = SuitsField(label=_("Their suits"))
    target = _number(_("Target number"))
    needs = SuitsField(label=_("Suits required"))
    trigger = SuitsField(label=_("Your trigger’s suits"))
    armor = _number(_("Armour"))
    hand = _cards(_("Your hand"))
    seen = _cards(_("Cards gone from your deck"))
    their_seen = _cards(_("Cards gone from their deck"))
    card = _one_card(_("Your card"))
    their_card = _one_card(_("Their card"))
    cheated = forms.BooleanField(label=_("I can no longer cheat"), required=False)
    their_cheated = forms.BooleanField(label=_("Their card came from their hand"), required=False)

    def __init__(self, query: QueryDict) -> None:
        self.query = query.copy()
        for key, value in (DEFAULTS if "stat" in query else DEFAULTS | self.starting_point).items():
            self.query.setdefault(key, value)
        super().__init__(self.query)

    def address(self) -> str:
        """A link to this question, with no empty fields."""
        asked = [(name, value) for name in self.fields for value in self.query.getlist(name) if value]
        return f"{reverse('timing:odds')}?{urlencode([('edition', self.edition.number), *asked])}"

    def clean(self) -> None:
        given = self.cleaned_data
        if given.get("role") == "simple":  # the page hides the other side, so a fault there could not be mended
            for name in self.fields:
                if name.startswith("their_"):
                    self.errors.pop(name, None)
                    given[name] = None
        if self.errors:
            return
        if given["role"] != "simple" and given["their_stat"] is None:
            raise forms.ValidationError(_("An opposed duel needs your opponent’s stat."))
        triggers = tuple(dict.fromkeys((*((suit,) for suit in SUITS), given["trigger"] or SUITS[:1])))
        mine = {key: given[key] for key in ("hand", *self.either_side)} | {"triggers": triggers}
        theirs = {name.removeprefix("their_"): given[name] for name in self.fields if name.startswith("their_")}
        sides = {"attacking": (mine, theirs), "defending": (theirs, mine), "simple": (mine, None)}[given["role"]]
        try:
            self.question = self.edition.checked_question(self.ask(*sides))
        except Refusal as refusal:
            raise forms.ValidationError(explain_refusal(refusal)) from None

    def ask(self, attacker: Side, defender: Side | None) -> AnyQuestion:
        raise NotImplementedError


class SecondOddsForm(OddsForm):
    edition = SECOND
    page_template = "timing/odds_second.html"
    starting_point = {"stat": "6", "their_stat": "5", "weak": "2", "moderate": "3", "severe": "5"}

    weak = _number(_("Weak"))
    moderate = _number(_("Moderate"))
    severe = _number(_("Severe"))

    def ask(self, attacker: Side, defender: Side | None) -> odds.Question:
        given = self.cleaned_data
        track = tuple(given[band] for band in BANDS)
        if 0 < track.count(None) < len(BANDS):
            raise forms.ValidationError(_("Give all three amounts of damage, or none."))
        return odds.Question(
            odds.Duellist(**attacker),
            odds.Duellist(**defender) if defender else None,
            given["target"],
            given["needs"],
            None if None in track else track,
            given["armor"] or 0,
        )


class FourthOddsForm(OddsForm):
    edition = FOURTH
    page_template = "timing/odds_fourth.html"
    starting_point = {"stat": "6", "their_stat": "5", "damage": "2"}
    either_side = (*OddsForm.either_side, "empower")

    damage = _number(pgettext_lazy("malifaux", "Damage"))
    health = _number(_("Health left"), least=1)
    magic = forms.BooleanField(label=_("Magic attack"), required=False)
    cover = forms.BooleanField(label=pgettext_lazy("malifaux", "Cover"), required=False)
    raise_value = _number(_("Raise value, if not 5"), least=1)
    empower = _one_card(_("You discard"), fourth.EMPOWERING_CARDS)
    their_empower = _one_card(_("They discard"), fourth.EMPOWERING_CARDS)
    their_held = _number(_("Cards in their hand"), most=fourth.HAND_SIZE)

    def ask(self, attacker: Side, defender: Side | None) -> fourth.Question:
        given = self.cleaned_data
        no_triggers: Side = {"triggers": ()}
        return fourth.Question(
            fourth.Duellist(**attacker),
            fourth.Duellist(**defender | no_triggers) if defender else None,
            per_raise=0 if given["magic"] else 1,
            **{key: given[key] for key in ("target", "needs", "damage", "cover", "health")},
            **{key: given[key] for key in ("armor", "raise_value") if given[key]},
        )


ODDS_FORMS: dict[Edition, type[OddsForm]] = {form.edition: form for form in (SecondOddsForm, FourthOddsForm)}
