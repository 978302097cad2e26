"""Realms on the map, in two views: washes of colour over the terrain, and the flat colours of a political map."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache
from math import dist
from statistics import fmean
from zlib import crc32

from estandarte.campaign.board import Board
from estandarte.cartography.colouring import flat_colours
from estandarte.cartography.geometry import Geometry
from estandarte.cartography.heraldry import arms
from estandarte.cartography.labels import draw_realm_name
from estandarte.cartography.outlines import Outlines, ruled
from estandarte.cartography.place_lines import place_lines
from estandarte.cartography.scene import Realm, Scene, Zone, tints_of
from estandarte.cartography.svg import BLACK, CELL, GOLD, IVORY, escape, paint

SHIELDED_PATCH, LARGE_PATCH = 2 * CELL * CELL, 6 * CELL * CELL  # by area. A realm's largest patch always has a shield


def lands_of(scene: Scene, occupied: frozenset[int]) -> "Lands":
    """Borders change once or twice a round and are seen by every player, so the latest few are kept."""
    owners = tuple(sorted(scene.owners.items()))
    return _lands(scene.board, scene.geometry, scene.backdrop is not None, scene.realms, owners, scene.zones, occupied)


def of_realm(key: str) -> str:
    """The attribute by which a page shows one realm alone."""
    return f'data-realm="{escape(key)}"'


class Lands:
    def __init__(
        self,
        board: Board,
        geometry: Geometry,
        over_picture: bool,
        realms: tuple[Realm, ...],
        owners: tuple[tuple[int, str], ...],
        zones: tuple[Zone, ...],
        occupied: frozenset[int],
    ) -> None:
        self._board, self._geometry, self._over_picture = board, geometry, over_picture
        self._realms, self._tints = {realm.key: realm for realm in realms}, tints_of(realms)
        self._owners = dict(owners)
        self._squares: defaultdict[str, list[int]] = defaultdict(list)
        for square, owner in owners:
            self._squares[owner].append(square)
        paths = self._paths()
        # Named by their outlines, so that maps on one page agree on what an id means.
        self._shapes = {key: f"map-{crc32(path.encode()):x}" for key, path in paths.items()}
        self.definitions = "".join(
            f'<path id="{name}" d="{paths[key]}"/><clipPath id="{name}-in"><use href="#{name}"/></clipPath>'
            for key, name in self._shapes.items()
        )
        self.washes = self._washes()
        self.flat_colours = self._flat_colours()
        self.shielded: set[int] = set()
        self.shields = "".join(self._shields(key, occupied) for key in self._squares)
        self.zones = "".join(
            draw_zone(ruled(geometry, zone.squares, inset=3), self._realms[zone.realm].shield.paint) for zone in zones
        )

    def _paths(self) -> dict[str, str]:
        if self._over_picture:  # it has lines of its own, which the director has followed
            return {key: ruled(self._geometry, squares) for key, squares in self._squares.items()}
        numbers = {square: number for number, squares in enumerate(self._squares.values(), 1) for square in squares}
        outlines = Outlines(self._geometry, self._board.water, numbers)
        return {key: outlines.inked(squares) for key, squares in self._squares.items()}

    def _borders(self) -> str:
        return "".join(f'<use href="#{name}"/>' for name in self._shapes.values())

    def _washes(self) -> str:
        """A picture may be dark, pale or busy, so over one they are stronger, and the borders are cased."""
        fill, glow, rim = (".2", ".3", "1") if self._over_picture else (".15", ".14", ".6")
        washes = "".join(
            f'<g clip-path="url(#{name}-in)" stroke="{self._tints[key]}">'
            f'<use href="#{name}" fill="{self._tints[key]}" stroke-width="18"/>'
            f'<use href="#{name}" fill="none" stroke-width="5.5" stroke-opacity="{rim}"/></g>'
            for key, name in self._shapes.items()
        )
        line = f'fill="none" stroke="{IVORY}"' if self._over_picture else paint(stroke="ink")
        return (
            f'<g class="map-washes" fill-opacity="{fill}" stroke-opacity="{glow}">{washes}</g>'
            f'<g {line} stroke-width=".8" stroke-opacity=".8">{self._borders()}</g>'
        )

    def _flat_colours(self) -> str:
        def side_of(key: str) -> str:
            team = self._realms[key].team
            return key if team is None else f"team {team.key}"

        sides = {key: side_of(key) for key in self._realms}
        neighbours: defaultdict[str, set[str]] = defaultdict(set)
        for square, owner in self._owners.items():
            beside = {*self._board.neighbours[square], *self._geometry.touching(square)}
            neighbours[sides[owner]].update(sides[self._owners[other]] for other in beside if other in self._owners)
        of_teams = {side for key, side in sides.items() if self._realms[key].team}
        colours = flat_colours({side: self._tints[key] for key, side in sides.items()}, neighbours, kept=of_teams)
        fills = "".join(
            f'<use href="#{name}" fill="{colours[sides[key]]}" {of_realm(key)}/>' for key, name in self._shapes.items()
        )
        if not self._board.shape.is_grid:
            lines, _path = place_lines(self._board, self._geometry, self._over_picture)
            fills += f'<use href="#{lines}" stroke="{BLACK}" stroke-width=".7" stroke-opacity=".4"/>'
        return (
            f'<g class="map-fills" fill-opacity="{".7" if self._over_picture else ".94"}">{fills}</g>'
            f'<g class="map-borders" fill="none" stroke="{BLACK}" stroke-width="2">{self._borders()}</g>'
        )

    def _shields(self, key: str, occupied: frozenset[int]) -> str:
        geometry, placed = self._geometry, []
        patches = [(sum(map(geometry.area, patch)), patch) for patch in self._patches(self._squares[key])]
        drawing = arms(self._realms[key].shield)
        name = f"map-arms{crc32(drawing.encode()):x}"
        for rank, (area, patch) in enumerate(sorted(patches, reverse=True)):
            if area >= SHIELDED_PATCH or rank == 0:
                square = self._heart(patch, occupied)
                self.shielded.add(square)
                x, y = geometry.centres[square]
                is_large = ' class="is-large"' * (area >= LARGE_PATCH)
                # Where every place has a piece, the shield looks over its shoulder.
                where = f"{x - 11} {y - 9})scale(.3" if square in occupied else f"{x} {y - 2})scale(.46"
                placed.append(f'<g transform="translate({where})"><use href="#{name}"{is_large}/></g>')
        return f'<g {of_realm(key)}><defs><g id="{name}">{drawing}</g></defs>{"".join(placed)}</g>'

    def _patches(self, squares: list[int]) -> Iterator[list[int]]:
        """Places that look joined: those that share a side."""
        left = set(squares)
        for first in squares:
            if first in left:
                left.remove(first)
                patch = [first]
                for square in patch:
                    found = sorted(left & self._geometry.touching(square))
                    left.difference_update(found)
                    patch += found
                yield patch

    def _heart(self, patch: list[int], occupied: frozenset[int]) -> int:
        centres = self._geometry.centres
        middle = [fmean(centres[square][axis] for square in patch) for axis in (0, 1)]
        return min(patch, key=lambda square: (square in occupied, dist(centres[square], middle)))

    def emphasis(self, key: str | None) -> str:
        if key is None or key not in self._shapes:
            return ""
        name = self._shapes[key]
        return (
            f'<g class="map-emphasis" fill="none" {of_realm(key)}><use href="#{name}" stroke="{BLACK}" '
            f'stroke-width="5"/><use href="#{name}" stroke="{GOLD}" stroke-width="2.8"/></g>'
        )

    def names(self, taken: Collection[int], crossed: set[int]) -> str:
        """Names keep off the `taken` places, and off the `crossed` places if they can."""
        labels = []
        for key, squares in self._squares.items():
            free = tuple(square for square in squares if square not in taken)
            name, in_the_way = self._realms[key].name, frozenset(crossed.intersection(free))
            if label := draw_realm_name(self._board, self._geometry, name, free, in_the_way):
                labels.append(f"<g {of_realm(key)}>{label}</g>")
        return (
            '<g class="map-names" text-anchor="middle" stroke-width="3" stroke-opacity=".8" paint-order="stroke">'
            f"<g {paint('ink', 'paper')}>{''.join(labels)}</g></g>"
        )


_lands = lru_cache(maxsize=32)(Lands)


def draw_zone(path: str, colour: str) -> str:
    return (
        '<g class="map-zone" fill="none" stroke-linecap="butt">'
        f'<path d="{path}" stroke="{IVORY}" stroke-width="2.6" stroke-opacity=".5"/>'
        f'<path d="{path}" stroke="{colour}" stroke-width="1.5" stroke-dasharray="5 3"/></g>'
    )
