"""A round of challenges on two phones."""

from playwright.sync_api import expect

from estandarte.campaign.reports import ReportResult
from estandarte.campaign.state import Ending, Result
from tests.browser.harness import check_accessible, open_sheet, tap_square
from tests.challenges import ChallengeClub


def test_a_place_is_challenged_for_won_and_built_on_and_claims_are_tapped(site, phone, cast, clock, client_for):
    club = ChallengeClub(cast, clock, client_for, founders={"marta": {"resources": 20}})
    marta, inigo = phone(cast.marta), phone(cast.inigo)
    marta.goto(club.url("challenges"))
    marta.get_by_role("link", name="Elegir qué lugar").click()
    expect(marta.locator(".map-hint-reach")).to_be_attached()
    tap_square(marta, 23)
    marta.get_by_label("Jugártelo contra").select_option("g2")
    check_accessible(marta)
    marta.get_by_role("button", name="Retar").click()
    expect(marta.get_by_text("Enviado. Falta que responda Íñigo")).to_be_visible()

    inigo.goto(club.url())
    inigo.get_by_role("link", name="Responder").click()
    check_accessible(inigo)
    inigo.get_by_role("button", name="Aceptar").click()
    expect(inigo.get_by_text("En juego: casilla 23. Será de quien gane")).to_be_visible()
    club.submit(ReportResult(1, "g2", Result(Ending.WON, "g1")))

    marta.goto(club.url())
    marta.locator(".todo").get_by_role("link", name="Reclamar").click()
    claims = marta.locator("#claim-form b")
    for count, square in enumerate((12, 21, 24), 1):
        tap_square(marta, square)
        expect(claims).to_have_count(count)
    open_sheet(marta)
    marta.get_by_role("button", name="Subir 24").click()
    expect(claims).to_have_text(["12", "24", "21"])
    expect(marta.locator(".map-marks use")).to_have_count(3)
    tap_square(marta, 23)
    marta.get_by_role("button", name="Fortaleza").click()
    expect(marta.get_by_role("button", name="No construir")).to_be_visible()
    check_accessible(marta)

    club.reach_deadline()
    marta.goto(club.url("round"))
    expect(marta.get_by_text("La reclamación de 21 no prospera").first).to_be_visible()
    assert [club.state.owners.get(square) for square in (23, 12, 24, 21)] == ["g1", "g1", "g1", None]
    assert 23 in club.state.sites
