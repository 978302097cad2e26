"""What bot seasons say about a map and a ruleset. Bots are not people: this finds lopsided set-ups, not winners."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, variance

from msgspec import Struct

from estandarte.campaign.balance import Balance, FortuneRecorder, Fortunes, weigh
from estandarte.campaign.board import Board
from estandarte.campaign.bots import bot_campaign, play_round
from estandarte.campaign.kinds import ConstructionTrait
from estandarte.campaign.renown import constructions_held, scores
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.spreads import Spread as Spread
from estandarte.campaign.spreads import padded, spread_of, student
from estandarte.campaign.state import PlaceDetails
from estandarte.campaign.styles import deal_styles

FEWEST_SEASONS = 5
SCRAPS = 0.05  # neutral land has run out when only this share is left: the last corners are never worth a march


class Trial(Struct, frozen=True):
    board: Board
    homes: tuple[int, ...]
    rules: Ruleset
    places: dict[int, PlaceDetails] = {}
    teams: int = 0
    styled: bool = False  # whether the bots have styles


class Season(Struct, frozen=True):
    neutral: tuple[float, ...]  # the share of the land, at the start and after each round
    cityless: int
    renown: tuple[int, ...]  # objective and final, by home
    fortunes: Fortunes | None = None  # if the bots had styles


def play_season(trial: Trial, seed: int) -> Season:
    """Seats are drawn afresh each season, so that a home is not credited with its seat's initiative."""
    dice = Random(f"forecast {seed}")
    homes = dice.sample(trial.homes, len(trial.homes))
    campaign = bot_campaign(trial.board, homes, trial.rules, trial.places, trial.teams)
    owned = [len(campaign.state.owners)]
    styles = deal_styles(campaign.state.seats, dice) if trial.styled else {}
    recorder = FortuneRecorder(campaign, styles)
    while not campaign.state.season_over:
        play_round(campaign, dice, styles)
        recorder.record_round()
        campaign.history.clear()
        owned.append(len(campaign.state.owners))
    state = campaign.state
    held, cities = constructions_held(state), state.rules.constructions_with[ConstructionTrait.SETTLEMENT]
    renown = {state.generals[general].home: score.objective for general, score in scores(state).items()}
    return Season(
        neutral=tuple(round(1 - squares / len(state.board.land), 4) for squares in owned),
        cityless=sum(not any(held[general, kind] for kind in cities) for general in state.seats),
        renown=tuple(renown[home] for home in trial.homes),
        fortunes=recorder.fortunes() if trial.styled else None,
    )


def balance_of(trial: Trial, seasons: Sequence[Season]) -> Balance | None:
    """None if the bots had no styles."""
    fortunes = [season.fortunes for season in seasons if season.fortunes]
    return weigh(trial.rules, fortunes) if len(fortunes) >= FEWEST_SEASONS else None


class Edge(Struct, frozen=True):
    """How much more Renown a home ends with than the average, give or take `margin` at 95% confidence."""

    home: int
    mean: float
    margin: float

    @property
    def clear(self) -> bool:
        return abs(self.mean) > self.margin


class Outlook(Struct, frozen=True):
    seasons: int
    neutral: tuple[Spread, ...]  # by round, from 0
    runs_out: Spread | None  # the round, among the seasons in which it does
    never_runs_out: int  # seasons
    cityless: dict[int, int]  # seasons, by the number of generals with no city
    mean_cityless: float
    mean_renown: float
    edges: tuple[Edge, ...]  # best first
    explained: float  # the share of the variance in final Renown that goes with the home

    def round_when(self, neutral: float) -> int | None:
        """The first round after which the middle season has no more than that share of neutral land."""
        return next((number for number, spread in enumerate(self.neutral) if spread.middle <= neutral), None)


def summarise(homes: Sequence[int], seasons: Sequence[Season]) -> Outlook:
    """Needs `FEWEST_SEASONS`."""
    count = len(seasons)
    ends = [next((at for at, share in enumerate(season.neutral) if share <= SCRAPS), None) for season in seasons]
    ended = [end for end in ends if end is not None]
    cityless = sorted(season.cityless for season in seasons)
    averages = [fmean(season.renown) for season in seasons]
    leads = [
        [season.renown[place] - average for season, average in zip(seasons, averages, strict=True)]
        for place in range(len(homes))
    ]
    edges = [
        Edge(home, fmean(lead), student(count - 1) * sqrt(variance(lead) / count))
        for home, lead in zip(homes, leads, strict=True)
    ]
    # Chance alone spreads the homes' means by luck / count, so that much is not put down to position.
    luck = fmean(variance(lead) for lead in leads)
    position = max(0.0, fmean(edge.mean**2 for edge in edges) - luck / count)
    return Outlook(
        seasons=count,
        neutral=tuple(map(spread_of, padded([season.neutral for season in seasons]))),
        runs_out=spread_of(ended) if ended else None,
        never_runs_out=count - len(ended),
        cityless={generals: cityless.count(generals) for generals in range(cityless[0], cityless[-1] + 1)},
        mean_cityless=fmean(cityless),
        mean_renown=fmean(averages),
        edges=tuple(sorted(edges, key=lambda edge: -edge.mean)),
        explained=position / (position + luck) if position else 0.0,
    )
