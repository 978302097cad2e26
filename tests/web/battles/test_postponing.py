"""Marta (g1) charges Íñigo's (g2) city on 25, and their battle is number 1."""

from datetime import timedelta

import pytest
from django.test import Client

from estandarte.campaign.postponements import Postpone
from estandarte.campaign.state import Ending, Result
from estandarte.narration.campaign.deadlines import coming_deadlines
from estandarte.web.api.actions import issue_token
from estandarte.web.battles import actions
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.notices import reminders
from tests.challenges import ChallengeClub
from tests.forms.page_form import PageForm
from tests.league import words


@pytest.fixture
def charged(club, cast):
    club.order(cast.marta, "charge 23 24 25")
    club.reach_deadline()
    return club


def reminded_of(club, user):
    viewer = LeagueViewer(club.league, user)
    return {
        deadline.stage: [task.url for task in reminders.pressing(viewer, deadline)]
        for deadline in coming_deadlines(club.state, club.clock.now)
    }


def test_reminders_name_it_only_for_the_close_that_will_settle_it(charged, cast):
    charged.post(cast.marta, "postpone", 1, 1)
    assert charged.url("battle", 1, 1) + "#postponement" in reminded_of(charged, cast.inigo)["close"]
    charged.post(cast.inigo, "postpone", 1, 1)
    assert reminded_of(charged, cast.inigo)["close"] == []
    charged.reach_deadline()
    assert reminded_of(charged, cast.inigo) == {"orders": [], "close": [charged.url("report_result", 2, 1)]}


def test_a_report_from_a_page_drawn_before_the_close_reaches_the_battle(charged, cast):
    charged.submit(Postpone(1))
    form = PageForm(charged.get(cast.marta, "report_result", 1, 1), route="league:report_result")
    charged.reach_deadline()
    page = form.send(result="won g1")
    assert charged.state.battles[1].result == Result(Ending.WON, "g1"), words(page)
    assert page.redirect_chain[-1][0].startswith(charged.url("battle", 2, 1))


def test_an_agreed_date_after_the_close_goes_with_it(charged, cast):
    charged.submit(Postpone(1))
    start = charged.state.schedule.close_due + timedelta(days=2)
    actions.propose_date(Actor(charged.league, cast.marta, "g1"), 1, 1, start, "El club")
    actions.accept_date(Actor(charged.league, cast.inigo, "g2"), 1, 1)
    charged.reach_deadline()
    assert list(charged.league.battle_dates.values_list("round", "battle", "start")) == [(2, 1, start)]


def test_redoing_the_close_for_another_battle_keeps_it_postponed(charged, cast):
    charged.submit(Postpone(1))
    charged.reach_deadline()
    carried = charged.state.battles[1]
    preview = PageForm(charged.get(cast.director, "correct", 1, 2), route="league:correct")
    PageForm(preview.send(result="won g3", note="Llegó tarde"), "confirm").send()
    assert (charged.state.generals["g3"].victories, charged.state.battles) == (1, {1: carried})


@pytest.mark.parametrize("mode", ["marching", "challenges"])
def test_the_pages_of_both_rounds_tell_of_it(cast, clock, client_for, request, mode):
    if mode == "marching":
        club = request.getfixturevalue("charged")
    else:
        club = ChallengeClub(cast, clock, client_for, challenge_days=0)
        club.answer("g2", club.challenge("g1", "g2", 23))
    club.post(cast.director, "rule_on_postponement", 1, 1, **{"postponement-note": "<b>Gripe</b>"})
    assert "Postponed battles" in words(club.get(cast.director, "direct"))
    club.reach_deadline()
    assert "close. “<b>Gripe</b>”" in words(club.get(cast.lucia, "log", 1))
    for page in ("battles", "round"):
        assert "Postponed" in words(club.get(cast.lucia, page, 1))
    for page in ("home", "direct", "corrections", "orders" if mode == "marching" else "challenges"):
        assert club.get(cast.director if page in ("direct", "corrections") else cast.marta, page).status_code == 200
    club.post(cast.director, "rule", 2, 1, **{"ruling-result": "won g1", "ruling-note": "Jugada"})
    while club.state.round == 2:
        club.reach_deadline()
    assert club.state.owners[25 if mode == "marching" else 23] == "g1"
    assert "Postponed from round 1" in words(club.get(cast.lucia, "battle", 1, 1))
    for page in ("chronicle", "round", "log"):
        for number in (1, 2):
            assert club.get(cast.lucia, page, number).status_code == 200
    assert club.get(cast.lucia, "replay").status_code == 200
    assert "Marta" in words(club.get(cast.lucia, "chronicle", 2))


def test_the_api_postpones_it_and_says_where_it_went(charged, cast):
    def call(user, method, path, **body):
        client = Client(headers={"authorization": f"Bearer {issue_token(user, method + path)}"})
        address = f"/api/v1/leagues/{charged.league.slug}/rounds/{path}"
        return getattr(client, method)(address, body, content_type="application/json").json()

    assert call(cast.marta, "put", "1/battles/1/postponement", wanted=True)["postponement_asked_by"] == "g1"
    assert call(cast.inigo, "put", "1/battles/1/postponement", wanted=True)["postponed"]
    charged.reach_deadline()
    assert [each["number"] for each in call(cast.pau, "get", "1/battles") if each["postponed"]] == [1]
    assert call(cast.marta, "post", "1/battles/1/report", ending="drawn")["code"] == "postponed"
    assert call(cast.marta, "post", "2/battles/1/report", ending="drawn")["postponed_from"] == 1
