"""Campaign maps from text, CSV, xlsx and Tiled: grids, or lists of territories."""

from msgspec.structs import replace

from estandarte.campaign.board import Shape
from estandarte.campaign.ruleset import USUAL_RULES, Ruleset
from estandarte.formats.errors import BadInput
from estandarte.formats.maps.grids import map_in_text, map_in_workbook
from estandarte.formats.maps.legend import Legend, LegendMark, MapImport, Matcher, parse_legend
from estandarte.formats.maps.territories import lists_territories, map_in_list
from estandarte.formats.maps.tiled import map_in_tiled
from estandarte.formats.maps.tiled_files import from_json, from_xml
from estandarte.formats.sheets import DELIMITERS, split_text
from estandarte.formats.tables import candidate_sheets
from estandarte.formats.text import as_bytes, decode, unfenced
from estandarte.formats.workbooks import UPLOADED_WORKBOOK, WorkbookLimits, is_workbook, read_workbook
from estandarte.formats.xml_and_json import is_json, is_xml, parse_json, parse_xml
from estandarte.i18n import _

__all__ = ["Legend", "LegendMark", "MapImport", "parse_legend", "read_map"]

_HEADER_WITHIN = 4_000  # characters


def read_map(
    content: bytes | str,
    legend: Legend | None = None,
    shape: Shape = Shape.SQUARE,
    rules: Ruleset = USUAL_RULES,
    limits: WorkbookLimits = UPLOADED_WORKBOOK,
) -> MapImport:
    """Read a file's bytes, or pasted text. While marks are `unmatched`, ask for them and call again with a legend.

    `shape` is for a file that does not say. Tiled does, and so does the header of a list of territories.
    """
    content, matcher = as_bytes(content), Matcher(legend or {}, rules)
    if is_workbook(content):
        sheets = read_workbook(content, limits)
        if shape.is_grid and not lists_territories(sheets):
            return matcher.match(replace(map_in_workbook(sheets), shape=shape))
        return map_in_list(sheets, matcher)
    text = unfenced(decode(content))
    if not text.strip():
        raise BadInput(_("The file is empty."))
    if is_xml(text):
        return matcher.match(map_in_tiled(from_xml(parse_xml(text)), matcher))
    if is_json(text):
        return matcher.match(map_in_tiled(from_json(parse_json(text)), matcher))
    opening = text[:_HEADER_WITHIN]
    if shape.is_grid and not lists_territories([split_text(opening, delimiter) for delimiter in DELIMITERS]):
        return matcher.match(replace(map_in_text(text), shape=shape))
    return map_in_list(candidate_sheets(text), matcher)
