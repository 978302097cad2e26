"""Coasts and borders that look drawn by hand, and still keep to their squares.

The line between two squares depends only on the squares around it, never on which side is being traced, so realms
meet one another and the coast without gaps.
"""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from estandarte.campaign.board import Board
from estandarte.cartography.svg import CELL, scatter

Spot = tuple[int, int]

HEADINGS = ((0, -1), (1, 0), (0, 1), (-1, 0))
CORNER_CUT = 6
NEUTRAL, WATER, OUTSIDE = 0, -1, -2


class Outlines:
    def __init__(self, board: Board, regions: Mapping[int, int] | None = None) -> None:
        """`regions` gives owned squares a positive number, the same throughout a realm."""
        self.width, self.stride = board.width, board.width + 2
        self.steps = (-self.stride, 1, self.stride, -1)
        # The board, with a rim of cells around it.
        self.cells = [OUTSIDE] * (self.stride * (board.height + 2))
        for row, letters in enumerate(board.rows, 1):
            start = row * self.stride + 1
            self.cells[start : start + board.width] = [WATER if letter == "~" else NEUTRAL for letter in letters]
        for square, region in (regions or {}).items():
            self.cells[self._cell(square)] = region

    def inked(self, squares: Collection[int]) -> str:
        """Path data around those squares, which are all the land or one whole region."""
        path = []
        for loop in self._loops(squares):
            pen = None
            for cell, side in loop:
                start, end = self._corner(cell, side, -1), self._corner(cell, side, 1)
                if start != pen:
                    path.append(f"{'L' if pen else 'M'}{start[0]} {start[1]}")
                beyond = self.cells[cell + self.steps[side]]
                path.append(_stroke(start, end, self._middle(cell, side), min(beyond, NEUTRAL)))
                pen = end
            path.append("z")
        return "".join(path)

    def ruled(self, squares: Collection[int], inset: int) -> str:
        """Path data around any squares, along the grid and a little inside it."""
        path = []
        for loop in self._loops(squares):
            corners = []
            for (cell, side), (_, next_side) in zip(loop, loop[1:] + loop[:1], strict=True):
                if side != next_side:
                    (x, y), (dx, dy) = self._middle(cell, side), HEADINGS[(side + 1) % 4]
                    out_x, out_y = (a + b for a, b in zip(HEADINGS[side], HEADINGS[next_side], strict=True))
                    corners.append(f"{x + dx * CELL // 2 - out_x * inset} {y + dy * CELL // 2 - out_y * inset}")
            path.append(f"M{' '.join(corners)}z")
        return "".join(path)

    def _loops(self, squares: Collection[int]) -> Iterator[list[tuple[int, int]]]:
        """Each boundary as (cell, side) pairs, with the inside on the right. Squares that touch at a corner join."""
        inside, steps = set(map(self._cell, squares)), self.steps
        edges = [(cell, side) for cell in sorted(inside) for side in range(4) if cell + steps[side] not in inside]
        waiting = set(edges)
        for edge in edges:
            loop = []
            while edge in waiting:
                waiting.remove(edge)
                loop.append(edge)
                cell, side = edge
                ahead = cell + steps[(side + 1) % 4]
                if ahead + steps[side] in inside:
                    edge = ahead + steps[side], (side - 1) % 4
                else:
                    edge = (ahead, side) if ahead in inside else (cell, (side + 1) % 4)
            if loop:
                yield loop

    def _corner(self, cell: int, side: int, turn: int) -> Spot:
        along = (side + turn) % 4
        out, ahead, cells = self.steps[side], cell + self.steps[along], self.cells
        row, column = divmod(cell, self.stride)
        return _corner(
            column - 1, row - 1, side, along, _lean(cells[cell], cells[cell + out], cells[ahead], cells[ahead + out])
        )

    def _middle(self, cell: int, side: int) -> Spot:
        (row, column), (dx, dy) = divmod(cell, self.stride), HEADINGS[side]
        return (2 * column - 1 + dx) * CELL // 2, (2 * row - 1 + dy) * CELL // 2

    def _cell(self, square: int) -> int:
        row, column = divmod(square - 1, self.width)
        return (row + 1) * self.stride + column + 1


@lru_cache(maxsize=4096)
def _lean(*four: int) -> Spot | None:
    """Which way a corner gives, as (outwards, ahead): into the odd one out of its four squares. None on the frame.

    The squares come as inside, outside, inside ahead, outside ahead. The shore counts before any border.
    """
    if OUTSIDE in four:
        return None
    kinds: list[int] = [kind == WATER for kind in four] if WATER in four else list(four)
    if WATER in four and kinds[0] == kinds[3] != kinds[1] == kinds[2]:
        return 1, -1  # land that touches at a corner can be walked, so it gets an isthmus
    if len(set(kinds)) == 2:
        for kind, lean in zip(kinds, ((-1, -1), (1, -1), (-1, 1), (1, 1)), strict=True):
            if kinds.count(kind) == 1:
                return lean
    return 0, 0


@lru_cache(maxsize=16384)
def _corner(column: int, row: int, side: int, along: int, lean: Spot | None) -> Spot:
    (out_x, out_y), (ahead_x, ahead_y) = HEADINGS[side], HEADINGS[along]
    x, y = (2 * column + 1 + out_x + ahead_x) * CELL // 2, (2 * row + 1 + out_y + ahead_y) * CELL // 2
    if lean is None:
        return x, y
    bits = scatter(x, y)
    sway = 4 if lean == (0, 0) else 2
    return (
        x + CORNER_CUT * (lean[0] * out_x + lean[1] * ahead_x) + bits % (2 * sway + 1) - sway,
        y + CORNER_CUT * (lean[0] * out_y + lean[1] * ahead_y) + (bits >> 8) % (2 * sway + 1) - sway,
    )


@lru_cache(maxsize=16384)
def _stroke(start: Spot, end: Spot, middle: Spot, beyond: int) -> str:
    """One side of a square: straight on the frame, a curve inland, and a ragged curve on the shore."""
    (x, y), (end_x, end_y) = start, end
    if beyond == OUTSIDE:
        return f"l{end_x - x} {end_y - y}"
    bits = scatter(*middle)
    sway = 2 if beyond == NEUTRAL else 4
    bend_x = 2 * (middle[0] + bits % (2 * sway + 1) - sway) - (x + end_x) // 2
    bend_y = 2 * (middle[1] + (bits >> 8) % (2 * sway + 1) - sway) - (y + end_y) // 2
    if beyond == NEUTRAL:
        return f"q{bend_x - x} {bend_y - y} {end_x - x} {end_y - y}"
    moves = []
    for sixth in range(1, 6):
        near, bent, far = (6 - sixth) ** 2, 2 * sixth * (6 - sixth), sixth**2
        next_x = (near * start[0] + bent * bend_x + far * end_x + 18) // 36
        next_y = (near * start[1] + bent * bend_y + far * end_y + 18) // 36
        bits = scatter(next_x, next_y)
        next_x, next_y = next_x + bits % 3 - 1, next_y + (bits >> 8) % 3 - 1
        moves.append(f"{next_x - x} {next_y - y}")
        x, y = next_x, next_y
    return f"l{' '.join(moves)} {end_x - x} {end_y - y}"
