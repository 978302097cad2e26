"""Finding something in the rules and in the guide, on a phone."""

from playwright.sync_api import expect

from tests.browser.harness import check_accessible, navigate
from tests.league import Club


def test_the_rules_start_on_one_screen_fold_and_can_be_searched(phone, cast, clock, client_for):
    club = Club(cast, clock, client_for)
    page = phone(cast.marta)
    page.set_viewport_size({"width": 390, "height": 720})
    page.goto(club.url("rules"))
    start, shown = page.locator(".how-to-play").bounding_box(), page.locator(".rulebook article:visible")
    assert start["y"] + start["height"] < page.locator(".league-bar").bounding_box()["y"]
    assert page.evaluate("document.documentElement.scrollHeight") < 3 * 720
    expect(shown).to_have_count(0)

    page.locator(".chapter > summary").first.click()
    in_the_first = shown.count()
    page.get_by_role("searchbox").fill("SECRETAS ordenes")
    expect(page.locator("#R-30")).to_be_visible()
    assert 0 < shown.count() < 10
    expect(page.locator(".chapter-search")).to_contain_text(f"Coincidencias: {shown.count()}")
    check_accessible(page)
    page.get_by_role("searchbox").fill("zzz (")
    expect(page.get_by_text("Nada contiene todas esas palabras")).to_be_visible()
    page.get_by_role("searchbox").fill("")
    expect(shown).to_have_count(in_the_first)

    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(shown).to_have_count(page.locator(".rulebook article").count())
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(shown).to_have_count(in_the_first)

    page.goto(club.url("standings"))
    page.locator("a.cite").first.click()
    expect(page.locator("#R-122")).to_be_in_viewport()


def test_a_player_finds_a_button_in_the_guide_and_then_on_the_site(phone, cast, clock, client_for):
    club = Club(cast, clock, client_for)
    page = phone(cast.marta)
    page.goto(club.url())
    navigate(page, "Guía")
    page.get_by_role("searchbox").fill("anillo")
    check_accessible(page)
    home, give_orders, _map = page.locator(".button-name:visible").all_inner_texts()
    page.locator(".league-bar").get_by_role("link", name=home).click()
    page.get_by_role("link", name=give_orders).click()
    page.wait_for_url(f"**{club.url('orders')}*")
