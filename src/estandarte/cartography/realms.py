"""Realms on the map: a wash of colour that deepens at the border, fortress zones, and names where they fit."""

from collections import defaultdict
from collections.abc import Iterator
from zlib import crc32

from estandarte.campaign.board import Board, Terrain
from estandarte.cartography.outlines import Outlines
from estandarte.cartography.scene import Realm, Scene
from estandarte.cartography.svg import BLACK, CELL, GOLD, IVORY, centre, escape, paint, text_width

LARGEST_NAME, SMALLEST_NAME = 15.0, 9.0


class Lands:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.realms = {realm.key: realm for realm in scene.realms}
        self.squares: defaultdict[str, list[int]] = defaultdict(list)
        for square in sorted(scene.owners):
            self.squares[scene.owners[square]].append(square)
        regions = {square: region for region, squares in enumerate(self.squares.values(), 1) for square in squares}
        self.outlines = Outlines(scene.board, regions)

    def washes(self) -> str:
        shapes, washes, borders, emphasis = [], [], [], ""
        for key, squares in self.squares.items():
            tint, path = self.realms[key].shield.tint, self.outlines.inked(squares)
            # Named by its shape, so that maps on one page agree on what an id means.
            name = f"map-{crc32(path.encode()):x}"
            shapes.append(f'<path id="{name}" d="{path}"/><clipPath id="{name}-in"><use href="#{name}"/></clipPath>')
            washes.append(
                f'<g clip-path="url(#{name}-in)" stroke="{tint}"><use href="#{name}" fill="{tint}" stroke-width="18"/>'
                f'<use href="#{name}" fill="none" stroke-width="5.5" stroke-opacity=".6"/></g>'
            )
            borders.append(f'<use href="#{name}"/>')
            if key == self.scene.emphasis:
                emphasis = (
                    f'<g class="map-emphasis"><use href="#{name}" fill="{tint}" fill-opacity=".14" stroke="{BLACK}" '
                    f'stroke-width="5"/><use href="#{name}" fill="none" stroke="{GOLD}" stroke-width="2.8"/></g>'
                )
        return (
            f"<defs>{''.join(shapes)}</defs>"
            f'<g class="map-realms" fill-opacity=".15" stroke-opacity=".14">{"".join(washes)}</g>'
            f'<g {paint(stroke="ink")} stroke-width=".8" stroke-opacity=".8">{"".join(borders)}</g>{emphasis}'
        )

    def zones(self) -> str:
        return "".join(
            draw_zone(self.outlines.ruled(zone.squares, inset=3), self.realms[zone.realm].shield.paint)
            for zone in self.scene.zones
        )

    def names(self, taken: set[int], crossed: set[int]) -> str:
        """Names keep off the `taken` squares, and off the `crossed` ones if they can."""
        labels = "".join(
            _name(self.scene.board, self.realms[key], squares, taken, crossed) for key, squares in self.squares.items()
        )
        return (
            '<g class="map-names" text-anchor="middle" stroke-width="3" stroke-opacity=".8" paint-order="stroke">'
            f"<g {paint('ink', 'paper')}>{labels}</g></g>"
        )


def draw_zone(path: str, colour: str) -> str:
    return (
        '<g class="map-zone" fill="none" stroke-linecap="butt">'
        f'<path d="{path}" stroke="{IVORY}" stroke-width="2.6" stroke-opacity=".5"/>'
        f'<path d="{path}" stroke="{colour}" stroke-width="1.5" stroke-dasharray="5 3"/></g>'
    )


def _name(board: Board, realm: Realm, squares: list[int], taken: set[int], crossed: set[int]) -> str:
    layouts = [(lines, max(map(text_width, lines))) for lines in _line_breaks(realm.name)]
    middle = board.position(squares[len(squares) // 2])[1]
    best, label = float("-inf"), ""
    for run in _runs(board, [square for square in squares if square not in taken]):
        clutter = sum(4 * (square in crossed) + (board.terrain[square] is not Terrain.PLAIN) for square in run) / len(
            run
        )
        for lines, ems in layouts:
            size = min(LARGEST_NAME, (len(run) * CELL - 8) / ems)
            merit = size - 1.5 * len(lines) - clutter - 0.6 * abs(board.position(run[0])[1] - middle)
            if size >= SMALLEST_NAME and merit > best:
                x, y = centre(board, run[0])
                x, top = x + (len(run) - 1) * CELL // 2, y + 2 + size * (0.8 - 0.5 * len(lines))
                best = merit
                label = "".join(
                    f'<text x="{x}" y="{top + i * size:.0f}" font-size="{size:.1f}">{escape(line)}</text>'
                    for i, line in enumerate(lines)
                )
    return label


def _line_breaks(name: str) -> Iterator[tuple[str, ...]]:
    """The name on one line, and on the two that are most alike in length."""
    words = name.split()
    if words:
        yield (" ".join(words),)
    if len(words) > 1:
        splits = ((" ".join(words[:i]), " ".join(words[i:])) for i in range(1, len(words)))
        yield min(splits, key=lambda lines: max(map(len, lines)))


def _runs(board: Board, squares: list[int]) -> list[list[int]]:
    """Sorted squares, grouped where they stand side by side in a row."""
    runs: list[list[int]] = []
    for square in squares:
        if runs and runs[-1][-1] == square - 1 and (square - 1) % board.width:
            runs[-1].append(square)
        else:
            runs.append([square])
    return runs
