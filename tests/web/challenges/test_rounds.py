"""A round of challenges on the site: its games, its deadlines, and what a close leaves."""

import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import translation

from estandarte.campaign.board import Board, Shape
from estandarte.campaign.challenges.plans import NewSite, Plan
from estandarte.campaign.heroes.armies import ListArmy
from estandarte.campaign.heroes.records import Recruit
from estandarte.campaign.ruleset import ConstructionKind, Mode, Reach, Role, Ruleset
from estandarte.campaign.state import Ending, Result
from estandarte.web import jobs
from estandarte.web.backups.verifying import verify_league
from estandarte.web.challenges import secret_plans
from estandarte.web.demo import league as demo_league
from estandarte.web.directing.actions import advance
from estandarte.web.league import scenes, todo
from estandarte.web.league.store import journal
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.models import SavedPlan
from estandarte.web.rejections import ActionRejected
from tests.challenges import ChallengeClub
from tests.league import words

FORTRESS = ConstructionKind.FORTRESS


@pytest.fixture
def club_with(cast, clock, client_for):
    return lambda **rules: ChallengeClub(cast, clock, client_for, founders={"marta": {"resources": 20}}, **rules)


@pytest.fixture
def club(club_with):
    return club_with()


def pressing(club, user):
    with translation.override("en"):
        return [task.text for task in todo.tasks(LeagueViewer(club.league, user)) if task.pressing]


def test_a_close_gives_the_stake_the_claims_and_the_site_and_the_story_tells_it(club, cast):
    club.win("g1", "g2", stake=23)
    club.plan("g1", 24, 55, 12, site=NewSite(FORTRESS, 24))
    club.reach_deadline()
    assert sorted(square for square, owner in club.state.owners.items() if owner == "g1") == [12, 22, 23, 24]
    assert club.state.sites[24].kind is FORTRESS
    report = words(club.get(cast.marta, "round"))
    assert "Marta claims 24 for 2 points." in report
    assert "The claim on 55 fails." in report
    assert re.search("wagered ground|land at stake|for the right", words(club.get(None, "chronicle")))
    assert "Marta" in club.get(None, "replay", round=1, frame="").json()["caption"]


def test_home_leads_a_general_from_no_game_to_spent_points(club, cast):
    assert pressing(club, cast.inigo) == ["Find a game: challenge someone, or offer one to anyone"]
    number = club.challenge("g1", "g2", played=Result(Ending.WON, "g2"))
    assert pressing(club, cast.marta) == []
    assert "Marta reports a game played against Íñigo" in words(club.get(cast.inigo))
    club.answer("g2", number)
    assert "You have 4 claim points to spend" in pressing(club, cast.inigo)
    club.plan("g2", 24, 26)
    assert pressing(club, cast.inigo) == []


def test_a_stake_is_drawn_as_pending_then_as_a_battle_and_goes_when_declined(club):
    def drawn():
        scene = scenes.scene_of(LeagueViewer(club.league, None))
        return [mark.square for mark in scene.marks], list(scene.battles)

    first, second = club.challenge("g1", "g2", stake=23), club.challenge("g3", "g4", stake=29)
    assert drawn() == ([23, 29], [])
    club.answer("g2", first)
    club.answer("g4", second, "decline")
    assert drawn() == ([], [23])


def test_the_deadlines_job_checks_then_forfeits_then_closes(club_with):
    club = club_with(challenge_days=3, declining_forfeits=True)
    club.challenge("g1", "g2", stake=23)
    club.reach_deadline()
    assert (club.state.early_days, len(club.state.binding_challenges())) == (False, 1)
    club.reach_deadline()
    assert club.battle_of("g1").result == Result(Ending.FORFEITED, "g1")
    club.reach_deadline()
    assert (club.state.round, club.state.owners[23]) == (2, "g1")


def test_a_dispute_holds_the_close_and_not_the_forfeit_before_it(club_with):
    club = club_with(challenge_days=3, declining_forfeits=True)
    club.challenge("g1", "g2")
    club.answer("g4", club.challenge("g3", "g4", played=Result(Ending.DRAWN)), "dispute")
    for _step in range(3):
        club.reach_deadline()
    assert club.battle_of("g1").result.ending is Ending.FORFEITED
    assert (club.state.round, club.state.schedule.held) == (1, True)


def test_advancing_early_forfeits_nobody(club_with, cast):
    club = club_with(challenge_days=3, declining_forfeits=True)
    club.challenge("g1", "g2", stake=23)
    assert [advance(Actor(club.league, cast.director)) for _step in range(2)] == ["check_challenges", "close"]
    assert 23 not in club.state.owners


def test_nothing_is_saved_after_the_deadline_or_for_a_place_off_the_map(club):
    with pytest.raises(ActionRejected) as off_map:
        club.plan("g1", 999)
    club.clock.set(club.state.schedule.close_due + timedelta(seconds=1))
    with pytest.raises(ActionRejected) as late:
        club.plan("g1", 23)
    assert (off_map.value.code, late.value.code, SavedPlan.objects.count()) == ("off_map", "too_late", 0)


def test_a_game_reported_as_played_needs_its_result(club, cast):
    address = club.url("new_challenge", "g1") + "?played"
    page = club.client_for(cast.marta, "en").post(address, {"round": 1, "opponent": "g2"})
    assert "This field is required" in words(page)
    assert club.state.challenges == {}


def test_buttons_reorder_and_shorten_a_list(club, cast):
    def press(**button):
        own = secret_plans.own_plan(LeagueViewer(club.league, cast.marta))
        club.post(cast.marta, "change_plan", round=1, version=own.version, **button)
        return secret_plans.own_plan(LeagueViewer(club.league, cast.marta)).plan

    club.plan("g1", 23, 12, 21)
    assert press(promote=21).claims == (23, 21, 12)
    assert press(remove=23).claims == (21, 12)
    assert press(site=21, kind="fortress") == Plan((21, 12), NewSite(FORTRESS, 21))
    assert press(no_site="yes") == Plan((21, 12))


def test_the_one_army_has_a_list_that_the_battle_sheet_shows_with_the_stake(club, cast):
    club.submit(ListArmy("g1.1", (Recruit("lord", "Nuño", Role.COMMANDER),)))
    club.answer("g2", number := club.challenge("g1", "g2", stake=23))
    sheet = words(club.get(None, "sheet", 1, number))
    assert "Nuño" in sheet
    assert "At stake: square 23" in sheet
    assert "Nuño" in words(club.get(cast.marta, "edit_army", "g1", 1))
    assert "Nuño" in words(club.get(cast.marta, "report_result", 1, number))


def test_a_list_of_territories_names_stakes_and_claims_and_its_season_ends(club_with, cast):
    club = club_with(board=Board(("." * 60,), Shape.REGIONS), reach=Reach.ANYWHERE, rounds=1)
    club.challenge("g3", "g4", stake=3)
    club.plan("g1", 7)
    assert "Challenge pending" in words(club.get(None))
    assert "Your claim: 1" in words(club.get(cast.marta, "plan"))
    club.reach_deadline()
    assert "The last round is over." in words(club.get(cast.marta, "plan"))
    assert "The claim on 7 fails." in words(club.get(cast.marta, "round"))


def test_each_mode_lacks_the_others_pages(club, cast, clock, client_for):
    marching = ChallengeClub(cast, clock, client_for, name="Otra", mode=Mode.MARCHING)
    assert {marching.get(cast.marta, page).status_code for page in ("challenges", "plan")} == {404}
    assert club.get(cast.marta, "orders").status_code == 404
    assert {club.get(cast.director, page).status_code for page in ("proxy_order", "pairings")} == {404}


def test_with_no_claims_and_no_resources_there_is_no_plan_to_make(cast, clock, client_for):
    club = ChallengeClub(cast, clock, client_for, claim_win=0, has_resources=False)
    assert club.get(cast.marta, "plan").status_code == 404
    assert club.url("plan") not in club.get(cast.marta).content.decode()


def test_verify_holds_a_close_against_the_saved_plans(club):
    club.plan("g1", 23)
    club.reach_deadline()
    assert verify_league(club.league).damage == []
    SavedPlan.objects.update(text='{"claims":[12]}')
    [fault] = verify_league(club.league).damage
    assert fault.endswith("the close of round 1, does not match the saved plan of general g1")


def test_the_demos_bots_play_a_challenge_league_and_answer_a_visitor(db, settings, client_for):
    settings.DEMO = True
    league = demo_league.populate(1, Ruleset(mode=Mode.CHALLENGES, claim_win=4, games_per_round=0))
    state = journal.state(league.game)
    assert (state.round, state.early_days) == (2, False)
    assert len(state.owners) > len(state.seats) + 20
    assert SavedPlan.objects.filter(round=1).count() > 5
    visitor = client_for(None, "en")
    visitor.post(reverse("league:demo"), {"name": "Marta"})
    visitor.post(league.url("new_challenge", "g1"), {"round": 2, "opponent": "anyone"})
    jobs.run_due()
    assert journal.state(league.game).challenges[state.battles_made + 1].accepted


def test_a_challenge_just_sent_comes_before_the_ways_to_send_another(cast, clock, client_for):
    club = ChallengeClub(cast, clock, client_for)
    club.challenge("g1", "g2")
    page = words(club.get(cast.marta, "challenges"))
    assert page.index("Not yet a game") < page.index("Find a game")


def test_battles_opens_on_this_round_once_it_has_a_game(club, cast):
    club.win("g1", "g2")
    club.reach_deadline()
    assert "Battles of round 1" in words(club.get(cast.pau, "battles"))
    club.answer("g4", club.challenge("g3", "g4"))
    assert "Battles of round 2" in words(club.get(cast.pau, "battles"))


def test_the_directors_words_an_event_a_contact_and_a_comment_reach_a_challenge(club, cast):
    club.post(cast.director, "write_on_rule", "H-challenges", text="Se reta en el grupo", use="note")
    club.post(cast.director, "announce_event", round=1, title="Invierno", points=250, income=2)
    club.post(cast.marta, "contacts", line="600 111 222")
    club.answer("g2", number := club.challenge("g1", "g2"))
    club.post(cast.marta, "comment", 1, number, comment="¿El jueves?")
    told = ("Event: “Invierno” 250 Points 2250", "600 111 222", "¿El jueves?")
    assert [text in words(club.get(cast.inigo, "battle", 1, number)) for text in told] == [True, True, True]
    assert [text in words(club.get(None, "battle", 1, number)) for text in told] == [True, False, False]
    assert "Se reta en el grupo" in words(club.get(cast.inigo, "rules"))
    club.reach_deadline()
    assert "The director's events +2" in words(club.get(cast.marta, "general", "g1"))
