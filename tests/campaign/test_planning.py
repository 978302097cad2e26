"""Working out a route, tap by tap."""

import pytest

from estandarte.campaign.founding import Founder
from estandarte.campaign.planning import RoutePlan
from estandarte.campaign.survey import Survey
from estandarte.narration.campaign.objections import explain_objection
from estandarte.narration.campaign.voice import Voice
from tests.campaign.positions import MAIN, SCOUT, started

ROWS = (
    "..........",  # Ana's main banner is on 1, Beto's on 4, and Beto's scout on 9
    "..........",  # Carla, Ana's ally, is on 13
    "..........",  # Ana's scout is on 22
    "~.........",
    "..........",
)
STATE = started(
    Founder("ana", 1, banners=((MAIN, 1), (SCOUT, 22))),
    Founder("beto", 50, banners=((MAIN, 4), (SCOUT, 9))),
    Founder("carla", 45, banners=((MAIN, 13),), allies=("ana",)),
    rows=ROWS,
).state


def plan(*route):
    return RoutePlan(Survey(STATE), STATE.banners["ana.1"], route)


def test_a_tap_carries_the_route_on_by_the_cheapest_way():
    tapped = plan(11).tapped(3)
    assert (tapped.route[0], tapped.route[-1], tapped.spent, tapped.is_attack) == (11, 3, 3, False)


def test_a_tap_on_the_route_cuts_it_back_and_one_on_the_banner_clears_it():
    assert plan(11, 12, 3).tapped(12).route == (11, 12)
    assert plan(11, 12, 3).tapped(1).route == ()


def test_a_tap_beyond_what_is_left_of_the_movement_starts_the_route_again():
    assert plan(2, 3, 14, 15).tapped(21).route == (11, 21)


def test_a_route_that_ends_on_a_rival_is_an_attack_and_goes_no_further():
    attack = plan().tapped(4)
    assert (attack.route, attack.is_attack, attack.moves, attack.targets) == ((2, 3, 4), True, [], [])


def test_the_next_moves_are_those_that_the_movement_left_can_pay_for():
    assert plan(2, 3, 14).moves == [5, 15, 23, 24, 25]


def test_targets_are_rivals_within_reach_and_never_allies():
    assert plan().targets == [4]


def test_a_faulty_route_is_valid_up_to_its_first_fault():
    faulty = plan(2, 3, 25, 26)
    assert (faulty.objection.code, faulty.valid_part().route) == ("not_adjacent", (2, 3))


@pytest.mark.parametrize(
    ("square", "code"),
    [(99, "off_map"), (31, "water"), (22, "occupied"), (13, "allied"), (9, "out_of_reach"), (30, "out_of_reach")],
)
def test_a_tap_that_leads_nowhere_has_a_reason(square, code):
    assert plan().tapped(square) is None
    assert (plan().why_not(square).code, plan().why_not(square).square) == (code, square)


def test_a_square_out_of_reach_is_explained_with_the_banners_movement():
    assert explain_objection(plan().why_not(30), Voice(STATE)).startswith("No open route reaches 30 with 4 movement.")
