"""The list of what a banner can be told."""

from random import Random

from estandarte.campaign.checking import check_orders, order_options
from estandarte.campaign.founding import Founder
from estandarte.campaign.orders import ATTACKS, HOLD, Order, OrderKind
from estandarte.campaign.ruleset import ConstructionKind
from estandarte.campaign.state import Site
from estandarte.campaign.survey import Survey
from tests.campaign.positions import MAIN, SCOUT, parsed, started

BETO = Founder("beto", 50, banners=((MAIN, 25), (SCOUT, 35)))
CITY = ConstructionKind.CITY


def ana(**position):
    return Founder("ana", 1, **{"banners": ((MAIN, 24), (SCOUT, 34)), "resources": 20} | position)


def options(founder, banner="ana.1", given=None, routes=()):
    """Each order's text, with the code of its refusal."""
    state = started(founder, BETO).state
    found = order_options(Survey(state), state.banners[banner], parsed(given or {}), routes)
    return {str(order): refusal and refusal.code for order, refusal in found.items()}


def test_on_an_empty_square_every_construction_is_listed_with_any_reason_against_it():
    assert options(ana()) == {
        "hold": None,
        "build pass": "wrong_terrain",
        "build fortress": None,
        "build city": None,
        "build dock": "wrong_terrain",
    }
    assert options(ana(resources=0))["build city"] == "cannot_afford"


def test_a_site_can_only_be_carried_on():
    assert options(ana(sites={24: Site(CITY, 1)}, resources=0)) == {"hold": None, "build city": None}


def test_only_a_captured_construction_can_be_razed():
    assert options(ana(constructions={24: CITY})) == {"hold": None}
    assert options(ana(constructions={24: CITY}, captured=(24,))) == {"hold": None, "raze": None}


def test_a_route_is_a_move_unless_it_ends_on_a_rival():
    listed = options(ana(constructions={24: CITY}), routes=[(14, 15), (14, 25)])
    assert list(listed) == ["hold", "move 14 15", "charge 14 25", "support 14 25"]


def test_an_older_banners_charge_leaves_a_younger_one_only_support():
    listed = options(ana(), "ana.2", {"ana.1": "charge 25"}, [(35,)])
    assert (listed["charge 35"], listed["support 35"]) == ("too_many_charges", None)


def test_a_banners_own_earlier_order_does_not_count_against_it():
    assert options(ana(), "ana.1", {"ana.1": "charge 25"}, [(35,)])["charge 35"] is None


def test_whatever_the_rules_accept_is_listed_as_legal_by_some_route():
    rows = (".hff.m....", "..........", "..~.......", "..~.......", "..........")
    state = started(ana(), BETO, rows=rows).state
    survey, dice = Survey(state), Random(1)

    def aim(order):
        return order.kind, order.builds, order.route[-1:]

    for banner in state.banners.values():
        tried = [HOLD, Order(OrderKind.RAZE), *(Order(OrderKind.BUILD, builds=kind) for kind in ConstructionKind)]
        for _ in range(300):
            walk = [banner.square]
            for _ in range(dice.randint(1, 4)):
                walk.append(dice.choice(sorted(state.board.neighbours[walk[-1]])))
            tried += [Order(kind, tuple(walk[1:])) for kind in (OrderKind.MOVE, *ATTACKS)]
        accepted = {aim(order) for order in tried if not check_orders(survey, {banner.id: order})}
        legal = {aim(order) for order, refusal in order_options(survey, banner, {}).items() if not refusal}
        assert accepted <= legal
        assert {OrderKind.MOVE, *ATTACKS} <= {kind for kind, _, _ in accepted}
