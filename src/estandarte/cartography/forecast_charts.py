"""A forecast's three charts, as SVG that the page's style sheet colours."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from estandarte.campaign.forecast import SCRAPS, Outlook
from estandarte.cartography.svg import escape
from estandarte.i18n import _

WIDTH, HEIGHT = 340, 210
LEFT, RIGHT, TOP, BELOW = 42, 328, 24, 38
MOST_BARS = 14
MOST_HOMES = 40
HOME_ROW = 17


class Scale(NamedTuple):
    least: float
    most: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        return round(self.start + (value - self.least) / ((self.most - self.least) or 1) * (self.end - self.start), 1)

    def ticks(self) -> range:
        """At most about six round whole numbers."""
        rough = max((self.most - self.least) / 6, 1)
        power = 10 ** floor(log10(rough))
        step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
        return range(ceil(self.least / step) * step, floor(self.most) + 1, step)


def neutral_land(outlook: Outlook) -> str:
    x, y = Scale(0, len(outlook.neutral) - 1, LEFT, RIGHT), Scale(0, 100, HEIGHT - BELOW, TOP)

    def points(part: str) -> list[str]:
        return [f"{x(number)},{y(100 * getattr(spread, part))}" for number, spread in enumerate(outlook.neutral)]

    return _chart(
        _("Neutral land, round by round"),
        HEIGHT,
        _gridlines(y, "%"),
        _text(0, 11, _("Land still neutral"), "start"),
        f'<polygon class="band" points="{" ".join(points("high") + points("low")[::-1])}"/>',
        f'<path class="limit" d="M{LEFT} {y(100 * SCRAPS)}H{RIGHT}"/>',
        f'<polyline class="line" points="{" ".join(points("middle"))}"/>',
        _scale_below(((x(tick), str(tick)) for tick in x.ticks()), HEIGHT, _("Rounds played")),
    )


def cityless(outlook: Outlook) -> str:
    least, most = min(outlook.cityless), max(outlook.cityless)
    least = 0 if most < MOST_BARS else least
    size = 1 if most - least < MOST_BARS else ceil((most - least + 1) / 6)
    bars = {
        str(first) if size == 1 else f"{first}–{first + size - 1}": sum(
            outlook.cityless.get(generals, 0) for generals in range(first, first + size)
        )
        for first in range(least, max(most, 3) + 1, size)
    }
    x, y = Scale(-0.5, len(bars) - 0.5, LEFT, RIGHT), Scale(0, max(bars.values()), HEIGHT - BELOW, TOP + 12)
    width = min(0.7 * (RIGHT - LEFT) / len(bars), 44)
    return _chart(
        _("Generals with no city at the end"),
        HEIGHT,
        _gridlines(y),
        _text(0, 11, _("Seasons"), "start"),
        *(
            f'<path class="bar" d="M{x(at) - width / 2:.1f} {y(0)}V{y(seasons)}h{width:.1f}V{y(0)}z"/>'
            + _text(x(at), y(seasons) - 4, str(seasons))
            for at, seasons in enumerate(bars.values())
            if seasons
        ),
        _scale_below(((x(at), label) for at, label in enumerate(bars)), HEIGHT, _("Generals with no city at the end")),
    )


def homes(outlook: Outlook, numbered: Sequence[int]) -> str:
    """Of a great many homes, the best and the worst."""
    edges, half = outlook.edges, MOST_HOMES // 2
    edges = edges if len(edges) <= MOST_HOMES else edges[:half] + edges[-half:]
    reach = max(1.0, *(abs(edge.mean) + edge.margin for edge in edges))
    height = TOP + HOME_ROW * len(edges) + BELOW
    x = Scale(-reach, reach, LEFT, RIGHT)
    rows = []
    for row, edge in enumerate(edges):
        y = TOP + HOME_ROW * (row + 0.5)
        rows.append(
            _text(LEFT - 8, y + 4, str(numbered.index(edge.home) + 1), "end")
            + f'<g class="edge{" clear" * edge.clear}">'
            f'<path d="M{x(edge.mean - edge.margin)} {y}H{x(edge.mean + edge.margin)}"/>'
            f'<circle cx="{x(edge.mean)}" cy="{y}" r="4"/></g>'
        )
    return _chart(
        _("Each home's Renown, against the average"),
        height,
        *(
            f'<path class="{"gridline" if tick else "limit"}" d="M{x(tick)} {TOP}V{height - BELOW}"/>'
            for tick in x.ticks()
        ),
        _text(0, 11, _("Home number"), "start"),
        *rows,
        _scale_below(
            ((x(tick), f"{tick:+}".replace("-", "−") if tick else "0") for tick in x.ticks()),
            height,
            _("Final Renown, against the average"),
        ),
    )


def _chart(label: str, height: int, *parts: str) -> str:
    head = f'<svg class="forecast-chart" viewBox="0 0 {WIDTH} {height}" role="img" aria-label="{escape(label)}">'
    return f"{head}{''.join(parts)}</svg>"


def _text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x:g}" y="{y:g}" text-anchor="{anchor}">{escape(words)}</text>'


def _gridlines(y: Scale, unit: str = "") -> str:
    return "".join(
        f'<path class="gridline" d="M{LEFT} {y(tick)}H{RIGHT}"/>{_text(LEFT - 6, y(tick) + 4, f"{tick}{unit}", "end")}'
        for tick in y.ticks()
    )


def _scale_below(ticks: Iterable[tuple[float, str]], height: int, title: str) -> str:
    return "".join(_text(x, height - BELOW + 16, label) for x, label in ticks) + _text(
        (LEFT + RIGHT) / 2, height - 4, title
    )
