"""The layers that depend on the board alone, and are drawn once for each: the sheet and its square numbers."""

import re
from functools import lru_cache
from zlib import crc32

from estandarte.campaign.board import LETTER_OF_TERRAIN, Board, Terrain
from estandarte.cartography.landscape import VARIANTS, compass_rose, feature
from estandarte.cartography.outlines import Outlines
from estandarte.cartography.svg import CELL, LETTERING, MARGIN, ROUNDED, centre, paint, scatter

# From the open sea in: how far from the shore each band of water reaches, its colour, and its ripple's strength.
SHALLOWS = ((16, "sea", 0.35), (10, "shoal", 0.6), (4.5, "surf", 0.9))
DIGIT_WIDTH = 4
MOST_SQUARES_DRAWN_SINGLY = 5_000


@lru_cache(maxsize=16)
def draw_terrain(board: Board) -> str:
    width, height = board.width * CELL, board.height * CELL
    coast = f"map-coast{crc32('/'.join(board.rows).encode()):x}"
    ripples = "".join(
        f'<use href="#{coast}" {paint(stroke="ripple")} stroke-width="{2 * reach + 1.4:g}" '
        f'stroke-opacity="{strength}"/>'
        f'<use href="#{coast}" {paint(stroke=water)} stroke-width="{2 * reach:g}"/>'
        for reach, water, strength in SHALLOWS
    )
    grid = "".join(f"M{x} 0v{height}" for x in range(CELL, width, CELL))
    grid += "".join(f"M0 {y}h{width}" for y in range(CELL, height, CELL))
    features = _features if len(board.terrain) <= MOST_SQUARES_DRAWN_SINGLY else _patterns
    return (
        '<g class="map-terrain" stroke-linejoin="round">'
        f'<defs><path id="{coast}" d="{Outlines(board).inked(board.land)}"/>{_STAIN}</defs>'
        f'<svg width="{width}" height="{height}"><rect width="{width}" height="{height}" {paint("sea")}/>{ripples}'
        f'<use href="#{coast}" {paint("paper", "ink")} stroke-width="1.5"/>{_stains(width, height)}</svg>'
        f'<path d="{grid}" {paint(stroke="ink")} stroke-width=".6" stroke-opacity=".2"/>'
        f"{_frame(width, height)}{features(board)}</g>"
    )


@lru_cache(maxsize=16)
def draw_numbers(board: Board) -> str:
    """One text for each row, with each digit placed: a browser lays that out far faster than one for each square."""
    rows = []
    for row in range(board.height):
        numbers = [str(board.square_at(column, row)) for column in range(board.width)]
        places = (
            column * CELL + 2 + DIGIT_WIDTH * i for column, number in enumerate(numbers) for i in range(len(number))
        )
        rows.append(f'<text y="{row * CELL + 7}" x="{" ".join(map(str, places))}">{"".join(numbers)}</text>')
    return (
        f'<g class="map-numbers" {LETTERING} font-size="7.6" stroke-width="1.6" stroke-linejoin="round">'
        f'<g {paint("ink", "paper")} stroke-opacity=".6" paint-order="stroke">{"".join(rows)}</g></g>'
    )


def _features(board: Board) -> str:
    rose = _room_for_a_rose(board)
    kept_clear = {rose, *board.neighbours[rose]} if rose else set()
    used, placed = set(), []
    for square, terrain in board.terrain.items():
        x, y = centre(board, square)
        bits = scatter(x, y)
        variant = (bits >> 8) % VARIANTS
        if terrain is Terrain.PLAIN and bits % 5 > 1:
            continue
        if terrain is Terrain.WATER and (bits % 2 or square in kept_clear or not _is_open_sea(board, square)):
            continue
        if terrain is Terrain.FOREST:
            # Firs and broadleaves each keep to their own stretch of country, with a few strays.
            firs = scatter(x // (6 * CELL), y // (5 * CELL)) % 2 != (bits % 7 == 0)
            variant = variant // 2 + firs * (VARIANTS // 2)
        used.add((terrain.value, variant))
        placed.append(f'<use href="#map-{terrain}{variant}" {_footing(board, square)}/>')
    drawings = "".join(
        f'<g id="map-{kind}{variant}" {ROUNDED}>{feature(kind, variant)}</g>' for kind, variant in sorted(used)
    )
    return f"<defs>{drawings}</defs>{''.join(placed)}{compass_rose(*centre(board, rose)) if rose else ''}"


def _patterns(board: Board) -> str:
    """A browser labours over a drawing for each square of a huge map, so there each terrain is one repeating fill."""
    across, half = VARIANTS // 2, CELL // 2
    drawn = []
    for terrain in (Terrain.HILL, Terrain.FOREST, Terrain.MOUNTAIN):
        tiles = "".join(
            f'<g transform="translate({variant % across * CELL + half} {variant // across * CELL + half})scale(.88)">'
            f"{feature(terrain.value, variant)}</g>"
            for variant in range(VARIANTS)
        )
        stretches = "".join(
            f"M{run.start() * CELL} {row * CELL}H{run.end() * CELL}v{CELL}H{run.start() * CELL}z"
            for row, letters in enumerate(board.rows)
            for run in re.finditer(f"{LETTER_OF_TERRAIN[terrain]}+", letters)
        )
        drawn.append(
            f'<pattern id="map-{terrain}s" width="{across * CELL}" height="{2 * CELL}" patternUnits="userSpaceOnUse">'
            f'{tiles}</pattern><path d="{stretches}" fill="url(#map-{terrain}s)"/>'
        )
    return "".join(drawn)


def _footing(board: Board, square: int) -> str:
    """Where a square's drawing stands: a little out of line, or shrunk and drawn back from the shore."""
    x, y = centre(board, square)
    wet = [centre(board, other) for other in board.ring(square, 1) if other not in board.land]
    shore = [((wet_x - x) // CELL, (wet_y - y) // CELL) for wet_x, wet_y in wet if wet_x == x or wet_y == y]
    if not shore or square not in board.land:
        return f'x="{x + scatter(y, x) % 3 - 1}" y="{y + scatter(y, x) // 3 % 5 - 2}"'
    east, south = map(sum, zip(*shore, strict=True))
    return f'transform="translate({x - 3 * east} {y - 3 * south})scale(.85)"'


def _is_open_sea(board: Board, square: int) -> bool:
    return board.land.isdisjoint(board.ring(square, 1))


def _room_for_a_rose(board: Board) -> int | None:
    open_sea = [
        square
        for square, terrain in board.terrain.items()
        if terrain is Terrain.WATER and _is_open_sea(board, square) and len(list(board.ring(square, 1))) == 8
    ]
    return min(open_sea, key=lambda square: len(board.land.intersection(board.ring(square, 2))), default=None)


_STAIN = (
    '<radialGradient id="map-stain"><stop stop-color="#96682a" stop-opacity=".11"/>'
    '<stop offset="1" stop-color="#96682a" stop-opacity="0"/></radialGradient>'
    '<radialGradient id="map-age" r=".72"><stop offset=".6" stop-color="#6b4514" stop-opacity="0"/>'
    '<stop offset="1" stop-color="#6b4514" stop-opacity=".2"/></radialGradient>'
)


def _stains(width: int, height: int) -> str:
    """Gradients age the paper. A noise filter would look richer, but makes panning stutter on a phone."""
    size = max(width, height) // 14
    blots = "".join(
        f'<ellipse cx="{scatter(i, 1) % width}" cy="{scatter(i, 2) % height}" '
        f'rx="{size + scatter(i, 3) % (2 * size)}" ry="{size + scatter(i, 4) % size}"/>'
        for i in range(14)
    )
    return f'<g fill="url(#map-stain)">{blots}</g><rect width="{width}" height="{height}" fill="url(#map-age)"/>'


def _frame(width: int, height: int) -> str:
    """A margin with a chequered rule, a bar for each square."""

    def around(gap: float) -> str:
        return f"M{-gap:g} {-gap:g}H{width + gap:g}V{height + gap:g}H{-gap:g}z"

    bars = f"M0-2.5h{width}M0 {height + 2.5}h{width}M-2.5 0v{height}M{width + 2.5} 0v{height}"
    return (
        f'<g stroke-linejoin="miter"><path d="{around(MARGIN)}{around(0)}" fill-rule="evenodd" {paint("paper")}/>'
        f'<g {paint(stroke="ink")}><path d="{around(0)}{around(5)}"/><path d="{around(9)}" stroke-width="1.8"/>'
        f'<path d="{bars}" stroke-width="2.4" stroke-dasharray="{CELL}"/></g></g>'
    )
