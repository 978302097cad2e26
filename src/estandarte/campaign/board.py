"""The board: a graph of places, built from squares, hexagons or regions. It knows nothing of how it is drawn.

Places are numbered from 1, in reading order on a grid. The code calls a place a square, whatever its shape.
"""

import math
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import islice

from msgspec import Struct

from estandarte.campaign.kinds import Going, Kind
from estandarte.refusal import Refusal

MAX_SQUARES = 40_000
MAX_REGIONS = 2_000
MAX_BORDERS = 20_000
MAX_GENERALS = 1_000

ENDLESS = math.inf  # the distance between places with no way between them


class Terrain(Kind):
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
GOING_OF_TERRAIN = {
    Terrain.PLAIN: Going.EASY,
    Terrain.HILL: Going.EASY,
    Terrain.FOREST: Going.DIFFICULT,
    Terrain.MOUNTAIN: Going.DIFFICULT,
    Terrain.WATER: Going.WATER,
}


class OwnTerrain(Struct, frozen=True):
    """What a board must know of a terrain that a club added to its rules."""

    id: Terrain
    letter: str
    going: Going


class Shape(StrEnum):
    """Hexagons in rows have pointed tops, and the odd or even rows, counted from 0, lie half a place to the right.

    Those in columns have flat tops, and the odd or even columns lie half a place lower.
    """

    SQUARE = "square"
    HEX_ROWS_ODD = "hex-rows-odd"
    HEX_ROWS_EVEN = "hex-rows-even"
    HEX_COLUMNS_ODD = "hex-columns-odd"
    HEX_COLUMNS_EVEN = "hex-columns-even"
    REGIONS = "regions"

    @property
    def is_grid(self) -> bool:
        return self is not Shape.REGIONS

    @property
    def is_hexagonal(self) -> bool:
        return self not in (Shape.SQUARE, Shape.REGIONS)

    @property
    def shifts_rows(self) -> bool:
        return self in (Shape.HEX_ROWS_ODD, Shape.HEX_ROWS_EVEN)

    @property
    def shifts_columns(self) -> bool:
        return self in (Shape.HEX_COLUMNS_ODD, Shape.HEX_COLUMNS_EVEN)

    def is_shifted(self, column: int, row: int) -> bool:
        """Whether the place lies half a place to the right of its column, or below its row."""
        parity = 1 if self in (Shape.HEX_ROWS_ODD, Shape.HEX_COLUMNS_ODD) else 0
        return self.is_hexagonal and (row if self.shifts_rows else column) % 2 == parity

    def steps(self, column: int, row: int) -> tuple[tuple[int, int], ...]:
        """The columns and rows to add to reach each neighbour on an endless grid, in reading order."""
        if self.shifts_rows:
            return _FROM_SHIFTED_ROW if self.is_shifted(column, row) else _FROM_ROW
        if self.shifts_columns:
            return _FROM_SHIFTED_COLUMN if self.is_shifted(column, row) else _FROM_COLUMN
        return _FROM_SQUARE


GRID_SHAPES = tuple(shape for shape in Shape if shape.is_grid)

_FROM_SQUARE = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1))
_FROM_ROW = ((-1, -1), (0, -1), (-1, 0), (1, 0), (-1, 1), (0, 1))
_FROM_SHIFTED_ROW = ((0, -1), (1, -1), (-1, 0), (1, 0), (0, 1), (1, 1))
_FROM_COLUMN = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (0, 1))
_FROM_SHIFTED_COLUMN = ((0, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1))


class Board(Struct, frozen=True, dict=True, omit_defaults=True):
    """A rectangle of terrain letters, a string for each row. Regions are one row, and touch as `borders` says."""

    rows: tuple[str, ...]
    shape: Shape = Shape.SQUARE
    borders: tuple[tuple[int, int], ...] = ()  # each once, the lower number first
    own_terrains: tuple[OwnTerrain, ...] = ()  # see `Ruleset.fit`

    @classmethod
    def of_regions(cls, letters: str, borders: Iterable[tuple[int, int]] = ()) -> "Board":
        """A terrain letter for each region, and (region, neighbour) pairs. A border may be named from either side."""
        if not 1 <= len(letters) <= MAX_REGIONS:
            raise Refusal("region_count", limit=MAX_REGIONS)
        pairs = set()
        for region, other in borders:
            if not (1 <= region <= len(letters) and 1 <= other <= len(letters)):
                raise Refusal("border_without_region", region=region, neighbour=other, count=len(letters))
            if region == other:
                raise Refusal("border_with_itself", region=region)
            pairs.add((min(region, other), max(region, other)))
        if len(pairs) > MAX_BORDERS:
            raise Refusal("border_count", limit=MAX_BORDERS)
        return cls((letters,), Shape.REGIONS, tuple(sorted(pairs)))

    @cached_property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def squares(self) -> range:
        return range(1, self.width * self.height + 1)

    @cached_property
    def letters(self) -> dict[Terrain, str]:
        """Of every terrain that the board may have, used or not."""
        return LETTER_OF_TERRAIN | {own.id: own.letter for own in self.own_terrains}

    @cached_property
    def goings(self) -> dict[Terrain, Going]:
        return GOING_OF_TERRAIN | {own.id: own.going for own in self.own_terrains}

    @cached_property
    def terrain(self) -> dict[int, Terrain]:
        meanings = {letter: terrain for terrain, letter in self.letters.items()}
        return {square: meanings[letter] for square, letter in enumerate("".join(self.rows), 1)}

    @cached_property
    def land(self) -> frozenset[int]:
        return self._squares_with(Going.EASY, Going.DIFFICULT)

    @cached_property
    def easy(self) -> frozenset[int]:
        return self._squares_with(Going.EASY)

    @cached_property
    def water(self) -> frozenset[int]:
        return self._squares_with(Going.WATER)

    @cached_property
    def impassable(self) -> frozenset[int]:
        return self._squares_with(Going.IMPASSABLE)

    def _squares_with(self, *goings: Going) -> frozenset[int]:
        terrains = {terrain for terrain, going in self.goings.items() if going in goings}
        return frozenset(square for square, terrain in self.terrain.items() if terrain in terrains)

    @cached_property
    def neighbours(self) -> dict[int, tuple[int, ...]]:
        """Lowest first."""
        if self.shape.is_grid:
            return _grid_neighbours(self.shape, self.width, self.height)
        beside: dict[int, list[int]] = {square: [] for square in self.squares}
        for one, other in self.borders:
            beside[one].append(other)
            beside[other].append(one)
        return {square: tuple(sorted(others)) for square, others in beside.items()}

    def position(self, square: int) -> tuple[int, int]:
        """The column and the row, from 0."""
        row, column = divmod(square - 1, self.width)
        return column, row

    def square_at(self, column: int, row: int) -> int:
        return row * self.width + column + 1

    @cached_property
    def diagonal_steps(self) -> frozenset[int]:
        """The differences in number between neighbours that touch only at a corner, as only squares do."""
        if self.shape is not Shape.SQUARE:
            return frozenset()
        return frozenset({self.width - 1, self.width + 1} - {1})

    def distance(self, one: int, other: int) -> float:
        """The fewest steps, whatever the terrain: a whole number, or `ENDLESS`."""
        if self.shape is Shape.REGIONS:
            return self._distances_to(other)[one]
        (x1, y1), (x2, y2) = self.position(one), self.position(other)
        if self.shape is Shape.SQUARE:
            return max(abs(x1 - x2), abs(y1 - y2))
        shift = self.shape.is_shifted(x1, y1) - self.shape.is_shifted(x2, y2)
        along, across = (x1 - x2, y1 - y2) if self.shape.shifts_rows else (y1 - y2, x1 - x2)
        # Each step across the lines also gains half a place along them, for nothing.
        return abs(across) + max(0, abs(2 * along + shift) - abs(across)) // 2

    def rings(self, centre: int) -> Iterator[list[int]]:
        """The centre, its neighbours, theirs, and so on as far as there is a way. Each ring is lowest first."""
        neighbours, ring, seen = self.neighbours, [centre], {centre}
        while ring:
            yield ring
            ring = sorted({beside for square in ring for beside in neighbours[square]} - seen)
            seen.update(ring)

    def ring(self, centre: int, radius: int) -> Iterator[int]:
        """The squares at exactly that distance, lowest first."""
        if radius == 1:
            return iter(self.neighbours[centre])
        return iter(next(islice(self.rings(centre), radius, None), ()))

    def _distances_to(self, centre: int) -> list[float]:
        """By region's number. They are kept, since the rules ask about the same few strongholds all season."""
        if centre not in self._known_distances:
            distances = [ENDLESS] * (len(self.squares) + 1)
            for radius, ring in enumerate(self.rings(centre)):
                for square in ring:
                    distances[square] = radius
            self._known_distances[centre] = distances
        return self._known_distances[centre]

    @cached_property
    def _known_distances(self) -> dict[int, list[float]]:
        return {}


@lru_cache(maxsize=8)  # every state that is read back has a board of its own
def _grid_neighbours(shape: Shape, width: int, height: int) -> dict[int, tuple[int, ...]]:
    return {
        row * width + column + 1: tuple(
            (row + down) * width + column + right + 1
            for right, down in shape.steps(column, row)
            if 0 <= column + right < width and 0 <= row + down < height
        )
        for row in range(height)
        for column in range(width)
    }
