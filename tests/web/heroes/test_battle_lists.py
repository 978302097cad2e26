"""A list for one battle, in the editor, on the sheet and through the API."""

import pytest

from estandarte.campaign.battles import Reinforce
from estandarte.campaign.heroes.armies import ListArmy
from estandarte.campaign.postponements import Postpone
from tests.challenges import ChallengeClub
from tests.data.bot import Bot, error
from tests.forms.page_form import PageForm
from tests.heroes import INIGO, armed_club, to_battle
from tests.league import words

LISTS, LIST = "/rounds/1/battles/1/lists", "/rounds/1/battles/1/list"


@pytest.fixture
def club(cast, clock, client_for):
    """Íñigo defends his city, with 2,250 points."""
    return to_battle(armed_club(cast, clock, client_for))


def editor(club, user, general="g2", having="link", round_number=1):
    return PageForm(club.get(user, "edit_battle_list", round_number, 1, general), having)


def test_a_side_of_2250_points_writes_them_all_and_its_banner_keeps_its_own_list(club, cast):
    offer = "Write a list of 2250 points for your battle"
    assert all(offer in words(club.get(cast.inigo, *page)) for page in (("home",), ("edit_army", "g2", 1)))
    assert "Write a list of" not in words(club.get(cast.marta))

    grown = {"form-1-points": 1500, "form-1-count": 15, "form-1-equipment": "Bardas", "form-2-name": "Milicia"}
    refused = editor(club, cast.inigo).send(grown | {"form-2-points": 251})
    assert "The list has 2251 points, and in this battle you field at most 2250." in words(refused)
    sheet = words(PageForm(refused, "link").send({"form-2-points": 250}))
    assert "Jinetes Grises 15 models 1500 Bardas Milicia Unit 250" in sheet
    assert offer not in words(club.get(cast.inigo))
    assert "Jinetes Grises Unit 700" in words(club.get(None, "company", "g2"))

    club.post(cast.marta, "report_result", 1, 1, result="drawn")
    PageForm(club.get(cast.inigo, "report_result", 1, 1), "story").send()
    late = editor(club, cast.inigo)
    club.reach_deadline()
    assert "Round 1 is over" in words(late.send())
    assert "Jinetes Grises 15 models 1500 Bardas Milicia Unit 250" in words(club.get(None, "sheet", 1, 1))
    [milicia] = [one for one in club.state.companies["g2"].fighters.values() if one.name == "Milicia"]
    assert (milicia.games, Bot(club.league).get(LISTS)[1]["points"]) == ((1,), 2250)


def test_a_postponed_battle_keeps_its_list_and_its_equipment(club, cast):
    editor(club, cast.inigo).send({"form-1-points": 1500, "form-1-equipment": "Bardas"})
    club.submit(Postpone(1))
    club.reach_deadline()
    assert "Jinetes Grises Unit 1500 Bardas" in words(club.get(None, "sheet", 2, 1))
    assert "1600 Bardas" in words(editor(club, cast.inigo, round_number=2).send({"form-1-points": 1600}))


def test_an_imported_list_continues_the_veterans_of_the_banner(club, cast):
    pasted = "++ Characters [550 pts] ++\n\nGrom [550 pts]\n- General\n\n"
    pasted += "++ Core Units [1700 pts] ++\n\n20 Ogros [1700 pts]\n"
    PageForm(editor(club, cast.inigo, having="pasted").send({"pasted": pasted, "import": "yes"}), "link").send()
    grom, ogres = club.state.battles[1].side_of("g2").army
    assert (grom.id, grom.points, ogres.name, ogres.points) == ("grom", 550, "Ogros", 1700)


def test_an_ally_lists_the_points_that_they_lend(cast, clock, client_for):
    club = armed_club(cast, clock, client_for)
    for other, user in (("g2", cast.marta), ("g1", cast.inigo)):
        club.post(user, "alliance", other=other, wanted="yes")
    club.order(cast.marta, "move 23 24")
    club.reach_deadline()
    club.reach_deadline()
    club.order(cast.lucia, "charge 27 26 25")
    club.reach_deadline()
    assert club.get(cast.marta, "edit_battle_list", 2, 1, "g1").status_code == 404
    club.submit(Reinforce("g1.1", 25))
    assert "0 of 250 points" in words(club.get(cast.marta, "battle", 2, 1))
    sheet = words(PageForm(editor(club, cast.marta, "g1", round_number=2).send(recall="nuno"), "link").send())
    assert ("Nuño" in sheet, "Lanceros del Vado" in sheet) == (True, False)


def test_a_challenge_leagues_game_takes_a_list_too(cast, clock, client_for):
    club = ChallengeClub(cast, clock, client_for)
    club.submit(ListArmy("g2.1", INIGO))
    club.answer("g2", club.challenge("g1", "g2"))
    assert "Jinetes Grises Unit 1500" in words(editor(club, cast.inigo).send({"form-1-points": 1500}))


def test_the_api_reads_writes_and_withdraws_a_list(club, cast):
    bot = Bot(club.league, cast.inigo)
    _martas, usual = bot.get(LISTS)
    assert (usual["limit"], usual["points"], usual["written"]) == (2250, 1200, False)
    militia = {"name": "Milicia", "points": 1050, "models": 40, "equipment": "Picas"}
    written = bot.send("put", LIST, entries=[*usual["entries"], militia], version=usual["version"]).json()
    assert (written["points"], written["entries"][2]["models"], written) == (2250, 40, bot.get(LISTS)[1])

    assert error(bot.send("put", LIST, entries=[], version=usual["version"]))[0] == 409
    assert error(bot.send("put", LIST, entries=[*written["entries"], militia])) == (409, "over_battle_points")
    assert error(bot.send("put", LIST, entries=[{"name": "a\0"}])) == (422, "invalid")
    assert error(Bot(club.league, cast.pau).send("put", LIST, entries=[])) == (409, "not_in_battle")
    assert bot.send("put", LIST, entries=[]).json() == usual
