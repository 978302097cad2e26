import threading

import pytest
from playwright.sync_api import expect, sync_playwright
from waitress import wasyncore

from estandarte.web.hosting import server
from tests.browser.harness import sign_in
from tests.browser.webkit import open_webkit
from tools.chromium import SHORT_LIVED, launch

PATIENCE_MS = 20_000


@pytest.fixture(scope="session")
def driver():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(driver):
    return launch(driver, *SHORT_LIVED)


@pytest.fixture
def site(transactional_db):
    """The address of the real server, in this process, on the test database. Jobs wait for `jobs.run_due()`."""
    listener = server.listen("127.0.0.1", 0)
    web = server.web_server(listener, with_children=False)
    thread = threading.Thread(target=web.run, daemon=True)
    thread.start()
    yield server.addresses(listener)[0]
    web.task_dispatcher.shutdown()
    web.trigger.pull_trigger(lambda: wasyncore.close_all(web._map))
    thread.join(timeout=5)


@pytest.fixture
def phone(browser, site):
    """`phone(user)` is a page in a browser of its own. An error left in its `console_errors` fails the test."""
    pages = []

    def open_page(user=None, *, language="es", width=390, **options):
        screen = {"width": width, "height": 844}
        options.setdefault("service_workers", "block")  # it would fetch pages behind the test's back
        options.setdefault("base_url", site)
        context = browser.new_context(viewport=screen, locale=language, has_touch=True, **options)
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        errors = page.console_errors = []
        page.on("console", lambda message: message.type == "error" and errors.append(f"{page.url}: {message.text}"))
        page.on("pageerror", lambda error: errors.append(f"{page.url}: {error}"))
        if user is not None:
            sign_in(page, user)
        pages.append(page)
        return page

    yield open_page
    errors = [error for page in pages for error in page.console_errors]
    for page in pages:
        page.context.close()
    assert errors == []


@pytest.fixture
def webkit(site, tmp_path):
    """A WebKit window with a page of 390 x 720."""
    with open_webkit(site, tmp_path) as window:
        window.resize(390, 720)
        yield window
