"""Squares changing hands, and what stands on them."""

from collections.abc import Iterable

from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Draft, Event
from estandarte.campaign.ruleset import ConstructionKind
from estandarte.campaign.state import State


class SquaresTaken(Event, frozen=True, tag="squares_taken"):
    general: str
    squares: tuple[int, ...]
    losers: dict[int, str] = {}  # by square, for those that had an owner

    def record(self, draft: Draft) -> None:
        for square in self.squares:
            draft.state.owners[square] = self.general


class ConstructionCaptured(Event, frozen=True, tag="construction_captured"):
    general: str
    square: int
    kind: ConstructionKind
    loser: str


class SiteDestroyed(Event, frozen=True, tag="site_destroyed"):
    general: str
    square: int
    kind: ConstructionKind
    loser: str

    def record(self, draft: Draft) -> None:
        del draft.state.sites[self.square]


def is_immune(state: State, general: str | None) -> bool:
    return state.rules.inactive_land_immune and general is not None and not state.generals[general].active


def may_take(state: State, general: str, square: int) -> bool:
    owner = state.owners.get(square)
    return owner != general and not state.are_teammates(general, owner) and not is_immune(state, owner)


def conquer(draft: Draft, general: str, squares: Iterable[int], rule: Rule) -> None:
    state = draft.state
    owners, land = state.owners, state.board.land
    taken = tuple(square for square in squares if square in land and may_take(state, general, square))
    if not taken:
        return
    losers = {square: owners[square] for square in taken if square in owners}
    draft.emit(SquaresTaken(general, taken, losers, rule=rule))
    for square, loser in losers.items():
        if construction := state.constructions.get(square):
            draft.emit(ConstructionCaptured(general, square, construction.kind, loser, rule=Rule.CAPTURE))
        elif site := state.sites.get(square):
            draft.emit(SiteDestroyed(general, square, site.kind, loser, rule=Rule.SITES))
