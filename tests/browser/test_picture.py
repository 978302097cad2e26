"""From a club's picture to a resolved round, on a phone."""

import re

import pytest
from django.conf import settings
from playwright.sync_api import expect

from estandarte.campaign.board import Shape
from estandarte.web import jobs
from estandarte.web.league.store import layout_of
from tests.browser.harness import check_accessible, tap_square
from tests.browser.test_setup import press
from tests.conftest import PASSWORD
from tests.formats.samples import encoded
from tests.pictures import landscape
from tests.setup.unstarted import UnstartedLeague

PINS = [(150, 150), (600, 150), (1050, 150), (150, 650), (600, 650), (1050, 650)]


@pytest.fixture
def setup(site, cast, clock, client_for):
    return UnstartedLeague(cast, client_for)


@pytest.fixture
def director(setup, phone, cast):
    """Has just sent a picture."""
    page = phone(cast.director)
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(setup.league.url("direct"))
    press(page, "Cambiar el mapa", "link")
    check_accessible(page)
    press(page, "Nuestra imagen", "link")
    file = {"name": "mapa.webp", "mimeType": "image/webp", "buffer": encoded(landscape((1200, 800)), "WEBP", method=0)}
    page.get_by_label("Una imagen de vuestro mapa").set_input_files(file)
    press(page, "Enviar la imagen")
    return page


def on_screen(page, point):
    page.locator("#stage").scroll_into_view_if_needed()
    box = page.locator("#stage image").bounding_box()
    return {"x": box["x"] + point[0] * box["width"] / 1200, "y": box["y"] + point[1] * box["height"] / 800}


def touch(page, *points):
    for point in points:
        page.touchscreen.tap(**on_screen(page, point))


def drag(page, start, end):
    finger, (start, end) = page.context.new_cdp_session(page), (on_screen(page, point) for point in (start, end))
    for kind, touches in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def use(page, tool):
    expect(page.locator("#regions")).to_have_attribute("aria-busy", "false")
    page.get_by_role("radio", name=tool).check()


def march(setup, director, marta, clock, square):
    """Starts the league, and gives where Marta's banner ends the round."""
    press(director, "Empezar la liga")
    marta.goto(setup.league.url("orders"))
    expect(marta.locator(".map-sheet image")).to_be_visible()
    tap_square(marta, square)
    expect(marta.locator("#order-panel")).to_have_attribute("data-route", str(square))
    with marta.expect_navigation():
        marta.locator("#order-panel button[value^=move]").first.click()
    clock.set(setup.state.schedule.orders_due)
    jobs.run_due("deadlines")
    return setup.state.main_of(setup.general("Marta").id).square


def test_regions_are_pinned_on_a_picture_and_played(setup, director, phone, cast, clock):
    page = director
    press(page, "Tocar sus regiones")
    touch(page, *PINS, (850, 400))
    page.get_by_role("button", name="Quitar la región").click()
    touch(page, PINS[5])
    page.get_by_label("Nombre", exact=True).fill("La Mina")
    page.get_by_label("Terreno").select_option("Colina")
    page.get_by_label("Ingresos").fill("2")
    page.get_by_label("Nota").fill("Oro")
    page.reload()
    expect(page.locator(".pin")).to_have_count(6)
    expect(page.locator(".pin").last).to_contain_text("La Mina")

    use(page, "Fronteras")
    touch(page, PINS[0], PINS[1], PINS[0], PINS[5])
    use(page, "Contornos")
    touch(page, PINS[0])
    drag(page, (375, 200), (300, 230))
    use(page, "Regiones")
    drag(page, PINS[2], (1100, 100))
    page.get_by_role("button", name="Repartirlas").click()
    expect(page.locator(".pin.is-home")).to_have_count(4)
    page.get_by_role("button", name="Deshacer").click()
    expect(page.locator(".pin.is-home")).to_have_count(0)
    use(page, "Capitales")
    touch(page, PINS[1], PINS[3], PINS[4], PINS[0])
    page.get_by_label("Capital", exact=True).select_option("Marta")
    check_accessible(page)
    press(page, "Guardar este mapa")

    assert march(setup, page, phone(cast.marta), clock, 6) == 6
    state, layout = setup.state, layout_of(setup.league)
    assert (state.board.rows, 2 in state.board.neighbours[1]) == ((".....h",), False)
    assert (state.place(6).name, state.place(6).income, state.place(6).note) == ("La Mina", 2, "Oro")
    assert layout.pins[2] == pytest.approx((1100, 100), abs=5)
    assert any(corner == pytest.approx((300, 230), abs=5) for corner in dict(layout.reshaped)[1])


def test_pins_outlast_a_second_tab_a_lost_signal_and_an_ended_session(setup, director, cast):
    page = director
    press(page, "Tocar sus regiones")
    other = page.context.new_page()
    other.goto(page.url)
    touch(other, PINS[0])
    use(other, "Regiones")
    touch(page, PINS[1])
    expect(page.locator(".pin")).to_have_count(2)

    page.context.set_offline(True)
    touch(page, PINS[2])
    expect(page.locator("#waiting-for-signal")).to_be_visible()
    page.context.clear_cookies(name=settings.SESSION_COOKIE_NAME)
    page.context.set_offline(False)
    touch(page, PINS[3])
    press(page, "Entrar y seguir", "link")
    page.locator("[name=login]").fill(cast.director.name)
    page.locator("[name=password]").fill(PASSWORD)
    with page.expect_navigation():
        page.locator("[name=password]").press("Enter")
    use(page, "Regiones")
    other.reload()
    expect(other.locator(".pin")).to_have_count(4)
    page.console_errors[:] = [error for error in page.console_errors if "DISCONNECTED" not in error]


@pytest.mark.slow
def test_hexagons_are_fitted_over_a_picture_and_played(setup, director, phone, cast, clock):
    page = director
    press(page, "Ajustar una cuadrícula", "link")
    page.get_by_label("Columnas").fill("6")
    page.get_by_label("Filas").fill("5")
    page.locator("[name=shape]").select_option("hex-columns-even")
    drag(page, [float(page.locator(f"[name=first_{axis}]").input_value()) for axis in "xy"], (140, 160))
    dragged = float(page.locator("[name=first_x]").input_value())
    with page.expect_response(lambda response: f"first_x={dragged:g}&" not in response.url):
        page.get_by_role("button", name="Moverlo a la derecha").click()
    check_accessible(page)
    page.reload()
    assert 140 < float(page.locator("[name=first_x]").input_value()) < 148
    press(page, "Siguiente: terreno y capitales")

    page.get_by_role("radio", name="Bosque").check()
    tap_square(page, 2)
    page.go_back()
    press(page, "Siguiente: terreno y capitales")
    page.get_by_role("radio", name="Capitales").check()
    for square in (6, 25, 30, 1, 1):
        tap_square(page, square)
    page.get_by_label("De quién es").select_option("Marta")
    page.reload()
    press(page, "Guardar este mapa")

    marta = phone(cast.marta, device_scale_factor=3)
    assert march(setup, page, marta, clock, 8) == 8  # its neighbour only in this shape
    assert (setup.state.board.shape, setup.state.board.rows[0]) == (Shape.HEX_COLUMNS_EVEN, ".f....")
    marta.goto(setup.league.url("map"))
    fetched = "performance.getEntriesByType('resource').map(it => it.name).filter(it => it.endsWith('.jpg'))"
    assert [address.rpartition("/")[2] for address in marta.evaluate(fetched)] == ["small.jpg"]
    for _ in range(2):
        marta.get_by_role("button", name="Acercar").click()
    expect(marta.locator(".map-sheet image")).to_have_attribute("href", re.compile("medium.jpg"))
