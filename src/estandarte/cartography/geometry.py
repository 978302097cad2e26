"""Each place's centre and outline on the sheet. All that is drawn, and all that a browser knows, comes from here.

The sheet's units are whole numbers, chosen so that a piece `CELL` across suits a place. Places that touch share the
corners of their common side exactly.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import chain
from math import ceil, sqrt

from estandarte.campaign.board import Board, Shape
from estandarte.cartography.layout import FittedGrid, Layout, PinnedRegions, check_measures
from estandarte.cartography.svg import CELL, Point

Spot = tuple[int, int]
Side = tuple[Spot, Spot]
Ring = tuple[Spot, ...]
"""Clockwise on the screen, so with the inside on its right."""

HEXAGON_WIDTH, HEXAGON_PITCH = 44, 38  # between flat sides, and between lines of hexagons: about a square's area
HEXAGON_MARGIN = 12


class Geometry:
    def __init__(
        self,
        size: Spot,
        centres: dict[int, Spot],
        outlines: Mapping[int, tuple[Ring, ...]],
        picture: tuple[Point, Point],
        scenery: Mapping[int, tuple[Spot, ...]] | None = None,
        is_squared: bool = False,
    ) -> None:
        self.width, self.height = size
        self.centres = centres
        self.outlines = outlines
        self.picture_corner, self.picture_size = picture
        self.is_squared = is_squared
        self.scenery = scenery or {}
        """Where a large region has room for more drawings of its terrain than the one at its centre."""

    def sides(self, square: int) -> tuple[Side, ...]:
        return self._sides[square]

    @cached_property
    def _sides(self) -> dict[int, tuple[Side, ...]]:
        return {square: tuple(chain(*map(sides_of, self.outlines[square]))) for square in self.centres}

    @cached_property
    def place_inside(self) -> dict[Side, int]:
        """The place on the other side is that of the same side reversed, if there is one."""
        return {side: square for square, sides in self._sides.items() for side in sides}

    @cached_property
    def corners_beside(self) -> dict[Spot, tuple[Spot, ...]]:
        beside = defaultdict(set)
        for start, end in self.place_inside:
            beside[start].add(end)
            beside[end].add(start)
        return {corner: tuple(others) for corner, others in beside.items()}

    def touching(self, square: int) -> set[int]:
        """The places that share a side with it, whatever the board says of them."""
        return set(self._touching[square])

    @cached_property
    def _touching(self) -> dict[int, list[int]]:
        beyond = self.place_inside.get
        return {
            square: [other for start, end in sides if (other := beyond((end, start)))]
            for square, sides in self._sides.items()
        }

    def around(self, squares: Iterable[int]) -> Iterator[list[Side]]:
        """Each boundary of those places together. Places that touch at a corner join."""
        return loops({side: square for square in sorted(squares) for side in self.sides(square)})

    def is_on_frame(self, corner: Spot) -> bool:
        return corner[0] in (0, self.width) or corner[1] in (0, self.height)

    def room(self, square: int) -> float:
        """About how far a place reaches from its centre."""
        return sqrt(self.area(square)) / 2

    def area(self, square: int) -> float:
        return sum(x * end_y - end_x * y for (x, y), (end_x, end_y) in self.sides(square)) / 2

    def holds(self, square: int, point: Point) -> bool:
        x, y = point
        crossings = (
            x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in self.sides(square) if (y1 > y) != (y2 > y)
        )
        return sum(crossing > x for crossing in crossings) % 2 == 1

    def path(self, square: int) -> str:
        """Its outline as path data, with its centre for the origin."""
        x, y = self.centres[square]
        rings = (" ".join(f"{a - x} {b - y}" for a, b in ring) for ring in self.outlines[square])
        return "".join(f"M{ring}z" for ring in rings).replace(" -", "-")

    def on_picture(self, spot: Point, size: Point) -> Point:
        """From the sheet's units to the pixels of a picture of that size."""
        (left, top), (width, height) = self.picture_corner, self.picture_size
        return (spot[0] - left) * size[0] / width, (spot[1] - top) * size[1] / height


def geometry_of(board: Board, layout: Layout | None = None) -> Geometry:
    """Regions need a layout. It depends on no terrain, so painting a map does not work it out again."""
    if isinstance(layout, PinnedRegions):
        return _regions(layout)
    if not board.shape.is_grid:
        raise ValueError("regions with no pins have no geometry")
    return _grid(board.shape, board.width, board.height, layout)


def check_layout(board: Board, layout: Layout | None) -> None:
    """Refuses a layout that does not suit the board, or that leaves a region no room."""
    if layout is not None:
        check_measures(board, layout)
        geometry_of(board, layout)


def propose_borders(regions: PinnedRegions) -> tuple[tuple[int, int], ...]:
    """The pairs that share a side, for `Board.of_regions`. Refuses as `check_layout` does."""
    check_measures(Board.of_regions("." * len(regions.pins)), regions)
    geometry = _regions(regions)
    return tuple((one, other) for one in geometry.centres for other in sorted(geometry.touching(one)) if one < other)


def sides_of(ring: Ring) -> Iterator[Side]:
    return zip(ring, ring[1:] + ring[:1], strict=True)


def loops(sides: Mapping[Side, int]) -> Iterator[list[Side]]:
    """Joins the sides that have no twin among them. Where there is a choice, a loop crosses over to another shape."""
    leaving = defaultdict(list)
    for start, end in sides:
        if (end, start) not in sides:
            leaving[start].append((start, end))
    for first, ways in leaving.items():
        while ways:
            loop = [ways.pop()]
            while onward := leaving[loop[-1][1]]:
                choices = [*onward, loop[0]] if loop[-1][1] == first else onward
                side = choices[0]
                if len(choices) > 1:
                    side = next((each for each in choices if sides[each] != sides[loop[-1]]), side)
                if side == loop[0]:
                    break
                onward.remove(side)
                loop.append(side)
            yield loop


@lru_cache(maxsize=8)
def _grid(shape: Shape, columns: int, rows: int, fit: FittedGrid | None) -> Geometry:
    (across, down), shift, corners = _cell(shape, fit.cell if fit else None)
    west, north = (-min(corner[axis] for corner in corners) for axis in (0, 1))
    margin = HEXAGON_MARGIN * (shape.is_hexagonal and not fit)
    left = top = margin
    picture: tuple[Point, Point] = ((0, 0), (0, 0))
    if fit:
        scale_x, scale_y = across / fit.cell[0], down / fit.cell[1]
        origin_x, origin_y = fit.origin[0] * scale_x, fit.origin[1] * scale_y
        left, top = max(0, round(origin_x)), max(0, round(origin_y))
        picture = (left - origin_x, top - origin_y), (fit.size[0] * scale_x, fit.size[1] * scale_y)
    centres = {}
    for row in range(rows):
        for column in range(columns):
            east, south = shift if shape.is_shifted(column, row) else (0, 0)
            centres[row * columns + column + 1] = left + west + column * across + east, top + north + row * down + south
    outlines = {square: (tuple((x + dx, y + dy) for dx, dy in corners),) for square, (x, y) in centres.items()}
    width, height = (
        max(
            max(centre[axis] for centre in centres.values()) + max(corner[axis] for corner in corners) + margin,
            ceil(picture[0][axis] + picture[1][axis] - 0.5),
        )
        for axis in (0, 1)
    )
    return Geometry(
        (width, height),
        centres,
        outlines,
        picture if fit else ((0, 0), (width, height)),
        is_squared=shape is Shape.SQUARE,
    )


def _cell(shape: Shape, fitted: Point | None) -> tuple[Spot, Spot, Ring]:
    """The step to the next column and row, the offset of a shifted line, and the corners around a centre."""
    if shape is Shape.SQUARE:
        x, y = CELL // 2, round(CELL / 2 * fitted[1] / fitted[0]) if fitted else CELL // 2
        return (2 * x, 2 * y), (0, 0), ((-x, -y), (x, -y), (x, y), (-x, y))
    stretch = fitted and (fitted[1] / fitted[0] if shape.shifts_rows else fitted[0] / fitted[1])
    half, pitch = HEXAGON_WIDTH // 2, round(HEXAGON_WIDTH * stretch) if stretch else HEXAGON_PITCH
    tip = round(pitch * 2 / 3)
    shoulder = pitch - tip
    corners = ((0, -tip), (half, -shoulder), (half, shoulder), (0, tip), (-half, shoulder), (-half, -shoulder))
    if shape.shifts_rows:
        return (HEXAGON_WIDTH, pitch), (half, 0), corners
    return (pitch, HEXAGON_WIDTH), (0, half), tuple((y, x) for x, y in reversed(corners))


@lru_cache(maxsize=8)
def _regions(regions: PinnedRegions) -> Geometry:
    from estandarte.cartography.partition import divide  # a grid need not load shapely and numpy

    size, parts = divide(regions)
    outlines = {}
    for region, part in enumerate(parts, 1):
        sides = {side: 0 for ring in part.rings for side in sides_of(ring)}
        outlines[region] = tuple(tuple(start for start, _end in loop) for loop in loops(sides))
    centres = {region: part.centre for region, part in enumerate(parts, 1)}
    scenery = {region: part.scenery for region, part in enumerate(parts, 1)}
    return Geometry(size, centres, outlines, ((0, 0), size), scenery)
