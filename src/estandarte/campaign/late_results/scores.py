"""What a late result changes in treasuries, victories and missed rounds."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec import Struct

from estandarte.campaign import settlement
from estandarte.campaign.adjustments.base import AdjustmentEvent
from estandarte.campaign.attendance import MissedRoundsCounted
from estandarte.campaign.citations import Rule
from estandarte.campaign.debts import settle
from estandarte.campaign.draft import Draft
from estandarte.campaign.heroes import aftermath
from estandarte.campaign.income import Turnout, income
from estandarte.campaign.late_results.closed_rounds import ClosedRound
from estandarte.campaign.purchases import refund_unplayed


class VictoriesRecounted(AdjustmentEvent, frozen=True, tag="victories_recounted"):
    general: str
    by_round: dict[int, int]  # gained or lost
    last_closed: int  # later closes count them by themselves
    victories: int
    mains_defeated: int
    walkovers_from: tuple[str | None, ...]

    def record(self, draft: Draft) -> None:
        draft.update_general(
            self.general,
            victories=self.victories,
            mains_defeated=self.mains_defeated,
            walkovers_from=self.walkovers_from,
        )


class MissedRoundsRecounted(AdjustmentEvent, frozen=True, tag="missed_rounds_recounted"):
    general: str
    missed: int

    def record(self, draft: Draft) -> None:
        draft.update_general(self.general, missed=self.missed)


class ScoreChange(Struct, frozen=True, omit_defaults=True):
    """Differences, so that it means the same if a close before it is redone."""

    resources: int = 0
    victories: dict[int, int] = {}  # by round
    mains_defeated: int = 0
    walkovers_added: tuple[str | None, ...] = ()
    walkovers_struck: tuple[str | None, ...] = ()
    missed_since: int | None = None  # for one who turns out to have played: the rounds missed after that one

    def apply(self, draft: Draft, name: str, round_number: int) -> None:
        general, rule = draft.state.general(name), Rule.LATE_RESULTS
        if self.victories or self.mains_defeated or self.walkovers_added or self.walkovers_struck:
            kept = (one for one in general.walkovers_from if one not in self.walkovers_struck)
            victories = max(0, general.victories + sum(self.victories.values()))
            mains = max(0, general.mains_defeated + self.mains_defeated)
            walkovers = tuple(dict.fromkeys((*kept, *self.walkovers_added)))
            closed = draft.state.round - (not draft.state.season_over)
            draft.emit(VictoriesRecounted(name, self.victories, closed, victories, mains, walkovers, rule=rule))
        settle(draft, name, self.resources, round_number)
        if self.missed_since is not None and self.missed_since < general.missed:
            draft.emit(MissedRoundsRecounted(name, self.missed_since, rule=rule))


def score_changes(season: Sequence[ClosedRound], old: ClosedRound, new: ClosedRound) -> dict[str, ScoreChange]:
    """By general, if `new` takes the place of `old` in the season."""
    was, now = _SeasonScore(season), _SeasonScore([new if each is old else each for each in season])
    paid, due = _treasuries(old), _treasuries(new)
    present = Turnout(new.ruled).present - Turnout(old.ruled).present
    later = [event for each in season if each.number > old.number for event in each.events]
    missed = Counter(event.general for event in later if isinstance(event, MissedRoundsCounted) and event.missed)
    changes = {
        name: ScoreChange(
            due[name] - paid[name],
            {each.number: gain for each in season if (gain := now.won[name, each.number] - was.won[name, each.number])},
            now.mains[name] - was.mains[name],
            tuple(one for one in now.walkovers[name] if one not in was.walkovers[name]),
            tuple(one for one in was.walkovers[name] if one not in now.walkovers[name]),
            missed[name] if name in present else None,
        )
        for name in old.before.seats
    }
    return {name: change for name, change in changes.items() if change != ScoreChange()}


class _SeasonScore:
    """The whole season is counted, because whether a walkover scores depends on all that came before it."""

    def __init__(self, season: Sequence[ClosedRound]) -> None:
        self.won: Counter[tuple[str, int]] = Counter()  # by general and round
        self.mains: Counter[str] = Counter()
        self.walkovers: defaultdict[str, tuple[str | None, ...]] = defaultdict(tuple)
        for closed in season:
            draft = Draft(closed.ruled if closed.rulings else closed.before)
            for name, walkovers in self.walkovers.items():
                draft.update_general(name, walkovers_from=walkovers)
            settlement.score_battles(draft)
            for name, general in draft.state.generals.items():
                self.won[name, closed.number] = general.victories - closed.before.generals[name].victories
                self.mains[name] += general.mains_defeated - closed.before.generals[name].mains_defeated
                self.walkovers[name] = general.walkovers_from


def _treasuries(closed: ClosedRound) -> dict[str, int]:
    """After the round's income, on the map as the close found it: only what the results pay can differ."""
    draft = Draft(closed.ruled)
    aftermath.refund_idle_rerolls(draft)
    refund_unplayed(draft)
    for line in income(draft.state):
        draft.emit(line)
    return {name: general.resources for name, general in draft.state.generals.items()}
