import io
import time

import pytest
from django.contrib.sessions.models import Session
from PIL import Image
from playwright.sync_api import expect

from estandarte.campaign.reports import ReportResult
from estandarte.campaign.state import Ending, Result
from estandarte.web.models import BattlePhoto, BattleStory, Entry, ReminderChoice
from estandarte.web.offline import views
from tests.browser.harness import check_accessible, open_sheet, sign_in, tap_square
from tests.browser.relay import Signal
from tests.conftest import PASSWORD
from tests.heroes import armed_club, to_battle
from tests.nodes import wait_until

STORY = "La niebla cubrió el vado."
WAITING = "Aún sin enviar. Queda en este dispositivo"

# Everything that the site has in the browser, as text.
STORED = """async () => {
    const found = [JSON.stringify([localStorage, sessionStorage])];
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const key of await cache.keys()) {
            found.push(`${name} ${key.url}`);
            if (!key.url.includes("/static/")) found.push(await (await cache.match(key))?.text());
        }
    }
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    for (const { name } of await indexedDB.databases()) {
        const database = await done(indexedDB.open(name));
        for (const table of database.objectStoreNames) {
            found.push(JSON.stringify(await done(database.transaction(table).objectStore(table).getAll())));
        }
        database.close();
    }
    return found.join("\\n");
}"""


@pytest.fixture
def signal(site):
    with Signal(site) as relay:
        yield relay
        relay.shutdown()


@pytest.fixture
def app(phone, signal):
    """`app(user)` is a phone with the service worker, which reaches the site through `signal`."""
    pages = []

    def open_app(user, height=720, width=390):
        pages.append(page := phone(user, service_workers="allow", base_url=signal.url))
        page.set_viewport_size({"width": width, "height": height})
        return page

    yield open_app
    for page in pages:
        page.console_errors[:] = [error for error in page.console_errors if "net::ERR_" not in error]


@pytest.fixture
def battle(cast, clock, client_for):
    return to_battle(armed_club(cast, clock, client_for))


def visit(page, address=None):
    page.goto(address) if address else page.reload()
    page.wait_for_selector("html[data-works-offline]")


def wait_until_stored(page, text):
    give_up_at = time.monotonic() + 20
    while text not in page.evaluate(STORED):
        assert time.monotonic() < give_up_at, f"{text} was never stored"
        page.wait_for_timeout(100)


def open_and_keep(page, address):
    visit(page, address)
    wait_until_stored(page, "/offline/\n")  # it is kept last


def set_signal(page, signal, is_up):
    signal.is_up = is_up
    page.context.set_offline(not is_up)


def write_report(page):
    Image.new("RGB", (60, 40), "red").save(photo := io.BytesIO(), "JPEG")
    page.get_by_label("Victoria de Marta", exact=True).check()
    page.get_by_text("Relato y fotos").click()
    page.locator("[name$=story]").fill(STORY)
    page.get_by_label("Fotos").set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()})


def send_report(page):
    page.get_by_role("button", name="Enviar el parte").click()


def test_a_page_that_was_loaded_past_the_worker_hears_that_its_report_was_saved(app, signal, battle, cast):
    page = app(cast.marta)
    visit(page, battle.url("report_result", 1, 1))
    with page.expect_navigation():
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    page.wait_for_selector("html[data-works-offline]")
    assert not page.evaluate("navigator.serviceWorker.controller")
    write_report(page)
    send_report(page)
    expect(page.get_by_text("Parte enviado.")).to_be_visible()
    assert signal.posts == 1


def test_home_keeps_the_sheet_and_a_report_written_with_no_signal_arrives_once(app, signal, battle, cast):
    page = app(cast.marta)
    open_and_keep(page, battle.url())
    set_signal(page, signal, False)

    for address in (battle.url(), battle.url("map"), battle.url("rules"), battle.url("sheet", 1, 1)):
        visit(page, address)
        expect(page.locator("[data-part=copy]")).to_contain_text("Sin cobertura. Así estaba la página hace")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Marta")
    check_accessible(page)

    visit(page, battle.url("report_result", 1, 1))
    write_report(page)
    wait_until_stored(page, "a.jpg")
    visit(page)
    expect(page.locator("[name$=story]")).to_have_value(STORY)
    send_report(page)
    expect(page.get_by_text(WAITING)).to_be_visible()
    visit(page)
    expect(page.get_by_text(WAITING)).to_be_visible()
    expect(page.get_by_role("button", name="Enviar el parte")).to_be_hidden()
    check_accessible(page)
    assert battle.state.battles[1].report is None

    set_signal(page, signal, True)
    expect(page.get_by_text("Parte enviado.")).to_be_visible()
    assert (signal.posts, BattleStory.objects.get().text, BattlePhoto.objects.count()) == (1, STORY, 1)
    assert battle.state.battles[1].report.author == "g1"
    expect(page.locator("[data-part]")).to_have_count(0)


def queue_a_report(page, signal, battle):
    open_and_keep(page, battle.url("report_result", 1, 1))
    set_signal(page, signal, False)
    write_report(page)
    send_report(page)
    expect(page.get_by_text(WAITING)).to_be_visible()


def test_a_report_whose_answer_is_lost_is_sent_again_and_acts_once(app, signal, battle, cast):
    page = app(cast.marta, height=553, width=375)
    open_and_keep(page, battle.url("report_result", 1, 1))
    signal.fails_after_a_post = True
    write_report(page)
    send_report(page)
    wait_until(lambda: page.wait_for_timeout(50) or not signal.is_up)
    expect(page.get_by_text(WAITING)).to_be_in_viewport()
    check_accessible(page)
    entries = Entry.objects.count()
    page.context.set_offline(True)
    wait_until(lambda: page.evaluate("!navigator.onLine"))
    page.context.set_offline(False)
    page.wait_for_timeout(500)  # online, with nothing getting through yet
    signal.is_up = True
    expect(page.get_by_text("Parte enviado.")).to_be_visible()
    assert (signal.posts, Entry.objects.count(), BattlePhoto.objects.count()) == (2, entries, 1)


def test_a_report_that_is_overtaken_is_kept_explained_and_carried_over(app, signal, battle, cast):
    page = app(cast.marta, height=553, width=375)
    queue_a_report(page, signal, battle)
    battle.submit(ReportResult(1, "g2", Result(Ending.WON, "g2")))
    set_signal(page, signal, True)
    card = page.locator("[data-part=queued]")
    expect(page.get_by_role("heading", name="Victoria de Íñigo Núñez")).to_be_visible()
    expect(card).to_contain_text("Íñigo Núñez ha enviado el parte antes")
    expect(card.locator("textarea")).to_have_value(STORY)
    expect(card.get_by_alt_text("a.jpg")).to_be_visible()
    check_accessible(page)
    assert (battle.state.battles[1].report.author, BattleStory.objects.count()) == ("g2", 0)

    card.get_by_role("button", name="Devolverlo al formulario").click()
    expect(card).to_have_count(0)
    page.get_by_role("button", name="Confirmar el resultado").click()
    wait_until(lambda: page.wait_for_timeout(50) or battle.state.battles[1].report.final)
    assert (BattleStory.objects.get().text, BattlePhoto.objects.count()) == (STORY, 1)


def test_a_report_outlasts_its_session_and_goes_after_signing_in(app, signal, battle, cast):
    page = app(cast.marta)
    queue_a_report(page, signal, battle)
    Session.objects.all().delete()
    set_signal(page, signal, True)
    page.locator("[data-part=queued]").get_by_role("link", name="Entrar").click()
    page.fill("[name=login]", cast.marta.name)
    page.fill("[name=password]", PASSWORD)
    assert STORY not in page.content()
    page.keyboard.press("Enter")
    expect(page.get_by_text("Enviado y guardado.")).to_be_visible()
    assert BattleStory.objects.get().text == STORY


def test_signing_out_asks_about_a_waiting_report_and_another_account_never_finds_it(app, signal, battle, cast):
    page, questions = app(cast.marta), []
    queue_a_report(page, signal, battle)
    battle.reach_deadline()
    set_signal(page, signal, True)
    expect(page.get_by_role("heading", level=1)).to_have_text("Relato y fotos")  # the refusal loads the page again
    expect(page.get_by_role("button", name="Devolverlo al formulario")).to_be_visible()
    visit(page, "/accounts/")
    page.once("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    page.get_by_role("button", name="Cerrar sesión").click()
    assert "aún no se ha enviado" in wait_until(lambda: page.wait_for_timeout(50) or questions)[0]
    assert STORY in page.evaluate(STORED)
    sign_in(page, cast.inigo)
    visit(page, "/accounts/")
    assert STORY not in page.evaluate(STORED) + page.content()


def test_an_order_never_waits_and_signing_out_leaves_nothing(app, signal, club, cast):
    club.order(cast.marta, "charge 23 24 25")
    saved = club.saved(cast.marta)
    page = app(cast.marta)
    open_and_keep(page, club.url())
    visit(page, f"{club.url('orders')}?banner=g1.1")
    set_signal(page, signal, False)
    open_sheet(page)
    page.locator("button[name=order]:enabled").first.click()
    expect(page.locator("#connection-trouble")).to_be_visible()
    page.get_by_role("button", name="Anular").click(trial=True)  # the warning lies over no button
    set_signal(page, signal, True)
    visit(page, "/accounts/")
    page.locator("[name=discord_id]").fill("123456")
    wait_until_stored(page, "123456")
    assert club.saved(cast.marta) == saved
    secrets = ["123456", "Marta", club.url(), "data-secret"]  # the kept home and map draw the order
    assert all(secret in page.evaluate(STORED) for secret in secrets)

    page.get_by_role("button", name="Cerrar sesión").click()
    page.wait_for_selector('html[data-works-offline] body[data-account=""]')
    wait_until_stored(page, "/offline/\n")
    assert [secret for secret in secrets if secret in page.evaluate(STORED)] == []
    set_signal(page, signal, False)
    visit(page, club.url("map"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Sin cobertura")
    check_accessible(page)


def test_a_draft_comes_back_until_its_form_is_saved(app, cast):
    page = app(cast.marta)
    visit(page, "/accounts/")
    field, notice = page.locator("[name=discord_id]"), page.locator("[data-part=draft]")
    field.fill("1" * 18)
    wait_until_stored(page, "1" * 18)
    visit(page)
    expect(field).to_have_value("1" * 18)
    expect(notice).to_contain_text("Este es tu borrador")

    ReminderChoice.objects.create(user=cast.marta, discord_id="2" * 18)
    visit(page)
    expect(field).to_have_value("2" * 18)
    notice.get_by_role("button", name="Usar el borrador").click()
    page.get_by_role("button", name="Guardar mis recordatorios").click()
    expect(page.locator("#messages .success")).to_be_visible()
    page.wait_for_selector("html[data-works-offline]")
    expect(notice).to_have_count(0)
    assert ReminderChoice.objects.get().discord_id == "1" * 18


def test_a_new_release_replaces_the_kept_pages_and_their_scripts(app, signal, club, cast, monkeypatch):
    page = app(cast.marta)
    open_and_keep(page, club.url("rules"))
    page.evaluate(
        "async (name) => (await caches.open(name)).put('/static/site/site.js', new Response('isStale = true'))",
        f"files {(old := views.release())}",
    )
    monkeypatch.setattr(views, "release", lambda: "next")
    visit(page, "/privacy/")
    page.evaluate("navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})")
    wait_until_stored(page, f"pages next {signal.url}{club.url('rules')}")
    assert old not in page.evaluate(STORED)
    set_signal(page, signal, False)
    visit(page, club.url("rules"))
    assert page.evaluate("[window.isStale, typeof showTrouble]") == [None, "function"]


def test_with_no_service_worker_as_over_plain_http_a_report_goes_the_ordinary_way(phone, battle, cast):
    page = phone(cast.marta)
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto("/accounts/")
    expect(page.locator("#push, #install").filter(visible=True)).to_have_count(0)
    page.goto(battle.url("report_result", 1, 1))
    write_report(page)
    send_report(page)
    expect(page.get_by_text("Parte enviado.")).to_be_visible()
    assert page.evaluate("indexedDB.databases()") == []


def test_the_kept_map_has_the_order_just_saved_until_signing_out(app, signal, club, cast):
    page = app(cast.marta)
    open_and_keep(page, club.url("map"))
    tap_square(page, 22)
    expect(page.locator("#order-panel")).to_be_visible()
    tap_square(page, 23)
    page.get_by_role("button", name="Mover a la 23").click()
    wait_until_stored(page, "Mover a la 23")
    set_signal(page, signal, False)
    visit(page, club.url("map"))
    page.locator("[data-part=copy]").click(trial=True)  # nothing lies over it
    open_sheet(page)
    expect(page.get_by_role("region", name="Tus órdenes")).to_contain_text("Mover a la 23")

    set_signal(page, signal, True)
    visit(page, "/accounts/")
    page.get_by_role("button", name="Cerrar sesión").click()
    page.wait_for_selector("body[data-account='']")
    assert "Mover a la 23" not in page.evaluate(STORED)
