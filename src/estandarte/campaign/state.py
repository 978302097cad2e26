"""A campaign at one moment. Nothing here is secret, and no rule may depend on the order of a dict."""

from datetime import date, datetime
from enum import StrEnum

from msgspec import Struct

from estandarte.campaign.board import Board
from estandarte.campaign.citations import Rule
from estandarte.campaign.heroes.records import Aftermath, Company, Item, Recruit
from estandarte.campaign.orders import Order
from estandarte.campaign.ruleset import BannerKind, ConstructionKind, Credit, Ruleset
from estandarte.refusal import Refusal

NO_HOME = 0  # only in a challenge league


class Phase(StrEnum):
    MUSTER = "muster"
    ORDERS = "orders"
    BATTLES = "battles"
    PLAYOFF = "playoff"
    FINISHED = "finished"


class Milestone(StrEnum):
    CITY = "city"
    ASSAULT = "assault"
    QUEST = "quest"
    FORGE = "forge"


class General(Struct, frozen=True):
    id: str
    home: int  # or NO_HOME
    resources: int = 0
    active: bool = True
    missed: int = 0
    absences: tuple[int, ...] = ()  # rounds
    excused: int = 0  # the round of a late arrival, which cannot count as missed
    allies: tuple[str, ...] = ()
    courting: tuple[str, ...] = ()  # wanted as allies after the close, present ones included
    victories: int = 0
    mains_defeated: int = 0
    walkovers_from: tuple[str | None, ...] = ()  # None is the neutral force
    milestones: tuple[Milestone, ...] = ()
    narrative: dict[int, int] = {}  # by round
    banners_raised: int = 0
    banners_to_replace: int = 0
    raising: BannerKind | None = None
    last_met: dict[str, int] = {}  # the round, by opponent
    last_raid: int = 0
    team: str = ""  # empty for none
    next_team: str | None = None  # from the close; None for no change
    shares_orders: bool = False  # with teammates
    stakes_barred: dict[str, int] = {}  # the round in which the two cannot stake, by opponent
    extra_wins_over: tuple[str, ...] = ()  # those whose defeat in an extra game has scored
    given: int = 0  # resources, in this round


class Banner(Struct, frozen=True):
    id: str
    general: str
    number: int
    kind: BannerKind
    square: int
    waiting: int = 0
    at_risk: bool = False
    work: Order | None = None  # a build or raze that went ahead this round


class Construction(Struct, frozen=True):
    """Like a site, it belongs to whoever owns its square."""

    kind: ConstructionKind
    builder: str | None


class PlaceDetails(Struct, frozen=True, omit_defaults=True):
    """What sets a square apart. Its holder gains the figures; the words play no part in a rule."""

    name: str = ""
    note: str = ""
    renown: int = 0
    income: int = 0


class Site(Struct, frozen=True):
    kind: ConstructionKind
    progress: int = 0


class BattleKind(StrEnum):
    FIELD = "field"
    ASSAULT = "assault"
    PAIRING = "pairing"
    RAID = "raid"
    CHALLENGE = "challenge"


class Side(Struct, frozen=True, omit_defaults=True):
    general: str
    points: int
    square: int | None = None
    banner: str | None = None
    garrison: ConstructionKind | None = None
    route: tuple[int, ...] = ()  # of its charge
    support: str | None = None
    reinforcement: str | None = None
    lots: int = 0  # of extra points, which `points` includes
    army: tuple[Recruit, ...] = ()  # its general's list for this battle, if they wrote one
    lent: tuple[Recruit, ...] = ()  # and that of the ally who reinforces it
    events: tuple[tuple[str, int], ...] = ()  # each title with its change to the points, which `points` includes

    def list_by(self, general: str) -> tuple[Recruit, ...]:
        if general == self.general:
            return self.army
        return self.lent if self.reinforcement and general_of(self.reinforcement) == general else ()


class Ending(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    FLED = "fled"
    FORFEITED = "forfeited"
    UNPLAYED = "unplayed"


class Result(Struct, frozen=True):
    ending: Ending
    winner: str | None = None  # in a raid, None may be the neutral force
    survivors: tuple[str, ...] = ()  # generals whose commander fought and survived

    @property
    def played(self) -> bool:
        return self.ending in (Ending.WON, Ending.DRAWN)

    @property
    def decisive(self) -> bool:
        return self.ending in (Ending.WON, Ending.FLED, Ending.FORFEITED)


class ReportStatus(StrEnum):
    UNANSWERED = "unanswered"
    DISPUTED = "disputed"
    CONFIRMED = "confirmed"
    RULED = "ruled"


class Report(Struct, frozen=True):
    result: Result
    author: str | None  # None is the director
    status: ReportStatus
    revision: int = 1  # an answer names the revision that its author read
    note: str = ""  # the reason for a dispute or a ruling
    amended: bool = False  # since it was disputed, so that it waits for a new answer

    @property
    def final(self) -> bool:
        return self.status in (ReportStatus.CONFIRMED, ReportStatus.RULED)

    @property
    def awaits_answer(self) -> bool:
        return self.status is ReportStatus.UNANSWERED or self.amended


class Proposal(Struct, frozen=True):
    general: str
    scenario: str


class Battle(Struct, frozen=True, omit_defaults=True):
    number: int  # within its round, in the order made
    kind: BattleKind
    sides: tuple[Side, ...]  # the attacker first; a raid has one
    square: int | None = None
    mutual: bool = False
    defences: int = 0
    stood: bool = False
    scenario: str = ""  # empty for a pitched battle
    proposal: Proposal | None = None
    report: Report | None = None
    struck_revision: int = 0  # of the report that a reopening took away, so that no late answer fits the next one
    stake: int | None = None
    meeting: bool = False  # of two marches, with no charge
    flight_from_assault: bool = False  # the defending banner may abandon its garrison
    postponement_asked_by: str | None = None
    postponed: bool = False  # to the next round's close
    postponed_from: int = 0  # the round that it was carried over from
    owed_to: tuple[str, ...] = ()  # the generals for whom it is that round's game
    volunteer: str | None = None  # who plays the neutral force, or an inactive general

    @property
    def on_map(self) -> bool:
        return self.square is not None

    @property
    def place(self) -> int | None:
        """Where it is fought, or what it is played for."""
        return self.square or self.stake

    @property
    def generals(self) -> tuple[str, ...]:
        return tuple(side.general for side in self.sides)

    @property
    def players(self) -> tuple[str, ...]:
        """Its generals, and any volunteer."""
        return (*self.generals, self.volunteer) if self.volunteer else self.generals

    @property
    def result(self) -> Result:
        """What would stand if the round closed now."""
        return self.report.result if self.report else Result(Ending.UNPLAYED)

    @property
    def disputed(self) -> bool:
        return self.report is not None and self.report.status is ReportStatus.DISPUTED

    @property
    def allows_flight(self) -> bool:
        return self.flight_from_assault or (self.kind is BattleKind.FIELD and not self.mutual and not self.meeting)

    @property
    def waits(self) -> bool:
        """This round's close will leave it unsettled. A postponed battle that is played in time after all does not."""
        return self.postponed and self.report is None

    def round_for(self, general: str | None, settled_in: int) -> int:
        """The round whose game it is for that general, each round having its own limits on victories and income."""
        return self.postponed_from if general in self.owed_to else settled_in

    def side_of(self, general: str) -> Side:
        return self.sides[self.generals.index(general)]

    def opponent_of(self, general: str) -> str | None:
        return next((other for other in self.generals if other != general), None)


class ChallengeStatus(StrEnum):
    OFFERED = "offered"  # to anyone
    WAITING = "waiting"  # for the early days to end
    OPEN = "open"  # checked, and holding its stake until it is answered
    AGREED = "agreed"
    REFUSED = "refused"
    DECLINED = "declined"
    IGNORED = "ignored"
    WITHDRAWN = "withdrawn"
    CANCELLED = "cancelled"
    LAPSED = "lapsed"


class GameChallenge(Struct, frozen=True, omit_defaults=True):
    """A game that one general proposes. It becomes the battle with the same number."""

    number: int
    challenger: str
    opponent: str | None  # None until an offer is taken
    stake: int | None
    status: ChallengeStatus
    offer: bool = False
    report: Report | None = None  # of a game already played
    accepted: bool = False
    binding: bool = False  # declining it, or silence, is a forfeit

    @property
    def generals(self) -> tuple[str, ...]:
        return (self.challenger,) if self.opponent is None else (self.challenger, self.opponent)

    @property
    def is_waiting(self) -> bool:
        return self.status is ChallengeStatus.WAITING

    @property
    def is_pending(self) -> bool:
        return self.status in (ChallengeStatus.OFFERED, ChallengeStatus.WAITING, ChallengeStatus.OPEN)

    def may_bind(self, rules: Ruleset) -> bool:
        return rules.declining_forfeits and not self.offer and self.report is None


Sides = tuple[tuple[str, ...], ...]


class ExtraGame(Struct, frozen=True, omit_defaults=True):
    """A game that no round scheduled. Unlike a battle, it can have several sides, and several generals on each."""

    number: int  # within its round, apart from the battles
    sides: Sides
    winner: int | None  # the index of a side; None is a draw
    credit: Credit
    author: str | None = None  # None is the director
    awaiting: tuple[int, ...] = ()  # the sides that have yet to confirm it
    note: str = ""  # the reason for a ruling

    @property
    def generals(self) -> tuple[str, ...]:
        return tuple(general for side in self.sides for general in side)

    @property
    def awaited(self) -> tuple[str, ...]:
        return tuple(general for index in self.awaiting for general in self.sides[index])

    @property
    def stands(self) -> bool:
        return not self.awaiting and self.credit is not Credit.NOTHING

    @property
    def credited_players(self) -> tuple[str, ...]:
        return self.generals if self.stands and self.credit is not Credit.RECORD else ()

    @property
    def credited_winners(self) -> tuple[str, ...]:
        scores = self.stands and self.credit is Credit.VICTORY
        return self.sides[self.winner] if scores and self.winner is not None else ()


class Schedule(Struct, frozen=True):
    orders_due: datetime  # in a challenge league, when the round began
    close_due: datetime
    extended_days: int = 0
    flight_due: datetime | None = None
    held: bool = False
    challenges_due: datetime | None = None  # the end of the early days, until they have ended
    answers_due: datetime | None = None  # to binding challenges
    weekday: int | None = None  # on which rounds close, Monday being 0
    break_ends: date | None = None


class Match(Struct, frozen=True):
    """A play-off game."""

    generals: tuple[str, str]
    winner: str | None = None
    walkover: bool = False
    reports: tuple[tuple[str, str], ...] = ()  # each general who has spoken, and whom they name as the winner

    def winner_for(self, general: str) -> str | None:
        return dict(self.reports).get(general)

    def opponent_of(self, general: str) -> str:
        return self.generals[1 - self.generals.index(general)]

    @property
    def is_disputed(self) -> bool:
        return len({winner for _general, winner in self.reports}) > 1

    @property
    def loser(self) -> str | None:
        return self.opponent_of(self.winner) if self.winner else None


class Playoff(Struct, frozen=True):
    semifinals: tuple[Match, ...]  # none in a play-off of two, or until every quarter-final is played
    final: Match | None = None
    withdrawn: tuple[str, ...] = ()
    quarterfinals: tuple[Match, ...] = ()

    @property
    def stages(self) -> list[tuple[Match, ...]]:
        """Those drawn so far, earliest first. Each two matches lead to one of the next."""
        return [stage for stage in (self.quarterfinals, self.semifinals, (self.final,) if self.final else ()) if stage]

    @property
    def matches(self) -> list[Match]:
        return [match for stage in self.stages for match in stage]


class AmendmentStatus(StrEnum):
    ANNOUNCED = "announced"
    WITHDRAWN = "withdrawn"
    IN_FORCE = "in_force"


class Amendment(Struct, frozen=True):
    """A change of whatever differs between two rulesets, from the opening of a round."""

    number: int
    round: int
    before: Ruleset
    after: Ruleset
    note: str = ""
    status: AmendmentStatus = AmendmentStatus.ANNOUNCED


class RoundEvent(Struct, frozen=True, omit_defaults=True):
    """Something that the director has announced for one round."""

    number: int
    round: int
    title: str
    story: str = ""
    points: int = 0  # for each side of a battle
    income: int = 0
    generals: tuple[str, ...] = ()  # none for everyone
    withdrawn: bool = False


class State(Struct, frozen=True):
    board: Board
    rules: Ruleset
    time_zone: str = "UTC"
    round: int = 0
    phase: Phase = Phase.MUSTER
    schedule: Schedule | None = None  # None in a campaign played without a calendar
    seats: tuple[str, ...] = ()
    initiative: tuple[str, ...] = ()
    generals: dict[str, General] = {}
    owners: dict[int, str] = {}
    banners: dict[str, Banner] = {}
    constructions: dict[int, Construction] = {}
    sites: dict[int, Site] = {}
    battles: dict[int, Battle] = {}
    battles_made: int = 0
    playoff: Playoff | None = None
    companies: dict[str, Company] = {}  # by general
    items: dict[str, Item] = {}
    aftermaths: dict[int, Aftermath] = {}  # by battle
    games_reported: int = 0
    amendments: dict[int, Amendment] = {}
    places: dict[int, PlaceDetails] = {}  # only the squares that have any
    challenges: dict[int, GameChallenge] = {}  # all of this round's
    early_days: bool = False  # challenges are being gathered, to be checked together
    title_holder: str | None = None  # who won the league without a final
    extra_games: dict[int, ExtraGame] = {}  # all of this round's
    late_rounds: tuple[int, ...] = ()  # closed rounds with a result entered after play had moved on
    debts: dict[str, int] = {}  # by general: what a late result could not take back at once
    round_events: dict[int, RoundEvent] = {}  # the whole season's

    @property
    def season_over(self) -> bool:
        return self.phase in (Phase.PLAYOFF, Phase.FINISHED)

    @property
    def before_games(self) -> bool:
        """The round is open, and its orders or first challenges have yet to make its games."""
        return self.phase is Phase.ORDERS or self.early_days

    @property
    def champion(self) -> str | None:
        return self.playoff.final.winner if self.playoff and self.playoff.final else self.title_holder

    def general(self, general: str) -> General:
        """The general that a command names."""
        if general not in self.generals:
            raise Refusal("no_such_general", name=general)
        return self.generals[general]

    def are_teammates(self, general: str, other: str | None) -> bool:
        team = self.generals[general].team
        return bool(team) and other is not None and other != general and self.generals[other].team == team

    def are_allied(self, general: str, other: str | None) -> bool:
        """Teammates are, though `General.allies` leaves them out."""
        return other in self.generals[general].allies or self.are_teammates(general, other)

    def teammates_of(self, general: str) -> tuple[str, ...]:
        if not self.generals[general].team:
            return ()
        return tuple(other for other in self.seats if self.are_teammates(general, other))

    def allies_of(self, general: str) -> tuple[str, ...]:
        """With teammates."""
        return (*self.generals[general].allies, *self.teammates_of(general))

    def company(self, general: str) -> Company:
        return self.companies[self.general(general).id]

    def has_reported_game(self, general: str) -> bool:
        """In this round."""
        return any(general in self.battles[number].generals for number in self.aftermaths)

    def items_of(self, general: str, bearer: str) -> list[Item]:
        borne = (item for item in self.items.values() if item.general == general and item.bearer == bearer)
        return sorted(borne, key=lambda item: item.id)

    def banners_of(self, general: str) -> list[Banner]:
        """Oldest first, so the main leads."""
        ids = (banner_id(general, number) for number in range(1, self.generals[general].banners_raised + 1))
        return [self.banners[banner] for banner in ids if banner in self.banners]

    def main_of(self, general: str) -> Banner:
        return next(banner for banner in self.banners_of(general) if self.is_main(banner))

    def is_main(self, banner: Banner) -> bool:
        return banner.kind == self.rules.main_banner

    def banners_by_initiative(self) -> list[Banner]:
        return [banner for general in self.initiative for banner in self.banners_of(general)]

    def battles_in_order(self) -> list[Battle]:
        return [self.battles[number] for number in sorted(self.battles)]

    def battles_to_settle(self) -> list[Battle]:
        return [battle for battle in self.battles_in_order() if not battle.waits]

    def binding_challenges(self) -> list[GameChallenge]:
        """Those still unanswered."""
        challenges = (self.challenges[number] for number in sorted(self.challenges))
        return [each for each in challenges if each.binding and each.status is ChallengeStatus.OPEN]

    def staked_squares(self) -> set[int]:
        held = (each.stake for each in self.challenges.values() if each.status is ChallengeStatus.OPEN)
        return {stake for stake in (*held, *(battle.stake for battle in self.battles.values())) if stake}

    def place(self, square: int) -> PlaceDetails:
        return self.places.get(square) or PlaceDetails()

    def garrison_at(self, square: int) -> ConstructionKind | None:
        construction = self.constructions.get(square)
        return construction.kind if construction and self.rules.constructions[construction.kind].garrison else None

    def require(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise Refusal("wrong_phase", Rule.ROUND, phase=self.phase)

    def require_marching(self) -> None:
        if self.rules.has_challenges:
            raise Refusal("no_marching", Rule.CHALLENGES)


IN_SEASON = (Phase.ORDERS, Phase.BATTLES)


def banner_id(general: str, number: int) -> str:
    return f"{general}.{number}"


def general_of(banner: str) -> str:
    return banner.rpartition(".")[0]
