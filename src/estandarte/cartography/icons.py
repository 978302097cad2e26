"""The pictures that a club can give to a terrain, a construction or a banner, each in a square 40 across.

They are drawn inside `pieces.INKED`. What is in `currentColor` takes the colour of the owner.
"""

from functools import cache

from estandarte.campaign.kinds import Icon
from estandarte.cartography.landscape import feature
from estandarte.cartography.svg import BLACK, GOLD, IVORY, RED, TIMBER, paint

OWNER, LINE = "currentColor", "none"
STONE, SHADE, ROCK, SAND = "#f6efdc", "#c4b697", "#8c7b66", "#e6c983"
METAL, IRON, GLOW, EMBER = "#b4b9bf", "#4d4f57", "#8fe0d2", "#e8772e"
LEAF, MOSS, POOL, ICE, VIOLET = "#9aac6c", "#647c4b", "#7fb0bb", "#eef6f8", "#b79ad6"

# These icons are the built-in terrains' own drawings.
_LANDSCAPES = {
    Icon.GRASS: "plain",
    Icon.HILLS: "hill",
    Icon.TREES: "forest",
    Icon.PEAKS: "mountain",
    Icon.WAVES: "water",
}


@cache
def draw_icon(icon: Icon, variant: int = 0) -> str:
    """Only the built-in terrains' drawings have variants."""
    if icon in _LANDSCAPES:
        return feature(_LANDSCAPES[icon], variant)
    return "".join(f'<path d="{path}" fill="{fill}"/>' for fill, path in _LAYERS[icon])


def draw_terrain_icon(icon: Icon, variant: int) -> str:
    """Smaller than a piece and in the sheet's own ink, so that it reads as ground. Odd variants are mirrored."""
    if icon in _LANDSCAPES:
        return draw_icon(icon, variant)
    size = f"scale({-0.74 if variant % 2 else 0.74} .74)"
    return f'<g transform="{size}" color="{SHADE}" {paint(stroke="ink")} stroke-width="1">{draw_icon(icon)}</g>'


def _oval(x: float, y: float, across: float, down: float | None = None) -> str:
    down = down or across
    return (
        f"M{x - across:g} {y:g}a{across:g} {down:g} 0 1 0 {2 * across:g} 0a{across:g} {down:g} 0 1 0 {-2 * across:g} 0z"
    )


def _star(x: float, y: float, reach: float) -> str:
    tips = ((x + reach, y), (x, y + reach), (x - reach, y), (x, y - reach))
    return f"M{x} {y - reach}" + "".join(f"Q{x} {y} {across} {down}" for across, down in tips) + "z"


def _reed(x: int, y: int) -> str:
    return f"M{x} {y}v-10m0 10q-1-5-4-7m4 7q1-5 4-6"


def _palm(x: int, y: int) -> str:
    return f"M{x} {y}q-6-3-10 3q5-2 10-3q-3-7-9-6q5 2 9 6q2-8 8-7q-5 3-8 7q7-2 10 4q-5-3-10-4q-4 3-4 8q3-3 4-8z"


# Each is a fill and a path, from the back to the front.
_LAYERS: dict[Icon, tuple[tuple[str, str], ...]] = {
    Icon.SWAMP: (
        (POOL, "M-16 9q1-5 10-4q8-3 15 0q8 1 6 5q-5 5-15 4q-15 2-16-5z" + _oval(7, -5, 8, 2.6)),
        (LINE, _reed(-9, 6) + _reed(10, 9) + _reed(-1, -4) + "M-4 10h5M2 12h4"),
        (TIMBER, _oval(-9, -5, 1.1, 2.8) + _oval(10, -2, 1.1, 2.8) + _oval(-1, -14, 1.1, 2.6)),
    ),
    Icon.DESERT: (
        (GOLD, _oval(9, -10, 4.5)),
        (SAND, "M-17 3q8-2 13-11q6 9 19 11z"),
        ("#c9a55c", "M-4-8q3 6-2 11h21q-13-2-19-11z"),
        (SAND, "M-14 14q13-2 19-12q4 9 12 12z"),
        ("#c9a55c", "M5 2q1 7-4 12h16q-8-3-12-12z"),
    ),
    Icon.JUNGLE: (
        (TIMBER, "M-9 14q0-12 2-22h1.5q-1 11 0 22zM7 14q1-8 0-15h1.5q2 7 2 15z"),
        (MOSS, _palm(-6, -9)),
        (LEAF, _palm(7, -2) + "M-17 15q-1-7 4-5q2-5 6-1q5-3 6 2q6-4 8 0q7-4 9 4z"),
    ),
    Icon.SNOW: (
        (ICE, "M-17 14q5-9 13-5q8-8 21 5z"),
        (POOL, "M-9-1l5-3v-6l-5-3-5 3v6z"),
        (LINE, "M6-17v18M-2-12.5l16 9M14-12.5l-16 9M4-16l2 2 2-2M4 0l2-2 2 2M-9-13v12M-14-10l10 6M-4-10l-10 6"),
    ),
    Icon.VOLCANO: (
        (SHADE, "M-2-7q-6-3-2-7q2-5 7-3q7-2 7 3q-1 4-6 3q0 3-2 4z"),
        (ROCK, "M-18 15q9-7 13-21h10q4 14 13 21z"),
        (EMBER, "M-5-6h10l2 6-2.5-1.5 1 9-4-8-2.5 5-1.5-6-4 2z"),
    ),
    Icon.CHASM: (
        (ROCK, "M-18 6l7-10 7 1 4-8 8 1 10-5-4 11-7 3-2 8-9 1-6 7z"),
        (BLACK, "M-15 9l6-8 7 0 4-7 7 0 7-6-2 8-7 3-2 8-9 1-6 7z"),
        (LINE, "M-11-4l-2-5 2-4M5 7l5 3 1 4M0-11l-2-4M7-1l6 3"),
    ),
    Icon.FIELDS: (
        (LEAF, "M-9-11h13l-3 10h-15zM3 2h13l-2 12h-15z"),
        (GOLD, "M7-11h11l-1.5 10h-12.5zM-15 2h15l-4 12h-15z"),
        (LINE, "M-5-11l-4 10M0-11l-4 10M6-8h11M5-4h12M-16 6h14M-17 10h14M7 2l-3 12M12 2l-3 12"),
    ),
    Icon.WASTES: (
        (SHADE, "M-17 11q3-6 14-6q17-1 20 5q-4 5-17 5t-17-4z"),
        ("#b5c94a", _oval(8, 11, 5, 1.8)),
        (IRON, "M-9 9l1-10-6-6 1-1 5 4 0-10h1.5l1 7 5-5 1 1-5.5 7 1 13zM6-2l7 1.5-1.5 8-7-1.5z"),
        (GOLD, "M5.5 .8l7 1.5-.5 2.4-7-1.5z"),
        (LINE, "M-13 11l4 1 3-1 4 2"),
    ),
    Icon.CRATER: (
        (SHADE, "M-18 9q4-3 5-9h22q1 6 6 9q-16 7-33 0zM4-8l2-4h9l2 4q-6 3-13 0z"),
        (ROCK, _oval(-2, 0, 11, 4.5) + _oval(10.5, -12, 4.5, 1.8)),
        (IRON, "M-13 0a11 4.5 0 0 1 22 0q-11-4-22 0z"),
        (LINE, "M-10 5l-1 4M-2 6v4M6 5l1 4"),
    ),
    Icon.ASTEROID: (
        (ROCK, "M-13-3l5-8 10-1 7 6 1 9-6 8-10 1-7-6zM10-14l4-2 3 3-2 4-4-1zM12 11l4-1 1 4-4 2zM-17-13l3-2 2 3-3 2z"),
        (IRON, _oval(-5, -3, 3, 2.5) + _oval(3, 4, 2.4, 2) + _oval(-5, 7, 1.3) + _oval(3, -6, 1.1)),
    ),
    Icon.STARS: (
        (GOLD, _star(-6, -4, 11)),
        (IVORY, _star(11, -10, 5) + _star(8, 9, 7) + _star(-12, 12, 4)),
    ),
    Icon.CRYSTALS: (
        (GLOW, "M-6 14l-9-11 0-7 6 3 8 13zM3 13l6-15 6-3 1 6-8 13z"),
        (VIOLET, "M-4 14l-2-22 5-9 6 8-1 23z"),
        (LINE, "M-1-17l1 10v21M-6-8l6 1 5-2M-12 14.5h24"),
    ),
    Icon.RUINS: (
        (STONE, "M-15 14v-22h4l2-3 3 3h6l-2 4h-2q-6 0-6 7v11zM4 14v-13l2 2 3-4v15zM11 14v-4h6v4z"),
        (SHADE, "M-8 14l1-4 6 1v3zM-17 14h35v2h-35z"),
        (LINE, "M-15-2h3M-13 3h3M-15 8h3M6.5 5v9"),
    ),
    Icon.TOWER: (
        (STONE, "M-7 15l1.5-18-2.5-2v-3h16v3l-2.5 2 1.5 18z"),
        (OWNER, "M-10-8l10-11 10 11z"),
        (BLACK, "M-2.5 15v-4a2.5 2.5 0 0 1 5 0v4zM-.5-1h1v4h-1z"),
    ),
    Icon.CASTLE: (
        (SHADE, "M-5 4v-13h10v13z"),
        (STONE, "M-10 15v-13h3v2h3v-2h3v2h2v-2h3v2h3v-2h3v13zM-16 15v-18h7v18zM9 15v-18h7v18z"),
        (OWNER, "M-7-9l7-10 7 10zM-18-3l5.5-9 5.5 9zM7-3l5.5-9 5.5 9z"),
        (BLACK, "M-3 15v-4a3 3 0 0 1 6 0v4zM-13 2h1v3h-1zM12 2h1v3h-1z"),
    ),
    Icon.VILLAGE: (
        (STONE, "M-5 2v-9h11v9z"),
        (OWNER, "M-7-7l7.5-8 7.5 8z"),
        (STONE, "M-16 14v-9h14v9zM3 14v-8h13v8z"),
        (OWNER, "M-18 5l4-7h10l4 7zM1 6l8.5-8 8.5 8z"),
        (BLACK, "M-10.5 14v-5h3v5zM8 14v-4h3v4zM0-5h1v2h-1z"),
    ),
    Icon.CAMP: (
        (SHADE, "M3 11l8-15 8 15z"),
        (STONE, "M-18 14l13-23 13 23z"),
        (OWNER, "M-5-9l5 9h-10zM-5-18l9 2.5-9 2.5z"),
        (BLACK, "M-9 14l4-10 4 10zM-5-18v9"),
    ),
    Icon.TEMPLE: (
        (IRON, "M-11-4h22v15h-22z"),
        (STONE, "M-13-4h4v15h-4zM-5.7-4h4v15h-4zM1.7-4h4v15h-4zM9-4h4v15h-4zM-16 11h32v4h-32zM-15-7h30v3h-30z"),
        (OWNER, "M-17-7l17-9 17 9z"),
    ),
    Icon.MINE: (
        (ROCK, "M-18 14l5-16 6-3 5-8 8 3 7 10 5 14z"),
        (BLACK, "M-8 14v-14h14v14z"),
        (TIMBER, "M-10 14v-14h2.5v14zM5 14v-14h2.5v14zM-12-3h21v3h-21z"),
        (GOLD, "M3 8q1-4 4-3q3-3 5 0q3 0 3 3z"),
        (OWNER, "M1 8h16l-2 6h-12z"),
        (IRON, _oval(5.5, 14.5, 1.8) + _oval(12.5, 14.5, 1.8)),
    ),
    Icon.MILL: (
        (STONE, "M-8 15l3-19h10l3 19z"),
        (OWNER, "M-6-4q6-12 12 0z"),
        (SAND, "M0-5l-9-13-4 4 9 8zM0-5l13-9-4-4-8 9zM0-5l10 12 4-4-10-7zM0-5l-14 8 4 4 9-8z"),
        (BLACK, "M-2 15v-5h4v5z" + _oval(0, -5, 1.2)),
    ),
    Icon.BRIDGE: (
        (POOL, "M-15 10h30v5q-15 3-30 0z"),
        (STONE, "M-18 13v-11q18-10 36 0v11h-8a10 10 0 0 0-20 0z"),
        (SHADE, "M-18 2v-3q18-10 36 0v3q-18-10-36 0z"),
        (OWNER, "M0-18l10 3-10 3zM0-12v6"),
    ),
    Icon.PORTAL: (
        (STONE, "M-13 14v-16a13 14 0 0 1 26 0v16zM-16 12h32v3h-32z"),
        (VIOLET, "M-8 12v-14a8 9 0 0 1 16 0v14z"),
        (OWNER, "M-3.5-18h7l-1 8h-5zM-14-2h6v4h-6zM8-2h6v4h-6z"),
        (LINE, "M0 2q2-1 1-3q-3-2-5 2q0 6 6 5q5-3 3-9"),
    ),
    Icon.BUNKER: (
        (IRON, "M7-5v-11h.8v11z"),
        (METAL, "M-17 14l5-16h24l5 16z"),
        (OWNER, "M-14-2l3-5h22l3 5z"),
        (BLACK, "M-9 2h18v3h-18z"),
        (SAND, _oval(-13, 12.5, 4.5, 2.2) + _oval(-4, 12.5, 4.5, 2.2) + _oval(13, 12.5, 4.5, 2.2)),
    ),
    Icon.FACTORY: (
        (SHADE, "M6-13q-2-5 3-5q4-2 6 0q4 1 1 4q-5 2-10 1z"),
        (IRON, "M5 2l.7-14h3l.7 14zM11.5 2l.5-10h3l.5 10z"),
        (OWNER, "M-17 3v-8l7 5v-5l7 5v-5l8 5h12v3z"),
        (METAL, "M-17 3h34v11h-34z"),
        (GOLD, "M-14 6h3v4h-3zM-8 6h3v4h-3zM-2 6h3v4h-3z"),
        (BLACK, "M7 14v-7h6v7z"),
    ),
    Icon.SPACEPORT: (
        (IRON, _oval(0, 12, 18, 4)),
        (METAL, "M-14 11v-17h3v17zM-11-1h9v2h-9z"),
        (GLOW, "M-17-11h9l-1.5 5h-6z"),
        (OWNER, "M1 2l-5 7v3l6-3h6l6 3v-3l-5-7z"),
        (STONE, "M1 9q-3-17 4-27q7 10 4 27z"),
        (OWNER, "M1.5-11q1-4 3.5-7q2.5 3 3.5 7z" + _oval(5, -4, 1.6)),
    ),
    Icon.REACTOR: (
        (GLOW, "M-11-9q-3-5 2-6q3-4 7-1q6 0 3 7z"),
        (METAL, "M-17 14q6-11 4-23h16q-2 12 4 23z"),
        (OWNER, "M-13-9h16l-.4 5h-15.2zM4 8a7 7 0 0 1 14 0z"),
        (STONE, "M4 8h14v6h-14z"),
        (GOLD, "M-4-2l-5 8h3.5l-1.5 6 6-8h-3.5z"),
    ),
    Icon.HIVE: (
        (IRON, "M-13 14v-15l2-6 2 6v15zM9 14v-17l2-7 2 7v17z"),
        (METAL, "M-18 15l3-8h4l2-8h3l2-9h2l2-10 2 10h2l2 9h3l2 8h4l3 8z"),
        (OWNER, "M-9-1h18l1 4h-20zM-4-10h8l.7 3h-9.4z"),
        (GOLD, "M-11 10h2v2h-2zM-6 6h2v2h-2zM4 6h2v2h-2zM9 10h2v2h-2zM-1-5h2v2h-2z"),
        (BLACK, "M-2 15v-4l2-2 2 2v4z"),
    ),
    Icon.ANTENNA: (
        (METAL, "M-7 11l4-12h5l4 12z"),
        (OWNER, "M-12 10h23v5h-23z"),
        (STONE, "M-10-15q-5 13 4 17q9 4 17-4z"),
        (LINE, "M-5-12l10-3 1 10M9-18q4 1 4 5"),
        (RED, _oval(5, -15, 1.6)),
    ),
    Icon.DOME: (
        (GLOW, "M-16 9a16 18 0 0 1 32 0z"),
        (LINE, "M0-9q-9 6-8 18M0-9q9 6 8 18M-13-1q13 3 26 0M0-9v-6"),
        (OWNER, "M-18 9h36v5h-36z"),
        (STONE, "M-4 14v-6l2-3h4l2 3v6z"),
    ),
    Icon.SWORDS: (
        (IVORY, "M15-15l-1 5-18 18-3-3 18-19zM-15-15l1 5 18 18 3-3-18-19z"),
        (GOLD, "M-11 3l2-2 9 9-2 2-3-3-7 7-3-3 7-7zM11 3l-2-2-9 9 2 2 3-3 7 7 3-3-7-7z"),
    ),
    Icon.BOW: (
        (TIMBER, "M-4-17q26 17 0 34q18-17 0-34z"),
        (LINE, "M-4-17l-6 17 6 17M-14 0h27"),
        (METAL, "M12-3l7 3-7 3z"),
        (OWNER, "M-18-3h5l3 3-3 3h-5l2-3z"),
    ),
    Icon.HORSESHOE: (
        (METAL, "M-13 15v-4l3-1q-5-6-4-13a14 14 0 0 1 28 0q1 7-4 13l3 1v4h-9v-5q5-6 4-13a8 8 0 0 0-16 0q-1 7 4 13v5z"),
        (BLACK, "".join(_oval(x, y, 0.6) for x, y in ((-10, 3), (-10, -7), (-4, -13), (4, -13), (10, -7), (10, 3)))),
    ),
    Icon.CANNON: (
        (TIMBER, "M-18 13l15-12 3 4-16 10z"),
        (IRON, "M-11-2l26-11 3 6-25 13a4.5 4.5 0 0 1-4-8z"),
        (SAND, _oval(1, 7, 8)),
        (LINE, "M-7 7h16M1-1v16M-4.5 1.5l11 11M6.5 1.5l-11 11"),
    ),
    Icon.SHIP: (
        (TIMBER, "M-.8-18h1.6v24h-1.6zM-18 1h6l2 4h19l3-4h6q-2 12-9 14h-18q-7-3-9-14z"),
        (STONE, "M-10-14h20q4 8 0 16h-20q3-8 0-16z"),
        (OWNER, "M-3-14h6q4 8 0 16h-6q3-8 0-16z"),
    ),
    Icon.WINGS: (
        (IVORY, "M-2 8q-9 3-11-3q-4-2-3-6q-4-5-2-12q5 7 16 11zM2 8q9 3 11-3q4-2 3-6q4-5 2-12q-5 7-16 11z"),
        (LINE, "M-16-1l10 3M-13 5h8M16-1l-10 3M13 5h-8"),
        (OWNER, "M0-7l4 8-4 13-4-13z"),
    ),
    Icon.SKULL: (
        (IVORY, "M-7 15v-6l-5-3q-2-4-1-9a13 12 0 0 1 26 0q1 5-1 9l-5 3v6z"),
        (BLACK, _oval(-5.5, -1, 3.3) + _oval(5.5, -1, 3.3) + "M0 3l2 4h-4zM-3.5 11v4M0 11v4M3.5 11v4"),
    ),
    Icon.TANK: (
        (IRON, "M4-7h15v2.6h-15z"),
        (METAL, "M-9-1l2-8h11l3 8z"),
        (OWNER, "M-17 5l3-6h26l5 6z"),
        (IRON, "M-13 5h26a4.5 4.5 0 0 1 0 9h-26a4.5 4.5 0 0 1 0-9z"),
        (METAL, "".join(_oval(x, 9.5, 2.4) for x in (-12, -4, 4, 12))),
    ),
    Icon.WALKER: (
        (METAL, "M-6-2l-5 8 2 6-4 2v2h9l-2-9 4-9zM6-2l5 8-2 6 4 2v2h-9l2-9-4-9z"),
        (IRON, "M-17-11h5v13h-5zM12-11h5v13h-5zM-12-10h24v3h-24z"),
        (OWNER, "M-9-11l4-5h10l4 5-2 11h-14z"),
        (GLOW, "M-5-10h10l-2 4h-6z"),
    ),
    Icon.ROCKET: (
        (EMBER, "M-7 3q-8 3-9 13q10-1 13-9z"),
        (OWNER, "M-3-5l-8 0-5 6 8 1zM5 3l0 8-6 5-1-8z"),
        (STONE, "M-8 2q8-17 24-18q-1 16-18 24z"),
        (GLOW, _oval(6, -6, 3)),
    ),
}
