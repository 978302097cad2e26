import zipfile

import pytest
from playwright.sync_api import expect

from estandarte.web.league.store import journal
from estandarte.web.models import User
from tests.browser.harness import check_accessible
from tests.conftest import PASSWORD
from tests.data.season import fill


@pytest.fixture(autouse=True)
def small_requests(settings):
    """Set before the server starts, which reads it once."""
    settings.MAX_REQUEST_BYTES = 1 << 20


def test_a_league_moves_and_a_player_reclaims_a_seat_then_deletes_their_account(phone, club, cast, tmp_path, settings):
    director = phone(cast.director)
    director.goto(fill(club, phases=2).url("settings"))
    with director.expect_download() as download:
        director.get_by_role("link", name="Exportar la liga").click()
    download.value.save_as(file := tmp_path / "liga.zip")
    with zipfile.ZipFile(file, "a") as bundle:  # past what the server takes anywhere else
        bundle.writestr("ballast", bytes(2 * settings.MAX_REQUEST_BYTES))

    host = phone(cast.admin)
    host.goto("/leagues/")
    host.get_by_role("link", name="Importar una liga").click()
    check_accessible(host)
    host.get_by_label("El archivo exportado").set_input_files(file)
    host.get_by_role("button", name="Ver qué contiene").click()
    expect(host.get_by_role("heading", level=1)).to_have_text("Liga de prueba")
    check_accessible(host)
    host.get_by_role("button", name="Importar").click()
    expect(host.get_by_text("La liga ya está aquí")).to_be_visible()
    moved = cast.admin.directed_leagues.get()
    assert journal.state(moved.game) == club.state

    player = phone(User.objects.create_user("Marta G.", PASSWORD))
    player.goto(moved.seats.get(general="g1").claim.path)
    with player.expect_navigation():
        player.locator("main form button.primary").click()
    assert moved.seats.get(general="g1").user.name == "Marta G."
    player.get_by_role("link", name="Qué guarda este sitio").click()
    check_accessible(player)
    player.get_by_role("link", name="Borrar tu cuenta").click()
    check_accessible(player)
    player.get_by_label("Contraseña actual").fill(PASSWORD)
    player.get_by_role("button", name="Borrar mi cuenta para siempre").click()
    expect(player.get_by_text("Tu cuenta se ha borrado")).to_be_visible()
    assert moved.seats.get(general="g1").name == "General 1"
