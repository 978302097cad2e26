"""A director and three players go from an empty server to the third round, on phones, in Spanish."""

import re

from playwright.sync_api import expect

from estandarte.campaign.board import Board
from estandarte.campaign.calendar import deadline
from estandarte.campaign.ruleset import Ruleset
from estandarte.web import jobs
from estandarte.web.league.store import journal, set_map, set_rules
from estandarte.web.models import League
from tests.browser.harness import check_accessible, navigate, tap_square

# Seven wide, with the homes north, south and east of the middle square, 25.
ROWS = (".......",) * 7
HOMES = (10, 31, 20)


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def state_of(league):
    return journal.state(league.game)


def sign_up(phone, invitation, name):
    page = phone()
    page.goto(invitation)
    press(page, "Crear una cuenta", "link")
    page.get_by_label("Tu nombre").fill(name)
    page.locator("[name=password1]").fill("yunque-y-martillo")
    page.locator("[name=password1]").press("Enter")
    page.get_by_label("Tu facción").fill(f"Hueste de {name}")
    check_accessible(page)
    press(page, "Ocupar una plaza")
    expect(page.get_by_text("Ya tienes plaza.")).to_be_visible()
    return page


def found_league(phone, cast):
    director = phone(cast.director)
    director.on("dialog", lambda dialog: dialog.accept())
    director.goto("/leagues/")
    press(director, "Crear una liga", "link")
    press(director, "La Liga del Martillo", "link")
    director.get_by_label("Nombre de la liga").fill("Liga del Yunque")
    director.get_by_label("¿Cuántos vais a jugar?").fill("3")
    press(director, "Crear la liga")
    invitation = director.get_by_label("Enlace de invitación").input_value()
    check_accessible(director)
    players = {name: sign_up(phone, invitation, name) for name in ("Nerea", "Unai", "Olalla")}

    league = League.objects.get()
    set_map(league, Board(ROWS), HOMES)
    set_rules(league, Ruleset(home_truce=0))
    league.save()
    director.reload()
    press(director, "Empezar la liga")
    expect(director.get_by_role("heading", level=1)).to_contain_text("Jornada 1 de 20")
    league.refresh_from_db()
    by_home = {state_of(league).generals[seat.general].home: seat for seat in league.seats.all()}
    return league, director, [(players[by_home[home].name], by_home[home]) for home in HOMES]


def give_order(page, taps, button):
    navigate(page, "Inicio")
    press(page, "Dar órdenes", "link")
    expect(page.locator(".map-hint-reach")).to_be_attached()
    for square in taps:
        tap_square(page, square)
    if not taps:
        press(page, "Quedarse")
    press(page, button)
    expect(page.get_by_text(re.compile("Orden guardada: .* Resguardo [0-9a-f]{8}"))).to_be_visible()


def test_two_whole_rounds(phone, cast, clock):
    league, director, [(north, north_seat), (south, south_seat), (east, east_seat)] = found_league(phone, cast)

    # Round 1: two banners race for 25, and the deadline runs by itself.
    north.reload()
    check_accessible(north)
    give_order(north, [17, 18, 25], "Mover a la 25")
    check_accessible(north)
    south.reload()
    give_order(south, [24, 25], "Mover a la 25")
    director.reload()
    expect(director.locator("section", has_text="Faltan por dar órdenes").first).to_contain_text(east_seat.name)
    check_accessible(director)
    clock.set(deadline(state_of(league)))
    jobs.run_due()

    navigate(north, "Historia")
    halted = f"Detenido ante la 25: {south_seat.name} llegó con 2 de movimiento y tú necesitabas 3."
    expect(north.get_by_text(halted).first).to_be_visible()
    check_accessible(north)
    pages = {seat.general: page for page, seat in ((north, north_seat), (south, south_seat), (east, east_seat))}
    [pairing, _raid] = state_of(league).battles_in_order()
    reporter, confirmer = (pages[general] for general in pairing.generals)
    report(reporter, "Empate")
    navigate(confirmer, "Inicio")
    press(confirmer, "Responder", "link")
    check_accessible(confirmer)
    press(confirmer, "Confirmar")
    expect(confirmer.get_by_text("Confirmado", exact=True)).to_be_visible()
    director.reload()
    press(director, "Cerrar la jornada ahora")

    # Round 2: a charge, a dispute and a ruling.
    expect(director.get_by_role("heading", level=1)).to_contain_text("Jornada 2 de 20")
    give_order(north, [25], "Cargar contra la 25")
    give_order(south, [], "Mantener la posición")
    press(director, "Resolver las órdenes ahora")
    expect(director.get_by_text("Las órdenes están resueltas.")).to_be_visible()
    navigate(south, "Inicio")
    press(south, "Decidir", "link")
    check_accessible(south)
    press(south, "Resistir y luchar")
    report(south, f"Victoria de {south_seat.name}")
    navigate(north, "Inicio")
    press(north, "Responder", "link")
    north.get_by_text("No fue eso lo que pasó").click()
    north.get_by_label("¿Qué está mal?").fill("Gané por 200 puntos")
    press(north, "Impugnar el resultado")
    expect(north.get_by_text("Resultado impugnado.")).to_be_visible()

    navigate(director, "Inicio")
    press(director, "Arbitrar", "link")
    ruling = director.locator("details", has_text="Arbitrar esta batalla")
    ruling.get_by_label(f"Victoria de {north_seat.name}", exact=True).check()
    ruling.get_by_label("Motivo").fill("He visto la hoja de puntos")
    check_accessible(director)
    ruling.get_by_role("button", name="Arbitrar").click()
    expect(director.get_by_text("Tu arbitraje queda registrado.")).to_be_visible()
    clock.set(deadline(state_of(league)))
    jobs.run_due()

    state = state_of(league)
    assert (state.round, state.owners[25], state.main_of(south_seat.general).square) == (
        3,
        north_seat.general,
        HOMES[1],
    )
    navigate(north, "Clasificación")
    expect(north.locator(".standings summary").first).to_contain_text(north_seat.name)
    for tab in ("Clasificación", "Mi reino", "Mapa", "Batallas", "Reglas", "Historia"):
        navigate(north, tab)
        check_accessible(north)


def report(page, result):
    navigate(page, "Inicio")
    page.locator(".todo li", has_text="Juega contra").get_by_role("link").click()
    page.get_by_label(result, exact=True).check()
    press(page, "Enviar el parte")
    expect(page.get_by_text("Sin confirmar", exact=True)).to_be_visible()


def test_dragging_the_map_never_changes_a_route_and_orders_work_without_scripts(phone, club, cast):
    page = phone(cast.marta)
    page.goto(club.url("orders"))
    tap_square(page, 23)
    expect(page.locator(".route")).to_have_text("22 → 23")
    box = page.locator(".map-view").bounding_box()
    page.mouse.move(box["x"] + 200, box["y"] + 100)
    page.mouse.down()
    page.mouse.move(box["x"] + 120, box["y"] + 140, steps=4)
    page.mouse.up()
    tap_square(page, 14)
    expect(page.locator(".route")).to_have_text("22 → 23 → 14")

    plain = phone(cast.inigo, java_script_enabled=False)
    plain.goto(club.url("orders"))
    plain.get_by_text("Elegir sin el mapa").click()
    plain.get_by_label("Ir a la casilla").select_option("22")
    press(plain, "Trazar ruta")
    press(plain, "Cargar contra la 22")
    expect(plain.get_by_text("Orden guardada: ")).to_be_visible()
    assert str(club.saved(cast.inigo)["g2.1"].order) == "charge 24 23 22"
