"""What the marks on someone's map mean: our own words for terrain, and the director's legend."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct

from estandarte.campaign.board import MAX_SQUARES, Board, Shape, Terrain
from estandarte.campaign.ruleset import USUAL_RULES, Ruleset
from estandarte.campaign.state import PlaceDetails
from estandarte.formats.errors import BadInput
from estandarte.formats.text import excerpt, fold
from estandarte.i18n import _

Legend = Mapping[str, Terrain | None]
"""From a mark's id to its terrain. None looks through a Tiled tile, such as a road, to the layer below."""

Kind = Literal["tile", "colour", "word", "blank", "unstated"]
Format = Literal["text", "workbook", "tiled", "list"]

MAX_MARKS = 1_000

_WORDS = {
    Terrain.PLAIN: ". · p l plain plains llanura llanuras llano",
    Terrain.HILL: "h c hill hills colina colinas",
    Terrain.FOREST: "f b forest forests wood woods bosque bosques",
    Terrain.MOUNTAIN: "m mountain mountains montana montanas",
    Terrain.WATER: "~ w a water sea lake river agua aguas mar lago rio",
}
_TERRAIN_OF_WORD = {word: terrain for terrain, words in _WORDS.items() for word in words.split()}


class LegendMark(Struct, frozen=True):
    """One kind of thing on the map, and what it was taken for."""

    id: str  # its key in a legend: a global tile id, "#rrggbb" for a colour, a word, or "blank"
    kind: Kind
    label: str  # for people: "tile 7 (swamp)"
    count: int
    row: int  # where it is first, from 1 at the map's top left
    column: int
    terrain: Terrain | None


class MapImport(Struct, frozen=True):
    format: Format
    width: int
    height: int
    board: Board | None  # None until every mark is matched
    marks: tuple[LegendMark, ...]  # the commonest first
    warnings: tuple[str, ...]
    shape: Shape = Shape.SQUARE
    places: dict[int, PlaceDetails] = {}

    @property
    def unmatched(self) -> tuple[LegendMark, ...]:
        return tuple(mark for mark in self.marks if mark.terrain is None)


class RawSquare(NamedTuple):
    """What one square shows."""

    kind: Kind
    id: str
    name: str = ""  # a tile's class
    default: Terrain | None = None


class RawMap(Struct, frozen=True):
    """A map as found, before its squares are given meanings."""

    format: Format
    rows: list[list[RawSquare]]
    warnings: list[str]
    shape: Shape = Shape.SQUARE


def terrain_words(rules: Ruleset) -> dict[str, Terrain]:
    """Our own words and letters, and over them the ids, names and letters of the league's terrains."""
    words = dict(_TERRAIN_OF_WORD)
    for terrain, row in rules.terrains.items():
        names = (terrain, row.name.es, row.name.en, row.plural.es, row.plural.en)
        words |= {fold(name): terrain for name in names if name.strip()}
    return words | {row.letter: terrain for terrain, row in rules.terrains.items()}


def parse_legend(entries: Iterable[str], rules: Ruleset = USUAL_RULES) -> Legend:
    """Read `ID=TERRAIN` entries. Several ids may share one entry, with commas between."""
    legend: dict[str, Terrain | None] = {}
    words = terrain_words(rules)
    for entry in entries:
        for part in entry.split(",") if entry.count("=") > 1 else [entry]:
            ids, _equals, name = part.rpartition("=")
            if not ids.strip() or fold(name) not in (*words, "ignore"):
                message = _("“%(entry)s” is not ID=TERRAIN. The terrains are %(terrains)s.")
                raise BadInput(message % {"entry": excerpt(part), "terrains": ", ".join(rules.terrains)})
            legend |= dict.fromkeys(ids.split(","), words.get(fold(name)))
    return legend


@lru_cache(maxsize=256)
def names_terrain(word: str) -> bool:
    return fold(word) in _TERRAIN_OF_WORD


def check_squares(width: int, height: int) -> None:
    if width * height > MAX_SQUARES:
        message = _("The map is %(width)d × %(height)d, over the limit of %(limit)d squares.")
        raise BadInput(message % {"width": width, "height": height, "limit": MAX_SQUARES})


class Matcher:
    def __init__(self, legend: Legend, rules: Ruleset) -> None:
        self._fold, self._rules = cache(fold), rules
        self._meanings: dict[str, Terrain | None] = {**terrain_words(rules)}
        self._meanings |= {fold(key): terrain for key, terrain in legend.items()}

    def knows(self, word: str) -> bool:
        return self._fold(word) in self._meanings

    def looks_through(self, square: RawSquare) -> bool:
        return self.terrain(square) is None and any(map(self.knows, self._keys(square)))

    def terrain(self, square: RawSquare) -> Terrain | None:
        for key in self._keys(square):
            if self.knows(key):
                return self._meanings[self._fold(key)]
        return square.default

    def _keys(self, square: RawSquare) -> list[str]:
        return [key for key in (square.id, square.id[1:] if square.kind == "colour" else square.name) if key]

    def match(self, raw: RawMap) -> MapImport:
        width, squares = len(raw.rows[0]), [square for row in raw.rows for square in row]
        counts = Counter(squares)
        if len(counts) > MAX_MARKS:
            message = _("The map is over the limit of %(limit)d different tiles, colours or words.")
            raise BadInput(message % {"limit": MAX_MARKS})
        first = {square: index for index, square in reversed(list(enumerate(squares)))}
        terrains = {square: terrain for square in counts if (terrain := self.terrain(square))}
        marks = []
        for square, count in counts.most_common():
            row, column = divmod(first[square], width)
            marks.append(
                LegendMark(square.id, square.kind, _label(square), count, row + 1, column + 1, terrains.get(square))
            )
        board = None
        if len(terrains) == len(counts):
            letters = {square: self._rules.terrains[terrain].letter for square, terrain in terrains.items()}
            rows = tuple("".join(map(letters.__getitem__, row)) for row in raw.rows)
            board = self._rules.fit(Board(rows, raw.shape))
        return MapImport(raw.format, width, len(raw.rows), board, tuple(marks), tuple(raw.warnings), raw.shape)


def _label(square: RawSquare) -> str:
    match square.kind:
        case "tile":
            return _("tile %(id)s") % {"id": square.id} + (f" ({square.name})" if square.name else "")
        case "colour":
            return _("colour %(id)s") % {"id": square.id}
        case "word":
            return f"“{square.id}”"
        case "blank":
            return _("empty squares")
        case "unstated":
            return _("no terrain given")


class LegendRow(Struct, frozen=True):
    """A tile that is looked through is no longer on the map, and has no mark."""

    id: str
    label: str
    mark: LegendMark | None = None


def legend_rows(found: MapImport, legend: Legend) -> list[LegendRow]:
    """All that a person may want to match, beginning with the marks that have no terrain."""
    marks = sorted(found.marks, key=lambda mark: mark.terrain is not None)
    shown = {mark.id for mark in marks}
    looked_through = [key for key, terrain in legend.items() if terrain is None and key not in shown]
    return [
        *(LegendRow(mark.id, mark.label, mark) for mark in marks),
        *(LegendRow(key, _("tile %(id)s") % {"id": key}) for key in looked_through),
    ]
