"""Which heroes and units can have fought, and which bearers can change their role."""

import pytest

from estandarte.campaign.adjustments.heroes import AssignItem
from estandarte.campaign.battles import Reinforce
from estandarte.campaign.founding import Founder
from estandarte.campaign.heroes.armies import ListArmy
from estandarte.campaign.heroes.forge import ForgeItem
from estandarte.campaign.heroes.presence import check_presence, may_have_fought
from estandarte.campaign.heroes.records import Challenge, Recruit, Tally
from estandarte.campaign.heroes.tallies import FileTally
from estandarte.campaign.reports import ReportResult
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.ruleset import Role
from tests.campaign.positions import MAIN, SCOUT, parsed, started
from tests.campaign.test_aftermath import ANA, BETO, DRAW, PARTS, refused

SCOUTS = (Recruit("hounds", "Batidores", fast=True),)
SCOUT_CHARGES = {"ana.2": "charge 25"}


def resolved(orders, scouts=SCOUTS):
    ana = Founder("ana", 1, 50, banners=((MAIN, 13), (SCOUT, 24)))
    campaign = started(ana, Founder("beto", 50, banners=((MAIN, 25),)))
    for banner, army in (("ana.1", ANA), ("ana.2", scouts), ("beto.1", BETO)):
        campaign.submit(ListArmy(banner, army))
    campaign.submit(Resolve(parsed(orders)))
    return campaign


def present(campaign):
    return [fighter.id for fighter in may_have_fought(campaign.state, campaign.state.battles[1], "ana")]


def test_only_the_list_of_the_banner_that_fought_was_there_even_if_it_is_empty():
    assert present(resolved(SCOUT_CHARGES)) == ["hounds"]
    assert present(resolved(SCOUT_CHARGES, scouts=())) == []
    assert present(resolved({})) == ["urraca", "nuno", "spears"]


def test_a_banner_that_helps_brings_its_list():
    campaign = resolved(SCOUT_CHARGES)
    campaign.submit(Reinforce("ana.1", 24))
    assert present(campaign) == ["hounds", "urraca", "nuno", "spears"]


def test_whoever_is_on_record_as_having_fought_stays_so_when_the_list_changes():
    campaign = resolved(SCOUT_CHARGES)
    campaign.submit(ReportResult(1, "ana", DRAW))
    campaign.submit(side := FileTally(1, "ana", Tally(("hounds",), feat="hounds")))
    campaign.submit(ListArmy("ana.2", ()))
    check_presence(campaign.state, side)
    assert present(campaign) == ["hounds"]


@pytest.mark.parametrize(
    "side",
    [
        FileTally(1, "ana", Tally(("hounds", "nuno"), feat="nuno")),
        FileTally(1, "beto", Tally(("grom",), challenges=(Challenge("beto", "grom", "nuno"),))),
    ],
)
def test_a_hero_of_a_banner_that_did_not_fight_earns_no_feat_and_loses_no_challenge(side):
    with refused("banner_did_not_fight"):
        check_presence(resolved(SCOUT_CHARGES).state, side)


def listed(urraca, nuno):
    return ListArmy("ana.1", (Recruit("urraca", "Urraca", urraca), Recruit("nuno", "Nuño el Tuerto", nuno)))


@pytest.mark.parametrize(
    ("grade", "bearer", "demotion"),
    [(1, "nuno", listed(Role.COMMANDER, Role.CHARACTER)), (2, "urraca", listed(Role.HERO, Role.COMMANDER))],
)
def test_a_bearer_is_not_demoted_below_the_items_grade(grade, bearer, demotion):
    campaign = resolved({})
    campaign.submit(ForgeItem("ana", "blade", "Hoja", campaign.state.rules.grades[grade].id, PARTS, bearer))
    with refused("bearer_keeps_rank"):
        campaign.submit(demotion)


def test_a_bearer_may_step_down_to_the_grade_and_one_who_came_by_a_higher_item_keeps_their_role():
    campaign = resolved({})
    campaign.submit(ForgeItem("ana", "blade", "Hoja", "divine", PARTS, "urraca"))
    campaign.submit(AssignItem("blade", "ana", "nuno", reason="Desafío"))
    assert campaign.submit(listed(Role.COMMANDER, Role.HERO))
    campaign.submit(ForgeItem("ana", "axe", "Hacha", "artisan", PARTS, "urraca"))
    assert campaign.submit(listed(Role.CHARACTER, Role.COMMANDER))
