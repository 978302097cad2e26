"""A play-off game's sheet, stories and photos."""

import pytest

from estandarte.campaign.playoff import RecordMatch, ReplaceQualifier
from estandarte.web.models import BattlePhoto, BattleStory
from tests.forms.page_form import PageForm
from tests.heroes import located_photo
from tests.league import words
from tests.playoff import Finalists


@pytest.fixture
def club(cast, clock, client_for):
    return Finalists(cast, clock, client_for)


def story_form(club, user, number):
    return PageForm(club.get(user, "playoff_game", number), "story")


def test_a_game_has_a_sheet_that_keeps_the_lists_of_its_day(club, cast):
    def equip(text):
        editor = PageForm(club.get(cast.marta, "edit_army", "g1", 1), "link")
        editor.send({"form-0-name": "Urraca", "form-0-equipment": text})

    assert club.url("playoff_game", 1).encode() in club.get(None, "playoff").content
    assert [club.get(None, "playoff_sheet", number).status_code for number in (0, 2, 3)] == [404, 200, 404]
    equip("Lanza")
    club.submit(RecordMatch("g1", "g4"))
    club.submit(RecordMatch("g2", "g3"))
    equip("Mandoble")
    semifinal, final = (words(club.get(None, "playoff_sheet", number)) for number in (1, 3))
    assert all(text in semifinal for text in ("Semi-final 1", "Pau", "Points 2000", "Urraca", "Lanza"))
    assert ("Mandoble" in semifinal, "Mandoble" in final, "Quest" in final) == (False, True, False)


def test_the_final_is_told_once_it_is_won_and_apart_from_the_last_rounds_battles(club, cast):
    for winner, loser in (("g1", "g4"), ("g2", "g3"), ("g1", "g2")):
        club.submit(RecordMatch(winner, loser))
    story_form(club, cast.marta, 1).send(story="Llovía.")
    story_form(club, cast.inigo, 3).send(story="Casi.", photos=located_photo())
    final, photo = club.get(None, "playoff_game", 3), BattlePhoto.objects.get()
    assert "Victory for Marta Íñigo Núñez Casi." in words(final)
    assert photo.thumbnail_url.encode() in final.content
    assert not any(text in words(club.get(None, "chronicle", 1)) for text in ("Llovía.", "Casi."))
    assert club.post(cast.director, "delete_photo", photo.pk).redirect_chain == [(club.url("playoff_game", 3), 302)]


def test_only_a_games_own_generals_tell_it(club, cast):
    absentee = story_form(club, cast.pau, 1)
    club.submit(ReplaceQualifier("g4", "g5"))
    page = words(absentee.send(story="Llovía."))
    assert ("Only the generals in a battle" in page, "Llovía." in page) == (True, True)
    assert not BattleStory.objects.exists()
