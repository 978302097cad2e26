"""Coasts and borders that look drawn by hand, and still keep to their places.

The line between two places depends only on the places around it, never on which side is being traced, so realms meet
one another and the coast without gaps.
"""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from math import dist

from estandarte.cartography.geometry import Geometry, Side, Spot
from estandarte.cartography.svg import polygon, scatter

CORNER_CUT = 0.3  # of the way to the middle of the corners before and after
DEEPEST_CUT = 8
SHORTEST_CURVE = 12
NEUTRAL, WATER, OUTSIDE = 0, -1, -2


class Outlines:
    def __init__(self, geometry: Geometry, water: Collection[int], realms: Mapping[int, int] | None = None) -> None:
        """`realms` gives owned places a positive number, the same throughout a realm."""
        self.geometry = geometry
        self.kinds = dict.fromkeys(water, WATER) | dict(realms or {})
        self._corners: dict[Spot, Spot | None] = {}

    def inked(self, squares: Iterable[int]) -> str:
        """Path data around those places, which are all the land or one whole realm."""
        path = []
        for loop in self.geometry.around(squares):
            pen = None
            for side in loop:
                (x, y), (end_x, end_y) = side
                start = self._corner(side[0]) or self._isthmus(side[0], side)
                end = self._corner(side[1]) or self._isthmus(side[1], side)
                if start != pen:
                    path.append(f"{'L' if pen else 'M'}{start[0]} {start[1]}")
                beyond = min(self._kind_right_of(side[1], side[0]), NEUTRAL)
                path.append(_stroke(start, end, ((x + end_x) // 2, (y + end_y) // 2), beyond))
                pen = end
            path.append("z")
        return "".join(path)

    def _kind_right_of(self, start: Spot, end: Spot) -> int:
        """Where there is no place there is sea, up to the frame."""
        square = self.geometry.place_inside.get((start, end))
        if square is None:
            return OUTSIDE if self.geometry.is_on_frame(start) and self.geometry.is_on_frame(end) else WATER
        return self.kinds.get(square, NEUTRAL)

    def _corner(self, corner: Spot) -> Spot | None:
        if corner not in self._corners:
            self._corners[corner] = corner if self.geometry.is_on_frame(corner) else self._moved(corner)
        return self._corners[corner]

    def _moved(self, corner: Spot) -> Spot | None:
        """A corner is cut where one line passes it. The shore counts before any border. None where shores cross."""
        shores: list[Spot] = []
        borders: list[Spot] = []
        beside = self.geometry.corners_beside[corner]
        for other in beside:
            right, left = self._kind_right_of(corner, other), self._kind_right_of(other, corner)
            if right != left:
                (shores if WATER in (right, left) else borders).append(other)
        if len(shores) > 2:
            return None
        line, (x, y), bits = shores or borders, corner, scatter(*corner)
        cut_x = cut_y = 0.0
        if len(line) == 2:
            (from_x, from_y), (to_x, to_y) = line
            cut_x, cut_y = (from_x + to_x) / 2 - x, (from_y + to_y) / 2 - y
        shortest = min(dist(corner, other) for other in beside)
        cut = min(CORNER_CUT, min(DEEPEST_CUT, shortest / 3) / (abs(complex(cut_x, cut_y)) or 1))
        sway = min(2 if cut_x or cut_y else 4, int(shortest // 10))
        return (
            x + round(cut * cut_x) + bits % (2 * sway + 1) - sway,
            y + round(cut * cut_y) + (bits >> 8) % (2 * sway + 1) - sway,
        )

    def _isthmus(self, corner: Spot, side: Side) -> Spot:
        """Land that touches at a corner can be walked, so the water draws back from it."""
        water = self.geometry.place_inside.get((side[1], side[0]))
        if water is None:
            return corner
        x, y = self.geometry.centres[water]
        part = DEEPEST_CUT / dist(corner, (x, y))
        return corner[0] + round((x - corner[0]) * part), corner[1] + round((y - corner[1]) * part)


def ruled(geometry: Geometry, squares: Iterable[int], inset: int = 0) -> str:
    """Path data around any places, along their very sides or a little inside them."""
    path = []
    for loop in geometry.around(squares):
        inwards = [1j * (step := complex(*end) - complex(*start)) / abs(step) for start, end in loop]
        corners = []
        for (corner, _end), before, after in zip(loop, inwards[-1:] + inwards[:-1], inwards, strict=True):
            if abs(before - after) > 0.001:
                moved = complex(*corner) + inset * 2 * (before + after) / max(1, abs(before + after) ** 2)
                corners.append((round(moved.real), round(moved.imag)))
        path.append(polygon(corners))
    return "".join(path)


@lru_cache(maxsize=16384)
def _stroke(start: Spot, end: Spot, middle: Spot, beyond: int) -> str:
    """One side of a place: straight on the frame, a curve inland, and a ragged curve on the shore."""
    (x, y), (end_x, end_y) = start, end
    if beyond == OUTSIDE or dist(start, end) < SHORTEST_CURVE:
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
