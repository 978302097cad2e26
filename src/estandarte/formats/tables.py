"""A table with named columns, found in a CSV file, a workbook or pasted text."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from estandarte.formats.errors import BadInput
from estandarte.formats.sheets import DELIMITERS, MAX_ROWS, Row, Sheet, at_row, split_text
from estandarte.formats.text import as_bytes, decode, excerpt, fold
from estandarte.formats.workbooks import UPLOADED_WORKBOOK, WorkbookLimits, is_workbook, read_workbook
from estandarte.formats.zips import is_zip, unzip
from estandarte.i18n import _

_ROWS_ABOVE_HEADER = 30
_LONGEST_HEADER = 200
_FILLER = {"de", "del", "el", "la", "tu", "su", "vuestro", "cual", "es", "of", "the", "your", "s", "what", "is"}
_TOTALS = {"total", "totales", "totals", "suma", "sum", "total general", "grand total"}
_WHOLE_NUMBER = re.compile(r"([-+]?(?:[0-9]{1,9}|[1-9][0-9]{0,2}(?:[.,' ][0-9]{3}){1,2}))(?:[.,]00?)?")


class Column(Struct, frozen=True):
    """`headers` are its names in any language, the likeliest first.

    A header that only contains a name ("Nombre de tu facción") goes to the last column that it could mean,
    so list the column with the most general names first. It does not count if one of `other_owners` stands
    beside the name ("Nombre del club"). Cells that mostly match `cells` are this column, whatever their header.
    """

    key: str
    headers: tuple[str, ...]
    required: bool = False
    other_owners: tuple[str, ...] = ()
    cells: re.Pattern[str] | None = None


class ImportedRow(Struct, frozen=True):
    row: int
    values: Mapping[str, str]  # by column key; empty cells are left out
    overflows: bool = False  # it has cells to the right of the last header

    def text(self, key: str) -> str:
        return self.values.get(key, "")

    def whole_number(self, key: str) -> int | None:
        """Reads 1200, 1.200, 1,200 and 1200,0 alike. None for an empty cell."""
        if not (text := self.text(key)):
            return None
        if not (found := _WHOLE_NUMBER.fullmatch(text.replace("−", "-"))):
            raise self.fault(_("“%(value)s” is not a whole number.") % {"value": excerpt(text)})
        return int(re.sub(r"[.,' ]", "", found[1]))

    def fault(self, cause: str) -> BadInput:
        return at_row(self.row, cause)


class ImportedTable(Struct, frozen=True):
    records: tuple[ImportedRow, ...]
    headers: Mapping[str, str]  # what was understood: column key to the header as written
    ignored: tuple[str, ...] = ()  # the other headers
    warnings: tuple[str, ...] = ()


class _Meaning(NamedTuple):
    key: str
    exact: bool  # the header is one of the column's names, and no more
    rank: int  # which of them
    other_words: int = 0


class _Header(NamedTuple):
    score: tuple[int, ...]
    sheet: Sheet
    position: int
    places: dict[str, int]


def read_table(content: bytes | str, columns: Sequence[Column]) -> ImportedTable:
    sheets = candidate_sheets(content)
    if table := find_table(sheets, columns):
        return table
    raise no_header([column for column in columns if column.required] or columns)


def candidate_sheets(content: bytes | str, limits: WorkbookLimits = UPLOADED_WORKBOOK) -> list[Sheet]:
    """Each way to see the content as cells: a workbook's sheets, or a text under each delimiter."""
    content = as_bytes(content)
    packed = _packed_csv(content)
    if packed is None and is_workbook(content):
        sheets = read_workbook(content, limits)
    else:
        text = decode(content if packed is None else packed)
        sheets = [split_text(text, delimiter, MAX_ROWS) for delimiter in DELIMITERS if delimiter in text + "\t"]
        if "\t" not in text and "  " in text:  # columns lined up with spaces
            sheets.append(split_text(re.sub(" {2,}", "\t", text), "\t", MAX_ROWS))
    if not any(sheet.rows or sheet.open_quote for sheet in sheets):
        raise BadInput(_("The file is empty."))
    return sheets


def _packed_csv(content: bytes) -> bytes | None:
    """Google Forms downloads its answers as a zip that holds one CSV file."""
    members = unzip(content) if is_zip(content) else {}
    files = [part for name, part in members.items() if name.lower().endswith(".csv") and "__MACOSX/" not in name]
    if len(files) > 1:
        raise BadInput(_("The archive holds more than one CSV file. Unpack it, and send the one to read."))
    return files[0] if files else None


def no_header(missing: Sequence[Column]) -> BadInput:
    names = ", ".join(" / ".join(column.headers[:2]) for column in missing)
    return BadInput(_("A column is missing. The header row must name: %(columns)s.") % {"columns": names})


def find_table(sheets: Sequence[Sheet], columns: Sequence[Column]) -> ImportedTable | None:
    """The table under the row that looks most like the header, or None when no row does."""
    if not (candidates := _possible_headers(sheets, columns)):
        return None
    header = candidates[0]
    header.sheet.check_quotes()
    if missing := [column for column in columns if column.required and column.key not in header.places]:
        raise no_header(missing)
    warnings = []
    if len({candidate.sheet.name for candidate in candidates}) > 1:
        warnings.append(only_sheet(header.sheet))
    records = _records(header, warnings)
    texts = header.sheet.rows[header.position].texts
    return ImportedTable(
        records,
        headers={key: excerpt(texts[place], 80) for key, place in header.places.items()},
        ignored=tuple(excerpt(text, 80) for at, text in enumerate(texts) if text and at not in header.places.values()),
        warnings=tuple(warnings),
    )


def header_keys(sheets: Sequence[Sheet], columns: Sequence[Column]) -> set[str]:
    """The columns that `find_table` would find, whatever is wrong below the header."""
    return {key for header in _possible_headers(sheets, columns)[:1] for key in header.places}


def _possible_headers(sheets: Sequence[Sheet], columns: Sequence[Column]) -> list[_Header]:
    """The likeliest first."""
    rows = ((sheet, index) for sheet in sheets for index in range(min(len(sheet.rows), _ROWS_ABOVE_HEADER)))
    headers = (header for sheet, index in rows if (header := _as_header(sheet, index, columns)))
    return sorted(headers, key=lambda header: header.score, reverse=True)


def only_sheet(sheet: Sheet) -> str:
    return _("Only the sheet “%(name)s” was read.") % {"name": sheet.name}


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+|\d+", fold(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text))))


def _as_header(sheet: Sheet, index: int, columns: Sequence[Column]) -> _Header | None:
    texts = sheet.rows[index].texts
    if any(re.search(r"\w@\w", text) for text in texts):
        return None
    names = [(column, [_words(name) for name in column.headers]) for column in reversed(columns)]
    below = sheet.rows[index + 1 : index + 1 + _ROWS_ABOVE_HEADER]
    best: dict[str, tuple[bool, bool, int, int, int]] = {}
    for place, text in enumerate(texts):
        if not 0 < len(text) <= _LONGEST_HEADER:
            continue
        cells = [cell for row in below if (cell := _text_at(row, place))]
        if meaning := _by_cells(cells, columns, _meaning(_words(text), names)):
            # Forms add their own empty Name column beside the one that was asked for.
            merit = (bool(cells), meaning.exact, -meaning.other_words, -meaning.rank, -place)
            best[meaning.key] = max(merit, best.get(meaning.key, merit))
    exacts = sum(merit[1] for merit in best.values())
    # One word in a longer text is more often a title or a player than a header.
    names_alone = any(merit[2] == 0 for merit in best.values())
    if not (names_alone or len(best) > 1 or any(_is_question(texts, -merit[4]) for merit in best.values())):
        return None
    required = sum(column.required and column.key in best for column in columns)
    likeliness = sum(merit[3] for merit in best.values() if merit[1])
    score = (required, len(best), exacts, sum(map(bool, texts)), likeliness)
    return _Header(score, sheet, index, {key: -merit[4] for key, merit in best.items()})


def _is_question(texts: list[str], place: int) -> bool:
    return texts[place].endswith("?") or any(_words(text) in ("marca temporal", "timestamp") for text in texts)


def _meaning(words: str, names: list[tuple[Column, list[str]]]) -> _Meaning | None:
    for column, headers in names:
        if words and words in headers:
            return _Meaning(column.key, True, headers.index(words))
    for column, headers in names:
        for rank, name in enumerate(headers):
            before, found, after = f" {words} ".partition(f" {name} ")
            if name and found:
                left, right = ([word for word in side.split() if word not in _FILLER] for side in (before, after))
                if set(column.other_owners).isdisjoint(left[-1:] + right[:1]):
                    return _Meaning(column.key, False, rank, sum(word not in headers for word in left + right))
    return None


def _by_cells(cells: list[str], columns: Sequence[Column], by_header: _Meaning | None) -> _Meaning | None:
    """Google Forms puts addresses under "Username", and under "Nombre de usuario"."""
    for column in columns:
        if column.cells and 2 * sum(bool(column.cells.fullmatch(cell)) for cell in cells) > len(cells):
            return by_header if by_header and by_header.key == column.key else _Meaning(column.key, False, 0, 1)
    return by_header


def _text_at(row: Row, place: int) -> str:
    return row.cells[place].text if place < len(row.cells) else ""


def _records(header: _Header, warnings: list[str]) -> tuple[ImportedRow, ...]:
    top, *rows = header.sheet.rows[header.position :]
    records = []
    for row in rows:
        if header.sheet.delimiter == "," and any(row.cells[len(top.cells) :]):
            raise at_row(row.number, _("it has more cells than the header. Put quotes round text that has a comma."))
        values = {key: text for key, place in header.places.items() if (text := _text_at(row, place))}
        if not values or row.texts == top.texts:
            continue
        if row is rows[-1] and _words(next(text for text in row.texts if text)).rstrip("0123456789 ") in _TOTALS:
            warnings.append(_("Row %(row)d is a total, and was left out.") % {"row": row.number})
        else:
            records.append(ImportedRow(row.number, values, any(row.texts[len(top.cells) :])))
    return tuple(records)
