"""Where the lines and labels of a chart go.

Widths are percentages and heights are pixels, so the chart stretches to any screen and its lettering does not.
Coordinates are strings, because a template in Spanish would write a number with a comma.
"""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from estandarte.cartography.svg import shortened

HEIGHT = 340
LABEL_HEIGHT = 22
MOST_TICKS = 7
NAME_EMS = 4.8

Series = Mapping[int, int]  # a value for each round that has one


class LabelledLine(NamedTuple):
    name: str
    style: str
    points: str
    value: int  # the last
    end: int  # the height at which the line ends
    label: int  # and that of its label


class Axes:
    def __init__(self, rounds: Sequence[int], highest: int) -> None:
        self.first, self.last = rounds[0], rounds[-1]
        self.step = _round_step(highest)
        self.top = max(1, ceil(highest / self.step)) * self.step

    def x(self, round_number: int) -> str:
        return f"{100 * (round_number - self.first) / max(1, self.last - self.first):.2f}"

    def y(self, value: int) -> int:
        return round(HEIGHT * (1 - value / self.top))

    def line(self, series: Series) -> str:
        return " ".join(f"{self.x(number)},{self.y(value)}" for number, value in series.items())

    def labelled_lines(self, named: Sequence[tuple[str, str, Series]]) -> list[LabelledLine]:
        """From each one's name, style and series, highest first. The highest is drawn last, on top of the rest."""
        ends = [self.y(series[self.last]) for _name, _style, series in named]
        return [
            LabelledLine(shortened(name, NAME_EMS), style, self.line(series), series[self.last], end, label)
            for (name, style, series), end, label in zip(named, ends, spread(ends), strict=True)
        ][::-1]

    def levels(self) -> list[tuple[str, int]]:
        return [(str(self.y(value)), value) for value in range(0, self.top + 1, self.step)]

    def ticks(self) -> list[tuple[str, int]]:
        """Counted back from the last round, which always has one."""
        step = ceil((self.last - self.first + 1) / MOST_TICKS)
        return [(self.x(number), number) for number in range(self.last, self.first - 1, -step)]


def _round_step(highest: int) -> int:
    steps = (int(digit * 10**power) for power in range(len(str(highest)) + 1) for digit in (1, 2, 5))
    return next(step for step in steps if step * (MOST_TICKS - 1) >= highest)


def spread(wanted: Sequence[int]) -> list[int]:
    """Heights for labels, given from the top down, so that none overlaps another or leaves the chart."""
    heights = list(wanted)
    for index in range(1, len(heights)):
        heights[index] = max(heights[index], heights[index - 1] + LABEL_HEIGHT)
    floor = HEIGHT
    for index in reversed(range(len(heights))):
        heights[index] = min(heights[index], floor)
        floor = heights[index] - LABEL_HEIGHT
    return heights
