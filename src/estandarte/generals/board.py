"""The board: places joined by roads, some of which carry supply."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Literal

from msgspec import Struct

Side = Literal["red", "blue"]
SIDES: tuple[Side, Side] = ("red", "blue")
ENEMY: dict[Side, Side] = {"red": "blue", "blue": "red"}

Road = tuple[str, str]
Route = tuple[str, ...]
"""The places of a journey, from where it starts to where it ends."""

Look = Literal["tower", "mill", "farm", "abbey", "town"]
WIDTH, HEIGHT = 600, 840
REMEMBERED_WALKS = 20_000


class Spot(Struct, frozen=True):
    """Where a place is drawn, and as what if it is a building."""

    x: int
    y: int
    look: Look = "tower"


class Board(Struct, frozen=True, dict=True):
    supply: tuple[Road, ...]
    roads: tuple[Road, ...]
    """Those that carry no supply."""
    buildings: tuple[str, ...]
    """The bases among them."""
    bases: dict[Side, str]
    name: str = ""
    spots: dict[str, Spot] = {}
    river: tuple[tuple[int, int], ...] = ()
    scenery: Literal["woods", "mountains"] = "woods"

    @cached_property
    def neighbours(self) -> dict[str, tuple[str, ...]]:
        return _joined(self.supply + self.roads)

    @cached_property
    def supply_neighbours(self) -> dict[str, tuple[str, ...]]:
        return _joined(self.supply)

    @cached_property
    def distances(self) -> dict[str, dict[str, int]]:
        """The fewest roads between any two places, whatever stands between."""
        return {
            origin: {place: len(route) - 1 for place, route in walk(self.neighbours, origin).items()}
            for origin in self.neighbours
        }

    @cached_property
    def routes(self) -> Callable[[str, int, frozenset[str]], Mapping[str, Route]]:
        """`routes(origin, roads, enemies)`: the shortest way to each other place, ending at any building or enemy."""

        @lru_cache(REMEMBERED_WALKS)
        def routes(origin: str, roads: int, enemies: frozenset[str]) -> Mapping[str, Route]:
            found = walk(self.neighbours, origin, enemies.union(self.buildings), roads)
            del found[origin]
            return found

        return routes

    @cached_property
    def cut_off(self) -> Callable[[Side, frozenset[str]], frozenset[str]]:
        """`cut_off(side, enemies)`: the buildings whose every supply path from that base passes an enemy."""

        @lru_cache(REMEMBERED_WALKS)
        def cut_off(side: Side, enemies: frozenset[str]) -> frozenset[str]:
            return frozenset(self.buildings).difference(walk(self.supply_neighbours, self.bases[side], enemies))

        return cut_off


def walk(
    neighbours: Mapping[str, Iterable[str]], origin: str, stops: Collection[str] = (), roads: int | None = None
) -> dict[str, Route]:
    """The shortest route to every place within so many roads. A route may end at a stop, but not pass one."""
    found: dict[str, Route] = {origin: (origin,)}
    queue = [origin]
    for place in queue:
        route = found[place]
        if roads is not None and len(route) > roads:
            break
        for neighbour in neighbours.get(place, ()):
            if neighbour not in found:
                found[neighbour] = (*route, neighbour)
                if neighbour not in stops:
                    queue.append(neighbour)
    return found


def _joined(roads: Iterable[Road]) -> dict[str, tuple[str, ...]]:
    joined: dict[str, tuple[str, ...]] = {}
    for one, other in roads:
        joined[one] = (*joined.get(one, ()), other)
        joined[other] = (*joined.get(other, ()), one)
    return joined
