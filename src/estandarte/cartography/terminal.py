"""The map as text, for rich to print. It reads the same without colour."""

from collections.abc import Iterator, Mapping
from functools import partial

from rich.text import Text

from estandarte.campaign.board import Board, Terrain
from estandarte.campaign.state import PlaceDetails

GROUND = {
    Terrain.PLAIN: "#8a7a55 on #e9dcb5",
    Terrain.HILL: "#7a5a22 on #dcc48a",
    Terrain.FOREST: "#24491f on #a3bd80",
    Terrain.MOUNTAIN: "#33291f on #b0a08c",
    Terrain.WATER: "#4b7c94 on #a9cbd6",
}
OWN_GROUND = "#33291f on #cdbcd9"  # a club's own terrain


def terminal_map(
    board: Board,
    labels: Mapping[int, str] | None = None,
    tints: Mapping[int, str] | None = None,
    places: Mapping[int, PlaceDetails] | None = None,
) -> Text:
    """Each row starts with the number of its first square. A region has a row to itself, with its name and borders.

    A label stands in place of its square's terrain letter, and a tint ("#rrggbb") colours the square's ground.
    """
    labels, tints = labels or {}, tints or {}
    cell = 1 + max(map(len, labels.values()), default=1)
    if board.shape.shifts_rows:
        cell += cell % 2  # so that a row can move by half of one
    margin = len(str(board.width * board.height))
    text = Text(no_wrap=True, overflow="ignore")
    for square, lead in _in_print_order(board, cell, margin):
        terrain = board.terrain[square]
        text.append(lead, "dim")
        style = f"#2b2118 on {tints[square]}" if square in tints else GROUND.get(terrain, OWN_GROUND)
        if square in labels:
            text.append(f"{labels[square]:>{cell}}", f"{style} bold #7d1512")
        else:
            text.append(f"{board.letters[terrain]:>{cell}}", style)
        if not board.shape.is_grid:
            text.append(_about_region(board, square, (places or {}).get(square, PlaceDetails())))
    return text


def _in_print_order(board: Board, cell: int, margin: int) -> Iterator[tuple[int, str]]:
    """Each square, and what is printed before it. A row of flat-topped hexagons takes two lines."""
    shape, width = board.shape, board.width if board.shape.is_grid else 1
    stride = 2 if shape.shifts_columns else 1
    for row, first in enumerate(board.squares[::width]):
        for start in sorted(range(min(stride, width)), key=partial(shape.is_shifted, row=row)):
            indent = cell // 2 if shape.shifts_rows and shape.is_shifted(0, row) else cell * start
            is_top = row == 0 and not (shape.shifts_columns and width > 1 and shape.is_shifted(start, 0))
            yield first + start, "\n" * (not is_top) + f"{first + start:>{margin}} " + " " * indent
            for column in range(start + stride, width, stride):
                yield first + column, " " * cell * (stride - 1)


def _about_region(board: Board, region: int, place: PlaceDetails) -> str:
    facts = (
        place.name,
        place.renown and f"Renown +{place.renown}",
        place.income and f"income +{place.income}",
        board.neighbours[region] and f"borders {' '.join(map(str, board.neighbours[region]))}",
    )
    return "".join(f"  {fact}" for fact in facts if fact)


def terrain_key(board: Board) -> str:
    return "   ".join(f"{letter} {terrain}" for terrain, letter in board.letters.items())
