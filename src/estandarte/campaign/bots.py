"""Bots that play a campaign through the same commands as people. They test and illustrate it; they are not people."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime
from random import Random

from estandarte.campaign import playoff
from estandarte.campaign.alliances import SeekAlliance
from estandarte.campaign.attendance import SetActivity
from estandarte.campaign.banners import RequestBanner, allowances, extra_banners
from estandarte.campaign.battles import Reinforce, possible_lenders
from estandarte.campaign.board import Board
from estandarte.campaign.challenges.bots import answer_challenges, choose_plans, seek_games
from estandarte.campaign.challenges.steps import CheckChallenges
from estandarte.campaign.checking import check_order, check_target
from estandarte.campaign.close import Close
from estandarte.campaign.engine import Campaign, Table
from estandarte.campaign.founding import Founder, Opening, Start
from estandarte.campaign.heroes.bots import file_tallies, manage_company
from estandarte.campaign.orders import HOLD, Order, OrderKind
from estandarte.campaign.reports import AnswerReport, Flee, ReportResult
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.routes import Navigator, Route
from estandarte.campaign.ruleset import BannerKind, ConstructionKind, Ruleset
from estandarte.campaign.state import NO_HOME, Banner, Battle, Ending, PlaceDetails, ReportStatus, Result, State
from estandarte.campaign.styles import NO_STYLES, Styles
from estandarte.campaign.styles.marching import styled_orders
from estandarte.campaign.styles.spending import buy_points, give_gifts
from estandarte.campaign.survey import Survey

# How often a bot takes each chance that it has.
CHARGE = 0.35
SUPPORT = 0.7
RAZE = 0.1
BUILD = {
    ConstructionKind.CITY: 0.2,
    ConstructionKind.PASS: 0.3,
    ConstructionKind.FORTRESS: 0.1,
    ConstructionKind.DOCK: 0.05,
}
BUILD_CLUBS_OWN = 0.3  # shared among them
FLEE_WHEN_WEAKER = 0.15
ALLY = 0.04
RETURN = 0.5
COMMANDER_SURVIVES = 0.7
ENDINGS = {Ending.WON: 82, Ending.DRAWN: 10, Ending.FORFEITED: 4, Ending.UNPLAYED: 4}
RAISED = (BannerKind.SECONDARY, BannerKind.SECONDARY, BannerKind.SCOUT, BannerKind.SCOUT, BannerKind.ARTILLERY)

# A free square, against 1 for a rival's. Much less, and bots trade the same plains all season beside an empty forest.
UNCLAIMED = 4


def bot_campaign(
    board: Board, homes: Sequence[int], rules: Ruleset, places: Mapping[int, PlaceDetails] | None = None, teams: int = 0
) -> Campaign:
    """A campaign about to play its first round, with `bot1` on the first home. The seats are dealt into `teams`."""
    campaign = Campaign(Opening(board, rules, places=dict(places or {})))
    founders = (
        Founder(f"bot{seat + 1}", home, team=f"team{seat % teams + 1}" if teams else "")
        for seat, home in enumerate(homes)
    )
    campaign.submit(Start(tuple(founders)))
    return campaign


def bot_season(board: Board, homes: Sequence[int], rules: Ruleset, seed: int, teams: int = 0) -> Campaign:
    campaign, dice = bot_campaign(board, homes, rules, teams=teams), Random(seed)
    while not campaign.state.season_over:
        play_round(campaign, dice)
    play_off(campaign, dice)
    return campaign


def play_round(table: Table, dice: Random, styles: Styles = NO_STYLES) -> None:
    manage_realms(table, dice)
    if table.state.rules.has_challenges:
        _make_games(table, dice, styles)
    else:
        table.submit(Resolve(choose_orders(table.state, dice, styles=styles)))
    for battle in table.state.battles_in_order():
        buy_points(table, battle.number, styles)
    fight_battles(table, dice)
    give_gifts(table, styles)
    plans = choose_plans(table.state, dice, styles=styles) if table.state.rules.has_challenges else {}
    table.submit(Close(plans=plans))


def _make_games(table: Table, dice: Random, styles: Styles) -> None:
    """Those whom the first challenges leave with no game try once more."""
    for _attempt in range(2):
        seek_games(table, dice, styles=styles)
        if table.state.early_days:
            table.submit(CheckChallenges())
        answer_challenges(table, dice)


def choose_orders(
    state: State, dice: Random, generals: Collection[str] | None = None, styles: Styles = NO_STYLES
) -> dict[str, Order]:
    survey = Survey(state)
    playing = [name for name in state.seats if state.generals[name].active and (generals is None or name in generals)]
    orders: dict[str, Order] = {}
    for name in playing:
        orders.update(
            styled_orders(survey, name, styles[name], dice) if name in styles else _orders_of(survey, name, dice)
        )
    return orders


def _orders_of(survey: Survey, general: str, dice: Random) -> Iterator[tuple[str, Order]]:
    state, committed, charged = survey.state, 0, list[int]()
    for banner in state.banners_of(general):
        if work := _work(survey, banner, committed, dice):
            if work.builds and banner.square not in state.sites:
                committed += state.rules.constructions[work.builds].cost
            yield banner.id, work
            continue
        moves, attacks = Navigator(survey, banner).options()
        targets = [square for square in sorted(attacks) if not check_target(survey, general, square)]
        supportable = [square for square in charged if square in targets]
        fresh = [square for square in targets if square not in charged]
        if supportable and dice.random() < SUPPORT:
            yield banner.id, Order(OrderKind.SUPPORT, attacks[supportable[-1]])
        elif fresh and not 0 < state.rules.charges_per_general <= len(charged) and dice.random() < CHARGE:
            charged.append(dice.choice(fresh))
            yield banner.id, Order(OrderKind.CHARGE, attacks[charged[-1]])
        elif moves:
            best = max(moves.values(), key=lambda route: _gain(state, general, route) + dice.random())
            yield banner.id, Order(OrderKind.MOVE, best)
        else:
            yield banner.id, HOLD


def _work(survey: Survey, banner: Banner, committed: int, dice: Random) -> Order | None:
    site = survey.state.sites.get(banner.square)
    wishes = [Order(OrderKind.BUILD, builds=site.kind)] if site else []
    wishes += [
        Order(OrderKind.BUILD, builds=kind) for kind, chance in _chances(survey.state.rules) if dice.random() < chance
    ]
    wishes += [Order(OrderKind.RAZE)] if dice.random() < RAZE else []
    return next((order for order in wishes if not check_order(survey, banner, order, committed)), None)


def _chances(rules: Ruleset) -> list[tuple[ConstructionKind, float]]:
    own = [kind for kind in rules.construction_kinds if kind not in BUILD]
    return [*BUILD.items(), *((kind, BUILD_CLUBS_OWN / len(own)) for kind in own)]


def _raised(rules: Ruleset) -> list[BannerKind]:
    return [kind for kind in rules.extra_banner_kinds for _ in range(RAISED.count(kind) or 2)]


def _gain(state: State, general: str, route: Route) -> float:
    allies, gain = state.generals[general].allies, 0.0
    for square in route:
        owner = state.owners.get(square)
        if state.are_teammates(general, owner):
            continue
        if owner is None:
            gain += UNCLAIMED if square in state.board.land else 0
        elif owner != general:
            gain += -1 if owner in allies else 1
        if (place := state.places.get(square)) and owner != general and owner not in allies:
            gain += place.renown + place.income
    return gain


def manage_realms(table: Table, dice: Random, generals: Collection[str] | None = None) -> None:
    """Come back from inactivity, ask for banners, see to the heroes, and make and break alliances."""
    playing = [name for name in table.state.seats if generals is None or name in generals]
    allowed = allowances(table.state)
    for name in playing:
        state = table.state
        if not state.generals[name].active and dice.random() < RETURN:
            table.submit(SetActivity(name, True))
        if not state.rules.has_challenges and len(extra_banners(state, name)) < allowed[name].limit:
            table.submit(RequestBanner(name, dice.choice(_raised(state.rules))))
        manage_company(table, name, dice)
        if (
            state.rules.has_alliances
            and dice.random() < ALLY
            and (others := [o for o in playing if o != name and not state.are_teammates(name, o)])
        ):
            _court(table, name, others, dice)


def _court(table: Table, name: str, others: list[str], dice: Random) -> None:
    state = table.state
    general = state.generals[name]

    def distance(other: str) -> float:
        homes = general.home, state.generals[other].home
        return 0 if NO_HOME in homes else state.board.distance(*homes)

    other = min(others, key=lambda other: distance(other) + dice.random())
    if other in general.courting:
        table.submit(SeekAlliance(name, other, wanted=False))
    elif max(len(general.courting), len(state.generals[other].courting)) < state.rules.max_allies:
        table.submit(SeekAlliance(name, other, wanted=True))
        table.submit(SeekAlliance(other, name, wanted=True))


def fight_battles(table: Table, dice: Random) -> None:
    for battle in table.state.battles_in_order():
        fight(table, battle.number, dice)


def fight(table: Table, number: int, dice: Random, at: datetime | None = None) -> None:
    """Bring one battle to a confirmed result."""
    for side in table.state.battles[number].sides:
        if side.square and (lenders := possible_lenders(table.state, table.state.battles[number], side)):
            table.submit(Reinforce(lenders[0].id, side.square))
    battle = table.state.battles[number]
    first, last = battle.sides[0], battle.sides[-1]
    if not battle.report:
        if (
            battle.allows_flight
            and not battle.stood
            and last.points < first.points
            and dice.random() < FLEE_WHEN_WEAKER
        ):
            table.submit(Flee(number, last.general, at))
            return
        table.submit(ReportResult(number, first.general, roll_result(battle, dice)))
    file_tallies(table, number, dice)
    report = table.state.battles[number].report
    if report and report.author and report.status is ReportStatus.UNANSWERED:
        table.submit(AnswerReport(number, battle.opponent_of(report.author) or "", report.revision, agrees=True))


def roll_result(battle: Battle, dice: Random) -> Result:
    """The stronger side wins more often, by the square of its points."""
    [ending] = dice.choices(list(ENDINGS), list(ENDINGS.values()))
    first, last = battle.sides[0], battle.sides[-1]
    odds = [(first.points + 1) ** 2, (last.points + 1) ** 2] if ending is Ending.WON else [1, 1]
    [winner] = dice.choices([first.general, battle.opponent_of(first.general)], odds)
    result = Result(ending)
    survivors = tuple(general for general in battle.generals if result.played and dice.random() < COMMANDER_SURVIVES)
    return Result(ending, winner if result.decisive else None, survivors)


def play_off(table: Table, dice: Random) -> None:
    if tied := playoff.unsettled_tie(table.state):
        table.submit(playoff.SettleTie(tuple(dice.sample(tied, playoff.open_places(table.state)))))
    while matches := playoff.open_matches(table.state):
        winner, loser = dice.sample(matches[0].generals, 2)
        table.submit(playoff.RecordMatch(winner, loser))
