"""Generals, played by tapping a phone's screen."""

import re

import pytest
from playwright.sync_api import expect

from estandarte.generals.commands import March
from estandarte.generals.game import to_act
from estandarte.web.generals import actions
from estandarte.web.generals.games import journal
from estandarte.web.models import GeneralsSeat
from tests.browser.harness import check_accessible, tap_again_once_drawn
from tests.forms.cases_games import UNTIL_A_BATTLE
from tests.generals.stored import LoadedDice, play_action, stored_game


@pytest.fixture(autouse=True)
def _loaded_dice(monkeypatch):
    monkeypatch.setattr(actions, "dice", LoadedDice(1))


def redrawn_by(page, target):
    """Tap, and wait for the table that the tap brings."""
    target.evaluate("target => target.closest('#table').classList.add('before')")
    target.tap()
    page.wait_for_selector("#table:not(.before, .htmx-added, .htmx-settling)")


def tap(page, place):
    redrawn_by(page, page.locator(f'a[data-place="{place}"] circle').first)


def press(page, name):
    redrawn_by(page, page.get_by_role("button", name=name))


def march(page, place):
    tap(page, place)
    press(page, f"Marchar a {place}")


def reinforce(page, building):
    tap(page, building)
    press(page, "Colocar")


@pytest.mark.slow
def test_two_friends_play_the_swap_opening_a_siege_and_a_battle_to_the_end_and_replay_it(phone, cast):
    marta, beto = phone(cast.marta), phone()
    warnings = []
    marta.on("dialog", lambda dialog: (warnings.append(dialog.message), dialog.accept()))
    beto.on("dialog", lambda dialog: dialog.accept())
    marta.goto("/generals/")
    check_accessible(marta)
    marta.get_by_label("Con alguien, por enlace").check()
    marta.get_by_role("button", name="Empezar la partida").tap()
    beto.goto(marta.get_by_label("Enlace a esta partida").input_value())
    beto.get_by_label("Tu nombre").fill("Beto")
    beto.get_by_role("button", name="Aceptar el desafío").tap()

    expect(marta.locator("#panel")).to_contain_text("Marta gana el saque y abre con Rojo.")
    march(marta, "La Venta")
    march(marta, "La Granja")
    press(beto, "Quedarme con Rojo")
    expect(beto.locator(".standing.red")).to_contain_text("Beto")
    march(marta, "El Cortijo")
    march(marta, "La Aceña")

    reinforce(beto, "La Granja")
    tap(beto, "La Venta")
    tap(beto, "La Dehesa")
    expect(beto.locator("#panel")).to_contain_text("Sitia El Cortijo.")
    tap(beto, "La Dehesa")  # a second tap confirms
    expect(beto.locator(".ribbon.siege")).to_have_text("Asedio")
    press(beto, "Terminar el turno")

    expect(marta.locator("#panel")).to_contain_text("El general azul 1 pierde 2 regimientos por el asedio.")
    expect(marta.locator('a[data-place="El Cortijo"]')).to_have_count(0)
    check_accessible(marta)
    reinforce(marta, "La Aceña")
    tap(marta, "La Aceña")
    press(marta, "Recoger")
    expect(marta.locator('[data-place="La Aceña"]')).to_have_attribute(
        "aria-label", re.compile("azul 2, 6 regimientos")
    )
    press(marta, "Terminar el turno")

    reinforce(beto, "Torrebermeja")
    tap(beto, "La Dehesa")
    expect(beto.locator(".ribbon.odds")).to_have_text(re.compile(r"\d\d\s%"))
    tap(beto, "El Cortijo")
    expect(beto.locator(".forecast")).to_contain_text("Tus 4 (+1 al dado) contra 2 (+1).")
    press(beto, "Atacar El Cortijo")
    check_accessible(beto)
    press(beto, "Luchar hasta el final")
    expect(beto.locator("#panel")).to_contain_text("El general rojo 1 captura El Cortijo.")
    press(beto, "Terminar el turno")

    reinforce(marta, "La Aceña")
    press(marta, "Terminar el turno")
    reinforce(beto, "Torrebermeja")
    tap(beto, "El Cortijo")
    march(beto, "Peñazul")
    assert "Tu base podría caer el próximo turno. ¿Terminas el turno de todos modos?" in warnings
    for page in (beto, marta):
        expect(page.locator(".ending")).to_have_text("Beto gana al tomar la base enemiga.")

    marta.get_by_role("link", name="Repasar la partida").tap()
    redrawn_by(marta, marta.get_by_label("Jugada siguiente"))
    expect(marta.locator("#panel")).to_contain_text("El general rojo 1 marcha de Torrebermeja a La Venta.")
    marta.get_by_label("Reproducir sola").tap()
    expect(marta.locator("#panel")).to_contain_text("Beto cambia de campo")
    marta.get_by_label("Reproducir sola").tap()
    marta.get_by_label("Jugada de la partida").press("End")
    expect(marta.locator("#panel")).to_contain_text("Beto gana al tomar la base enemiga.")
    marta.reload()
    expect(marta.locator("#panel")).to_contain_text("Beto gana al tomar la base enemiga.")
    check_accessible(marta)


def base_at_the_bottom(page):
    return max(("Torrebermeja", "Peñazul"), key=lambda base: page.locator(f'[data-place="{base}"]').bounding_box()["y"])


def test_two_friends_play_a_rematch_with_the_sides_swapped_and_keep_their_score(phone, cast):
    marta, beto = phone(cast.marta), phone()
    for page in (marta, beto):
        page.on("dialog", lambda dialog: dialog.accept())
    beto.goto(stored_game(GeneralsSeat(user=cast.marta)).get_absolute_url())
    expect(beto.get_by_text("Ganas si tomas la base enemiga")).to_be_in_viewport()
    beto.get_by_label("Tu nombre").fill("Beto")
    beto.get_by_role("button", name="Aceptar el desafío").tap()
    expect(beto.locator(".standing.blue")).to_contain_text("Beto")
    marta.goto(beto.url)
    expect(marta.get_by_text("Ganas si tomas Peñazul")).to_be_in_viewport()
    assert (base_at_the_bottom(marta), base_at_the_bottom(beto)) == ("Torrebermeja", "Peñazul")
    press(marta, "Rendirse")

    expect(marta.locator(".score")).to_have_text("Marta 0 – 1 Beto")
    marta.get_by_role("button", name="Ofrecer la revancha").tap()
    expect(beto.get_by_role("button", name="Aceptar la revancha")).to_be_in_viewport(timeout=10_000)
    check_accessible(beto)
    beto.get_by_role("button", name="Aceptar la revancha").tap()
    expect(beto.locator("#panel")).to_contain_text("Revancha: Beto jugó con Azul y ahora abre con Rojo.")
    marta.wait_for_url(beto.url)
    assert (base_at_the_bottom(marta), base_at_the_bottom(beto)) == ("Peñazul", "Torrebermeja")

    march(beto, "La Venta")
    press(beto, "Deshacer")
    expect(beto.locator('[data-place="La Venta"]')).not_to_have_attribute("aria-label", re.compile("rojo 1"))
    press(beto, "Rendirse")
    expect(beto.locator(".score")).to_have_text("Beto 1 – 1 Marta")
    marta.goto("/generals/")
    expect(marta.locator(".record td")).to_have_text(["Beto", "1", "0", "1"])
    check_accessible(marta)


def test_a_visitor_with_no_account_is_taught_the_game_and_answered_by_the_computer(phone):
    page = phone(color_scheme="dark")
    page.goto("/generals/")
    page.get_by_label("La Sierra").check()
    page.get_by_role("button", name="Empezar la partida").tap()
    expect(page.locator(".goal")).to_contain_text("la base enemiga")
    expect(page.locator(".tip")).to_contain_text("Cada escudo es un general")
    check_accessible(page)
    march(page, "La Majada")
    march(page, "El Cruce")
    expect(page.locator(".chronicle")).to_contain_text("El ordenador no cambia de campo")
    press(page, "Colocar")
    tap(page, "El Cruce")
    page.get_by_text("Más órdenes para el general 2").tap()
    page.get_by_label("Si lo atacan").select_option("2")
    press(page, "Dar consigna")
    expect(page.locator(".chronicle")).to_contain_text("El general rojo 2 huirá con 2 regimientos o menos.")
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Rendirse")
    expect(page.locator(".ending")).to_have_text("El ordenador gana por rendición.")
    page.goto("/generals/rules/")
    check_accessible(page)


def test_a_move_from_a_forgotten_tab_is_refused_inside_the_panel(phone):
    page = phone()
    page.goto("/generals/")
    page.get_by_role("button", name="Empezar la partida").tap()
    tap(page, "La Venta")
    other = page.context.new_page()
    other.goto(page.url)
    march(other, "La Venta")
    press(page, "Marchar a La Venta")
    expect(page.get_by_role("alert").filter(visible=True)).to_have_count(1)
    expect(page.locator("#panel [data-form-error]")).to_be_in_viewport()
    march(page, "La Granja")
    expect(page.locator("[data-form-error]")).to_have_count(0)


def test_a_double_tap_on_ending_the_turn_does_not_play_for_the_next_player(phone, cast):
    table, page = stored_game(*(GeneralsSeat(user=cast.marta) for _seat in range(2))), phone(cast.marta)
    # Blue takes no building, so its turn opens on the button that reinforces its base.
    for move in [*UNTIL_A_BATTLE[:4], lambda seat: March(seat, 2, "El Pozo"), UNTIL_A_BATTLE[5]]:
        play_action(table, move(to_act(journal.state(table.game))))
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(table.get_absolute_url())
    before = journal.sequence(table.game)
    tap_again_once_drawn(page, page.get_by_role("button", name="Terminar el turno"), "[data-confirms-tap]")
    assert journal.sequence(table.game) == before + 1
    press(page, "Colocar")
    assert journal.sequence(table.game) == before + 2
