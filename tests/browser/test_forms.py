"""What a form keeps in a real browser: across a second tab, a change of language and an ended session."""

from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from tests.browser.harness import check_accessible
from tests.conftest import PASSWORD
from tests.heroes import armed_club, to_battle


def test_a_save_over_another_tabs_is_refused_with_both_texts_and_can_then_be_made(phone, club, cast):
    first = phone(cast.director, language="en")
    second = first.context.new_page()
    for tab, words in ((first, "Los martes"), (second, "Los jueves")):
        tab.goto(club.url("settings"))
        tab.get_by_label("A few words for the players").fill(words)
    second.get_by_role("button", name="Save").click()
    expect(second.get_by_text("Saved.")).to_be_visible()
    first.get_by_role("button", name="Save").click()
    expect(first.get_by_role("alert").filter(has_text="Los jueves")).to_be_in_viewport()
    expect(first.get_by_label("A few words for the players")).to_have_value("Los martes")
    check_accessible(first)
    first.get_by_role("button", name="Save").click()
    expect(first.get_by_text("Saved.")).to_be_visible()
    club.league.refresh_from_db()
    assert club.league.description == "Los martes"


def test_typed_text_outlasts_a_change_of_language_an_ended_session_and_the_close(phone, cast, clock, client_for):
    club, page = to_battle(armed_club(cast, clock, client_for)), phone(cast.marta, language="en")
    page.goto(club.url("battle", 1, 1))
    page.get_by_text("Propose another").click()
    page.locator("[name=scenario]").fill("El vado de noche")
    page.get_by_role("button", name="Español").click()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator("[name=scenario]")).to_be_visible()
    expect(page.locator("[name=scenario]")).to_have_value("El vado de noche")

    Session.objects.all().delete()
    page.locator("[name=scenario]").press("Enter")
    page.locator("[name=login]").fill("Marta")
    page.locator("[name=password]").fill(PASSWORD)
    page.locator("[name=password]").press("Enter")
    expect(page.get_by_label("Lo que escribiste")).to_have_value("El vado de noche")
    check_accessible(page)

    club.reach_deadline()
    page.get_by_role("button", name="Enviarlo ahora").click()
    expect(page.get_by_text("no se ha guardado").first).to_be_in_viewport()
    expect(page.get_by_label("Lo que escribiste")).to_have_value("El vado de noche")
    page.get_by_role("button", name="English").click()
    expect(page.get_by_label("Lo que escribiste")).to_have_value("El vado de noche")


def test_an_error_far_down_a_folded_section_is_opened_and_scrolled_to(phone, cast, clock, client_for):
    club, page = to_battle(armed_club(cast, clock, client_for)), phone(cast.director, language="en")
    page.goto(club.url("battle", 1, 1))
    page.get_by_text("Rule on this battle as director").click()
    page.get_by_label("Draw").check()
    page.get_by_role("textbox", name="Reason").fill(" ")
    page.get_by_role("button", name="Give the ruling").click()
    expect(page.get_by_text("This field is required.")).to_be_in_viewport()
    expect(page.get_by_label("Draw")).to_be_checked()
