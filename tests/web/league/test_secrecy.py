"""When one general's orders change, nothing that anyone else can fetch or be told changes."""

import re
from math import inf

import pytest
from django.db import transaction

from estandarte.web.accounts import actions as accounts
from estandarte.web.league.calendar_versions import calendar_version
from tests.crawling import crawl
from tests.league import Club, words
from tests.marks import slow

pytestmark = pytest.mark.heavy

# Each pair of orders is for Marta's main and her scout. The last leaves the scout without one.
PLANS = [("charge 23 24 25", "support 13 14 25"), ("hold", "build fortress"), ("move 33 34",)]


@pytest.fixture
def club(cast, clock, client_for):
    marta = {"banners": (("main", 22), ("scout", 12)), "resources": 9}
    return Club(cast, clock, client_for, founders={"marta": marta})


def in_each_world(club, observe, plans=PLANS):
    seen = []
    for plan in plans:
        with transaction.atomic():
            for number, order in enumerate(plan, 1):
                assert "Saved:" in words(club.order(club.cast.marta, order, number))
            seen.append(observe())
            transaction.set_rollback(True)
        club.cast.marta.refresh_from_db()
    return seen


@pytest.mark.parametrize("role", ["inigo", "director", *slow("admin", None)])
def test_r30_no_page_shows_anothers_orders(club, cast, scale, role):
    user = role and getattr(cast, role)
    plans, rules = scale(PLANS[::2], PLANS), scale(2, inf)
    first, *others = in_each_world(club, lambda: crawl(club.client_for(user), club.url(), rules=rules), plans)
    assert len(first) > 10
    assert [address for world in others for address in first if world[address] != first[address]] == []


def test_the_crawl_would_notice_because_the_authors_own_pages_do_change(club, cast):
    first, second = in_each_world(club, lambda: crawl(club.client_for(cast.marta), club.url(), 1), PLANS[:2])
    assert {club.url(), club.url("orders"), club.url("map")} <= {page for page in first if first[page] != second[page]}


def test_no_answer_to_a_rivals_order_or_a_directors_command_depends_on_them(club, cast):
    def answers():
        tries = ["move 24 23", "charge 24 23 22", "charge 14 13 12", "move 24 23 22", "move 34 33"]
        told = [words(club.order(cast.inigo, order)) for order in tries]
        told.append(words(club.post(cast.inigo, "orders", round=1, banner="g1.1", version="", tap=23)))
        told.append(words(club.post(cast.director, "extend", days=1, version=calendar_version(club.state))))
        return [re.sub(r"Receipt \w+", "", text) for text in told]

    first, second, third = in_each_world(club, answers)
    assert first == second == third


def test_the_director_sees_who_has_ordered(club, cast):
    assert "Have ordered 0" in words(club.get(cast.director, "direct"))
    club.order(cast.marta, "hold")
    assert "Have ordered 1 Marta" in words(club.get(cast.director, "direct"))


def test_whoever_uses_a_reset_link_cannot_read_or_guess_the_orders_which_still_count(club, cast):
    def take_over():
        club.client_for().post(accounts.issue_reset_link(cast.marta, cast.admin), {"password": "una-clave-nueva-9"})
        cast.marta.refresh_from_db()
        page = words(club.get(cast.marta, "orders", banner="g1.1"))
        guess = words(club.order(cast.marta, "charge 23 24 25", version="guess"))
        second_charge = words(club.order(cast.marta, "charge 13 14 25", number=2))
        assert "A sealed order" in page
        assert "Saved:" in second_charge
        return page, guess

    first, second, _third = in_each_world(club, take_over)
    assert first == second

    club.order(cast.marta, "move 33 34")
    take_over()
    assert "Marta's password was reset with a link from Adela" in words(club.get(None, "log"))
    club.reach_deadline()
    assert club.state.banners["g1.1"].square == 34
