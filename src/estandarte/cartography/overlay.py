"""The layer that changes as a season goes on: realms, and all that stands or moves on them."""

import json
from functools import lru_cache
from itertools import groupby

from estandarte.cartography import pieces
from estandarte.cartography.arrows import draw_arrow, draw_trail
from estandarte.cartography.geometry import Geometry
from estandarte.cartography.labels import draw_place_names
from estandarte.cartography.place_lines import draw_exceptions
from estandarte.cartography.realms import lands_of, of_realm
from estandarte.cartography.scene import Arrow, Banner, Construction, Landmark, Mark, Realm, Scene, teams_of
from estandarte.cartography.standing import Placer
from estandarte.cartography.svg import LETTERING, ROUNDED, escape


def draw_overlay(scene: Scene) -> str:
    """One self-contained `<g class="map-overlay">`, which can replace another of the same board."""
    return _Overlay(scene).draw()


def realms_for_script(scene: Scene) -> str:
    """Attributes that give a page the realms with land, by name, the one that stands out, and the teams."""
    landed = set(scene.owners.values())
    realms = [(realm.key, realm.name) for realm in scene.realms if realm.key in landed]
    teams = [(team.key, team.name, team.tint, members) for team, members in teams_of(scene.realms).items()]
    given = {"realms": json.dumps(realms), "own": scene.emphasis or "", "teams": json.dumps(teams)}
    return " ".join(f'data-{name}="{escape(value)}"' for name, value in given.items())


class _Standing:
    """Like the borders, these change seldom and are the same for every player."""

    def __init__(
        self,
        geometry: Geometry,
        realms: tuple[Realm, ...],
        owned: tuple[tuple[Construction, str | None], ...],
        banners: tuple[Banner, ...],
        landmarks: tuple[Landmark, ...],
    ) -> None:
        placer = Placer(geometry.centres, realms)
        self.flagged = {banner.square for banner in banners}
        built = {construction.square for construction, _owner in owned}
        self.occupied = frozenset(self.flagged | built)
        self.constructions = "".join(
            placer.construction(each, owner, each.square in self.flagged)
            for each, owner in sorted(owned, key=lambda pair: pair[0].square)
        )
        self.banners = "".join(
            placer.banner(each, each.square in built) for each in sorted(banners, key=lambda each: each.square)
        )
        self.worth = "".join(map(placer.worth, landmarks))
        self.glyphs = placer.glyphs


_standing = lru_cache(maxsize=32)(_Standing)


class _Overlay:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.geometry = scene, scene.geometry
        owned = tuple((construction, scene.owners.get(construction.square)) for construction in scene.constructions)
        self.standing = _standing(self.geometry, scene.realms, owned, scene.banners, scene.landmarks)
        self.placer = Placer(self.geometry.centres, scene.realms)
        self.placer.glyphs |= self.standing.glyphs

    def draw(self) -> str:
        scene, standing, placer = self.scene, self.standing, self.placer
        lands = lands_of(scene, standing.occupied)
        occupied = standing.occupied | lands.shielded | {mark.square for mark in scene.marks if mark.kind == "home"}
        place_names, lettered = draw_place_names(self.geometry, scene.landmarks, occupied)
        taken = occupied | lettered | {*scene.battles, *(mark.square for mark in scene.marks)}
        crossed = {square for arrow in scene.arrows for square in arrow.squares}
        layers = {
            "constructions": [standing.constructions],
            "arrows": map(self._arrow, scene.arrows),
            "banners": [standing.banners],
            "worth": [standing.worth],
            "works": map(placer.work, scene.works),
            "battles": (placer.battle(square, square in standing.occupied) for square in scene.battles),
            "marks": map(self._mark, scene.marks),
        }
        drawn = "".join(f'<g class="map-{name}" {pieces.INKED}>{"".join(layer)}</g>' for name, layer in layers.items())
        political = f'class="map-political" display="{"inline" if scene.political else "none"}"'
        washes = "" if scene.political else lands.washes
        return (
            f'<g class="map-overlay" {LETTERING} {ROUNDED} {realms_for_script(scene)}>'
            f"<defs>{placer.definitions}{lands.definitions}</defs>"
            f'<g class="map-realms">{washes}</g><g {political}>{lands.flat_colours}</g>'
            f"{lands.emphasis(scene.emphasis)}{draw_exceptions(scene.board, self.geometry)}{lands.zones}"
            f'<g {political}><g class="map-shields">{lands.shields}</g></g>'
            f"{drawn}{lands.names(taken, crossed)}{place_names}</g>"
        )

    def _arrow(self, arrow: Arrow) -> str:
        def centres(squares: list[int]) -> tuple[complex, ...]:
            return tuple(complex(*self.geometry.centres[square]) for square in squares)

        route = [square for square, _ in groupby(arrow.squares)]
        steps = len(route) - 1 if arrow.steps_taken is None else arrow.steps_taken
        marched, rest = route[: steps + 1], route[steps:]
        drawn = draw_trail(centres(rest)) if len(rest) > 1 else ""
        if len(marched) > 1:
            stop_short = 10 if marched[-1] in self.standing.flagged or marched[-1] in self.scene.battles else -3
            drawn += draw_arrow(centres(marched), arrow.kind, self.placer.tints[arrow.realm], stop_short)
        return drawn and f"<g {of_realm(arrow.realm)}>{drawn}</g>"

    def _mark(self, mark: Mark) -> str:
        if mark.kind == "home":
            return self.placer.home(mark.square, mark.label)
        if mark.kind == "stake":
            return self.placer.stake(mark.square, mark.square in self.standing.occupied)
        if mark.kind == "claim":
            return self.placer.claim(mark.square, mark.label)
        return self.placer.place(pieces.unreachable(self.geometry.path(mark.square)), mark.square)
