"""A fourth-edition duel as a player describes it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from estandarte.refusal import Refusal
from estandarte.timing import cards, odds
from estandarte.timing.cards import DECK, VALUE, Card
from estandarte.timing.odds import Amount, Number, Suits
from estandarte.timing.order import Side

HAND_SIZE = 7
MAX_EMPOWERING_VALUE = 5
EMPOWERING_CARDS = tuple(card for card in DECK if VALUE[card] <= MAX_EMPOWERING_VALUE)

Positive = Annotated[int, Meta(ge=1, le=999)]


class Duellist(odds.Duellist, frozen=True):
    empower: Card | None = None  # discarded for a plus and its suit, whether or not `hand` lists it
    held: Annotated[int, Meta(ge=0, le=HAND_SIZE)] | None = None  # the size of a hand that is not known


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    attacker: Duellist
    defender: Duellist | None = None
    target: Number | None = None
    needs: Suits = ()
    damage: Amount | None = None
    armor: Amount = 0
    cover: bool = False
    per_raise: Amount = 1
    raise_value: Positive = 5
    health: Positive | None = None
    edition: Literal[4] = 4

    @property
    def sides(self) -> dict[Side, Duellist]:
        return {"attacker": self.attacker, "defender": self.defender} if self.defender else {"attacker": self.attacker}

    @property
    def holder(self) -> Side | None:
        """The side whose hand is known."""
        return next((name for name, side in self.sides.items() if side.hand), None)


def checked(question: Question) -> Question:
    """The same question with its cards and suits in their one spelling."""
    sides = {name: _checked_side(side, name) for name, side in question.sides.items()}
    odds.check_sides(sides["attacker"], sides.get("defender"), question.target)
    if "defender" in sides and sides["defender"].triggers not in ((), Duellist(0).triggers):
        raise Refusal("defender_trigger", place="defender.triggers")
    if question.health is not None and question.damage is None:
        raise Refusal("health_needs_damage", place="health")
    return replace(question, needs=cards.read_suits(question.needs, "needs"), **sides)


def _checked_side(side: Duellist, place: str) -> Duellist:
    side = odds.checked_side(side, place, HAND_SIZE)
    if side.hand and side.held is not None:
        raise Refusal("held_and_hand", place=f"{place}.held")
    if side.empower is None:
        return side
    card = cards.read_card(side.empower, f"{place}.empower")
    if card not in EMPOWERING_CARDS:
        raise Refusal("too_high_to_empower", place=f"{place}.empower", card=card, limit=MAX_EMPOWERING_VALUE)
    if card in (*side.seen, side.card):
        raise Refusal("card_twice", place=f"{place}.empower", card=card)
    return replace(side, empower=card)
