"""A report that is disputed, amended or reopened, and a story that is changed or deleted."""

import pytest
from django.core.cache import cache
from django.utils.translation import override

from estandarte.campaign.heroes.armies import ListArmy
from estandarte.campaign.heroes.records import Recruit, Tally
from estandarte.campaign.state import Ending, Result
from estandarte.web import jobs
from estandarte.web.battles import actions
from estandarte.web.battles.after_battle import AfterBattle
from estandarte.web.league.viewer import Actor
from estandarte.web.models import BattlePhoto, BattleStory
from estandarte.web.rejections import ActionRejected
from tests.forms.page_form import PageForm
from tests.heroes import MARTA, armed_club, located_photo, to_battle
from tests.league import Club, words
from tests.web.battles.test_after_battle import fighter, form_of

REOPENING = {"reopening-note": "No era esa partida"}


@pytest.fixture
def club(cast, clock, client_for):
    """Marta has reported her victory."""
    club = to_battle(armed_club(cast, clock, client_for))
    form_of(club, cast.marta).send(result="won g1", feat="nuno")
    return club


def test_emptying_a_story_deletes_it_and_a_request_without_it_does_not(club, cast):
    form_of(club, cast.inigo).send(story="Llovía.")
    club.post(cast.inigo, "side", 1, 1)
    assert BattleStory.objects.count() == 1
    form_of(club, cast.inigo).send(story=" \r\n")
    assert BattleStory.objects.count() == 0


@pytest.mark.parametrize("opened", ["before it was written", "after"])
def test_an_old_form_does_not_republish_a_deleted_story(club, cast, opened):
    posting = form_of(club, cast.marta)
    posting.send(story="Llovía.")
    later = form_of(club, cast.marta)
    club.post(cast.director, "delete_story", BattleStory.objects.get().pk)
    cache.clear()  # too late to be a second tap
    page = (later if opened == "after" else posting).send(story="Llovía.")
    assert ("has changed since you opened it" in words(page), BattleStory.objects.count()) == (True, 0)


def test_an_old_form_does_not_republish_a_deleted_photo_or_empty_a_newer_story(club, cast):
    posting = form_of(club, cast.marta)
    posting.send(photos=located_photo())
    blank = form_of(club, cast.marta)
    form_of(club, cast.marta).send(story="Nevaba.")
    blank.send()
    assert BattleStory.objects.get().text == "Nevaba."
    posting = form_of(club, cast.marta)
    club.post(cast.director, "delete_photo", BattlePhoto.objects.get().pk)
    posting.send(photos=located_photo())
    assert BattlePhoto.objects.count() == 0


def test_a_dispute_saves_its_story_and_photos_and_the_author_can_then_amend(club, cast):
    half_a_challenge = {"own-0": "grom"}
    form_of(club, cast.inigo).send(
        half_a_challenge, dispute="yes", note="Empate", story="Casi.", photos=located_photo()
    )
    assert (club.state.battles[1].disputed, club.state.battles[1].report.note) == (True, "Empate")
    assert (BattleStory.objects.get().text, BattlePhoto.objects.count()) == ("Casi.", 1)
    assert "Confirm or dispute" not in words(club.get(cast.inigo))

    page = words(form_of(club, cast.marta).send(result="drawn"))
    assert "Marta amends the disputed report. Marta against Íñigo Núñez: A draw." in page
    assert "Confirm or dispute the report from Marta" in words(club.get(cast.inigo))
    form_of(club, cast.inigo).send()
    assert (club.state.battles[1].report.final, club.state.battles[1].result) == (True, Result(Ending.DRAWN))


def test_a_dispute_that_a_ruling_overtook_gives_back_all_that_was_typed(club, cast):
    late = form_of(club, cast.inigo)
    club.post(cast.director, "rule", 1, 1, **{"ruling-result": "drawn", "ruling-note": "Lo vi"})
    page = words(late.send(dispute="yes", note="Gané yo", story="Casi."))
    assert ("Casi. Gané yo" in page, club.state.battles[1].report.final) == (True, True)


def test_the_director_reopens_a_confirmed_battle_and_the_other_general_reports_it(club, cast):
    form_of(club, cast.inigo).send(story="Casi.")
    page = PageForm(club.get(cast.director, "battle", 1, 1), "reopening-note").send(REOPENING)
    assert "reopens the battle. “No era esa partida”" in words(page)
    assert fighter(club, "nuno").feats == 0
    assert "Play against Marta and report the result" in words(club.get(cast.inigo))
    club.submit(ListArmy("g1.1", (*MARTA, Recruit("bows", "Arqueros"))))
    assert "Casi." in words(form_of(club, cast.inigo).send(result="won g2"))
    assert "Arqueros" in words(club.get(None, "sheet", 1, 1))
    club.reach_deadline()
    assert (club.state.generals["g1"].victories, club.state.generals["g2"].victories) == (0, 1)
    assert "reopens the battle" in words(club.get(None, "log", 1))


def test_reopening_needs_time_to_report_and_a_director_who_is_not_in_the_game(club, cast):
    form_of(club, cast.inigo).send(dispute="yes")
    club.reach_deadline()
    assert "Extend the round first" in words(club.post(cast.director, "reopen", 1, 1, **REOPENING))
    club.post(cast.director, "extend", days=2)
    club.league.directors.add(cast.marta)
    assert club.post(cast.marta, "reopen", 1, 1, **REOPENING).status_code == 403
    club.post(cast.director, "reopen", 1, 1, **REOPENING)
    jobs.run_due()
    assert (club.state.round, club.state.battles[1].report) == (1, None)


def test_nobody_is_paid_for_a_commander_ticked_after_the_confirmation(club, cast):
    form_of(club, cast.inigo).send()
    for player in (cast.marta, cast.inigo):
        form_of(club, player).send(survived="on")
        assert "only the director can change this" in words(club.get(player, "side", 1, 1))
    club.reach_deadline()
    assert "Commanders who fought and survived" not in words(club.get(None, "battle", 1, 1))


def test_a_commander_who_survived_stays_so_when_the_side_is_added_to(club, cast):
    form_of(club, cast.inigo).send(survived="on")
    form_of(club, cast.inigo).send(feat="grom")
    assert (fighter(club, "grom").feats, club.state.battles[1].result.survivors) == (1, ("g2",))


def test_a_scouts_battle_gives_nothing_to_the_main_banners_heroes(cast, clock, client_for):
    club = Club(cast, clock, client_for, founders={"marta": {"banners": (("main", 22), ("scout", 24))}})
    club.submit(ListArmy("g1.1", MARTA))
    club.order(cast.marta, "charge 25", 2)
    club.reach_deadline()
    page = club.get(cast.marta, "report_result", 1, 1)
    assert club.url("edit_army", "g1", 2).encode() in page.content
    refused = words(PageForm(page, "story").send(result="drawn", feat="nuno"))
    assert ("Nuño" in refused, club.state.battles[1].report) == (False, None)

    marta = Actor(club.league, cast.marta, "g1")
    with override("en"), pytest.raises(ActionRejected, match="with the main banner there"):
        actions.report_result(marta, 1, 1, Result(Ending.DRAWN, survivors=("g1",)))
    with override("es"), pytest.raises(ActionRejected, match="con el estandarte principal presente"):
        actions.report_result(marta, 1, 1, Result(Ending.DRAWN, survivors=("g1",)))
    with override("en"), pytest.raises(ActionRejected, match="Nuño is not in the list of a banner that fought"):
        actions.file_after_battle(marta, 1, 1, AfterBattle(Result(Ending.DRAWN), tally=Tally(("nuno",), "nuno")))
    form_of(club, cast.marta).send(result="drawn")
    assert "Give the feat" not in words(club.get(cast.marta))
