"""Results that come late, and games that the site did not schedule, on phones."""

from playwright.sync_api import expect

from tests.browser.harness import check_accessible
from tests.heroes import armed_club, to_battle


def test_a_result_from_three_rounds_ago_is_corrected(site, phone, cast, clock, client_for):
    club = to_battle(armed_club(cast, clock, client_for, missed_rounds=5))
    for _deadline in range(5):
        club.reach_deadline()
    assert club.state.round == 4
    director, marta = phone(cast.director), phone(cast.marta)
    marta.goto(club.url("battle", 1, 1))
    expect(marta.locator(".card.accent h2")).to_have_text("No se jugó")

    director.goto(club.url("corrections"))
    director.locator("nav.rounds").get_by_role("link", name="1").click()
    director.locator("li", has_text="Marta").get_by_role("link", name="Corregir").click()
    director.get_by_label("Victoria de Marta", exact=True).check()
    director.locator("[name=note]").fill("La jugaron y nadie lo apuntó")
    director.get_by_role("button", name="Ver qué cambia").click()
    expect(director.locator(".changes .card", has_text="Marta")).to_contain_text("0 → 1")
    check_accessible(director)
    for left_alone in ("square-25", "banners"):
        director.locator(f"[name=map][value={left_alone}]").uncheck()
    director.get_by_role("button", name="Corregir el resultado").click()
    expect(director.get_by_text("La batalla está corregida.")).to_be_visible()

    marta.reload()
    expect(marta.locator(".card.accent h2")).to_have_text("Victoria de Marta")
    expect(marta.locator(".timeline")).to_contain_text("La jugaron y nadie lo apuntó")
    assert [club.state.owners[square] for square in (23, 24, 25)] == ["g1", "g1", "g2"]
