"""The board in the file that `campaign play` reads: a grid or a list of regions, and what sets places apart."""

from msgspec.structs import asdict, replace

from estandarte.campaign.board import MAX_SQUARES, Board, Shape, Terrain
from estandarte.campaign.places import check_place
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import PlaceDetails
from estandarte.cli.campaign.heroes import Strict
from estandarte.formats.documents import Misplaced
from estandarte.narration.campaign.refusals import refusal_texts
from estandarte.refusal import Refusal


class PlaceScript(Strict, frozen=True):
    name: str | None = None
    note: str | None = None
    renown: int | None = None
    income: int | None = None


class RegionScript(PlaceScript, frozen=True):
    terrain: Terrain = Terrain.PLAIN
    borders: tuple[int, ...] = ()


class BoardScript(Strict, frozen=True, kw_only=True):
    map: str | None = None
    shape: Shape | None = None
    regions: tuple[RegionScript, ...] | None = None
    places: dict[int, PlaceScript] = {}


def read_board(script: BoardScript, rules: Ruleset) -> Board:
    if script.regions is None:
        if script.map is None:
            raise Misplaced(("map",), "this key is missing; give `map`, or a list of `regions`")
        if script.shape is Shape.REGIONS:
            raise Misplaced(("shape",), "regions are listed under `regions`, in place of `map`")
        return rules.fit(_read_grid(script.map, script.shape or Shape.SQUARE, rules))
    if script.map is not None:
        raise Misplaced(("regions",), "give `map` or `regions`, not both")
    if script.shape not in (None, Shape.REGIONS):
        raise Misplaced(("shape",), "regions touch as their `borders` say, and take no shape")
    return rules.fit(_read_regions(script.regions, rules))


def _read_grid(text: str, shape: Shape, rules: Ruleset) -> Board:
    rows = tuple(row for line in text.lower().splitlines() if (row := "".join(line.split())))
    if not rows:
        raise Misplaced(("map",), "the map is empty")
    if sum(map(len, rows)) > MAX_SQUARES:
        raise Misplaced(("map",), f"the map is over the limit of {MAX_SQUARES} squares")
    letters = [row.letter for row in rules.terrains.values()]
    for number, row in enumerate(rows, 1):
        for column, letter in enumerate(row, 1):
            if letter not in letters:
                known = " ".join(letters)
                raise Misplaced(("map",), f"row {number}, column {column}: “{letter}” is no terrain; use {known}")
        if len(row) != len(rows[0]):
            raise Misplaced(("map",), f"row {number} has {len(row)} squares, but the first has {len(rows[0])}")
    return Board(rows, shape)


def _read_regions(regions: tuple[RegionScript, ...], rules: Ruleset) -> Board:
    for index, region in enumerate(regions):
        if region.terrain not in rules.terrains:
            cause = f"“{region.terrain}” is not one of {', '.join(rules.terrains)}"
            raise Misplaced(("regions", index, "terrain"), cause)
    letters = "".join(rules.terrains[region.terrain].letter for region in regions)
    borders = ((number, other) for number, region in enumerate(regions, 1) for other in region.borders)
    try:
        return Board.of_regions(letters, borders)
    except Refusal as refusal:
        number = refusal.details.get("region")
        at = ("regions", int(number) - 1, "borders") if number else ("regions",)
        raise Misplaced(at, _in_words(refusal)) from None


def read_places(script: BoardScript, board: Board) -> dict[int, PlaceDetails]:
    """What `places` says of a region adds to what the region says of itself."""
    entries: list[tuple[tuple[str, int], int, PlaceScript]] = [
        *((("regions", index), index + 1, region) for index, region in enumerate(script.regions or ())),
        *((("places", square), square, place) for square, place in script.places.items()),
    ]
    places: dict[int, PlaceDetails] = {}
    for (key, index), square, entry in entries:
        given = {name: value for name, value in asdict(entry).items() if name in PlaceScript.__struct_fields__}
        given = {name: value for name, value in given.items() if value is not None}
        places[square] = replace(places.get(square, PlaceDetails()), **given)
        try:
            check_place(board, square, places[square])
        except Refusal as refusal:
            raise Misplaced((key, index if key == "regions" else str(index)), _in_words(refusal)) from None
    return {square: place for square, place in sorted(places.items()) if place != PlaceDetails()}


def _in_words(refusal: Refusal) -> str:
    return refusal_texts()[refusal.code] % refusal.details
