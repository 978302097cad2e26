"""Steps 1 to 3 of a challenge league's close: stakes, claims and works."""

from collections import Counter
from collections.abc import Iterable, Mapping

from estandarte.campaign import works
from estandarte.campaign.challenges.checking import Frontier, check_claim, check_new_site, claim_cost
from estandarte.campaign.challenges.plans import ClaimFailed, NewSite, Plan, SiteRefused
from estandarte.campaign.challenges.steps import in_turns
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Draft, Event
from estandarte.campaign.orders import Objection
from estandarte.campaign.renown import reach_milestone
from estandarte.campaign.state import Ending, Milestone, State
from estandarte.campaign.territory import conquer, may_take
from estandarte.campaign.treasury import Booked, Entry


class StakeWithheld(Event, frozen=True, tag="stake_withheld"):
    """A repeated forfeit wins only what the loser holds."""

    general: str
    loser: str
    square: int


class ClaimPointsEarned(Event, frozen=True, tag="claim_points_earned"):
    general: str
    points: int


class Claimed(Event, frozen=True, tag="claimed"):
    general: str
    square: int
    cost: int


class Spoils:
    """What the round's results are worth. Make it before they are settled, which puts their forfeits on record."""

    def __init__(self, state: State) -> None:
        self.points: Counter[str] = Counter()  # still to spend
        self._beaten: dict[str, set[str]] = {general: set() for general in state.seats}
        self._stakes: list[tuple[str, str, int, bool]] = []  # winner, loser, place, and whether the forfeit is repeated
        self._taken: set[int] = set()
        rules, met = state.rules, set()
        forfeits = {(name, loser) for name, general in state.generals.items() for loser in general.walkovers_from}
        for battle in state.battles_to_settle():
            meeting = frozenset(battle.generals), max(battle.round_for(each, state.round) for each in battle.generals)
            result, is_first = battle.result, meeting not in met
            met.add(meeting)
            if is_first and result.ending is Ending.DRAWN:
                self.points.update(dict.fromkeys(battle.generals, rules.claim_draw))
            if not (winner := result.winner) or not (loser := battle.opponent_of(winner)):
                continue
            repeated = not result.played and (winner, loser) in forfeits
            if not result.played:
                forfeits.add((winner, loser))
            self._beaten[winner].add(loser)
            if battle.stake:
                self._stakes.append((winner, loser, battle.stake, repeated))
            if is_first and not repeated:
                self.points.update({winner: rules.claim_win, loser: rules.claim_loss if result.played else 0})

    def award_stakes(self, draft: Draft) -> None:
        for winner, loser, square, repeated in self._stakes:
            if not may_take(draft.state, winner, square):
                continue
            if repeated and draft.state.owners.get(square) != loser:
                draft.emit(StakeWithheld(winner, loser, square, rule=Rule.STAKES))
            else:
                self._take(draft, winner, square, Rule.STAKES)

    def check(self, state: State, frontier: Frontier, general: str, square: int) -> Objection | None:
        points, beaten = self.points[general], self._beaten[general]
        return check_claim(state, frontier, general, square, points=points, beaten=beaten, taken=self._taken)

    def try_claims(self, draft: Draft, plans: Mapping[str, Plan]) -> None:
        state = draft.state
        for general in state.initiative:
            if self.points[general]:
                draft.emit(ClaimPointsEarned(general, self.points[general], rule=Rule.CLAIMS))
        for general, square in in_turns(state, {general: plan.claims for general, plan in plans.items()}):
            if objection := self.check(state, Frontier(state, general), general, square):
                draft.emit(ClaimFailed(general, square, objection, rule=Rule.CLAIMS))
                continue
            cost = claim_cost(state, square)
            self.points[general] -= cost
            draft.emit(Claimed(general, square, cost, rule=Rule.CLAIMS))
            self._take(draft, general, square, Rule.CLAIMS)

    def _take(self, draft: Draft, general: str, square: int, rule: Rule) -> None:
        self._taken.add(square)
        conquer(draft, general, [square], rule)
        if draft.state.garrison_at(square):
            reach_milestone(draft, general, Milestone.ASSAULT)


def successful_plans(close: Iterable[Event]) -> dict[str, Plan]:
    """By general, the claims and new sites that a close made public by carrying them out."""
    plans: dict[str, Plan] = {}
    for event in close:
        if isinstance(event, Claimed):
            plans[event.general] = Plan((*plans.get(event.general, Plan()).claims, event.square))
        elif isinstance(event, works.SiteWorked) and not event.progress:
            plans[event.general] = Plan(plans.get(event.general, Plan()).claims, NewSite(event.kind, event.square))
    return plans


def begin_sites(draft: Draft, plans: Mapping[str, Plan]) -> None:
    for general in draft.state.initiative:
        if general in plans and (site := plans[general].site):
            _begin_site(draft, general, site)


def _begin_site(draft: Draft, general: str, site: NewSite) -> None:
    rule, terms = Rule.NEW_SITES, draft.state.rules.constructions[site.kind]
    if objection := check_new_site(draft.state, general, site.kind, site.square):
        draft.emit(SiteRefused(general, site, objection, rule=rule))
        return
    draft.emit(Booked(general, -terms.cost, Entry.SITE, site.kind, square=site.square, rule=rule))
    draft.emit(works.SiteWorked(general, site.square, site.kind, 0, terms.rounds, rule=rule))


def advance_sites(draft: Draft) -> None:
    for square, site in sorted(draft.state.sites.items()):
        works.add_round_of_work(draft, draft.state.owners[square], square, site, Rule.NEW_SITES)
