from playwright.sync_api import expect

from estandarte.campaign.pairing import Pair
from estandarte.web import jobs
from tests.browser.harness import check_accessible
from tests.notices.conftest import discord  # noqa: F401
from tests.notices.stand_in import offer_sign_in


def test_a_director_connects_discord_and_sees_the_test_post_arrive(phone, club, discord):  # noqa: F811
    page = phone(club.cast.director)
    page.goto(club.url("discord"))
    page.get_by_label("URL del webhook").fill(discord.webhook)
    page.get_by_role("button", name="Guardar").click()
    expect(page.locator("#delivery")).to_contain_text("Enviando")
    jobs.run_due()
    expect(page.locator("#delivery")).to_contain_text("Al día")
    assert discord.headings == ["Mensaje de prueba"]


def test_a_player_links_discord_signs_in_with_it_and_proposes_a_date(phone, club, discord, settings, monkeypatch):  # noqa: F811
    offer_sign_in(discord, settings, monkeypatch)
    club.reach_deadline()
    club.submit(Pair((("g1", "g2"), ("g3", "g4"))))
    page = phone(club.cast.marta)
    page.goto("/accounts/")
    page.get_by_role("button", name="Vincular mi cuenta de Discord").click()
    expect(page.get_by_text("«marta_wh» puede entrar")).to_be_visible()
    page.context.clear_cookies()
    page.goto(f"/accounts/sign-in/?next={club.url()}")
    page.get_by_role("button", name="Continuar con Discord").click()
    page.get_by_role("listitem").filter(has_text="Acuerda una fecha").get_by_role("link").click()
    page.get_by_text("Proponer una fecha").click()
    page.get_by_label("Día y hora").fill("2030-03-12T18:30")
    page.get_by_role("button", name="Proponer esta fecha").click()
    expect(page.locator("#date")).to_contain_text("martes 12 de marzo, 18:30")
    check_accessible(page)
