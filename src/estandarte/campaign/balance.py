"""What seasons of bots with styles say about a ruleset: who prospers, what is left unspent, and how soon it is over."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, median, stdev

from msgspec import Struct

from estandarte.campaign.engine import Campaign
from estandarte.campaign.renown import title_race
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.spreads import Spread, padded, spread_of, student
from estandarte.campaign.styles import Style, Styles
from estandarte.campaign.treasury import INCOME, Booked

FAIR = (0.65, 1.35)  # of a style's fair share of the top places
MOST_ROUNDS_OF_INCOME = 5  # in a final treasury, beyond which resources have stopped mattering
USUAL_TOP = 4


def top_places(rules: Ruleset, generals: int) -> int:
    """The play-off's, but never over a third of the field: places that most generals reach tell nothing."""
    return max(1, min(rules.playoff_places or USUAL_TOP, generals // 3))


class Fortunes(Struct, frozen=True):
    """Of one season."""

    finish: tuple[Style, ...]  # each general's, from first place to last
    treasuries: tuple[float, ...]  # the median, at the start and after each round
    income: float  # the median general's, in an average round
    settled: int  # the round from whose close the first place never changed hands


class FortuneRecorder:
    """Is shown a campaign at its start, and after each round with that round's history."""

    def __init__(self, campaign: Campaign, styles: Styles) -> None:
        self._campaign, self._styles = campaign, styles
        self._treasuries = [self._median_treasury()]
        self._earned = Counter[str]()
        self._leader, self._settled = "", 0

    def record_round(self) -> None:
        for event in self._campaign.events:
            if isinstance(event, Booked) and event.cause in INCOME:
                self._earned[event.general] += event.amount
        if (leader := title_race(self._campaign.state)[0].score.general) != self._leader:
            self._leader, self._settled = leader, len(self._treasuries)
        self._treasuries.append(self._median_treasury())

    def fortunes(self) -> Fortunes:
        state, rounds = self._campaign.state, len(self._treasuries) - 1
        finish = tuple(self._styles[place.score.general] for place in title_race(state))
        income = median(self._earned[general] for general in state.seats) / rounds
        return Fortunes(finish, tuple(self._treasuries), round(income, 2), self._settled)

    def _median_treasury(self) -> float:
        return median(general.resources for general in self._campaign.state.generals.values())


class Chance(Struct, frozen=True):
    """How often a general of one style ends in the top places, give or take `margin` at 95% confidence."""

    style: Style
    top: float
    margin: float
    of_fair: float  # 1 is a fair share
    first_of_fair: float  # the same, for first place alone

    @property
    def is_fair(self) -> bool:
        return FAIR[0] <= self.of_fair <= FAIR[1]


class Balance(Struct, frozen=True):
    places: int  # that count as the top
    fair: float  # the chance of one, were the styles equal
    chances: tuple[Chance, ...]
    treasuries: tuple[Spread, ...]  # by round, from 0
    income: float  # for a round
    length: Spread  # of a season, in rounds
    settled: Spread  # the round
    settled_by: tuple[float, ...]  # the share of seasons, by round, from 0

    @property
    def final_treasury(self) -> float:
        return self.treasuries[-1].middle

    @property
    def rounds_of_income(self) -> float:
        """In the final treasury."""
        return self.final_treasury / self.income if self.income else 0

    @property
    def has_idle_treasuries(self) -> bool:
        return self.rounds_of_income >= MOST_ROUNDS_OF_INCOME

    @property
    def is_settled_early(self) -> bool:
        return 3 * self.settled.middle <= self.length.middle


def weigh(rules: Ruleset, seasons: Sequence[Fortunes]) -> Balance:
    """Needs at least two seasons."""
    generals = len(seasons[0].finish)
    places, treasuries = top_places(rules, generals), padded([season.treasuries for season in seasons])
    played = [style for style in Style if any(style in season.finish for season in seasons)]
    return Balance(
        places=places,
        fair=places / generals,
        chances=tuple(_chance(style, seasons, places) for style in played),
        treasuries=tuple(map(spread_of, treasuries)),
        income=median(season.income for season in seasons),
        length=spread_of([len(season.treasuries) - 1 for season in seasons]),
        settled=spread_of([season.settled for season in seasons]),
        settled_by=tuple(fmean(season.settled <= at for season in seasons) for at in range(len(treasuries))),
    )


def _chance(style: Style, seasons: Sequence[Fortunes], places: int) -> Chance:
    generals, count = len(seasons[0].finish), len(seasons)
    seats = [season.finish.count(style) for season in seasons]
    tops = [season.finish[:places].count(style) for season in seasons]
    top, first = sum(tops) / sum(seats), sum(season.finish[0] is style for season in seasons) / sum(seats)
    # The generals of one season compete for the same places, so it is the seasons that are independent.
    error = stdev(won - top * sat for won, sat in zip(tops, seats, strict=True)) / sqrt(count) / fmean(seats)
    return Chance(style, top, student(count - 1) * error, top * generals / places, first * generals)
