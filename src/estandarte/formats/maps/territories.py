"""A map with no picture: a list of territories, and perhaps each one's terrain, neighbours, figures and note."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from estandarte.campaign.board import MAX_BORDERS, MAX_REGIONS, Board, Shape, Terrain
from estandarte.campaign.places import MAX_FIGURE, MAX_NAME, MAX_NOTE
from estandarte.campaign.state import PlaceDetails
from estandarte.formats.errors import BadInput
from estandarte.formats.maps.legend import MapImport, Matcher, RawMap, RawSquare
from estandarte.formats.sheets import Sheet
from estandarte.formats.tables import Column, ImportedRow, ImportedTable, find_table, header_keys, no_header
from estandarte.formats.text import excerpt, fold, tidy, unbulleted
from estandarte.i18n import _

NAME = Column(
    "name",
    (
        *("Nombre", "Name", "Territorio", "Territory", "Región", "Region", "Provincia", "Province"),
        *("Lugar", "Place", "Zona", "Sector", "Territorios", "Territories", "Regiones", "Regions"),
    ),
    required=True,
)
_COLUMNS = (
    NAME,
    Column("label", ("Número", "Number", "Nº", "N", "Núm", "No", "Id", "Código", "Code")),
    Column("terrain", ("Terreno", "Terrain", "Tipo", "Type")),
    Column(
        "neighbours",
        (
            *("Vecinos", "Neighbours", "Vecinas", "Neighbors", "Fronteras", "Borders", "Limita", "Linda"),
            *("Adyacentes", "Adjacent", "Colindantes", "Conexiones", "Connections", "Next to"),
        ),
    ),
    Column("renown", ("Renombre", "Renown")),
    Column("income", ("Ingresos", "Income", "Renta", "Recursos", "Resources")),
    Column("note", ("Nota", "Note", "Notas", "Notes", "Descripción", "Description", "Comentarios", "Comments")),
)

_NO_TERRAIN = RawSquare("unstated", "blank", default=Terrain.PLAIN)
_SEPARATORS = frozenset(",;/|")
_FILLERS = _SEPARATORS | {"y", "e", "and", "&", "+", ".", "-", "–", "—", "ninguno", "ninguna", "none"}
_WORD = re.compile(r"[,;/|.]|[^\s,;/|.]+")


def lists_territories(sheets: Sequence[Sheet]) -> bool:
    """Whether a header says so. One column is not enough: “Territorios” may be the title of a grid."""
    return header_keys(sheets, _COLUMNS) > {NAME.key}


def map_in_list(sheets: Sequence[Sheet], matcher: Matcher) -> MapImport:
    table = find_table(sheets, _COLUMNS) or _names_alone(sheets)
    records = table.records
    if not records:
        raise BadInput(_("There are no names under the header."))
    if len(records) > MAX_REGIONS:
        raise BadInput(_("The list is over the limit of %(limit)d territories.") % {"limit": MAX_REGIONS})
    places = {number: _place(record) for number, record in enumerate(records, 1)}
    borders = _borders(records)
    warnings = [_("The column “%(name)s” was left out.") % {"name": header} for header in table.ignored]
    found = matcher.match(RawMap("list", [list(map(_terrain, records))], [*table.warnings, *warnings]))
    board = found.board and replace(found.board, shape=Shape.REGIONS, borders=borders)
    for number, place in places.items():
        if board and (place.renown or place.income) and number not in board.land:
            raise records[number - 1].fault(
                _("nobody can hold water or impassable ground, so it can have no Renown or income.")
            )
    marks = tuple(replace(mark, row=records[mark.column - 1].row, column=1) for mark in found.marks)
    return replace(found, board=board, marks=marks, shape=Shape.REGIONS, places=places)


def write_list(board: Board, places: Mapping[int, PlaceDetails], terrains: Mapping[str, str]) -> str:
    """Text for a person to edit, which `map_in_list` reads back. `terrains` has each terrain's word."""
    details = {number: places.get(number, PlaceDetails()) for number in board.squares}
    names = {number: place.name or str(number) for number, place in details.items()}
    spellings = {_words(name) for name in names.values()}
    is_clear = len(spellings) == len(names) and not any(_SEPARATORS.intersection(words) for words in spellings)
    labels = names if is_clear else {number: f"#{number}" for number in names}
    stream = io.StringIO()
    writer = csv.writer(stream, delimiter=";", lineterminator="\n")
    writer.writerow(_("Number;Name;Terrain;Neighbours;Renown;Income;Note").split(";")[is_clear:])
    for number, place in details.items():
        neighbours = ", ".join(labels[other] for other in board.neighbours[number])
        row = [labels[number], names[number], terrains[board.terrain[number]], neighbours]
        writer.writerow([*row[is_clear:], place.renown or "", place.income or "", tidy(place.note)])
    return stream.getvalue()


def _names_alone(sheets: Sequence[Sheet]) -> ImportedTable:
    """A name on each line. Without a header, any other column would be a guess."""
    if any(2 * sum(sum(map(bool, row.cells)) > 1 for row in sheet.rows) > len(sheet.rows) for sheet in sheets):
        raise no_header([NAME])
    sheet = next(sheet for sheet in sheets if sheet.rows or sheet.open_quote)
    sheet.check_quotes()
    names = ((row.number, unbulleted(" ".join(filter(None, row.texts)))) for row in sheet.rows)
    return ImportedTable(tuple(ImportedRow(number, {"name": name}) for number, name in names), {})


def _terrain(record: ImportedRow) -> RawSquare:
    return RawSquare("word", excerpt(record.text("terrain")).lower()) if record.text("terrain") else _NO_TERRAIN


def _place(record: ImportedRow) -> PlaceDetails:
    if record.overflows:
        raise record.fault(_("it has more cells than the header. Write all of its neighbours in one cell."))
    if not record.text("name"):
        raise record.fault(_("the territory has no name."))
    for key, limit in (("name", MAX_NAME), ("note", MAX_NOTE)):
        if len(record.text(key)) > limit:
            cause = _("“%(value)s” is over the limit of %(limit)d characters.")
            raise record.fault(cause % {"value": excerpt(record.text(key)), "limit": limit})
    renown, income = (record.whole_number(key) or 0 for key in ("renown", "income"))
    if not (0 <= renown <= MAX_FIGURE and 0 <= income <= MAX_FIGURE):
        raise record.fault(_("Renown and income must be from 0 to %(limit)d.") % {"limit": MAX_FIGURE})
    return PlaceDetails(record.text("name"), record.text("note"), renown, income)


def _borders(records: Sequence[ImportedRow]) -> tuple[tuple[int, int], ...]:
    directory, borders = _Directory(records), set()
    for number, record in enumerate(records, 1):
        for other in directory.neighbours(record):
            if other == number:
                raise record.fault(_("%(name)s cannot border on itself.") % {"name": record.text("name")})
            borders.add((min(number, other), max(number, other)))
        if len(borders) > MAX_BORDERS:
            raise BadInput(_("The list is over the limit of %(limit)d borders.") % {"limit": MAX_BORDERS})
    return tuple(sorted(borders))


class _Directory:
    """Finds territories by name or by number: the list's own numbers if it has them, or else their order."""

    def __init__(self, records: Sequence[ImportedRow]) -> None:
        self._records = records
        self._numbers: defaultdict[tuple[str, ...], set[int]] = defaultdict(set)
        for number, record in enumerate(records, 1):
            self._numbers[_words(record.text("name"))].add(number)
        names, labelled = set(self._numbers), any(record.text("label") for record in records)
        for number, record in enumerate(records, 1):
            label = _words(record.text("label").removesuffix(".") if labelled else str(number))
            if label and label not in names:
                self._numbers[label].add(number)
        self._lengths = sorted(set(map(len, self._numbers)) - {0}, reverse=True)

    def neighbours(self, record: ImportedRow) -> Iterator[int]:
        """The longest name that fits is taken first, so a name may hold a comma or an “and”."""
        text = record.text("neighbours")
        if re.fullmatch(r"[0-9]+\.[0-9]*[1-9][0-9]*", text) and _words(text) not in self._numbers:
            cause = _("the spreadsheet made the decimal %(value)s of its neighbours. Write them with spaces between.")
            raise record.fault(cause % {"value": excerpt(text)})
        words, at = _words(text), 0
        while at < len(words):
            name = next((name for size in self._lengths if (name := words[at : at + size]) in self._numbers), None)
            if name:
                yield self._only(record, name)
            elif words[at] not in _FILLERS:
                entry = re.split("[,;/|]", text)[sum(word in _SEPARATORS for word in words[:at]) :] or [text]
                cause = _("%(name)s borders on “%(value)s”, but the list has no such territory.")
                raise record.fault(cause % {"name": record.text("name"), "value": excerpt(entry[0])})
            at += len(name) if name else 1

    def _only(self, record: ImportedRow, name: tuple[str, ...]) -> int:
        first, *others = sorted(self._numbers[name])
        if others:
            cause = _("its neighbour could be the territory in row %(one)d or the one in row %(other)d. Rename one.")
            raise record.fault(cause % {"one": self._records[first - 1].row, "other": self._records[others[0] - 1].row})
        return first


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(fold(re.sub(r"^([0-9]+)[.,]00?$", r"\1", text))))
