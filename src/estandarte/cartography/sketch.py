"""A map of regions in the making: pins on a picture, and what the director has said of each.

Unlike a board it may have no regions yet. Its borders are those proposed by the pins, but for the director's rulings.
"""

from msgspec import Struct
from msgspec.structs import replace

from estandarte.campaign.board import Board, Terrain
from estandarte.campaign.places import check_places
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import PlaceDetails
from estandarte.cartography.fairness import check_homes
from estandarte.cartography.geometry import Geometry, Ring, geometry_of, propose_borders, sides_of
from estandarte.cartography.layout import PinnedRegions
from estandarte.cartography.svg import Point
from estandarte.refusal import Refusal

Pair = tuple[int, int]


class Region(Struct, frozen=True, omit_defaults=True):
    pin: Point
    terrain: str = Terrain.PLAIN.value
    place: PlaceDetails = PlaceDetails()
    is_home: bool = False
    owner: int | None = None  # the key of the seat that is given this home


class Sketch(Struct, frozen=True, omit_defaults=True):
    size: Point
    regions: tuple[Region, ...] = ()
    reshaped: tuple[tuple[int, tuple[Point, ...]], ...] = ()
    linked: tuple[Pair, ...] = ()
    unlinked: tuple[Pair, ...] = ()

    @classmethod
    def of(cls, board: Board, layout: PinnedRegions, places: dict[int, PlaceDetails]) -> "Sketch":
        regions = tuple(
            Region(pin, board.terrain[number].value, places.get(number, PlaceDetails()))
            for number, pin in enumerate(layout.pins, 1)
        )
        borders, proposed = set(board.borders), set(propose_borders(layout))
        return cls(
            layout.size, regions, layout.reshaped, tuple(sorted(borders - proposed)), tuple(sorted(proposed - borders))
        )

    @property
    def numbered(self) -> dict[int, Region]:
        return dict(enumerate(self.regions, 1))

    @property
    def layout(self) -> PinnedRegions:
        return PinnedRegions(self.size, tuple(region.pin for region in self.regions), self.reshaped)

    @property
    def geometry(self) -> Geometry:
        return geometry_of(Board.of_regions("." * len(self.regions)), self.layout)

    @property
    def places(self) -> dict[int, PlaceDetails]:
        return {number: region.place for number, region in self.numbered.items() if region.place != PlaceDetails()}

    @property
    def homes(self) -> tuple[int, ...]:
        return tuple(number for number, region in self.numbered.items() if region.is_home)

    def board(self, rules: Ruleset) -> Board:
        """A terrain that has since left the rules is a plain."""
        letters = {terrain.value: row.letter for terrain, row in rules.terrains.items()}
        row = "".join(letters.get(region.terrain, letters[Terrain.PLAIN.value]) for region in self.regions)
        borders = {*propose_borders(self.layout), *self.linked}.difference(self.unlinked)
        return rules.fit(Board.of_regions(row, borders))

    def check(self, rules: Ruleset) -> None:
        if self.regions:
            board = self.board(rules)
            check_places(board, self.places)
            check_homes(board, self.homes)

    def find(self, pin: Point) -> int | None:
        return next((number for number, region in self.numbered.items() if region.pin == pin), None)

    def number_at(self, pin: Point) -> int:
        if (number := self.find(pin)) is None:
            raise Refusal("region_gone")
        return number

    def with_region(self, number: int, region: Region) -> "Sketch":
        return replace(self, regions=tuple((self.numbered | {number: region}).values()))

    def with_outlines(self, outlines: dict[int, tuple[Point, ...]]) -> "Sketch":
        """They go over all others. One with no corners goes back to following the pins."""
        kept = [(number, corners) for number, corners in self.reshaped if number not in outlines]
        return replace(self, reshaped=(*kept, *((number, corners) for number, corners in outlines.items() if corners)))

    def outlines(self) -> dict[int, tuple[Point, ...]]:
        """As they are drawn, in the picture's pixels. Of a region in pieces, the largest."""
        geometry = self.geometry

        def on_picture(spot: Point) -> Point:
            x, y = geometry.on_picture(spot, self.size)
            return min(round(x, 2), self.size[0]), min(round(y, 2), self.size[1])

        return {
            number: tuple(map(on_picture, max(rings, key=_twice_the_area)))
            for number, rings in geometry.outlines.items()
        }


def _twice_the_area(ring: Ring) -> int:
    return sum(x * end_y - end_x * y for (x, y), (end_x, end_y) in sides_of(ring))
