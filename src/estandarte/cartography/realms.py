"""Realms on the map: a wash of colour that deepens at the border, fortress zones, and names where they fit."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from statistics import fmean
from zlib import crc32

from estandarte.campaign.board import Board, Terrain
from estandarte.cartography.outlines import Outlines
from estandarte.cartography.scene import Realm, Scene, Zone
from estandarte.cartography.svg import BLACK, CELL, GOLD, IVORY, centre, escape, paint, text_width

LARGEST_NAME, SMALLEST_NAME = 15.0, 9.0


def lands_of(scene: Scene) -> "Lands":
    """Borders change once or twice a round and are seen by every player, so the latest few are kept."""
    return _lands(scene.board, scene.realms, tuple(sorted(scene.owners.items())), scene.zones)


class Lands:
    def __init__(
        self, board: Board, realms: tuple[Realm, ...], owners: tuple[tuple[int, str], ...], zones: tuple[Zone, ...]
    ) -> None:
        self._board = board
        self._realms = {realm.key: realm for realm in realms}
        self._squares: defaultdict[str, list[int]] = defaultdict(list)
        for square, owner in owners:
            self._squares[owner].append(square)
        regions = {square: region for region, squares in enumerate(self._squares.values(), 1) for square in squares}
        outlines = Outlines(board, regions)
        self._paths = {key: outlines.inked(squares) for key, squares in self._squares.items()}
        self.washes = self._washes()
        self.zones = "".join(
            draw_zone(outlines.ruled(zone.squares, inset=3), self._realms[zone.realm].shield.paint) for zone in zones
        )

    def _shape(self, key: str) -> str:
        """Named by its outline, so that maps on one page agree on what an id means."""
        return f"map-{crc32(self._paths[key].encode()):x}"

    def _washes(self) -> str:
        shapes, washes, borders = [], [], []
        for key, path in self._paths.items():
            tint, name = self._realms[key].shield.tint, self._shape(key)
            shapes.append(f'<path id="{name}" d="{path}"/><clipPath id="{name}-in"><use href="#{name}"/></clipPath>')
            washes.append(
                f'<g clip-path="url(#{name}-in)" stroke="{tint}"><use href="#{name}" fill="{tint}" stroke-width="18"/>'
                f'<use href="#{name}" fill="none" stroke-width="5.5" stroke-opacity=".6"/></g>'
            )
            borders.append(f'<use href="#{name}"/>')
        return (
            f"<defs>{''.join(shapes)}</defs>"
            f'<g class="map-realms" fill-opacity=".15" stroke-opacity=".14">{"".join(washes)}</g>'
            f'<g {paint(stroke="ink")} stroke-width=".8" stroke-opacity=".8">{"".join(borders)}</g>'
        )

    def emphasis(self, key: str | None) -> str:
        if key is None or key not in self._paths:
            return ""
        tint, name = self._realms[key].shield.tint, self._shape(key)
        return (
            f'<g class="map-emphasis"><use href="#{name}" fill="{tint}" fill-opacity=".14" stroke="{BLACK}" '
            f'stroke-width="5"/><use href="#{name}" fill="none" stroke="{GOLD}" stroke-width="2.8"/></g>'
        )

    def names(self, taken: set[int], crossed: set[int]) -> str:
        """Names keep off the `taken` squares, and off the `crossed` ones if they can."""
        labels = "".join(
            _name(
                self._board,
                self._realms[key],
                tuple(squares),
                *(frozenset(some.intersection(squares)) for some in (taken, crossed)),
            )
            for key, squares in self._squares.items()
        )
        return (
            '<g class="map-names" text-anchor="middle" stroke-width="3" stroke-opacity=".8" paint-order="stroke">'
            f"<g {paint('ink', 'paper')}>{labels}</g></g>"
        )


_lands = lru_cache(maxsize=32)(Lands)


def draw_zone(path: str, colour: str) -> str:
    return (
        '<g class="map-zone" fill="none" stroke-linecap="butt">'
        f'<path d="{path}" stroke="{IVORY}" stroke-width="2.6" stroke-opacity=".5"/>'
        f'<path d="{path}" stroke="{colour}" stroke-width="1.5" stroke-dasharray="5 3"/></g>'
    )


@lru_cache(maxsize=1024)
def _name(board: Board, realm: Realm, squares: tuple[int, ...], taken: frozenset[int], crossed: frozenset[int]) -> str:
    layouts = [(lines, max(map(text_width, lines))) for lines in _line_breaks(realm.name)]
    middle = board.position(squares[len(squares) // 2])[1]
    best, label = float("-inf"), ""
    for run in _runs(board, [square for square in squares if square not in taken]):
        clutter = fmean(4 * (square in crossed) + (board.terrain[square] is not Terrain.PLAIN) for square in run)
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
