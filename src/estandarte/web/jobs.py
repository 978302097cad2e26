"""Work that happens by itself: rows in the database, claimed under a lease by threads of `serve`.

A job runs at least once. A crash after its handler and before it is marked done runs it again, so a handler first
checks that its work is still to do. One that was scheduled by a clock far ahead runs early.
"""

import logging
import secrets
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal, get_args

from django.db import close_old_connections, connection, transaction
from django.db.models import F, Q

from estandarte.web import clock
from estandarte.web.models import Job

Lane = Literal["deadlines", "notices", "slow"]

FIRST_RETRY = timedelta(seconds=5)
LONGEST_RETRY = timedelta(minutes=15)
POLL_SECONDS = 1.0
TRIES_BEFORE_TELLING = 3  # fewer failures may be a busy database

log = logging.getLogger(__name__)


class Retry(Exception):
    """Raised by a handler that knows when to try again."""

    def __init__(self, at: datetime) -> None:
        super().__init__(f"asked to run again at {at.isoformat()}")
        self.at = at


@dataclass(frozen=True)
class Handler:
    handle: Callable[[Job], None]
    lane: Lane
    lease: timedelta = timedelta(minutes=1)  # it must outlast a run
    attempts: int | None = None  # with none, the job is never given up
    when_failing: Callable[[Job], None] | None = None  # called once, after `TRIES_BEFORE_TELLING` failures


handlers: dict[str, Handler] = {}  # filled from `web.wiring.JOBS`


def schedule(kind: str, key: str, due: datetime, payload: Mapping[str, Any] | None = None) -> None:
    """Make the job with this kind and key, or replace it, even if it is done. Part of the caller's transaction."""
    if kind not in handlers:
        raise ValueError(f"there is no handler for {kind}")
    job = Job(kind=kind, key=key, due=due, payload=dict(payload or {}), ticket=secrets.token_hex(16))
    job.due_set_at = clock.now()
    replaced = ["due", "due_set_at", "payload", "ticket", "attempts", "last_error", "done_at"]
    Job.objects.bulk_create([job], update_conflicts=True, unique_fields=["kind", "key"], update_fields=replaced)


def cancel(kind: str, key: str) -> None:
    Job.objects.filter(kind=kind, key=key, done_at=None).delete()


def run_due(lane: Lane | None = None) -> int:
    """Run every job that is due, here and now, and say how many ran. A handler's exception is raised, for tests."""
    count = 0
    while job := _claim(lane):
        if failure := _run(job):
            raise failure
        count += 1
    return count


@contextmanager
def workers() -> Iterator[None]:
    """Work in the background, with a thread for each lane, so that none waits behind another."""
    stop = threading.Event()
    threads = [threading.Thread(target=_work, args=(lane, stop), name=lane, daemon=True) for lane in get_args(Lane)]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join(timeout=3)  # a job cut short runs again when its lease ends


def _work(lane: Lane, stop: threading.Event) -> None:
    cut_off = False  # an outage is logged once, not each second
    while not stop.is_set():
        try:
            close_old_connections()
            job, cut_off = _claim(lane), False
            if job:
                if failure := _run(job):
                    log.error("The job %s %s failed", job.kind, job.key, exc_info=failure)
                continue
        except Exception:
            if not cut_off:
                log.exception("The %s worker cannot use the database, and will keep trying", lane)
            cut_off = True
        stop.wait(POLL_SECONDS)
    connection.close()


def _claim(lane: Lane | None) -> Job | None:
    now = clock.now()
    kinds = [kind for kind, known in handlers.items() if lane in (None, known.lane)]
    impossible = now + clock.MOST_DRIFT  # such times were set by a clock that has since been put back
    is_due = Q(due__lte=now) | Q(due_set_at__gt=impossible)
    is_free = Q(leased_until=None) | Q(leased_until__lte=now) | Q(leased_until__gt=impossible)
    free = Job.objects.filter(is_due, is_free, done_at=None)
    for pk, kind in free.filter(kind__in=kinds).order_by("due", "pk").values_list("pk", "kind")[:10]:
        # The update repeats the conditions, so of two workers that saw the row only one changes it.
        claim = {"lease": secrets.token_hex(16), "leased_until": now + handlers[kind].lease}
        with transaction.atomic():
            if free.filter(pk=pk).update(attempts=F("attempts") + 1, **claim):
                return Job.objects.get(pk=pk)
    return None


def _run(job: Job) -> Exception | None:
    known = handlers[job.kind]
    try:
        known.handle(job)
    except Retry as retry:
        attempts = job.attempts if known.attempts else 0  # waiting is no failure
        _release(job, due=retry.at, attempts=attempts, last_error="", done_at=_given_up(job, known))
    except Exception as failure:
        wait = min(FIRST_RETRY * 2 ** min(job.attempts - 1, 20), LONGEST_RETRY)
        _release(job, due=clock.now() + wait, last_error=repr(failure), done_at=_given_up(job, known))
        if known.when_failing and job.attempts == TRIES_BEFORE_TELLING:
            known.when_failing(job)
        return failure
    else:
        _release(job, done_at=clock.now(), last_error="")
    return None


def _given_up(job: Job, known: Handler) -> datetime | None:
    return clock.now() if known.attempts is not None and job.attempts >= known.attempts else None


def _release(job: Job, **outcome: object) -> None:
    """Record how a run ended, unless the job has since been scheduled again or claimed by another worker."""
    ours = Job.objects.filter(pk=job.pk, lease=job.lease)
    with transaction.atomic():
        ours.filter(ticket=job.ticket).update(due_set_at=clock.now(), **outcome)
        ours.update(lease="", leased_until=None)
