"""The map as a file of its own: a poster with a title, a key and the realms, in SVG or PNG."""

import re
import subprocess
import sys
from math import ceil, sqrt

from estandarte.cartography import rasterise
from estandarte.cartography.cards import print_cards
from estandarte.cartography.geometry import Geometry
from estandarte.cartography.heraldry import arms
from estandarte.cartography.labels import draw_numbers
from estandarte.cartography.legend import Sign, legend
from estandarte.cartography.looks import sign_key
from estandarte.cartography.overlay import draw_overlay
from estandarte.cartography.scene import Scene, teams_of
from estandarte.cartography.svg import CELL, LETTERING, MARGIN, PALETTE, RED, escape, shortened, text_width
from estandarte.cartography.teams import pennon
from estandarte.cartography.terrain import draw_terrain

# The poster is laid out at this width, and the map is scaled to fit it.
PAGE_WIDTH, PAGE_MARGIN = 1200, 40
TEXT_WIDTH = PAGE_WIDTH - 2 * PAGE_MARGIN
TALLEST_MAP = 1500
SMALLEST_NUMBERED_SQUARE = 11
MAX_PIXELS = 40_000_000
PNG_SECONDS = 300


def printable(scene: Scene) -> str:
    """A backdrop must be `Backdrop.embedded`: a file cannot fetch one, and the PNG's renderer must open nothing."""
    if scene.backdrop and not scene.backdrop.address.startswith("data:image/"):
        raise ValueError("a poster needs its picture embedded")
    ink = PALETTE["ink"]
    heading, top = _heading(scene)
    sheet, height = print_cards(scene, TEXT_WIDTH) if scene.is_listed else _sheet(scene)
    sheet = f'<g transform="translate({PAGE_MARGIN} {top})">{sheet}</g>'
    shields = [(pennon(team.tint), team.name) for team in teams_of(scene.realms)]
    shields += [
        (f'<g transform="translate(0 -2)scale(.44)">{arms(realm.shield)}</g>', realm.name)
        for realm in scene.realms
        if not scene.is_listed
    ]
    realms, bottom = _listing(shields, top + height + 14, columns=6, size=16)
    signs = [(f'<g transform="scale(.7)">{sign.drawing}</g>', sign.label) for sign in _signs_in(scene, sheet)]
    rule = f'<path d="M{PAGE_MARGIN} {bottom + 8}h{TEXT_WIDTH}" stroke="{ink}" stroke-width=".7"/>' if shields else ""
    key, bottom = _listing(signs, bottom + 16 * bool(shields), columns=7, size=13)
    bottom += PAGE_MARGIN - 14
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {PAGE_WIDTH} {bottom}" {LETTERING} fill="{ink}">'
        f"<title>{escape(scene.title)}</title><desc>{escape(scene.description)}</desc>"
        f'<rect width="{PAGE_WIDTH}" height="{bottom}" fill="{PALETTE["paper"]}"/>'
        f"{_picture(scene, top)}{heading}{sheet}{realms}{rule}{key}</svg>"
    )


def to_png(svg: str, width: int, max_bytes: int | None = None) -> bytes:
    """Only for SVG drawn by this package: the renderer would read any file that a stranger's SVG named.

    A picture that would pass `MAX_PIXELS`, or `max_bytes` even in 256 colours, comes out narrower than asked.
    """
    view = re.search(r'viewBox="\S+ \S+ (\S+) (\S+)"', svg)
    if view is None or width < 1:
        raise ValueError("a PNG needs an SVG with a viewBox, and a positive width")
    width = min(width, int(sqrt(MAX_PIXELS * float(view[1]) / float(view[2]))))
    command = [sys.executable, "-P", "-m", rasterise.__name__, str(width), *([str(max_bytes)] if max_bytes else [])]
    return subprocess.run(command, input=svg.encode(), stdout=subprocess.PIPE, check=True, timeout=PNG_SECONDS).stdout


def _sheet(scene: Scene) -> tuple[str, int]:
    """The map, fitted to the page's text, and its height."""
    geometry = scene.geometry
    indent, scale = _fitted(geometry)
    placement = f"translate({indent:.1f})scale({scale:.5f})translate({MARGIN} {MARGIN})"
    has_halo = bool(scene.backdrop) or not scene.political  # flat colours need none, and it is slow to draw
    numbers = draw_numbers(geometry, has_halo) if CELL * scale >= SMALLEST_NUMBERED_SQUARE else ""
    drawing = draw_terrain(scene, with_picture=False) + draw_overlay(scene) + numbers
    return f'<g transform="{placement}">{drawing}</g>', ceil((geometry.height + 2 * MARGIN) * scale)


def _fitted(geometry: Geometry) -> tuple[float, float]:
    """How far in from the page's margin the framed map begins, and its scale."""
    width, height = geometry.width + 2 * MARGIN, geometry.height + 2 * MARGIN
    scale = min((TEXT_WIDTH + 10) / width, TALLEST_MAP / height)
    return (TEXT_WIDTH - width * scale) / 2, scale


def _picture(scene: Scene, top: int) -> str:
    """It lies straight on the paper, in the page's own units, where `rasterise` can take the two out."""
    if scene.backdrop is None or scene.is_listed:
        return ""
    indent, scale = _fitted(scene.geometry)
    x, y = ((MARGIN + length) * scale for length in scene.geometry.picture_corner)
    width, height = (length * scale for length in scene.geometry.picture_size)
    return (
        f'<image href="{escape(scene.backdrop.address)}" x="{PAGE_MARGIN + indent + x:.1f}" y="{top + y:.1f}" '
        f'width="{width:.1f}" height="{height:.1f}" preserveAspectRatio="none"/>'
    )


def _heading(scene: Scene) -> tuple[str, int]:
    heading, bottom = "", PAGE_MARGIN - 10
    for words, largest, colour in ((scene.title, 46, RED), (scene.description, 18, PALETTE["ink"])):
        if words:
            size = max(largest * 0.6, min(largest, TEXT_WIDTH / text_width(words)))
            heading += (
                f'<text x="{PAGE_WIDTH // 2}" y="{bottom + largest * 0.8:.0f}" font-size="{size:.1f}" fill="{colour}" '
                f'text-anchor="middle">{escape(shortened(words, TEXT_WIDTH / size + 0.1))}</text>'
            )
            bottom += largest + 8
    return heading, bottom


def _listing(entries: list[tuple[str, str]], top: int, columns: int, size: int) -> tuple[str, int]:
    """Pictures with their words, down one column and then the next. Also gives where the list ends."""
    rows, row_height = ceil(len(entries) / columns), 38
    column_width = TEXT_WIDTH // ceil(len(entries) / rows) if entries else 0
    drawn = []
    for i, (picture, words) in enumerate(entries):
        column, row = divmod(i, rows)
        x, y = PAGE_MARGIN + 17 + column * column_width, top + row * row_height + 19
        room = column_width - 46
        fitted = max(size * 0.7, min(size, room / (text_width(words) or 1)))
        drawn.append(
            f'<g transform="translate({x} {y})">{picture}'
            f'<text x="23" y="5" font-size="{fitted:.1f}">{escape(shortened(words, room / fitted + 0.1))}</text></g>'
        )
    return "".join(drawn), top + rows * row_height


def _signs_in(scene: Scene, sheet: str) -> list[Sign]:
    shown: set[str] = set(map(sign_key, set(scene.board.terrain.values())))
    shown.update(each.kind for each in scene.banners + scene.constructions + scene.arrows + scene.works)
    shown.update(mark.kind for mark in scene.marks)
    present = {
        "at_risk": any(banner.at_risk for banner in scene.banners),
        "home": any(construction.is_home for construction in scene.constructions),
        "site": any(construction.progress < construction.rounds for construction in scene.constructions),
        "halted": any(arrow.steps_taken in range(len(arrow.squares) - 1) for arrow in scene.arrows),
        "zone": bool(scene.zones),
        "battle": bool(scene.battles),
        "renown": any(landmark.renown for landmark in scene.landmarks),
        "income": any(landmark.income for landmark in scene.landmarks),
        "wall": '"map-walls"' in sheet,
        "way": '"map-ways"' in sheet,
    }
    return [sign for sign in legend(looks=scene.looks) if present.get(sign.key, sign.key in shown)]
