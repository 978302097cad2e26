"""Old World Builder's text, in its regular, compact, Markdown and one-line layouts, with or without points."""

import re
from collections.abc import Iterator

from msgspec import Struct

from estandarte.formats.armies.lists import ArmyList, make_list, make_unit
from estandarte.formats.text import tidy
from estandarte.i18n import _, ngettext

_LONGEST_LINE = 2_000
_LONGEST_TEXT = 200_000

_PRICE = r"\[ ?(?P<points>[0-9]{1,3}(?:[., ][0-9]{3})|[0-9]{1,6}(?:[.,][0-9]{1,2})?) ?[^\W\d][^\]\d]{0,8}\]"
_COUNT = r"(?:(?P<count>[0-9]{1,4})[x×]? )?"
_SECTION = re.compile(rf"(?:\+\+|###) ?(?P<name>[^\[\]+]+?) ?(?:{_PRICE})?(?: ?\+\+)?")
_UNIT = re.compile(rf"(?:[-*•] )?{_COUNT}(?P<name>.+?) ?{_PRICE}")
_UNPRICED_UNIT = re.compile(rf"(?:[-*•] )?{_COUNT}(?P<name>\w[^:]*)")
_ONE_LINE_UNIT = re.compile(rf"{_COUNT}(?P<name>[^,]+?)(?:, (?P<options>.*))? - (?P<points>[0-9]{{1,6}}(?:\.[0-9])?)")
_OPTION = re.compile(r"[-–*•] (?P<option>.+)")
_OPTIONS = re.compile(r"(?:-# )?\((?P<options>.*)\)")
_RULES = re.compile(
    r"(special rules|reglas especiales|sonderregeln|règles spéciales|regole speciali|zasady specjalne|特殊规则)"
    r" ?(\([^:]*\))? ?:|^(-# )?- __",
    re.IGNORECASE,
)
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
    if len(text) > _LONGEST_TEXT:
        return None
    lines = [tidy(line[:_LONGEST_LINE]) for line in text.split("\n")]
    signed = any(_FOOTER.search(line) for line in lines)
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
    stated = next((_number(found["points"]) for line in lines[:start] if (found := _UNIT.fullmatch(line))), None)
    if stated is None and priced:
        stated = sum(_number(heading["points"]) for heading in headings.values())
    warnings = []
    if strays:
        message = ngettext(
            "%(count)d line is neither a unit nor an option, and was left out.",
            "%(count)d lines are neither units nor options, and were left out.",
            len(strays),
        )
        warnings.append(message % {"count": len(strays)})
    if not headings:
        warnings.append(_("This layout has no sections, so characters cannot be told from other units."))
    units = (make_unit(draft.name, draft.count, draft.points, draft.section, draft.options) for draft in drafts)
    return make_list("old_world_builder_text", units, stated, warnings)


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
            points = _number(unit.groupdict().get("points"))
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
    for line in lines:
        if not is_profile(line) and (unit := _ONE_LINE_UNIT.fullmatch(line)):
            options = (unit["options"] or "").split(", ")
            yield _Draft(unit["name"], int(unit["count"] or 1), _number(unit["points"]), "", options)


def _number(text: str | None) -> float:
    return float(re.sub(r"[., ](?=[0-9]{3})", "", text or "0").replace(",", "."))
