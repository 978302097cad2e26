from datetime import timedelta

import pytest
from django.test import Client

from estandarte.campaign.amendments import expected_closes
from estandarte.campaign.calendar import deadline, local_day
from estandarte.campaign.ruleset import Mode, Ruleset
from estandarte.web import jobs
from estandarte.web.api.actions import issue_token
from estandarte.web.league.store import journal, set_rules
from tests.access.league_routes import positions_entered
from tests.access.world import World
from tests.forms.page_form import PageForm
from tests.league import words


def test_a_break_shows_its_dates_first_and_once_shortened_the_deadline_falls_on_time(club, cast, clock):
    due, today = deadline(club.state), local_day(club.state, clock.now)
    confirmation = club.get(cast.director, "take_break", days=70)
    assert deadline(club.state) == due
    shown = confirmation.context["rows"][0]
    PageForm(confirmation, route="league:take_break").send()
    assert (shown.was, shown.due) == (due, deadline(club.state))
    assert "Shorten or end the break" in words(club.get(cast.director, "direct"))

    confirmation = club.get(cast.director, "end_break", day=today + timedelta(days=7))
    PageForm(confirmation, route="league:end_break").send()
    assert local_day(club.state, deadline(club.state)) == local_day(club.state, due) + timedelta(days=7)
    assert "The director shortens the break by 63 days." in words(club.get(cast.marta, "log", 1))
    clock.set(deadline(club.state))
    jobs.run_due()
    assert club.state.phase == "battles"


def test_a_day_that_leaves_no_time_is_refused_before_any_confirmation(club, cast, clock):
    page = club.get(cast.director, "reschedule", day=local_day(club.state, clock.now))
    assert "less than 24 hours" in words(page)
    assert "Move the dates" not in words(page)


def test_a_league_starts_on_the_dates_that_were_shown(cast, clock, client_for):
    league = World(cast, clock, client_for, "muster", public=True).league
    chosen = {"first_day": (clock.now + timedelta(days=30)).date(), "weekday": 3}
    page = client_for(cast.director, "en").get(league.url("start_dates"), chosen)
    shown = [row.due for row in page.context["rows"]]
    PageForm(page, route="league:start").send()
    league.refresh_from_db()
    state = journal.state(league.game)
    assert shown[:2] == [state.schedule.orders_due, state.schedule.close_due]
    assert state.schedule.orders_due > clock.now + timedelta(days=33)
    assert local_day(state, state.schedule.close_due).weekday() == 3


@pytest.mark.parametrize("mode", Mode)
def test_a_half_played_league_starts_on_the_dates_that_were_shown_too(mode, cast, clock, client_for):
    world, director = World(cast, clock, client_for, "muster", public=True), client_for(cast.director, "en")
    set_rules(league := world.league, Ruleset(mode=mode, rounds=5))
    league.save()
    positions_entered(world)
    assert league.url("half_played_dates") in director.get(league.url("half_played")).text
    chosen = {"round": 4, "first_day": (clock.now + timedelta(days=30)).date(), "weekday": 3}
    assert (
        director.get(league.url("half_played_dates"), chosen | {"round": 6}).context["refusal"].code == "no_such_round"
    )
    page = director.get(league.url("half_played_dates"), chosen)
    shown = [row.due for row in page.context["rows"]]
    PageForm(page, route="league:half_played_dates").send()
    league.refresh_from_db()
    state = journal.state(league.game)
    assert (state.round, shown[-2:]) == (4, list(expected_closes(state).values()))
    assert shown[0] == deadline(state) > clock.now + timedelta(days=30)
    assert local_day(state, state.schedule.close_due).weekday() == 3


def test_the_api_previews_a_move_and_then_makes_it(club, cast, clock):
    client = Client(headers={"authorization": f"Bearer {issue_token(cast.director, 'bot')}"})
    address, before = f"/api/v1/leagues/{club.league.slug}/calendar", club.state
    move = {"day": str(local_day(before, deadline(before)) - timedelta(days=1)), "weekday": 4}
    preview = client.put(f"{address}/deadline", move | {"preview": True}, "application/json").json()
    assert club.state == before
    client.put(f"{address}/deadline", move, "application/json")
    assert client.get(address).json() == preview
    assert (deadline(club.state), preview["weekday"]) == (deadline(before) - timedelta(days=1), 4)
