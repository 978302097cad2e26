"""BattleScribe's roster, which New Recruit also writes as JSON: forces of selections, both of which nest."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from msgspec import Struct

from estandarte.formats.armies.lists import Amount, ArmyList, Cost, Format, Unit, make_list, make_unit
from estandarte.formats.xml_and_json import pick

_POINTS = {"pts", "pt", "points", "point", "puntos", "ptos", "punkte", "punti"}
_CHILDREN = ("forces", "selections", "costs", "categories", "profiles")


class _Price(Struct, frozen=True):
    name: str = ""
    value: Cost = 0


class _Category(Struct, frozen=True):
    name: str = ""
    primary: bool = False


class _Profile(Struct, frozen=True, rename="camel"):
    """Only what kind of profile it is."""

    type_name: str = ""
    profile_type_name: str = ""  # in older files


class _Selection(Struct, frozen=True, rename="camel"):
    name: str = ""
    custom_name: str = ""
    type: str = ""
    number: Amount = 1
    costs: list[_Price] = []
    categories: list[_Category] = []
    profiles: list[_Profile] = []
    selections: "list[_Selection]" = []


class _Force(Struct, frozen=True):
    """A force, or the roster itself."""

    name: str = ""
    costs: list[_Price] = []
    selections: list[_Selection] = []
    forces: "list[_Force]" = []


def from_json(roster: object) -> ArmyList:
    return _read("new_recruit", pick(roster, _Force))


def from_xml(roster: Element) -> ArmyList:
    return _read("battlescribe", pick(_as_json(roster), _Force))


def _as_json(element: Element) -> dict[str, object]:
    groups = {group.tag: [_as_json(child) for child in group] for group in element if group.tag in _CHILDREN}
    return {**element.attrib, **groups}


def _read(source: Format, roster: _Force) -> ArmyList:
    return make_list(source, _units(roster), _points(roster.costs))


def _units(force: _Force) -> Iterator[Unit]:
    for selection in force.selections:
        points, models = _total(selection), _models(selection)
        if selection.type == "upgrade" and not points and not models:
            continue  # a setting of the list, such as its size
        count = models or selection.number
        section = next((category.name for category in selection.categories if category.primary), "")
        name = selection.custom_name.strip() or selection.name
        yield make_unit(name, count, points, section, _equipment(selection, count))
    for inner in force.forces:
        yield from _units(inner)


def _points(costs: Sequence[_Price]) -> float | None:
    return next((cost.value for cost in costs if re.sub("[^a-z]", "", cost.name.lower()) in _POINTS), None)


def _total(selection: _Selection) -> float:
    """Each cost already counts its selection's `number`."""
    return (_points(selection.costs) or 0) + sum(map(_total, selection.selections))


def _models(selection: _Selection) -> int:
    return sum(child.number if _is_model(child, selection) else _models(child) for child in selection.selections)


def _is_model(selection: _Selection, parent: _Selection) -> bool:
    """Some catalogues type a unit's models as upgrades, and only their kind of profile gives them away."""
    if selection.type != "upgrade" or parent.type == "model":
        return selection.type == "model"
    kinds = {(profile.type_name or profile.profile_type_name).lower() for profile in selection.profiles}
    return bool(kinds & {"unit", "model"}) and not _models(selection)


def _equipment(unit: _Selection, count: int) -> list[str]:
    numbers: Counter[str] = Counter()
    for item in _chosen(unit):
        numbers[item.name] += item.number
    return [name if number in (1, count) else f"{number}× {name}" for name, number in numbers.items() if number]


def _chosen(parent: _Selection) -> Iterator[_Selection]:
    for child in parent.selections:
        if parent.type == "mount" and not _total(child):
            continue  # its claws and hide are part of its profile
        if child.type != "unit" and not _is_model(child, parent):
            yield child
        yield from _chosen(child)
