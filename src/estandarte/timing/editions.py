"""An edition is a value: the shapes of its questions, and the functions that answer them."""

from collections.abc import Callable
from typing import Any, NamedTuple

from estandarte.refusal import Refusal
from estandarte.timing import cards, odds, order, referee
from estandarte.timing.fourth import odds as fourth_odds
from estandarte.timing.fourth import order as fourth_order
from estandarte.timing.fourth import question as fourth_question
from estandarte.timing.fourth import referee as fourth_referee
from estandarte.timing.order import Group
from estandarte.timing.referee import AnySituation

AnyQuestion = odds.Question | fourth_question.Question
AnyOdds = odds.Odds | fourth_odds.Odds


class Edition(NamedTuple):
    """Each function takes this edition's own `situation` or `question`."""

    number: int
    situation: type[AnySituation]
    checked_situation: Callable[[Any], AnySituation]
    order: Callable[[Any], tuple[Group, ...]]
    question: type[AnyQuestion]
    checked_question: Callable[[Any], AnyQuestion]
    odds: Callable[[Any], AnyOdds]
    hand_size: int
    last_turn: int | None  # None if a flip decides


SECOND = Edition(
    2,
    order.Situation,
    referee.checked,
    order.order,
    odds.Question,
    odds.checked,
    odds.odds,
    hand_size=cards.HAND_SIZE,
    last_turn=None,
)
FOURTH = Edition(
    4,
    fourth_order.Situation,
    fourth_referee.checked,
    fourth_order.order,
    fourth_question.Question,
    fourth_question.checked,
    fourth_odds.odds,
    hand_size=fourth_question.HAND_SIZE,
    last_turn=4,
)
EDITIONS = {edition.number: edition for edition in (SECOND, FOURTH)}


def edition_numbered(number: int) -> Edition:
    if number not in EDITIONS:
        raise Refusal("unknown_edition", place="edition", given=number, known=", ".join(map(str, EDITIONS)))
    return EDITIONS[number]
