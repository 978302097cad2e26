"""What is chosen or typed, and not saved, waits on the phone."""

import pytest
from playwright.sync_api import expect

from estandarte.web.models import TrackedGame
from tests.browser.harness import check_accessible, open_sheet, sign_in, tap_square
from tests.browser.test_offline import STORED, open_and_keep, set_signal, visit, wait_until_stored
from tests.browser.test_offline import app as app
from tests.browser.test_offline import signal as signal
from tests.browser.test_tracker import TRACKER, forgive_lost_requests, model, start, tap
from tests.challenges import ChallengeClub
from tests.nodes import wait_until

ROUTE = '"route":"23"'


def choose_a_route(page, club):
    open_and_keep(page, club.url("map"))
    tap_square(page, 22)
    expect(page.locator("#order-panel")).to_be_visible()
    tap_square(page, 23)
    wait_until_stored(page, ROUTE)


def expect_the_unsaved_route(page):
    expect(page.locator("#order-panel .sheet-head")).to_contain_text("Sin guardar")
    expect(page.locator(".route")).to_have_text("22 → 23")
    expect(page.locator(".saved-order")).to_have_count(0)


def wait_until_dropped(page, text):
    wait_until(lambda: text not in page.evaluate(STORED))


def test_a_route_outlasts_a_reload_back_and_the_signal_and_is_unsaved_until_the_server_has_it(app, signal, club, cast):
    page = app(cast.marta, height=553, width=375)
    choose_a_route(page, club)
    visit(page)
    expect_the_unsaved_route(page)
    check_accessible(page)
    visit(page, club.url("rules"))
    page.go_back()
    expect_the_unsaved_route(page)

    set_signal(page, signal, False)
    page.get_by_role("button", name="Mover a la 23").click()
    expect(page.locator("#connection-trouble")).to_be_visible()
    visit(page)
    expect(page.locator("#route-draft")).to_have_text("Sin guardar · Estandarte principal: 22 → 23")
    expect(page.locator("#route-draft")).to_be_in_viewport(ratio=1)
    check_accessible(page)
    assert club.saved(cast.marta) == {}

    set_signal(page, signal, True)
    visit(page, club.url("orders"))
    page.get_by_role("button", name="Mover a la 23").click()
    expect(page.locator(".saved-order")).to_contain_text("Mover a la 23")
    wait_until_dropped(page, ROUTE)
    expect(page.get_by_text("Sin guardar").filter(visible=True)).to_have_count(0)


def test_an_order_sent_on_a_signal_that_only_seems_to_be_there_is_explained_and_not_lost(app, signal, club, cast):
    page = app(cast.marta, height=553, width=375)
    choose_a_route(page, club)
    signal.is_up = False
    page.get_by_role("button", name="Mover a la 23").click()
    expect(page.get_by_text("puede que no se haya guardado")).to_be_in_viewport()
    check_accessible(page)
    assert club.saved(cast.marta) == {}
    signal.is_up = True
    page.get_by_role("button", name="Volver").click()
    expect_the_unsaved_route(page)
    page.get_by_role("button", name="Mover a la 23").click()
    expect(page.locator(".saved-order")).to_contain_text("Mover a la 23")
    forgive_lost_requests(page)


@pytest.mark.parametrize("ending", ["the round moves on", "it is saved elsewhere", "it is closed", "another signs in"])
def test_a_route_is_dropped_when(ending, app, club, cast):
    page = app(cast.marta)
    choose_a_route(page, club)
    if ending == "the round moves on":
        club.reach_deadline()
        club.reach_deadline()
    elif ending == "it is saved elsewhere":
        club.order(cast.marta, "hold")
    elif ending == "it is closed":
        page.locator("#sheet-close").click()
        expect(page.locator("#order-panel")).to_have_count(0)
    else:
        sign_in(page, cast.inigo)
    visit(page)
    wait_until_dropped(page, ROUTE)
    expect(page.locator("#order-panel, #route-draft").filter(visible=True)).to_have_count(0)


def test_a_route_that_was_being_typed_comes_back_with_its_fault(app, club, cast):
    page = app(cast.marta)
    visit(page, club.url("orders"))
    open_sheet(page)
    page.get_by_text("Elegir sin el mapa").click()
    page.locator("#typed").fill("23 2x")
    wait_until_stored(page, "23 2x")
    visit(page)
    expect(page.locator("#typed")).to_have_value("23 2x")
    expect(page.locator("#order-form .notice.error")).to_be_visible()


def test_a_list_of_claims_is_kept_through_a_tap_with_no_signal_and_dropped_with_its_round(
    app, signal, cast, clock, client_for
):
    club, page = ChallengeClub(cast, clock, client_for), app(cast.marta)
    visit(page, club.url("plan"))
    open_sheet(page)
    page.locator("#plan summary").click()
    page.locator("[name=claims]").fill("23 24")
    wait_until_stored(page, "23 24")
    set_signal(page, signal, False)
    page.evaluate("document.getElementById('claim-form').requestSubmit()")
    expect(page.locator("#connection-trouble")).to_be_visible()
    expect(page.locator("[name=claims]")).to_have_value("23 24")

    set_signal(page, signal, True)
    visit(page)
    expect(page.locator("[name=claims]")).to_have_value("23 24")
    expect(page.locator("[data-part=draft]")).to_contain_text("aún sin enviar")
    page.evaluate("htmx.ajax('GET', location.pathname, { target: '#plan', swap: 'outerHTML' })")
    page.wait_for_selector(".htmx-request, .htmx-settling", state="detached")
    expect(page.locator("[name=claims]")).to_have_value("23 24")  # in the form that htmx has drawn afresh

    while club.state.round == 1:
        club.reach_deadline()
    visit(page)
    wait_until_dropped(page, '"text":"23 24"')
    expect(page.locator("[data-part]")).to_have_count(0)
    page.console_errors[:] = [error for error in page.console_errors if "htmx:" not in error]  # the lost tap


def test_a_password_is_never_a_draft_even_while_it_is_shown(app, cast):
    page = app(None)
    visit(page, "/accounts/sign-in/")
    page.locator(".password button").click()
    page.locator("[name=password]").fill("torre-secreta")
    visit(page, TRACKER)
    page.get_by_label("Tu banda").fill("Duelista, 12")
    wait_until_stored(page, "Duelista")
    assert "torre-secreta" not in page.evaluate(STORED)
    visit(page)
    expect(page.get_by_label("Tu banda")).to_have_value("Duelista, 12")


def play_with_no_site(page):
    page.context.route("**/tracker/games/**", lambda route: route.abort())
    page.goto(TRACKER)
    start(page, "Cuarta edición", "Duelista, 12")
    tap(model(page, "Duelista"), "Salud: restar 1")
    expect(model(page, "Duelista")).to_contain_text("11/12")


def sign_out(page):
    page.get_by_role("button", name="Cerrar sesión").click()


@pytest.mark.parametrize("workers", ["allow", "block"])
def test_signing_out_sends_a_tracked_game_or_asks_and_then_wipes_it(phone, cast, workers):
    table, questions = phone(cast.marta, service_workers=workers), []
    play_with_no_site(table)
    page = table.context.new_page()
    page.goto("/accounts/")
    page.once("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    sign_out(page)
    assert "aún no se ha enviado" in wait_until(lambda: page.wait_for_timeout(50) or questions)[0]
    assert "Duelista" in page.evaluate(STORED)

    page.route("**/tracker/games/**", lambda route: route.continue_())  # the other tab still cannot send it
    sign_out(page)
    page.wait_for_selector("body[data-account='']")
    expect(table.get_by_role("heading", name="Nueva partida")).to_be_visible()
    assert "Duelista" in TrackedGame.objects.get().sheet
    assert "Duelista" not in page.evaluate(STORED)
    sign_in(page, cast.marta)
    page.goto(TRACKER)
    page.get_by_role("link", name="Ana – Blas").click()
    expect(model(page, "Duelista")).to_contain_text("11/12")
    forgive_lost_requests(table)
