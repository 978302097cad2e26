"""Copying a summary, the club's TV, and a league inside another site."""

from playwright.sync_api import expect

from estandarte.web.models import League
from tests.browser.harness import check_accessible, navigate
from tests.league import Club


def test_a_player_copies_the_summary_or_hands_it_to_an_app(phone, cast, clock, client_for):
    club = Club(cast, clock, client_for)
    club.reach_deadline()
    page = phone(cast.marta, permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script("navigator.share = async (shared) => (window.shared = shared)")
    page.goto(club.url())
    navigate(page, "Compartir")
    page.get_by_role("button", name="Copiar").first.click()
    expect(page.get_by_role("button", name="Copiado")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "*Batallas*\n• " in copied
    page.get_by_role("button", name="Otra app").click()
    assert page.evaluate("window.shared") == {"text": copied}
    check_accessible(page)


def test_the_tv_fills_the_screen_rotates_refreshes_and_outlasts_an_outage(phone, cast, clock, client_for):
    club = Club(cast, clock, client_for)
    page = phone()
    page.set_viewport_size({"width": 1920, "height": 1080})
    page.clock.install()
    page.goto(club.url("tv"))
    check_accessible(page)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    shown = page.locator(".screen:visible")
    while not shown.locator(".map").count():
        page.keyboard.press("ArrowRight")
    assert page.locator("html").evaluate("it => [it.scrollWidth, it.scrollHeight]") == [1920, 1080]
    assert page.locator(".map-sheet").bounding_box()["height"] > 800
    page.clock.run_for(15_000)
    expect(shown.get_by_role("heading")).to_have_text("Clasificación")

    page.get_by_role("button", name="Pausa").click()
    club.reach_deadline()
    page.clock.fast_forward(60_000)
    expect(page.locator(".battle-card")).to_have_count(2)
    expect(shown.get_by_role("heading")).to_have_text("Clasificación")

    page.context.set_offline(True)
    page.clock.fast_forward(60_000)
    expect(page.get_by_text("El sitio no responde")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(shown.get_by_role("heading")).to_have_text("Batallas de la jornada 1")

    page.context.set_offline(False)
    League.objects.update(public=False)
    page.clock.fast_forward(60_000)
    page.wait_for_url("**/sign-in/**")
    page.console_errors[:] = [error for error in page.console_errors if "ERR_INTERNET_DISCONNECTED" not in error]


def test_the_code_shows_the_league_in_another_site(phone, site, cast, clock, client_for, tmp_path):
    club = Club(cast, clock, client_for)
    page = phone()
    page.goto(club.url("share"))
    code = page.get_by_label("Código para pegar").input_value()
    (tmp_path / "club.html").write_text(code)
    page.goto((tmp_path / "club.html").as_uri())
    frame = page.frame_locator("iframe")
    expect(frame.get_by_role("cell", name="Lucía")).to_be_visible()
    with page.expect_popup() as opened:
        frame.get_by_role("link", name="Abrir la liga").click()
    expect(opened.value).to_have_url(site.rstrip("/") + club.url())
