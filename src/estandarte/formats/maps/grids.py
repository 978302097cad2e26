"""Maps typed or painted as a grid: letters, names or coloured cells, perhaps with a title and numbered edges.

The legend has no say in where the map is, so the marks that a director is asked about are the same on the second call.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Literal

from openpyxl.utils import get_column_letter

from estandarte.campaign.board import MAX_SQUARES
from estandarte.formats.errors import BadInput
from estandarte.formats.maps.legend import RawMap, RawSquare, check_squares, names_terrain
from estandarte.formats.sheets import DELIMITERS, MAX_CELLS, Cell, Row, Sheet, at_row, numbered_lines, split_text
from estandarte.formats.tables import only_sheet
from estandarte.formats.text import excerpt, tidy
from estandarte.i18n import _

_BLANK = Cell()
_MOST_CAPTIONS = 12  # rows of title above the map, or of notes below it


def map_in_text(text: str) -> RawMap:
    lines = numbered_lines(text)
    delimiter = max(DELIMITERS, key=lambda mark: sum(mark in line.strip() for _number, line in lines))
    if 2 * sum(delimiter in line.strip() for _number, line in lines) > len(lines):
        sheet = split_text(text, delimiter)
        sheet.check_quotes()
        return _raw_map("text", sheet.rows, [])
    return _raw_map("text", _split_lines(lines), [], aligned=False)


def map_in_workbook(sheets: Sequence[Sheet]) -> RawMap:
    sheets = [sheet for sheet in sheets if sheet.rows]
    if not sheets:
        raise BadInput(_("The file is empty."))
    sheet = max(sheets, key=lambda sheet: sum(_is_terrain(cell) for row in sheet.rows for cell in row.cells))
    return _raw_map("workbook", sheet.rows, [only_sheet(sheet)] if len(sheets) > 1 else [])


def _is_terrain(cell: Cell) -> bool:
    return bool(cell.colour) or names_terrain(cell.text)


def _split_lines(lines: Sequence[tuple[int, str]]) -> list[Row]:
    """Lines with no delimiter: words or letters between spaces, or else a letter to a square."""
    if sum(len(line) for _number, line in lines) > 10 * MAX_CELLS:
        raise _too_many_squares()
    # Word processors turn three dots into one character.
    words = [(number, tidy(line).strip('"').replace("…", "...").split()) for number, line in lines]
    spaced = sum(len(row) > 1 or (len("".join(row)) > 1 and names_terrain(row[0])) for _number, row in words)
    squares = [(number, row if 2 * spaced > len(words) else "".join(row)) for number, row in words]
    if sum(len(row) for _number, row in squares) > MAX_CELLS:
        raise _too_many_squares()
    return [Row(number, tuple(map(Cell, row))) for number, row in squares if row]


def _too_many_squares() -> BadInput:
    return BadInput(_("The map is over the limit of %(limit)d squares.") % {"limit": MAX_SQUARES})


def _raw_map(
    source: Literal["text", "workbook"],
    rows: Sequence[Row],
    warnings: list[str],
    aligned: bool = True,
) -> RawMap:
    """`aligned` rows have cells in fixed columns, so a short one ends in blanks and is not a slip."""
    if not rows:
        raise BadInput(_("The file is empty."))
    if aligned and (lines := _whole_rows_in_cells(rows)):
        rows, aligned = _split_lines(lines), False
    rows = _without_captions(rows, warnings, aligned)
    rows = _without_rulers(rows)
    if source == "text" or not aligned:
        _check_even(rows)
    cells = _rectangle(rows)
    # Where most cells are painted with no terrain written in them, what is written is a number or a place name.
    filled = [cell for row in cells for cell in row if cell]
    painted = 2 * sum(names_terrain(cell.text) for cell in filled) < len(filled)
    painted = painted and len({cell.colour for row in cells for cell in row}) > 1

    @cache
    def square(cell: Cell) -> RawSquare:
        if cell.colour and (not cell.text or (painted and not names_terrain(cell.text))):
            return RawSquare("colour", cell.colour)
        return RawSquare("word", excerpt(cell.text).lower()) if tidy(cell.text) else RawSquare("blank", "blank")

    return RawMap(source, [[square(cell) for cell in row] for row in cells], warnings)


def _whole_rows_in_cells(rows: Sequence[Row]) -> list[tuple[int, str]]:
    """A text map pasted into a spreadsheet lands in one column."""
    cells = [(row.number, cell) for row in rows for cell in row.cells if cell]
    if len(cells) == len(rows) and all(len(cell.text) > 1 and not names_terrain(cell.text) for _number, cell in cells):
        return [(number, cell.text) for number, cell in cells if cell.text.strip('"')]
    return []


def _without_captions(rows: Sequence[Row], warnings: list[str], aligned: bool) -> Sequence[Row]:
    width = _usual([sum(map(bool, row.cells)) for row in rows])
    rows_with_colour = Counter(colour for row in rows for colour in {cell.colour for cell in row.cells} if colour)

    def is_caption(row: Row) -> bool:
        texts = [text for text in row.texts if text]
        unknown = [text for text in texts if not names_terrain(text)]
        if not aligned:
            return len(texts) != width and 4 * len(unknown) > len(texts) and not _is_ruler(texts)
        if any(rows_with_colour[cell.colour] > 1 for cell in row.cells if cell.colour):
            return False
        return unknown == texts and 0 < len(texts) < width and any(len(text) > 2 for text in texts)

    start, end = 0, len(rows)
    while start < min(end - 1, _MOST_CAPTIONS) and is_caption(rows[start]):
        start += 1
    while end > max(start + 1, len(rows) - _MOST_CAPTIONS) and is_caption(rows[end - 1]):
        end -= 1
    for row in (*rows[:start], *rows[end:]):
        warnings.append(_("Row %(row)d was taken for a title or a note, and left out.") % {"row": row.number})
    return rows[start:end]


def _usual(widths: Sequence[int]) -> int:
    """The width that most of the squares are in rows of."""
    return max(Counter(widths).items(), key=lambda entry: (entry[1] > 1) * entry[0] * entry[1])[0]


def _is_ruler(texts: Sequence[str]) -> bool:
    """1, 2, 3... or A, B, C, D... (A, B and C alone are agua, bosque and colina)."""
    size = len(texts)
    if size > 1 and any(list(texts) == [str(start + step) for step in range(size)] for start in (0, 1)):
        return True
    return 3 < size < 700 and all(text.upper() == get_column_letter(at) for at, text in enumerate(texts, 1))


def _without_rulers(rows: Sequence[Row]) -> Sequence[Row]:
    """Drop the numbers or letters along the top and the left, unless the map itself is drawn in numbers."""
    inner = [cell for row in rows[1:] for cell in [cell for cell in row.cells if cell][1:]]
    if not inner or 2 * sum(cell.text.isdigit() and not cell.colour for cell in inner) > len(inner):
        return rows
    colours = {cell.colour for cell in inner} - {None}

    def is_edge(cells: Sequence[Cell]) -> bool:
        return _is_ruler([cell.text for cell in cells]) and not any(cell.colour in colours for cell in cells)

    top = [cell for cell in rows[0].cells if cell.text]
    if is_edge(top) or (len(top) > 3 and is_edge(top[1:])):
        rows = rows[1:]
    left = min(_first_filled(row) for row in rows)
    if all(len(row.cells) > left + 1 for row in rows) and is_edge([row.cells[left] for row in rows]):
        rows = [Row(row.number, row.cells[left + 1 :]) for row in rows]
    return rows


def _first_filled(row: Row) -> int:
    return next((place for place, cell in enumerate(row.cells) if cell), len(row.cells))


def _reach(row: Row) -> int:
    return max((place for place, cell in enumerate(row.cells, 1) if cell), default=0)


def _check_even(rows: Sequence[Row]) -> None:
    """Every row must have as many squares, though some may be empty cells."""
    if min(len(row.cells) for row in rows) >= max(map(_reach, rows)):
        return
    width = _usual([len(row.cells) for row in rows])
    odd = next(row for row in rows if not _reach(row) <= width <= len(row.cells))
    cause = _("its width is %(found)d, but the map's is %(width)d. Every row needs the same number of squares.")
    raise at_row(odd.number, cause % {"found": len(odd.cells), "width": width})


def _rectangle(rows: Sequence[Row]) -> list[tuple[Cell, ...]]:
    left, right = min(map(_first_filled, rows)), max(map(_reach, rows))
    width = right - left
    if width <= 0:
        raise BadInput(_("The file is empty."))
    check_squares(width, len(rows))
    cells = {row.number: (row.cells[left:right] + (_BLANK,) * width)[:width] for row in rows}
    if all(all(row) for row in cells.values()):
        return list(cells.values())
    # Blank cells are part of this map, so its blank rows are too.
    numbers = range(rows[0].number, rows[-1].number + 1)
    check_squares(width, len(numbers))
    return [cells.get(number, (_BLANK,) * width) for number in numbers]
