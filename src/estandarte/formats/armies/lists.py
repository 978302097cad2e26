"""All that is kept of an army list."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from estandarte.formats.errors import BadInput
from estandarte.formats.text import excerpt, fold
from estandarte.i18n import _, ngettext

Format = Literal["new_recruit", "battlescribe", "old_world_builder", "old_world_builder_text", "priced_text", "text"]
Cost = Annotated[float, Meta(ge=-1_000_000, le=1_000_000)]
Amount = Annotated[int, Meta(ge=0, le=100_000)]

MAX_UNITS = 500
MAX_EQUIPMENT = 200
LONGEST_NAME = 120

_CHARACTER_WORDS = {
    *("character", "characters", "lord", "lords", "hero", "heroes", "hq", "leader", "leaders", "commander"),
    *("personaje", "personajes", "comandante", "comandantes", "heroe", "senores"),
    *("charaktere", "kommandanten", "helden", "personnages", "seigneurs", "heros", "personaggi", "eroi", "postacie"),
}


class Unit(Struct, frozen=True):
    name: str
    count: int
    points: float  # of the whole unit; an int unless it has half points
    section: str
    character: bool
    equipment: tuple[str, ...]


class ArmyList(Struct, frozen=True):
    format: Format
    units: tuple[Unit, ...]
    points: float
    stated_points: float | None = None  # the file's own total, where it gives one
    text: str | None = None  # only for text in no known format
    warnings: tuple[str, ...] = ()


def make_unit(name: str, count: int, points: float, section: str, equipment: Iterable[str]) -> Unit:
    name = excerpt(name, LONGEST_NAME) or _("Unnamed unit")
    items = tuple(dict.fromkeys(filter(None, (excerpt(item, LONGEST_NAME) for item in equipment))))
    if len(items) > MAX_EQUIPMENT:
        message = _("%(name)s is over the limit of %(limit)d pieces of equipment.")
        raise BadInput(message % {"name": name, "limit": MAX_EQUIPMENT})
    section = excerpt(section, LONGEST_NAME).rstrip(": ")
    return Unit(name, max(count, 1), _rounded(points), section, _holds_characters(section), items)


def make_list(source: Format, units: Iterable[Unit], stated: float | None, warnings: Sequence[str] = ()) -> ArmyList:
    kept: list[Unit] = []
    for unit in units:
        if len(kept) == MAX_UNITS:
            raise BadInput(_("The list is over the limit of %(limit)d units.") % {"limit": MAX_UNITS})
        kept.append(unit)
    if not kept:
        raise BadInput(_("The list has no units."))
    points = _rounded(sum(unit.points for unit in kept))
    stated = None if stated is None else _rounded(stated)
    notes = list(warnings)
    if stated is not None and stated != points:
        message = _("The units add up to %(points)s points, but the list says %(stated)s.")
        notes.append(message % {"points": points, "stated": stated})
    elif not points:
        notes.append(_("The list gives no points."))
    return ArmyList(source, tuple(kept), points, stated, warnings=tuple(notes))


def left_out(lines: int) -> str:
    return ngettext(
        "%(count)d line is neither a unit nor an option, and was left out.",
        "%(count)d lines are neither units nor options, and were left out.",
        lines,
    ) % {"count": lines}


def _holds_characters(section: str) -> bool:
    words = set(fold(section).split())
    return bool(words & _CHARACTER_WORDS) and "war" not in words  # a Lord of War is a tank


def _rounded(points: float) -> float:
    points = round(points, 2)
    return int(points) if points == int(points) else points
