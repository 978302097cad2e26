import ast
import re
from pathlib import Path
from typing import get_args

import pytest

import estandarte.campaign
from estandarte.campaign.citations import Rule
from estandarte.campaign.engine import AnyEvent
from estandarte.campaign.ruleset import Meeting, Mode, Ruleset
from estandarte.narration.campaign import objections, refusals
from estandarte.narration.campaign.adjustments import describe_adjustment
from estandarte.narration.campaign.events import describe_event
from estandarte.narration.campaign.heroes.events import describe_hero_event
from estandarte.narration.campaign.rulebook import rulebook
from tests.command_line import CASES
from tests.command_line import estandarte as run


def codes_given_to(*callables):
    trees = (ast.parse(file.read_text()) for file in Path(estandarte.campaign.__file__).parent.rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    named = (call for call in calls if getattr(call.func, "id", None) in callables and call.args)
    return {call.args[0].value for call in named if isinstance(call.args[0], ast.Constant)}


def test_every_refusal_and_objection_has_words():
    assert {"wrong_phase", "two_banners"} <= codes_given_to("Refusal", "refusal") <= refusals.refusal_texts().keys()
    worded = {*objections.MARCHING_OBJECTIONS, *objections.challenge_objection_texts()}
    assert {"too_far"} <= codes_given_to("Objection") - {"beaten"} <= worded


def test_every_event_has_words():
    assert (
        set(get_args(AnyEvent))
        - {*describe_event.registry, *describe_hero_event.registry, *describe_adjustment.registry}
        == set()
    )


def test_the_rulebook_has_each_rule_once_with_the_leagues_own_figures():
    marching = Ruleset(aid_percent=45, meeting=Meeting.BATTLE, extra_points=100, gift_limit=5)
    articles = [article for chapter in rulebook(marching, teams=True) for article in chapter.articles]
    challenging = rulebook(Ruleset(mode=Mode.CHALLENGES, declining_forfeits=True, claim_win=3, playoff_places=0))
    others = {article.rule for chapter in challenging for article in chapter.articles} - {one.rule for one in articles}
    assert sorted([*(article.rule for article in articles), *others]) == sorted(Rule)
    assert "under 45 per cent" in next(article.text for article in articles if article.rule is Rule.AID)


def test_each_of_the_leagues_own_rules_has_a_case_named_for_it():
    """The calendar, secrecy and the play-off are beyond `campaign play`, so their cases are tests."""
    cases = " ".join(re.findall(r"name: (.*)", "".join(file.read_text("utf-8") for file in CASES.glob("campaign*"))))
    tests = "".join(file.read_text("utf-8") for file in CASES.parent.rglob("test_*.py"))
    named = {*re.findall(r"R-\d+a?", cases), *(f"R-{number}" for number in re.findall(r"def test_r(\d+a?)_", tests))}
    assert [rule for rule in Rule if not rule.is_house and rule not in named] == []


def test_the_account_says_why_a_march_was_halted_and_keeps_names_as_text(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "250")
    file = tmp_path / "round.yaml"
    file.write_text(
        'map: "......"\ngenerals: {ana: {home: 1}, "[bold]Marta": {home: 6}}\n'
        'rounds: [{orders: {ana.1: move 2 3 4, "[bold]Marta.1": move 5 4}}]'
    )
    account = run("campaign", "play", file).out
    assert "Halted before 4: [bold]Marta got there with 2 movement, ana needed 3." in account
    assert "1C 1 *1 *2 2 2C" in " ".join(account.split())


def test_a_fault_found_while_playing_names_its_line(tmp_path):
    file = tmp_path / "round.yaml"
    file.write_text('map: "..."\ngenerals: {ana: {home: 1}}\nrounds:\n  - {}\n  - narrative: {ana: 9}\n')
    assert (
        "line 5, rounds[1].narrative: Narrative points for ana must be from 0 to 3."
        in run("campaign", "play", file).err
    )


@pytest.mark.parametrize(
    ("rest", "said"),
    [
        ("}\nrounds: [{orders: {ana.1: move 2, 3}}]", "rounds[0].orders.3: this key has no value"),
        (", carla: }", "generals.carla: this key has no value"),
        ("}\nrounds: [{ordres: }]", "did you mean “orders”?"),
        ("}\nrules: {banners: {scuot: {budget: 5}}}", "did you mean “scout”?"),
        ("}\nrounds: [{results: {ana: win}}]", "“win” is not one of won, lost, drawn"),
    ],
)
def test_a_slip_that_yaml_would_swallow_is_named(tmp_path, rest, said):
    file = tmp_path / "round.yaml"
    file.write_text('map: "..."\ngenerals: {ana: {home: 1}' + rest)
    assert said in run("campaign", "play", file).err


def test_a_name_stays_as_written_and_a_blank_field_takes_its_default(tmp_path):
    file = tmp_path / "round.yaml"
    file.write_text(
        'map: "..."\nrules:\ngenerals: {007: {home: 1, resources: }, true: {home: 3}}\nrounds: [{orders: }]'
    )
    generals = run("campaign", "play", file, "--json").json["generals"]
    assert {name: general["resources"] for name, general in generals.items()} == {"007": 8, "true": 8}
