"""Where a board's places lie on a picture, in the picture's own pixels. No rule depends on it.

A grid needs a layout only to be fitted over a picture. Regions with none are listed, and not drawn.
"""

from msgspec import Struct

from estandarte.campaign.board import Board
from estandarte.cartography.svg import Point
from estandarte.refusal import Refusal

LONGEST_SIDE = 50_000
SMALLEST_CELL = 4
MOST_STRETCH = 3
MAX_CORNERS = 20_000


class FittedGrid(Struct, frozen=True, tag="grid"):
    size: Point
    origin: Point
    """The top left corner of the box around the whole grid."""
    cell: Point
    """From one column to the next, and from one row to the next."""

    @classmethod
    def covering(cls, board: Board, size: Point) -> "FittedGrid":
        """The largest grid of regular places that fits in the middle of the picture."""
        shape = board.shape
        step = (1, 0.866) if shape.shifts_rows else (0.866, 1) if shape.shifts_columns else (1, 1)
        spare = (1 / 2, 1 / 3) if shape.shifts_rows else (1 / 3, 1 / 2) if shape.shifts_columns else (0, 0)
        width, height = (board.width + spare[0]) * step[0], (board.height + spare[1]) * step[1]
        scale = min(size[0] / width, size[1] / height)
        origin = (size[0] - width * scale) / 2, (size[1] - height * scale) / 2
        return cls(size, origin, (step[0] * scale, step[1] * scale))

    @classmethod
    def between(cls, board: Board, size: Point, first: Point, last: Point) -> "FittedGrid":
        """From the centres of its first and last places. It needs two columns and two rows."""
        start, end = _centre_in_cells(board, 1), _centre_in_cells(board, board.squares[-1])
        across, down = ((last[axis] - first[axis]) / (end[axis] - start[axis]) for axis in (0, 1))
        return cls(size, (first[0] - start[0] * across, first[1] - start[1] * down), (across, down))

    def centre_of(self, board: Board, square: int) -> Point:
        across, down = _centre_in_cells(board, square)
        return self.origin[0] + across * self.cell[0], self.origin[1] + down * self.cell[1]


def _centre_in_cells(board: Board, square: int) -> Point:
    """From the grid's origin. A hexagon's point reaches two thirds of the step between lines."""
    shape, (column, row) = board.shape, board.position(square)
    half = (1 + shape.is_shifted(column, row)) / 2
    return column + (2 / 3 if shape.shifts_columns else half), row + (2 / 3 if shape.shifts_rows else half)


class PinnedRegions(Struct, frozen=True, tag="regions", omit_defaults=True, cache_hash=True):
    """Each region is what lies nearer to its pin than to any other, unless it has been reshaped."""

    size: Point
    pins: tuple[Point, ...]
    """One for each region, in order."""
    reshaped: tuple[tuple[int, tuple[Point, ...]], ...] = ()
    """Regions with their own corners, the later over the earlier. What such a region gives up is nobody's."""


Layout = FittedGrid | PinnedRegions


def check_measures(board: Board, layout: Layout) -> None:
    """Each comparison is written so that it fails for a NaN."""
    if board.shape.is_grid != isinstance(layout, FittedGrid):
        raise Refusal("layout_shape")
    if not all(1 <= side <= LONGEST_SIDE for side in layout.size):
        raise Refusal("layout_size", limit=LONGEST_SIDE)
    if isinstance(layout, FittedGrid):
        _check_grid(layout)
    else:
        _check_pins(board, layout)


def _check_grid(grid: FittedGrid) -> None:
    across, down = grid.cell
    if not (all(SMALLEST_CELL <= step <= LONGEST_SIDE for step in grid.cell)) or not (
        1 / MOST_STRETCH <= across / down <= MOST_STRETCH
    ):
        raise Refusal("layout_cell", least=SMALLEST_CELL, stretch=MOST_STRETCH)
    if not all(abs(start) <= side for start, side in zip(grid.origin, grid.size, strict=True)):
        raise Refusal("layout_origin")


def _check_pins(board: Board, regions: PinnedRegions) -> None:
    def is_inside(point: Point) -> bool:
        return 0 <= point[0] <= regions.size[0] and 0 <= point[1] <= regions.size[1]

    if len(regions.pins) != len(board.squares):
        raise Refusal("layout_pin_count", pins=len(regions.pins), regions=len(board.squares))
    seen = set()
    for region, pin in enumerate(regions.pins, 1):
        if not is_inside(pin):
            raise Refusal("layout_outside", region=region)
        if pin in seen:
            raise Refusal("layout_no_room", region=region)
        seen.add(pin)
    if sum(len(corners) for _region, corners in regions.reshaped) > MAX_CORNERS:
        raise Refusal("layout_corner_count", limit=MAX_CORNERS)
    for region, corners in regions.reshaped:
        if region not in board.squares:
            raise Refusal("off_map", square=region)
        if not all(map(is_inside, corners)):
            raise Refusal("layout_outside", region=region)
        if len(set(corners)) < 3:
            raise Refusal("layout_no_room", region=region)
