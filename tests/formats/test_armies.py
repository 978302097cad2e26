import json

import pytest

from estandarte.formats.armies import Unit, read_army
from estandarte.formats.errors import BadInput
from tests.command_line import estandarte
from tests.formats.samples import (
    BUILDER_JSON,
    BUILDER_TEXT,
    SECRET,
    STATS,
    builder,
    new_recruit,
    option,
    ros,
    roster,
    selection,
    zipped,
)

ROSTERS = {
    "json": new_recruit(),
    "ros": ros(),
    "rosz": zipped({"Pantano.ros": ros()}),
    "rosz from a Mac": zipped({"a.ros": ros(), "__MACOSX/._a.ros": b"\0"}),
    "utf-16": ros().decode().encode("utf-16"),
    "fenced": b"```json\n" + new_recruit() + b"\n```",
}
EVERY_FORMAT = {**ROSTERS, "builder json": BUILDER_JSON, "builder text": BUILDER_TEXT.encode()}


@pytest.mark.parametrize("name", ROSTERS)
def test_a_unit_costs_the_sum_of_its_subtree_and_counts_its_models(name):
    army = read_army(ROSTERS[name])
    assert army.units == (
        Unit("Marsh Captain", 1, 120, "Characters", True, ("Stag", "2× Lucky pebble")),
        Unit("Reeves", 20, 185, "Core", False, ("Pike", "Piper")),
        Unit("Mud cannon", 1, 56, "Rare", False, ()),
    )
    assert (army.points, army.stated_points, army.warnings) == (361, 361, ())


@pytest.mark.parametrize("name", EVERY_FORMAT)
def test_no_profile_or_rule_is_kept_or_printed(name, tmp_path):
    (file := tmp_path / "list").write_bytes(EVERY_FORMAT[name])
    for run in estandarte("army", "import", file), estandarte("army", "import", file, "--json"):
        assert run.status == 0
        assert "185" in run.out
        assert SECRET not in run.out


@pytest.mark.parametrize("name", ["Pts", " Points", "Point(s)", "Puntos"])
def test_points_go_by_many_names(name):
    assert read_army(ros().replace(b'"pts"', f'"{name}"'.encode())).points == 361


def test_a_total_that_differs_from_the_units_is_warned_of():
    assert read_army(ros(roster(total=400))).warnings == ("The units add up to 361 points, but the list says 400.",)


def test_half_points_and_a_players_own_names_are_kept():
    rats = selection("Rats", "model", 5, 12.5) | {"customName": "Los Bigotes"}
    (unit,) = read_army(new_recruit({"forces": [{"selections": [rats]}]})).units
    assert (unit.name, unit.count, unit.points) == ("Los Bigotes", 5, 12.5)


@pytest.mark.parametrize(
    ("section", "character"),
    [("Héroes", True), ("HQ:", True), ("Lords", True), ("Lord of War", False), ("Core", False)],
)
def test_the_section_says_who_is_a_character(section, character):
    army = read_army(new_recruit({"forces": [{"selections": [selection("X", "model", 1, 5, section=section)]}]}))
    assert army.units[0].character is character


def test_a_builder_list_is_totalled_from_what_was_chosen():
    army = read_army(BUILDER_JSON)
    assert army.units == (
        Unit("Marsh Captain", 1, 120, "Characters", True, ("Stag", "2× Lucky pebble")),
        Unit("Reeves", 20, 185, "Core Units", False, ("Pike", "Piper")),
    )
    assert (army.points, army.stated_points) == (305, None)


ON = {"active": True}
FLAG = {"selected": [option("Flag", 25)]}


@pytest.mark.parametrize(
    ("fields", "extra", "equipment"),
    [
        ({"options": [option("A", 7, alwaysActive=True)]}, 7, ["A"]),
        ({"options": [option("A", 7, alwaysActive=True, armyComposition="marsh")]}, 7, ["A"]),
        ({"options": [option("A", 7, alwaysActive=True, armyComposition="desert")]}, 0, []),
        ({"equipment": [option("A", 7, equippedDefault=True)]}, 0, ["A"]),
        ({"options": [option("A", 7, stackable=True, stackableCount=3), option("B", 9, stackable=True)]}, 21, ["3× A"]),
        ({"options": [option("A", 1, **ON, options=[option("B", 2, **ON, perModel=True)])]}, 11, ["A", "B"]),
        ({"options": [option("A", 1, options=[option("B", 2, **ON)])]}, 0, []),
        ({"command": [option("A", 5, **ON, magic=FLAG)]}, 30, ["A", "Flag"]),
        ({"command": [option("A", 5, magic=FLAG)]}, 0, []),
        ({"command": [option("A", 5, **ON)], "options": [option("Detachment", **ON)]}, 0, ["Detachment"]),
        ({"mounts": [option("A", 9, **ON, requiredMagicItem="flag")]}, 0, []),
        ({"mounts": [option("A", 9, **ON, requiredMagicItem="flag")], "items": [FLAG]}, 34, ["A", "Flag"]),
        ({"items": [{"selected": [option("A", 20, perModel=True, perModelPoints=2)]}]}, 10, ["A"]),
        ({"items": [{"selected": [option("A", 20, perUnitPoints=35)]}]}, 35, ["A"]),
        ({"detachments": [option("Dog", 4, strength=3, armor=[option("A", 1, **ON, perModel=True)])]}, 15, ["3× Dog"]),
    ],
)
def test_each_kind_of_builder_option_has_its_price(fields, extra, equipment):
    (unit,) = read_army(builder(core=[option("Five", 10, minimum=5, **fields)])).units
    assert (unit.count, unit.points, list(unit.equipment)) == (5, 50 + extra, equipment)


@pytest.mark.parametrize(("language", "name"), [("es", "Alguacil"), ("en", "Reeve")])
def test_a_builder_name_is_the_players_else_in_the_readers_language_else_english(speak, language, name):
    speak(language)
    units = [option("Reeve", name="Paco", name_es="Alguacil"), option("Reeve", name_es="Alguacil {x}"), option("Reeve")]
    assert [unit.name for unit in read_army(builder(core=units)).units] == ["Paco", name, "Reeve"]


COMPACT = f"""++ Personajes [120 pts] ++
Capitán [120 pts]
(Ciervo, 2x Guijarro)
{STATS}
++ Unidades Básicas [185 pts] ++
20 Alguaciles [185 pts]
(Pica, Gaitero)
"""
MARKDOWN = f"""## Los del pantano [305 pts]
### Personajes [120 pts]
- Capitán [120 pts]
 -# (Ciervo, 2x Guijarro)
 - __Reglas Especiales:__ *{SECRET}*
 - {STATS}
### Unidades Básicas [185 pts]
- 20 Alguaciles [185 pts]
 -# (Pica, Gaitero)
"""


@pytest.mark.parametrize(
    "text",
    [BUILDER_TEXT, COMPACT, MARKDOWN, BUILDER_TEXT.replace("\xa0", " "), BUILDER_TEXT.replace(" ", "\xa0")],
    ids=["regular", "compact", "markdown", "plain spaces", "hard spaces"],
)
def test_every_layout_of_builder_text_gives_the_same_units(text):
    army = read_army(text)
    assert army.units == (
        Unit("Capitán", 1, 120, "Personajes", True, ("Ciervo", "2x Guijarro")),
        Unit("Alguaciles", 20, 185, "Unidades Básicas", False, ("Pica", "Gaitero")),
    )
    assert (army.stated_points, army.warnings) == (305, ())


def test_rules_that_wrap_onto_more_lines_are_dropped_too():
    army = read_army(BUILDER_TEXT.replace(f", {SECRET}", f",\n{SECRET}\n- {SECRET}"))
    assert SECRET not in repr(army)
    assert army.warnings == ("2 lines are neither units nor options, and were left out.",)


def test_the_one_line_layout_is_read():
    army = read_army(
        'Pantano [305 pts]\n\nCapitán - 120\n20 Alguaciles, Pica - 185\n---\nCreated with "Old World Builder"'
    )
    assert [(unit.name, unit.count, unit.points, unit.equipment) for unit in army.units] == [
        ("Capitán", 1, 120, ()),
        ("Alguaciles", 20, 185, ("Pica",)),
    ]


def test_a_secret_list_in_the_one_line_layout_is_read():
    header = "Pantano\nWarhammer: The Old World, Marsh, Open War\n\n"
    army = read_army(header + 'Capitán\n20 Alguaciles, Pica\n\n---\nCreado con "Old World Builder"')
    assert [(unit.name, unit.count, unit.equipment) for unit in army.units] == [
        ("Capitán", 1, ()),
        ("Alguaciles", 20, ("Pica",)),
    ]


@pytest.mark.parametrize("label", ["Your notes:", "Tus notas:"])
def test_a_units_notes_are_neither_units_nor_options(label):
    notes = f"{label} buy the Moon Blade [50 pts]\n- or a horse\nand the Sun Helm [20 pts]"
    army = read_army(f"++ Characters [130 pts] ++\n\nMarshal [100 pts]\n- Pike\n{notes}\n\nSeer [30 pts]")
    assert [(unit.name, unit.equipment) for unit in army.units] == [("Marshal", ("Pike",)), ("Seer", ())]
    assert army.warnings == ()


def test_models_typed_as_upgrades_are_known_by_their_kind_of_profile():
    profile = {"profiles": [{"name": SECRET, "typeName": "Unit"}]}
    hounds = selection("Hound", "upgrade", 4, 80) | profile, selection("Mother", "upgrade", 1, 25) | profile
    pack = selection("Bog Hounds", "unit", 1, None, *hounds, selection("Collar", "upgrade", 2, 10))
    rider = selection("Marshal", "model", 1, 90, selection("Heron", "upgrade", 2, 10) | profile)
    assert read_army(ros({"forces": [{"selections": [pack, rider]}]})).units == (
        Unit("Bog Hounds", 5, 115, "", False, ("2× Collar",)),
        Unit("Marshal", 1, 100, "", False, ("2× Heron",)),
    )


def test_a_secret_list_has_units_but_no_points():
    army = read_army('++ Core Units ++\n\n20 Reeves\n- Pike\n\n---\nCreated with "Old World Builder"')
    assert army.units == (Unit("Reeves", 20, 0, "Core Units", False, ("Pike",)),)
    assert army.warnings == ("The list gives no points.",)


@pytest.mark.parametrize(
    "text",
    [
        "Mi jefe\n  y 20 con lanza",
        "[Lista] 20 lanceros",
        "Mi jefe (2)\ny sus amigos",
        "1 - Jefe\n2 - Lanceros",
        "<3 lanzas",
    ],
)
def test_text_in_no_known_format_is_kept_as_typed_under_a_reminder(text):
    army = read_army(text)
    assert (army.format, army.text, army.units) == ("text", text, ())
    assert "Do not paste unit profiles" in army.warnings[0]


def test_a_scrap_of_a_builder_list_is_kept_without_its_rules():
    army = read_army(f"20 Reeves\nSpecial Rules: {SECRET}\n{STATS}\n- Pike")
    assert (army.text, army.warnings[1]) == ("20 Reeves\n- Pike", "Lines of rules or statistics were left out.")


REFUSED = {
    "is empty": b" \n",
    "cut short at line": new_recruit()[:900],
    "at line 1": b"// mi lista\n" + new_recruit(),
    "cut short at line 2": ros()[:900],
    "damaged or cut short": zipped({"a.ros": ros()})[:-30],
    "exactly one army list": zipped({"a.ros": ros(), "b.ros": ros()}),
    "not a list from": json.dumps({"profiles": [SECRET]}).encode(),
    "not a list from New": b"<html><br></html>",
    "not a text file": b"%PDF-1.4 lista",
    "has no units": builder(core=[]),
    r"core\[0\].points": builder(core=[option("A", "many")]),
    r"rare\[0\].points": builder(rare=[option("A", float("nan"))]),
    "limit of 500 units": builder(core=[option("A")] * 501),
    "limit of 20000 characters": b"x" * 20_001,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_broken_list_is_refused_with_its_cause(cause):
    with pytest.raises(BadInput, match=cause):
        read_army(REFUSED[cause])


def test_the_command_prints_units_and_total_and_never_reads_a_name_as_markup(tmp_path):
    (file := tmp_path / "list.txt").write_bytes(builder(core=[option("[/bold]\x1b[2J", 8, strength=10)]))
    answer = estandarte("army", "import", file, "--json").json
    assert (answer["points"], answer["units"][0]["count"]) == (80, 10)
    assert "[/bold][2J" in estandarte("army", "import", file).out
