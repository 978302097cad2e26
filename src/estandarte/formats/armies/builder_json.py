"""Old World Builder's JSON, which holds every option, chosen or not, and no totals."""

import re
from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct, field

from estandarte.formats.armies.lists import Amount, ArmyList, Cost, Unit, make_list, make_unit
from estandarte.formats.xml_and_json import pick
from estandarte.i18n import pgettext

# The titles are those of the builder's own English text, so that both of its exports read alike.
SECTIONS = {
    "characters": "Characters",
    "lords": "Lords",
    "heroes": "Heroes",
    "core": "Core Units",
    "special": "Special Units",
    "rare": "Rare Units",
    "mercenaries": "Mercenaries",
    "allies": "Allies",
}

Purchase = tuple[str, float]


class _Entry(Struct, frozen=True):
    name: str = ""
    name_es: str = ""
    name_en: str = ""
    points: Cost = 0
    minimum: Amount = 0
    per_model: bool = field(default=False, name="perModel")

    def label(self, times: int = 1) -> str:
        translated = self.name_es if pgettext("language code", "en") == "es" else self.name_en
        name = re.sub(r" ?\{[^{}]*\}", "", self.name.strip() or translated or self.name_en or self.name_es)
        return f"{times}× {name}" if times > 1 else name


class _Item(_Entry, frozen=True):
    amount: Amount = 0
    per_model_points: Cost = field(default=0, name="perModelPoints")
    per_unit_points: Cost = field(default=0, name="perUnitPoints")


class _Items(Struct, frozen=True):
    selected: list[_Item] = []


class _Option(_Entry, frozen=True):
    active: bool = False
    always_active: bool = field(default=False, name="alwaysActive")
    equipped_default: bool = field(default=False, name="equippedDefault")
    stackable: bool = False
    stackable_count: Amount = field(default=0, name="stackableCount")
    required_item: str = field(default="", name="requiredMagicItem")
    compositions: object = field(default=None, name="armyComposition")
    options: "list[_Option]" = []
    magic: _Items = _Items()


class _Unit(_Entry, frozen=True):
    strength: Amount = 0
    army: str = ""  # an ally's
    unit_type: str = field(default="", name="unitType")  # an ally's section in its own army
    command: list[_Option] = []
    equipment: list[_Option] = []
    armor: list[_Option] = []
    options: list[_Option] = []
    mounts: list[_Option] = []
    items: list[_Items] = []
    detachments: "list[_Unit]" = []

    @property
    def size(self) -> int:
        return self.strength or self.minimum or 1


class _List(Struct, frozen=True):
    army: str = ""
    composition: str = field(default="", name="armyComposition")
    characters: list[_Unit] = []
    lords: list[_Unit] = []
    heroes: list[_Unit] = []
    core: list[_Unit] = []
    special: list[_Unit] = []
    rare: list[_Unit] = []
    mercenaries: list[_Unit] = []
    allies: list[_Unit] = []


def read(value: object) -> ArmyList:
    army = pick(value, _List)
    units = (_read_unit(unit, key, army.composition or army.army) for key in SECTIONS for unit in getattr(army, key))
    return make_list("old_world_builder", units, stated=None)  # its `points` is the limit, not a total


def _read_unit(unit: _Unit, section: str, composition: str) -> Unit:
    character = bool({section, unit.unit_type} & {"characters", "lords", "heroes"})
    bought = list(_purchases(unit, unit.army or composition, character))
    points = unit.size * unit.points + sum(cost for _name, cost in bought)
    kept = make_unit(unit.label(), unit.size, points, SECTIONS[section], (name for name, _cost in bought))
    return msgspec.structs.replace(kept, character=character)


def _purchases(unit: _Unit, composition: str, character: bool) -> Iterator[Purchase]:
    groups = (*unit.items, *(option.magic for option in unit.command))
    carried = {item.name_en.lower() for group in groups for item in group.selected}

    def chosen(options: Sequence[_Option]) -> Iterator[Purchase]:
        for option in options:
            if option.required_item and option.required_item.lower() not in carried:
                continue
            if option.stackable or option.stackable_count:
                if times := option.stackable_count or option.minimum:
                    yield option.label(times), times * option.points
            elif option.active or (option.always_active and _applies(option, composition)):
                yield option.label(), option.points * (unit.size if option.per_model else 1)
                yield from chosen(option.options)
                yield from (_item(item, 1, character=True) for item in option.magic.selected)
            elif option.equipped_default:
                yield option.label(), 0

    # A regiment that becomes a detachment keeps its command ticked, but loses it.
    detached = any(option.active and option.name_en == "Detachment" for option in unit.options)
    yield from chosen([*unit.equipment, *unit.armor, *unit.options, *([] if detached else unit.command), *unit.mounts])
    yield from (_item(item, unit.size, character) for group in unit.items for item in group.selected)
    for part in unit.detachments:
        extras = sum(cost for _name, cost in _purchases(part, composition, character=False))
        yield part.label(part.size), part.size * part.points + extras


def _applies(option: _Option, composition: str) -> bool:
    only = option.compositions
    return not only or only == composition or (isinstance(only, list | dict) and composition in only)


def _item(item: _Item, size: int, character: bool) -> Purchase:
    """Some items have one price for a character, and another for a unit or for each of its models."""
    if character:
        price = item.points
    elif item.per_model:
        price = size * (item.per_model_points or item.points)
    else:
        price = item.per_unit_points or item.points
    return item.label(item.amount), price * (item.amount or 1)
