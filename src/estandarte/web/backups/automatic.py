"""The backups that nobody has to ask for, and what the administrator is told when one fails."""

import logging
import threading
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.core.management import call_command
from django.db import DatabaseError, connection

from estandarte.campaign.state import Phase
from estandarte.formats.errors import BadInput
from estandarte.web import clock, jobs, postgresql
from estandarte.web.backups import retention, schema
from estandarte.web.league.store import game_of, journal
from estandarte.web.models import Job, League

PATIENCE_SECONDS = 5.0
MOST_AT_ONCE = 4  # so a disk that hangs costs all the deadlines together four waits
SITE_JOB = "backup.site"
SITE_EVERY = timedelta(hours=20)  # short of a day, or a deadline at the same hour would miss every other one
SITE_DELAY = timedelta(minutes=10)  # past the visits that follow a deadline

log = logging.getLogger(__name__)
_free_workers = threading.BoundedSemaphore(MOST_AT_ONCE)


class BackupFailure(NamedTuple):
    league: str | None  # its name
    at: datetime
    cause: str


def before_advancing(league: League) -> None:
    """A slow backup goes on behind the step. It still shows the moment at which it began."""
    if not settings.AUTOMATIC_BACKUPS:
        return
    state = journal.state(game_of(league))
    occasion = f"round-{state.round}-{'resolution' if state.phase is Phase.ORDERS else 'close'}"
    if not _free_workers.acquire(blocking=False):
        _report(league, "earlier backups have not finished")
        return
    worker = threading.Thread(target=_back_up_league, args=(league, occasion), name="backup", daemon=True)
    worker.start()
    worker.join(PATIENCE_SECONDS)


def _back_up_league(league: League, occasion: str) -> None:
    try:
        _back_up(occasion, league)
        if _site_is_due():
            jobs.schedule(SITE_JOB, "", clock.now() + SITE_DELAY)
    except Exception as failure:
        _report(league, _cause_of(failure))
    finally:
        _free_workers.release()
        connection.close()


def back_up_site(_job: Job) -> None:
    """Accounts and the other games are in no league's backup."""
    try:
        retention.delete_leftovers()
        if _site_is_due():
            _back_up(retention.DAILY, None)
    except Exception as failure:
        _report(None, _cause_of(failure))


def _site_is_due() -> bool:
    since = clock.now() - SITE_EVERY
    daily = [backup for backup in retention.listed(retention.SITE) if backup.kind == retention.DAILY]
    return not any(backup.made_at > since and not backup.is_misdated for backup in daily)


def _back_up(occasion: str, league: League | None) -> None:
    retention.add(occasion, league)
    retention.trim(league)
    if cache.has_key(_key(league)):
        cache.delete(_key(league))


def migrate() -> None:
    postgresql.require_unicode()
    _back_up_before_migrating()
    call_command("migrate", verbosity=0)
    call_command("createcachetable", verbosity=0)


def _back_up_before_migrating() -> None:
    """Refuse data from a newer release, and back up any that is about to be migrated."""
    applied = schema.applied()
    schema.refuse_newer_journals()
    pending = schema.known() - applied
    if not pending or schema.USER not in schema.tables(applied):
        return
    _app, first = min(pending, key=lambda migration: (migration[0] != "estandarte", migration))
    try:
        retention.add(f"migration-{first}")
        retention.trim()
    except OSError as error:
        advice = "The data is as it was. Mend that, and start again."
        place = settings.DATA_DIR / "backups"
        raise BadInput(f"{place}: cannot back up the data before upgrading it: {_cause_of(error)}. {advice}") from None


def _cause_of(failure: Exception) -> str:
    return getattr(failure, "strerror", None) or str(failure).partition("\n")[0] or type(failure).__name__


def _key(league: League | None) -> str:
    return f"backup-failure:{retention.subject_of(league)}"


def _report(league: League | None, cause: str) -> None:
    log.error("The automatic backup of %s failed: %s", league.slug if league else "the site", cause)
    with suppress(DatabaseError):  # the same full disk, most likely
        cache.set(_key(league), (league and league.name, clock.now(), cause), timeout=None)


def failures() -> list[BackupFailure]:
    """Newest first. Each stands until a later backup of the same thing works."""
    try:
        found = cache.get_many([_key(league) for league in [None, *League.objects.only("slug")]])
    except (DatabaseError, ValueError):  # `verify` also asks this of damaged and unmigrated data
        return []
    return sorted((BackupFailure(*failure) for failure in found.values()), key=lambda failure: failure.at, reverse=True)
