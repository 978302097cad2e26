import pytest
from playwright.sync_api import expect

from tests.browser.harness import check_accessible


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_player_is_greeted_on_an_accessible_page(phone, cast, scheme):
    page = phone(cast.marta, color_scheme=scheme)
    page.goto("/")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Marta")
    check_accessible(page)


def test_a_player_signs_up_loses_the_password_and_comes_back_by_link(phone, cast):
    player = phone()
    player.goto("/")
    check_accessible(player)
    player.get_by_role("link", name="Crear una cuenta").click()
    player.get_by_label("Tu nombre").fill("Begoña Ruiz")
    player.get_by_label("Contraseña").fill("corta")
    player.get_by_role("button", name="Crear mi cuenta").click()
    expect(player.get_by_label("Contraseña")).to_be_focused()
    check_accessible(player)
    player.get_by_label("Contraseña").fill("puente-levadizo")
    player.get_by_role("button", name="Mostrar lo que escribo").click()
    expect(player.get_by_label("Contraseña")).to_have_attribute("type", "text")
    player.get_by_role("button", name="Crear mi cuenta").click()
    player.get_by_role("button", name="English").click()
    expect(player.get_by_role("link", name="Leagues", exact=True)).to_be_visible()

    admin = phone(cast.admin, color_scheme="dark")
    admin.goto("/accounts/people/")
    check_accessible(admin)
    admin.get_by_role("link", name="Begoña Ruiz").click()
    admin.get_by_role("button", name="Crear el enlace").click()
    admin.get_by_role("button", name="Copiar").click()
    expect(admin.get_by_role("button", name="Copiado")).to_be_visible()

    player.goto(admin.get_by_role("textbox").input_value())
    player.get_by_label("New password").fill("otra-muralla-mas")
    player.get_by_role("button", name="Save the password").click()
    expect(player.get_by_text("Your password has been changed")).to_be_visible()


def test_a_form_on_its_way_is_not_sent_again(phone, cast):
    page = phone(cast.marta)
    page.goto("/accounts/")
    sent = page.evaluate("""() => {
        const sent = [], form = document.querySelector("form.card");
        addEventListener("submit", (event) => { sent.push(!event.defaultPrevented); event.preventDefault(); });
        form.requestSubmit();
        form.requestSubmit();
        return sent;
    }""")
    assert sent == [True, False]


def test_the_accessibility_check_fails_on_a_serious_finding_and_not_on_a_lesser_one(phone):
    page = phone()
    page.goto("/")
    page.evaluate("document.querySelector('main').insertAdjacentHTML('beforeend', '<h6></h6>')")
    check_accessible(page)
    page.evaluate("document.querySelector('main').insertAdjacentHTML('beforeend', '<button></button>')")
    with pytest.raises(AssertionError, match="button-name"):
        check_accessible(page)
