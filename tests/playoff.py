"""A league of six whose only round has just closed."""

from estandarte.campaign.founding import Founder
from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography.generate import generate_map
from estandarte.web.league.store import set_map, set_rules
from estandarte.web.models import League, User
from estandarte.web.signup import actions as signup
from tests.league import Club, start_with

# Marta, Íñigo, Lucía and Pau are g1 to g4, as in any club. Nerea is g5 and Unai g6.
CLEAR = (6, 5, 4, 3, 2, 1)
TIED_FOR_FOURTH = (6, 5, 4, 2, 2, 1)


class Finalists(Club):
    def __init__(self, cast, clock, client_for, victories=CLEAR, mains_defeated=(0,) * 6):
        self.cast, self.clock, self.client_for = cast, clock, client_for
        made = generate_map(6, 1)
        league = League(name="Liga de prueba", slug="prueba", places=6)
        set_map(league, made.board, made.homes)
        set_rules(league, Ruleset(rounds=1))
        league.save()
        league.directors.add(cast.director)
        users = [cast.marta, cast.inigo, cast.lucia, cast.pau, *map(User.objects.create_user, ("Nerea", "Unai"))]
        positions = [
            (signup.join(league, user, user.name), Founder(f"g{seat}", home, victories=won, mains_defeated=mains))
            for seat, (user, home, won, mains) in enumerate(
                zip(users, made.homes, victories, mains_defeated, strict=True), 1
            )
        ]
        self.league = start_with(league, cast.director, positions)
        self.reach_deadline()
        self.reach_deadline()
