import hashlib
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection

from estandarte.campaign.calendar import deadline
from estandarte.campaign.orders import HOLD
from estandarte.web import jobs
from estandarte.web.league.viewer import Actor
from estandarte.web.orders.actions import save_order
from estandarte.web.rejections import NotAllowed
from tests.forms.page_form import PageForm
from tests.league import Club, words


def saved_text(club, user, banner="g1.1"):
    return str(club.saved(user)[banner].order)


def tap(club, user, square, route=""):
    return club.post(user, "orders", round=1, banner="g1.1", version="", route=route, tap=square)


def route_of(response):
    return re.search(r'data-route="([^"]*)"', response.content.decode())[1]


def test_a_saved_order_gives_a_receipt_that_the_published_salt_proves(club, cast):
    page = words(club.order(cast.marta, "move 23 13"))
    receipt = club.saved(cast.marta)["g1.1"].receipt
    assert f"Saved: Move to 13, by way of 23. Receipt {receipt[:8]}." in page
    club.reach_deadline()
    proof = re.search(rf"{receipt} (\w+ 1 g1\.1 move 23 13)", words(club.get(None, "round")))[1]
    assert hashlib.sha256(proof.encode()).hexdigest() == receipt
    assert club.state.banners["g1.1"].square == 13


@pytest.mark.parametrize("late", [timedelta(0), timedelta(seconds=1)])
@pytest.mark.parametrize("resolved", [False, True])
def test_an_order_at_or_after_the_deadline_is_refused_with_a_message(club, cast, clock, late, resolved):
    clock.set(deadline(club.state) - timedelta(microseconds=1))
    club.order(cast.marta, "move 23")
    version = club.saved(cast.marta)["g1.1"].version
    clock.advance(microseconds=1, seconds=late.seconds)
    if resolved:
        jobs.run_due()
    reason = "The deadline for these orders has passed" if resolved else "The deadline has passed, so that was not"
    assert reason in words(club.order(cast.marta, "move 12", version=version))
    jobs.run_due()
    assert club.state.banners["g1.1"].square == 23


def test_a_page_left_open_since_last_round_cannot_order_for_this_one(club, cast):
    club.reach_deadline()
    club.reach_deadline()
    assert "Round 1 is over" in words(club.order(cast.marta, "move 23", round=1))
    assert club.saved(cast.marta) == {}


@pytest.mark.django_db(transaction=True)
def test_a_double_tap_counts_once_and_both_taps_get_the_same_receipt(club, cast):
    def send(client):
        try:
            form = {"round": 1, "banner": "g1.1", "version": "", "order": "move 23"}
            return words(client.post(club.url("orders"), form, follow=True))
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        pages = list(pool.map(send, [club.client_for(cast.marta, "en") for _tap in range(2)]))
    [saved] = club.saved(cast.marta).values()
    assert all(f"Saved: Move to 23. Receipt {saved.receipt[:8]}." in page for page in pages)


def test_a_stale_tab_cannot_silently_overwrite_a_newer_order(club, cast):
    club.order(cast.marta, "move 23")
    response = club.order(cast.marta, "move 12", version="", route="12")
    assert "changed somewhere else" in words(response)
    assert "replaces it with yours. Order Move to 23" in words(response)
    assert saved_text(club, cast.marta) == "move 23"
    assert route_of(response) == "12"
    version = re.search(r'name="version" value="(\w+)"', response.content.decode())[1]
    club.order(cast.marta, "move 12", version=version)
    assert saved_text(club, cast.marta) == "move 12"


def test_tapping_in_a_stale_tab_does_not_make_it_fresh(club, cast):
    club.order(cast.marta, "move 23")
    assert 'name="version" value=""' in tap(club, cast.marta, 12).content.decode()


def test_a_refused_order_names_its_rule_and_leaves_the_saved_one(club, cast):
    club.order(cast.marta, "hold")
    page = words(club.order(cast.marta, "move 13 4 5 6"))
    assert "Reaching 6 takes 5 movement, and this banner has 4. Shorten the route. (Rule R-14a: Movement)" in page
    assert saved_text(club, cast.marta) == "hold"


def test_nobody_orders_another_generals_banner(club, cast):
    assert "That banner is not yours." in words(club.order(cast.inigo, "move 23", banner="g1.1"))
    assert club.saved(cast.marta) == club.saved(cast.inigo) == {}


@pytest.mark.parametrize(
    ("route", "square", "expected"),
    [("", 24, "23 24"), ("13", 15, "13 14 15"), ("13 14 15", 13, "13"), ("13 14 15", 21, "21"), ("13", 22, "")],
    ids=["finds a route", "carries on", "cuts back", "starts again when out of reach", "clears on the banner"],
)
def test_a_tap_adjusts_the_route(club, cast, route, square, expected):
    assert route_of(tap(club, cast.marta, square, route)) == expected
    assert club.saved(cast.marta) == {}


@pytest.mark.parametrize(
    ("square", "reason"),
    [(41, "Square 41 is water"), (30, "No open route reaches 30 with 4 movement"), (99, "Square 99 is not on the map")],
)
def test_a_tap_that_leads_nowhere_says_why(club, cast, square, reason):
    response = tap(club, cast.marta, square, "23")
    assert (route_of(response), reason in words(response)) == ("23", True)


def test_a_typed_route_is_kept_as_far_as_it_is_sound(club, cast):
    response = tap(club, cast.marta, "", "22, 23, 24, 26")
    assert route_of(response) == "23 24"
    assert "Square 26 is not next to the one before it" in words(response)


def test_a_mistyped_route_stays_in_its_field(club, cast):
    page = club.post(cast.marta, "orders", round=1, banner="g1.1", route="23 norte")
    assert "Write the route as square numbers" in words(page)
    assert PageForm(page, "route", nth=-1).values["route"] == ["23 norte"]


def test_an_unreadable_order_says_so(club, cast):
    assert "That order could not be read" in words(club.order(cast.marta, "dance"))
    assert club.saved(cast.marta) == {}


def test_a_director_who_acts_for_a_player_is_logged_and_learns_nothing_of_the_order_replaced(club, cast):
    club.order(cast.marta, "move 23")
    earlier = club.saved(cast.marta)["g1.1"]
    entered = save_order(Actor(club.league, cast.director, "g1"), 1, "g1.1", earlier.order, version="any")
    assert entered.receipt != earlier.receipt
    assert club.saved(cast.marta)["g1.1"].entered_by == "Diego"
    assert "Diego enters an order that Marta sent by message." in words(club.get(None, "log"))


def test_a_bot_orders_as_the_general_would_and_a_rival_cannot(club, cast):
    with pytest.raises(NotAllowed):
        save_order(Actor(club.league, cast.inigo, "g1"), 1, "g1.1", HOLD)
    assert club.saved(cast.marta) == {}
    own = save_order(Actor.site(club.league, "g1"), 1, "g1.1", HOLD)
    assert (club.saved(cast.marta), own.entered_by, club.league.notes.count()) == ({"g1.1": own}, "", 0)


def test_crossing_routes_and_an_allys_land_are_warned_of(cast, clock, client_for):
    founders = {"marta": {"banners": (("main", 22), ("scout", 2)), "allies": ("g2",)}, "inigo": {"squares": (14,)}}
    club = Club(cast, clock, client_for, founders=founders)
    club.order(cast.marta, "move 13 14")
    page = words(club.order(cast.marta, "move 13", number=2))
    assert "Two of your routes go through 13" in page
    assert "Square 14 belongs to your ally Íñigo Núñez" in page


def test_the_report_says_why_a_banner_was_halted(club, cast):
    club.order(cast.lucia, "move 17 16 15")
    club.order(cast.inigo, "move 14 15")
    club.reach_deadline()
    assert "Halted before 15: Íñigo Núñez got there with 2 movement, you needed 3." in words(
        club.get(cast.lucia, "round")
    )
    assert "with 2 movement, Lucía needed 3." in words(club.get(None, "round", generals=""))
