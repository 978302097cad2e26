from django.conf import settings
from playwright.sync_api import expect

from estandarte.campaign.ruleset import BannerKind
from estandarte.web import jobs
from estandarte.web.forecast import actions as forecast_actions
from estandarte.web.league.store import journal
from estandarte.web.league.viewer import Actor
from estandarte.web.membership import claims
from estandarte.web.models import League
from estandarte.web.signup import actions as signup
from tests.browser.harness import check_accessible, point_of, tap_square
from tests.conftest import PASSWORD
from tests.setup.unstarted import UnstartedLeague, send

SIGN_UPS = (
    "Inscripciones;\r\nNombre;Facción\r\nMarta;Enanos\r\nÍñigo;\r\nLucía;\r\nPau;\r\nÁgueda;\r\nNuño;Bretonia\r\n"
)


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name).last.click()


def tap(page, *squares):
    for square in squares:
        page.touchscreen.tap(**point_of(page, square))


def stroke(page, first, last):
    finger, points = page.context.new_cdp_session(page), [point_of(page, first), point_of(page, last)]
    for kind, touches in (("touchStart", points[:1]), ("touchMove", points[1:]), ("touchEnd", [])):
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def paint_a_map(page):
    press(page, "Cambiar el mapa", "link")
    press(page, "Generar uno", "link")
    page.get_by_label("Columnas").fill("10")
    page.get_by_label("Filas").fill("8")
    press(page, "En blanco")
    page.get_by_role("radio", name="Agua").check()
    stroke(page, 9, 79)
    page.get_by_role("radio", name="Montaña").check()
    stroke(page, 1, 5)
    page.get_by_role("button", name="Deshacer").click()
    page.get_by_role("radio", name="Bosque").check()
    tap(page, 13, 14)

    page.get_by_role("radio", name="Capitales").check()
    tap(page, 1, 17, 42, 47, 72, 77, 35)
    expect(page.locator("#verdict")).to_contain_text("Hay 8 casillas de tierra a las que no se llega a pie")
    tap(page, 35)
    page.get_by_role("button", name="Quitar la capital").click()
    tap(page, 1)
    page.get_by_label("De quién es").select_option("Marta")
    check_accessible(page)
    tap(page, 12)
    expect(page.locator("#verdict")).to_contain_text("Hay 6 capitales")
    expect(page.locator(".wet")).to_have_count(0)
    assert League.objects.get().terrain.split()[0] != "........~."
    press(page, "Guardar este mapa")


def change_a_rule(page):
    press(page, "Cambiar cifras y tablas", "link")
    press(page, "Estandartes y ejércitos", "link")
    page.get_by_role("group", name="Estandarte principal").get_by_label("Movimiento").fill("5")
    check_accessible(page)
    press(page, "Guardar las reglas")
    press(page, "Preparativos", "link")


def test_six_players_play_on_a_painted_map_with_a_changed_rule(phone, cast, clock, monkeypatch):
    monkeypatch.setattr(forecast_actions, "SEASONS", 5)
    director = phone(cast.director)
    director.on("dialog", lambda dialog: dialog.accept())
    director.goto("/leagues/new/")
    press(director, "La Liga del Martillo", "link")
    director.get_by_label("Nombre de la liga").fill("Liga del Yunque")
    director.get_by_label("¿Cuántos vais a jugar?").fill("6")
    press(director, "Crear la liga")
    league = League.objects.get()

    press(director, "Importar una hoja de inscripción", "link")
    sheet = {"name": "inscripciones.csv", "mimeType": "text/csv", "buffer": SIGN_UPS.encode("cp1252")}
    director.get_by_label("Elige un archivo").set_input_files(sheet)
    press(director, "Ver qué contiene")
    press(director, "Añadir 6 plazas")
    director.goto(league.url("direct"))
    paint_a_map(director)
    change_a_rule(director)

    press(director, "Pronóstico", "link")
    press(director, "Jugar 5 temporadas")
    expect(director.get_by_text("Temporadas jugadas: 0 de 5")).to_be_visible()
    jobs.run_due("slow")
    expect(director.get_by_role("img", name="Tierra neutral, jornada a jornada")).to_be_visible()
    check_accessible(director)
    press(director, "Preparativos", "link")
    press(director, "Empezar la liga")

    league.refresh_from_db()
    seat, state = league.seats.get(name="Marta"), journal.state(league.game)
    assert state.board.rows == ("........~.", "..ff....~.", *["........~."] * 6)
    assert sorted(general.home for general in state.generals.values()) == [12, 17, 42, 47, 72, 77]
    assert state.generals[seat.general].home == 12

    marta = phone(cast.marta)
    marta.goto(claims.link_for(seat))
    with marta.expect_navigation():
        marta.locator("main .button.primary").click()
    marta.goto(league.url("rules"))
    marta.get_by_role("searchbox").fill("movimiento")
    expect(marta.get_by_text("El principal tiene 5 de movimiento")).to_be_visible()
    marta.goto(league.url("orders"))
    for square in (13, 14, 15):  # two painted forests and a plain: one more than the default rules allow
        tap_square(marta, square)
        expect(marta.locator("#order-panel .route")).to_contain_text(str(square))
    press(marta, "Mover a la 15")
    clock.set(state.schedule.orders_due)
    jobs.run_due("deadlines")
    assert journal.state(league.game).main_of(seat.general).square == 15


def test_a_position_is_tapped_onto_the_map(phone, cast, clock, client_for):
    unstarted = UnstartedLeague(cast, client_for)
    for role in ("lucia", "pau"):
        signup.leave(Actor(unstarted.league, unstarted.seats[role].user))
    unstarted.confirm(unstarted.post("import_positions", text="Nombre;Capital;Casillas\nÍñigo Núñez;25;24"))
    page = phone(cast.director)
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(unstarted.league.url("half_played"))
    press(page, "Editar Marta", "link")
    tool = page.get_by_label("Al tocar el mapa pones o quitas")
    tap(page, 22)
    tool.select_option(label="Casillas que posee")
    stroke(page, 11, 51)
    tap(page, 24)
    expect(page.locator("#verdict")).to_contain_text("Íñigo Núñez")
    tap(page, 24)
    tool.select_option(label="Estandartes de exploración")
    tap(page, 33)
    expect(page.locator("#verdict")).to_contain_text("Casillas: 5 · Estandartes: 2")
    check_accessible(page)
    press(page, "Guardar la posición")
    page.get_by_label("Próxima jornada por jugar").fill("7")
    press(page, "Empezar desde esta posición")
    marta = unstarted.general("Marta").id
    assert sorted(square for square, owner in unstarted.state.owners.items() if owner == marta) == [11, 21, 22, 31, 33]
    assert (unstarted.state.round, unstarted.state.banners_of(marta)[1].kind) == (7, BannerKind.SCOUT)


def test_a_painting_outlasts_the_session_and_a_newer_map(phone, cast, clock, client_for):
    unstarted = UnstartedLeague(cast, client_for)
    page = phone(cast.director)
    page.goto(unstarted.league.url("edit_map"))
    page.get_by_role("radio", name="Agua").check()
    tap(page, 1)
    expect(page.locator("#draft")).to_have_attribute("data-unsaved", "")
    send(unstarted.get("edit_map"), "terrain", homes="5\n60", action="save")

    page.context.clear_cookies(name=settings.SESSION_COOKIE_NAME)
    with page.expect_request(lambda request: request.method == "POST") as redraw:
        tap(page, 2)
    assert 'name="_form"' not in redraw.value.post_data  # or each stroke would be kept for after the sign-in
    press(page, "Guardar este mapa")
    page.locator("[name=login]").fill(cast.director.name)
    page.locator("[name=password]").fill(PASSWORD)
    with page.expect_navigation():
        page.locator("[name=password]").press("Enter")
    with page.expect_navigation():
        page.locator("main .button.primary").click()

    expect(page.locator(".saved-map")).to_contain_text("Capitales: 5, 60")
    expect(page.locator(".saved-map img")).to_have_js_property("complete", True)
    assert page.locator(".saved-map img").evaluate("image => image.naturalWidth")
    check_accessible(page)
    press(page, "Guardar este mapa")
    assert unstarted.league.terrain.startswith("~~.")


def test_painting_goes_on_after_the_homes_are_spread_and_one_press_saves_typed_text(phone, cast, clock, client_for):
    unstarted = UnstartedLeague(cast, client_for)
    page = phone(cast.director)
    page.goto(unstarted.league.url("edit_map"))
    page.get_by_role("radio", name="Bosque").check()
    tap(page, 1)
    page.get_by_text("Repartir las capitales por mí").click()
    press(page, "Repartirlas")
    with page.expect_event("dialog") as leaving:
        page.once("dialog", lambda dialog: dialog.dismiss())
        page.get_by_role("link", name="Preparativos").click()
    assert leaving.value.type == "beforeunload"
    page.get_by_role("radio", name="Montaña").check()
    tap(page, 2)
    press(page, "Guardar este mapa")
    assert unstarted.league.terrain.startswith("fm.")

    page.goto(unstarted.league.url("edit_map"))
    page.get_by_text("Editar como texto").click()
    page.locator("[name=homes]").fill("5\n60")
    expect(page.locator("#verdict")).to_contain_text("Hay 2 capitales")
    with page.expect_navigation():
        page.get_by_role("button", name="Guardar este mapa").click(delay=400)
    assert unstarted.league.homes == [5, 60]
