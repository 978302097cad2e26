"""What a late result changes in treasuries, victories and missed rounds."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from estandarte.campaign import settlement
from estandarte.campaign.adjustments.base import AdjustmentEvent
from estandarte.campaign.attendance import MissedRoundsCounted
from estandarte.campaign.citations import Rule
from estandarte.campaign.debts import settle
from estandarte.campaign.draft import Draft
from estandarte.campaign.extra_games import ExtraGameSettled
from estandarte.campaign.heroes import aftermath
from estandarte.campaign.income import Turnout, income
from estandarte.campaign.late_results.closed_rounds import ClosedRound
from estandarte.campaign.purchases import refund_unplayed
from estandarte.campaign.state import Battle, ExtraGame, State

T = TypeVar("T")


class VictoriesRecounted(AdjustmentEvent, frozen=True, tag="victories_recounted"):
    general: str
    by_round: dict[int, int]  # gained or lost
    last_closed: int  # later closes count them by themselves
    victories: int
    mains_defeated: int
    walkovers_from: tuple[str | None, ...]
    extra_wins_over: tuple[str, ...]

    def record(self, draft: Draft) -> None:
        draft.update_general(
            self.general,
            victories=self.victories,
            mains_defeated=self.mains_defeated,
            walkovers_from=self.walkovers_from,
            extra_wins_over=self.extra_wins_over,
        )


class MissedRoundsRecounted(AdjustmentEvent, frozen=True, tag="missed_rounds_recounted"):
    general: str
    missed: int

    def record(self, draft: Draft) -> None:
        draft.update_general(self.general, missed=self.missed)


class Difference(Struct, Generic[T], frozen=True, omit_defaults=True):
    """Between two lists of opponents."""

    added: tuple[T, ...] = ()
    struck: tuple[T, ...] = ()

    @classmethod
    def between(cls, was: tuple[T, ...], now: tuple[T, ...]) -> "Difference[T]":
        return cls(tuple(one for one in now if one not in was), tuple(one for one in was if one not in now))

    def applied_to(self, opponents: tuple[T, ...]) -> tuple[T, ...]:
        return tuple(one for one in dict.fromkeys((*opponents, *self.added)) if one not in self.struck)


class ScoreChange(Struct, frozen=True, omit_defaults=True):
    """Differences, so that it means the same if a close before it is redone."""

    resources: int = 0
    victories: dict[int, int] = {}  # by round
    mains_defeated: int = 0
    walkovers: Difference[str | None] = Difference()
    extra_wins: Difference[str] = Difference()
    missed_since: int | None = None  # for one who turns out to have played: the rounds missed after that one

    def apply(self, draft: Draft, name: str, round_number: int) -> None:
        general, rule = draft.state.general(name), Rule.LATE_RESULTS
        if self.victories or self.mains_defeated or {self.walkovers, self.extra_wins} != {Difference()}:
            victories = max(0, general.victories + sum(self.victories.values()))
            mains = max(0, general.mains_defeated + self.mains_defeated)
            walkovers = self.walkovers.applied_to(general.walkovers_from)
            beaten = self.extra_wins.applied_to(general.extra_wins_over)
            closed = draft.state.round - (not draft.state.season_over)
            draft.emit(VictoriesRecounted(name, self.victories, closed, victories, mains, walkovers, beaten, rule=rule))
        settle(draft, name, self.resources, round_number)
        if self.missed_since is not None and self.missed_since < general.missed:
            draft.emit(MissedRoundsRecounted(name, self.missed_since, rule=rule))


def score_changes(season: Sequence[ClosedRound], old: ClosedRound, new: ClosedRound) -> dict[str, ScoreChange]:
    """By general, if `new` takes the place of `old` in the season."""
    concerned = _whose_results_differ(old.to_score, new.to_score)
    counted = [each for each in season if each is old or each.rulings or _depends_on_others(each, concerned)]
    was, now = _SeasonScore(counted), _SeasonScore([new if each is old else each for each in counted])
    paid, due = _treasuries(old), _treasuries(new)
    present = Turnout(new.ruled).present - Turnout(old.ruled).present
    later = [event for each in season if each.number > old.number for event in each.events]
    missed = Counter(event.general for event in later if isinstance(event, MissedRoundsCounted) and event.missed)
    changes = {
        name: ScoreChange(
            due[name] - paid[name],
            {
                each.number: gain
                for each in counted
                if (gain := now.won[name, each.number] - was.won[name, each.number])
            },
            now.mains[name] - was.mains[name],
            Difference.between(was.walkovers[name], now.walkovers[name]),
            Difference.between(was.extra_wins[name], now.extra_wins[name]),
            missed[name] if name in present else None,
        )
        for name in old.before.seats
    }
    return {name: change for name, change in changes.items() if change != ScoreChange()}


def _games(state: State) -> list[Battle | ExtraGame]:
    return [*state.battles.values(), *state.extra_games.values()]


def _whose_results_differ(one: State, other: State) -> set[str]:
    was, now = _games(one), _games(other)
    return {general for game in (*was, *now) if game not in was or game not in now for general in game.generals}


def _depends_on_others(closed: ClosedRound, generals: set[str]) -> bool:
    """Whether a walkover or an extra game scores depends on earlier ones, and decides whether later ones do."""
    return any(
        (isinstance(event, settlement.VictoryScored) and event.walkover and event.general in generals)
        or (isinstance(event, ExtraGameSettled) and not generals.isdisjoint(event.game.generals))
        for event in closed.events
    )


class _SeasonScore:
    """What these rounds score, one after another."""

    def __init__(self, season: Sequence[ClosedRound]) -> None:
        self.won: Counter[tuple[str, int]] = Counter()  # by general and round
        self.mains: Counter[str] = Counter()
        self.walkovers: defaultdict[str, tuple[str | None, ...]] = defaultdict(tuple)
        self.extra_wins: defaultdict[str, tuple[str, ...]] = defaultdict(tuple)
        for closed in season:
            draft = Draft(closed.to_score)
            for name, walkovers in self.walkovers.items():
                draft.update_general(name, walkovers_from=walkovers, extra_wins_over=self.extra_wins[name])
            settlement.score_battles(draft, closed.owed)
            for name, general in draft.state.generals.items():
                self.won[name, closed.number] = general.victories - closed.before.generals[name].victories
                self.mains[name] += general.mains_defeated - closed.before.generals[name].mains_defeated
                self.walkovers[name], self.extra_wins[name] = general.walkovers_from, general.extra_wins_over


def _treasuries(closed: ClosedRound) -> dict[str, int]:
    """After the round's income, on the map as the close found it: only what the results pay can differ."""
    draft = Draft(closed.to_score)
    aftermath.refund_idle_rerolls(draft)
    refund_unplayed(draft)
    for line in income(draft.state, closed.owed):
        draft.emit(line)
    return {name: general.resources for name, general in draft.state.generals.items()}
