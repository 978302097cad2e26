"""What a result's own close would have done otherwise on the map. The director chooses which of it happens now."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from estandarte.campaign.adjustments.land import AssignSquares, BannerSet, idle_banner, require_quiet
from estandarte.campaign.adjustments.scores import SetMilestone
from estandarte.campaign.banners import BannerDissolved
from estandarte.campaign.challenges.spoils import ClaimPointsEarned
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Draft
from estandarte.campaign.state import Battle, Milestone, State
from estandarte.refusal import Refusal


class _Change(Struct, frozen=True, tag_field="change"):
    pass


class SquareChange(_Change, frozen=True, tag="square"):
    square: int
    general: str | None

    @property
    def key(self) -> str:
        return f"square-{self.square}"

    def apply(self, draft: Draft) -> None:
        if draft.state.owners.get(self.square) != self.general:
            AssignSquares((self.square,), self.general, reason="").adjust(draft)


class BannersChange(_Change, frozen=True, tag="banners"):
    """All at once, since the winner's square is often the one that the loser leaves."""

    squares: dict[str, int | None]  # by banner; None for one that would have been dissolved

    @property
    def key(self) -> str:
        return "banners"

    def apply(self, draft: Draft) -> None:
        state = draft.state
        taken = {banner.square for banner in state.banners.values() if banner.id not in self.squares}
        for name, square in self.squares.items():
            banner = idle_banner(state, name)
            if square is None:
                draft.emit(BannerDissolved(name, banner.square, rule=Rule.LATE_RESULTS))
                continue
            require_quiet(state, square)
            if square in taken:
                raise Refusal("two_banners", Rule.LATE_RESULTS, square=square)
            draft.emit(BannerSet(name, square, banner.kind, rule=Rule.LATE_RESULTS))


class AssaultChange(_Change, frozen=True, tag="assault"):
    """The milestone for taking a garrison."""

    general: str
    reached: bool

    @property
    def key(self) -> str:
        return f"assault-{self.general}"

    def apply(self, draft: Draft) -> None:
        if self.reached != (Milestone.ASSAULT in draft.state.general(self.general).milestones):
            SetMilestone(self.general, Milestone.ASSAULT, self.reached, reason="").adjust(draft)


MapChange = SquareChange | BannersChange | AssaultChange


class MapOption(NamedTuple):
    change: MapChange
    untouched: bool  # it stands as the close left it, so no later play would be overruled
    refusal: Refusal | None  # why it cannot be done now


def map_options(state: State, battle: Battle, old: State, new: State) -> list[MapOption]:
    """From the close with the old result and the close with the new, less whatever has come about anyway."""
    changes = [*_squares(state, old, new), *_banners(state, battle, old, new), *_assaults(state, old, new)]
    return [MapOption(change, untouched, _refusal(state, change)) for change, untouched in changes]


def _squares(state: State, old: State, new: State) -> Iterator[tuple[MapChange, bool]]:
    for square in sorted(old.owners.keys() | new.owners.keys()):
        was, would_be, holder = (each.owners.get(square) for each in (old, new, state))
        if would_be not in (was, holder):
            yield SquareChange(square, would_be), holder == was


def _banners(state: State, battle: Battle, old: State, new: State) -> Iterator[tuple[MapChange, bool]]:
    def square(when: State, name: str) -> int | None:
        return when.banners[name].square if name in when.banners else None

    fought = (name for side in battle.sides for name in (side.banner, side.support) if name and name in state.banners)
    moved = [name for name in fought if square(new, name) not in (square(old, name), square(state, name))]
    if moved:
        untouched = all(square(state, name) == square(old, name) for name in moved)
        yield BannersChange({name: square(new, name) for name in moved}), untouched


def _assaults(state: State, old: State, new: State) -> Iterator[tuple[MapChange, bool]]:
    for general in old.seats:
        had, would_have, has = (Milestone.ASSAULT in each.generals[general].milestones for each in (old, new, state))
        if would_have not in (had, has):
            yield AssaultChange(general, would_have), would_have  # one to be struck may have been earned again since


def _refusal(state: State, change: MapChange) -> Refusal | None:
    try:
        change.apply(Draft(state))
    except Refusal as refusal:
        return refusal
    return None


def claim_points_gained(old: Draft, new: Draft) -> dict[str, int]:
    """By general. What they would have bought is a secret, so it is left to the director."""
    was, now = (
        Counter({event.general: event.points for event in close.events if isinstance(event, ClaimPointsEarned)})
        for close in (old, new)
    )
    return dict(now - was)
