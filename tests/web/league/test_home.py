"""What Home asks of a player, the bar's badge, the standings and a round's history."""

import re

import pytest

from estandarte.campaign.alliances import SeekAlliance
from estandarte.campaign.attendance import DeclareAbsence
from estandarte.campaign.battles import ChooseScenario
from estandarte.campaign.reports import AnswerReport, ReopenBattle, ReportResult, RuleOnBattle
from estandarte.campaign.state import Ending, Result
from estandarte.web.league import todo
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.realms import standings
from tests.challenges import ChallengeClub
from tests.league import Club, words
from tests.teams import close_round
from tests.web.corrections.test_corrections import correct

MARTA_WINS, INIGO_WINS = Result(Ending.WON, "g1"), Result(Ending.WON, "g2")


@pytest.fixture(params=["marching", "challenges"])
def game(request, cast, clock, client_for):
    """Battle 1 is Marta's against Íñigo, and has no report."""
    if request.param == "marching":
        club = Club(cast, clock, client_for)
        club.order(cast.marta, "charge 23 24 25")
        club.reach_deadline()
    else:
        club = ChallengeClub(cast, clock, client_for)
        club.answer("g2", club.challenge("g1", "g2"))
    return club


def home(club, user):
    return words(club.get(user)).replace(" Núñez", "")


def badge(club, user, page="waiting"):
    found = re.search(r'"waiting-count">(\d+)', club.get(user, page).content.decode())
    return int(found[1]) if found else 0


def test_the_badge_counts_what_waits_on_every_page_until_it_is_done(club, cast):
    assert [badge(club, cast.marta, page) for page in ("home", "standings", "more", "waiting")] == [1] * 4
    club.order(cast.marta, "hold")
    assert [badge(club, user) for user in (cast.marta, cast.pau, None)] == [0, 1, 0]


def test_the_nearest_deadline_comes_first(cast, clock, client_for, monkeypatch):
    club = Club(cast, clock, client_for)
    soon, late = club.state.schedule.orders_due, club.state.schedule.close_due
    in_order = [
        todo.Task("soon", "", "", soon),
        todo.Task("a warning for soon", "", "", soon, warning=True),
        todo.Task("late", "", "", late),
        todo.Task("whenever", "", ""),
        todo.Task("optional", "", "", soon, optional=True),
        todo.Task("done", "", "", soon, done=True),
    ]
    monkeypatch.setattr(todo, "sources", [lambda viewer: in_order[3::-1]])
    monkeypatch.setattr(todo, "hint_sources", [lambda viewer: in_order[:3:-1]])
    assert todo.tasks(LeagueViewer(club.league, cast.marta)) == in_order


def test_a_game_names_its_opponent_at_every_stage(game, cast):
    assert "Play against Íñigo" in home(game, cast.marta)
    game.submit(ReportResult(1, "g1", Result(Ending.DRAWN)))
    assert "Waiting for Íñigo to confirm A draw" in home(game, cast.marta)
    game.submit(AnswerReport(1, "g2", 1, agrees=True))
    assert "Your game against Íñigo A draw" in home(game, cast.marta)
    game.submit(RuleOnBattle(1, INIGO_WINS, "Misread"))
    assert "ruled on your game against Íñigo Victory for Íñigo. Misread" in home(game, cast.marta)
    game.submit(ReopenBattle(1))
    assert "The director has struck the earlier report" in home(game, cast.marta)


def test_a_proposed_scenario_waits_for_the_other_side(game, cast):
    before = badge(game, cast.inigo)
    game.submit(ChooseScenario(1, "g1", "The ford"))
    assert "Marta proposes a scenario The ford" in home(game, cast.inigo)
    assert "Waiting for Íñigo to accept your scenario" in home(game, cast.marta)
    assert badge(game, cast.inigo) == before + 1
    game.submit(ChooseScenario(1, "g2", "The ford"))
    assert "scenario" not in home(game, cast.inigo) + home(game, cast.marta)


def test_a_dispute_names_its_author_to_both_sides_and_the_director(game, cast):
    game.submit(ReportResult(1, "g1", MARTA_WINS))
    game.submit(AnswerReport(1, "g2", 1, agrees=False, note="It was a draw"))
    for user in (cast.marta, cast.inigo, cast.director):
        assert "Íñigo disputes the report: It was a draw" in home(game, user)
    assert "disputes" not in home(game, cast.pau)


def test_a_corrected_result_is_told_to_those_who_played_it(game, cast):
    game.submit(ReportResult(1, "g1", MARTA_WINS))
    close_round(game)
    correct(game, "won g2")
    for user in (cast.marta, cast.inigo):
        assert re.search(r"affects you: Wrong winner .*Marta against Íñigo: Victory for Íñigo", home(game, user))
    assert "Victory for Íñigo" not in home(game, cast.pau)


def test_an_ally_who_gives_notice_is_named_to_the_other(club, cast):
    club.submit(SeekAlliance("g1", "g2", True))
    club.submit(SeekAlliance("g2", "g1", True))
    close_round(club)
    assert "ends your alliance" not in home(club, cast.marta)
    club.submit(SeekAlliance("g2", "g1", False))
    assert "Íñigo ends your alliance at the close" in home(club, cast.marta)
    assert "ends your alliance" not in home(club, cast.inigo)


@pytest.mark.parametrize("kind", [Club, ChallengeClub])
def test_whoever_is_warned_of_inactivity_is_who_the_close_makes_inactive(kind, cast, clock, client_for):
    club, users = kind(cast, clock, client_for, missed_rounds=2), (cast.marta, cast.inigo, cast.lucia, cast.pau)

    def warned():
        return {f"g{n}" for n, user in enumerate(users, 1) if "your faction becomes inactive" in home(club, user)}

    assert warned() == set()
    close_round(club)
    assert warned() == {"g1", "g2", "g3", "g4"}
    if kind is Club:
        club.submit(DeclareAbsence("g4", 2))
        club.order(cast.marta, "charge 23 24 25")
        club.reach_deadline()
        club.submit(ReportResult(1, "g1", MARTA_WINS))
    else:
        club.win("g1", "g2")
    last_warned = warned()
    close_round(club)
    assert last_warned == {general.id for general in club.state.generals.values() if not general.active}
    assert "g3" in last_warned
    assert "g1" not in last_warned


def test_standings_have_factions_games_played_and_movement(cast, clock, client_for):
    club = ChallengeClub(cast, clock, client_for)
    club.league.seats.filter(general="g4").update(faction="Dwarfs of the Ford")

    def table():
        return [(row.general.id, row.played, row.climb) for row in standings.rows(LeagueViewer(club.league, None))]

    club.win("g1", "g2")
    close_round(club)
    assert table() == [("g1", 1, 0), ("g2", 1, 0), ("g3", 0, 0), ("g4", 0, 0)]
    club.win("g4", "g3")
    close_round(club)
    assert table() == [("g1", 1, 0), ("g4", 1, 1), ("g2", 1, -1), ("g3", 1, -1)]
    assert "1 ▲1 Pau Dwarfs of the Ford Played 1" in words(club.get(None, "standings"))


def test_one_page_has_a_rounds_report_chronicle_and_log_at_all_three_addresses(game, cast):
    game.submit(ReportResult(1, "g1", MARTA_WINS))
    close_round(game)
    client = game.client_for(cast.marta, "en")
    pages = {part: client.get(game.url(part, 1)) for part in ("round", "chronicle", "log")}
    for page in pages.values():
        assert re.search("Your round Against Íñigo .{0,50} Victory for Marta", words(page))
        assert page.context["round"].text.headline in words(page)
    opened = {part: re.findall(r'id="(\w+)" open', page.content.decode()) for part, page in pages.items()}
    assert opened == {"round": [], "chronicle": ["chronicle"], "log": ["log"]}


def test_a_late_result_counts_as_a_game_played_and_is_told_at_home(game, cast):
    close_round(game)
    close_round(game)
    correct(game, "won g2")
    played = {row.general.id: row.played for row in standings.rows(LeagueViewer(game.league, None))}
    assert played == {"g1": 1, "g2": 1, "g3": 0, "g4": 0}
    assert "Marta against Íñigo: Victory for Íñigo" in home(game, cast.marta)


def test_a_finished_league_names_its_champion(cast, clock, client_for):
    club = ChallengeClub(cast, clock, client_for, rounds=1, playoff_places=0)
    club.win("g3", "g2")
    close_round(club)
    client = client_for(cast.pau, "en")
    for address in (club.url(), club.url("standings"), "/leagues/"):
        assert "The league goes to Lucía" in words(client.get(address)), address


def test_one_square_is_named_in_the_singular(cast, clock, client_for):
    club = Club(cast, clock, client_for)
    assert "Square 1 " in home(club, cast.marta)
    club.order(cast.marta, "move 23")
    close_round(club)
    assert "Squares 2 " in home(club, cast.marta)
