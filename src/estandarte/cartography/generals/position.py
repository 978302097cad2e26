"""A position as SVG: buildings, armies, sieges, and the places that can be tapped."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from math import atan2, degrees, dist
from typing import Literal, NamedTuple

from msgspec.structs import replace

from estandarte.cartography.generals.scenery import land, point
from estandarte.cartography.svg import Point, escape, polyline, shortened, text_width
from estandarte.generals.board import ENEMY, HEIGHT, SIDES, WIDTH, Board, Route, Side, walk
from estandarte.generals.state import Army, State
from estandarte.generals.turns import besieged
from estandarte.i18n import _, pgettext

BUILDINGS = {
    "base": '<path class="wall" d="M-12 4v-26h24V4zM-31 22v-32h16v32zM15 22v-32h16v32z"/>'
    '<path class="wall" d="M-15 22V-3h6v4h6v-4h6v4h6v-4h6v25z"/>'
    '<path class="roof" d="M-15-22 0-40l15 18zM-34-10l11-17 11 17zM12-10l11-17 11 17z"/>'
    '<path class="door" d="M-5 22v-8a5 5 0 0 1 10 0v8zM-2-16h4v7h-4zM-25-3h4v7h-4zM21-3h4v7h-4z"/>',
    "tower": '<path class="wall" d="M-14 22l3-32h22l3 32zM-15-10v-8h30v8z"/>'
    '<path class="roof" d="M-18-18 0-37l18 19z"/>'
    '<path class="door" d="M-4 22v-7a4 4 0 0 1 8 0v7zM-2-4h4v8h-4z"/>',
    "mill": '<path class="wall" d="M-16 22l4-32h24l4 32z"/><path class="roof" d="M-15-10 0-28l15 18z"/>'
    '<path class="door" d="M-4 22v-7a4 4 0 0 1 8 0v7z"/>'
    '<path class="roof" transform="translate(0 -10) rotate(38)" '
    'd="M0 0v-30h8v22H0zh30v8H8V0zv30h-8V8h8zh-30v-8h22v8z"/>',
    "farm": '<path class="wall" d="M-26 20V-6H4v26zM4 20V3h23v17z"/>'
    '<path class="roof" d="M4 3V-9h18l8 12zM-30-6l19-20L8-6z"/>'
    '<path class="door" d="M-16 20V7h10v13zM12 9h6v5h-6zM-13-2h4v4h-4z"/>',
    "abbey": '<path class="wall" d="M-25 20v-36h16v36zM-9 20V0h35v20z"/>'
    '<path class="roof" d="M-28-16l11-20 11 20zM-9 0v-12h31l7 12z"/>'
    '<path class="door" d="M-20-4v-5a3 3 0 0 1 6 0v5zM3 20v-8a5 5 0 0 1 10 0v8z"/>',
    "town": '<path class="wall" d="M-8 10v-28H8v28zM-28 12V-6h19v18zM9 12V-4h19v16z"/>'
    '<path class="roof" d="M-11-18 0-36l11 18zM-31-6l12-14L-7-6zM7-4l12-13L31-4z"/>'
    '<path class="wall" d="M-30 23V6h7v4h7V6h7v4H9V6h7v4h7V6h7v17z"/>'
    '<path class="door" d="M-5 23v-4a5 5 0 0 1 10 0v4zM-2-12h4v7h-4z"/>',
}
# The sides differ in shape as well as in colour.
TOKENS = {"red": "M-23-23h46v24q0 18-23 27-23-9-23-27z", "blue": "M-23-12-12-24h24l11 12v26L12 26h-24l-11-12z"}
CAR = (
    '<g class="car" transform="translate({} {})"><path d="M-17 4v-7l6-1 4-8H6l5 8 6 2v6z"/>'
    '<circle cx="-9" cy="5" r="4"/><circle cx="9" cy="5" r="4"/></g>'
)
SWORDS = (
    '<g class="swords" transform="translate({} {})"><circle r="15"/><path d="M-8-8 8 8M8-8-8 8M2 7l5-5M-2 7l-5-5"/></g>'
)
TAP_RADIUS = 47
"""56 px across on a phone."""


class Tap(NamedTuple):
    href: str
    label: str
    kind: Literal["general", "target", "attack", "chosen"]
    badge: str = ""


@dataclass
class BoardOverlay:
    taps: dict[str, Tap] = field(default_factory=dict)
    selected: Army | None = None
    route: Route = ()
    trails: list[tuple[Side, Route]] = field(default_factory=list)
    battlefields: list[str] = field(default_factory=list)


def draw_position(state: State, overlay: BoardOverlay, descriptions: Mapping[str, str], near: Side = "red") -> str:
    """`descriptions` say what is in each place, for a screen reader. The `near` side has its base at the bottom."""
    state = replace(state, board=_seen_by(state.board, near))
    under_siege = {place: side for side in SIDES for place in besieged(state, side)}
    places = sorted(state.board.spots, key=lambda place: state.board.spots[place].y)
    tokens = {place: _token_points(state, place) for place in places}
    layers = [
        land(state.board),
        *(_cut_supply(state, side, place) for place, side in under_siege.items()),
        *(_arrow(state, route, f"trail {side}") for side, route in overlay.trails),
        *(_glow(state, place, tap.kind) for place, tap in overlay.taps.items() if tap.kind != "general"),
        _glow(state, overlay.selected.at, "chosen") if overlay.selected and not overlay.selected.regiments else "",
        *(_ground(state, place, place in under_siege) for place in places),
        *(_name(state, place) for place in places),
        _arrow(state, overlay.route, f"planned {state.side}") if overlay.route else "",
        *(_token(state, army, at, overlay) for place in places for army, at in tokens[place]),
        *(SWORDS.format(x - 30, y - 26) for x, y in (point(state.board, place) for place in overlay.battlefields)),
        *(_ribbon(state, place, pgettext("Generals", "Besieged"), "siege") for place in under_siege),
        *(_ribbon(state, place, tap.badge, "odds") for place, tap in overlay.taps.items() if tap.badge),
    ]
    touches = "".join(
        _touch(state, place, [at for _army, at in tokens[place]], overlay.taps.get(place), descriptions[place])
        for place in places
    )
    label = _("The board")
    return (
        f'<svg class="board" viewBox="0 0 {WIDTH} {HEIGHT}" role="group" aria-label="{escape(label)}">'
        f'<g aria-hidden="true">{"".join(layers)}</g>{touches}</svg>'
    )


def draw_thumbnail(state: State) -> str:
    """The empty board, as a picture with no names."""
    grounds = "".join(_ground(state, place, False) for place in state.board.spots)
    return f'<svg class="board" viewBox="0 0 {WIDTH} {HEIGHT}" aria-hidden="true">{land(state.board)}{grounds}</svg>'


def _seen_by(board: Board, side: Side) -> Board:
    """The places turn about the centre, and not the picture, so that names and pieces stay upright."""
    if board.spots[board.bases[side]].y >= board.spots[board.bases[ENEMY[side]]].y:
        return board
    spots = {place: replace(spot, x=WIDTH - spot.x, y=HEIGHT - spot.y) for place, spot in board.spots.items()}
    return replace(board, spots=spots, river=tuple((WIDTH - x, HEIGHT - y) for x, y in board.river))


def _ground(state: State, place: str, under_siege: bool) -> str:
    spot, holding = state.board.spots[place], state.held.get(place)
    if place not in state.board.buildings:
        return f'<circle class="halt" cx="{spot.x}" cy="{spot.y}" r="11"/>'
    shape = BUILDINGS["base" if place in state.board.bases.values() else spot.look]
    stakes = f'<circle class="stakes {ENEMY[holding.owner]}" r="45"/>' if holding and under_siege else ""
    inward, stores = _inward(state, place), ""
    if holding and holding.regiments:
        stores = (
            f'<g class="garrison" transform="translate({-31 * inward} 14)">'
            f'<path d="M-18 15v-31h8v4h6v-4h8v4h6v-4h8v31z"/><text y="10">{holding.regiments}</text></g>'
        )
    if holding and holding.car:
        stores += CAR.format(-30 * inward, -18)
    return (
        f'<g class="building {holding.owner if holding else ""}" transform="translate({spot.x} {spot.y})">'
        f'<circle class="plot" r="37"/>{stakes}{shape}{stores}</g>'
    )


def _name(state: State, place: str) -> str:
    x, y = point(state.board, place)
    kind, size, drop = ("name large", 21, 58) if place in state.board.buildings else ("name", 17, 42)
    words = shortened(place, 9)
    half = text_width(words) * size * 0.42 + 8
    x, y = min(WIDTH - half, max(half, x)), min(y + drop, HEIGHT - 9)
    return f'<text class="{kind}" x="{x:.0f}" y="{y}">{escape(words)}</text>'


def _inward(state: State, place: str) -> int:
    """Armies stand on the side of a building that is away from the edge of the board."""
    return 1 if state.board.spots[place].x <= WIDTH / 2 else -1


def _token_points(state: State, place: str) -> list[tuple[Army, Point]]:
    armies = [army for army in state.armies if army.at == place and army.regiments]
    x, y = point(state.board, place)
    gap = min(48, 100 / max(1, len(armies) - 1))
    if place in state.board.buildings:
        inward = _inward(state, place)
        attackers = [army for army in armies if army.side != state.held[place].owner]
        inside = [army for army in armies if army not in attackers]
        return [(army, (x - inward * 8, max(40, y - 42))) for army in attackers] + [
            (army, (x + inward * (42 + gap * rank), y + 4)) for rank, army in enumerate(inside)
        ]
    return [(army, (x + gap * (rank - (len(armies) - 1) / 2), y - 3)) for rank, army in enumerate(armies)]


def _token(state: State, army: Army, at: Point, overlay: BoardOverlay) -> str:
    done = army.halted and army.side == state.side and not state.result
    status = " selected" if army == overlay.selected else " done" if done else ""
    return (
        f'<g class="army {army.side}{status}" transform="translate({at[0]:.0f} {at[1]:.0f})">'
        f'<path class="halo" d="{TOKENS[army.side]}"/><path class="token" d="{TOKENS[army.side]}"/>'
        f'<text class="count{" long" * (army.regiments > 99)}" y="13">{army.regiments}</text>'
        f'<circle class="seal" cy="-26" r="11"/><text class="rank" y="-20">{army.number}</text>'
        f"{CAR.format(16, 26) if army.car else ''}</g>"
    )


def _cut_supply(state: State, side: Side, building: str) -> str:
    """The route from the nearest general who cuts it, and the first road beyond each other who has a part in it."""
    board, blockers = state.board, state.places_held_by_generals(ENEMY[side])
    supplied = walk(board.supply_neighbours, board.bases[side], blockers)
    back = walk(board.supply_neighbours, building, supplied)
    nearest, *others = [route for place, route in back.items() if place in supplied]
    path = "".join(polyline(point(board, place) for place in route) for route in [nearest, *(r[-2:] for r in others)])
    return f'<path class="dry" d="{path}"/><path class="cut {ENEMY[side]}" d="{path}"/>'


def _arrow(state: State, route: Route, kind: str) -> str:
    points = [point(state.board, place) for place in route]
    (x1, y1), (x2, y2) = last = list(pairwise(points))[-1]
    share = max(0, 1 - (54 if route[-1] in state.board.buildings else 42) / (dist(*last) or 1))
    x, y = points[-1] = x1 + (x2 - x1) * share, y1 + (y2 - y1) * share
    turned = f"translate({x:.0f} {y:.0f}) rotate({degrees(atan2(y2 - y1, x2 - x1)):.0f})"
    return (
        f'<g class="{kind}"><path class="shaft" d="{polyline(points)}"/>'
        f'<path class="head" transform="{turned}" d="M-5-13 16 0-5 13z"/></g>'
    )


def _glow(state: State, place: str, kind: str) -> str:
    x, y = point(state.board, place)
    radius = 48 if place in state.board.buildings else 41 if any(army.at == place for army in state.armies) else 32
    return f'<circle class="glow {kind}" cx="{x}" cy="{y}" r="{radius}"/>'


def _ribbon(state: State, place: str, words: str, kind: str) -> str:
    x, y = point(state.board, place)
    half = round(text_width(words) * 9 + 9)
    return (
        f'<g class="ribbon {kind}" transform="translate({x} {max(18, y - 54)})">'
        f'<rect x="{-half}" y="-13" width="{2 * half}" height="26" rx="13"/><text y="7">{escape(words)}</text></g>'
    )


def _touch(state: State, place: str, tokens: list[Point], tap: Tap | None, words: str) -> str:
    x, y = point(state.board, place)
    area = f'<circle cx="{x}" cy="{y}" r="{TAP_RADIUS}"/>'
    area += "".join(f'<circle cx="{x:.0f}" cy="{y:.0f}" r="26"/>' for x, y in tokens)
    common = f'data-place="{escape(place)}"'
    if not tap:
        return f'<g class="touch" {common} role="img" aria-label="{escape(words)}">{area}</g>'
    label = escape(f"{tap.label}. {words}")
    return f'<a class="touch {tap.kind}" {common} href="{escape(tap.href)}" data-tap aria-label="{label}">{area}</a>'
