"""Campaign maps from text, CSV, xlsx and Tiled."""

from estandarte.formats.errors import BadInput
from estandarte.formats.maps.grids import map_in_text, map_in_workbook
from estandarte.formats.maps.legend import Legend, LegendMark, MapImport, Matcher, parse_legend
from estandarte.formats.maps.tiled import map_in_tiled
from estandarte.formats.maps.tiled_files import from_json, from_xml
from estandarte.formats.text import as_bytes, decode, unfenced
from estandarte.formats.workbooks import is_workbook, read_workbook
from estandarte.formats.xml_and_json import is_json, is_xml, parse_json, parse_xml
from estandarte.i18n import _

__all__ = ["Legend", "LegendMark", "MapImport", "parse_legend", "read_map"]


def read_map(content: bytes | str, legend: Legend | None = None) -> MapImport:
    """Read a file's bytes, or pasted text. While marks are `unmatched`, ask for them and call again with a legend."""
    content, matcher = as_bytes(content), Matcher(legend or {})
    if is_workbook(content):
        return matcher.match(map_in_workbook(read_workbook(content)))
    text = unfenced(decode(content))
    if not text.strip():
        raise BadInput(_("The file is empty."))
    if is_xml(text):
        return matcher.match(map_in_tiled(from_xml(parse_xml(text)), matcher))
    if is_json(text):
        return matcher.match(map_in_tiled(from_json(parse_json(text)), matcher))
    return matcher.match(map_in_text(text))
