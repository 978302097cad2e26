"""The figures that the text of a forecast quotes."""

from collections.abc import Sequence
from typing import NamedTuple

from estandarte.campaign.forecast import SCRAPS, Edge, Outlook


class ForecastFigures(NamedTuple):
    homes: int
    half: int | None  # the round by which half of the land is taken
    quarter: int | None  # and by which a quarter is left
    scraps: int  # the per cent of land at which it has run out
    left: int  # per cent, at the end of the middle season
    explained: int  # per cent
    clear: int  # homes that are clearly above or below the average
    edges: list[tuple[int, Edge]]  # with each home's number


def forecast_figures(outlook: Outlook, homes: Sequence[int]) -> ForecastFigures:
    return ForecastFigures(
        homes=len(homes),
        half=outlook.round_when(1 / 2),
        quarter=outlook.round_when(1 / 4),
        scraps=round(100 * SCRAPS),
        left=round(100 * outlook.neutral[-1].middle),
        explained=round(100 * outlook.explained),
        clear=sum(edge.clear for edge in outlook.edges),
        edges=[(homes.index(edge.home) + 1, edge) for edge in outlook.edges],
    )
