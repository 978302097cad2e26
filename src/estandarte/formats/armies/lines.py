"""An army list as lines to edit, and how an imported list takes the place of a saved one."""

from collections.abc import Iterable
from typing import Any

from estandarte.campaign.heroes.armies import LONGEST_LIST, LONGEST_NAME
from estandarte.campaign.ruleset import Role
from estandarte.formats.armies import ArmyList, Unit
from estandarte.formats.armies.matching import match_units
from estandarte.formats.errors import BadInput
from estandarte.formats.text import excerpt, fold
from estandarte.i18n import _

LONGEST_EQUIPMENT = 1000
LineValues = dict[str, Any]  # name, role and points; perhaps key, kind, count, equipment, fast and machine


def blank_line(role: Role = Role.UNIT) -> LineValues:
    return {"role": role}


def imported_lines(imported: ArmyList, saved: Iterable[LineValues], is_main: bool) -> list[LineValues]:
    """A unit that is among the saved lines keeps its id, name and role."""
    if len(imported.units) > LONGEST_LIST:
        raise BadInput(_("A list has at most %(limit)s entries.") % {"limit": LONGEST_LIST})
    known = {line["key"]: line for line in saved}
    fresh = [_line_from(unit) for unit in imported.units]
    aliases = {key: [_unit(line, line.get("kind", "")), _unit(line, line["name"])] for key, line in known.items()}
    matches = match_units(aliases, [_unit(line, line["kind"]) for line in fresh])
    kept = ("key", "name", "role", "fast", "machine")
    lines = [
        line | {field: known[key][field] for field in kept} if key else line
        for line, key in zip(fresh, matches, strict=True)
    ]
    _appoint_commander(lines, is_main)
    return lines


def _line_from(unit: Unit) -> LineValues:
    return blank_line(Role.HERO if unit.character else Role.UNIT) | {
        "name": excerpt(unit.name, LONGEST_NAME),
        "kind": unit.name,
        "count": unit.count,
        "points": f"{unit.points:g}",
        "equipment": excerpt(", ".join(unit.equipment), LONGEST_EQUIPMENT),
    }


def _unit(line: LineValues, name: str) -> Unit:
    equipment = tuple(filter(None, line.get("equipment", "").replace("\n", ",").split(",")))
    return Unit(name, line.get("count", 1), float(line["points"]), "", False, equipment)


def _appoint_commander(lines: list[LineValues], is_main: bool) -> None:
    """The one that the army had, or else the list's general, or else its dearest character."""

    def claim(line: LineValues) -> tuple[bool, bool, float]:
        return line["role"] is Role.COMMANDER, "general" in fold(line["equipment"]).split(", "), float(line["points"])

    characters = [line for line in lines if line["role"] is not Role.UNIT]
    leader = max(characters, key=claim, default=None) if is_main else None
    for line in characters:
        if line is leader or line["role"] is Role.COMMANDER:
            line["role"] = Role.COMMANDER if line is leader else Role.HERO
