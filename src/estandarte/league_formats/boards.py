"""The board of each format, for a number of generals and a seed."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from math import ceil, sqrt

from msgspec import Struct
from msgspec.structs import replace

from estandarte.campaign.board import MAX_REGIONS, Board, Shape
from estandarte.campaign.state import PlaceDetails
from estandarte.cartography.generate import generate_map, generate_regions
from estandarte.cartography.homes import place_homes
from estandarte.cartography.layout import PinnedRegions
from estandarte.cartography.place_names import NameStyle, Naming, name_cities, name_landmarks, short_names
from estandarte.cartography.relief import generate_terrain

# Places of land for each general.
HEXAGONS_EACH = 6
REGIONS_EACH = 5
TERRITORIES_EACH = 3
SECTORS_EACH = 7

FEWEST_HEXAGONS = 18  # so that two generals have ten to race for
LAND_SHARE = 0.85
GENERALS_PER_RICH_PLACE = 3

# What is put before a place's name. Names are Spanish in either language, as on any map.
RICH_REGIONS = (
    PlaceDetails("Minas de", renown=2, income=3),
    PlaceDetails("Santuario de", renown=5),
    PlaceDetails("Feria de", renown=3, income=2),
)
RICH_SECTORS = (
    PlaceDetails("Refinería de", renown=2, income=2),
    PlaceDetails("Baliza de", renown=4),
)
TERRITORIES = (
    PlaceDetails("Mercado de", income=3),
    PlaceDetails("Templo de", renown=3),
    PlaceDetails("Muelles de", renown=1, income=2),
    PlaceDetails("Arena de", renown=2, income=1),
    PlaceDetails("Fundición de", income=3),
    PlaceDetails("Palacio de", renown=3),
    PlaceDetails("Tabernas de", renown=1, income=2),
    PlaceDetails("Catacumbas de", renown=2, income=1),
)


class Setup(Struct, frozen=True):
    board: Board
    homes: tuple[int, ...]  # one for each general
    places: dict[int, PlaceDetails]
    naming: Naming  # of its cities
    layout: PinnedRegions | None = None  # None for a grid, and for a list with no picture
    teams: int = 0


def league_squares(generals: int, seed: int) -> Setup:
    made, naming = generate_map(generals, seed), Naming(NameStyle.FANTASY, seed)
    return Setup(made.board, made.homes, name_landmarks(made.board, made.homes, naming), naming)


def hexagons(generals: int, seed: int) -> Setup:
    board = _grid(max(FEWEST_HEXAGONS, HEXAGONS_EACH * generals), Shape.HEX_ROWS_ODD, seed)
    homes, naming = place_homes(board, generals, seed), Naming(NameStyle.FANTASY, seed)
    return Setup(board, homes, name_landmarks(board, homes, naming), naming)


def borderlands(generals: int, seed: int) -> Setup:
    made = generate_regions(min(REGIONS_EACH * generals, MAX_REGIONS), generals, seed)
    naming = Naming(NameStyle.FANTASY, seed)
    rich = _with_boons(made.board, _contested(made.board, made.homes), RICH_REGIONS, naming)
    return Setup(made.board, made.homes, _all_named(made.board, naming) | rich, naming, made.layout)


def territories(generals: int, seed: int) -> Setup:
    board = Board.of_regions("." * min(TERRITORIES_EACH * generals, MAX_REGIONS))
    naming = Naming(NameStyle.FANTASY, seed)
    boons = _with_boons(board, board.squares[:-generals], TERRITORIES, naming)
    return Setup(board, tuple(board.squares[-generals:]), _all_named(board, naming) | boons, naming)


def planet(generals: int, seed: int) -> Setup:
    board = _grid(SECTORS_EACH * generals, Shape.HEX_COLUMNS_ODD, seed)
    homes, naming = place_homes(board, generals, seed), Naming(NameStyle.SCIENCE_FICTION, seed)
    rich = _with_boons(board, _contested(board, homes), RICH_SECTORS, naming)
    return Setup(board, homes, rich, naming, teams=3 if generals >= 9 and generals % 3 == 0 else 2)


def _grid(land: int, shape: Shape, seed: int) -> Board:
    width = ceil(sqrt(land / LAND_SHARE))
    return generate_terrain(width, ceil(land / LAND_SHARE / width), land, shape, seed)


def _contested(board: Board, homes: Sequence[int]) -> list[int]:
    """A few places, none next to another. The best are two steps from several homes, and next to none."""
    beside = Counter(square for home in homes for square in board.neighbours[home])
    near = Counter(square for home in homes for square in board.ring(home, 2))
    chosen, crowded = list[int](), set(homes)
    for square in sorted(board.land, key=lambda square: (beside[square] > 0, -beside[square], -near[square], square)):
        if square not in crowded and len(chosen) * GENERALS_PER_RICH_PLACE < len(homes):
            chosen.append(square)
            crowded.update(board.neighbours[square])
    return chosen


def _all_named(board: Board, naming: Naming) -> dict[int, PlaceDetails]:
    """Each has the name that a city founded there would get."""
    return {square: PlaceDetails(name) for square, name in name_cities(board, board.squares, naming).items()}


def _with_boons(
    board: Board, squares: Sequence[int], boons: Sequence[PlaceDetails], naming: Naming
) -> dict[int, PlaceDetails]:
    named = zip(squares, cycle(boons), short_names(board, len(squares), naming))
    return {square: replace(boon, name=f"{boon.name} {name}") for square, boon, name in named}
