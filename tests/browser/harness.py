"""What browser tests do to a page."""

from axe_playwright_python.base import AXE_SCRIPT
from django.conf import settings
from django.test import Client

# Each rule has one impact, so the lesser ones need not run. Without `preload`, axe does not fetch the styles again.
SERIOUS_FINDINGS = """async () => {
    const lesser = axe._audit.rules.filter((rule) => ["minor", "moderate"].includes(rule.impact));
    const rules = Object.fromEntries(lesser.map((rule) => [rule.id, { enabled: false }]));
    return (await axe.run({ rules, resultTypes: ["violations"], preload: false })).violations;
}"""


def sign_in(page, user):
    """Give the page's browser a session, without going through the form."""
    client = Client()
    client.force_login(user)
    name = settings.SESSION_COOKIE_NAME
    page.context.add_cookies([{"name": name, "value": client.cookies[name].value, "domain": "127.0.0.1", "path": "/"}])


def check_accessible(page):
    """Fail on a serious or critical axe finding, or on a page wider than its screen."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = page.evaluate(SERIOUS_FINDINGS)
    serious = [
        f"{violation['id']}: {node['html'][:200]}: {node['failureSummary']}"
        for violation in found
        for node in violation["nodes"]
    ]
    assert not serious, "\n".join([page.url, *serious])
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], page.url


def navigate(page, name):
    """Go to one of a league's pages by its name: from the bar, or else by way of More."""
    bar = page.locator(".league-bar")
    link = bar.get_by_role("link", name=name, exact=True)
    if not link.count():
        bar.get_by_role("link").last.click()
        link = page.locator(".page-links").get_by_role("link", name=name, exact=True).first
    link.click()


def tap_again_once_drawn(page, button, drawn):
    """A double tap at its worst: the second half comes on the same spot just after the selector `drawn` appears."""
    page.clock.install()
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] - 3
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)  # so that a slow machine is not a slow finger
    page.touchscreen.tap(*spot)
    page.wait_for_selector(drawn)
    page.wait_for_load_state()
    page.clock.run_for(200)
    under = page.evaluate("([x, y]) => document.elementsFromPoint(x, y).some(it => it.matches('button'))", spot)
    assert under, "no new button is there, so this would prove nothing"
    page.touchscreen.tap(*spot)
    assert not page.locator(".htmx-request, [aria-busy]").count()
    page.clock.resume()


def point_of(page, square):
    """Where the middle of a square is on the screen, by what the server drew."""
    page.locator(".map-view").scroll_into_view_if_needed()
    return page.locator(".map-sheet").evaluate(
        """(sheet, square) => {
            const centre = sheet.closest("[data-map]")[Symbol.for("estandarte.map")].places.centre(square);
            const box = sheet.getBoundingClientRect(), view = sheet.viewBox.baseVal, scale = box.width / view.width;
            return { x: box.x + (centre.x - view.x) * scale, y: box.y + (centre.y - view.y) * scale };
        }""",
        square,
    )


def wait_until_still(page):
    """For a moment after the map's sheet changes, a tap may be ignored."""
    page.wait_for_selector(".htmx-request, .is-settling, .tap-cover", state="detached")


def open_sheet(page):
    page.locator("#sheet-toggle[aria-expanded=false]").click()


def tap_square(page, square):
    """Touch a square of the page's map, with the whole map in view."""
    wait_until_still(page)
    page.locator(".map-bar button").last.dispatch_event("click")
    page.touchscreen.tap(**point_of(page, square))
