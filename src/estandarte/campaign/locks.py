"""The banners and squares that a postponed battle holds until it is settled."""

from collections.abc import Iterable
from typing import NamedTuple

from estandarte.campaign.state import Battle, State


class Locks(NamedTuple):
    banners: set[str]
    squares: set[int]  # where those banners stand, their charges' routes, and the place fought or played for


def locks_at_close(state: State) -> Locks:
    """Of the battles that this round's close will leave unsettled."""
    return _locks(state, (battle for battle in state.battles.values() if battle.waits))


def locks_on_orders(state: State) -> Locks:
    """Of the battles that the last close left unsettled."""
    return _locks(state, (battle for battle in state.battles.values() if battle.postponed_from))


def _locks(state: State, battles: Iterable[Battle]) -> Locks:
    banners: set[str] = set()
    squares: set[int] = set()
    for battle in battles:
        squares.update(filter(None, [battle.place]))
        for side in battle.sides:
            banners.update(filter(None, (side.banner, side.support, side.reinforcement)))
            squares.update(side.route)
    # At the close that settles a battle, its banners may have been dissolved.
    return Locks(banners, squares | {state.banners[name].square for name in banners & state.banners.keys()})
