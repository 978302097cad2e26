from datetime import timedelta

import pytest

from estandarte.campaign.calendar import deadline
from estandarte.campaign.reports import ReportResult
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.state import Ending, Phase, Result
from estandarte.web import jobs
from estandarte.web.league.calendar_versions import advance_version, calendar_version
from estandarte.web.league.store import DEADLINE_JOB, journal
from tests.forms.page_form import PageForm
from tests.league import words


def resolutions(club):
    return sum(isinstance(record.command, Resolve) for record in journal.entries(club.league.game))


def test_nothing_resolves_early_by_itself_even_when_all_have_ordered(club, cast, clock):
    for player in (cast.marta, cast.inigo, cast.lucia, cast.pau):
        club.order(player, "hold")
    clock.set(deadline(club.state) - timedelta(seconds=1))
    jobs.run_due()
    assert club.state.phase is Phase.ORDERS


def test_a_server_that_was_down_over_several_deadlines_resolves_once(club, clock):
    clock.advance(days=40)
    jobs.run_due()
    jobs.run_due()
    assert (club.state.round, club.state.phase, resolutions(club)) == (1, Phase.BATTLES, 1)
    assert deadline(club.state) - clock.now >= timedelta(days=10)
    assert "The server was down at the deadline" in words(club.get(None, "log"))


def test_a_job_that_runs_again_after_a_crash_finds_nothing_to_do_and_keeps_the_next_deadline(club, clock):
    club.reach_deadline()
    jobs.schedule(DEADLINE_JOB, str(club.league.pk), clock.now)
    jobs.run_due()
    assert (club.state.phase, resolutions(club)) == (Phase.BATTLES, 1)
    club.reach_deadline()
    assert club.state.round == 2


def test_an_extension_moves_the_job_and_an_old_page_cannot_extend_again(club, cast, clock):
    due, version = deadline(club.state), calendar_version(club.state)
    for _tab in range(2):
        club.post(cast.director, "extend", days=2, version=version)
    assert deadline(club.state) == due + timedelta(days=2)
    clock.set(due)
    jobs.run_due()
    assert club.state.phase is Phase.ORDERS
    refused = club.post(cast.director, "extend", days=6, version=calendar_version(club.state))
    assert "Days left to give: 5. (Rule R-04: Extensions)" in words(refused)


def test_advancing_again_from_an_old_page_does_not_also_close_the_round(club, cast):
    version = advance_version(club.state)
    for _tab in range(2):
        club.post(cast.director, "advance", version=version)
    assert (club.state.round, club.state.phase) == (1, Phase.BATTLES)
    log = words(club.get(None, "log"))
    assert "The director resolved early." in log
    assert "Diego A departure from the calendar" in log


def test_a_season_runs_itself_to_the_play_off_and_then_stops(club):
    while club.state.phase is not Phase.PLAYOFF:
        club.reach_deadline()
    assert (club.state.round, resolutions(club), deadline(club.state)) == (20, 20, None)


@pytest.mark.parametrize(
    ("left", "said"), [({"days": 13}, "13 days"), ({"hours": 40}, "40 hours"), ({"minutes": 95}, "95 minutes")]
)
def test_the_home_page_says_how_long_is_left(club, cast, clock, left, said):
    clock.set(deadline(club.state) - timedelta(**left))
    assert f"By Friday 8 March, 23:00 (in {said})" in words(club.get(cast.marta))


def test_opening_a_forms_address_explains_itself_and_does_nothing(club, cast):
    response = club.get(cast.director, "advance")
    assert (response.status_code, club.state.phase) == (405, Phase.ORDERS)
    assert "This address only receives a form" in words(response)


def test_an_order_given_meanwhile_does_not_stop_an_early_resolution(club, cast):
    form = PageForm(club.get(cast.director, "direct"), route="league:advance")
    club.order(cast.marta, "move 23")
    assert "The orders are resolved." in words(form.send())


def test_an_early_close_waits_until_the_director_has_seen_the_latest_report(club, cast):
    club.reach_deadline()
    form = PageForm(club.get(cast.director, "preview_close"), route="league:advance")
    club.submit(ReportResult(club.battle_of("g1").number, "g1", Result(Ending.WON, "g1")))
    refused = form.send()
    assert (refused.request["PATH_INFO"], club.state.round) == (club.url("preview_close"), 1)
    assert "The round is closed." in words(PageForm(refused, route="league:advance").send())
