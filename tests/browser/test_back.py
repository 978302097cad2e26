"""Back, in a browser whose back/forward cache is on."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from estandarte.web.site import caching
from tests.browser.harness import open_sheet
from tests.league import Club
from tools.chromium import launch

COUNT_RESTORED = """addEventListener("pageshow", ({ persisted }) => {
    if (persisted) sessionStorage.restored = Number(sessionStorage.restored ?? 0) + 1;
})"""


@pytest.fixture(scope="module")
def browser(driver):
    with launch(driver, back_forward_cache=True) as caching_browser:
        yield caching_browser


@pytest.fixture
def club(site, cast, clock, client_for):
    return Club(cast, clock, client_for)


@pytest.fixture(params=["obeys no-store", "ignores no-store"])
def page(request, phone, club, cast, monkeypatch):
    if request.param == "ignores no-store":
        monkeypatch.setattr(caching, "add_never_cache_headers", lambda response: None)
    page = phone(cast.marta, language="en")
    club.order(cast.marta, "move 23")
    page.goto(f"{club.url('orders')}?banner=g1.1")
    expect(page.locator("#saved ~ .rows")).to_contain_text("Move to 23")
    return page


def go_back(page):
    """Playwright's own waits for a load, which a restored page does not have."""
    page.evaluate("void setTimeout(() => history.back())")


def wait_until(page, condition):
    """It asks whichever document the tab has now, be it restored or new."""
    session = page.context.new_cdp_session(page)
    for _try in range(200):
        with suppress(Error):  # the tab is between two documents
            if session.send("Runtime.evaluate", {"expression": condition})["result"].get("value"):
                return
        page.wait_for_timeout(100)
    pytest.fail(f"never true: {condition}")


def test_after_signing_out_no_earlier_page_comes_back(page, club):
    page.goto("/accounts/")
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("link", name="Sign in").first).to_be_visible()
    for address in ("/accounts/", club.url("orders")):
        go_back(page)
        wait_until(page, f"document.querySelector('[name=login]') && location.search.includes('{address}')")
    assert "Move to 23" not in page.content()


def test_back_after_a_save_shows_the_new_order(page):
    open_sheet(page)
    page.get_by_role("button", name="Another route or order").click()
    page.get_by_role("button", name="Stay here").click()
    page.get_by_role("button", name="Hold position").click()
    expect(page.get_by_text("Saved: Hold position")).to_be_visible()
    go_back(page)
    wait_until(page, "location.search && document.querySelector('.saved-order').innerText.includes('Hold position')")


def test_another_page_does_come_from_the_cache_with_what_was_typed(phone, club, cast):
    page = phone(cast.director, language="en")
    page.add_init_script(COUNT_RESTORED)
    page.goto(club.url("settings"))
    page.locator("[name=description]").fill("Half written")
    page.get_by_role("link", name="Standings", exact=True).first.click()
    page.wait_for_url(club.url("standings"))
    go_back(page)
    wait_until(page, "sessionStorage.restored && document.querySelector('[name=description]').value == 'Half written'")
