"""Who may flee. Each case asks `may_flee`, and then tries it."""

from datetime import UTC, datetime, timedelta

import pytest

from estandarte.campaign.battles import Stand
from estandarte.campaign.close import Close
from estandarte.campaign.founding import Founder
from estandarte.campaign.reports import AnswerReport, Flee, ReopenBattle, ReportResult, RuleOnBattle, may_flee
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.state import Ending, Result
from estandarte.refusal import Refusal
from tests.campaign.positions import MAIN, parsed, started

NOON = datetime(2027, 1, 10, 12, tzinfo=UTC)
CHARGE = {"ana.1": "charge 25"}
DRAW = Result(Ending.DRAWN)
CLAIM = ReportResult(1, "ana", Result(Ending.WON, "ana", ("ana",)))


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


def after(commands):
    campaign = resolved(CHARGE)
    for command in commands:
        campaign.submit(command)
    return campaign


@pytest.mark.parametrize(
    ("commands", "code"),
    [
        ([Stand(1, "beto")], "already_stood"),
        ([CLAIM, Stand(1, "beto")], "already_stood"),
        ([ReportResult(1, "beto", DRAW)], "already_reported"),
        ([CLAIM, AnswerReport(1, "beto", 1, agrees=True)], "already_reported"),
        ([RuleOnBattle(1, DRAW)], "already_reported"),
    ],
)
def test_standing_the_defenders_own_report_or_a_final_result_ends_the_chance_to_flee(commands, code):
    assert refusal(after(commands)) == code


@pytest.mark.parametrize(
    "commands", [[CLAIM], [CLAIM, AnswerReport(1, "beto", 1, agrees=False)], [RuleOnBattle(1, DRAW), ReopenBattle(1)]]
)
def test_the_attackers_word_leaves_the_defender_all_their_time_to_flee(commands):
    campaign, unreported = after(commands), after([])
    due = campaign.state.schedule.flight_due
    assert refusal(campaign, at=due) == "too_late_to_flee"
    for each in (campaign, unreported):
        assert_flees(each, due - timedelta(seconds=1))
        each.submit(Close())
    assert campaign.state.generals == unreported.state.generals
