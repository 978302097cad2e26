from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.harness import check_accessible
from tests.browser.relay import Signal
from tests.browser.test_offline import open_and_keep, set_signal

TRACKER = "/malifaux/tracker/"


def tap(within, name):
    within.get_by_role("button", name=name, exact=True).tap()


def model(page, name):
    return page.get_by_role("listitem", name=name, exact=True)


def crew(page, name):
    return page.get_by_role("region", name=name, exact=True)


def start(page, edition, own, rivals=""):
    page.get_by_label(edition).check()
    page.get_by_label("Tu nombre").fill("Ana")
    page.get_by_label("Nombre de tu rival").fill("Blas")
    page.get_by_label("Piedras").first.fill("6")
    page.get_by_label("Tu banda").fill(own)
    page.get_by_label("Banda de tu rival").fill(rivals)
    tap(page, "Empezar la partida")


def tick(page, pile, *cards):
    tap(page, "Cartas")
    page.get_by_role("radio", name=pile).check()
    for card in cards:
        page.get_by_role("checkbox", name=card, exact=True).check()
    tap(page, "Listo")


def odds_asked(page):
    return parse_qs(urlsplit(page.locator("#odds").get_attribute("href")).query)


def forgive_lost_requests(*pages):
    for page in pages:
        page.console_errors[:] = [error for error in page.console_errors if "net::ERR_" not in error]


def test_a_turn_is_tracked_on_two_phones_across_a_restart(phone, serve, tmp_path):
    node = serve(tmp_path)
    ana, blas = phone(base_url=node.url), phone(base_url=node.url)
    ana.goto(TRACKER)
    check_accessible(ana)
    start(ana, "Cuarta edición", "Duelista, 12\n2x Farolero, 6")
    tap(ana, "Dos móviles")
    link = ana.get_by_label("Enlace a esta partida").input_value()
    tap(ana, "Listo")
    blas.goto(link)
    tap(crew(blas, "Blas"), "Añadir miniaturas")
    blas.get_by_label("Miniaturas", exact=True).fill("Bruto <b>, 9\nSapo")
    tap(blas, "Listo")

    tap(model(ana, "Duelista"), "Duelista : activada")
    for _ in range(3):
        tap(model(ana, "Bruto <b>"), "Salud: restar 1")
    tap(model(ana, "Bruto <b>"), "Ardiendo")
    tap(crew(ana, "Ana"), "Piedras de alma: restar 1")
    tick(ana, "Tu mano", "3 de Tomos", "13 de Carneros")
    tick(ana, "Tu mazo", "13 de Carneros")
    tick(blas, "Tu mazo", "12 de Cuervos")
    expect(model(blas, "Bruto <b>")).to_contain_text("6/9")
    expect(model(blas, "Bruto <b>").get_by_role("button", name="Ardiendo")).to_have_attribute("aria-pressed", "true")
    expect(crew(blas, "Ana")).to_contain_text("2 por activar")
    expect(blas.locator("#odds")).to_have_attribute("href", "/malifaux/odds/?edition=4&seen=12C&their_seen=13R")
    assert "3T" not in blas.request.get(link.replace("#", "games/") + "/").text()
    check_accessible(blas)

    # With the site down, both note the same wound, and each notes something else.
    node.kill()
    for page in (ana, blas):
        tap(model(page, "Farolero 2"), "Salud: restar 1")
        expect(page.get_by_text("Sin conexión: guardado en el móvil")).to_be_visible()
    tap(crew(ana, "Ana"), "Puntos de victoria: sumar 1")
    tap(model(blas, "Sapo"), "Salud: restar 1")
    serve(tmp_path, "--port", urlsplit(node.url).port)
    onlooker = phone(base_url=node.url)
    onlooker.goto(link)
    for page in (ana, blas, onlooker):
        expect(model(page, "Sapo")).to_contain_text("−1")
        expect(crew(page, "Ana").locator("[data-part=points]")).to_have_text("1")
        expect(crew(page, "Ana").locator("[data-part=stones]")).to_have_text("5")
        expect(model(page, "Farolero 2")).to_contain_text("5/6")

    tap(model(ana, "Bruto <b>"), "Más fichas y detalles")
    check_accessible(ana)
    ana.get_by_role("link", name="Probabilidades de un ataque").tap()
    expect(ana.get_by_label("Salud restante")).to_have_value("6")
    expect(ana.locator("#glance")).to_contain_text("Potencia con el 3 de Tomos")
    ticked = ana.locator(".deck :checked").evaluate_all("boxes => boxes.map(box => `${box.name} ${box.value}`)")
    assert ticked == ["hand 3T", "seen 13R", "their_seen 12C"]
    ana.go_back()

    tap(blas, "Turno siguiente")
    expect(ana.get_by_text("Turno 2/4")).to_be_visible()
    expect(crew(ana, "Ana")).to_contain_text("3 por activar")
    assert odds_asked(ana) == {"edition": ["4"], "hand": ["3T"]}
    tap(ana, "Turno anterior")
    expect(crew(blas, "Ana")).to_contain_text("2 por activar")
    forgive_lost_requests(ana, blas)


@pytest.fixture
def signal(site):
    with Signal(site) as relay:
        yield relay
        relay.shutdown()


def test_a_game_starts_and_goes_on_with_no_signal_and_reaches_the_account_later(phone, signal, cast):
    page = phone(cast.marta, service_workers="allow", base_url=signal.url)
    open_and_keep(page, "/malifaux/")
    set_signal(page, signal, False)
    page.goto(TRACKER)
    start(page, "Segunda edición", "Duelista, 2", "Bruto, 9")
    for _ in range(3):
        tap(model(page, "Duelista"), "Salud: restar 1")
    tap(model(page, "Bruto"), "Más fichas y detalles")
    page.get_by_role("button", name="Veneno").dblclick()
    page.get_by_label("Otra ficha").fill("Maldito")
    tap(page, "Listo")
    tap(page, "Turno siguiente")
    page.reload()
    expect(page.get_by_text("Turno 2", exact=True)).to_be_visible()
    expect(model(page, "Duelista")).to_contain_text("0/2")
    expect(crew(page, "Ana")).to_contain_text("0 por activar")
    expect(model(page, "Bruto").get_by_role("button", pressed=True)).to_have_text(["Veneno 2", "Maldito"])
    expect(page.locator("#messages")).to_be_empty()
    tap(model(page, "Duelista"), "Salud: sumar 1")

    set_signal(page, signal, True)
    expect(page.get_by_text("Guardado", exact=True)).to_be_visible()
    laptop = phone(cast.marta)
    laptop.goto(TRACKER)
    laptop.get_by_role("link", name="Ana – Blas").tap()
    expect(model(laptop, "Duelista")).to_contain_text("1/2")
    expect(laptop.get_by_text("Guardado", exact=True)).to_be_visible()
    laptop.context.clear_cookies()
    laptop.goto(TRACKER)
    expect(laptop.get_by_role("heading", name="Nueva partida")).to_be_visible()
    expect(laptop.get_by_role("link", name="Ana – Blas")).to_be_hidden()
    forgive_lost_requests(page)


CREWS = {
    "Duelista 12\0\r\n\r\n- Bruto (9)\n3. Sapo: 4\nRata\t2\nVigía": (
        "Duelista (12) · Bruto (9) · Sapo (4) · Rata (2) · Vigía"
    ),
    "2x Farolero, 6\nRata x2\nRata ×1; 3": "Farolero (6) · Farolero 2 (6) · Rata · Rata 2 · Rata 3 (3)",
    "Guardia, 7\nGuardia 2\nGuardia 9\nRata 1\nRata 2": "Guardia (7) · Guardia 2 (7) · Guardia 3 (9) · Rata 1 · Rata 2",
    "Mi banda\nSize: 50 - Pool: 6\nLeader:\n  Duelista\nHires:\n  Rata\n  Rata 2": "Duelista · Rata · Rata 2",
    "Duelista\nEsbirros:\nRata\n-----\n Félix, el Tuerto, 8": "Duelista · Rata · Félix, el Tuerto (8)",
    "Rata\nBruto, 100": "Línea 2: la salud llega hasta 99.",
    "Duelista\n\n30x Rata": "Línea 3: una banda tiene hasta 30 miniaturas.",
    "Rata, " * 20: "Línea 1: un nombre tiene hasta 60 caracteres. Pon cada miniatura en su línea.",
}


def test_a_pasted_crew_is_shown_as_it_was_understood_and_a_faulty_one_starts_nothing(phone):
    page = phone()
    page.goto(TRACKER)
    for text, understood in CREWS.items():
        page.get_by_label("Tu banda").fill(text)
        expect(page.locator("#crew0-note")).to_have_text(understood)
    tap(page, "Empezar la partida")
    assert "#" not in page.url


def test_two_tabs_with_no_signal_keep_each_others_taps(phone):
    page = phone()
    page.context.route("**/tracker/games/**", lambda route: route.abort())
    page.goto(TRACKER)
    start(page, "Cuarta edición", "Duelista, 12")
    expect(model(page, "Duelista")).to_be_visible()
    other = page.context.new_page()
    other.goto(page.url)
    tap(model(other, "Duelista"), "Salud: restar 1")
    expect(model(page, "Duelista")).to_contain_text("11/12")
    tap(model(page, "Duelista"), "Salud: restar 1")
    other.reload()
    expect(model(other, "Duelista")).to_contain_text("10/12")
    forgive_lost_requests(page)
