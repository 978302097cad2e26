"""From Home to a result on record, on a small screen and with no scrolling."""

import pytest
from playwright.sync_api import expect

from estandarte.campaign.state import Ending, Result
from estandarte.web.models import BattlePhoto, BattleStory
from tests.browser.harness import check_accessible
from tests.challenges import ChallengeClub
from tests.heroes import armed_club, located_photo, to_battle
from tests.marks import slow
from tests.playoff import Finalists

SCREENS = pytest.mark.parametrize("screen", [(390, 720), (375, 553)], ids=str)
IS_IN_REACH = """(element) => {
    const box = element.getBoundingClientRect(), x = box.x + box.width / 2;
    return [box.top + 3, box.bottom - 3].every((y) => element.contains(document.elementFromPoint(x, y)));
}"""


def marching(cast, clock, client_for):
    return to_battle(armed_club(cast, clock, client_for))


def challenging(cast, clock, client_for):
    club = ChallengeClub(cast, clock, client_for)
    club.answer("g2", club.challenge("g1", "g2", stake=23))
    return club


def at_home(phone, user, club, screen):
    page = phone(user)
    page.set_viewport_size({"width": screen[0], "height": screen[1]})
    page.goto(club.url())
    return page


def tap(target):
    """Playwright's own tap would scroll to it."""
    expect(target).to_be_visible()
    target.page.wait_for_load_state()
    assert target.page.evaluate("scrollY") == 0
    assert target.evaluate(IS_IN_REACH), f"{target} is off the screen or covered"
    box = target.bounding_box()
    target.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@SCREENS
@pytest.mark.parametrize("league", [marching, *slow(challenging)])
def test_a_result_takes_four_taps_and_its_confirmation_one_screen(phone, cast, clock, client_for, league, screen):
    club = league(cast, clock, client_for)
    marta = at_home(phone, cast.marta, club, screen)
    tap(marta.get_by_role("link", name="Dar parte"))
    tap(marta.locator(".outcomes label", has_text="Victoria de Marta"))
    tap(marta.get_by_role("group", name="sobrevivieron").locator("label", has_text="Marta"))
    check_accessible(marta)
    tap(marta.get_by_role("button", name="Enviar el parte"))
    expect(marta.get_by_text("Parte enviado.")).to_be_in_viewport()
    expect(marta.get_by_role("link", name="Gestas y heridas")).to_be_in_viewport()
    assert club.battle_of("g1").result == Result(Ending.WON, "g1", ("g1",))

    inigo = at_home(phone, cast.inigo, club, screen)
    tap(inigo.get_by_role("link", name="Responder"))
    expect(inigo.get_by_role("heading", name="Victoria de Marta")).to_be_in_viewport(ratio=1)
    tap(inigo.locator("label", has_text="Mi comandante"))
    assert inigo.get_by_text("No fue eso lo que pasó").evaluate(IS_IN_REACH)
    check_accessible(inigo)
    tap(inigo.get_by_role("button", name="Confirmar el resultado"))
    expect(inigo.get_by_text("Resultado confirmado.")).to_be_in_viewport()
    report = club.battle_of("g1").report
    assert (report.final, report.result.survivors) == (True, ("g1", "g2"))


@SCREENS
def test_a_director_records_a_playoff_game_in_three_taps(phone, cast, clock, client_for, screen):
    club = Finalists(cast, clock, client_for)
    director = at_home(phone, cast.director, club, screen)
    director.on("dialog", lambda dialog: dialog.accept())
    tap(director.locator(".todo li", has_text="Semifinal 1").get_by_role("link"))
    expect(director.get_by_role("heading", name="¿Quién ha ganado?")).to_be_visible()
    check_accessible(director)
    tap(director.get_by_role("button", name="Marta"))
    expect(director.locator("#messages .success")).to_be_in_viewport()
    assert club.state.playoff.matches[0].winner == "g1"


@SCREENS
def test_a_playoff_game_is_reported_and_confirmed_in_two_taps_each(phone, cast, clock, client_for, screen):
    club = Finalists(cast, clock, client_for)
    marta = at_home(phone, cast.marta, club, screen)
    tap(marta.get_by_role("link", name="Dar parte"))
    tap(marta.get_by_role("button", name="Marta"))
    expect(marta.get_by_text("Parte enviado.")).to_be_in_viewport()

    pau = at_home(phone, cast.pau, club, screen)
    tap(pau.get_by_role("link", name="Responder"))
    expect(pau.get_by_text("Según Marta, ha ganado Marta.")).to_be_in_viewport()
    check_accessible(pau)
    tap(pau.get_by_role("button", name="Confirmar"))
    expect(pau.get_by_text("Resultado confirmado.")).to_be_in_viewport()
    assert club.state.playoff.matches[0].winner == "g1"


def test_a_story_and_its_photo_follow_after_the_close(phone, cast, clock, client_for):
    club = marching(cast, clock, client_for)
    club.post(cast.marta, "report_result", 1, 1, result="drawn")
    club.reach_deadline()
    page = phone(cast.inigo)
    page.set_viewport_size({"width": 375, "height": 553})
    page.goto(club.url("battle", 1, 1))
    page.get_by_role("link", name="Relato y fotos").click()
    page.get_by_label("Cuéntalo").fill("Aguantamos la muralla.")
    photo = {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": located_photo().read()}
    page.get_by_label("Fotos").set_input_files(photo)
    check_accessible(page)
    tap(page.get_by_role("button", name="Guardar"))
    expect(page.get_by_alt_text("Foto 1 de la batalla")).to_be_visible()
    assert (BattleStory.objects.get().round, BattlePhoto.objects.get().round, club.state.round) == (1, 1, 2)
