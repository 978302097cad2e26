"""A team's journey on phones."""

from playwright.sync_api import expect

from tests.browser.harness import check_accessible, open_sheet
from tests.teams import NORTH, team_club


def test_orders_are_shown_to_a_teammate_and_hidden_again(site, phone, cast, clock, client_for):
    club = team_club(cast, clock, client_for)
    club.order(cast.marta, "move 33 34")
    marta, pau = phone(cast.marta), phone(cast.pau)
    marta.goto(club.url("orders"))
    open_sheet(marta)
    marta.get_by_role("button", name="mis órdenes a mi equipo").click()
    open_sheet(marta)
    expect(marta.locator("#team-orders .notice")).to_be_visible()

    pau.goto(club.url("team", NORTH))
    expect(pau.locator("#team-orders")).to_contain_text("Mover a la 34")
    check_accessible(pau)
    pau.locator(".map-teams").get_by_role("button", name="Sur").click()
    chosen = pau.locator("[data-realm].is-chosen").evaluate_all("parts => parts.map(part => part.dataset.realm)")
    assert set(chosen) == {"g2", "g3"}

    pau.goto(club.url("teams"))
    check_accessible(pau)
    marta.locator("#team-orders button").click()
    expect(marta.locator("#team-orders .notice")).to_have_count(0)
    pau.go_back()
    expect(pau.locator("#team-orders")).to_contain_text("Marta")
    expect(pau.locator("#team-orders")).not_to_contain_text("Mover")
