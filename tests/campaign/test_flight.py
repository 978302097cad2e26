"""Who may flee. Each case asks `may_flee`, and then tries it."""

from datetime import UTC, datetime, timedelta

import pytest

from estandarte.campaign.battles import Stand
from estandarte.campaign.founding import Founder
from estandarte.campaign.reports import Flee, ReportResult, may_flee
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.state import Ending, Result
from estandarte.refusal import Refusal
from tests.campaign.positions import MAIN, parsed, started

NOON = datetime(2027, 1, 10, 12, tzinfo=UTC)
CHARGE = {"ana.1": "charge 25"}


def resolved(orders, at=NOON):
    ana, beto = Founder("ana", 1, banners=((MAIN, 24),)), Founder("beto", 50, banners=((MAIN, 25),))
    campaign = started(ana, beto, at=at)
    campaign.submit(Resolve(parsed(orders), at))
    return campaign


def assert_flees(campaign, at):
    assert may_flee(campaign.state, 1, "beto", at)
    campaign.submit(Flee(1, "beto", at))
    assert campaign.state.battles[1].result == Result(Ending.FLED, "ana")


def refusal(campaign, general="beto", at=NOON):
    assert not may_flee(campaign.state, 1, general, at)
    with pytest.raises(Refusal) as refused:
        campaign.submit(Flee(1, general, at))
    return refused.value.code


def test_the_defender_may_flee_until_the_time_for_it_ends():
    campaign = resolved(CHARGE)
    due = campaign.state.schedule.flight_due
    assert refusal(campaign, at=due) == "too_late_to_flee"
    assert_flees(campaign, due - timedelta(seconds=1))


def test_without_a_calendar_it_is_never_too_late_to_flee():
    assert_flees(resolved(CHARGE, at=None), NOON)


def test_only_the_defender_may_flee():
    assert refusal(resolved(CHARGE), "ana") == "cannot_flee"
    assert refusal(resolved(CHARGE), "carla") == "not_in_battle"


@pytest.mark.parametrize("orders", [CHARGE | {"beto.1": "charge 24"}, {}])
@pytest.mark.parametrize("general", ["ana", "beto"])
def test_nobody_flees_a_mutual_charge_or_a_game_off_the_map(orders, general):
    assert refusal(resolved(orders), general) == "cannot_flee"


@pytest.mark.parametrize(
    ("command", "code"),
    [(Stand(1, "beto"), "already_stood"), (ReportResult(1, "ana", Result(Ending.DRAWN)), "already_reported")],
)
def test_standing_or_a_report_ends_the_chance_to_flee(command, code):
    campaign = resolved(CHARGE)
    campaign.submit(command)
    assert refusal(campaign) == code
