"""What the map's sheet says and does: a charge's preview, and cancelling an order."""

import pytest

from estandarte.campaign.reports import ReportResult
from estandarte.campaign.state import Ending, Result
from estandarte.web.league.viewer import Actor
from estandarte.web.orders import secret_orders
from estandarte.web.orders.actions import cancel_order
from estandarte.web.rejections import ActionRejected
from tests.league import Club, words


@pytest.fixture
def club(cast, clock, client_for):
    marta = {"banners": (("main", 22), ("scout", 12))}
    return Club(cast, clock, client_for, founders={"marta": marta, "lucia": {"squares": (24,)}})


def tap(club, square, route=""):
    return words(club.post(club.cast.marta, "orders", round=1, banner="g1.1", route=route, tap=square))


def cancel(club, number=1, **fields):
    banner = f"g1.{number}"
    fresh = {"round": 1, "banner": banner, "version": club.saved(club.cast.marta)[banner].version}
    return words(club.post(club.cast.marta, "cancel_order", **fresh | fields))


@pytest.mark.parametrize("supported", [False, True])
def test_a_charge_is_previewed_as_it_turns_out(club, cast, supported):
    if supported:
        club.order(cast.marta, "support 13 14 25", 2)
    said, before = tap(club, 25, "23 24"), club.state
    assert "A win takes 23, 24 and 25. You capture: city." in said
    club.order(cast.marta, "charge 23 24 25")
    club.reach_deadline()
    battle = club.battle_of("g1")
    ours, theirs = battle.sides
    assert bool(ours.support) == supported
    assert f"Íñigo Núñez defends with {theirs.points} points, against your {ours.points}." in said
    club.submit(ReportResult(battle.number, "g2", Result(Ending.WON, "g1")))
    club.reach_deadline()
    assert {square for square, owner in club.state.owners.items() if owner != before.owners.get(square)} == {23, 24, 25}


def test_a_preview_owes_nothing_to_the_defenders_orders_and_a_march_has_none(club, cast):
    before = tap(club, 25)
    club.order(cast.inigo, "charge 24 23 22")
    assert "defends with" in before
    assert tap(club, 25) == before
    assert "defends with" not in tap(club, 24)


def test_cancelling_the_last_order_warns_that_the_round_would_be_missed(club, cast):
    club.order(cast.marta, "move 23")
    club.order(cast.marta, "hold", 2)
    assert "Cancelled. A banner with no order holds." in cancel(club, 2)
    assert secret_orders.who_has_ordered(club.league, club.state) == {"g1"}
    assert "this counts as a missed round" in cancel(club)
    club.reach_deadline()
    club.reach_deadline()
    assert (club.state.banners["g1.1"].square, club.state.generals["g1"].missed) == (22, 1)


def test_an_order_is_not_cancelled_from_a_stale_tab_by_a_director_or_late(club, cast):
    club.order(cast.marta, "move 23")
    assert "so it has not been cancelled" in cancel(club, version="older")
    with pytest.raises(ActionRejected, match="not yours"):
        cancel_order(Actor(club.league, cast.director, "g1"), 1, "g1.1")
    club.reach_deadline()
    assert "has passed" in words(club.post(cast.marta, "cancel_order", round=1, banner="g1.1"))
    assert club.state.banners["g1.1"].square == 23


def test_with_every_order_in_the_page_shows_the_one_saved_last(club, cast, clock):
    club.order(cast.marta, "move 23")
    clock.advance(seconds=1)
    assert "Saved order: Move to 13 Cancel" in words(club.order(cast.marta, "move 13", 2))


def test_a_banner_tapped_after_the_resolution_leads_to_a_whole_page(club, cast):
    club.reach_deadline()
    response = club.client_for(cast.marta).get(club.url("orders"), {"banner": "g1.1"}, headers={"HX-Request": "true"})
    assert response["HX-Redirect"] == club.url("orders")
