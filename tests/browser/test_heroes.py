from playwright.sync_api import expect

from tests.browser.harness import check_accessible
from tests.heroes import armed_club, located_photo, to_battle


def test_from_the_battle_sheet_through_the_confirmed_report_to_the_heros_page(phone, cast, clock, client_for):
    club = to_battle(armed_club(cast, clock, client_for))
    marta, inigo = phone(cast.marta), phone(cast.inigo)
    marta.goto(club.url("battle", 1, 1))
    marta.get_by_role("link", name="Hoja de batalla").click()
    expect(marta.locator(".sheet")).to_contain_text("Hacha de Ceniza")
    check_accessible(marta)

    marta.get_by_role("link", name="Dar el parte").click()
    form = marta.locator("form.after")
    form.get_by_text("Gestas y heridas").click()
    form.get_by_text("No hubo partida").click()
    form.get_by_label("No se jugó").check()
    expect(form.get_by_label("¿Quién se lleva la Gesta?")).to_be_hidden()
    form.get_by_label("Victoria de Marta", exact=True).check()
    form.get_by_label("Punto de Empresa").check()
    form.get_by_label("¿Quién se lleva la Gesta?").select_option(label="Nuño")
    form.locator(".fall").get_by_label("Nuño").select_option(label="Saqué un 3: Pierna quebrada")
    form.locator("summary", has_text="Logros").click()
    form.locator("summary", has_text="Duelista").click()
    form.get_by_role("group", name="Duelista").get_by_label("Nuño").check()
    form.locator("summary", has_text="Desafíos y objetos").click()
    form.get_by_label("Tu personaje").first.select_option(label="Nuño")
    form.get_by_label("Contra").first.select_option(label="Grom")
    form.get_by_label("Desenlace").first.select_option(label="Ganó el tuyo")
    form.get_by_text("Relato y fotos").click()
    form.get_by_label("Cuéntalo").fill("Nuño entró el primero por la brecha.")
    form.get_by_label("Fotos").set_input_files(
        {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": located_photo().read()}
    )
    check_accessible(marta)
    form.get_by_role("button", name="Enviar el parte").click()
    expect(marta.get_by_text("Parte enviado.")).to_be_visible()

    inigo.goto(club.url("battle", 1, 1))
    expect(inigo.get_by_text("Botín: Hacha de Ceniza")).to_be_visible()
    expect(inigo.get_by_alt_text("Foto 1 de la batalla")).to_have_js_property("naturalWidth", 400)
    inigo.get_by_role("link", name="Confirmar o impugnar").click()
    expect(inigo.get_by_text("Botín: Hacha de Ceniza")).to_be_in_viewport()
    inigo.get_by_text("Gestas y heridas").click()
    inigo.get_by_label("¿Quién se lleva la Gesta?").select_option(label="Jinetes Grises")
    inigo.get_by_role("button", name="Confirmar el resultado").click()
    inigo.get_by_role("link", name="Nuño").first.click()

    expect(inigo.get_by_role("heading", level=1)).to_have_text("Nuño")
    for brought in ("Duelista", "Pierna quebrada", "Hacha de Ceniza", "Hoja del Alba"):
        expect(inigo.locator(".effects")).to_contain_text(brought)
    expect(inigo.locator(".timeline")).to_contain_text("Una Gesta para Nuño")
    expect(inigo.locator(".timeline")).to_contain_text("Nuño gana un desafío contra Grom")
    check_accessible(inigo)


def test_a_list_is_written_on_a_phone_with_a_running_total_and_an_item_forged(phone, cast, clock, client_for):
    club = armed_club(cast, clock, client_for)
    marta = phone(cast.marta)
    marta.goto(club.url("company"))
    check_accessible(marta)
    marta.get_by_role("link", name="Editar o importar").click()
    line = marta.locator(".line").nth(3)
    line.locator("summary").click()
    line.get_by_label("Nombre").fill("Ballesteros")
    line.get_by_label("Puntos").fill("250")
    expect(marta.locator(".save-bar")).to_contain_text("1450 / 2000")
    check_accessible(marta)
    line.get_by_label("Puntos").press("Enter")
    expect(marta.get_by_role("link", name="Ballesteros")).to_be_visible()

    marta.get_by_role("link", name="Forjar un objeto").click()
    for label, text in (("Primer objeto", "Ámbar"), ("Segundo objeto", "Azabache"), ("Nombre del nuevo", "Sol Negro")):
        marta.get_by_label(label).fill(text)
    for points in marta.get_by_label("Puntos").all():
        points.fill("20")
    expect(marta.get_by_label("Magistral")).to_be_disabled()
    marta.get_by_label("Artesanal").check()
    check_accessible(marta)
    marta.get_by_role("button", name="Forjarlo").click()
    expect(marta.get_by_role("heading", level=1)).to_have_text("Sol Negro")


def test_a_defender_writes_a_list_with_the_garrisons_points(phone, cast, clock, client_for):
    club = to_battle(armed_club(cast, clock, client_for))
    inigo = phone(cast.inigo)
    inigo.goto(club.url())
    inigo.locator(".todo li", has_text="2250 puntos").get_by_role("link").click()
    line = inigo.locator(".line").nth(2)
    line.locator("summary").click()
    line.get_by_label("Nombre").fill("Milicia")
    line.get_by_label("Puntos").fill("1050")
    expect(inigo.locator(".save-bar")).to_contain_text("2250 / 2250")
    check_accessible(inigo)
    inigo.get_by_role("button", name="Guardar la lista").click()
    expect(inigo.locator(".sheet")).to_contain_text("Milicia")
