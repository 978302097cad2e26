"""`serve --demo`: leagues in mid-season, in which bots play every seat that no visitor has taken."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime, timedelta
from itertools import islice
from random import Random
from typing import NamedTuple

from django.conf import settings

from estandarte.campaign.ruleset import Ruleset
from estandarte.league_formats import league_formats
from estandarte.narration.campaign.samples import FLEETS, GANGS, GENERALS
from estandarte.web import clock, jobs
from estandarte.web.demo import actions
from estandarte.web.directing import actions as directing
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.store import game_of, journal
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.models import Job, League, User
from estandarte.web.signup import actions as signup

ROUNDS_PLAYED = 8
SEED = 7
BOTS_JOB = "league.demo_bots"
LARGE = "martillo"
DIRECTOR = "Dirección"


class DemoLeague(NamedTuple):
    name: str
    factions: Mapping[str, str]  # by general
    rounds_played: int


# By format. All but one are small, so that the demo starts quickly.
LEAGUES = {
    LARGE: DemoLeague("Liga del Yunque", GENERALS, ROUNDS_PLAYED),
    "hex-empires": DemoLeague("Las Seis Coronas", dict(islice(GENERALS.items(), 6)), 4),
    "border-marches": DemoLeague("La Raya del Norte", dict(islice(GENERALS.items(), 6)), 5),
    "turf-war": DemoLeague("Los Bajos Fondos", dict(zip(GENERALS, GANGS, strict=False)), 4),
    "faction-war": DemoLeague("Asedio de Ceniza IV", dict(zip(GENERALS, FLEETS, strict=False)), 4),
}


def populate_all() -> list[League]:
    """A league of each format. The same generals play in all of them."""
    large = populate(LEAGUES[LARGE].rounds_played)
    return [large, *(_played(format_id, demo) for format_id, demo in LEAGUES.items() if format_id != LARGE)]


def populate(rounds_played: int = ROUNDS_PLAYED, rules: Ruleset | None = None) -> League:
    """The large league alone, with its heroes' equipment and stories."""
    league = _played(LARGE, LEAGUES[LARGE]._replace(rounds_played=rounds_played), rules)
    actions.add_equipment_and_stories(Actor.site(league), Random(SEED))
    return league


def _played(format_id: str, demo: DemoLeague, rules: Ruleset | None = None) -> League:
    dice, league_format = Random(SEED), league_formats()[format_id]
    rules = rules or league_format.rules
    days_in = 1 + (rules.early_days if rules.has_challenges else 0)  # so that a challenge is checked at once
    began = clock.now() - timedelta(days=demo.rounds_played * rules.round_days + days_in)
    with _clock_stopped_at(began):
        director = _account(DIRECTOR)
        league = League(name=demo.name, places=len(demo.factions))
        signup.create_in_format(league, director, league_format, rules, SEED, is_site=True)
        for name, faction in demo.factions.items():
            signup.join(league, _account(name), name, faction)
        league = actions.start_without_lots(Actor(league, director))
    site, generals, moment = Actor.site(league), list(LeagueViewer(league, None).seat_of), began
    while (state := journal.state(game_of(league))).round <= demo.rounds_played and not state.season_over:
        with _clock_stopped_at(moment):
            actions.play_for(site, generals, dice)
        with _clock_stopped_at(moment := LeagueViewer(league, None).deadline or moment):
            directing.advance(site)
    if state.early_days:
        directing.advance(site)
    actions.play_for(site, generals[len(generals) // 3 :], dice)  # the rest have yet to order, as in any league
    jobs.cancel(BOTS_JOB, str(league.pk))
    return league


def _account(name: str) -> User:
    return User.objects.filter(name=name).first() or User.objects.create_user(name)


@contextmanager
def _clock_stopped_at(moment: datetime) -> Iterator[None]:
    """Only for use before the server starts."""
    real, clock.source = clock.source, lambda: moment
    try:
        yield
    finally:
        clock.source = real


def wake_bots(locked: LockedLeague) -> None:
    if settings.DEMO and locked.recorded and locked.user is not None:
        jobs.schedule(BOTS_JOB, str(locked.league.pk), locked.now)


def let_bots_play(job: Job) -> None:
    league = League.objects.get(pk=int(job.key))
    untaken = league.seats.filter(user__name__in=GENERALS, user__last_login=None).exclude(general="")
    actions.play_for(Actor.site(league), [seat.general for seat in untaken], Random(journal.sequence(game_of(league))))
