"""Lettering on the map: the places' numbers and names, and the realms' names where they fit."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from statistics import fmean

from estandarte.campaign.board import Board, Terrain
from estandarte.cartography.geometry import Geometry
from estandarte.cartography.scene import Landmark
from estandarte.cartography.svg import CELL, LETTERING, escape, paint, shortened, text_width

Box = tuple[float, float, float, float]  # left, top, right, bottom

DIGIT_WIDTH = 4
LARGEST_REALM_NAME, SMALLEST_REALM_NAME = 15.0, 9.0
PLACE_NAME_SIZES = (13, 10, 8, 6)
LONGEST_LINE = 9  # ems
PIECE_REACH = 16
PATCH = 2 * CELL


@lru_cache(maxsize=16)
def draw_numbers(geometry: Geometry, has_halo: bool = True) -> str:
    """One text for each line, with each digit placed: a browser lays that out far faster than one for each place."""
    lines: defaultdict[int, list[tuple[int, str]]] = defaultdict(list)
    for square, (x, y) in geometry.centres.items():
        number, corner = str(square), geometry.outlines[square][0][0]
        if geometry.is_squared:
            left, baseline = corner[0] + 2, corner[1] + 7
        else:
            left, baseline = x - DIGIT_WIDTH * len(number) // 2, y - 14
        lines[baseline].append((left, number))
    texts = []
    for baseline, numbers in lines.items():
        lefts = [left + DIGIT_WIDTH * i for left, number in numbers for i in range(len(number))]
        places = " ".join(
            map(str, lefts[: len(lefts) + 1 - len(numbers[-1][1])])
        )  # the last digits follow by themselves
        texts.append(f'<text y="{baseline}" x="{places}">{"".join(number for _left, number in numbers)}</text>')
    colours = paint("ink", "paper" if has_halo else "")
    return (
        f'<g class="map-numbers" {LETTERING} font-size="7.6" stroke-width="1.6" stroke-linejoin="round">'
        f'<g {colours} stroke-opacity=".6" paint-order="stroke">{"".join(texts)}</g></g>'
    )


@lru_cache(maxsize=32)
def draw_place_names(
    geometry: Geometry, landmarks: tuple[Landmark, ...], occupied: frozenset[int]
) -> tuple[str, frozenset[int]]:
    """No two overlap. Those worth something, and then those with a piece, choose first; the rest shrink or give way.

    They are grouped by size, so that a page can show each size once it can be read. Also gives the places they cover.
    """
    names, pieces = _Boxes(), _Boxes()
    for x, y in map(geometry.centres.__getitem__, occupied):
        pieces.add((x - PIECE_REACH, y - PIECE_REACH, x + PIECE_REACH, y + PIECE_REACH))
    by_size: defaultdict[int, list[str]] = defaultdict(list)
    lettered: set[int] = set()
    named = (landmark for landmark in landmarks if landmark.name.strip())
    for place in sorted(named, key=lambda each: (-each.renown - each.income, each.square not in occupied, each.square)):
        lines = _lines_of(place.name)
        tries = _boxes_for(geometry, place.square, lines, place.square in occupied)
        if best := _best_box(geometry, place.square, (each for each in tries if names.is_free(each[1])), pieces):
            size, (left, top, right, bottom) = best
            names.add(best[1])
            by_size[size] += (
                f'<text x="{(left + right) / 2:.0f}" y="{top + size * (i + 0.8):.0f}">{escape(line)}</text>'
                for i, line in enumerate(lines)
            )
            near = (
                (square, geometry.centres[square][1]) for square in {place.square, *geometry.touching(place.square)}
            )
            lettered.update(square for square, y in near if top - 9 < y < bottom + 9)
    groups = "".join(f'<g font-size="{size}">{"".join(texts)}</g>' for size, texts in sorted(by_size.items()))
    drawn = (
        '<g class="map-place-names" text-anchor="middle" stroke-width="2.4" stroke-opacity=".85" paint-order="stroke">'
        f"<g {paint('ink', 'paper')}>{groups}</g></g>"
    )
    return drawn, frozenset(lettered)


def _best_box(
    geometry: Geometry, square: int, tries: Iterator[tuple[int, Box]], pieces: "_Boxes"
) -> tuple[int, Box] | None:
    """The first that lies on its own place and on no piece. Straying is the worse fault: it names a neighbour."""
    best, least = None, 4
    for size, box in tries:
        left, top, right, bottom = box
        if top >= 0 and bottom <= geometry.height:
            faults = 2 * (not geometry.holds(square, ((left + right) / 2, (top + bottom) / 2))) + (
                not pieces.is_free(box)
            )
            if faults < least:
                best, least = (size, box), faults
            if not faults:
                break
    return best


def _lines_of(name: str) -> tuple[str, ...]:
    one_line, *two_lines = line_breaks(name)
    lines = two_lines[0] if two_lines and text_width(one_line[0]) > LONGEST_LINE * 0.8 else one_line
    return tuple(shortened(line, LONGEST_LINE) for line in lines)


def _boxes_for(geometry: Geometry, square: int, lines: tuple[str, ...], has_piece: bool) -> Iterator[tuple[int, Box]]:
    """From the best to the worst: as large as suits the place, and in its middle unless a piece is there."""
    (x, y), ems = geometry.centres[square], max(map(text_width, lines))
    largest = max(8, geometry.room(square) / 3.2)
    for size in (size for size in PLACE_NAME_SIZES if size <= largest):
        half, height = ems * size / 2, size * len(lines)
        middle = min(max(x, half + 1), geometry.width - half - 1)
        under, over, at_foot = y + PIECE_REACH, y - PIECE_REACH - 5 - height, y + PIECE_REACH + 3 - height
        for top in (under, over, at_foot) if has_piece else (y, y - height / 2, under):
            yield size, (middle - half, top, middle + half, top + height)


class _Boxes:
    """Filed by patch of the sheet, so that each is compared with only a few."""

    def __init__(self) -> None:
        self._patches: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)

    def add(self, box: Box) -> None:
        for patch in self._under(box):
            patch.append(box)

    def is_free(self, box: Box) -> bool:
        left, top, right, bottom = box
        for patch in self._under(box):
            for west, north, east, south in patch:
                if left < east and west < right and top < south and north < bottom:
                    return False
        return True

    def _under(self, box: Box) -> list[list[Box]]:
        left, top, right, bottom = box
        columns = range(int(left // PATCH), int(right // PATCH) + 1)
        return [self._patches[x, y] for y in range(int(top // PATCH), int(bottom // PATCH) + 1) for x in columns]


@lru_cache(maxsize=1024)
def draw_realm_name(board: Board, geometry: Geometry, name: str, free: tuple[int, ...], crossed: frozenset[int]) -> str:
    """On the best stretch of the free places, which come in order. Nothing, if none is long enough."""
    layouts = [(lines, max(map(text_width, lines))) for lines in line_breaks(name)]
    middle = fmean(geometry.centres[square][1] for square in free) if free else 0
    best, label = float("-inf"), ""
    for run in _runs(board, free):
        clutter = fmean(4 * (square in crossed) + (board.terrain[square] is not Terrain.PLAIN) for square in run)
        (west, _), (east, _) = geometry.centres[run[0]], geometry.centres[run[-1]]
        y, length = fmean(geometry.centres[square][1] for square in run), east - west + 2 * geometry.room(run[0])
        for lines, ems in layouts:
            size = min(LARGEST_REALM_NAME, (length - 8) / ems)
            merit = size - 1.5 * len(lines) - clutter - 0.6 * abs(y - middle) / CELL
            if size >= SMALLEST_REALM_NAME and merit > best:
                x, top = (west + east) // 2, y + 2 + size * (0.8 - 0.5 * len(lines))
                best = merit
                label = "".join(
                    f'<text x="{x}" y="{top + i * size:.0f}" font-size="{size:.1f}">{escape(line)}</text>'
                    for i, line in enumerate(lines)
                )
    return label


def line_breaks(name: str) -> Iterator[tuple[str, ...]]:
    """The name on one line, and on the two that are most alike in length."""
    words = name.split()
    if words:
        yield (" ".join(words),)
    if len(words) > 1:
        splits = ((" ".join(words[:i]), " ".join(words[i:])) for i in range(1, len(words)))
        yield min(splits, key=lambda lines: max(map(len, lines)))


def _runs(board: Board, squares: tuple[int, ...]) -> list[list[int]]:
    """Sorted places, grouped where they stand side by side in a row. Each region is alone."""
    runs: list[list[int]] = []
    for square in squares:
        if board.shape.is_grid and runs and runs[-1][-1] == square - 1 and (square - 1) % board.width:
            runs[-1].append(square)
        else:
            runs.append([square])
    return runs
