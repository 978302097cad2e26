"""Army lists from list builders and the publishers' apps. Profiles and rules never leave these readers."""

from estandarte.formats.armies import battlescribe, builder_json, builder_text, priced_text
from estandarte.formats.armies.lists import ArmyList, Unit
from estandarte.formats.armies.text_lines import LONGEST_LIST_TEXT
from estandarte.formats.errors import BadInput
from estandarte.formats.text import MAX_UPLOAD_BYTES, as_bytes, decode, decode_unpacked, printable, tidy, unfenced
from estandarte.formats.xml_and_json import check_elements, is_json, is_xml, parse_json, parse_xml
from estandarte.formats.zips import is_zip, unzip
from estandarte.i18n import _

__all__ = ["LONGEST_TEXT", "ArmyList", "Unit", "read_army"]

LONGEST_TEXT = 20_000


def read_army(content: bytes | str) -> ArmyList:
    """Read a file's bytes, or pasted text."""
    content = as_bytes(content)
    text = _only_list_in(unzip(content)) if is_zip(content) else decode(content)
    if not text.strip():
        raise BadInput(_("The file is empty."))
    data = unfenced(text)
    if is_xml(data):
        if "<roster" not in data:  # such as the web page that BattleScribe also writes
            raise _unknown_program()
        root = parse_xml(data)
        if root.tag != "roster":
            raise _unknown_program()
        return battlescribe.from_xml(root)
    if is_json(data):
        return _from_json(parse_json(data))
    if len(data) > LONGEST_LIST_TEXT:  # no format takes it, so it is not searched for their marks
        return _as_typed(text)
    if builder_text.is_signed(text) or not priced_text.has_own_marks(text):
        return builder_text.read(text) or priced_text.read(data) or _as_typed(text)
    return priced_text.read(data) or _as_typed(text)


def _only_list_in(members: dict[str, bytes]) -> str:
    files = {name: part for name, part in members.items() if not name.startswith("__MACOSX/")}
    lists = [part for name, part in files.items() if len(files) == 1 or name.lower().endswith(".ros")]
    if len(lists) != 1:
        raise BadInput(_("The archive must hold exactly one army list."))
    if len(lists[0]) > MAX_UPLOAD_BYTES:  # only XML is ever this long, and it is counted before it is copied as text
        check_elements(lists[0].count(b"<") - lists[0].count(b"</"))
    return decode_unpacked(lists[0])


def _from_json(value: object) -> ArmyList:
    if isinstance(value, dict):
        if "roster" in value or "forces" in value:
            return battlescribe.from_json(value.get("roster", value))
        if any(section in value for section in builder_json.SECTIONS):
            return builder_json.read(value)
    raise _unknown_program()


def _unknown_program() -> BadInput:
    # Another program's data is not kept as typed, since it is likely to hold profiles.
    return BadInput(_("This is not a list from New Recruit, BattleScribe or Old World Builder. Paste it as text."))


def _as_typed(text: str) -> ArmyList:
    if len(text) > LONGEST_TEXT:
        message = _("This text is in no known format, and is over the limit of %(limit)d characters.")
        raise BadInput(message % {"limit": LONGEST_TEXT})
    reminder = _("This text is in no known format, so it is kept as typed. Do not paste unit profiles or rules.")
    lines = printable(text).strip("\n").split("\n")
    kept = [line for line in lines if not builder_text.is_profile(tidy(line))]  # as in a scrap of a builder's list
    warnings = (reminder,) if kept == lines else (reminder, _("Lines of rules or statistics were left out."))
    return ArmyList("text", units=(), points=0, text="\n".join(kept), warnings=warnings)
