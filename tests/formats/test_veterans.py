"""The sheet of heroes, items and quests."""

import pytest

from estandarte.campaign.heroes.records import Part
from estandarte.campaign.ruleset import Role
from estandarte.formats.errors import BadInput
from estandarte.formats.veterans import blank_rows, read_veterans
from estandarte.league_formats import league_formats
from tests.seasons import HEROES_SHEET

HEADER = "General,Name,Role,Wounds,Item,Grade,Category,Parts,Quest,Quest points\n"
BLADE = "Blade,artisan,weapon,Frost 30; Embers,,\n"


def test_every_column_is_read():
    marta, pau = read_veterans(HEROES_SHEET).companies.values()
    urraca, spears = marta.fighters
    assert (urraca.role, urraca.points, urraca.earlier_games, urraca.feats) == (Role.COMMANDER, 400, 6, 2)
    assert (urraca.different_achievements, urraca.permanent) == (["kingslayer", "giant_killer"], "duellist")
    assert ([mark.id for mark in urraca.wounds], urraca.scars, spears.role) == (["leg"], ("eye",), Role.UNIT)
    [blade] = marta.items
    assert (blade.bearer, blade.grade, blade.parts[1]) == (urraca.id, "artisan", Part("Brasas", "weapon", 45))
    assert [(one.quest, one.quest_points) for one in (marta, pau)] == [("blood", 2), ("relic", 1)]


def test_a_second_row_gives_a_hero_another_item():
    sheet = f"{HEADER}Ana,Grom,hero,,{BLADE}ANA,grom,,,{BLADE.replace('Blade', 'Axe')}"
    [ana] = read_veterans(sheet).companies.values()
    assert (len(ana.fighters), [item.name for item in ana.items]) == (1, ["Blade", "Axe"])


@pytest.mark.parametrize("spanish", [True, False])
def test_the_blank_sheet_is_understood_whole(spanish):
    rules = league_formats()["martillo"].rules
    sheet = read_veterans("\n".join("\t".join(row) for row in blank_rows(["Ana"], spanish, rules)), rules)
    assert (list(sheet.companies), sheet.ignored) == (["Ana"], ())


def test_columns_of_what_is_switched_off_are_named_and_left_out():
    sheet = read_veterans(f"{HEADER}Ana,Grom,hero,,{BLADE}", league_formats()["hex-empires"].rules)
    assert (sheet.companies["Ana"].items, "Item" in sheet.ignored) == ((), True)


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ("Ana,Grom,king", "Role: “king” is not one of"),
        ("Ana,Grom,hero,Sprain", "Wounds: “Sprain” is not one of"),
        ("Ana,Spears,unit,leg", "only characters"),
        (f"Ana,Spears,unit,,{BLADE}", "only characters"),
        ("Ana,Grom,hero,,Blade,artisan,weapon,Frost", "Parts: give two"),
        (f"Ana,Grom,hero,,{BLADE}Blas,Tor,hero,,{BLADE}", "Blade is named twice"),
        ("Ana,Grom\nAna,Grom", "Grom is named twice"),
        ("Ana,,hero", "Name: the name is missing"),
        (",Grom", "General: the name is missing"),
        ("Ana,,,,,,,,relic,9", "from 0 to 3"),
        ("Ana,,,,,,,,relic\nAna,,,,,,,,blood", "one quest"),
        ("Ana," + "G" * 81, "at most 80"),
        ("Ana,Grom,hero," + "leg;" * 60, "more than 50"),
        ("".join(f"Ana,Grom {number}\n" for number in range(401)), "at most 400"),
    ],
    ids=lambda value: value[:25],
)
def test_a_fault_is_named_with_its_row(rows, fault):
    with pytest.raises(BadInput, match=rf"Row \d+.*{fault}"):
        read_veterans(HEADER + rows)
