"""Journeys in WebKit, since many players have iPhones."""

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
