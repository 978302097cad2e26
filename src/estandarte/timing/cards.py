"""The fate deck, and what the rules say of one flip. A card is its code: `13R`, `1C`, `RJ`, `BJ`."""

from collections import Counter
from collections.abc import Iterable, Sequence

from estandarte.refusal import Refusal

Card = str
Suit = str

SUITS: tuple[Suit, ...] = ("R", "M", "T", "C")
RED_JOKER: Card = "RJ"
BLACK_JOKER: Card = "BJ"
VALUE: dict[Card, int] = {
    BLACK_JOKER: 0,
    **{f"{value}{suit}": value for value in range(1, 14) for suit in SUITS},
    RED_JOKER: 14,
}
DECK: tuple[Card, ...] = tuple(VALUE)
HAND_SIZE = 6
MAX_EXTRA_CARDS = 3

_SUIT_NAMES = {"RAMS": "R", "MASKS": "M", "TOMES": "T", "CROWS": "C"}


def read_card(code: str, place: str) -> Card:
    if (card := "".join(code.split()).upper()) not in VALUE:
        raise Refusal("not_a_card", place=place, given=code)
    return card


def read_cards(codes: Iterable[str], place: str) -> tuple[Card, ...]:
    return tuple(read_card(code, f"{place}[{index}]") for index, code in enumerate(codes))


def read_suits(codes: Iterable[str], place: str) -> tuple[Suit, ...]:
    suits = []
    for index, code in enumerate(codes):
        name = code.strip().upper()
        if (suit := _SUIT_NAMES.get(name, name)) not in SUITS:
            raise Refusal("not_a_suit", place=f"{place}[{index}]", given=code)
        suits.append(suit)
    return tuple(suits)


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=DECK.index))


def cards_to_flip(flips: int) -> int:
    """`flips` is the pluses less the minuses."""
    return 1 + min(abs(flips), MAX_EXTRA_CARDS)


def may_keep(flipped: Sequence[Card], flips: int) -> tuple[Card, ...]:
    if BLACK_JOKER in flipped:
        return (BLACK_JOKER,)
    if flips >= 0:
        return tuple(flipped)
    lowest = min(VALUE[card] for card in flipped)
    return tuple(card for card in flipped if VALUE[card] == lowest or card == RED_JOKER)


def may_cheat(kept: Card, flips: int, opposing_flip: Card | None = None) -> bool:
    """`opposing_flip` is the card that the opponent kept: a red joker flipped beside the black counts for nothing."""
    return flips >= 0 and kept != BLACK_JOKER and opposing_flip != RED_JOKER


def lacking(wanted: Iterable[Suit], held: Iterable[Suit]) -> tuple[Suit, ...]:
    return tuple((Counter(wanted) - Counter(held)).elements())


def supplies(card: Card, missing: Sequence[Suit]) -> bool:
    """Whether one card makes up the missing suits. The red joker is any one suit."""
    return not missing or (len(missing) == 1 and (card == RED_JOKER or card[-1] == missing[0]))


def supplying(missing: Sequence[Suit]) -> frozenset[Card]:
    return frozenset(card for card in DECK if supplies(card, missing))


def kinds(suited: frozenset[Card]) -> dict[Card, Card]:
    """For each card, the first one of the same value that is as `suited` as it."""
    first: dict[tuple[int, bool], Card] = {}
    return {card: first.setdefault((VALUE[card], card in suited), card) for card in DECK}


def trigger_cards(held: Sequence[Suit], trigger: Sequence[Suit], needs: Sequence[Suit] = ()) -> frozenset[Card]:
    """The cards with which a trigger can be declared.

    One suit serves both a target number and a trigger, but a red joker that the number needs is that suit and no other.
    """
    missing, needed = lacking(trigger, held), lacking(needs, held)
    paying = supplying(missing)
    return paying - {RED_JOKER} if missing and len(needed) == 1 and needed != missing else paying
