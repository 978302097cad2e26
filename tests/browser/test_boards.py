"""Orders and painting on a phone, on boards other than squares."""

from msgspec.structs import replace
from playwright.sync_api import expect

from estandarte.campaign.board import Shape
from estandarte.web.league.store import board_of
from tests.browser.harness import check_accessible, tap_square
from tests.browser.test_setup import press, stroke, tap
from tests.cartography.scenes import as_regions
from tests.league import BOARD, Club
from tests.setup.unstarted import UnstartedLeague


def save_the_route(page, club, cast):
    with page.expect_navigation():
        page.locator("#order-panel button[value^=move]").first.click()
    return club.saved(cast.marta)["g1.1"].order.route


def test_a_route_is_tapped_on_hexagons_and_marched(site, phone, cast, clock, client_for):
    club = Club(cast, clock, client_for, board=replace(BOARD, shape=Shape.HEX_ROWS_EVEN))
    page = phone(cast.marta)
    page.goto(f"{club.url('orders')}?banner=g1.1")
    expect(page.locator('.map-hint-reach [data-square="33"]')).to_be_visible()
    tap_square(page, 33)
    expect(page.locator("#order-panel")).to_have_attribute("data-route", "33")
    expect(page.locator(".map-status")).to_have_text("Hexágono 33")
    tap_square(page, 43)
    expect(page.locator("#order-panel")).to_have_attribute("data-route", "33 43")
    expect(page.locator(".map-route .head")).to_be_visible()
    check_accessible(page)
    assert save_the_route(page, club, cast) == (33, 43)
    club.reach_deadline()
    assert club.state.banners["g1.1"].square == 43


def test_a_route_is_tapped_on_cards(site, phone, cast, clock, client_for):
    club = Club(cast, clock, client_for, board=as_regions(BOARD)[0])
    page = phone(cast.marta)
    page.goto(f"{club.url('orders')}?banner=g1.1")
    expect(page.locator(".map-card.map-hint-selected")).to_be_in_viewport()
    page.locator('.map-card.map-hint-reach[data-square="23"]').tap()
    expect(page.locator('.map-card[data-step="1"]')).to_contain_text("Región 23")
    assert save_the_route(page, club, cast) == (23,)
    expect(page.locator('.map-card[data-square="22"]')).to_contain_text("Movimiento: Región 23")


def test_hexagons_are_painted(site, phone, cast, client_for):
    unstarted = UnstartedLeague(cast, client_for)
    page = phone(cast.director)
    page.goto(f"{unstarted.league.url('edit_map')}?columns=5&rows=4&shape=hex-rows-odd")
    page.get_by_role("radio", name="Bosque").check()
    stroke(page, 1, 17)
    page.get_by_role("radio", name="Capitales").check()
    tap(page, 5, 20)
    expect(page.locator(".map-marks use")).to_have_count(2)
    press(page, "Guardar este mapa")
    board = board_of(unstarted.league)
    assert (board.shape, board.rows) == (Shape.HEX_ROWS_ODD, ("f....", "f....", ".f...", ".f..."))
