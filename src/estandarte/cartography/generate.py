"""Seeded maps for a club of any size.

A seed must give the same map for ever, so this uses only `Random.random`, the one method whose sequence Python
promises to keep, and only arithmetic that IEEE 754 fixes to the last bit: no trigonometry, powers or `sum` of floats.
"""

import heapq
from math import sqrt
from random import Random

from msgspec import Struct

from estandarte.campaign.board import LETTER_OF_TERRAIN, MAX_GENERALS, Board, Terrain
from estandarte.cartography.homes import place_homes
from estandarte.refusal import Refusal

MIN_GENERALS = 2

# Every map keeps the proportions of the league's own.
LEAGUE_GENERALS, LEAGUE_WIDTH, LEAGUE_HEIGHT, LEAGUE_LAND = 26, 27, 20, 422
SHARE_OF_LAND = {Terrain.MOUNTAIN: 0.10, Terrain.HILL: 0.12, Terrain.FOREST: 0.17}


class GeneratedMap(Struct, frozen=True):
    board: Board
    homes: tuple[int, ...]


def generate_map(generals: int, seed: int) -> GeneratedMap:
    if not MIN_GENERALS <= generals <= MAX_GENERALS:
        raise Refusal("generals_out_of_range", least=MIN_GENERALS, most=MAX_GENERALS)
    scale = generals / LEAGUE_GENERALS
    width = round(LEAGUE_WIDTH * sqrt(scale))
    height = round(LEAGUE_WIDTH * LEAGUE_HEIGHT * scale / width)
    world = _World(width, height, Random(f"map {seed}"))
    world.raise_land(round(LEAGUE_LAND * scale))
    world.fold_ranges()
    world.add_foothills()
    world.grow_forests()
    board = world.board()
    return GeneratedMap(board, place_homes(board, generals, seed))


class _World:
    """A map in the making. Cells are counted from 0, in reading order."""

    def __init__(self, width: int, height: int, random: Random) -> None:
        self.width, self.height = width, height
        self.random = random.random
        self.cells = [Terrain.WATER] * (width * height)
        self.land: list[int] = []

    def board(self) -> Board:
        letters = "".join(LETTER_OF_TERRAIN[terrain] for terrain in self.cells)
        return Board(tuple(letters[start : start + self.width] for start in range(0, len(letters), self.width)))

    def raise_land(self, amount: int) -> None:
        """Spread from the middle, always onto the highest ground in touch, so the land is one piece of exact size."""
        elevation = self._elevation()
        middle = self.height // 2 * self.width + self.width // 2
        start = max([middle, *self._beside(middle)], key=elevation.__getitem__)
        shore, seen = [(0.0, start)], {start}
        while len(self.land) < amount:
            _, cell = heapq.heappop(shore)
            self.cells[cell] = Terrain.PLAIN
            self.land.append(cell)
            for other in self._beside(cell):
                if other not in seen:
                    seen.add(other)
                    heapq.heappush(shore, (-elevation[other], other))

    def fold_ranges(self) -> None:
        """Each range is a wandering line that now and then thickens into a massif."""
        wanted = self._quota(Terrain.MOUNTAIN)
        while wanted:
            y, x = map(float, divmod(self._lonely_plain(), self.width))
            east, south = self.random() - 0.5, self.random() - 0.5
            for _ in range(5 + int(self.random() * 7)):
                column, row = round(x), round(y)
                if not (0 <= column < self.width and 0 <= row < self.height):
                    break
                cell = row * self.width + column
                if self.cells[cell] is Terrain.WATER:
                    break
                flanks = [other for other in self._beside(cell) if self.random() < 0.13]
                for peak in (cell, *flanks):
                    if wanted and self.cells[peak] is Terrain.PLAIN:
                        self.cells[peak] = Terrain.MOUNTAIN
                        wanted -= 1
                stride = max(abs(east), abs(south)) or 1.0
                east, south = east / stride, south / stride
                x, y = x + east, y + south
                turn = (self.random() - 0.5) * 0.8
                east, south = east - south * turn, south + east * turn

    def add_foothills(self) -> None:
        downs = self._noise(2.5)
        self._cover(Terrain.HILL, [0.36 * min(self._peaks_beside(cell), 2) + rise for cell, rise in enumerate(downs)])

    def grow_forests(self) -> None:
        self._cover(
            Terrain.FOREST, [3 * wide + fine for wide, fine in zip(self._noise(3.4), self._noise(1.5), strict=True)]
        )

    def _elevation(self) -> list[float]:
        """Rolling ground that sinks towards the edges, some more than others, and is cut by winding sounds."""
        span = sqrt(self.width * self.height)
        broad, medium, fine = self._noise(span / 3.6), self._noise(max(span / 14, 3.2)), self._noise(1.8)
        valleys = self._noise(span / 2.6)
        west, north, east, south = (0.25 + self.random() for _ in range(4))
        shelf = span / 6
        elevation = []
        for cell in range(len(self.cells)):
            y, x = divmod(cell, self.width)
            sinking = 0.0
            for pull, inland in ((west, x), (north, y), (east, self.width - 1 - x), (south, self.height - 1 - y)):
                if inland < shelf:
                    sinking += pull * (1 - inland / shelf) * (1 - inland / shelf)
            sound = max(0.0, 1 - 14 * abs(valleys[cell] - 0.5))
            elevation.append(broad[cell] + 0.85 * medium[cell] + 0.2 * fine[cell] - 0.62 * sinking - 0.24 * sound)
        return elevation

    def _noise(self, wavelength: float) -> list[float]:
        """A value from 0 to 1 for each cell, changing smoothly over about that many cells."""

        def eased(cells: int) -> list[tuple[int, float]]:
            phase = self.random()
            parts = [divmod(cell / wavelength + phase, 1) for cell in range(cells)]
            return [(int(knot), part * part * (3 - 2 * part)) for knot, part in parts]

        across, down = eased(self.width), eased(self.height)
        lattice = [[self.random() for _ in range(across[-1][0] + 2)] for _ in range(down[-1][0] + 2)]
        lines = [[knots[i] + (knots[i + 1] - knots[i]) * part for i, part in across] for knots in lattice]
        return [
            above + (below - above) * part
            for i, part in down
            for above, below in zip(lines[i], lines[i + 1], strict=True)
        ]

    def _cover(self, terrain: Terrain, fitness: list[float]) -> None:
        plains = [cell for cell in self.land if self.cells[cell] is Terrain.PLAIN]
        for cell in sorted(plains, key=fitness.__getitem__, reverse=True)[: self._quota(terrain)]:
            self.cells[cell] = terrain

    def _lonely_plain(self) -> int:
        """The best of a few random squares to start a range on: inland, and far from other ranges."""

        def crowding(cell: int) -> int:
            y, x = divmod(cell, self.width)
            rows = range(max(0, y - 3), min(self.height, y + 4))
            near = [
                self.cells[row * self.width + max(0, x - 3) : row * self.width + min(self.width, x + 4)] for row in rows
            ]
            return 49 + sum(6 * row.count(Terrain.MOUNTAIN) - row.count(Terrain.PLAIN) for row in near)

        return min((self.land[int(self.random() * len(self.land))] for _ in range(4)), key=crowding)

    def _quota(self, terrain: Terrain) -> int:
        return round(len(self.land) * SHARE_OF_LAND[terrain])

    def _peaks_beside(self, cell: int) -> int:
        return sum(self.cells[other] is Terrain.MOUNTAIN for other in self._beside(cell))

    def _beside(self, cell: int) -> list[int]:
        y, x = divmod(cell, self.width)
        sides = ((x > 0, -1), (x < self.width - 1, 1), (y > 0, -self.width), (y < self.height - 1, self.width))
        return [cell + step for exists, step in sides if exists]
