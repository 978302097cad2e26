"""`serve --demo`: a league in mid-season, in which bots play every seat that no visitor has taken."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from random import Random
from typing import Any

from django.conf import settings
from django.contrib.auth import login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from estandarte.campaign import bots
from estandarte.campaign.calendar import deadline
from estandarte.campaign.founding import Founder
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import Phase
from estandarte.web import clock, jobs
from estandarte.web.demo.armies import furnish
from estandarte.web.directing import deadlines
from estandarte.web.league.legacy import sitting
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.store import general_id, journal
from estandarte.web.models import Job, League, Seat, User
from estandarte.web.orders import secret_orders
from estandarte.web.signup import actions as signup

ROUNDS_PLAYED = 8
SEED = 7
BOTS_JOB = "league.demo_bots"
DIRECTOR = "Dirección"
# Invented, like everything else in the demo.
GENERALS = {
    "Marta": "Legión del Alba",
    "Íñigo": "Clan Yunque Negro",
    "Lucía": "Corte del Sauce",
    "Pau": "Hueste Colmillo",
    "Nerea": "Hijas de la Bruma",
    "Beltrán": "Orden del Roble",
    "Olalla": "Marea Gris",
    "Tomás": "Compañía del Cuervo",
    "Jimena": "Guardia de Ámbar",
    "Unai": "Lobos del Norte",
    "Carmen": "Casa de la Espina",
    "Rodrigo": "Lanzas de Poniente",
    "Aitana": "Senda Esmeralda",
    "Gonzalo": "Túmulos Viejos",
    "Irene": "Torre de Marfil",
    "Xoán": "Flota del Trueno",
    "Vega": "Sol Poniente",
    "Mateo": "Horda de Ceniza",
    "Candela": "Llama Eterna",
    "Bruno": "Tribu del Jabalí",
    "Noa": "Círculo de Piedra",
    "Sancho": "Milicia del Vado",
    "Elvira": "Dinastía de Arena",
    "Darío": "Madriguera Honda",
    "Leire": "Alas de Escarcha",
    "Fermín": "Gremio del Azufre",
}


def populate(rounds_played: int = ROUNDS_PLAYED) -> League:
    rules, dice = Ruleset(), Random(SEED)
    began = clock.now() - timedelta(days=rounds_played * (rules.order_days + rules.battle_days) + 1)
    with _backdated() as moment:
        moment[0] = began
        director = User.objects.create_user(DIRECTOR)
        league = signup.create(League(name="Liga del Yunque", places=len(GENERALS)), director, rules, SEED)
        seats = [
            signup.join(league, User.objects.create_user(name), name, faction) for name, faction in GENERALS.items()
        ]
        founders = [Founder(general_id(number), home) for number, home in enumerate(league.homes, 1)]
        with sitting(league, director) as locked:
            locked.start(list(zip(seats, founders, strict=True)))
        league = locked.league
        assert league.game is not None
        for _phase in range(2 * rounds_played):
            with sitting(league) as table:
                play_for(table, seats, dice)
            moment[0] = deadline(journal.state(league.game)) or moment[0]
            with sitting(league) as table:
                deadlines.advance(table)
    with sitting(league) as table:
        play_for(table, seats[len(seats) // 3 :], dice)  # the rest have yet to order, as in any league
    furnish(league, dice)
    jobs.cancel(BOTS_JOB, str(league.pk))
    return league


@contextmanager
def _backdated() -> Iterator[list[Any]]:
    """Set the site's clock by hand. Only for use before the server starts."""
    real, moment = clock.source, [clock.now()]
    clock.source = lambda: moment[0]
    try:
        yield moment
    finally:
        clock.source = real


def play_for(table: LockedLeague, seats: list[Seat], dice: Random) -> None:
    """Do whatever these generals have to do now."""
    seat_of = {seat.general: seat for seat in seats}
    if table.state.phase is Phase.ORDERS:
        idle = sorted(seat_of.keys() - secret_orders.who_has_ordered(table.league, table.state))
        bots.manage_realms(table, dice, idle)
        for banner, order in bots.choose_orders(table.state, dice, idle).items():
            secret_orders.save(table, banner, order, None)
    for battle in table.state.battles_in_order():
        people = set(battle.generals) - seat_of.keys()
        if not people or (battle.report and people == {battle.report.author}):
            bots.fight(table, battle.number, dice, table.now)


def wake_bots(locked: LockedLeague) -> None:
    if settings.DEMO and locked.recorded and locked.user is not None:
        jobs.schedule(BOTS_JOB, str(locked.league.pk), locked.now)


def let_bots_play(job: Job) -> None:
    league = League.objects.get(pk=int(job.key))
    untaken = league.seats.filter(user__name__in=GENERALS, user__last_login=None).exclude(general="")
    with sitting(league) as table:
        play_for(table, list(untaken), Random(table.sequence))


def sit_down(request: HttpRequest) -> HttpResponse:
    league = League.objects.order_by("pk").first() if settings.DEMO else None
    if league is None:
        raise Http404
    if request.method != "POST":
        return render(request, "demo/demo.html", {"league": league, "director": DIRECTOR})
    user = get_object_or_404(User, name=request.POST.get("name", ""), name__in=[DIRECTOR, *GENERALS])
    login(request, user, backend=settings.AUTHENTICATION_BACKENDS[0])
    return redirect(league.url("direct" if user.name == DIRECTOR else "home"))
