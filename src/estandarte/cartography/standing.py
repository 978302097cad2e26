"""What stands on places, each drawn once and then used wherever it is needed."""

from collections.abc import Mapping
from zlib import crc32

from estandarte.cartography import pieces
from estandarte.cartography.geometry import Spot
from estandarte.cartography.realms import of_realm
from estandarte.cartography.scene import Banner, Construction, Landmark, Realm, Work, tints_of
from estandarte.cartography.svg import BLACK, IVORY, RED

UNOWNED = "#a39377"


class Placer:
    def __init__(self, centres: Mapping[int, Spot], realms: tuple[Realm, ...]) -> None:
        self.centres = centres
        self.shields = {realm.key: realm.shield for realm in realms}
        self.tints = tints_of(realms)
        self.glyphs: dict[str, str] = {}

    @property
    def definitions(self) -> str:
        return "".join(f'<g id="{name}">{drawing}</g>' for drawing, name in self.glyphs.items())

    def place(self, drawing: str, square: int, east: int = 0, south: int = 0, scale: float = 1) -> str:
        """Each drawing is named by its content, so that maps on one page cannot clash."""
        if drawing not in self.glyphs:
            self.glyphs[drawing] = f"map-{crc32(drawing.encode()):x}"
        x, y = self.centres[square]
        x, y = x + east, y + south
        where = f'x="{x}" y="{y}"' if scale == 1 else f'transform="translate({x} {y})scale({scale})"'
        return f'<use href="#{self.glyphs[drawing]}" {where}/>'

    def construction(self, construction: Construction, owner: str | None, shares: bool) -> str:
        square, kind = construction.square, construction.kind
        if construction.progress < construction.rounds:
            drawing = pieces.site(kind, construction.progress, construction.rounds, construction.icon)
        else:
            drawing = pieces.construction(kind, construction.icon)
        if construction.is_home:
            drawing += pieces.HOME_CROWN
        colour = UNOWNED if owner is None else self.tints[owner]
        placement = (-4, 5, 0.86) if shares else (0, 1, 1)
        return f'<g color="{colour}" {of_realm(owner or "")}>{self.place(drawing, square, *placement)}</g>'

    def banner(self, banner: Banner, shares: bool) -> str:
        square = banner.square
        placement = (11, -5, 0.8) if shares else (4, 1, 1)
        drawn = self.place(pieces.banner(banner.kind, self.shields[banner.realm], banner.icon), square, *placement)
        if banner.number is not None:
            drawn += self.place(pieces.roundel(str(banner.number), 4.8), square, 14, 14)
        if banner.at_risk:
            drawn += self.place(pieces.AT_RISK, square, 15, 1)
        return f"<g {of_realm(banner.realm)}>{drawn}</g>"

    def worth(self, landmark: Landmark) -> str:
        renown = self.place(pieces.RENOWN, landmark.square, -14, -6) if landmark.renown else ""
        income = self.place(pieces.INCOME, landmark.square, -15, 5 if renown else -6) if landmark.income else ""
        return renown + income

    def work(self, work: Work) -> str:
        return self.place(pieces.WORKS[work.kind], work.square, -12, 12)

    def battle(self, square: int, shares: bool) -> str:
        return self.place(pieces.BATTLE, square, *((-11, 8, 0.8) if shares else (0, 0, 1)))

    def stake(self, square: int, shares: bool) -> str:
        return self.place(pieces.STAKE, square, *((-11, 8, 0.8) if shares else (0, 0, 1)))

    def claim(self, square: int, label: str) -> str:
        return self.place(pieces.roundel(label, 8.5, BLACK, IVORY), square, 10, -10)

    def home(self, square: int, label: str) -> str:
        return self.place(pieces.roundel(label, 13, RED, IVORY), square)
