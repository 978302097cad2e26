"""The map as text, for rich to print. It reads the same without colour."""

from collections.abc import Mapping

from rich.text import Text

from estandarte.campaign.board import LETTER_OF_TERRAIN, Board, Terrain

GROUND = {
    Terrain.PLAIN: "#8a7a55 on #e9dcb5",
    Terrain.HILL: "#7a5a22 on #dcc48a",
    Terrain.FOREST: "#24491f on #a3bd80",
    Terrain.MOUNTAIN: "#33291f on #b0a08c",
    Terrain.WATER: "#4b7c94 on #a9cbd6",
}


def terminal_map(board: Board, labels: Mapping[int, str] | None = None, tints: Mapping[int, str] | None = None) -> Text:
    """Each row starts with the number of its first square.

    A label stands in place of its square's terrain letter, and a tint ("#rrggbb") colours the square's ground.
    """
    labels, tints = labels or {}, tints or {}
    cell = 1 + max(map(len, labels.values()), default=1)
    margin = len(str(board.width * board.height))
    text = Text(no_wrap=True, overflow="ignore")
    for square, terrain in board.terrain.items():
        column, row = board.position(square)
        if column == 0:
            text.append(("\n" if row else "") + f"{square:>{margin}} ", "dim")
        style = f"#2b2118 on {tints[square]}" if square in tints else GROUND[terrain]
        if square in labels:
            text.append(f"{labels[square]:>{cell}}", f"{style} bold #7d1512")
        else:
            text.append(f"{LETTER_OF_TERRAIN[terrain]:>{cell}}", style)
    return text


def terrain_key() -> str:
    return "   ".join(f"{letter} {terrain}" for terrain, letter in LETTER_OF_TERRAIN.items())
