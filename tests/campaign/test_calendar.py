from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from estandarte.campaign.board import Board
from estandarte.campaign.calendar import Extend, Scheduled, TakeBreak, Timing, deadline
from estandarte.campaign.close import Close
from estandarte.campaign.engine import Campaign
from estandarte.campaign.founding import Founder, Opening, Start
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.ruleset import Ruleset
from estandarte.refusal import Refusal

MADRID = ZoneInfo("Europe/Madrid")


def madrid(month, day, hour=23, minute=0):
    return datetime(2027, month, day, hour, minute, tzinfo=MADRID).astimezone(UTC)


def started(at):
    campaign = Campaign(Opening(Board((".....",)), Ruleset(), "Europe/Madrid"))
    campaign.submit(Start((Founder("ana", 1), Founder("beto", 5)), at))
    return campaign


def cause(events):
    return next(event.cause for event in events if isinstance(event, Scheduled))


def test_r02_a_round_is_four_days_of_orders_and_ten_of_battles():
    campaign = started(madrid(1, 10, 18))
    assert deadline(campaign.state) == madrid(1, 14)
    assert cause(campaign.submit(Resolve({}, madrid(1, 14) + timedelta(seconds=2)))) is Timing.PLANNED
    assert deadline(campaign.state) == madrid(1, 24)
    campaign.submit(Close(madrid(1, 24) + timedelta(seconds=2)))
    assert deadline(campaign.state) == madrid(1, 28)


@pytest.mark.parametrize(("month", "day", "hours"), [(3, 23, 47), (10, 26, 49)])
def test_an_extension_across_a_clock_change_keeps_the_local_hour(month, day, hours):
    campaign = started(madrid(month, day, 12))
    before = deadline(campaign.state)
    campaign.submit(Extend(2))
    assert deadline(campaign.state) - before == timedelta(hours=hours)
    assert {due.astimezone(MADRID).hour for due in (deadline(campaign.state), campaign.state.schedule.close_due)} == {
        23
    }


def test_r04_the_extensions_of_both_phases_add_up_to_seven_days_and_the_next_round_has_its_own():
    campaign = started(madrid(1, 10, 18))
    campaign.submit(Extend(4))
    campaign.submit(Resolve({}, madrid(1, 18)))
    with pytest.raises(Refusal) as refused:
        campaign.submit(Extend(4))
    assert (refused.value.code, refused.value.details) == ("extension_limit", {"left": 3})
    campaign.submit(Extend(3))
    assert deadline(campaign.state) == madrid(1, 31)
    campaign.submit(Close(madrid(1, 31)))
    campaign.submit(Extend(7))
    assert deadline(campaign.state) == madrid(2, 11)


def test_an_early_step_leaves_later_dates_where_they_were():
    campaign = started(madrid(1, 10, 18))
    assert cause(campaign.submit(Resolve({}, madrid(1, 11, 9)))) is Timing.EARLY
    assert (deadline(campaign.state), campaign.state.schedule.flight_due) == (madrid(1, 24), madrid(1, 13, 9))
    assert cause(campaign.submit(Close(madrid(1, 12, 9)))) is Timing.EARLY
    assert deadline(campaign.state) == madrid(1, 28)


def test_after_downtime_the_next_phase_gets_its_full_length():
    campaign = started(madrid(1, 10, 18))
    assert cause(campaign.submit(Resolve({}, madrid(2, 1, 23, 30)))) is Timing.DOWNTIME
    assert deadline(campaign.state) == madrid(2, 12)


def test_a_break_moves_the_dates_and_uses_up_no_extension():
    campaign = started(madrid(1, 10, 18))
    campaign.submit(TakeBreak(21))
    campaign.submit(Extend(7))
    assert deadline(campaign.state) == madrid(2, 11)
