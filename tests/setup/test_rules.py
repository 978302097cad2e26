import json
import re

import msgspec
import pytest

from estandarte.campaign.amendments import all_settings, rules_in
from estandarte.campaign.heroes.armies import ListArmy
from estandarte.campaign.heroes.records import Deed, Recruit, Tally
from estandarte.campaign.heroes.tallies import FileTally
from estandarte.campaign.reports import AnswerReport, ReportResult, RuleOnBattle
from estandarte.campaign.ruleset import Mode, Role, Ruleset, Words
from estandarte.campaign.state import Ending, Result
from estandarte.formats.rulesets import amended, read_ruleset, write_ruleset
from estandarte.narration.campaign import ruleset_labels
from estandarte.web.league.viewer import Actor
from estandarte.web.rules.actions import save_rules
from tests.league import words
from tests.setup.unstarted import form_of, send

PAGES = [*ruleset_labels.topics_in_use(Ruleset()), *ruleset_labels.table_titles()]
CHOICES = ruleset_labels.main_topics()  # tried in test_switches.py


def cells(value, path=()):
    """Every number, switch, choice and text of a ruleset, by its place."""
    if isinstance(value, dict):
        return {place: cell for key, part in value.items() for place, cell in cells(part, (*path, key)).items()}
    if isinstance(value, list):
        return cells({row["id"]: {key: cell for key, cell in row.items() if key != "id"} for row in value}, path)
    return {path: value}


def cells_of(rules):
    return cells(json.loads(msgspec.json.encode(rules)) | {"terrains": {}})  # they have their own forms and tests


def another(name, values):
    if name.endswith(("wound_die", "up_to")):  # every wound must keep a roll
        return str(int(values[0]) + 1)
    if values in ([], ["on"]):
        return [] if values else ["on"]
    choices = {
        "any": "units",
        "units": "any",
        "characters": "any",
        "character": "hero",
        "hero": "unit",
        "nothing": "played",
        "commander": "hero",
    }
    if values[0].isdigit():
        return "2" if values[0] != "2" else "3"
    return choices.get(values[0], f"{values[0]}!")


def test_every_figure_and_cell_of_a_ruleset_has_a_form_field_that_changes_it(unstarted):
    for topic in (topic for topic in PAGES if topic not in CHOICES):
        page = unstarted.get("edit_topic", topic)
        _action, values = form_of(page, "version")
        skipped = ("csrf", "_form", "version", "new-")
        edits = {
            name: another(name, value)
            for name, value in values.items()
            if not name.startswith(skipped) and not name.endswith("remove")
        }
        assert "The rules are saved." in words(send(page, "version", edits)), topic
    before, after = cells_of(Ruleset()), cells_of(unstarted.rules)
    withheld = [(name,) for topic in CHOICES.values() for name in topic.labels]
    assert {place for place in before if before[place] == after[place]} == set(withheld)
    assert len(ruleset_labels.differences(Ruleset(), unstarted.rules)) == len(before) - len(withheld)


def test_the_site_takes_the_rules_of_a_challenge_league(unstarted):
    save_rules(Actor.site(unstarted.league), Ruleset(mode=Mode.CHALLENGES))
    assert unstarted.rules == Ruleset(mode=Mode.CHALLENGES)


def test_a_form_sent_untouched_changes_nothing(unstarted):
    for topic in PAGES:
        assert "The rules are saved." in words(send(unstarted.get("edit_topic", topic), "version"))
    assert unstarted.rules == Ruleset()


def test_a_figure_shows_its_default_and_keeps_to_its_limits(unstarted):
    refused = send(unstarted.get("edit_topic", "calendar"), "version", rounds=201, order_days=2)
    assert "Rounds in the season Default: 20 Ensure this value is less than or equal to 200." in words(refused)
    assert unstarted.rules == Ruleset()


def test_the_rules_page_says_how_the_league_differs(unstarted, client_for):
    assert "No figure differs" in words(unstarted.get("rules"))
    send(unstarted.get("edit_topic", "banners"), "version", {"banners-scout-budget": 5})
    assert "Scout banner · Movement Before: 6 After: 5" in words(unstarted.get("rules"))
    assert "Estandarte de exploración · Movimiento Antes: 6 Después: 5" in words(
        client_for().get(unstarted.league.url("rules"))
    )


def test_rows_are_added_renamed_and_removed(unstarted):
    edits = {"row-master-remove": "on", "row-divine-name-en": "Godly", "new-1-name-es": "Divine", "new-1-cost": 64}
    send(unstarted.get("edit_topic", "grades"), "version", edits)
    assert [(row.id, row.name, row.cost) for row in unstarted.rules.grades][1:] == [
        ("divine", Words("Divina", "Godly"), 32),
        ("divine-2", Words("Divine", ""), 64),
    ]


@pytest.mark.parametrize(
    ("edits", "said"),
    [
        ({f"row-{key}-remove": "on" for key in ("artisan", "master", "divine")}, "A table has from 1 to 40 rows."),
        ({"new-0-cost": 3}, "Give it a name"),
        ({"new-0-name-es": "\u200b", "new-0-cost": 3}, "Give it a name"),
        ({"new-0-name-es": "Tosca"}, "This field is required."),
    ],
)
def test_a_faulty_table_is_explained_and_changes_nothing(unstarted, edits, said):
    assert said in words(send(unstarted.get("edit_topic", "grades"), "version", edits))
    assert unstarted.rules == Ruleset()


def test_an_old_page_does_not_undo_a_newer_change(unstarted):
    old, other = unstarted.get("edit_topic", "calendar"), unstarted.get("edit_topic", "income")
    send(unstarted.get("edit_topic", "calendar"), "version", rounds=12)
    assert "have changed since you opened the page" in words(send(old, "version", order_days=2))
    send(other, "version", aid_income=5)
    assert unstarted.rules == Ruleset(rounds=12, aid_income=5)


def test_exported_rules_are_imported_whole_after_a_preview(unstarted, club):
    send(unstarted.get("edit_topic", "quests"), "version", {"new-0-name-es": "<b>Saqueo</b> ñ"})
    send(unstarted.get("edit_topic", "calendar"), "version", rounds=12)
    wanted, file = unstarted.rules, unstarted.get("export_rules").content
    send(unstarted.post("edit_rules", defaults=""), "proposed")
    preview = unstarted.upload("edit_rules", file.decode().replace("\n", "\r\n").encode("utf-16"))
    assert "Rounds in the season Before: 20 After: 12" in words(preview)
    assert b"<b>Saqueo" not in preview.content
    assert unstarted.rules == Ruleset()
    send(preview, "proposed")
    assert unstarted.rules == wanted


def test_a_ruleset_file_may_give_only_what_differs():
    file = b"format: estandarte-ruleset\nversion: 1\nrules:\n  banners: {scout: {budget: 5}}"
    assert read_ruleset(file) == amended(Ruleset(), {"banners": {"scout": {"budget": 5}}})
    assert json.loads(write_ruleset(Ruleset()))["rules"].keys() == {setting[0] for setting in all_settings(Ruleset())}


@pytest.mark.parametrize(
    ("file", "said"),
    [
        (b"[1, 2]", "This is not a ruleset file."),
        (b'{"rounds": 3}', "This is not a ruleset file."),
        (b'{"format": "estandarte-ruleset", "version": 2, "novelty": 1}', "newer version of Estandarte"),
        (b"format: estandarte-ruleset\nversion: 1\nrules:\n  rouns: 3", "line 4, rules.rouns: unknown key"),
        (b"format: estandarte-ruleset\nversion: 1\nrules:\n  rounds: 0", "line 4, rules.rounds"),
    ],
)
def test_a_faulty_ruleset_file_is_refused_with_its_cause(unstarted, file, said):
    assert said in words(unstarted.upload("edit_rules", file))


def announce(club, topic, round_number, note="", **edits):
    preview = send(club.get(club.cast.director, "edit_topic", topic), "version", edits)
    return send(preview, "proposed", round=round_number, note=note)


def test_a_change_in_mid_season_is_public_and_waits_for_its_round(club):
    announce(club, "income", 2, "Más oro", playing_income=5)
    assert "The rules change in round 2 “Más oro” Resources for playing Before: 3 After: 5" in words(
        club.get(None, "rules")
    )
    assert "will change from round 2. Resources for playing: from 3 to 5. “Más oro”" in words(club.get(None, "log"))
    club.reach_deadline()
    assert club.state.rules.playing_income == 3
    club.reach_deadline()
    assert club.state.rules.playing_income == 5
    assert "In force since round 2" in words(club.get(None, "rules"))
    assert "in force from round 2. Resources for playing: from 3 to 5." in words(club.get(None, "log", 1))
    assert "already in force" in words(club.post(club.cast.director, "withdraw_change", 1))


def test_a_change_can_be_withdrawn_until_its_round_opens(club, cast):
    announce(club, "calendar", 2, rounds=12)
    assert club.post(cast.marta, "withdraw_change", 1).status_code == 403
    club.reach_deadline()
    club.post(cast.director, "withdraw_change", 1)
    club.reach_deadline()
    assert club.state.rules.rounds == 20
    assert "for round 2 is withdrawn. Rounds in the season: from 20 to 12." in words(club.get(None, "log", 1))


def test_a_close_that_is_done_again_keeps_changes_on_their_rounds(club, cast):
    announce(club, "income", 2, victory_income=9)
    club.reach_deadline()
    one, other = club.state.battles[1].generals
    club.submit(RuleOnBattle(1, Result(Ending.WON, one), "Played"))
    club.reach_deadline()
    announce(club, "income", 3, aid_income=7)
    purse = club.state.generals[one].resources
    send(club.post(cast.director, "correct", 1, 1, result=f"won {other}", note="Wrong way round"), "result")
    assert (club.state.generals[other].victories, club.state.generals[other].resources) == (1, purse)
    assert (club.state.rules.victory_income, rules_in(club.state, 3).aid_income) == (9, 7)


def test_a_refused_announcement_keeps_the_change_on_its_page(club):
    refused = announce(club, "calendar", 1, rounds=12)
    assert "Choose round 2 or a later one." in words(refused)
    assert "The change is announced." in words(send(refused, "proposed", round=2))


def test_a_row_that_a_hero_has_used_cannot_be_removed_by_form_or_by_file(club, cast):
    club.submit(ListArmy("g1.1", (Recruit("cid", "Cid", Role.COMMANDER, 200),)))
    club.reach_deadline()
    battle = club.battle_of("g1")
    club.submit(ReportResult(battle.number, "g1", Result(Ending.WON, "g1")))
    club.submit(FileTally(battle.number, "g1", Tally(("cid",), "cid", (Deed("cid", "duellist"),))))
    club.submit(AnswerReport(battle.number, battle.opponent_of("g1"), club.battle_of("g1").report.revision, True))
    _action, fields = form_of(club.get(cast.director, "edit_topic", "achievements"), "version")
    assert ("row-duellist-remove" in fields, "row-unbroken-remove" in fields) == (False, True)
    file = write_ruleset(Ruleset(achievements=Ruleset().achievements[:2])).decode()
    refused = send(club.post(cast.director, "edit_rules", text=file), "proposed")
    assert "“Duellist” is part of a hero's or an item's history." in words(refused)
    assert not club.state.amendments


def test_an_old_table_keeps_a_row_that_was_added_meanwhile(unstarted):
    old = unstarted.get("edit_topic", "grades")
    newer = {"new-0-name-en": "Crude", "new-0-cost": 2, "row-master-cost": 19}
    send(unstarted.get("edit_topic", "grades"), "version", newer)
    refused = send(old, "version", {"row-divine-cost": 33})
    assert "have changed since you opened the page" in words(refused)
    assert re.search(r"Master\w* · Cost[^·]* 19", words(refused))
    send(refused, "version", {"row-master-cost": 19})
    assert {row.id: row.cost for row in unstarted.rules.grades[1:]} == {"master": 19, "divine": 33, "crude": 2}


def test_a_director_turns_to_challenges_and_starts_half_played_with_no_banners(unstarted):
    send(unstarted.get("edit_topic", "mode"), "mode", mode="challenges")
    for seat, home in zip(unstarted.seats.values(), (22, 25, 28, 55), strict=True):
        page = unstarted.get("edit_position", seat.pk)
        assert "banner" not in words(page).lower()
        send(page, "home", home=home, squares=home + 1, action="save")
    send(unstarted.get("half_played"), "round", round=3)
    state = unstarted.state
    assert (state.rules.mode, state.round, len(state.owners), state.banners) == (Mode.CHALLENGES, 3, 8, {})
    assert unstarted.get("edit_topic", "mode").status_code == 404
