"""A director writes for the league on a phone, and a player reads it."""

from playwright.sync_api import expect

from tests.browser.harness import check_accessible, navigate

TEXT = "Trae **dados** y <i>cinta</i>.\n\n- A las 20:00\n- https://club.example/" + "cena" * 30


def test_an_announcement_is_previewed_and_an_event_announced_and_a_player_finds_both(phone, club, cast):
    page = phone(cast.director, language="es")
    page.goto(club.url("direct_board"))
    check_accessible(page)
    page.get_by_role("link", name="Nuevo anuncio").click()
    page.get_by_label("Título").fill("Cena del club")
    page.get_by_label("Tu texto").fill(TEXT)
    page.get_by_role("button", name="Vista previa").click()
    expect(page.locator(".written strong")).to_have_text("dados")
    check_accessible(page)
    page.get_by_role("button", name="Publicar").click()
    page.get_by_role("link", name="Añadir o editar").click()
    page.get_by_role("link", name="Nuevo evento").click()
    page.get_by_label("Nombre").fill("Invierno crudo")
    page.get_by_label("Cambio en los puntos").fill("-250")
    check_accessible(page)
    page.get_by_role("button", name="Anunciar el evento").click()
    expect(page.get_by_text("Evento anunciado.")).to_be_visible()

    page = phone(cast.marta, language="es")
    page.goto(club.url())
    expect(page.locator(".round-event")).to_contain_text("Evento de la jornada 2")
    expect(page.get_by_text("y <i>cinta</i>.")).to_be_visible()
    check_accessible(page)
    navigate(page, "Tablón")
    expect(page.get_by_role("heading", level=2)).to_have_text(["Invierno crudo", "Cena del club"])
