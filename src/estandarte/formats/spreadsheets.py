"""Rows out, as CSV or xlsx. Text never becomes a formula, and numbers stay numbers."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from itertools import zip_longest

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from estandarte.formats.text import printable, tidy

CSV_TYPE = "text/csv; charset=utf-8"
XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

Value = str | int | float | date | None
Rows = Iterable[Sequence[Value]]

_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_LONGEST_TITLE = 31
_WIDEST_COLUMN = 60


def write_csv(rows: Rows, *, decimal_comma: bool = False) -> bytes:
    """UTF-8 with a byte-order mark. `decimal_comma` also separates with `;`, as a Spanish Excel expects."""
    stream = io.StringIO()
    # All text is quoted, or a program that splits on the other delimiter could find a formula inside a name.
    writer = csv.writer(stream, delimiter=";" if decimal_comma else ",", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_for_csv(value, decimal_comma) for value in row] for row in rows)
    return stream.getvalue().encode("utf-8-sig")


def _for_csv(value: Value, decimal_comma: bool) -> Value:
    if isinstance(value, str):
        text = _writable(value)
        return f"'{text}" if _FORMULA.match(text) else text
    if isinstance(value, float) and decimal_comma:
        return str(value).replace(".", ",")
    return _wall_clock(value)


def write_xlsx(sheets: Mapping[str, Rows]) -> bytes:
    """A sheet for each title. The first row of each is its header."""
    book = Workbook(write_only=True)  # which keeps no cell in memory
    for title, rows in sheets.items():
        _fill(book.create_sheet(_title(title, book.sheetnames)), rows)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def _fill(sheet: Worksheet, rows: Rows) -> None:
    table = [[_writable(value) if isinstance(value, str) else _wall_clock(value) for value in row] for row in rows]
    for number, column in enumerate(zip_longest(*table), 1):
        if widths := [len(str(value)) for value in column if value is not None]:
            sheet.column_dimensions[get_column_letter(number)].width = min(max(widths), _WIDEST_COLUMN) + 3
    sheet.freeze_panes = "A2"
    for number, row in enumerate(table):
        sheet.append([_cell(sheet, value, is_header=not number) for value in row])


def _cell(sheet: Worksheet, value: Value, *, is_header: bool) -> Cell | Value:
    is_misread = isinstance(value, str) and (value.startswith("#") or _FORMULA.match(value))  # #N/A is an error
    if value is None or not (is_header or is_misread):
        return value  # which is much faster
    cell = WriteOnlyCell(sheet, value)  # type: ignore[arg-type]  # the stubs leave out dates
    if isinstance(value, str):
        cell.data_type = "s"
        if _FORMULA.match(value):
            cell.quotePrefix = True  # still text after someone edits the cell
    if is_header:
        cell.font = Font(name="Calibri", size=11, bold=True)
    return cell


def _writable(text: str) -> str:
    return re.sub(r"[\x0b\x0c\x1c-\x1f]", " ", printable(text))


def _wall_clock(value: Value) -> Value:
    """Spreadsheets know no time zones."""
    return value.replace(tzinfo=None, microsecond=0) if isinstance(value, datetime) else value


def _title(wanted: str, taken: list[str]) -> str:
    base = tidy(re.sub(r"[\\/?*\[\]:]", " ", wanted))[:_LONGEST_TITLE].strip("' ") or "-"
    title, copy = base, 1
    while title.lower() in (name.lower() for name in taken):
        copy += 1
        title = f"{base[: _LONGEST_TITLE - 5]} {copy}"
    return title
