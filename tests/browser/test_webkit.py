"""Journeys in WebKit, since many players have iPhones."""

from estandarte.campaign.state import Ending, Result
from estandarte.web.models import BattleStory
from tests.heroes import armed_club, to_battle
from tests.league import Club


def test_a_march_is_ordered(webkit, cast, clock, client_for):
    club = Club(cast, clock, client_for)
    webkit.sign_in(cast.marta)
    webkit.goto(club.url())
    webkit.press("Dar órdenes")
    spot = webkit.wait_for(selector='.map-hint-reach [data-square="23"]')
    webkit.tap(spot["x"], spot["y"])
    webkit.press("Mover a la 23")
    webkit.wait_for("Orden guardada: Mover a la 23.")
    assert str(club.saved(cast.marta)["g1.1"].order) == "move 23"


def test_a_result_is_reported_and_confirmed_and_the_game_told(webkit, cast, clock, client_for):
    club = to_battle(armed_club(cast, clock, client_for))
    webkit.resize(375, 553)
    webkit.sign_in(cast.marta)
    webkit.goto(club.url())
    webkit.press("Dar parte")
    webkit.press("Victoria de Marta", ".outcomes label")
    webkit.press("Marta", "label:has([name=survivors])")
    webkit.press("Enviar el parte")
    webkit.wait_for("Parte enviado.")

    webkit.sign_in(cast.inigo)
    webkit.resize(390, 720)
    webkit.goto(club.url())
    webkit.press("Responder")
    webkit.press("Relato y fotos")
    webkit.type("[name=story]", "Casi.")
    webkit.press("Confirmar el resultado")
    webkit.wait_for("Resultado confirmado.")
    report = club.state.battles[1].report
    assert (report.final, report.result) == (True, Result(Ending.WON, "g1", ("g1",)))
    assert BattleStory.objects.get().text == "Casi."
