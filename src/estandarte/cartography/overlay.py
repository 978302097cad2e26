"""The layer that changes as a season goes on: realms, and all that stands or moves on them."""

from functools import lru_cache
from itertools import groupby, starmap
from zlib import crc32

from estandarte.campaign.board import Board
from estandarte.cartography import pieces
from estandarte.cartography.arrows import draw_arrow, draw_trail
from estandarte.cartography.realms import lands_of
from estandarte.cartography.scene import Arrow, Banner, Construction, Mark, Realm, Scene
from estandarte.cartography.svg import IVORY, LETTERING, RED, ROUNDED, centre

UNOWNED = "#a39377"


def draw_overlay(scene: Scene) -> str:
    """One self-contained `<g class="map-overlay">`, which can replace another of the same board."""
    return _Overlay(scene).draw()


class _Layers:
    def __init__(self, board: Board, realms: tuple[Realm, ...]) -> None:
        self.board = board
        self.shields = {realm.key: realm.shield for realm in realms}
        self.glyphs: dict[str, str] = {}

    def _place(self, drawing: str, square: int, east: int = 0, south: int = 0, scale: float = 1) -> str:
        """Each drawing is defined once, and named by its content so that maps on one page cannot clash."""
        if drawing not in self.glyphs:
            self.glyphs[drawing] = f"map-{crc32(drawing.encode()):x}"
        x, y = centre(self.board, square)
        x, y = x + east, y + south
        where = f'x="{x}" y="{y}"' if scale == 1 else f'transform="translate({x} {y})scale({scale})"'
        return f'<use href="#{self.glyphs[drawing]}" {where}/>'


class _Standing(_Layers):
    """Constructions and banners. Like the borders, they change seldom and are the same for every player."""

    def __init__(
        self,
        board: Board,
        realms: tuple[Realm, ...],
        owned: tuple[tuple[Construction, str | None], ...],
        banners: tuple[Banner, ...],
    ) -> None:
        super().__init__(board, realms)
        self.flagged = {banner.square for banner in banners}
        self.built = {construction.square for construction, _owner in owned}
        self.constructions = "".join(starmap(self._construction, sorted(owned, key=lambda each: each[0].square)))
        self.banners = "".join(map(self._banner, sorted(banners, key=lambda each: each.square)))

    def _construction(self, construction: Construction, owner: str | None) -> str:
        square, kind = construction.square, construction.kind
        if construction.progress < construction.rounds:
            drawing = pieces.site(kind, construction.progress, construction.rounds)
        else:
            drawing = pieces.CONSTRUCTIONS[kind]
        if construction.is_home:
            drawing += pieces.HOME_CROWN
        colour = UNOWNED if owner is None else self.shields[owner].tint
        placement = (-4, 5, 0.86) if square in self.flagged else (0, 1, 1)
        return f'<g color="{colour}">{self._place(drawing, square, *placement)}</g>'

    def _banner(self, banner: Banner) -> str:
        square, shares = banner.square, banner.square in self.built
        placement = (11, -5, 0.8) if shares else (4, 1, 1)
        drawn = self._place(pieces.banner(banner.kind, self.shields[banner.realm]), square, *placement)
        if banner.number is not None:
            drawn += self._place(pieces.roundel(str(banner.number), 4.8), square, 14, 14)
        if banner.at_risk:
            drawn += self._place(pieces.AT_RISK, square, 15, 1)
        return drawn


_standing = lru_cache(maxsize=32)(_Standing)


class _Overlay(_Layers):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene.board, scene.realms)
        owned = tuple((construction, scene.owners.get(construction.square)) for construction in scene.constructions)
        self.scene, self.standing = scene, _standing(scene.board, scene.realms, owned, scene.banners)
        self.glyphs |= self.standing.glyphs

    def draw(self) -> str:
        scene, lands = self.scene, lands_of(self.scene)
        standing = self.standing.flagged | self.standing.built
        taken = standing | {*scene.battles, *(mark.square for mark in scene.marks)}
        crossed = {square for arrow in scene.arrows for square in arrow.squares}
        layers = {
            "constructions": [self.standing.constructions],
            "arrows": map(self._arrow, scene.arrows),
            "banners": [self.standing.banners],
            "works": (self._place(pieces.WORKS[work.kind], work.square, -12, 12) for work in scene.works),
            "battles": (
                self._place(pieces.BATTLE, square, *((-11, 8, 0.8) if square in standing else (0, 0, 1)))
                for square in scene.battles
            ),
            "marks": map(self._mark, scene.marks),
        }
        drawn = {name: f'<g class="map-{name}" {pieces.INKED}>{"".join(layer)}</g>' for name, layer in layers.items()}
        glyphs = "".join(f'<g id="{name}">{drawing}</g>' for drawing, name in self.glyphs.items())
        return (
            f'<g class="map-overlay" {LETTERING} {ROUNDED}><defs>{glyphs}</defs>{lands.washes}'
            f"{lands.emphasis(scene.emphasis)}{lands.zones}"
            f"{''.join(drawn.values())}{lands.names(taken, crossed)}</g>"
        )

    def _arrow(self, arrow: Arrow) -> str:
        def centres(squares: list[int]) -> tuple[complex, ...]:
            return tuple(complex(*centre(self.board, square)) for square in squares)

        route = [square for square, _ in groupby(arrow.squares)]
        steps = len(route) - 1 if arrow.steps_taken is None else arrow.steps_taken
        marched, rest = route[: steps + 1], route[steps:]
        drawn = draw_trail(centres(rest)) if len(rest) > 1 else ""
        if len(marched) > 1:
            stop_short = 10 if marched[-1] in self.standing.flagged or marched[-1] in self.scene.battles else -3
            drawn += draw_arrow(centres(marched), arrow.kind, self.shields[arrow.realm].tint, stop_short)
        return drawn

    def _mark(self, mark: Mark) -> str:
        drawing = pieces.roundel(mark.label, 13, RED, IVORY) if mark.kind == "home" else pieces.UNREACHABLE
        return self._place(drawing, mark.square)
