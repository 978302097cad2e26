"""Which units of an imported list are ones that the army already has."""

from collections.abc import Mapping, Sequence

from estandarte.formats.armies.lists import Unit
from estandarte.formats.text import fold


def match_units(known: Mapping[str, Sequence[Unit]], units: Sequence[Unit]) -> list[str | None]:
    """For each unit, the key of the known one that it continues, if any.

    A known unit is given once for each name that it goes by. Units of one name pair off by likeness of equipment, size
    and points, and on a tie in the order given.
    """
    by_name: dict[str, list[tuple[int, str, Unit]]] = {}
    for position, (key, aliases) in enumerate(known.items()):
        for old in aliases:
            by_name.setdefault(fold(old.name), []).append((position, key, old))
    pairs = sorted(
        (-_likeness(old, new), position, index, key)
        for index, new in enumerate(units)
        for position, key, old in by_name.get(fold(new.name), ())
    )
    matches: list[str | None] = [None] * len(units)
    taken: set[str] = set()
    for _, _, index, key in pairs:
        if matches[index] is None and key not in taken:
            matches[index] = key
            taken.add(key)
    return matches


def _likeness(old: Unit, new: Unit) -> float:
    before, after = ({fold(item) for item in unit.equipment} for unit in (old, new))
    equipment = len(before & after) / len(before | after) if before or after else 1
    return 2 * equipment + _ratio(old.count, new.count) + _ratio(old.points, new.points)


def _ratio(one: float, other: float) -> float:
    return min(one, other) / max(one, other) if max(one, other) > 0 else 1
