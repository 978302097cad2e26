"""Whose commander can have fought."""

import pytest

from estandarte.campaign.battles import Reinforce
from estandarte.campaign.close import Close
from estandarte.campaign.commanders import check_survivors, may_have_commander
from estandarte.campaign.founding import Founder
from estandarte.campaign.heroes.records import Tally
from estandarte.campaign.heroes.tallies import FileTally
from estandarte.campaign.reports import ReportResult, RuleOnBattle
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.state import Ending, Result
from estandarte.refusal import Refusal
from tests.campaign.positions import MAIN, SCOUT, parsed, started

ANA = Founder("ana", 1, banners=((MAIN, 13), (SCOUT, 24)))
BETO = Founder("beto", 50, banners=((MAIN, 25),))
SCOUT_CHARGES = {"ana.2": "charge 25"}


def resolved(orders, *founders):
    campaign = started(*founders or (ANA, BETO))
    campaign.submit(Resolve(parsed(orders)))
    return campaign


def commanded(campaign):
    return [side.general for side in campaign.state.battles[1].sides if may_have_commander(campaign.state, side)]


def claims(general):
    result = Result(Ending.DRAWN, survivors=(general,))
    return [ReportResult(1, "ana", result), RuleOnBattle(1, result), FileTally(1, general, Tally(), survived=True)]


def test_the_commander_marches_with_the_main_banner_and_no_other():
    assert commanded(resolved({"ana.1": "charge 14 25"})) == ["ana", "beto"]
    assert commanded(resolved(SCOUT_CHARGES)) == ["beto"]


def test_a_main_banner_that_supports_brings_the_commander():
    assert commanded(resolved(SCOUT_CHARGES | {"ana.1": "support 14 25"})) == ["ana", "beto"]


def test_a_main_banner_that_reinforces_brings_the_commander():
    campaign = resolved(SCOUT_CHARGES)
    campaign.submit(Reinforce("ana.1", 24))
    assert commanded(campaign) == ["ana", "beto"]


def test_an_allys_main_banner_brings_no_commander():
    campaign = resolved(SCOUT_CHARGES, ANA, BETO, Founder("carla", 41, banners=((MAIN, 33),), allies=("ana",)))
    campaign.submit(Reinforce("carla.1", 24))
    assert commanded(campaign) == ["beto"]


def test_the_commander_may_lead_any_game_that_is_off_the_map():
    assert sorted(commanded(resolved({}))) == ["ana", "beto"]


@pytest.mark.parametrize(("absent", "present"), list(zip(claims("ana"), claims("beto"), strict=True)))
def test_a_report_ruling_or_tally_can_name_only_a_commander_who_was_there(absent, present):
    state = resolved(SCOUT_CHARGES).state
    check_survivors(state, present)
    with pytest.raises(Refusal) as refused:
        check_survivors(state, absent)
    assert refused.value.code == "commander_did_not_fight"


@pytest.mark.parametrize("command", [FileTally(1, "ana", Tally()), FileTally(1, "ana", Tally(), False), Close()])
def test_a_command_that_names_no_survivor_passes(command):
    assert check_survivors(resolved(SCOUT_CHARGES).state, command) is None


@pytest.mark.parametrize("claim", claims("ana"))
def test_the_commands_themselves_trust_the_survivors_that_they_are_given(claim):
    campaign = resolved(SCOUT_CHARGES)
    campaign.submit(ReportResult(1, "ana", Result(Ending.DRAWN)))
    campaign.submit(claim)
    assert campaign.state.battles[1].result.survivors == ("ana",)
