"""A list for one battle goes up to what its side fields, and leaves the banners' lists alone."""

import pytest
from msgspec.structs import replace

from estandarte.campaign.alliances import SeekAlliance
from estandarte.campaign.battles import Reinforce
from estandarte.campaign.close import Close
from estandarte.campaign.engine import begin, decide, fold
from estandarte.campaign.founding import Founder
from estandarte.campaign.heroes.armies import ListArmy, fielded, list_limit, reserve
from estandarte.campaign.heroes.battle_lists import Contingent, ListForBattle
from estandarte.campaign.heroes.presence import check_presence
from estandarte.campaign.heroes.records import Recruit, Tally
from estandarte.campaign.heroes.tallies import FileTally
from estandarte.campaign.reports import AnswerReport, ReportResult
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.ruleset import Role
from estandarte.campaign.state import Phase
from tests.campaign.positions import MAIN, SCOUT, parsed, started
from tests.campaign.test_aftermath import DRAW, refused

URRACA, SPEARS = Recruit("urraca", "Urraca", Role.COMMANDER, 400), Recruit("spears", "Lanceros", points=1600)
HOUNDS = Recruit("hounds", "Batidores", points=300, fast=True)
GROM, RIDERS = Recruit("grom", "Grom", Role.COMMANDER, 500), Recruit("riders", "Jinetes", points=700)


def levy(points, key="levy"):
    return Recruit(key, "Leva", points=points)


def resolved(orders, beto_at=25):
    """Ana's main is on 24 and her scouts on 14. Beto's city is 25, and his ally Cris stands beside it."""
    ana = Founder("ana", 1, banners=((MAIN, 24), (SCOUT, 14)))
    campaign = started(
        ana, Founder("beto", 25, banners=((MAIN, beto_at),)), Founder("cris", 50, banners=((MAIN, 26),)), home_truce=0
    )
    campaign.submit(SeekAlliance("beto", "cris", True))
    campaign.submit(SeekAlliance("cris", "beto", True))
    campaign.submit(Resolve({}))
    campaign.submit(Close())
    for banner, army in (("ana.1", (URRACA, SPEARS)), ("ana.2", (HOUNDS,)), ("beto.1", (GROM, RIDERS))):
        campaign.submit(ListArmy(banner, army))
    campaign.submit(Resolve(parsed(orders)))
    return campaign


@pytest.fixture
def assault():
    return resolved({"ana.1": "charge 25"})


def limit(campaign, general):
    return Contingent(campaign.state, campaign.state.battles[1], general).limit


def on_the_table(campaign, general):
    return [(one.id, one.points) for one in fielded(campaign.state, campaign.state.battles[1], general)]


def test_a_banner_in_its_city_lists_the_garrisons_points_too_and_not_one_more(assault):
    assault.submit(ListForBattle(1, "beto", (GROM, replace(RIDERS, points=1500), levy(250))))
    assert on_the_table(assault, "beto") == [("grom", 500), ("riders", 1500), ("levy", 250)]
    assert [one.points for one in assault.state.companies["beto"].army("beto.1")] == [500, 700]
    with refused("over_battle_points"):
        assault.submit(ListForBattle(1, "beto", (GROM, levy(1751))))
    assert fold(begin(assault.opening), assault.events) == assault.state


def test_a_garrison_alone_draws_on_any_banner_but_never_on_the_commander():
    campaign = resolved({"ana.1": "charge 25"}, beto_at=47)
    campaign.submit(ListForBattle(1, "beto", (RIDERS, levy(limit(campaign, "beto") - 700))))
    with refused("commander_leads_main"):
        campaign.submit(ListForBattle(1, "beto", (GROM,)))


def test_a_banner_that_is_not_there_sends_nobody_and_one_that_helps_sends_its_share(assault):
    with refused("banner_is_elsewhere"):
        assault.submit(ListForBattle(1, "ana", (URRACA, HOUNDS)))
    assault.submit(Reinforce("ana.2", 24))
    with refused("over_help_points"):
        assault.submit(ListForBattle(1, "ana", (URRACA, HOUNDS)))
    assault.submit(ListForBattle(1, "ana", (URRACA, SPEARS, replace(HOUNDS, points=250))))


def test_the_leading_banners_condition_holds_for_all_but_its_support():
    campaign = resolved({"ana.2": "charge 15 25", "ana.1": "support 25"})
    campaign.submit(ListForBattle(1, "ana", (HOUNDS, levy(200), URRACA)))
    with refused("too_few_fast"):
        campaign.submit(ListForBattle(1, "ana", (replace(HOUNDS, points=100), levy(300))))


def test_an_ally_lists_what_they_lend_and_the_two_lists_share_the_sides_points(assault):
    with refused("not_in_battle"):
        assault.submit(ListForBattle(1, "cris", (levy(100),)))
    assault.submit(Reinforce("cris.1", 25))
    assert (limit(assault, "beto"), limit(assault, "cris")) == (2500, 250)
    assault.submit(ListForBattle(1, "cris", (levy(100),)))
    assault.submit(ListForBattle(1, "beto", (GROM, levy(1850))))
    assert (limit(assault, "beto"), limit(assault, "cris")) == (2400, 150)


def test_a_veteran_keeps_their_role(assault):
    with refused("role_is_the_banners"):
        assault.submit(ListForBattle(1, "beto", (GROM, replace(RIDERS, role=Role.HERO))))


def test_those_listed_fight_and_earn_and_those_left_out_do_not(assault):
    assault.submit(ListForBattle(1, "beto", (GROM, levy(250))))
    assault.submit(ReportResult(1, "ana", DRAW))
    with refused("banner_did_not_fight"):
        check_presence(assault.state, FileTally(1, "beto", Tally(("riders",))))
    assault.submit(FileTally(1, "beto", Tally(("grom", "levy"), feat="levy")))
    assault.submit(AnswerReport(1, "beto", 1, agrees=True))
    assert [(one.id, one.feats) for one in reserve(assault.state, "beto")] == [("levy", 1)]


def test_an_empty_list_brings_the_banners_back_and_disbands_its_recruits(assault):
    assault.submit(ListForBattle(1, "beto", (GROM, levy(250))))
    assault.submit(ListForBattle(1, "beto", ()))
    assert (on_the_table(assault, "beto"), reserve(assault.state, "beto")) == ([("grom", 500), ("riders", 700)], [])


def test_leaving_the_banners_list_does_not_take_a_unit_out_of_the_battles(assault):
    assault.submit(ListForBattle(1, "beto", (GROM, RIDERS)))
    assault.submit(ListArmy("beto.1", (GROM,)))
    assert on_the_table(assault, "beto") == [("grom", 500), ("riders", 700)]


def test_in_the_playoff_the_main_banner_lists_its_points(assault):
    state, army = assault.state, (GROM, levy(2000))
    state = replace(state, rules=replace(state.rules, playoff_points=2500))
    assert list_limit(state, state.banners["beto.1"]) == 2000
    [listed] = decide(replace(state, phase=Phase.PLAYOFF), ListArmy("beto.1", army))
    assert listed.recruits == army
