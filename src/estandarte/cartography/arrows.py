"""Arrows as on a staff map: they swell from the start towards the head, and sweep round corners."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from estandarte.cartography.scene import ArrowKind
from estandarte.cartography.svg import BLACK, IVORY, RED, polygon, polyline

# Points are complex numbers here: multiplying by 1j turns a heading to its right.
Line = tuple[complex, ...]

HEAD_LENGTH = 11


@lru_cache(maxsize=1024)
def draw_arrow(centres: Line, kind: ArrowKind, tint: str, stop_short: float) -> str:
    """Through two or more square centres, ending that far before the last."""
    heading = _unit(centres[-1] - centres[-2])
    tip = centres[-1] - heading * stop_short
    neck = tip - heading * HEAD_LENGTH
    line = _swept([centres[0] + 4 * _unit(centres[1] - centres[0]), *centres[1:-1], neck])
    spread = 9 if kind == "charge" else 7
    head = [neck - heading * (2.5 + spread * 1j), tip, neck - heading * (2.5 - spread * 1j)]
    if kind in ("move", "charge"):
        left, right = _flanks(line, heading, 4 if kind == "charge" else 2.9)
        fill, edge = (RED, IVORY) if kind == "charge" else (tint, BLACK)
        shape = _path([*left, *head, *reversed(right)], closed=True)
        halo = BLACK if kind == "charge" else IVORY
        return (
            f'<path d="{shape}" fill="none" stroke="{halo}" stroke-width="2.6" stroke-opacity=".8"/>'
            f'<path d="{shape}" fill="{fill}" stroke="{edge}"/>'
        )
    fill, edge, dashes = (RED, IVORY, "4 6") if kind == "support" else (IVORY, BLACK, ".1 6")
    return (
        f'<g fill="none" stroke-dasharray="{dashes}"><path d="{_path(line)}" stroke="{edge}" stroke-width="5.4"/>'
        f'<path d="{_path(line)}" stroke="{fill}" stroke-width="3.4"/></g>'
        f'<path d="{_path([*head, neck], closed=True)}" fill="{fill}" stroke="{edge}"/>'
    )


def draw_trail(centres: Line) -> str:
    """The part of a route that was never marched, ending in a cross."""
    end = centres[-1] - 8 * _unit(centres[-1] - centres[-2])
    path = _path(_swept([*centres[:-1], end]))
    cross = f"{_path([end])}m-3-3l6 6m0-6l-6 6"
    return (
        f'<g fill="none"><path d="{path}{cross}" stroke="{IVORY}" stroke-width="3.4" stroke-opacity=".6"/>'
        f'<path d="{path}" stroke-width="1.3" stroke-dasharray="2 3.5"/><path d="{cross}" stroke-width="1.6"/></g>'
    )


def _swept(points: list[complex]) -> list[complex]:
    """Round each real turn into a short curve."""
    line = [points[0]]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        if abs(_unit(corner - before) - _unit(after - corner)) > 0.01:
            enter, leave = corner + (before - corner) * 0.45, corner + (after - corner) * 0.45
            line += [(1 - t) ** 2 * enter + 2 * t * (1 - t) * corner + t**2 * leave for t in (0, 0.25, 0.5, 0.75, 1)]
    return [*line, points[-1]]


def _flanks(line: list[complex], last_heading: complex, half_width: float) -> tuple[list[complex], list[complex]]:
    legs = [after - before for before, after in pairwise(line)]
    headings = [_unit(legs[0]), *(_unit(_unit(one) + _unit(other)) for one, other in pairwise(legs)), last_heading]
    length, gone = sum(map(abs, legs)) or 1, 0.0
    left, right = [], []
    for point, heading, leg in zip(line, headings, [0, *legs], strict=True):
        gone += abs(leg)
        across = heading * 1j * half_width * (0.3 + 0.7 * gone / length)
        left.append(point - across)
        right.append(point + across)
    return left, right


def _unit(vector: complex) -> complex:
    return vector / (abs(vector) or 1)


def _path(points: Sequence[complex], closed: bool = False) -> str:
    return (polygon if closed else polyline)((point.real, point.imag) for point in points)
