import io
import time

import pytest
from PIL import Image
from playwright.sync_api import expect

from estandarte.web.models import BattlePhoto, BattleStory
from tests.browser.harness import check_accessible
from tests.browser.relay import Signal
from tests.heroes import armed_club, to_battle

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
    page.locator("[name$=story]").fill(STORY)
    page.get_by_label("Fotos").set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()})


def send_report(page):
    page.get_by_role("button", name="Enviar el parte").click()


def test_home_keeps_the_sheet_and_a_report_written_with_no_signal_arrives_once(app, signal, battle, cast):
    page = app(cast.marta)
    open_and_keep(page, battle.url())
    set_signal(page, signal, False)

    for address in (battle.url(), battle.url("map"), battle.url("rules"), battle.url("sheet", 1, 1)):
        visit(page, address)
        expect(page.locator("[data-part=copy]")).to_contain_text("Sin cobertura. Así estaba la página hace")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Marta")
    check_accessible(page)

    visit(page, battle.url("battle", 1, 1))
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
