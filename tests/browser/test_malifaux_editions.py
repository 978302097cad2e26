import pytest
from playwright.sync_api import expect

from tests.browser.harness import check_accessible
from tests.browser.test_malifaux import press


def test_a_fourth_edition_question_gets_its_advice_in_view_and_opens_on_another_phone(phone):
    page = phone()
    page.goto("/malifaux/")
    press(page, "Cuarta edición")
    page.get_by_role("link", name="Probabilidades").click()
    glance = page.locator("#glance")
    page.get_by_label("Tu volteo").select_option("-1")
    page.locator("summary", has_text="Tu mano").click()
    hand = page.locator("details", has_text="Tu mano")
    hand.get_by_role("checkbox", name="13 de Carneros").check()
    expect(glance).to_contain_text("94,9")
    hand.get_by_role("checkbox", name="13 de Carneros").uncheck()
    hand.get_by_role("checkbox", name="3 de Tomos", exact=True).check()
    expect(glance).to_contain_text("Potencia con el 3 de Tomos")
    expect(glance).to_be_in_viewport(ratio=1)
    page.get_by_label("Salud restante").fill("4")
    expect(glance).to_contain_text("Mata en 1, 2, 3")
    expect(glance).to_be_in_viewport(ratio=1)
    check_accessible(page)

    friend = phone()
    for link in (page.get_by_label("Enlace a esta pregunta").input_value(), page.url):
        friend.goto(link)
        expect(friend.get_by_role("button", name="Cuarta edición")).to_have_attribute("aria-pressed", "true")
        for part in ("#empowering", "#kills", ".verdict"):
            assert friend.locator(part).inner_text() == page.locator(part).inner_text()

    page.get_by_text("Cartas ya jugadas").click()
    page.get_by_label("Tu carta", exact=True).select_option("1R")
    page.get_by_label("Su carta", exact=True).select_option("4C")
    expect(glance).to_contain_text("Burla con el 3 de Tomos")
    press(page, "Segunda edición")
    expect(page.get_by_label("Tu carta", exact=True)).to_have_value("1R")
    expect(page.get_by_label("Moderado")).to_be_visible()


@pytest.mark.parametrize("edition", [2, 4])
def test_who_attacks_and_the_order_stay_on_screen_while_effects_are_added(phone, edition):
    page = phone()
    page.set_viewport_size({"width": 390, "height": 720})
    page.goto(f"/malifaux/referee/?edition={edition}")
    glance = page.locator("#order-glance")
    for count in range(1, 6):
        press(page, "Añadir habilidad")
        expect(glance).to_contain_text(f"Habilidad {count}" if count > 1 else "Habilidad")
        expect(glance.get_by_text("Duelista (Rojo) ataca a Bruto (Azul)")).to_be_in_viewport(ratio=1)
        expect(glance.locator("ol")).to_be_in_viewport(ratio=1)
        expect(page.locator("#add-ability")).to_be_in_viewport()
    page.get_by_text("El duelo y quién muere").click()
    page.get_by_role("checkbox", name="Bruto").check()
    expect(glance.get_by_text("Bruto se retira de la mesa")).to_be_in_viewport(ratio=1)
    check_accessible(page)
