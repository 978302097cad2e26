"""The visible sheets of an xlsx workbook, with each cell's text and paint."""

import colorsys
import io
import re
import warnings
import zipfile
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import openpyxl
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.styles.colors import COLOR_INDEX

from estandarte.formats.errors import BadInput
from estandarte.formats.sheets import MAX_CELLS, MAX_ROWS, Cell, Row, Sheet, too_many_cells, too_many_rows
from estandarte.formats.text import decode_unpacked, excerpt, tidy
from estandarte.formats.xml_and_json import check_elements, parse_xml
from estandarte.formats.zips import is_zip, unzip
from estandarte.i18n import _


class WorkbookLimits(NamedTuple):
    filled_cells: int
    rows: int


UPLOADED_WORKBOOK = WorkbookLimits(50_000, MAX_ROWS)  # enough for the largest map, and opened in under a second
LOCAL_WORKBOOK = WorkbookLimits(MAX_CELLS, MAX_CELLS)  # the commands go on reading all that they read in 1.0

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_THEME_ORDER = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)), "hlink", "folHlink")
_MAX_STEPS = 3_000_000  # rows and cells walked, the gaps between far-flung cells included
_BLANK = Cell()


def is_workbook(content: bytes) -> bool:
    return is_zip(content) or content.startswith(_OLD_OFFICE)


def read_workbook(content: bytes, limits: WorkbookLimits) -> list[Sheet]:
    if content.startswith(_OLD_OFFICE):
        raise BadInput(_("This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV, without one."))
    members = unzip(content)
    if not any(name.endswith("workbook.xml") for name in members):
        raise BadInput(_("This is not an Excel workbook. Save the sheet as .xlsx or CSV."))
    _check_limits([part for name, part in members.items() if name.endswith((".xml", ".rels"))], limits)
    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(_repacked(members), read_only=True, data_only=True, keep_links=False)
            paint = _painter(book)
            return [_read_sheet(sheet, paint, limits) for sheet in book.worksheets if sheet.sheet_state == "visible"]
    except BadInput:
        raise
    except Exception as error:  # openpyxl has no error of its own: a damaged part raises whatever it trips over
        raise BadInput(_("The workbook is damaged. Open it and save it again as .xlsx or CSV.")) from error


def _check_limits(parts: list[bytes], limits: WorkbookLimits) -> None:
    """By counting tags, since opening is slow. Rows that are only formatted are no reason to refuse."""
    if sum(part.count(b"<c ") + part.count(b"<c>") for part in parts) > MAX_CELLS:
        raise too_many_cells()
    check_elements(sum(part.count(b"<") - part.count(b"</") for part in parts))
    values = [part.count(b"</v>") + part.count(b"</is>") for part in parts]
    if any(min(filled, part.count(b"</row>")) > limits.rows for filled, part in zip(values, parts, strict=True)):
        raise too_many_rows(limits.rows)
    if sum(values) > limits.filled_cells:
        raise _too_full(limits)


def _too_full(limits: WorkbookLimits) -> BadInput:
    message = _("The workbook is over the limit of %(limit)d filled cells. Send only the part to read, or a CSV file.")
    return BadInput(message % {"limit": limits.filled_cells})


def _repacked(members: dict[str, bytes]) -> io.BytesIO:
    """openpyxl unpacks without a bound, so it is given only what has been unpacked within ours."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, part in members.items():
            archive.writestr(name, part)
    return stream


def _read_sheet(sheet: Any, paint: Callable[[Any], str | None], limits: WorkbookLimits) -> Sheet:
    sheet.reset_dimensions()  # the stated size is often wrong
    rows, steps, filled, colours = [], 0, 0, dict[int, str | None]()

    def read(cell: Any) -> Cell:
        if cell is EMPTY_CELL:
            return _BLANK
        if (fill := cell.style_array.fillId) not in colours:
            colours[fill] = paint(cell.fill)
        return Cell(_text(cell.value), colours[fill])

    for number, found in enumerate(sheet.iter_rows(), 1):
        steps += 1 + len(found)
        if steps > _MAX_STEPS:
            raise too_many_cells()
        cells = list(map(read, found))
        while cells and not cells[-1]:
            cells.pop()
        if (filled := filled + sum(map(bool, cells))) > limits.filled_cells:  # paint is known only now
            raise _too_full(limits)
        if cells:
            rows.append(Row(number, tuple(cells)))
    return Sheet(tuple(rows), name=excerpt(sheet.title))


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else tidy(str(value).replace("_x000D_", " "))


def _painter(book: Any) -> Callable[[Any], str | None]:
    """A function from a cell's fill to its colour, which may be given outright, by palette or by theme."""
    palettes = {"indexed": list(book._colors or COLOR_INDEX)[:64], "theme": _theme_colours(book.loaded_theme)}

    @cache
    def resolve(kind: str, value: str | int, tint: float) -> str | None:
        if isinstance(value, int):
            palette = palettes.get(kind, [])
            value = palette[value] if 0 <= value < len(palette) else ""
        return _tinted(value[-6:], tint) if re.fullmatch(r"([0-9A-Fa-f]{2}){3,4}", value) else None

    def paint(fill: Any) -> str | None:
        if fill.tagname == "gradientFill":
            colour = fill.stop[0].color if fill.stop else None
        else:
            colour = fill.fgColor if fill.patternType else None
        return None if colour is None else resolve(colour.type, colour.value, colour.tint)

    return paint


def _theme_colours(theme: bytes | None) -> list[str]:
    if not theme:
        return []
    root = parse_xml(decode_unpacked(theme))
    colours = (root.find(f".//clrScheme/{name}/*") for name in _THEME_ORDER)
    return ["" if colour is None else colour.get("lastClr") or colour.get("val", "") for colour in colours]


def _tinted(rgb: str, tint: float) -> str:
    hue, light, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in bytes.fromhex(rgb)))
    light = light * (1 + tint) if tint < 0 else light * (1 - tint) + tint
    return "#" + bytes(round(channel * 255) for channel in colorsys.hls_to_rgb(hue, light, saturation)).hex()
