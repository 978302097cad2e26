"""A forecast's charts, as SVG that the page's style sheet colours."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from estandarte.campaign.balance import FAIR, MOST_ROUNDS_OF_INCOME, Balance
from estandarte.campaign.forecast import SCRAPS, Outlook
from estandarte.campaign.spreads import Spread
from estandarte.campaign.styles import Style
from estandarte.cartography.svg import escape
from estandarte.i18n import _

WIDTH, HEIGHT = 340, 210
LEFT, RIGHT, TOP, BELOW = 42, 328, 24, 38
MOST_BARS = 14
MOST_HOMES = 40
HOME_ROW = 17
STYLE_ROW, STYLE_LEFT = 36, 84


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
    shares = [Spread(100 * each.low, 100 * each.middle, 100 * each.high) for each in outlook.neutral]
    return _by_round(_("Neutral land, round by round"), _("Land still neutral"), shares, 100, 100 * SCRAPS, "%")


def treasuries(balance: Balance) -> str:
    limit = MOST_ROUNDS_OF_INCOME * balance.income
    most = 1.1 * max(limit, *(each.high for each in balance.treasuries))
    return _by_round(_("Treasuries, round by round"), _("Resources unspent"), balance.treasuries, most, limit)


def settled(balance: Balance) -> str:
    shares = [Spread(*[100 * share] * 3) for share in balance.settled_by]
    return _by_round(_("How early the leader is settled"), _("Seasons with the leader settled"), shares, 100, None, "%")


def _by_round(
    label: str, measure: str, spreads: Sequence[Spread], most: float, limit: float | None, unit: str = ""
) -> str:
    x, y = Scale(0, len(spreads) - 1, LEFT, RIGHT), Scale(0, most, HEIGHT - BELOW, TOP)

    def points(part: str) -> list[str]:
        return [f"{x(number)},{y(getattr(spread, part))}" for number, spread in enumerate(spreads)]

    return _chart(
        label,
        HEIGHT,
        _gridlines(y, unit),
        _text(0, 11, measure, "start"),
        f'<polygon class="band" points="{" ".join(points("high") + points("low")[::-1])}"/>',
        "" if limit is None else f'<path class="limit" d="M{LEFT} {y(limit)}H{RIGHT}"/>',
        f'<polyline class="line" points="{" ".join(points("middle"))}"/>',
        _scale_below(((x(tick), str(tick)) for tick in x.ticks()), HEIGHT, _("Rounds played")),
    )


def chances(balance: Balance, names: Mapping[Style, str]) -> str:
    """Each style's chance with its interval, over the band that counts as fair."""
    most = min(1, 1.05 * max(2 * balance.fair, *(chance.top + chance.margin for chance in balance.chances)))
    x, bottom = Scale(0, 100 * most, STYLE_LEFT, RIGHT - 4), 4 + STYLE_ROW * len(balance.chances)
    low, high = (x(100 * min(most, balance.fair * share)) for share in FAIR)
    rows = []
    for row, chance in enumerate(balance.chances):
        y = 4 + STYLE_ROW * (row + 0.65)
        start, end = (x(100 * min(most, max(0, chance.top + side * chance.margin))) for side in (-1, 1))
        rows.append(
            _text(0, y + 4, names[chance.style], "start")
            + _text(x(100 * chance.top), y - 9, f"{chance.top:.0%}")
            + f'<g class="edge{" clear" * (not chance.is_fair)}">'
            f'<path d="M{start} {y:g}H{end}"/><circle cx="{x(100 * chance.top)}" cy="{y:g}" r="4"/></g>'
        )
    return _chart(
        _("Each style's chances"),
        bottom + BELOW,
        f'<path class="band fair" d="M{low} 0H{high}V{bottom}H{low}z"/>',
        *(f'<path class="gridline" d="M{x(tick)} 0V{bottom}"/>' for tick in x.ticks()),
        f'<path class="limit" d="M{x(100 * balance.fair)} 0V{bottom}"/>',
        *rows,
        _scale_below(((x(tick), f"{tick}%") for tick in x.ticks()), bottom + BELOW, _("Chance of a top place")),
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
