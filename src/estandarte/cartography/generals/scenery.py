"""The part of the board that never changes: the land, the river and the roads."""

from functools import lru_cache
from itertools import pairwise
from math import atan2, degrees, dist, sin

from estandarte.cartography.svg import Point, polyline, scatter
from estandarte.generals.board import HEIGHT, WIDTH, Board

Segment = tuple[Point, Point]

SHAPES = {
    "oak": '<path class="trunk" d="M0 2v9"/>'
    '<path class="leaf" d="M-7 4a6 6 0 0 1-1-11 8 8 0 0 1 16 0 6 6 0 0 1-1 11z"/>'
    '<path class="shade" d="M1 4h6a6 6 0 0 0 2-10c0 5-3 9-8 10z"/>',
    "pine": '<path class="trunk" d="M0 5v6"/><path class="leaf" d="M0-16 6-4H4L9 6H-9L-4-4H-6z"/>'
    '<path class="shade" d="M0-16 6-4H4L9 6H1z"/>',
    "peak": '<path class="rock" d="M-27 14-12-8-8-5 1-24 13-4 17-6 28 14"/>'
    '<path class="crag" d="M1-24 13-4 17-6 28 14H6L8 4 1-4 4-11z"/>',
    "hill": '<path class="down" d="M-17 6Q-3-15 17 6"/><path class="tuft" d="M4-1 2 4M9 2 7 6"/>',
    "grass": '<path class="tuft" d="M-4 2-6-3M0 2V-5M4 2 6-3"/>',
}
BRIDGE = "M-22-30q11 30 0 60h44q-11-30 0-60z"


def land(board: Board) -> str:
    def segments(roads: tuple[tuple[str, str], ...]) -> tuple[Segment, ...]:
        return tuple((point(board, one), point(board, other)) for one, other in roads)

    places = tuple((point(board, place), place in board.buildings) for place in board.spots)
    return _land(places, segments(board.supply), segments(board.roads), board.river, board.scenery == "mountains")


def point(board: Board, place: str) -> Point:
    spot = board.spots[place]
    return spot.x, spot.y


@lru_cache(16)
def _land(
    places: tuple[tuple[Point, bool], ...],
    supply: tuple[Segment, ...],
    roads: tuple[Segment, ...],
    river: tuple[Point, ...],
    mountains: bool,
) -> str:
    supply_path, road_path = ("".join(map(polyline, segments)) for segments in (supply, roads))
    shapes = "".join(f'<g id="g-{name}">{shape}</g>' for name, shape in SHAPES.items())
    water = ""
    if len(river) > 1:
        course = _smooth(river)
        water = (
            f'<path class="bank" d="{course}"/><path class="water" d="{course}"/><path class="ripple" d="{course}"/>'
        )
    crossings = [(at, _heading(river, at)) for at, building in places if not building and _near(at, river, 14)]
    bridges = "".join(
        f'<path class="bridge" transform="translate({x} {y}) rotate({heading:.0f})" d="{BRIDGE}"/>'
        for (x, y), heading in crossings
    )
    return (
        f'<defs>{shapes}</defs><rect class="sheet" width="{WIDTH}" height="{HEIGHT}"/>{water}{bridges}'
        f"{_growth(places, supply + roads, river, mountains)}"
        f'<path class="road" d="{road_path}"/>'
        f'<path class="supply-edge" d="{supply_path}"/><path class="supply" d="{supply_path}"/>'
        f'<rect class="frame" x="5" y="5" width="{WIDTH - 10}" height="{HEIGHT - 10}"/>'
    )


def _growth(
    places: tuple[tuple[Point, bool], ...], roads: tuple[Segment, ...], river: tuple[Point, ...], mountains: bool
) -> str:
    """Woods and hills in patches, wherever they hide no road, place or name."""
    drawn = []
    for row, top in enumerate(range(30, HEIGHT - 20, 19)):
        for left in range(24 + row % 2 * 11, WIDTH - 20, 23):
            bits = scatter(left, top)
            x, y = left + bits % 9 - 4, top + (bits >> 4) % 7 - 3
            room = min([_distance((x, y), road) for road in roads] + [_room_beside((x, y), *place) for place in places])
            room = min(room, x - 4, WIDTH - 4 - x, y - 2)
            if room < 19 or _near((x, y), river, 30):
                continue
            if shape := _what_grows(
                sin(x / 47 + 1) + sin(y / 61) + sin((x + y) / 83), (bits >> 8) % 12, room, mountains
            ):
                drawn.append(f'<use href="#g-{shape}" x="{x}" y="{y}"/>')
    return f'<g class="growth">{"".join(drawn)}</g>'


def _what_grows(thickness: float, luck: int, room: float, mountains: bool) -> str:
    if mountains and room > 29 and thickness < 0.9:
        return "peak" if luck < 7 else ""
    if thickness > 0.1:
        return "" if luck < 1 else "pine" if mountains or luck < 3 else "oak"
    return "hill" if luck < 2 and room > 25 else "grass" if luck < 4 else ""


def _room_beside(at: Point, place: Point, building: bool) -> float:
    name = ((place[0] - 34, place[1] + (52 if building else 36)), (place[0] + 34, place[1] + (52 if building else 36)))
    return min(dist(at, place) - (34 if building else 14), _distance(at, name) - 3)


def _distance(at: Point, segment: Segment) -> float:
    (x1, y1), (x2, y2) = segment
    along = ((at[0] - x1) * (x2 - x1) + (at[1] - y1) * (y2 - y1)) / (dist(*segment) ** 2 or 1)
    along = min(1, max(0, along))
    return dist(at, (x1 + along * (x2 - x1), y1 + along * (y2 - y1)))


def _near(at: Point, river: tuple[Point, ...], margin: int) -> bool:
    return any(_distance(at, stretch) < margin for stretch in pairwise(river))


def _heading(river: tuple[Point, ...], at: Point) -> float:
    (x1, y1), (x2, y2) = min(pairwise(river), key=lambda stretch: _distance(at, stretch))
    return degrees(atan2(y2 - y1, x2 - x1))


def _smooth(points: tuple[Point, ...]) -> str:
    bends = [f"Q{x1} {y1} {(x1 + x2) / 2} {(y1 + y2) / 2}" for (x1, y1), (x2, y2) in pairwise(points[1:])]
    return f"M{points[0][0]} {points[0][1]}{''.join(bends)}L{points[-1][0]} {points[-1][1]}"
