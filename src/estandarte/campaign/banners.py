"""Banners coming and going: the limit that land sets, dissolution, raising, and the floor."""

from collections import Counter
from enum import StrEnum

from msgspec import Struct

from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.kinds import ConstructionTrait
from estandarte.campaign.locks import locks_at_close
from estandarte.campaign.placement import Quartermaster
from estandarte.campaign.renown import constructions_held
from estandarte.campaign.ruleset import BannerKind, require_kind
from estandarte.campaign.state import IN_SEASON, Banner, State, banner_id, general_of
from estandarte.campaign.treasury import Booked, Entry
from estandarte.refusal import Refusal


class Relocation(StrEnum):
    ADVANCE = "advance"
    RETREAT = "retreat"
    FLOOR = "floor"


class BannerPlaced(Event, frozen=True, tag="banner_placed"):
    banner: str
    origin: int
    square: int
    cause: Relocation
    anchor: int | None = None

    def record(self, draft: Draft) -> None:
        draft.update_banner(self.banner, square=self.square)


class BannerRaised(Event, frozen=True, tag="banner_raised"):
    general: str
    number: int
    kind: BannerKind
    square: int
    replacement: bool = False

    def record(self, draft: Draft) -> None:
        banner = Banner(banner_id(self.general, self.number), self.general, self.number, self.kind, self.square)
        draft.state.banners[banner.id] = banner
        to_replace = draft.state.generals[self.general].banners_to_replace - self.replacement
        draft.update_general(self.general, banners_raised=self.number, banners_to_replace=to_replace)


class BannerDissolved(Event, frozen=True, tag="banner_dissolved"):
    banner: str
    square: int

    def record(self, draft: Draft) -> None:
        general = draft.state.generals[general_of(self.banner)]
        del draft.state.banners[self.banner]
        draft.update_general(general.id, banners_to_replace=general.banners_to_replace + 1)


class RiskChanged(Event, frozen=True, tag="risk_changed"):
    banner: str
    at_risk: bool
    limit: int

    def record(self, draft: Draft) -> None:
        draft.update_banner(self.banner, at_risk=self.at_risk)


class BannerRequested(Event, frozen=True, tag="banner_requested"):
    general: str
    kind: BannerKind | None

    def record(self, draft: Draft) -> None:
        draft.update_general(self.general, raising=self.kind)


class BannerDenied(Event, frozen=True, tag="banner_denied"):
    general: str
    cause: str  # inactive, limit, cost or room


class RequestBanner(Command, frozen=True, tag="request_banner"):
    """Ask for a banner at this round's close. No kind withdraws the request."""

    general: str
    kind: BannerKind | None

    def decide(self, draft: Draft) -> None:
        draft.state.require(*IN_SEASON)
        draft.state.require_marching()
        require_kind(self.kind, draft.state.rules.banners, Rule.BANNER_KINDS)
        if self.kind == draft.state.rules.main_banner:
            raise Refusal("one_main", Rule.BANNER_KINDS)
        if draft.state.general(self.general).raising != self.kind:
            draft.emit(BannerRequested(self.general, self.kind, rule=Rule.BANNER_LIMIT))


class Allowance(Struct, frozen=True):
    squares: int
    cities: int  # and whatever else counts for more banners
    territory: int  # the squares, with cities at their weight
    limit: int  # banners besides the main


def allowances(state: State) -> dict[str, Allowance]:
    squares, held = Counter(state.owners.values()), constructions_held(state)
    table = {}
    for general in state.seats:
        cities = sum(held[general, kind] for kind in state.rules.constructions_with[ConstructionTrait.MORE_BANNERS])
        territory = squares[general] + (state.rules.city_counts_as - 1) * cities
        table[general] = Allowance(squares[general], cities, territory, territory // state.rules.squares_per_banner)
    return table


def extra_banners(state: State, general: str) -> list[Banner]:
    return [banner for banner in state.banners_of(general) if not state.is_main(banner)]


def relocate_the_landless(draft: Draft) -> None:
    state = draft.state
    landed, quartermaster = set(state.owners.values()), Quartermaster(state)
    locked = locks_at_close(state).banners
    for general in state.initiative:
        if general not in landed and state.main_of(general).id not in locked:
            main = state.main_of(general)
            quartermaster.lift(main)
            if (square := quartermaster.put_back(main)) != main.square:
                home = state.generals[general].home
                draft.emit(BannerPlaced(main.id, main.square, square, Relocation.FLOOR, home, rule=Rule.FLOOR))


def review_banners(draft: Draft) -> None:
    state = draft.state
    limits = {general: allowance.limit for general, allowance in allowances(state).items()}
    locked = locks_at_close(state).banners
    for general in state.initiative:
        for position, banner in enumerate(extra_banners(state, general), 1):
            over = position > limits[general]
            if over and banner.at_risk and banner.id not in locked:
                draft.emit(BannerDissolved(banner.id, banner.square, rule=Rule.DISSOLUTION))
            elif over != banner.at_risk:
                draft.emit(RiskChanged(banner.id, over, limits[general], rule=Rule.DISSOLUTION))
    quartermaster = Quartermaster(state)
    for general in state.initiative:
        if kind := state.generals[general].raising:
            _raise(draft, general, kind, limits[general], quartermaster)


def _raise(draft: Draft, name: str, kind: BannerKind, limit: int, quartermaster: Quartermaster) -> None:
    state = draft.state
    general = state.generals[name]
    replacement = general.banners_to_replace > 0
    cost = state.rules.price(state.rules.replacement_cost) if replacement else 0
    if not general.active:
        draft.emit(BannerDenied(name, "inactive", rule=Rule.INACTIVITY))
    elif len(extra_banners(state, name)) >= limit:
        draft.emit(BannerDenied(name, "limit", rule=Rule.BANNER_LIMIT))
    elif cost > general.resources:
        draft.emit(BannerDenied(name, "cost", rule=Rule.REPLACEMENT))
    elif (square := quartermaster.place(name, state.main_of(name).square)) is None:
        draft.emit(BannerDenied(name, "room", rule=Rule.RETREATS))
    else:
        if cost:
            draft.emit(Booked(name, -cost, Entry.REPLACEMENT, rule=Rule.REPLACEMENT))
        draft.emit(BannerRaised(name, general.banners_raised + 1, kind, square, replacement, rule=Rule.BANNER_LIMIT))
