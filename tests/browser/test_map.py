"""map.js, on a page of its own under the site's content security policy."""

from pathlib import Path

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

import estandarte.web
from estandarte.campaign.board import Board, Shape
from estandarte.cartography.drawing import draw, draw_moment
from estandarte.cartography.heraldry import shield_for
from estandarte.cartography.layout import FittedGrid
from estandarte.cartography.overlay import draw_overlay
from estandarte.cartography.scene import Backdrop, Banner, Realm, Scene
from estandarte.web.site import content_policy
from tests.browser.harness import check_accessible
from tests.cartography.scenes import as_regions
from tests.pictures import plain_picture

STATIC = Path(estandarte.web.__file__).parent / "league" / "static"
BOARD = Board(("." * 27,) * 20)
EMPTY = Scene(BOARD, title="Liga")
MIDDLE = 284
LISTENER = """
import { mapOf } from "./map.js";
Object.assign(window, { mapOf, heard: [] });
for (const type of ["tap", "paint"]) {
  document.addEventListener(`map:${type}`, (event) => heard.push([type, event.detail.square]));
}
"""


class MapPage:
    def __init__(self, page, attributes, scene):
        self.page, self.input = page, page.context.new_cdp_session(page)
        self.map = f'<div class="map" id="map" data-map {attributes}>{draw(scene)}</div>'
        self.scene, self.pictures = scene, []
        page.route("**/*", self._serve)
        page.goto("http://127.0.0.1/")  # answered by the route above, with no server
        page.wait_for_function("() => window.heard")

    def _serve(self, route):
        name = route.request.url.split("/", 3)[3]
        if name == "listen.js":
            route.fulfill(body=LISTENER, content_type="text/javascript")
        elif name.endswith(".png"):
            self.pictures.append(name)
            route.fulfill(body=plain_picture(), content_type="image/png")
        elif name:
            route.fulfill(path=STATIC / name)
        else:
            body = (
                '<!doctype html><html lang="en"><title>Map</title><meta name="viewport" content="width=device-width">'
                '<link rel="stylesheet" href="map.css"><script type="module" src="listen.js"></script>'
                f"<main>{self.map}{'<p>More</p>' * 99}</main>"
            )
            route.fulfill(
                body=body, content_type="text/html", headers={"Content-Security-Policy": content_policy.USUAL}
            )

    def at(self, square):
        """Where the browser really draws the middle of a square."""
        return self.on_screen(self.scene.geometry.centres[square])

    def on_screen(self, spot):
        return self.page.evaluate(
            """([x, y, width]) => {
                const box = document.querySelector(".map-sheet").getBoundingClientRect(), scale = box.width / width;
                return [box.left + (x + 14) * scale, box.top + (y + 14) * scale];
            }""",
            [*spot, self.scene.geometry.width + 28],
        )

    @property
    def square_size(self):
        return self.at(2)[0] - self.at(1)[0]

    @property
    def heard(self):
        return self.page.evaluate("heard")

    def call(self, method, *arguments):
        self.page.evaluate("([name, all]) => mapOf(document.getElementById('map'))[name](...all)", [method, arguments])

    def touch(self, *moments):
        """Each moment is where every finger is."""
        for i, fingers in enumerate(moments):
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            self.input.send(
                "Input.dispatchTouchEvent", {"type": "touchMove" if i else "touchStart", "touchPoints": points}
            )
        self.input.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.fixture
def open_map(browser):
    context = browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True)
    errors = []
    context.on("console", lambda message: message.type == "error" and errors.append(message.text))
    context.on("weberror", lambda error: errors.append(error.error))
    yield lambda attributes="", scene=EMPTY: MapPage(context.new_page(), attributes, scene)
    context.close()
    assert errors == []


def test_a_tap_names_its_square_even_from_a_shaky_finger_and_a_drag_only_pans(open_map):
    shown = open_map(f'data-focus="{MIDDLE}"')
    assert shown.square_size == pytest.approx(44, abs=0.1)
    x, y = shown.at(MIDDLE)
    shown.touch([(x, y)], [(x - 30, y)], [(x - 88, y - 44)])
    assert shown.at(MIDDLE + 29) == pytest.approx([x, y], abs=1.5)
    shown.page.mouse.move(x, y)
    shown.page.mouse.down()
    shown.page.mouse.move(x + 40, y)
    shown.page.mouse.move(x, y)
    shown.page.mouse.up()
    assert shown.heard == []
    shown.touch([(x, y)], [(x + 3, y - 3)])
    shown.page.wait_for_function("() => heard.length")
    shown.page.mouse.click(*shown.at(MIDDLE))
    assert shown.heard == [["tap", MIDDLE + 29], ["tap", MIDDLE]]


def test_the_whole_map_lets_the_page_scroll_and_zooming_brings_the_numbers(open_map):
    shown = open_map()
    page, numbers = shown.page, shown.page.locator(".map-numbers text").nth(10)
    expect(numbers).to_be_hidden()
    whole, (x, y) = shown.square_size, shown.at(MIDDLE)
    shown.touch([(x - 20, y), (x + 20, y)], [(x - 40, y), (x + 40, y)], [(x - 80, y), (x + 80, y)])
    expect(numbers).to_be_visible()
    assert shown.square_size == pytest.approx(4 * whole, rel=0.02)
    assert shown.at(MIDDLE) == pytest.approx([x, y], abs=2)
    page.get_by_role("button", name="Show the whole map").click()
    expect(numbers).to_be_hidden()
    shown.touch([(x, 250)], [(x, 200)], [(x, 100)])
    page.wait_for_function("() => scrollY > 50")
    assert shown.square_size == pytest.approx(whole, abs=0.1)
    assert shown.heard == []


def test_a_sharper_picture_is_fetched_only_once_the_last_would_blur(open_map):
    backdrop = Backdrop("small.png", (2700, 2000), ((1280, "medium.png"), (2560, "large.png")))
    shown = open_map(scene=replace(EMPTY, backdrop=backdrop))
    image = shown.page.locator(".map-sheet image")
    for copy in ("small", "small", "medium", "medium", "large"):  # 580 px wide at the first step, and 3,240 at the last
        shown.page.get_by_role("button", name="Zoom in").click()
        expect(image).to_have_attribute("href", f"{copy}.png")
    shown.page.get_by_role("button", name="Show the whole map").click()
    expect(image).to_have_attribute("href", "large.png")
    assert list(dict.fromkeys(shown.pictures)) == ["small.png", "medium.png", "large.png"]


def test_the_wheel_zooms_only_with_control(open_map):
    shown = open_map()
    page, whole = shown.page, shown.square_size
    page.mouse.move(*shown.at(MIDDLE))
    page.mouse.wheel(0, 40)
    page.wait_for_function("() => scrollY === 40")
    assert shown.square_size == pytest.approx(whole)
    page.keyboard.down("Control")
    page.mouse.wheel(0, -100)
    expect(page.get_by_role("button", name="Zoom out")).to_be_enabled()
    assert shown.square_size > 1.2 * whole


def test_painting_reports_every_square_crossed_once_and_two_fingers_paint_nothing(open_map):
    shown = open_map("data-paint")
    shown.touch([shown.at(30)], [shown.at(34)], [shown.at(88)])
    assert shown.heard == [["paint", square] for square in (30, 31, 32, 33, 34, 61, 88)]
    shown.touch([(150, 150), (200, 150)], [(100, 150), (250, 150)])
    assert len(shown.heard) == 7


def test_the_keyboard_moves_a_cursor_that_stops_at_the_edge_and_taps(open_map):
    shown = open_map('data-focus="28" data-label-square="Casilla"')
    for key in ("Tab", "ArrowLeft", "ArrowDown", *["ArrowRight"] * 12, "Enter"):
        shown.page.keyboard.press(key)
    assert shown.heard == [["tap", 67]]
    assert 0 < shown.at(67)[0] < 390
    expect(shown.page.get_by_text("Casilla 67")).to_be_visible()
    check_accessible(shown.page)


def test_highlights_and_routes_outlast_a_new_overlay_until_cleared(open_map):
    shown = open_map()
    page = shown.page
    shown.call("highlight", [1, 2], "reach")
    shown.call("highlight", [30, 31, 32, 9999], "reach")
    shown.call("highlight", [MIDDLE], "target")
    shown.call("showRoute", [29, 30, 58], "charge")
    later = Scene(BOARD, (Realm("a", "Ana", shield_for(0)),), banners=(Banner(29, "a", "main"),))
    shown.call("setOverlay", draw_overlay(later))
    expect(page.locator(".map-banners use")).to_be_visible()
    expect(page.locator(".map-hint-reach path")).to_have_count(3)
    expect(page.locator(".map-route-charge .head")).to_be_visible()
    box = page.locator(".map-hint-target circle").bounding_box()
    assert [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2] == pytest.approx(shown.at(MIDDLE), abs=1)
    shown.call("clearHighlights")
    shown.call("clearRoute")
    expect(page.locator(".map-hints g, .map-route path")).to_have_count(0)


def test_a_map_swapped_for_a_fresh_copy_stays_where_it_was(open_map):
    shown = open_map()
    shown.call("focus", 100)
    before = shown.at(100)
    shown.page.evaluate(
        "map => { document.getElementById('map').outerHTML = map; document.dispatchEvent(new Event('htmx:load')) }",
        shown.map,
    )
    assert shown.at(100) == pytest.approx(before, abs=1)
    shown.page.mouse.click(*before)
    assert shown.heard == [["tap", 100]]


SMALL = Board(("....",) * 3)
REGIONS, PINS = as_regions(SMALL)
REALMS = (Realm("a", "Ana", shield_for(0)), Realm("b", "Beto", shield_for(1)))


@pytest.mark.parametrize(
    "scene",
    [
        Scene(replace(SMALL, shape=Shape.HEX_COLUMNS_EVEN), layout=FittedGrid((500, 400), (40, 30), (90, 80))),
        Scene(REGIONS, layout=PINS),
    ],
    ids=["fitted hexagons", "regions"],
)
def test_a_tap_just_inside_each_corner_of_a_place_is_that_places(open_map, scene):
    shown, geometry = open_map(scene=scene), scene.geometry
    x, y = geometry.centres[6]
    corners = [corner for corner, _next in geometry.sides(6)]
    for corner_x, corner_y in corners:
        shown.page.mouse.click(*shown.on_screen((corner_x + (x - corner_x) / 8, corner_y + (y - corner_y) / 8)))
    shown.page.keyboard.press("ArrowRight")
    shown.page.keyboard.press("Enter")
    assert shown.heard == [["tap", 6]] * len(corners) + [["tap", 7]]


def test_the_view_is_political_from_afar_and_can_show_one_realm_alone(open_map):
    owners = dict.fromkeys((1, 2, 28, 29), "a") | dict.fromkeys((3, 4, 30, 31), "b")
    scene = replace(EMPTY, realms=REALMS, owners=owners, banners=(Banner(1, "a", "main"), Banner(3, "b", "main")))
    shown = open_map(scene=replace(scene, emphasis="b"))
    page = shown.page
    fills, banners = page.locator(".map-fills use:visible"), page.locator(".map-banners > g:visible")
    expect(fills).to_have_count(2)
    expect(page.locator(".map-shields use:visible")).to_have_count(2)
    expect(banners).to_have_attribute("data-realm", "b")
    shown.call("focus", 2)
    expect(fills).to_have_count(0)
    expect(banners).to_have_count(2)
    page.get_by_role("button", name="Political view").click()
    expect(fills).to_have_count(2)

    page.get_by_label("Show only this realm").select_option(label="Ana")
    shown.call("setOverlay", draw_overlay(scene))
    expect(fills).to_have_attribute("data-realm", "a")
    expect(banners).to_have_attribute("data-realm", "a")
    check_accessible(page)


def test_cards_are_tapped_and_marked_like_places_as_they_change_hands(open_map):
    scene = Scene(REGIONS, REALMS, {5: "a"})
    shown = open_map(scene=scene)
    shown.call("highlight", [5], "reach")
    shown.call("setOverlay", draw_moment(replace(scene, owners={5: "b"})))
    shown.page.get_by_role("group", name="Beto").locator(".map-hint-reach").tap()
    assert shown.heard == [["tap", 5]]
    check_accessible(shown.page)


def test_cards_show_one_realm_alone_until_it_has_no_land(open_map):
    scene = Scene(REGIONS, REALMS, {1: "a", 5: "b"})
    shown = open_map(scene=scene)
    cards = shown.page.locator(".map-card:visible")
    shown.page.get_by_role("combobox").select_option("Beto")
    expect(cards).to_have_attribute("data-square", "5")
    shown.call("setOverlay", draw_moment(replace(scene, owners={1: "b", 2: "b"})))
    expect(cards).to_have_count(2)
    expect(shown.page.locator(".map-status")).to_have_text("Beto")
    shown.call("setOverlay", draw_moment(replace(scene, owners={1: "a"})))
    expect(cards).to_have_count(len(REGIONS.squares))
