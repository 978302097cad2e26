"""Making and changing a map by hand."""

from collections.abc import Iterable

from msgspec.structs import replace

from estandarte.campaign.board import LETTER_OF_TERRAIN, Board, Terrain
from estandarte.refusal import Refusal


def blank_board(columns: int, rows: int) -> Board:
    return Board((LETTER_OF_TERRAIN[Terrain.PLAIN] * columns,) * rows)


def painted(board: Board, squares: Iterable[int], terrain: Terrain) -> Board:
    letters, width = list("".join(board.rows)), board.width
    for square in squares:
        if square not in board.terrain:
            raise Refusal("off_map", square=square)
        letters[square - 1] = board.letters[terrain]
    rows = tuple("".join(letters[start : start + width]) for start in range(0, len(letters), width))
    return replace(board, rows=rows)
