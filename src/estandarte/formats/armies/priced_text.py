"""Text with a price on each unit's line, as BattleScribe, New Recruit and the publishers' apps write it.

Reeves [185pts]: Pike        Reeves (185 points)        185 - 20 Reeves, Pike
. 20x Reeve                    • 20x Reeve
"""

import re
from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct

from estandarte.formats.armies.lists import ArmyList, Unit, left_out, make_list, make_unit
from estandarte.formats.armies.text_lines import (
    LONGEST_LIST_TEXT,
    NUMBER,
    POINTS,
    Line,
    is_name,
    split_lines,
    to_number,
)
from estandarte.formats.armies.unit_details import size_and_equipment
from estandarte.formats.errors import BadInput
from estandarte.i18n import _

_COUNT = r"(?:(?P<count>[0-9]{1,3})(?: ?[x×])? )?"
_IN_BRACKETS = rf"\[(?:[^\[\]]{{1,40}}, )?(?P<points>{NUMBER}) ?(?P<unit>{POINTS})(?:, [^\[\]]{{1,40}})?\]"
_IN_PARENTHESES = rf"\((?P<points>{NUMBER}) ?(?P<unit>{POINTS})?[)）]"
_NICKNAME = r"\([^()0-9]{1,60}\)"  # which people add after the price
_NAME = rf"(?:(?P<character>Char[0-9]+: )|\+ )?{_COUNT}(?P<name>[^\[\]]{{1,160}}?)(?: -)? ?"
_POINTS_FIRST = re.compile(rf"(?P<points>[0-9]{{2,4}}(?:\.5)?) [-–] {_COUNT}(?P<name>[^,]+)(?:,(?P<options>.*))?")
_UNITS = (
    re.compile(rf"{_NAME}{_IN_BRACKETS}(?::(?P<options>.*))?"),
    re.compile(rf"{_NAME}{_IN_PARENTHESES}[ *]*(?:{_NICKNAME})?(?::(?P<options>.*))?"),
    _POINTS_FIRST,
)
_BULLETED_UNIT = re.compile(rf"(?P<count>[0-9]{{1,3}}) x (?P<name>.+) {_IN_PARENTHESES}")
_PRICE_BELOW = re.compile(rf"Points Cost: (?P<points>{NUMBER}) ?{POINTS}")
# What the army pays for as a whole: `Lore - Mist (20 Points), Fog (20 Points)`, `Auxiliaries: 2 (+20 Points)`.
_ARMY_COST = re.compile(
    rf"(?:^|, | and | - |\| )(?P<name>(?:(?! - )[^,|()]){{1,80}}) \(\+?(?P<points>{NUMBER}) Points\)"
)

_MARKED_HEADING = re.compile(
    r"(?P<mark>\+{1,3}|#{1,3}(?: \+\+)?) (?P<name>[^\[\]+]+?) ?(?:\+\+ )?(?:\[.*\])?(?: ?\++)?"
)
_REGIMENT = re.compile(r"general.s regiment|regiment [0-9]+", re.IGNORECASE)
_USUAL_HEADING = re.compile(rf"{_REGIMENT.pattern}|auxiliary units|regiments of renown|faction terrain", re.IGNORECASE)
_TOTALS = (
    re.compile(rf"(?P<points>[0-9]{{1,6}}) ?/ ?[0-9]{{3,5}} ?{POINTS}$"),
    re.compile(rf"^\W*total[a-z ]*:.*?(?P<points>{NUMBER}) ?(?:{POINTS}|/|$)", re.IGNORECASE),
)
_SIGNATURE = re.compile(
    r"(?:created|exported|generated) (?:with|by) (?:battlescribe|new ?recruit|warhammer|app version|sigdex|listbot)",
    re.IGNORECASE,
)
_APPENDIX = re.compile(r"\W*(?:profile summary|(?:force|selection) rules)\W*", re.IGNORECASE)
_OWN_MARKS = re.compile(r"^\s*(?:\+ .* \+\s*$|\. |# \+\+|\+\+ Total)|\]:", re.MULTILINE)


class _Draft(Struct):
    """A line at the margin, and those under it. It is a unit if it has a price."""

    name: str
    section: str
    points: float | None = None
    count: int | None = None
    options: str = ""
    character: bool = False
    could_be_title: bool = False
    details: list[Line] = []


def has_own_marks(text: str) -> bool:
    """Whether the text has something that Old World Builder, whose headings and prices are alike, never writes."""
    return any(_SIGNATURE.search(line) or _OWN_MARKS.search(line[:200]) for line in text.split("\n"))


def read(text: str) -> ArmyList | None:
    """None when the text is not in this format."""
    if len(text) > LONGEST_LIST_TEXT:
        return None
    lines = split_lines(text)
    signed = any(_SIGNATURE.search(line.text) for line in lines)
    drafts = list(_drafts(list(_body(lines))))
    units = [draft for draft in drafts if draft.points is not None]
    stated = _total_line(lines)
    if stated is None and (titles := _titles(units)):
        stated, units = titles[0].points, units[len(titles) :]
    if stated is None:
        stated = _total_of_headings(lines)
    if signed and not units:
        raise BadInput(_("This list has no units with points. Export it again with its points."))
    strays = sum(draft.points is None for draft in drafts)
    if not units or not (signed or stated or has_own_marks(text) or len(units) > max(strays, 1)):
        return None
    all_there = stated == sum(unit.points or 0 for unit in units)
    warnings = [left_out(strays)] if strays and not all_there else []
    return make_list("priced_text", map(_unit, units), stated, warnings)


def _body(lines: Sequence[Line]) -> Iterator[Line]:
    """After the signature come version numbers, which look like prices."""
    priced = False
    for line in lines:
        if priced and (_SIGNATURE.search(line.text) or _APPENDIX.fullmatch(line.text)):
            return
        priced = priced or bool(_priced(line) or _PRICE_BELOW.fullmatch(line.text))
        yield line


def _drafts(body: Sequence[Line]) -> Iterator[_Draft]:
    section = ""
    above: _Draft | None = None  # the draft that a line of details would belong to
    leads = False
    for at, line in enumerate(body):
        if _is_gap(line) or _total_in(line):
            above = None
        elif heading := _heading(body, at):
            section, above, leads = heading, None, bool(_REGIMENT.fullmatch(heading))
        elif costs := _army_costs(line):
            yield from costs
        elif found := _priced(line):
            above = _priced_draft(found, section, leads)
            above.could_be_title &= not any(_priced(below) for below in body[at + 1 : at + 2])
            leads = False
            yield above
        elif above and _is_detail(line):
            _add_detail(above, line)
        else:
            yield (above := _Draft(line.text, section))


def _is_gap(line: Line) -> bool:
    return not line.text.strip("-=+`_ ")


def _priced(line: Line) -> re.Match[str] | None:
    if line.bullet:
        return _BULLETED_UNIT.fullmatch(line.text)
    found = next(filter(None, (unit.fullmatch(line.text) for unit in _UNITS)), None)
    return found if found and is_name(found["name"].replace(".", "")) else None


def _priced_draft(found: re.Match[str], section: str, leads: bool) -> _Draft:
    parts = found.groupdict()
    return _Draft(
        name=found["name"],
        section=section,
        points=to_number(found["points"]),
        count=int(found["count"]) if found["count"] else None,
        options=parts.get("options") or "",
        character=leads or bool(parts.get("character")),
        could_be_title=bool(parts.get("unit")) and not parts.get("options"),
    )


def _army_costs(line: Line) -> list[_Draft]:
    if line.bullet or not re.match(r"\w+ Lore - |Auxiliaries: |[^|]+ \| ", line.text):
        return []
    found = _ARMY_COST.finditer(line.text)
    return [_Draft(cost["name"].removeprefix("and "), "", to_number(cost["points"])) for cost in found]


def _is_detail(line: Line) -> bool:
    return bool(line.bullet or ":" in line.text or (line.indent and line.text[0].isdigit()))


def _add_detail(draft: _Draft, line: Line) -> None:
    if found := _PRICE_BELOW.fullmatch(line.text):
        draft.points = to_number(found["points"]) if is_name(draft.name) else None
    elif line.text.startswith("Battlefield Role: "):
        draft.section = line.text.partition(": ")[2]
    else:
        draft.details.append(line)


def _heading(lines: Sequence[Line], at: int) -> str | None:
    """A heading with no mark of its own stands between a gap and a unit, or is in capitals."""
    line = lines[at]
    if found := _MARKED_HEADING.fullmatch(line.text):
        return found["name"] if found["mark"] != "+" or line.text.endswith("+") else None
    if line.bullet or not re.fullmatch(r"\w[\w ’'/&-]{1,40}", line.text) or line.text[0].isdigit():
        return None
    opens = at > 0 and _is_gap(lines[at - 1]) and any(map(_priced, lines[at + 1 : at + 2]))
    return line.text if opens or line.text.isupper() or _USUAL_HEADING.fullmatch(line.text) else None


def _total_in(line: Line) -> re.Match[str] | None:
    return next(filter(None, (total.search(line.text[-200:]) for total in _TOTALS)), None)


def _total_line(lines: Sequence[Line]) -> float | None:
    if found := next(filter(None, map(_total_in, lines)), None):
        return to_number(found["points"])
    if any(_POINTS_FIRST.fullmatch(line.text) for line in lines):  # that form ends with the bare number
        return next((to_number(line.text) for line in lines if re.fullmatch(NUMBER, line.text)), None)
    return None


def _total_of_headings(lines: Sequence[Line]) -> float | None:
    forces = (re.search(_IN_BRACKETS, line.text) for line in lines if line.text.startswith(("++ ", "# ++ ")))
    return sum(to_number(force["points"]) for force in forces if force) or None


def _titles(units: list[_Draft]) -> list[_Draft]:
    """The list's name and the size of its battle are priced as units are, but cost about as much as all of those."""
    for count in (2, 1):
        titles, rest = units[:count], sum(unit.points or 0 for unit in units[count:])
        if rest and all(t.could_be_title and not t.details and (t.points or 0) >= 0.8 * rest for t in titles):
            return titles
    return []


def _unit(draft: _Draft) -> Unit:
    name = draft.name.removesuffix(" (General)")
    count, equipment = size_and_equipment(name, draft.count, draft.options, draft.details)
    unit = make_unit(name, count, draft.points or 0, draft.section, equipment + ["General"] * (name != draft.name))
    commands = bool({"General", "Warlord"} & set(unit.equipment))
    return msgspec.structs.replace(unit, character=unit.character or draft.character or commands)
