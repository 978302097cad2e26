"""Seeded maps for a club of any size, with homes."""

from math import sqrt
from random import Random

from msgspec import Struct

from estandarte.campaign.board import MAX_GENERALS, MAX_REGIONS, Board, Shape
from estandarte.cartography.geometry import propose_borders
from estandarte.cartography.homes import place_homes
from estandarte.cartography.layout import PinnedRegions
from estandarte.cartography.relief import generate_terrain
from estandarte.refusal import Refusal

MIN_GENERALS = 2

# Every map keeps the proportions of the league's own.
LEAGUE_GENERALS, LEAGUE_WIDTH, LEAGUE_HEIGHT, LEAGUE_LAND = 26, 27, 20, 422
PIN_SPACING = 100  # in the pixels of an imagined picture


class GeneratedMap(Struct, frozen=True, omit_defaults=True):
    board: Board
    homes: tuple[int, ...]
    layout: PinnedRegions | None = None


def generate_map(generals: int, seed: int, shape: Shape = Shape.SQUARE) -> GeneratedMap:
    if not MIN_GENERALS <= generals <= MAX_GENERALS:
        raise Refusal("generals_out_of_range", least=MIN_GENERALS, most=MAX_GENERALS)
    scale = generals / LEAGUE_GENERALS
    if not shape.is_grid:
        return generate_regions(min(round(LEAGUE_LAND * scale), MAX_REGIONS), generals, seed)
    width = round(LEAGUE_WIDTH * sqrt(scale))
    height = round(LEAGUE_WIDTH * LEAGUE_HEIGHT * scale / width)
    board = generate_terrain(width, height, round(LEAGUE_LAND * scale), shape, seed)
    return GeneratedMap(board, place_homes(board, generals, seed))


def generate_regions(count: int, generals: int, seed: int) -> GeneratedMap:
    """That many regions of land, each with a pin. They border where they touch, which is planar and connected."""
    if not 1 <= count <= MAX_REGIONS:
        raise Refusal("region_count", limit=MAX_REGIONS)
    random = Random(f"regions {seed}").random
    height = round(sqrt(count * LEAGUE_HEIGHT / LEAGUE_WIDTH))
    width = -(-count // height)
    ground = generate_terrain(width, height, width * height, Shape.HEX_ROWS_ODD, seed)
    letters, pins = "", []
    for row in range(height):
        in_row = count * (row + 1) // height - count * row // height
        for column in range(in_row):
            across = (column + 0.3 + 0.4 * (row % 2) + 0.55 * (random() - 0.5)) / in_row
            pins.append((round(across * width * PIN_SPACING), round((row + 0.15 + 0.7 * random()) * PIN_SPACING)))
            letters += ground.rows[row][int(across * width)]
    layout = PinnedRegions((width * PIN_SPACING, height * PIN_SPACING), tuple(pins))
    board = Board.of_regions(letters, propose_borders(layout))
    return GeneratedMap(board, place_homes(board, generals, seed), layout)
