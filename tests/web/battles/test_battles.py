from datetime import timedelta

import pytest

from estandarte.campaign.calendar import deadline
from estandarte.campaign.reports import AnswerReport, ReportResult
from estandarte.campaign.state import Ending, ReportStatus, Result
from estandarte.web import jobs
from tests.forms.page_form import PageForm
from tests.league import Club, words

MARTA_WON = Result(Ending.WON, "g1")


@pytest.fixture
def charged(cast, clock, client_for):
    """Marta has charged Íñigo in the open, on 24. Pau, his ally, stands next to him."""
    founders = {"inigo": {"banners": (("main", 24),), "allies": ("g4",)}, "pau": {"banners": (("main", 35),)}}
    club = Club(cast, clock, client_for, founders=founders)
    club.order(cast.marta, "charge 23 24")
    club.reach_deadline()
    return club


def test_an_assault_shows_its_garrison_and_defences_and_offers_no_flight(club, cast):
    club.order(cast.marta, "charge 23 24 25")
    club.reach_deadline()
    page = words(club.get(cast.inigo, "battle", 1, 1))
    assert "Main banner + Garrison (city) 2250" in page
    assert "2 defensive elements" in page
    assert "Stand or flee" not in page
    assert "Only the defender can flee" in words(club.post(cast.inigo, "flee", 1, 1))


def test_the_defender_is_asked_to_stand_or_flee_and_fleeing_cedes_the_ground(charged, cast):
    assert "Marta charges you: stand or flee" in words(charged.get(cast.inigo))
    assert "Only the defender can flee" in words(charged.post(cast.marta, "flee", 1, 1))
    assert "Victory for Marta: Íñigo Núñez fled" in words(charged.post(cast.inigo, "flee", 1, 1))
    charged.reach_deadline()
    assert (charged.state.owners[24], charged.state.banners["g2.1"].square) == ("g1", 25)


def test_the_attackers_report_leaves_the_defender_free_to_flee(charged, cast, clock):
    charged.submit(ReportResult(1, "g1", MARTA_WON))
    clock.advance(hours=47)
    for task in ("Marta charges you: stand or flee", "Confirm or dispute the report from Marta"):
        assert task in words(charged.get(cast.inigo))
    assert "Stand or flee" in words(charged.get(cast.inigo, "battle", 1, 1))
    assert "Victory for Marta: Íñigo Núñez fled" in words(charged.post(cast.inigo, "flee", 1, 1))


def test_the_group_is_told_the_deadline_to_flee(charged, cast):
    assert "Deadline to flee" in words(charged.get(cast.director, "direct"))


def test_a_round_of_pairings_speaks_of_no_flight_and_no_change_to_the_map(club, cast):
    club.reach_deadline()
    desk = words(club.get(cast.director, "direct"))
    assert "Close of the round" in desk
    assert "Deadline to flee" not in desk
    battle = club.battle_of("g1")
    club.submit(ReportResult(battle.number, "g1", MARTA_WON))
    club.submit(AnswerReport(battle.number, battle.opponent_of("g1"), 1, agrees=True))
    page = words(club.get(cast.marta, "battle", 1, battle.number))
    assert "The result counts from the close." in page
    assert "The map changes" not in page


def test_there_is_no_flight_after_48_hours(charged, cast, clock):
    clock.advance(hours=48)
    assert "The time to flee ended 48 hours after" in words(charged.post(cast.inigo, "flee", 1, 1))


def test_there_is_no_flight_after_standing(charged, cast):
    charged.post(cast.inigo, "stand", 1, 1)
    assert "has already chosen to stand" in words(charged.post(cast.inigo, "flee", 1, 1))


def test_an_ally_lends_points_with_their_own_banner_only(charged, cast):
    assert "You can send reinforcements" in words(charged.get(cast.pau))
    assert charged.post(cast.inigo, "reinforce", 1, 1, banner="g4.1", side="g2").status_code == 403
    page = words(charged.post(cast.pau, "reinforce", 1, 1, banner="g4.1", side="g2"))
    assert "Reinforcements: Pau's main banner 250 Points 2250" in page


def test_a_scenario_needs_both_generals(charged, cast):
    charged.post(cast.marta, "scenario", 1, 1, scenario="<b>El vado</b>")
    charged.post(cast.marta, "scenario", 1, 1, scenario="<b>El vado</b>")
    assert charged.state.battles[1].scenario == ""
    assert "Scenario: <b>El vado</b>" in words(charged.post(cast.inigo, "scenario", 1, 1, scenario="<b>El vado</b>"))


@pytest.mark.parametrize("button", [{}, {"dispute": "yes"}])
def test_an_answer_to_a_report_that_has_since_changed_is_refused(charged, cast, button):
    charged.submit(ReportResult(1, "g1", Result(Ending.DRAWN)))
    read = PageForm(charged.get(cast.inigo, "report_result", 1, 1), "story")
    charged.submit(ReportResult(1, "g1", MARTA_WON))
    assert "has changed since you opened it" in words(read.send(button))
    assert charged.state.battles[1].report.status is ReportStatus.UNANSWERED


def test_nobody_confirms_their_own_report_or_a_strangers(charged, cast):
    charged.submit(ReportResult(1, "g1", MARTA_WON))
    for player in (cast.marta, cast.lucia):
        charged.post(player, "answer", 1, 1)
    assert charged.state.battles[1].report.status is ReportStatus.UNANSWERED


def test_an_unanswered_report_stands_and_the_ledger_shows_what_it_paid(charged, cast):
    charged.submit(ReportResult(1, "g1", MARTA_WON))
    charged.reach_deadline()
    assert "The report went unanswered, so it stands." in words(charged.get(None, "battle", 1, 1))
    ledger = words(charged.get(cast.lucia, "general", "g1"))
    assert "Round 1 +9 → 13 Cities (1) R-61 · Income +4 Playing a battle R-61 · Income +3 Winning a battle" in ledger
    assert "Round 1 is over" in words(charged.post(cast.inigo, "answer", 1, 1))


def test_a_dispute_holds_the_close_until_the_ruling_and_the_next_round_is_whole(charged, cast, clock):
    charged.submit(ReportResult(1, "g1", MARTA_WON))
    charged.post(cast.inigo, "answer", 1, 1, dispute="yes", note="Fue empate")
    charged.reach_deadline()
    clock.advance(days=3)
    jobs.run_due()
    assert charged.state.round == 1
    assert "Rule on a disputed result: Marta against Íñigo Núñez" in words(charged.get(cast.director))
    charged.post(cast.director, "rule", 1, 1, **{"ruling-result": "drawn", "ruling-note": "Conté los puntos"})
    jobs.run_due()
    assert (charged.state.round, charged.state.generals["g1"].victories) == (2, 0)
    assert deadline(charged.state) - clock.now >= timedelta(days=4)
    assert "A dispute held the close" in words(charged.get(None, "log", 1))


def test_a_directors_own_game_goes_to_a_co_director_where_there_is_one(charged, cast):
    charged.submit(ReportResult(1, "g1", MARTA_WON))
    charged.submit(AnswerReport(1, "g2", 1, agrees=False))
    ruling = {"ruling-result": "won g1", "ruling-note": "Gané yo"}
    charged.league.directors.add(cast.marta)
    assert "a co-director must rule on it" in words(charged.post(cast.marta, "rule", 1, 1, **ruling))
    assert charged.state.battles[1].disputed
    charged.league.directors.remove(cast.director)
    charged.post(cast.marta, "rule", 1, 1, **ruling)
    assert charged.state.battles[1].report.status is ReportStatus.RULED
