"""A grid's terrain from a seed: one landmass, with ranges, foothills and forests.

A seed must give the same map for ever, so this uses only `Random.random`, the one method whose sequence Python
promises to keep, and only arithmetic that IEEE 754 fixes to the last bit: no trigonometry, powers or `sum` of floats.
"""

import heapq
from math import sqrt
from random import Random

from estandarte.campaign.board import LETTER_OF_TERRAIN, Board, Shape, Terrain

SHARE_OF_LAND = {Terrain.MOUNTAIN: 0.10, Terrain.HILL: 0.12, Terrain.FOREST: 0.17}


def generate_terrain(width: int, height: int, land: int, shape: Shape, seed: int) -> Board:
    world = _World(width, height, shape, Random(f"map {seed}"))
    world.raise_land(land)
    world.fold_ranges()
    world.add_foothills()
    world.grow_forests()
    return world.board()


class _World:
    """A map in the making. Cells are counted from 0, in reading order."""

    def __init__(self, width: int, height: int, shape: Shape, random: Random) -> None:
        self.width, self.height, self.shape = width, height, shape
        self.centres = [self._centre(column, row) for row in range(height) for column in range(width)]
        self.random = random.random
        self._chance_of_flank = 0.07 if shape.is_hexagonal else 0.13  # a hexagon has more flanks
        self.cells = [Terrain.WATER] * (width * height)
        self.land: list[int] = []

    def board(self) -> Board:
        letters = "".join(LETTER_OF_TERRAIN[terrain] for terrain in self.cells)
        rows = tuple(letters[start : start + self.width] for start in range(0, len(letters), self.width))
        return Board(rows, self.shape)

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
            last = self._lonely_plain()
            y, x = map(float, divmod(last, self.width))
            east, south = self.random() - 0.5, self.random() - 0.5
            for _ in range(5 + int(self.random() * 7)):
                column, row = round(x), round(y)
                if not (0 <= column < self.width and 0 <= row < self.height):
                    break
                cell = row * self.width + column
                if self.cells[cell] is Terrain.WATER:
                    break
                flanks = [other for other in self._beside(cell) if self.random() < self._chance_of_flank]
                for peak in (*self._between(last, cell), cell, *flanks):
                    if wanted and self.cells[peak] is Terrain.PLAIN:
                        self.cells[peak] = Terrain.MOUNTAIN
                        wanted -= 1
                last = cell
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
        for cell, (x, y) in enumerate(self.centres):
            sinking = 0.0
            for pull, inland in ((west, x), (north, y), (east, self.width - 1 - x), (south, self.height - 1 - y)):
                if inland < shelf:
                    sinking += pull * (1 - inland / shelf) * (1 - inland / shelf)
            sound = max(0.0, 1 - 14 * abs(valleys[cell] - 0.5))
            elevation.append(broad[cell] + 0.85 * medium[cell] + 0.2 * fine[cell] - 0.62 * sinking - 0.24 * sound)
        return elevation

    def _noise(self, wavelength: float) -> list[float]:
        """A value from 0 to 1 for each cell, changing smoothly over about that many cells."""

        def eased(offsets: set[float]) -> dict[float, tuple[int, float]]:
            phase = self.random()
            parts = {offset: divmod(offset / wavelength + phase, 1) for offset in offsets}
            return {offset: (int(knot), part * part * (3 - 2 * part)) for offset, (knot, part) in parts.items()}

        across, down = eased({x for x, _ in self.centres}), eased({y for _, y in self.centres})
        lattice = [[self.random() for _ in range(across[max(across)][0] + 2)] for _ in range(down[max(down)][0] + 2)]
        lines = [
            {x: knots[i] + (knots[i + 1] - knots[i]) * part for x, (i, part) in across.items()} for knots in lattice
        ]
        values = []
        for x, y in self.centres:
            i, part = down[y]
            values.append(lines[i][x] + (lines[i + 1][x] - lines[i][x]) * part)
        return values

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

    def _centre(self, column: int, row: int) -> tuple[float, float]:
        shift = self.shape.is_shifted(column, row) / 2
        return (column + shift, row) if self.shape.shifts_rows else (column, row + shift)

    def _beside(self, cell: int) -> list[int]:
        """The cells that share a side with it."""
        y, x = divmod(cell, self.width)
        steps = self.shape.steps(x, y) if self.shape.is_hexagonal else ((-1, 0), (1, 0), (0, -1), (0, 1))
        return [
            cell + down * self.width + right
            for right, down in steps
            if 0 <= x + right < self.width and 0 <= y + down < self.height
        ]

    def _between(self, one: int, other: int) -> list[int]:
        """What keeps a range whole after a diagonal step: of four such hexagons, two do not touch."""
        if not self.shape.is_hexagonal or other in (one, *self._beside(one)):
            return []
        return [cell for cell in self._beside(one) if cell in self._beside(other)][:1]
