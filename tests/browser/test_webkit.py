"""Journeys in WebKit, since many players have iPhones."""

from estandarte.campaign.state import Ending, Result
from estandarte.web.models import BattleStory
from tests.browser.webkit import eventually
from tests.heroes import armed_club, to_battle
from tests.league import Club


def test_a_march_and_a_charge_are_ordered_and_cancelled(webkit, cast, clock, client_for):
    club = Club(cast, clock, client_for)
    webkit.sign_in(cast.marta)
    webkit.goto(club.url())
    eventually(lambda: webkit.run("return Boolean(navigator.serviceWorker.controller)"), "the service worker")
    for screen, square, label, order in (
        ((390, 720), 23, "Mover a la 23", "move 23"),
        ((375, 553), 25, "Cargar contra la 25", "charge 25"),
    ):
        webkit.resize(*screen)
        webkit.goto(club.url())
        webkit.press("Dar órdenes")
        spot = webkit.wait_for(selector=f'.map-hints [data-square="{square}"]')
        assert webkit.run("return document.getElementById('bottom-sheet').offsetTop / innerHeight") >= 0.7
        webkit.tap(spot["x"], spot["y"])
        webkit.wait_for("Sin guardar")
        webkit.goto(club.url("map"))  # where the route's draft comes back
        webkit.press(label)
        webkit.wait_for(f"Orden guardada: {label}")
        saved = club.saved(cast.marta)["g1.1"].order
        assert f"{saved.kind} {saved.route[-1]}" == order
        webkit.press("Anular")
        webkit.wait_for("Orden anulada.")
        assert club.saved(cast.marta) == {}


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
