"""How a campaign starts: on an empty map, or from a position that is already half played."""

from collections import Counter
from datetime import date, datetime

from msgspec import Struct

from estandarte.campaign.alliances import AllianceChanged
from estandarte.campaign.banners import BannerRaised
from estandarte.campaign.board import MAX_GENERALS, Board
from estandarte.campaign.checking import suits
from estandarte.campaign.citations import Rule
from estandarte.campaign.close import open_round
from estandarte.campaign.conflicts import check_settings
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.features import require_milestone
from estandarte.campaign.heroes.quests import deal_quest
from estandarte.campaign.heroes.records import Company
from estandarte.campaign.heroes.veterans import Veterans, fitted, receive
from estandarte.campaign.ruleset import BannerKind, ConstructionKind, Feature, Ruleset, require_kind
from estandarte.campaign.state import NO_HOME, General, Milestone, Phase, PlaceDetails, Site, State
from estandarte.campaign.teams import check_team
from estandarte.campaign.territory import SquaresTaken
from estandarte.campaign.treasury import Booked, Entry
from estandarte.campaign.works import ConstructionFinished, SiteWorked
from estandarte.refusal import Refusal


class Opening(Struct, frozen=True):
    """The first entry of a campaign's journal."""

    board: Board
    rules: Ruleset
    time_zone: str = "UTC"
    places: dict[int, PlaceDetails] = {}


class Founder(Struct, frozen=True):
    """A general's position at the start. The land under their banners and constructions is theirs too."""

    id: str
    home: int  # or, in a challenge league, NO_HOME
    resources: int | None = None  # None for the ruleset's
    squares: tuple[int, ...] = ()
    banners: tuple[tuple[BannerKind, int], ...] = ()  # none for the main, at home
    constructions: dict[int, ConstructionKind] = {}  # besides the city at home
    captured: tuple[int, ...] = ()  # constructions that someone else built
    allies: tuple[str, ...] = ()
    active: bool = True
    victories: int = 0
    mains_defeated: int = 0
    quest: str | None = None  # None to be dealt one
    sites: dict[int, Site] = {}  # already paid for
    home_lost: bool = False  # the home's square and city are not given by default
    narrative: int = 0
    milestones: tuple[Milestone, ...] = ()
    team: str = ""
    veterans: Veterans = Veterans()


class GeneralSeated(Event, frozen=True, tag="general_seated"):
    general: str
    home: int
    active: bool = True
    victories: int = 0
    mains_defeated: int = 0
    narrative: int = 0  # from before the first round played here, kept as round 0's
    milestones: tuple[Milestone, ...] = ()
    team: str = ""

    def record(self, draft: Draft) -> None:
        draft.update(seats=(*draft.state.seats, self.general))
        draft.state.companies[self.general] = Company()
        draft.state.generals[self.general] = General(
            self.general,
            self.home,
            active=self.active,
            victories=self.victories,
            mains_defeated=self.mains_defeated,
            narrative={0: self.narrative} if self.narrative else {},
            milestones=self.milestones,
            team=self.team,
        )


class Start(Command, frozen=True, tag="start"):
    founders: tuple[Founder, ...]  # in seat order
    at: datetime | None = None  # None for a campaign without a calendar
    round: int = 1
    first_day: date | None = None  # from which its deadlines are counted, if not that of `at`
    weekday: int | None = None  # on which rounds close, Monday being 0

    def decide(self, draft: Draft) -> None:
        draft.state.require(Phase.MUSTER)
        check_settings(draft.state.rules, draft.state.board)
        if not 1 <= len(self.founders) <= MAX_GENERALS:
            raise Refusal("general_count", Rule.START, limit=MAX_GENERALS)
        if not 1 <= self.round <= draft.state.rules.rounds:
            raise Refusal("no_such_round", Rule.SEASON, round=self.round)
        for founder in self.founders:
            seat(draft, founder)
        for founder in self.founders:
            for ally in founder.allies:
                make_allies(draft, founder.id, ally)
        open_round(draft, self.round, self.at, self.first_day, self.weekday)


def seat(draft: Draft, founder: Founder) -> None:
    name, rule = founder.id, Rule.START
    marching = not draft.state.rules.has_challenges
    if founder.banners and not marching:
        raise Refusal("no_marching", Rule.CHALLENGES, general=name)
    banners = (founder.banners or ((draft.state.rules.main_banner, founder.home),)) if marching else ()
    homeless = founder.home_lost or (founder.home == NO_HOME and not marching)
    constructions = ({} if homeless else {founder.home: ConstructionKind.CITY}) | founder.constructions
    _check_features(draft.state.rules, founder)
    _check_kinds(draft.state.rules, founder)
    _check_position(draft.state, founder, banners, constructions)
    _check_sites(draft.state, founder, constructions)
    check_team(name, founder.team)
    ashore = {square for _, square in banners} & draft.state.board.land
    held = {*founder.squares, *constructions, *founder.sites, *ashore}
    resources = draft.state.rules.starting_resources if founder.resources is None else founder.resources

    record = (founder.victories, founder.mains_defeated, founder.narrative, tuple(sorted(set(founder.milestones))))
    draft.emit(GeneralSeated(name, founder.home, founder.active, *record, founder.team, rule=rule))
    if held or marching:
        draft.emit(SquaresTaken(name, tuple(sorted(held)), rule=rule))
    for square, kind in sorted(constructions.items()):
        draft.emit(ConstructionFinished(name, square, kind, None if square in founder.captured else name, rule=rule))
    for square, site in sorted(founder.sites.items()):
        rounds = draft.state.rules.constructions[site.kind].rounds
        draft.emit(SiteWorked(name, square, site.kind, site.progress, rounds, rule=rule))
    for number, (banner_kind, square) in enumerate(banners, 1):
        draft.emit(BannerRaised(name, number, banner_kind, square, rule=rule))
    if draft.state.rules.has_resources:
        draft.emit(Booked(name, resources, Entry.OPENING, rule=rule))
    veterans = fitted(founder.veterans, draft.state.rules)
    if draft.state.rules.has_quests:
        deal_quest(draft, name, veterans.quest or founder.quest)
    receive(draft, name, veterans)


def _check_features(rules: Ruleset, founder: Founder) -> None:
    used = {
        Feature.RESOURCES: founder.resources or founder.sites,
        Feature.ALLIANCES: founder.allies,
        Feature.QUESTS: founder.quest,
        Feature.NARRATIVE: founder.narrative,
    }
    for feature in (feature for feature, given in used.items() if given):
        rules.require(feature, general=founder.id)
    for milestone in founder.milestones:
        require_milestone(rules, milestone, general=founder.id)


def _check_kinds(rules: Ruleset, founder: Founder) -> None:
    for banner, _ in founder.banners:
        require_kind(banner, rules.banners, Rule.START, general=founder.id)
    for construction in (*founder.constructions.values(), *(site.kind for site in founder.sites.values())):
        require_kind(construction, rules.constructions, Rule.START, general=founder.id)


def _check_position(
    state: State,
    founder: Founder,
    banners: tuple[tuple[BannerKind, int], ...],
    constructions: dict[int, ConstructionKind],
) -> None:
    def refusal(code: str, **details: str | int) -> Refusal:
        return Refusal(code, Rule.START, general=founder.id, **details)

    if founder.id in state.generals:
        raise refusal("general_repeated")
    if banners and [kind for kind, _ in banners].count(state.rules.main_banner) != 1:
        raise refusal("one_main")
    if founder.home_lost and founder.home not in state.board.land:
        raise refusal("home_not_on_land", square=founder.home)
    built = sorted([*constructions.items(), *((square, site.kind) for square, site in founder.sites.items())])
    claimed, stood_on = [*founder.squares, *(square for square, _ in built)], [square for _, square in banners]
    for square in (*claimed, *stood_on):
        if square not in state.board.terrain:
            raise refusal("off_map", square=square)
        if square in state.board.impassable:
            raise refusal("impassable", square=square)
        if square in state.owners:
            raise refusal("square_taken", square=square, other=state.owners[square])
    if square := next((square for square in claimed if square not in state.board.land), 0):
        raise refusal("water_not_owned", square=square)
    occupied = Counter([banner.square for banner in state.banners.values()] + stood_on)
    if square := next((square for square in stood_on if occupied[square] > 1), 0):
        raise refusal("two_banners", square=square)
    if unsuited := [(square, kind) for square, kind in built if not suits(state.board, kind, square, state.rules)]:
        raise refusal("wrong_terrain", square=unsuited[0][0], construction=unsuited[0][1])
    if unbuilt := sorted(set(founder.captured) - set(constructions)):
        raise refusal("nothing_captured", square=unbuilt[0])


def _check_sites(state: State, founder: Founder, constructions: dict[int, ConstructionKind]) -> None:
    for square, site in sorted(founder.sites.items()):
        if square in constructions:
            raise Refusal("site_on_construction", Rule.START, general=founder.id, square=square)
        if not 0 <= site.progress < (rounds := state.rules.constructions[site.kind].rounds):
            raise Refusal("site_progress", Rule.START, general=founder.id, square=square, limit=rounds - 1)


def make_allies(draft: Draft, name: str, ally: str) -> None:
    state = draft.state
    if state.general(ally).id == name:
        raise Refusal("own_ally", Rule.ALLIANCES, general=name)
    if not state.are_allied(name, ally):
        for general in (name, ally):
            if len(state.generals[general].allies) >= state.rules.max_allies:
                raise Refusal("too_many_allies", Rule.ALLIANCES, general=general, limit=state.rules.max_allies)
        draft.emit(AllianceChanged(name, ally, True, rule=Rule.ALLIANCES))
