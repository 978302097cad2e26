"""Deadlines that have passed and have not been met. Nothing here reads a journal, which may be what is wrong."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import Q

from estandarte.web import clock, jobs
from estandarte.web.league.store import DEADLINE_JOB
from estandarte.web.models import Job, League

PATIENCE = timedelta(minutes=5)  # longer than a backup, a dead node's lease and the wait for punctual requests


class Stall(NamedTuple):
    league: League
    cause: str  # empty if nothing has tried to meet the deadline


def stalled_leagues() -> list[Stall]:
    failing = Q(attempts__gte=jobs.TRIES_BEFORE_TELLING) & ~Q(last_error="")
    stuck = Job.objects.filter(failing | Q(due__lt=clock.now() - PATIENCE), kind=DEADLINE_JOB, done_at=None)
    causes = {int(key): cause for key, cause in stuck.values_list("key", "last_error")}
    return [Stall(league, causes[league.pk]) for league in League.objects.filter(pk__in=causes).order_by("name")]


def cause_of_stall(league: League) -> str:
    job = Job.objects.filter(kind=DEADLINE_JOB, key=str(league.pk), done_at=None)
    return job.values_list("last_error", flat=True).first() or ""
