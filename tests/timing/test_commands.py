import json
import re
from fractions import Fraction
from pathlib import Path

import pytest

from estandarte.formats.documents import read_document
from estandarte.narration.timing.samples import sample_crews
from estandarte.timing.crews import Crew
from tests.command_line import cases, check_case, estandarte


@cases("timing-*.yaml")
def test_worked_case(command, case, tmp_path):
    check_case(command, case, tmp_path)


def test_flags_ask_the_same_question_as_a_file(tmp_path):
    file = tmp_path / "question.yaml"
    file.write_text(
        "attacker: {stat: 6, flips: 1, suits: [C], hand: [12M, 3C], seen: [RJ]}\n"
        "defender: {stat: 5, flips: -1, seen: [BJ]}\ntarget: 12\nneeds: [C, C]\ndamage: [2, 3, 5]\narmor: 1\n"
    )
    flags = (
        "--stat 6 --flips 1 --suits C --hand 12M,3C --seen RJ --defender-stat 5 --defender-flips -1 "
        "--defender-seen BJ --target 12 --needs C,C --damage 2/3/5 --armor 1"
    )
    assert (
        estandarte("timing", "odds", *flags.split(), "--json").json == estandarte("timing", "odds", file, "--json").json
    )


def test_flags_ask_a_fourth_edition_question_and_people_are_told_what_to_do(tmp_path):
    file = tmp_path / "question.yaml"
    file.write_text(
        "edition: 4\nattacker: {stat: 6, hand: [3T, 9M, 13R], empower: 3T, card: 2R}\n"
        "defender: {stat: 5, empower: 1R, card: 8C, cheated: true, held: 0}\n"
        "damage: 2\ncover: true\nper_raise: 2\nraise_value: 4\nhealth: 3\n"
    )
    before = "--edition 4 --stat 6 --hand 3T,9M,13R --defender-stat 5 --damage 2 --cover --per-raise 2 --raise-value 4"
    down = (
        f"{before} --health 3 --empower 3T --card 2R --defender-empower 1R --defender-card 8C --defender-cheated "
        "--defender-held 0"
    )
    assert (
        estandarte("timing", "odds", *down.split(), "--json").json == estandarte("timing", "odds", file, "--json").json
    )
    told = estandarte("timing", "odds", file).out
    assert "Cheat the 9 of Masks. Only the attacker can still cheat. The 13 of Rams kills." in told
    assert "Later attacks repeat this duel" in told
    assert "Empower with the 3 of Tomes." in estandarte("timing", "odds", *before.split(), "--flips=-1").out


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("", "Give a file, or --stat"),
        ("--stat 5", "--target: A duel with no defender"),
        ("--stat 5 --defender-stat 5 --defender-hand 15R", "--defender-hand: “15R” is not a card"),
        ("--stat 5 --target 9 --damage 1/x/3", "--damage: expected a whole number"),
        ("--stat 5 --target 9 --defender-flips 1", "--defender-stat"),
        ("--stat 5 --target 9 --per-raise 0", "--per-raise: this is for edition 4"),
        ("--edition 4 --stat 5 --target 9 --empower 9R", "--empower: The 9 of Rams cannot empower"),
        ("question.yaml --stat 5", "not both"),
    ],
)
def test_a_bad_flag_is_named(flags, message):
    run = estandarte("timing", "odds", *flags.split())
    assert (run.status, run.out) == (2, "")
    assert message in run.err


def test_a_fault_in_a_situation_names_its_line(tmp_path):
    file = tmp_path / "situation.yaml"
    file.write_text(
        "situation: upkeep\nplayers: [a, b]\nmodels: {M: a}\neffects:\n- {id: x, model: M}\n- {id: y, model: N}\n"
    )
    assert "line 6, effects[1].model: “N” is not one of the models: M." in estandarte("timing", "order", file).err


def test_the_timeline_for_people_gives_choosers_and_marks_and_keeps_names_as_text(tmp_path):
    file = tmp_path / "situation.json"
    effects = [{"id": "[bold]x\x1b[2J", "model": "M"}, {"id": "y", "model": "M"}]
    file.write_text(
        json.dumps(
            {"situation": "pulse", "players": ["a", "b"], "models": {"M": "b"}, "attacker": "M", "effects": effects}
        )
    )
    out = estandarte("timing", "order", file).out
    assert "[bold]x [2J" in out
    assert "b chooses the order" in out
    assert "[House ruling]" in out


@pytest.mark.parametrize("name", ["lamplighters", "mire"])
def test_a_printed_crew_reads_back_and_plays_to_the_end(name, tmp_path):
    text = estandarte("timing", "crew", name).out
    assert read_document(text.encode(), Crew) == sample_crews()[name]
    (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
    script = tmp_path / "script.yaml"
    script.write_text(f"players: [{{name: ana, crew: mine.yaml}}, {{name: beto, crew: {name}}}]\nseed: 4\n")
    answer = estandarte("timing", "play", script, "--finish", "--json").json
    assert (answer["phase"], len(answer["models"])) == ("over", 6)
    assert answer == estandarte("timing", "play", script, "--finish", "--json").json


def test_the_manuals_examples_run(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/developing/malifaux.md").read_text(encoding="utf-8")
    order, odds, crew, script = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    (tmp_path / "ferry.yaml").write_text(crew)

    def run(command, text):
        (tmp_path / "file.yaml").write_text(text)
        return estandarte("timing", command, tmp_path / "file.yaml", "--json").json

    fourth = (Path(__file__).parents[2] / "docs/developing/malifaux-fourth.md").read_text(encoding="utf-8")
    fourth_odds, fourth_order = re.findall(r"```yaml\n(.*?)```", fourth, re.DOTALL)
    assert {"empower", "kills"} <= set(run("odds", fourth_odds))
    assert run("order", fourth_order)["order"][-1]["effects"] == ["lunge"]
    assert run("order", order)["order"][-1]["effects"] == ["remove Brute"]
    assert sum(map(Fraction, run("odds", odds)["damage"].values())) == 1
    assert run("play", script)["question"]["ask"] == "target_in_sight"
    assert "Ferryman" in run("play", "players: [{name: a, crew: ferry.yaml}, {name: b, crew: mire}]")["models"]
