from datetime import date

import pytest

from estandarte.campaign.amendments import expected_closes
from estandarte.campaign.board import Board
from estandarte.campaign.calendar import Extend, TakeBreak, deadline
from estandarte.campaign.close import Close
from estandarte.campaign.engine import Campaign
from estandarte.campaign.founding import Founder, Opening, Start
from estandarte.campaign.rescheduling import EndBreak, Reschedule, break_days_left
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.ruleset import Mode, Ruleset
from estandarte.refusal import Refusal
from tests.campaign.test_calendar import MADRID, madrid

NOW = madrid(1, 10, 18)  # a Sunday
THURSDAY = 3


def started(first_day=None, weekday=None, **rules):
    campaign = Campaign(Opening(Board((".....",)), Ruleset(**rules), "Europe/Madrid"))
    campaign.submit(Start((Founder("ana", 1), Founder("beto", 5)), NOW, first_day=first_day, weekday=weekday))
    return campaign


def test_the_first_round_is_counted_from_the_chosen_day():
    assert deadline(started(date(2027, 2, 1)).state) == madrid(2, 5)
    assert started(date(2027, 1, 10)).state == started().state


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("battle_days", [10, 8])
def test_every_round_closes_on_the_chosen_weekday_at_the_local_hour(mode, battle_days):
    closes = expected_closes(started(weekday=THURSDAY, mode=mode, battle_days=battle_days).state).values()
    assert {(due.astimezone(MADRID).weekday(), due.astimezone(MADRID).hour) for due in closes} == {(THURSDAY, 23)}
    assert min(closes) == madrid(1, 28)


def test_the_weekday_comes_back_after_an_extension_and_an_outage():
    campaign = started(weekday=THURSDAY)
    campaign.submit(Extend(2))
    campaign.submit(Resolve({}, deadline(campaign.state)))
    expected = expected_closes(campaign.state)
    campaign.submit(Close(madrid(1, 30)))
    assert campaign.state.schedule.close_due == expected[2] == madrid(2, 18)
    campaign.submit(Resolve({}, madrid(2, 10, 9)))
    assert deadline(campaign.state) == madrid(2, 25)


@pytest.mark.parametrize("mode", Mode)
def test_seventy_days_typed_for_seven_can_be_undone_either_way(mode):
    meant, shortened, moved = (started(mode=mode) for _each in range(3))
    meant.submit(TakeBreak(7, at=NOW))
    for campaign in (shortened, moved):
        campaign.submit(TakeBreak(70, at=NOW))
    shortened.submit(EndBreak(NOW, date(2027, 1, 17)))
    moved.submit(Reschedule(NOW, deadline(meant.state).astimezone(MADRID).date()))
    assert shortened.state == moved.state == meant.state


def test_a_break_ended_today_leaves_the_days_that_were_left():
    campaign, later = started(), madrid(4, 2, 12)
    campaign.submit(TakeBreak(100, at=NOW))
    campaign.submit(EndBreak(later, date(2027, 4, 2)))
    assert (deadline(campaign.state), break_days_left(campaign.state, later)) == (madrid(4, 6), 0)


def test_moving_an_extension_back_returns_its_days():
    campaign = started()
    campaign.submit(Extend(7))
    campaign.submit(Reschedule(NOW, date(2027, 1, 15)))
    assert campaign.state.schedule.extended_days == 1


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (Reschedule(NOW, date(2027, 1, 10)), "too_little_notice"),
        (Reschedule(NOW, date(2027, 1, 9)), "day_out_of_range"),
        (Reschedule(NOW, date(9999, 12, 31)), "day_out_of_range"),
        (Reschedule(NOW, date(2027, 1, 20), weekday=7), "no_such_weekday"),
        (EndBreak(NOW, date(2027, 1, 9)), "outside_break"),
        (EndBreak(NOW, date(2027, 1, 17)), "outside_break"),
        (EndBreak(madrid(1, 17, 9), date(2027, 1, 17)), "no_break"),
    ],
)
def test_dates_that_are_refused(command, code):
    campaign = started()
    campaign.submit(TakeBreak(7, at=NOW))
    with pytest.raises(Refusal) as refused:
        campaign.submit(command)
    assert refused.value.code == code
