"""Old World Builder's text, in its regular, compact, Markdown and one-line layouts, with or without points."""

import re
from collections.abc import Iterator
from itertools import takewhile

from msgspec import Struct

from estandarte.formats.armies.lists import ArmyList, left_out, make_list, make_unit
from estandarte.formats.armies.text_lines import LONGEST_LINE, LONGEST_LIST_TEXT, to_number
from estandarte.formats.text import tidy
from estandarte.i18n import _

_PRICE = r"\[ ?(?P<points>[0-9]{1,3}(?:[., ][0-9]{3})|[0-9]{1,6}(?:[.,][0-9]{1,2})?) ?[^\W\d][^\]\d]{0,8}\]"
_COUNT = r"(?:(?P<count>[0-9]{1,4})[x×]? )?"
_SECTION = re.compile(rf"(?:\+\+|###) ?(?P<name>[^\[\]+]+?) ?(?:{_PRICE})?(?: ?\+\+)?")
_UNIT = re.compile(rf"(?:[-*•] )?{_COUNT}(?P<name>.+?) ?{_PRICE}")
_UNPRICED_UNIT = re.compile(rf"(?:[-*•] )?{_COUNT}(?P<name>\w[^:]*)")
_ONE_LINE_UNIT = re.compile(rf"{_COUNT}(?P<name>[^,]+?)(?:, (?P<options>.*))? - (?P<points>[0-9]{{1,6}}(?:\.[0-9])?)")
_ONE_LINE_SECRET_UNIT = re.compile(rf"{_COUNT}(?P<name>[^,]+)(?:, (?P<options>.*))?")
_OPTION = re.compile(r"[-–*•] (?P<option>.+)")
_OPTIONS = re.compile(r"(?:-# )?\((?P<options>.*)\)")
_RULES = re.compile(
    r"(special rules|reglas especiales|sonderregeln|règles spéciales|regole speciali|zasady specjalne|特殊规则)"
    r" ?(\([^:]*\))? ?:|^(-# )?- __",
    re.IGNORECASE,
)
_NOTES = re.compile(r"(?:your notes|tus notas|vos notes|deine notizen) ?:|你的笔记", re.IGNORECASE)
_STATS = re.compile(r"(\([^()]{0,12}\) \w{1,3}){4}\(")  # M(4) WS(3) BS(3)...
_FOOTER = re.compile(r"old.world.builder", re.IGNORECASE)


class _Draft(Struct):
    name: str
    count: int
    points: float
    section: str
    options: list[str]


def read(text: str) -> ArmyList | None:
    """None when the text is not in this format."""
    if len(text) > LONGEST_LIST_TEXT:
        return None
    lines = list(_without_notes([tidy(line[:LONGEST_LINE]) for line in text.split("\n")]))
    signed = is_signed(text)
    headings = {at: found for at, line in enumerate(lines) if (found := _SECTION.fullmatch(line))}
    priced = any(heading["points"] for heading in headings.values())
    if priced or (headings and (signed or any(map(_UNIT.fullmatch, lines)))):
        start = min(headings)
        drafts, strays = _sections(lines[start:], priced or any(map(_UNIT.fullmatch, lines[start:])))
    elif signed:
        drafts, strays, start = list(_one_line_units(lines)), [], 1
    else:
        return None
    # Other builders use the same headings, and put more after a unit's price.
    if len(drafts) <= sum(re.search(_PRICE, line) is not None for line in strays):
        return None
    stated = next((to_number(found["points"]) for line in lines[:start] if (found := _UNIT.fullmatch(line))), None)
    if stated is None and priced:
        stated = sum(to_number(heading["points"]) for heading in headings.values())
    warnings = [left_out(len(strays))] if strays else []
    if not headings:
        warnings.append(_("This layout has no sections, so characters cannot be told from other units."))
    units = (make_unit(draft.name, draft.count, draft.points, draft.section, draft.options) for draft in drafts)
    return make_list("old_world_builder_text", units, stated, warnings)


def is_signed(text: str) -> bool:
    return _FOOTER.search(text) is not None


def _without_notes(lines: list[str]) -> Iterator[str]:
    """A unit's notes run to the next blank line or heading, unless pasting has lost the blank lines."""
    spaced = "" in lines[1:-1]
    in_notes = False
    for line in lines:
        carries_on = in_notes and spaced and bool(line) and not _SECTION.fullmatch(line)
        in_notes = carries_on or _NOTES.match(line) is not None
        if not in_notes:
            yield line


def is_profile(line: str) -> bool:
    """Whether a tidy line is the builder's list of a unit's rules, or its statistics."""
    return bool(_RULES.search(line) or _STATS.search(line))


def _sections(lines: list[str], priced: bool) -> tuple[list[_Draft], list[str]]:
    """The units, and the lines that were not understood."""
    drafts: list[_Draft] = []
    strays = []
    section = ""
    options: list[str] | None = None  # None once a unit's rules begin: what follows may be more of them
    bulleted = lines[0].startswith("###")
    for line in lines:
        if not line.strip("-=` ") or _FOOTER.search(line):
            continue
        if is_profile(line):
            options = None
        elif heading := _SECTION.fullmatch(line):
            section, options = heading["name"], None
        elif unit := _unit_in(line, priced, bulleted):
            options = []
            points = to_number(unit.groupdict().get("points"))
            drafts.append(_Draft(unit["name"], int(unit["count"] or 1), points, section, options))
        elif options is not None and (found := _OPTIONS.fullmatch(line)):
            options += found["options"].split(", ")
        elif options is not None and (found := _OPTION.fullmatch(line)):
            options.append(found["option"])
        else:
            strays.append(line)
    return drafts, strays


def _unit_in(line: str, priced: bool, bulleted: bool) -> re.Match[str] | None:
    if not bulleted and _OPTION.fullmatch(line):
        return None
    return (_UNIT if priced else _UNPRICED_UNIT).fullmatch(line)


def _one_line_units(lines: list[str]) -> Iterator[_Draft]:
    units = list(filter(None, map(_ONE_LINE_UNIT.fullmatch, lines)))
    for unit in units or filter(None, map(_ONE_LINE_SECRET_UNIT.fullmatch, _between_header_and_footer(lines))):
        if not is_profile(unit[0]):
            options, points = (unit["options"] or "").split(", "), to_number(unit.groupdict().get("points"))
            yield _Draft(unit["name"], int(unit["count"] or 1), points, "", options)


def _between_header_and_footer(lines: list[str]) -> list[str]:
    """With no prices, only its place tells a unit from the list's name. The header ends with the game and the army."""
    body = list(takewhile(lambda line: not _FOOTER.search(line), lines))
    header = next((at + 1 for at, line in enumerate(body) if line.startswith("Warhammer") and ", " in line), None)
    return [line for line in body[header:] if line.strip("-—` ")] if header else []
