"""A play-off game's generals report it themselves."""

import pytest

from estandarte.campaign.playoff import ReplaceQualifier
from estandarte.web.league.store import journal
from tests.forms.page_form import PageForm
from tests.league import words
from tests.playoff import Finalists


@pytest.fixture
def club(cast, clock, client_for):
    """Marta (g1) meets Pau (g4) in the first semi-final."""
    return Finalists(cast, clock, client_for)


def says(club, user, winner, loser):
    return words(club.post(user, "playoff_report", 1, winner=winner, loser=loser))


def test_one_word_decides_nothing_two_that_differ_wait_and_two_that_agree_stand(club, cast):
    says(club, cast.marta, "g1", "g4")
    says(club, cast.marta, "g1", "g4")
    assert "Only the generals in a battle" in says(club, cast.lucia, "g1", "g4")
    says(club, cast.pau, "g4", "g1")
    assert club.state.playoff.matches[0].winner is None
    assert "The two reports differ" in words(club.get(cast.director))
    assert "The result is confirmed." in says(club, cast.marta, "g4", "g1")
    says(club, cast.pau, "g1", "g4")
    assert club.state.playoff.matches[0].winner == "g4"
    assert "Marta reports that Marta has beaten Pau." in words(club.get(None, "log"))


def test_a_director_undoes_an_agreed_result_and_a_substitute_starts_afresh(club, cast):
    says(club, cast.marta, "g1", "g4")
    says(club, cast.pau, "g1", "g4")
    PageForm(club.get(cast.director, "undo_playoff", journal.sequence(club.league.game)), "reason").send(reason="No")
    says(club, cast.marta, "g1", "g4")
    assert club.state.playoff.matches[0].winner is None
    club.submit(ReplaceQualifier("g4", "g5"))
    assert club.state.playoff.matches[0].reports == ()
