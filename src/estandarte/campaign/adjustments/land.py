"""Adjusting the map: who owns a square, what is built on it, and where banners stand."""

from estandarte.campaign.adjustments.base import RULE, Adjustment, AdjustmentEvent, require_change
from estandarte.campaign.banners import BannerRaised
from estandarte.campaign.checking import suits
from estandarte.campaign.draft import Draft
from estandarte.campaign.ruleset import BannerKind, ConstructionKind, Feature, require_kind
from estandarte.campaign.state import Banner, Construction, Site, State
from estandarte.refusal import Refusal


def contested_squares(state: State) -> set[int]:
    """Those that this round's battles are fought from or over, which the close has yet to share out."""
    sides = (side for battle in state.battles.values() for side in battle.sides)
    return {square for side in sides if side.square for square in (side.square, *side.route)} | state.staked_squares()


def require_quiet(state: State, square: int) -> None:
    if square not in state.board.terrain:
        raise Refusal("off_map", RULE, square=square)
    if square in state.board.impassable:
        raise Refusal("impassable", RULE, square=square)
    if square in contested_squares(state):
        raise Refusal("square_contested", RULE, square=square)


def _require_room(state: State, square: int) -> None:
    require_quiet(state, square)
    if any(banner.square == square for banner in state.banners.values()):
        raise Refusal("two_banners", RULE, square=square)


def idle_banner(state: State, name: str) -> Banner:
    if name not in state.banners:
        raise Refusal("no_such_banner", RULE)
    sides = (side for battle in state.battles.values() for side in battle.sides)
    if any(name in (side.banner, side.support, side.reinforcement) for side in sides):
        raise Refusal("banner_in_battle", RULE)
    return state.banners[name]


class SquaresAssigned(AdjustmentEvent, frozen=True, tag="squares_assigned"):
    general: str | None  # None makes them neutral
    squares: tuple[int, ...]
    losers: dict[int, str] = {}

    def record(self, draft: Draft) -> None:
        for square in self.squares:
            if self.general:
                draft.state.owners[square] = self.general
            else:
                del draft.state.owners[square]


class AssignSquares(Adjustment, frozen=True, tag="assign_squares"):
    """A construction or a site goes with its square."""

    squares: tuple[int, ...]
    general: str | None

    def adjust(self, draft: Draft) -> None:
        state = draft.state
        owner = None if self.general is None else state.general(self.general).id
        for square in self.squares:
            require_quiet(state, square)
            if square not in state.board.land:
                raise Refusal("water_not_owned", RULE, square=square)
            if owner is None and (square in state.constructions or square in state.sites):
                raise Refusal("works_need_owner", RULE, square=square)
        changed = tuple(sorted({square for square in self.squares if state.owners.get(square) != owner}))
        require_change(changed)
        losers = {square: state.owners[square] for square in changed if square in state.owners}
        draft.emit(SquaresAssigned(owner, changed, losers, rule=RULE))


class WorksSet(AdjustmentEvent, frozen=True, tag="works_set"):
    """What now stands on the square: a construction, a site, or neither."""

    general: str
    square: int
    construction: Construction | None
    site: Site | None

    def record(self, draft: Draft) -> None:
        draft.state.constructions.pop(self.square, None)
        draft.state.sites.pop(self.square, None)
        if self.construction:
            draft.state.constructions[self.square] = self.construction
        if self.site:
            draft.state.sites[self.square] = self.site


class SetWorks(Adjustment, frozen=True, tag="set_works"):
    """Nothing is paid or refunded."""

    square: int
    kind: ConstructionKind | None  # None clears the square
    progress: int | None = None  # None for a finished construction
    captured: bool = False  # so that its owner may raze it

    def adjust(self, draft: Draft) -> None:
        state, square = draft.state, self.square
        require_quiet(state, square)
        if square not in state.owners:
            raise Refusal("works_need_owner", RULE, square=square)
        require_kind(self.kind, state.rules.constructions, RULE)
        if self.kind and not suits(state.board, self.kind, square, state.rules):
            raise Refusal("wrong_terrain", RULE, square=square, construction=self.kind)
        owner, construction, site = state.owners[square], None, None
        if self.kind and self.progress is None:
            construction = Construction(self.kind, None if self.captured else owner)
        elif self.kind and self.progress is not None:
            state.rules.require(Feature.RESOURCES)
            rounds = state.rules.constructions[self.kind].rounds
            if not 0 <= self.progress < rounds:
                raise Refusal("site_progress", RULE, limit=rounds - 1)
            site = Site(self.kind, self.progress)
        require_change((construction, site) != (state.constructions.get(square), state.sites.get(square)))
        draft.emit(WorksSet(owner, square, construction, site, rule=RULE))


class BannerSet(AdjustmentEvent, frozen=True, tag="banner_set"):
    banner: str
    square: int
    kind: BannerKind

    def record(self, draft: Draft) -> None:
        banner = draft.state.banners[self.banner]
        work = banner.work if banner.square == self.square else None
        draft.update_banner(self.banner, square=self.square, kind=self.kind, work=work)


class SetBanner(Adjustment, frozen=True, tag="set_banner"):
    """Moving a banner conquers nothing, and stops its work of this round."""

    banner: str
    square: int | None = None  # None leaves it where it is
    kind: BannerKind | None = None

    def adjust(self, draft: Draft) -> None:
        banner = idle_banner(draft.state, self.banner)
        square, kind = banner.square if self.square is None else self.square, self.kind or banner.kind
        require_kind(kind, draft.state.rules.banners, RULE)
        if (kind == draft.state.rules.main_banner) != draft.state.is_main(banner):
            raise Refusal("one_main", RULE)
        if square != banner.square:
            _require_room(draft.state, square)
        require_change((square, kind) != (banner.square, banner.kind))
        draft.emit(BannerSet(banner.id, square, kind, rule=RULE))


class GrantBanner(Adjustment, frozen=True, tag="grant_banner"):
    """It is free, and stands in for a dissolved banner if there is one to replace."""

    general: str
    kind: BannerKind
    square: int

    def adjust(self, draft: Draft) -> None:
        draft.state.require_marching()
        general = draft.state.general(self.general)
        require_kind(self.kind, draft.state.rules.banners, RULE)
        if self.kind == draft.state.rules.main_banner:
            raise Refusal("one_main", RULE)
        _require_room(draft.state, self.square)
        number, replacement = general.banners_raised + 1, general.banners_to_replace > 0
        draft.emit(BannerRaised(general.id, number, self.kind, self.square, replacement, rule=RULE))


class BannerRemoved(AdjustmentEvent, frozen=True, tag="banner_removed"):
    """Unlike a dissolved one, it costs nothing to replace."""

    banner: str
    square: int

    def record(self, draft: Draft) -> None:
        del draft.state.banners[self.banner]


class RemoveBanner(Adjustment, frozen=True, tag="remove_banner"):
    banner: str

    def adjust(self, draft: Draft) -> None:
        banner = idle_banner(draft.state, self.banner)
        if draft.state.is_main(banner):
            raise Refusal("one_main", RULE)
        draft.emit(BannerRemoved(banner.id, banner.square, rule=RULE))
