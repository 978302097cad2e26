"""A tap on the order map, when the session or the round is no longer what the page was drawn for."""

import re

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from estandarte.web.forms import double_taps
from tests.browser.harness import tap_square
from tests.conftest import PASSWORD
from tests.league import Club


@pytest.fixture
def club(site, cast, clock, client_for):
    return Club(cast, clock, client_for)


@pytest.fixture
def page(phone, club, cast):
    page = phone(cast.marta)
    page.goto(f"{club.url('orders')}?banner=g1.1")
    expect(page.locator(".map-hint-reach")).to_be_attached()
    return page


def sign_in_as_marta(page):
    page.locator("[name=login]").fill("Marta")
    page.locator("[name=password]").fill(PASSWORD)
    page.locator("[name=password]").press("Enter")
    page.wait_for_url(lambda address: "/accounts/sign-in/" not in address)


def test_a_tap_leaves_no_record_and_the_order_that_it_leads_to_does(page, monkeypatch):
    recorded, remember = [], double_taps.remember
    monkeypatch.setattr(double_taps, "remember", lambda *given: (recorded.append(given[0].POST), remember(*given)))
    tap_square(page, 23)
    page.get_by_role("button", name="Mover a la 23").click()
    expect(page.get_by_text("Orden guardada: Mover a la 23.")).to_be_visible()
    assert [fields.get("order") for fields in recorded] == ["move 23"]


def test_a_tap_after_the_session_has_ended_leads_to_the_sign_in_page_and_back(page, club):
    Session.objects.all().delete()
    tap_square(page, 23)
    expect(page).to_have_url(re.compile("/accounts/sign-in/"))
    sign_in_as_marta(page)
    assert page.url.endswith(f"{club.url('orders')}?banner=g1.1")
    expect(page.locator(".map-hint-reach")).to_be_attached()
    tap_square(page, 23)
    expect(page.get_by_role("button", name="Mover a la 23")).to_be_visible()


def test_a_tap_after_signing_in_again_in_another_tab_draws_the_page_afresh(page):
    Session.objects.all().delete()
    other_tab = page.context.new_page()
    other_tab.goto("/accounts/sign-in/")
    sign_in_as_marta(other_tab)
    with page.expect_navigation():
        tap_square(page, 23)
    expect(page.locator(".map-hint-reach")).to_be_attached()
    tap_square(page, 23)
    expect(page.get_by_role("button", name="Mover a la 23")).to_be_visible()


def test_a_tap_after_the_resolution_says_so_on_a_whole_page(page, club):
    club.reach_deadline()
    tap_square(page, 23)
    expect(page.get_by_text("El plazo para estas órdenes ha vencido.")).to_be_visible()
    expect(page.locator("#map")).not_to_be_attached()
