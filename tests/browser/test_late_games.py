"""Results that come late, and games that the site did not schedule, on phones."""

from playwright.sync_api import expect

from estandarte.campaign.ruleset import Credit
from tests.browser.harness import check_accessible
from tests.heroes import armed_club, to_battle
from tests.league import Club


def test_a_result_from_three_rounds_ago_is_corrected(site, phone, cast, clock, client_for):
    club = to_battle(armed_club(cast, clock, client_for, missed_rounds=5))
    for _deadline in range(5):
        club.reach_deadline()
    assert club.state.round == 4
    director, marta = phone(cast.director), phone(cast.marta)
    marta.goto(club.url("battle", 1, 1))
    expect(marta.locator(".card.accent h2")).to_have_text("No se jugó")

    director.goto(club.url("corrections"))
    for earlier in ("Jornada 2", "Jornada 1"):
        director.get_by_role("link", name=earlier).click()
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


def test_a_two_against_two_game_is_reported_confirmed_and_counted(site, phone, cast, clock, client_for):
    club = Club(cast, clock, client_for, extra_games=Credit.VICTORY)
    marta, lucia = phone(cast.marta), phone(cast.lucia)
    marta.goto(club.url("more"))
    marta.get_by_role("link", name="Partidas extra").click()
    marta.locator(".page-head .button").click()
    first, second = (marta.get_by_role("group", name=name) for name in ("Primer bando", "Segundo bando"))
    first.get_by_label("Junto con").select_option(label="Pau")
    second.get_by_label("General").select_option(label="Lucía")
    second.get_by_label("Junto con").select_option(label="Íñigo Núñez")
    marta.locator("[name=winner]").select_option(label="Primer bando")
    check_accessible(marta)
    marta.locator("form.card button.primary").click()
    expect(marta.locator(".extra-game")).to_contain_text("Falta confirmarla")

    lucia.goto(club.url())
    lucia.locator("li", has_text="Marta ha comunicado una partida extra").get_by_role("link").click()
    expect(lucia.locator(".extra-game")).to_contain_text("Victoria de Marta y Pau")
    check_accessible(lucia)
    lucia.get_by_role("button", name="Así fue").click()
    expect(lucia.get_by_text("La partida está confirmada.")).to_be_visible()

    club.reach_deadline()
    club.reach_deadline()
    marta.goto(club.url("round", 1))
    expect(marta.locator(".extra-game")).to_contain_text("Victoria de Marta y Pau")
    scores = [(general.victories, general.missed) for general in club.state.generals.values()]
    assert scores == [(1, 0), (0, 0), (0, 0), (1, 0)]
