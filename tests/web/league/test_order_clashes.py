"""What the orders page says of one order, given the general's others."""

import pytest

from estandarte.campaign.orders import parse_order
from estandarte.web.api.actions import issue_token
from tests.forms.page_form import PageForm
from tests.league import Club, words

SECOND_CHARGE = "spoils the order of your secondary banner 2, “Charge 25”. A general makes one charge a round."


@pytest.fixture
def club(cast, clock, client_for):
    """Both of Marta's banners stand next to Íñigo's city, on her own land."""
    marta = {"banners": (("main", 24), ("secondary", 15)), "squares": (15, 24), "resources": 6}
    return Club(cast, clock, client_for, founders={"marta": marta})


def saved(club):
    return {banner: str(own.order) for banner, own in club.saved(club.cast.marta).items()}


def order_form(page):
    return PageForm(page, "route", nth=0)


def test_a_charge_that_would_void_another_is_warned_of_before_it_is_saved(club, cast):
    club.order(cast.marta, "charge 25", number=2)
    found = PageForm(club.get(cast.marta, "orders", banner="g1.1"), "tap").send(tap=25)
    assert SECOND_CHARGE in words(found)
    assert saved(club) == {"g1.2": "charge 25"}
    assert SECOND_CHARGE in words(order_form(found).send(order="charge 25"))
    assert saved(club) == {"g1.1": "charge 25", "g1.2": "charge 25"}


@pytest.mark.parametrize(
    ("first", "other", "order", "why"),
    [
        (None, "charge 25", "charge 25", "A general makes one charge a round"),
        (None, "build fortress", "build fortress", "the treasury has"),
        ("charge 25", "support 25", "hold", "None of your banners charges 25"),
    ],
)
def test_a_page_that_has_not_warned_does_so_and_saves_at_the_second_press(club, cast, first, other, order, why):
    if first:
        club.order(cast.marta, first)
    old_tab = order_form(club.get(cast.marta, "orders", banner="g1.1"))
    club.order(cast.marta, other, number=2)
    warned = old_tab.send(order=order, route=" ".join(map(str, parse_order(order).route)))
    assert ("Not saved yet" in words(warned), why in words(warned), saved(club).get("g1.1")) == (True, True, first)
    order_form(warned).send(order=order)
    assert saved(club)["g1.1"] == order


def test_an_order_that_was_already_spoilt_holds_up_no_other(club, cast):
    club.order(cast.marta, "support 25", number=2)
    assert "spoils" not in words(club.order(cast.marta, "hold"))
    assert saved(club)["g1.1"] == "hold"


def test_the_api_saves_and_says_what_it_broke(club, cast, client):
    def put(banner, order):
        address = f"/api/v1/leagues/{club.league.slug}/rounds/1/orders/{banner}"
        return client.put(address, {"order": order, "version": ""}, "application/json", headers=headers).json()

    headers = {"authorization": f"Bearer {issue_token(cast.marta, 'bot')}"}
    assert put("g1.2", "charge 25").get("broken") is None
    [broken] = put("g1.1", "charge 25")["broken"]
    assert (broken["banner"], broken["order"], broken["code"]) == ("g1.2", "charge 25", "too_many_charges")
    assert saved(club)["g1.1"] == "charge 25"


def test_a_saved_support_reopens_as_a_support(club, cast):
    club.order(cast.marta, "charge 25", number=2)
    club.order(cast.marta, "support 25")
    page = club.get(cast.marta, "orders", banner="g1.1").content.decode()
    assert 'data-kind="support"' in page
    assert 'class="button primary" name="order" value="support 25"' in page


def test_a_site_whose_banner_has_no_order_is_warned_of(cast, clock, client_for):
    marta = {"banners": (("main", 23),), "squares": (23,), "resources": 8}
    club, warning = Club(cast, clock, client_for, founders={"marta": marta}), "Work on the site at 23 stops"
    club.order(cast.marta, "build city")
    club.reach_deadline()
    club.reach_deadline()
    assert warning in words(club.get(cast.marta, "orders"))
    assert warning not in words(club.order(cast.marta, "build city"))


@pytest.mark.parametrize("page", ["orders", "map", "home"])
def test_no_browser_is_to_store_a_page_that_shows_orders(club, cast, page):
    assert "no-store" in club.get(cast.marta, page)["Cache-Control"]
