"""The lines between places, and the signs for where a map of regions is not what it looks."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from zlib import crc32

from estandarte.campaign.board import Board
from estandarte.cartography.geometry import Geometry, Side, geometry_of
from estandarte.cartography.layout import FittedGrid
from estandarte.cartography.svg import BLACK, IVORY


@lru_cache(maxsize=16)
def place_lines(board: Board, geometry: Geometry, over_picture: bool) -> tuple[str, str]:
    """An id, and the path that has it. A drawn coast is line enough for a region."""
    inside, water = geometry.place_inside, board.water
    sides = _each_side(geometry)
    if not board.shape.is_grid and not over_picture:
        shared = ((start, end) for start, end in sides if (end, start) in inside)
        sides = (
            (start, end) for start, end in shared if (inside[start, end] in water) == (inside[end, start] in water)
        )
    path = _joined(_straightened(sides) if geometry.is_squared else sides)
    name = f"map-lines{crc32(path.encode()):x}"
    return name, f'<path id="{name}" d="{path}" fill="none"/>'


def lines_on_picture(board: Board, grid: FittedGrid) -> str:
    """The grid's lines alone, in the pixels of its picture."""
    geometry = geometry_of(board, grid)
    (left, top), (right, bottom) = (geometry.on_picture(spot, grid.size) for spot in ((0, 0), (1, 1)))
    matrix = f"matrix({right - left:.6f} 0 0 {bottom - top:.6f} {left:.2f} {top:.2f})"
    sides = _each_side(geometry)
    path = _joined(_straightened(sides) if geometry.is_squared else sides)
    return f'<g transform="{matrix}"><path class="casing" d="{path}"/><path d="{path}"/></g>'


def _each_side(geometry: Geometry) -> Iterator[Side]:
    """Once each, and in an order that lets most follow on from the last."""
    inside = geometry.place_inside
    return ((start, end) for (start, end), square in inside.items() if inside.get((end, start), square) >= square)


def _straightened(sides: Iterable[Side]) -> list[Side]:
    """The sides of squares make a few lines that run the whole way, which are far quicker to paint."""
    lines: dict[tuple[bool, int], Side] = {}
    for start, end in sides:
        is_level = start[1] == end[1]
        corners = (start, end, *lines.get((is_level, start[is_level]), ()))
        lines[is_level, start[is_level]] = min(corners), max(corners)
    return [lines[line] for line in sorted(lines)]


def _joined(sides: Iterable[Side]) -> str:
    """In relative steps, which repeat on a grid and so compress to very little."""
    path, pen = ["M0 0"], (0, 0)
    for start, end in sides:
        jump = f"m{start[0] - pen[0]} {start[1] - pen[1]}" if start != pen or len(path) == 1 else ""
        path.append(f"{jump} {end[0] - start[0]} {end[1] - start[1]}")
        pen = end
    return "".join(path).replace(" -", "-")


@lru_cache(maxsize=16)
def draw_exceptions(board: Board, geometry: Geometry) -> str:
    """A wall between regions that touch and are no neighbours, and a dashed way between neighbours that lie apart."""
    if board.shape.is_grid:
        return ""
    inside, centres = geometry.place_inside, geometry.centres
    walls = [
        (start, end)
        for start, end in _each_side(geometry)
        if (end, start) in inside and inside[end, start] not in board.neighbours[inside[start, end]]
    ]
    ways = [(centres[one], centres[other]) for one, other in board.borders if other not in geometry.touching(one)]
    return draw_walls(_joined(walls)) * bool(walls) + draw_ways(_joined(ways)) * bool(ways)


def draw_walls(path: str) -> str:
    return (
        f'<g class="map-walls" fill="none"><path d="{path}" stroke="{IVORY}" stroke-width="6"/>'
        f'<path d="{path}" stroke="{BLACK}" stroke-width="5" stroke-dasharray="2 1.5" stroke-linecap="butt"/></g>'
    )


def draw_ways(path: str) -> str:
    return (
        f'<g class="map-ways" fill="none"><path d="{path}" stroke="{IVORY}" stroke-width="3" stroke-opacity=".7"/>'
        f'<path d="{path}" stroke="{BLACK}" stroke-width="1.3" stroke-dasharray="5 3"/></g>'
    )
