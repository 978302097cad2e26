"""Extra games and volunteers on the site and in the API."""

import pytest

from estandarte.campaign.attendance import SetActivity
from estandarte.campaign.ruleset import Credit
from estandarte.campaign.state import Ending, Result
from estandarte.web.api.actions import issue_token
from estandarte.web.battles.actions import rule_on_battle
from estandarte.web.league.viewer import Actor
from estandarte.web.rejections import NotAllowed
from tests.challenges import ChallengeClub
from tests.forms.page_form import PageForm
from tests.heroes import to_battle
from tests.league import Club, words

DUEL = {"side0-0": "g1", "side1-0": "g2", "winner": "0"}
RULING = DUEL | {"side2-0": "g3", "credit": "victory", "note": "At the shop"}


@pytest.fixture
def club(cast, clock, client_for):
    return Club(cast, clock, client_for)


def test_a_league_that_does_not_use_them_shows_its_players_nothing_until_the_director_records_one(club, cast):
    assert "Extra games" not in words(club.get(cast.marta, "more")) + words(club.get(cast.marta, "battles"))
    assert "only the director records" in words(club.post(cast.marta, "report_extra_game", 1, **DUEL))
    club.post(cast.director, "rule_on_extra_game", 1, **RULING)
    assert "Victory for Marta" in words(club.get(cast.marta, "battles"))
    assert "Marta against Íñigo Núñez against Lucía" in words(club.get(cast.pau, "log", decisions=""))


def test_a_game_sent_again_after_back_is_recorded_only_once_its_director_insists(club, cast):
    first, after_back = (PageForm(club.get(cast.director, "rule_on_extra_game", 1), "note") for _ in range(2))
    first.send(**RULING)
    asked = after_back.send(**RULING)
    assert ("A game has been recorded since" in words(asked), len(club.state.extra_games)) == (True, 1)
    PageForm(asked, "note").send()
    assert len(club.state.extra_games) == 2


def test_the_rules_editor_words_each_choice(club, cast):
    assert "Count as having played, and for a victory" in words(club.get(cast.director, "edit_topic", "extra_games"))


def test_one_is_added_to_a_closed_round_after_a_preview_and_can_be_changed_there(club, cast):
    for _deadline in range(4):
        club.reach_deadline()
    previewed = club.post(cast.director, "rule_on_extra_game", 1, **RULING)
    assert "Victories 0 → 1" in words(previewed)
    assert "Victory for Marta" in words(PageForm(previewed, "confirm").send())
    changing = PageForm(club.get(cast.director, "rule_on_extra_game", 1, 1), "note")
    PageForm(changing.send(winner="2", note="The other way"), "confirm").send()
    assert [club.state.generals[name].victories for name in ("g1", "g2", "g3")] == [0, 0, 1]
    assert "Victory for Lucía" in words(club.get(cast.pau, "round", 1))
    assert "Victory for" not in words(club.get(cast.pau, "extra_games"))


def test_a_director_leaves_their_own_to_a_co_director(club, cast):
    club.league.directors.add(cast.lucia)
    assert club.post(cast.lucia, "rule_on_extra_game", 1, **RULING).status_code == 403
    club.post(cast.director, "rule_on_extra_game", 1, **RULING)
    assert club.post(cast.lucia, "rule_on_extra_game", 1, 1, **RULING | {"side2-0": ""}).status_code == 403


def test_the_form_names_a_winner_that_did_not_play_and_skips_an_empty_side(club, cast):
    refused = club.post(cast.director, "rule_on_extra_game", 1, **RULING | {"winner": "3"})
    assert refused.context["form"].errors.keys() == {"winner"}
    club.post(cast.director, "rule_on_extra_game", 1, **RULING | {"side2-0": "", "side3-0": "g4", "winner": "3"})
    assert club.state.extra_games[1].credited_winners == ("g4",)


def test_a_challenge_league_takes_what_it_can_as_a_game_of_the_round(cast, clock, client_for):
    club = ChallengeClub(cast, clock, client_for, extra_games=Credit.PLAYED, games_per_round=1)
    club.post(cast.marta, "report_extra_game", 1, **DUEL)
    assert (club.state.challenges[1].report.result.winner, club.state.extra_games) == ("g1", {})
    club.post(cast.marta, "report_extra_game", 1, **DUEL | {"winner": "1"})  # one game too many
    assert (len(club.state.challenges), club.state.extra_games[1].credit) == (1, Credit.PLAYED)


def test_a_volunteer_stays_on_the_battles_page_and_in_the_log(club, cast):
    club.submit(SetActivity("g2", active=False))
    to_battle(club).post(cast.marta, "volunteer", 1, 1, volunteer="g4")
    club.reach_deadline()
    assert "Volunteer Pau" in words(club.get(cast.lucia, "battle", 1, 1))
    assert "Pau is the volunteer" in words(club.get(cast.lucia, "log", 1))


def test_a_director_who_is_the_volunteer_leaves_the_game_to_a_co_director(club, cast):
    club.league.directors.add(cast.pau)
    club.submit(SetActivity("g2", active=False))
    to_battle(club).post(cast.pau, "volunteer", 1, 1, volunteer="g4")
    assert club.state.battles[1].volunteer is None
    club.post(cast.marta, "volunteer", 1, 1, volunteer="g4")
    ruling = 1, 1, Result(Ending.WON, "g1"), "I saw it"
    with pytest.raises(NotAllowed):
        rule_on_battle(Actor(club.league, cast.pau), *ruling)
    rule_on_battle(Actor(club.league, cast.director), *ruling)
    assert club.state.battles[1].result.winner == "g1"


def test_the_api_reports_confirms_and_lists(cast, clock, client_for, client):
    club = Club(cast, clock, client_for, extra_games=Credit.VICTORY)
    games = f"/api/v1/leagues/{club.league.slug}/rounds/1/extra-games"

    tokens = {user: issue_token(user, "bot") for user in (cast.marta, cast.lucia)}

    def post(user, path, **data):
        headers = {"Authorization": f"Bearer {tokens[user]}"}
        return client.post(games + path, data, content_type="application/json", headers=headers).json()

    assert post(cast.marta, "", sides=[["g1", "g4"], ["g2", "g3"]], winner=1)["game"]["awaiting"] == [1]
    assert post(cast.marta, "", sides=[["g1"], ["g9"]], winner=1)["code"] == "no_such_general"
    assert post(cast.lucia, "/1/answer", agrees=True)["awaiting"] == []
    listed = client.get(games, headers={"Authorization": f"Bearer {issue_token(cast.pau, 'bot')}"}).json()
    assert [(game["sides"][game["winner"]], game["credit"]) for game in listed] == [(["g2", "g3"], "victory")]
