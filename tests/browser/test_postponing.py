"""A battle postponed over a close and then played, and a mistyped break put right."""

from datetime import timedelta

from playwright.sync_api import expect

from estandarte.campaign.calendar import deadline, local_day
from tests.browser.harness import check_accessible


def test_a_battle_is_postponed_over_a_close_and_then_played(site, phone, club, cast):
    club.order(cast.marta, "charge 23 24 25")
    club.reach_deadline()
    marta, inigo, old_address = phone(cast.marta), phone(cast.inigo), club.url("battle", 1, 1)
    marta.goto(old_address)
    marta.get_by_text("¿No da tiempo a jugarla?").click()
    marta.get_by_role("button", name="Pedir que se aplace").click()
    expect(marta.get_by_role("button", name="Retirar mi petición")).to_be_visible()

    inigo.goto(club.url())
    inigo.locator(".todo li", has_text="pide aplazar").get_by_role("link").click()
    check_accessible(inigo)
    inigo.get_by_role("button", name="Aceptar el aplazamiento").click()
    expect(inigo.get_by_role("heading", name="Aplazada")).to_be_visible()

    club.reach_deadline()
    assert [club.state.generals[general].missed for general in ("g1", "g2", "g3")] == [0, 0, 1]
    marta.goto(club.url("orders"))
    expect(marta.get_by_text("Espera a una batalla aplazada").first).to_be_attached()
    marta.goto(old_address)
    expect(marta.get_by_text("Aplazada de la jornada 1")).to_be_visible()
    expect(marta.get_by_text("¿No da tiempo a jugarla?")).to_have_count(0)
    marta.goto(club.url())
    marta.locator(".todo li", has_text="Juega tu batalla aplazada").get_by_role("link").click()
    marta.get_by_label("Victoria de Marta", exact=True).check()
    marta.get_by_role("button", name="Enviar el parte").click()
    expect(marta.get_by_role("heading", name="Victoria de Marta")).to_be_visible()
    inigo.goto(club.url("answer", 1, 1))
    inigo.get_by_role("button", name="Confirmar el resultado").click()
    expect(inigo.get_by_role("button", name="Confirmar el resultado")).to_have_count(0)

    club.reach_deadline()
    assert club.state.owners[25] == "g2"
    club.reach_deadline()
    assert (club.state.round, club.state.owners[25], club.state.generals["g1"].victories) == (3, "g1", 1)


def test_a_break_of_seventy_days_is_shortened_to_seven(site, phone, club, cast, clock):
    due, page = local_day(club.state, deadline(club.state)), phone(cast.director)
    page.goto(club.url("direct"))
    page.get_by_text("Dar un descanso al club").click()
    page.locator("#take_break_days").fill("70")
    page.locator("#take_break_days").press("Enter")
    expect(page.get_by_role("heading", name="Las nuevas fechas")).to_be_visible()
    check_accessible(page)
    page.get_by_role("button", name="Empezar el descanso").click()
    page.get_by_label("Día en que se reanuda").fill(str(local_day(club.state, clock.now) + timedelta(days=7)))
    check_accessible(page)
    page.get_by_role("button", name="Ver las nuevas fechas").first.click()
    page.get_by_role("button", name="Cambiar el descanso").click()
    expect(page.get_by_text("El descanso se ha acortado.")).to_be_visible()
    assert local_day(club.state, deadline(club.state)) == due + timedelta(days=7)
