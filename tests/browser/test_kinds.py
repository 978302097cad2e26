from playwright.sync_api import expect

from estandarte.web.league.store import board_of
from tests.browser.harness import check_accessible
from tests.browser.test_setup import press, tap
from tests.setup.unstarted import UnstartedLeague


def test_a_director_adds_a_terrain_and_paints_with_it(phone, cast, clock, client_for):
    league, page = UnstartedLeague(cast, client_for), phone(cast.director)
    page.goto(league.league.url("edit_rules"))
    press(page, "Terrenos, construcciones y estandartes", "link")
    press(page, "Nuevo terreno", "link")
    page.get_by_label("Nombre, en español").fill("grieta")
    for choice in ("Abismo", "Violeta", "Intransitable"):
        page.get_by_role("radio", name=choice).check()
    check_accessible(page)
    press(page, "Guardar las reglas")
    expect(page.get_by_text("«una grieta», «grietas»")).to_be_visible()

    page.goto(league.league.url("edit_map"))
    page.get_by_role("radio", name="Grieta").check()
    tap(page, 2, 3)
    expect(page.locator('.map-terrain path[fill="#8d68b8"]')).to_have_count(1)
    page.get_by_role("radio", name="Capitales").check()
    tap(page, 2)
    press(page, "Guardar este mapa")
    assert (board_of(league.league).impassable, 2 in league.league.homes) == ({2, 3}, False)
