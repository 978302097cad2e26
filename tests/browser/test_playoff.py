from playwright.sync_api import expect

from tests.browser.harness import check_accessible, navigate
from tests.playoff import TIED_FOR_FOURTH, Finalists


def test_a_playoff_runs_from_a_tie_to_a_champion_on_phones(phone, cast, clock, client_for):
    club = Finalists(cast, clock, client_for, TIED_FOR_FOURTH)
    director, pau = phone(cast.director), phone(cast.pau)
    director.on("dialog", lambda dialog: dialog.accept())

    def game(title):
        return director.get_by_role("region", name=title)

    director.goto(club.url())
    director.get_by_role("link", name="Decidir").click()
    check_accessible(director)
    director.get_by_role("radio", name="Nerea").check()
    director.get_by_role("button", name="Formar el cuadro").click()

    game("Semifinal 2").get_by_text("Alguien no puede acudir").click()
    check_accessible(director)
    game("Semifinal 2").get_by_role("button", name="Entra Pau").last.click()
    expect(director.get_by_role("rowgroup").filter(has_text="Lucía")).to_contain_text("No pudo acudir")
    pau.goto(club.url())
    expect(pau.get_by_text("Semifinal 2: juega contra Íñigo")).to_be_visible()

    game("Semifinal 2").get_by_role("button", name="Íñigo Núñez", exact=True).click()
    director.get_by_role("listitem").filter(has_text="a la final").get_by_role("link", name="Deshacer").click()
    director.get_by_label("Motivo").fill("Ganó Pau")
    director.get_by_role("button", name="Deshacer").click()
    for title, winner in (("Semifinal 2", "Pau"), ("Semifinal 1", "Marta"), ("La final", "Pau")):
        game(title).get_by_role("button", name=winner, exact=True).click()
        expect(game(title)).to_have_count(0)

    pau.reload()
    expect(pau.get_by_role("region", name="Pau")).to_contain_text("La liga es para")
    check_accessible(pau)


def test_the_story_is_edited_scored_replayed_and_charted_on_a_phone(phone, club, cast):
    club.order(cast.marta, "move 23 24")
    for _phase in range(4):
        club.reach_deadline()
    page = phone(cast.director)
    page.goto(club.url("chronicle"))
    page.get_by_role("link", name="Editar la crónica").click()
    page.get_by_label("Titular").fill("Nadie se movió")
    page.get_by_role("button", name="Publicar").click()
    expect(page.locator("#chronicle summary h2")).to_have_text("Nadie se movió")
    check_accessible(page)

    page.get_by_role("link", name="Puntos narrativos").click()
    page.get_by_role("radiogroup", name="Lucía").get_by_role("radio", name="2").check()
    check_accessible(page)
    with page.expect_navigation():
        page.get_by_role("button", name="Guardar los puntos").click()
    assert club.state.generals["g3"].narrative == {2: 2}

    page.goto(club.url("replay"))
    overlay = page.locator(".map-overlay")
    at_first = overlay.inner_html()
    page.get_by_role("slider").fill("1")
    expect(page.locator("#caption")).to_contain_text("jornada 1")
    assert overlay.inner_html() != at_first
    page.get_by_role("button", name="Reproducir").click()
    expect(page.locator("#caption")).to_contain_text("Nadie se movió")
    expect(page.get_by_role("button", name="Reproducir")).to_be_visible()
    check_accessible(page)

    navigate(page, "Gráfico")
    expect(page.locator("#chart")).not_to_contain_text("Pau")
    page.get_by_role("checkbox", name="Pau").check()
    expect(page.locator("#chart")).to_contain_text("Pau")
    page.get_by_text("Las cifras, en una tabla").click()
    check_accessible(page)
