"""Choosing arms, and a director acting for a player, on a phone."""

from playwright.sync_api import expect

from estandarte.cartography.heraldry import Shield, shield_for
from tests.browser.harness import check_accessible, navigate
from tests.heroes import to_battle


def test_a_player_tries_arms_on_and_saves_them(phone, club, cast):
    page = phone(cast.marta, language="es")
    page.goto(club.url())
    navigate(page, "Mi reino")
    page.get_by_role("link", name="Elige tu escudo").click()
    for option in ("Negro y oro", "Calavera", "Palo"):
        before = page.locator(".arms-preview svg").inner_html()
        page.get_by_role("radio", name=option).check()
        expect(page.locator(".arms-preview svg")).not_to_have_js_property("innerHTML", before)
    expect(page.get_by_role("radio", name="Es de Pau")).to_be_disabled()
    check_accessible(page)
    page.get_by_role("button", name="Guardar").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Marta")
    assert shield_for(club.league.seats.get(user=cast.marta).shield) == Shield("pale", "sable", "or", "skull")


def test_a_director_acts_for_a_player_and_comments_as_themselves(phone, club, cast):
    to_battle(club).post(cast.marta, "contacts", line="600 111 222, por las tardes")
    club.post(cast.marta, "comment", 1, 1, comment="¿Te va bien el jueves en el club?")
    page = phone(cast.director, language="es")
    page.goto(club.url("direct"))
    page.get_by_role("link", name="Actuar por un jugador").click()
    page.get_by_role("button", name="Íñigo").click()
    expect(page.get_by_text("Actúas por Íñigo")).to_be_visible()
    check_accessible(page)
    page.locator("main").get_by_role("link", name="Batallas").click()
    page.locator(".battle-card").first.click()
    page.get_by_label("Tu comentario").fill("Íñigo dice que sí")
    page.get_by_role("button", name="Comentar", exact=True).click()
    expect(page.locator("#comments li").last).to_contain_text("Diego")
    check_accessible(page)
    page.get_by_role("button", name="Terminar").click()
    expect(page.get_by_text("Actúas por")).to_have_count(0)
