"""`python full_league.py FOLDER [resolved]` starts a league of 26 signed-in players, and prints what they need."""

import json
import os
import subprocess
import sys
from pathlib import Path

from estandarte.web.hosting import startup

PLAYERS = 26


def start_league(folder, *arguments, **environment):
    """In a process of its own, since this one's Django has another database."""
    command = [sys.executable, __file__, folder, *arguments]
    return json.loads(subprocess.check_output(command, env=os.environ | environment, timeout=120))


def found(resolved):
    from django.test import Client

    from estandarte.campaign.calendar import deadline
    from estandarte.campaign.checking import check_orders
    from estandarte.campaign.orders import HOLD, Order, OrderKind
    from estandarte.campaign.ruleset import Ruleset
    from estandarte.campaign.survey import Survey
    from estandarte.web.directing.actions import advance
    from estandarte.web.league.store import journal
    from estandarte.web.league.viewer import Actor
    from estandarte.web.models import League, User
    from estandarte.web.signup import actions as signup

    director = User.objects.create_user("Dirección")
    league = signup.create(League(name="Liga", places=PLAYERS), director, Ruleset(), seed=7)
    for number in range(PLAYERS):
        signup.join(league, User.objects.create_user(f"General {number}"), f"General {number}")
    league = signup.start(Actor(league, director))
    state, players = journal.state(league.game), []
    for seat in league.seats.all():
        client, banner = Client(), state.banners_of(seat.general)[0]
        client.force_login(seat.user)
        steps = [HOLD, *(Order(OrderKind.MOVE, (square,)) for square in state.board.neighbours[banner.square])]
        orders = [str(order) for order in steps if not check_orders(Survey(state), {banner.id: order})]
        players.append({"session": client.cookies["sessionid"].value, "banner": banner.id, "orders": orders})
    if resolved:
        advance(Actor.site(league))
        for seat, player in zip(league.seats.all(), players, strict=True):
            battle = next(
                each for each in journal.state(league.game).battles_in_order() if seat.general in each.generals
            )
            player["battle"] = league.url("battle", 1, battle.number)
    _found_challenge_league(director, deadline(state))
    (client := Client()).force_login(director)
    for_director = {"director": client.cookies["sessionid"].value, "export": league.url("export")}
    return {"path": league.url("orders"), "deadline": deadline(state).timestamp(), "players": players} | for_director


def _found_challenge_league(director, due):
    """Its first deadline is the marching league's."""
    from estandarte.campaign.calendar import deadline
    from estandarte.campaign.ruleset import Mode, Ruleset
    from estandarte.web.league.store import journal
    from estandarte.web.league.viewer import Actor
    from estandarte.web.models import League, User
    from estandarte.web.signup import actions as signup

    rules = Ruleset(mode=Mode.CHALLENGES, challenge_days=0, order_days=2, battle_days=2)
    league = signup.create(League(name="Retos", places=4), director, rules, seed=7)
    for user in User.objects.exclude(pk=director.pk).order_by("pk")[:4]:
        signup.join(league, user, user.name)
    assert deadline(journal.state(signup.start(Actor(league, director)).game)) == due


if __name__ == "__main__":
    startup.open_data(Path(sys.argv[1]))
    startup.bring_up_to_date()
    print(json.dumps(found(resolved="resolved" in sys.argv[2:])))
