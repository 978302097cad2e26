"""The grid: terrain, neighbours and distance. Squares are numbered from 1 in reading order."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property

from msgspec import Struct

MAX_SQUARES = 40_000
MAX_GENERALS = 1_000


class Terrain(StrEnum):
    PLAIN = "plain"
    HILL = "hill"
    FOREST = "forest"
    MOUNTAIN = "mountain"
    WATER = "water"


TERRAIN_OF_LETTER = {
    ".": Terrain.PLAIN,
    "h": Terrain.HILL,
    "f": Terrain.FOREST,
    "m": Terrain.MOUNTAIN,
    "~": Terrain.WATER,
}
LETTER_OF_TERRAIN = {terrain: letter for letter, terrain in TERRAIN_OF_LETTER.items()}


class Board(Struct, frozen=True, dict=True):
    """A rectangle of terrain letters, a string for each row."""

    rows: tuple[str, ...]

    @cached_property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def terrain(self) -> dict[int, Terrain]:
        return {square: TERRAIN_OF_LETTER[letter] for square, letter in enumerate("".join(self.rows), 1)}

    @cached_property
    def land(self) -> frozenset[int]:
        return frozenset(square for square, terrain in self.terrain.items() if terrain is not Terrain.WATER)

    @cached_property
    def neighbours(self) -> dict[int, tuple[int, ...]]:
        return {square: tuple(self.ring(square, 1)) for square in self.terrain}

    def position(self, square: int) -> tuple[int, int]:
        """The column and the row, from 0."""
        row, column = divmod(square - 1, self.width)
        return column, row

    def square_at(self, column: int, row: int) -> int:
        return row * self.width + column + 1

    def distance(self, one: int, other: int) -> int:
        """King moves, whatever the terrain."""
        (x1, y1), (x2, y2) = self.position(one), self.position(other)
        return max(abs(x1 - x2), abs(y1 - y2))

    def ring(self, centre: int, radius: int) -> Iterator[int]:
        """The squares at exactly that distance, lowest first."""
        x, y = self.position(centre)
        for row in range(max(0, y - radius), min(self.height, y + radius + 1)):
            whole_row = abs(row - y) == radius
            for column in range(x - radius, x + radius + 1, 1 if whole_row else 2 * radius):
                if 0 <= column < self.width:
                    yield row * self.width + column + 1
