"""`serve --demo`: a league in mid-season, in which bots play every seat that no visitor has taken."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from random import Random

from django.conf import settings

from estandarte.campaign.ruleset import USUAL_RULES, Ruleset
from estandarte.narration.campaign.samples import GENERALS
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
DIRECTOR = "Dirección"


def populate(rounds_played: int = ROUNDS_PLAYED, rules: Ruleset = USUAL_RULES) -> League:
    dice = Random(SEED)
    began = clock.now() - timedelta(days=rounds_played * (rules.order_days + rules.battle_days) + 1)
    with _clock_stopped_at(began):
        director = User.objects.create_user(DIRECTOR)
        league = League(name="Liga del Yunque", places=len(GENERALS))
        signup.create(league, director, rules, SEED, is_site=True)
        for name, faction in GENERALS.items():
            signup.join(league, User.objects.create_user(name), name, faction)
        league = actions.start_without_lots(Actor(league, director))
    site, generals, moment = Actor.site(league), list(LeagueViewer(league, None).seat_of), began
    while (state := journal.state(game_of(league))).round <= rounds_played and not state.season_over:
        with _clock_stopped_at(moment):
            actions.play_for(site, generals, dice)
        with _clock_stopped_at(moment := LeagueViewer(league, None).deadline or moment):
            directing.advance(site)
    actions.play_for(site, generals[len(generals) // 3 :], dice)  # the rest have yet to order, as in any league
    actions.add_equipment_and_stories(site, dice)
    jobs.cancel(BOTS_JOB, str(league.pk))
    return league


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
