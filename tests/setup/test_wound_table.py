"""Every row of the wound table can be rolled."""

import pytest
from msgspec.structs import replace

from estandarte.campaign.amendments import AmendRules
from estandarte.campaign.ruleset import Ruleset
from estandarte.formats.rulesets import write_ruleset
from estandarte.web.league.store import rules_of
from tests.league import Club, words
from tests.setup.unstarted import send

SHADOWED = replace(Ruleset(), wound_die=4)


@pytest.mark.parametrize(
    ("field", "roll", "lost"),
    [("row-arm-up_to", 1, "Mangled arm"), ("row-eye-up_to", 7, "Wounded eye"), ("wound_die", 4, "Only a scratch")],
)
def test_the_editor_refuses_a_row_that_no_roll_would_give(unstarted, field, roll, lost):
    page = send(unstarted.get("edit_topic", "heroes" if field == "wound_die" else "wounds"), field, **{field: roll})
    assert f"No roll would give “{lost}”" in words(page)
    unstarted.league.refresh_from_db()
    assert rules_of(unstarted.league) == Ruleset()


def test_a_file_with_such_a_row_opens_with_a_warning(unstarted):
    page = send(unstarted.get("edit_rules"), "text", text=write_ruleset(SHADOWED).decode())
    assert "No roll would give “Only a scratch”" in words(page)
    assert "The rules are saved" in words(send(page, "proposed"))


def test_a_bigger_die_already_announced_makes_room_for_a_row(club, cast):
    club.submit(AmendRules(2, replace(club.state.rules, wound_die=8)))
    page = send(club.get(cast.director, "edit_topic", "wounds"), "row-eye-up_to", **{"row-eye-up_to": 7})
    assert "Announce the change" in words(page)


def test_a_league_that_has_such_a_row_can_still_edit_the_rest(cast, clock, client_for):
    page = Club(cast, clock, client_for, wound_die=4).get(cast.director, "edit_topic", "wounds")
    assert "Announce the change" in words(send(page, "row-arm-name-en", **{"row-arm-name-en": "Sore arm"}))
