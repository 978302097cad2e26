"""The sheet, which depends on the board alone and is drawn once for each: its terrain, or the club's own picture."""

from collections.abc import Mapping
from functools import lru_cache
from zlib import crc32

from estandarte.campaign.board import Board, Terrain
from estandarte.campaign.kinds import Going
from estandarte.cartography.geometry import Geometry, Spot
from estandarte.cartography.icons import draw_terrain_icon
from estandarte.cartography.landscape import VARIANTS, compass_rose, feature
from estandarte.cartography.looks import WASH_OPACITY, Look, sign_key
from estandarte.cartography.outlines import Outlines, ruled
from estandarte.cartography.place_lines import place_lines
from estandarte.cartography.scene import Backdrop, Scene
from estandarte.cartography.svg import BLACK, CELL, IVORY, MARGIN, ROUNDED, escape, paint, scatter

# From the open sea in: how far from the shore each band of water reaches, its colour, and its ripple's strength.
SHALLOWS = ((16, "sea", 0.35), (10, "shoal", 0.6), (4.5, "surf", 0.9))
MOST_SQUARES_DRAWN_SINGLY = 5_000


def draw_terrain(scene: Scene, *, with_picture: bool = True) -> str:
    geometry = scene.geometry
    looks = tuple(look._replace(label="") for look in scene.looks if look.table == "terrains")  # alike in any language
    if scene.backdrop:
        picture = _picture(geometry, scene.backdrop) if with_picture else ""
        ground = picture + _over_picture(scene.board, geometry, looks)
    elif scene.political:
        ground = _drawn_ground(scene.board, geometry, looks, covered=frozenset(scene.owners), is_aged=False)
    else:
        ground = _drawn_ground(scene.board, geometry, looks)
    return f'<g class="map-terrain" stroke-linejoin="round">{ground}</g>'


@lru_cache(maxsize=16)
def _drawn_ground(
    board: Board,
    geometry: Geometry,
    looks: tuple[Look, ...],
    covered: frozenset[int] = frozenset(),
    is_aged: bool = True,
) -> str:
    """Scenery that flat colours will cover, and stains, are slow to draw in a PNG and make it larger."""
    own = _by_terrain(board, looks)
    width, height = geometry.width, geometry.height
    shore = Outlines(geometry, board.water).inked(set(board.squares) - board.water)
    coast = f"map-coast{crc32(shore.encode()):x}"
    ripples = "".join(
        f'<use href="#{coast}" {paint(stroke="ripple")} stroke-width="{2 * reach + 1.4:g}" '
        f'stroke-opacity="{strength}"/>'
        f'<use href="#{coast}" {paint(stroke=water)} stroke-width="{2 * reach:g}"/>'
        for reach, water, strength in SHALLOWS
    )
    lines, lines_path = place_lines(board, geometry, False)
    weight, strength = (".6", ".2") if board.shape.is_grid else (".9", ".5")
    water_washes, land_washes = (_washes(board, geometry, own, wet=wet) for wet in (True, False))
    if land_washes:
        clip = f'<clipPath id="{coast}-land"><use href="#{coast}"/></clipPath>'
        land_washes = f'{clip}<g clip-path="url(#{coast}-land)">{land_washes}</g>'
    is_huge = len(board.terrain) > MOST_SQUARES_DRAWN_SINGLY
    scenery = _patterns(board, geometry, own) if is_huge else _features(board, geometry, own, covered)
    return (
        f'<defs><path id="{coast}" d="{shore}"/>{lines_path}{_STAIN}</defs>'
        f'<svg width="{width}" height="{height}"><rect width="{width}" height="{height}" {paint("sea")}/>{ripples}'
        f'{water_washes}<use href="#{coast}" {paint("paper", "ink")} stroke-width="1.5"/>{land_washes}'
        f"{_stains(width, height) if is_aged else ''}</svg>"
        f'<use href="#{lines}" {paint(stroke="ink")} stroke-width="{weight}" stroke-opacity="{strength}"/>'
        f'{_frame(width, height)}<g class="map-scenery">{scenery}</g>'
    )


def _by_terrain(board: Board, looks: tuple[Look, ...]) -> dict[Terrain, Look]:
    by_key = {look.key: look for look in looks}
    terrains = sorted(set(board.terrain.values()))
    return {terrain: by_key[sign_key(terrain)] for terrain in terrains if sign_key(terrain) in by_key}


def _drawing(terrain: Terrain, variant: int, own: Mapping[Terrain, Look]) -> str:
    icon = own[terrain].icon if terrain in own else None
    return draw_terrain_icon(icon, variant) if icon else feature(terrain.value, variant)


def _stretches(board: Board, geometry: Geometry, terrain: Terrain, inset: int = 0) -> str:
    return ruled(geometry, (square for square, own in board.terrain.items() if own == terrain), inset)


def _washes(board: Board, geometry: Geometry, own: Mapping[Terrain, Look], *, wet: bool) -> str:
    """A colour over each terrain that has one, with round corners, and a dashed line around what cannot be entered."""
    washes = []
    for terrain, look in own.items():
        if look.colour and (look.going is Going.WATER) == wet:
            colours = f'class="map-terrain-wash" fill="{look.colour}" stroke="{look.colour}" opacity="{WASH_OPACITY}"'
            outline = _stretches(board, geometry, terrain, 4)
            washes.append(f'<path d="{outline}" {colours} stroke-width="8"/>')
            if look.going is Going.IMPASSABLE:
                washes.append(f'<path d="{outline}" {paint(stroke="ink")} stroke-dasharray="3 2.5"/>')
    return "".join(washes)


def _picture(geometry: Geometry, backdrop: Backdrop) -> str:
    (left, top), (width, height) = geometry.picture_corner, geometry.picture_size
    return (
        f'<rect width="{geometry.width}" height="{geometry.height}" {paint("paper")}/>'
        f'<image href="{escape(backdrop.address)}" x="{left:.1f}" y="{top:.1f}" width="{width:.1f}" '
        f'height="{height:.1f}" preserveAspectRatio="none" data-sharper="{escape(backdrop.sharper_text)}"/>'
    )


@lru_cache(maxsize=16)
def _over_picture(board: Board, geometry: Geometry, looks: tuple[Look, ...]) -> str:
    """The picture may not show the terrain that counts, so each place but a plain has a small sign."""
    name, lines_path = place_lines(board, geometry, True)
    own = _by_terrain(board, looks)
    marked = {square: terrain for square, terrain in board.terrain.items() if terrain is not Terrain.PLAIN}
    drawings = "".join(
        f'<g id="map-small-{terrain}" transform="translate(-9 10)scale(.26)" {ROUNDED}>'
        f'<circle r="25" {paint("sea" if board.goings[terrain] is Going.WATER else "paper", "ink")}/>'
        f"{_drawing(terrain, 1, own)}</g>"
        for terrain in sorted(set(marked.values()))
    )
    weight = 1 if board.shape.is_grid else 1.5  # a few borders must stand out from a busy picture
    signs = "".join(
        f'<use href="#map-small-{terrain}" x="{geometry.centres[square][0]}" y="{geometry.centres[square][1]}"/>'
        for square, terrain in marked.items()
    )
    return (
        f"<defs>{lines_path}{drawings}</defs>"
        f'<use href="#{name}" stroke="{IVORY}" stroke-width="{2.4 * weight:g}" stroke-opacity=".55"/>'
        f'<use href="#{name}" stroke="{BLACK}" stroke-width="{weight:g}" stroke-opacity=".8"/>'
        f'{_frame(geometry.width, geometry.height)}<g class="map-scenery">{signs}</g>'
    )


def _features(board: Board, geometry: Geometry, own: Mapping[Terrain, Look], covered: frozenset[int]) -> str:
    rose = _room_for_a_rose(board, geometry)
    kept_clear = {rose, *board.neighbours[rose]} if rose else set()
    spots = sorted(
        (y, x, square)
        for square, centre in geometry.centres.items()
        if square not in covered
        for x, y in (centre, *geometry.scenery.get(square, ()))
    )
    used, placed = set(), []
    for y, x, square in spots:
        terrain, bits = board.terrain[square], scatter(x, y)
        variant = (bits >> 8) % VARIANTS
        if terrain is Terrain.PLAIN and bits % 5 > 1:
            continue
        if terrain is Terrain.WATER and (bits % 2 or square in kept_clear or not _is_open_sea(board, geometry, square)):
            continue
        if terrain is Terrain.FOREST:
            # Firs and broadleaves each keep to their own stretch of country, with a few strays.
            firs = scatter(x // (6 * CELL), y // (5 * CELL)) % 2 != (bits % 7 == 0)
            variant = variant // 2 + firs * (VARIANTS // 2)
        used.add((terrain, variant))
        placed.append(f'<use href="#map-{sign_key(terrain)}{variant}" {_footing(board, geometry, square, (x, y))}/>')
    drawings = "".join(
        f'<g id="map-{sign_key(kind)}{variant}" {ROUNDED}>{_drawing(kind, variant, own)}</g>'
        for kind, variant in sorted(used)
    )
    return f"<defs>{drawings}</defs>{''.join(placed)}{compass_rose(*geometry.centres[rose]) if rose else ''}"


def _patterns(board: Board, geometry: Geometry, own: Mapping[Terrain, Look]) -> str:
    """A browser labours over a drawing for each square of a huge map, so there each terrain is one repeating fill."""
    across, half = VARIANTS // 2, CELL // 2
    drawn = []
    for terrain in sorted(set(board.terrain.values()) - {Terrain.PLAIN, Terrain.WATER}):
        tiles = "".join(
            f'<g transform="translate({variant % across * CELL + half} {variant // across * CELL + half})scale(.88)">'
            f"{_drawing(terrain, variant, own)}</g>"
            for variant in range(VARIANTS)
        )
        name, stretches = f"map-{sign_key(terrain)}s", _stretches(board, geometry, terrain)
        drawn.append(
            f'<pattern id="{name}" width="{across * CELL}" height="{2 * CELL}" patternUnits="userSpaceOnUse">'
            f'{tiles}</pattern><path d="{stretches}" fill="url(#{name})"/>'
        )
    return "".join(drawn)


def _footing(board: Board, geometry: Geometry, square: int, spot: Spot) -> str:
    """Where a drawing stands: a little out of line, or shrunk and drawn back from the shore."""
    x, y = spot
    wet = [] if square in board.water else sorted(geometry.touching(square) & board.water)
    if not wet:
        return f'x="{x + scatter(y, x) % 3 - 1}" y="{y + scatter(y, x) // 3 % 5 - 2}"'
    away = sum(complex(x, y) - complex(*geometry.centres[other]) for other in wet)
    away *= 3 / max(CELL, abs(away))
    return f'transform="translate({x + round(away.real)} {y + round(away.imag)})scale(.85)"'


def _is_open_sea(board: Board, geometry: Geometry, square: int) -> bool:
    return board.water.issuperset({*board.neighbours[square], *geometry.touching(square)})


def _is_clear_of_the_frame(geometry: Geometry, square: int) -> bool:
    x, y = geometry.centres[square]
    return min(x, y, geometry.width - x, geometry.height - y) >= 1.5 * CELL


def _room_for_a_rose(board: Board, geometry: Geometry) -> int | None:
    open_sea = [
        square
        for square, terrain in board.terrain.items()
        if terrain is Terrain.WATER
        and _is_open_sea(board, geometry, square)
        and _is_clear_of_the_frame(geometry, square)
    ]
    return min(open_sea, key=lambda square: len(board.land.intersection(board.ring(square, 2))), default=None)


_STAIN = (
    '<radialGradient id="map-stain"><stop stop-color="#96682a" stop-opacity=".11"/>'
    '<stop offset="1" stop-color="#96682a" stop-opacity="0"/></radialGradient>'
    '<radialGradient id="map-age" r=".72"><stop offset=".6" stop-color="#6b4514" stop-opacity="0"/>'
    '<stop offset="1" stop-color="#6b4514" stop-opacity=".2"/></radialGradient>'
)


def _stains(width: int, height: int) -> str:
    """Gradients age the paper. A noise filter would look richer, but makes panning stutter on a phone."""
    size = max(width, height) // 14
    blots = "".join(
        f'<ellipse cx="{scatter(i, 1) % width}" cy="{scatter(i, 2) % height}" '
        f'rx="{size + scatter(i, 3) % (2 * size)}" ry="{size + scatter(i, 4) % size}"/>'
        for i in range(14)
    )
    return f'<g fill="url(#map-stain)">{blots}</g><rect width="{width}" height="{height}" fill="url(#map-age)"/>'


def _frame(width: int, height: int) -> str:
    """A margin with a chequered rule, a bar for each square."""

    def around(gap: float) -> str:
        return f"M{-gap:g} {-gap:g}H{width + gap:g}V{height + gap:g}H{-gap:g}z"

    bars = f"M0-2.5h{width}M0 {height + 2.5}h{width}M-2.5 0v{height}M{width + 2.5} 0v{height}"
    return (
        f'<g stroke-linejoin="miter"><path d="{around(MARGIN)}{around(0)}" fill-rule="evenodd" {paint("paper")}/>'
        f'<g {paint(stroke="ink")}><path d="{around(0)}{around(5)}"/><path d="{around(9)}" stroke-width="1.8"/>'
        f'<path d="{bars}" stroke-width="2.4" stroke-dasharray="{CELL}"/></g></g>'
    )
