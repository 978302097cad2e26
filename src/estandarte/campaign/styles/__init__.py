"""Three ways for a bot to play, so that a forecast can tell whether the rules favour one.

A bot with no style does a little of everything at random, and buys no points.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

NEUTRAL_LAND = 4  # what a neutral place is worth to any bot


class Habits(NamedTuple):
    builds: float  # the share of the rounds in which it could that it spends on it
    charges: float
    rival_land: int  # what a rival's place is worth to it
    keeps: float  # resources that it does not spend on points, as a share of the dearest construction


class Style(StrEnum):
    BUILDER = "builder"
    EXPANDER = "expander"  # a marcher, or with challenges a claimer
    ATTACKER = "attacker"

    @property
    def habits(self) -> Habits:
        return _HABITS[self]


_HABITS = {
    Style.BUILDER: Habits(builds=0.9, charges=0.15, rival_land=1, keeps=1),
    Style.EXPANDER: Habits(builds=0.2, charges=0.15, rival_land=2, keeps=0.5),
    Style.ATTACKER: Habits(builds=0.1, charges=0.9, rival_land=6, keeps=0),
}

Styles = Mapping[str, Style]  # by general
NO_STYLES: Styles = {}


def deal_styles(generals: Sequence[str], dice: Random) -> dict[str, Style]:
    """As evenly as the number allows, and with no regard to seat or team."""
    order = dice.sample(list(Style), len(Style))
    return {general: order[turn % len(order)] for turn, general in enumerate(dice.sample(generals, len(generals)))}
