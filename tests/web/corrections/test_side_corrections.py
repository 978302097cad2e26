"""Correcting, after the close, what a battle did to one side's heroes."""

import pytest
from django.db import transaction

from estandarte.campaign.heroes.records import Dice
from estandarte.web.league.store import journal
from tests.forms.page_form import PageForm
from tests.heroes import armed_club, to_battle
from tests.league import words

SIDE = {"feat": "spears", "deed-unbroken": "spears", "fall-nuno": "1", "rerolled": "nuno", "reroll": "3"}
SIDE |= {"own-0": "urraca", "rival-0": "grom", "won-0": "won", "quest_point": "on"}


@pytest.fixture
def club(cast, clock, client_for):
    return to_battle(armed_club(cast, clock, client_for))


def report(club, side):
    PageForm(club.get(club.cast.marta, "report_result", 1, 1), "story").send(side, result="won g1")
    club.reach_deadline()


def preview(club, side):
    return PageForm(club.get(club.cast.director, "correct_side", 1, 1, "g1"), "feat").send(side, note="Forgotten")


def go_ahead(previewed):
    return PageForm(previewed, "confirm").send()


def test_a_game_that_nobody_reported_ends_as_if_it_had_been(club, cast):
    with transaction.atomic():
        report(club, SIDE)
        in_time = club.state
        transaction.set_rollback(True)
    club.reach_deadline()
    assert club.state.items["axe"].bearer == "grom"

    go_ahead(club.post(cast.director, "correct", 1, 1, result="won g1", note="They did play"))
    previewed = preview(club, SIDE)
    assert "Urraca la Roja · Forged items — → Hacha de Ceniza" in words(previewed)
    assert "The battle is corrected" in words(go_ahead(previewed))
    assert club.state == in_time


def test_the_form_opens_with_what_was_reported_and_can_take_it_back(club):
    report(club, SIDE)
    assert "already on record" in words(preview(club, {}))
    go_ahead(preview(club, {"feat": "nuno", "deed-unbroken": [], "claimed": [], "quest_point": []}))
    company = club.state.companies["g1"]
    assert [company.fighters[key].feats for key in ("nuno", "spears")] == [1, 0]
    assert (company.fighters["spears"].achievements, company.quest_points) == ((), 0)
    assert club.state.items["axe"].bearer == "grom"


def test_a_second_tap_corrects_once(club):
    report(club, {"fall-nuno": Dice.SITE})
    previewed = preview(club, {"feat": "nuno"})
    go_ahead(previewed)
    after_one = journal.sequence(club.league.game)
    assert "The battle is corrected" in words(go_ahead(previewed))
    assert journal.sequence(club.league.game) == after_one


@pytest.mark.parametrize(
    "asked",
    [{"fall-urraca": Dice.SITE}, {"rerolled": "nuno", "reroll": Dice.SITE}, {"rerolled": "nuno", "reroll": ""}],
)
def test_a_correction_rolls_no_dice(club, asked):
    report(club, {"fall-nuno": "1"})
    refused = preview(club, asked)
    assert refused.context["form"].errors.keys() == {[*asked][-1]}
    assert "What changes" not in words(refused)


def test_the_sites_roll_stands_through_a_correction(club):
    report(club, {"fall-nuno": Dice.SITE})
    wounds = club.state.companies["g1"].fighters["nuno"].wounds
    go_ahead(preview(club, {"feat": "nuno"}))
    nuno = club.state.companies["g1"].fighters["nuno"]
    assert (nuno.feats, nuno.wounds) == (1, wounds)


def test_an_unplayed_game_has_no_sides(club, cast):
    club.reach_deadline()
    assert club.get(cast.director, "correct_side", 1, 1, "g1").request["PATH_INFO"] == club.url("correct", 1, 1)
    assert club.get(cast.director, "correct_side", 1, 1, "g4").status_code == 404
