"""Rows of cells, from delimited text. `workbooks` gives the same from xlsx."""

import csv
import io
import re

from msgspec import Struct

from estandarte.formats.errors import BadInput
from estandarte.formats.text import tidy
from estandarte.i18n import _

DELIMITERS = "\t;,|"
MAX_CELLS = 200_000
MAX_ROWS = 10_000  # of a table, or of a workbook's sheet

_END = "\0"  # never in decoded text
_GUARD = re.compile(r"^'(?=[=+\-@])")


class Cell(Struct, frozen=True):
    text: str = ""
    colour: str | None = None  # "#rrggbb", where a workbook's cell is painted

    def __bool__(self) -> bool:
        return bool(self.text or self.colour)


class Row(Struct, frozen=True):
    number: int  # as the editor or the spreadsheet shows it
    cells: tuple[Cell, ...]

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells]


class Sheet(Struct, frozen=True):
    """Only the rows with something in them."""

    rows: tuple[Row, ...]
    name: str = ""
    delimiter: str = ""
    open_quote: int | None = None  # the row of a quotation mark that swallowed the rest of the text

    def check_quotes(self) -> None:
        if self.open_quote:
            raise at_row(self.open_quote, _("a quotation mark is opened and never closed."))


def at_row(number: int, cause: str) -> BadInput:
    return BadInput(_("Row %(row)d: %(cause)s") % {"row": number, "cause": cause})


def too_many_cells() -> BadInput:
    return BadInput(_("The sheet is over the limit of %(limit)d cells.") % {"limit": MAX_CELLS})


def too_many_rows(limit: int) -> BadInput:
    return BadInput(_("The sheet is over the limit of %(limit)d rows.") % {"limit": limit})


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """The lines that hold something, less Excel's `sep=` hint, code fences and the rules drawn in text tables."""
    if text.count("\n") > MAX_CELLS:
        raise too_many_cells()
    return [(number, line) for number, line in enumerate(text.split("\n"), 1) if not _is_decoration(line)]


def _is_decoration(line: str) -> bool:
    line = line.strip()
    if not line or re.fullmatch(r'"?sep=.?"?|```\w*', line, re.IGNORECASE):
        return True
    return not line.strip("-=+:| ") and ("---" in line or "===" in line)


def split_text(text: str, delimiter: str, max_rows: int = MAX_CELLS) -> Sheet:
    if text.count(delimiter) + text.count("\n") > MAX_CELLS:
        raise too_many_cells()
    reader = csv.reader(io.StringIO(f"{text}\n{_END}"), delimiter=delimiter, skipinitialspace=True)
    rows, number = [], 1
    try:
        for fields in reader:
            if fields and fields[-1].endswith(_END):
                break
            cells = tuple(Cell(_GUARD.sub("", tidy(field))) for field in fields)
            if any(cells) and not _is_decoration(" ".join(fields)):
                rows.append(Row(number, cells))
            if len(rows) > max_rows:
                raise too_many_rows(max_rows)
            number += 1
    except csv.Error:
        raise at_row(number, _("a cell is too long, or a quotation mark is never closed.")) from None
    return Sheet(tuple(rows), delimiter=delimiter, open_quote=None if fields == [_END] else number)
