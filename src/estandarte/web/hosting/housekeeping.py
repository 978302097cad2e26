"""Once a day, and after an import, one node deletes what has expired and makes the snapshots that are missing."""

from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection

from estandarte.web import clock, hidden_rows, jobs
from estandarte.web.generals import actions as generals
from estandarte.web.journal.transfer import FAULTS
from estandarte.web.league.store import HOUSEKEEPING_JOB, journal
from estandarte.web.models import Allowance, Game, Job, Notice
from estandarte.web.timing import actions as malifaux

EVERY = timedelta(days=1)
DONE_JOBS_KEPT = timedelta(days=30)  # long enough to look into one that was given up


def begin() -> None:
    jobs.schedule(HOUSEKEEPING_JOB, "", clock.now())


def run(_job: Job) -> None:
    now = clock.now()
    Session.objects.filter(expire_date__lt=now).delete()
    Allowance.objects.filter(ends_at__lt=now).delete()
    Job.objects.filter(done_at__lt=now - DONE_JOBS_KEPT).delete()
    Notice.objects.filter(league=None, done_at__lt=now - DONE_JOBS_KEPT).delete()  # a league's go with it
    # Django's cache drops an expired row only when it is asked for, and old posters never are.
    table = connection.ops.quote_name(str(settings.CACHES["default"]["LOCATION"]))
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {table} WHERE expires < %s", [connection.ops.adapt_datetimefield_value(now)])
        # django-allauth's limits, as counted by a clock that was far ahead.
        impossible = connection.ops.adapt_datetimefield_value(now + 2 * clock.MOST_DRIFT)
        cursor.execute(f"DELETE FROM {table} WHERE cache_key LIKE %s AND expires > %s", ["%:allauth:%", impossible])
    hidden_rows.erase_due()
    _renew_snapshots()
    generals.delete_abandoned()
    malifaux.delete_abandoned()
    jobs.schedule(HOUSEKEEPING_JOB, "", now + EVERY)


def _renew_snapshots() -> None:
    """An import brings none of past rounds, and an upgrade outdates them all."""
    for game in Game.objects.filter(kind=journal.kind):
        with suppress(*FAULTS):  # a damaged league shows itself on its own pages, and in `verify`
            journal.states.keep_missing(game)
