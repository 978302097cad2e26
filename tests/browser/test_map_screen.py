"""The map fills a phone's screen, and orders, challenges and claims are given in a sheet over it."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from estandarte.campaign.board import Board, Shape
from estandarte.cartography.layout import FittedGrid
from estandarte.formats.maps.pictures import read_picture
from estandarte.web.league.viewer import Actor
from estandarte.web.maps.actions import keep_picture, put_picture
from tests.browser.harness import check_accessible, open_sheet, point_of, wait_until_still
from tests.cartography.scenes import as_regions
from tests.challenges import ChallengeClub
from tests.league import Club
from tests.marks import slow
from tests.pictures import plain_picture

LARGE, SMALL = (390, 720), (375, 553)
# Taller than a screen. Marta's banner is on 92, and Íñigo's four squares south of it.
TALL = Board(("." * 10,) * 20)
FOUNDERS = {
    "marta": {"banners": (("main", 92), ("scout", 94)), "squares": (92,)},
    "inigo": {"banners": (("main", 132),)},
}
REGIONS, PINS = as_regions(TALL)
BOARDS = {
    "squares": {"board": TALL},
    "hexagons": {"board": replace(TALL, shape=Shape.HEX_ROWS_EVEN)},
    "regions": {"board": REGIONS, "layout": PINS},
    "picture": {"board": TALL, "layout": FittedGrid.covering(TALL, (400, 800))},
}


@pytest.fixture
def open_at(phone, cast):
    def open_page(address, screen):
        page = phone(cast.marta)
        page.set_viewport_size({"width": screen[0], "height": screen[1]})
        page.goto(address)
        return page

    return open_page


def tap(page, target):
    """As a finger does: where it is now, with no scrolling and no moving of the map."""
    wait_until_still(page)
    if isinstance(target, int):
        assert is_on_map(page, target)
        return page.touchscreen.tap(**point_of(page, target))
    expect(target).to_be_in_viewport(ratio=1)
    box = target.bounding_box()
    return page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def is_on_map(page, square):
    """Whether a finger on that square, or 12 px off its middle, would land on the map."""
    probe = """({ x, y }) => [[0, -12], [12, 0], [0, 12], [-12, 0]].every(
        ([east, south]) => document.elementFromPoint(x + east, y + south)?.matches(".map-view"))"""
    return page.evaluate(probe, point_of(page, square))


def uncovered_share(page):
    """Of the screen's height, from the top of the map to the top of the sheet."""
    top, sheet = (page.locator(part).bounding_box()["y"] for part in (".map-view", "#bottom-sheet"))
    return (sheet - top) / page.viewport_size["height"]


def swipe(page, down):
    finger, top = page.context.new_cdp_session(page), page.locator("#bottom-sheet").bounding_box()["y"]
    for kind, heights in (("touchStart", [top + 3]), ("touchMove", [top + 3 + down]), ("touchEnd", [])):
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": 180, "y": y} for y in heights]})


def button(page, name):
    return page.get_by_role("button", name=name)


@pytest.mark.parametrize("screen", [*slow(LARGE), SMALL], ids=str)
@pytest.mark.parametrize("kind", BOARDS)
def test_a_march_is_four_taps_from_home_on_a_map_that_fills_the_screen(open_at, cast, clock, client_for, kind, screen):
    club = Club(cast, clock, client_for, founders=FOUNDERS, **BOARDS[kind])
    if kind == "picture":
        director = Actor(club.league, cast.director)
        put_picture(director, keep_picture(director, read_picture(plain_picture("#9db380", (400, 800)))))
    page = open_at(club.url(), screen)
    tap(page, page.locator(".league-bar").get_by_role("link", name="Mapa"))
    expect(page.locator(".map-view image")).to_have_count(int(kind == "picture"))
    expect(page.locator(".map-view")).to_be_visible()
    assert is_on_map(page, 22), "it opens on the reader's realm"
    assert uncovered_share(page) >= 0.7
    check_accessible(page)
    tap(page, 92)
    expect(page.locator(".map-hint-reach g").first).to_be_attached()
    assert uncovered_share(page) >= 0.7
    tap(page, 112)
    expect(page.locator(".route")).to_contain_text("112")
    assert uncovered_share(page) >= 0.7
    tap(page, button(page, "Mover a"))
    page.get_by_text("Orden guardada: Mover").click(trial=True)  # nothing lies over it
    assert club.saved(cast.marta)["g1.1"].order.route[-1] == 112
    assert page.evaluate("document.documentElement.scrollHeight") == screen[1]


@pytest.mark.parametrize("screen", [LARGE, SMALL], ids=str)
def test_a_charge_is_explained_and_stays_clear_of_the_sheet_until_it_is_cancelled(
    open_at, cast, clock, client_for, screen
):
    club = Club(cast, clock, client_for, founders=FOUNDERS, board=TALL)
    club.order(cast.marta, "hold", 2)
    page = open_at(club.url(), screen)
    tap(page, page.get_by_role("link", name="Dar órdenes"))
    expect(page.locator(".map-hint-target g").first).to_be_attached()
    tap(page, 132)
    expect(page.get_by_text("Defiende Íñigo Núñez con")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("Si ganas, conquistas")).to_be_in_viewport(ratio=1)
    route = [92, *map(int, page.locator("#order-panel").get_attribute("data-route").split())]

    def route_is_clear():
        wait_until_still(page)
        return [square for square in route if is_on_map(page, square)] == route

    assert route_is_clear()
    check_accessible(page)
    open_sheet(page)
    expect(page.get_by_text("Así está hoy el mapa")).to_be_visible()
    assert route_is_clear()
    check_accessible(page)
    button(page, "Cargar contra").click()
    expect(page.locator(".saved-order")).to_contain_text("Cargar contra la 132")
    assert route_is_clear()
    check_accessible(page)

    tap(page, button(page, "Anular"))
    expect(page.get_by_text("Orden anulada.")).to_be_in_viewport()
    assert list(club.saved(cast.marta)) == ["g1.2"]


def test_the_second_half_of_a_double_tap_on_the_map_never_lands_on_the_sheet(open_at, cast, clock, client_for):
    club = Club(cast, clock, client_for, founders=FOUNDERS, board=TALL)
    page = open_at(f"{club.url('orders')}?banner=g1.1", SMALL)
    expect(page.locator(".map-hint-target g").first).to_be_attached()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)  # so that a slow machine is not a slow finger
    spot = point_of(page, 132)
    page.touchscreen.tap(**spot)
    expect(page.locator(".charge-preview")).to_be_visible()
    assert page.locator("#bottom-sheet").bounding_box()["y"] < spot["y"], (
        "the sheet is not there, so this proves nothing"
    )
    taker = "({ x, y }) => Boolean(document.elementFromPoint(x, y).closest('#bottom-sheet, .map-view'))"
    assert not page.evaluate(taker, spot)
    page.clock.run_for(500)
    assert page.evaluate(taker, spot)


def test_the_sheet_goes_from_a_place_to_a_banner_and_back_and_notices_a_new_round(open_at, cast, clock, client_for):
    club = Club(cast, clock, client_for, founders=FOUNDERS, board=TALL)
    page = open_at(club.url("map"), SMALL)
    tap(page, 83)
    expect(page.get_by_role("heading", name="Casilla 83")).to_be_in_viewport()
    tap(page, 94)
    expect(page.locator("#order-panel")).to_have_attribute("data-banner", "g1.2")
    tap(page, button(page, "Quedarse"))
    expect(button(page, "Mantener la posición")).to_be_in_viewport(ratio=1)
    swipe(page, 60)
    expect(button(page, "Mantener la posición")).to_be_hidden()
    swipe(page, -60)
    expect(button(page, "Mantener la posición")).to_be_visible()
    tap(page, button(page, "Cerrar"))
    expect(page.locator(".map-hints [data-square]:visible")).to_have_count(0)
    tap(page, page.locator(".banner-chips a").first)
    expect(page.locator("#order-panel")).to_have_attribute("data-banner", "g1.1")
    page.keyboard.press("Escape")
    club.reach_deadline()
    with page.expect_navigation():
        tap(page, 83)
    expect(page.locator(".banner-chips")).to_have_count(0)


@pytest.mark.parametrize("screen", [LARGE, SMALL], ids=str)
def test_a_place_is_claimed_and_challenged_for_in_the_sheet(open_at, cast, clock, client_for, screen):
    club = ChallengeClub(cast, clock, client_for)
    page = open_at(club.url("map"), screen)
    expect(page.locator(".map-hint-reach g").first).to_be_attached()
    assert uncovered_share(page) >= 0.7
    tap(page, 33)
    expect(page.get_by_role("heading", name="Casilla 33")).to_be_visible()
    check_accessible(page)
    tap(page, button(page, "Añadir"))
    expect(button(page, "quitar")).to_be_visible()
    assert is_on_map(page, 33)
    page.get_by_label("Jugártelo contra").select_option("g2")
    tap(page, button(page, "Retar"))
    expect(page.get_by_text("Enviado. Falta que responda Íñigo")).to_be_visible()
    assert [each.stake for each in club.state.challenges.values()] == [33]
