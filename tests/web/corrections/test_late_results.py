"""Correcting a battle after play has moved on, through the pages and the API."""

import pytest

from estandarte.campaign.adjustments.land import AssignSquares
from estandarte.campaign.reports import ReopenBattle
from estandarte.web.api.actions import issue_token
from estandarte.web.chronicle.chart_views import renown_by_round
from estandarte.web.league.history import RoundHistory
from estandarte.web.league.store import journal
from estandarte.web.league.viewer import LeagueViewer
from tests.access.late_routes import RULING
from tests.challenges import ChallengeClub
from tests.data.season import exported, import_archive
from tests.forms.page_form import PageForm
from tests.heroes import armed_club, to_battle
from tests.league import words


@pytest.fixture
def club(cast, clock, client_for):
    """Nobody reported Marta's assault of round 1, and it is now round 3."""
    club = to_battle(armed_club(cast, clock, client_for))
    for _deadline in range(3):
        club.reach_deadline()
    return club


def preview(club, result="won g1"):
    return club.post(club.cast.director, "correct", 1, 1, result=result, note="They did play")


def go_ahead(previewed, **changes):
    return PageForm(previewed, "confirm").send(changes)


def ledger_lines(club):
    rounds = club.get(club.cast.pau, "general", "g1").context["ledger"]
    return [(purpose, line.amount) for each in rounds for purpose, line in each.lines]


def test_every_page_follows_the_result_and_history_is_not_rewritten(club, cast):
    history, chart = journal.log(club.league.game), renown_by_round(LeagueViewer(club.league, None))
    previewed = preview(club)
    assert "Victories 0 → 1" in words(previewed)
    assert journal.log(club.league.game) == history

    go_ahead(previewed, map=["square-24"])
    assert journal.log(club.league.game)[:-1] == history
    assert (club.state.owners[24], club.state.owners[25]) == ("g1", "g2")
    for page in (("battle", 1, 1), ("battles", 1), ("round", 1), ("log",), ("fighter", "g1", "nuno")):
        assert "Victory for Marta" in words(club.get(cast.pau, *page)), page
    assert "They did play" in words(club.get(cast.pau, "log", decisions=""))
    assert ("A corrected result of round 1", 5) in ledger_lines(club)
    assert "A correction of round 1 affects you" in words(club.get(cast.inigo))
    now = renown_by_round(LeagueViewer(club.league, None))
    assert [now[number]["g1"] - chart[number]["g1"] for number in now] == [0, 4, 4]


def test_a_side_is_filled_in_late_and_shown_on_the_battle(club, cast):
    go_ahead(preview(club))
    side = PageForm(club.get(cast.director, "correct_side", 1, 1, "g1"), "feat")
    go_ahead(side.send({"feat": "spears", "own-0": "urraca", "rival-0": "grom", "won-0": "won"}, note="Forgotten"))
    assert club.state.companies["g1"].fighters["spears"].feats == 1
    assert club.state.items["axe"].bearer == "urraca"
    assert "Lanceros del Vado" in str(club.get(cast.pau, "battle", 1, 1).context["side_reports"][0].lines)
    assert PageForm(club.get(cast.director, "correct_side", 1, 1, "g1"), "feat").values["feat"] == ["spears"]


def test_a_square_that_changes_hands_after_the_preview_is_shown_again(club):
    previewed = preview(club)
    club.submit(AssignSquares((24,), "g3", reason="Bought"))
    assert "It has changed hands since, and Lucía holds it" in words(go_ahead(previewed))
    assert club.state.generals["g1"].victories == 0


def test_it_outlasts_a_later_close_being_redone_and_an_export(club, cast):
    go_ahead(preview(club), map=["square-24"])
    club.post(cast.director, "rule_on_extra_game", 3, **RULING)
    go_ahead(club.post(cast.director, "correct", 2, 1, result="drawn", note="A draw"))
    assert (club.state.generals["g1"].victories, club.state.owners[24], len(club.state.extra_games)) == (1, "g1", 1)
    league = import_archive(exported(club.league), cast.admin)
    journal.states.forget()
    assert journal.state(league.game) == club.state
    assert RoundHistory(LeagueViewer(league, None), 1).battle(1).result.winner == "g1"


def test_a_directors_own_game_goes_to_a_co_director(club, cast):
    club.league.directors.add(cast.marta)
    assert club.post(cast.marta, "correct", 1, 1, result="won g1", note="Mine").status_code == 403


def test_in_a_challenge_league_the_stake_is_offered_and_claim_lists_stay_secret(cast, clock, client_for):
    club = ChallengeClub(cast, clock, client_for)
    club.answer("g2", club.challenge("g1", "g2", 23))
    club.plan("g1", 33)
    club.reach_deadline()
    club.win("g3", "g4")
    previewed = preview(club)
    assert [choice.key for choice in previewed.context["late"].choices()] == ["square-23"]
    assert "would have had 4 more claim points" in words(previewed)
    go_ahead(previewed)
    assert (club.state.owners[23], club.state.owners.get(33)) == ("g1", None)

    club.submit(ReopenBattle(1))  # nothing stands in this round now, but the close must not count the result again
    go_ahead(preview(club, "won g2"))
    assert [club.state.generals[name].victories for name in ("g1", "g2")] == [0, 1]


@pytest.mark.parametrize(("number", "redone"), [(1, False), (2, True)])
def test_the_api_previews_and_corrects(club, cast, client, number, redone):
    def post(path, **data):
        address = f"/api/v1/leagues/{club.league.slug}/rounds/{number}/battles/1/{path}"
        given = {"ending": "drawn", "reason": "Late"} | data
        return client.post(address, given, content_type="application/json", headers=headers)

    headers = {"Authorization": f"Bearer {issue_token(cast.director, 'bot')}", "Accept-Language": "en"}
    shown = post("correction/preview").json()
    assert shown["redoes_close"] == redone
    assert "Resources" in {line["what"] for line in shown["differences"]}
    assert post("correction", version="old").status_code == 409
    assert post("correction", version=shown["version"]).json()["report"]["ending"] == "drawn"
    assert post("correction", version=shown["version"]).status_code == 409
