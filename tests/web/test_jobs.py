import threading
from datetime import timedelta

import pytest
from django.db import connection, transaction

from estandarte.web import jobs
from estandarte.web.models import Job


@pytest.fixture(autouse=True)
def _only_these_handlers(db, monkeypatch):
    monkeypatch.setattr(jobs, "handlers", {})


def handles(kind, **options):
    return lambda handle: jobs.handlers.setdefault(kind, jobs.Handler(handle, **options))


@pytest.fixture
def ran():
    seen = []
    handles("note", lane="deadlines")(lambda job: seen.append((job.key, job.payload)))
    return seen


def test_a_job_runs_once_when_due_however_late(ran, clock):
    jobs.schedule("note", "a", clock.now + timedelta(hours=1), {"round": 3})
    assert jobs.run_due() == 0
    clock.advance(days=9)
    assert (jobs.run_due("notices"), jobs.run_due(), jobs.run_due()) == (0, 1, 0)
    assert (ran, Job.objects.get().done_at) == ([("a", {"round": 3})], clock.now)


def test_scheduling_a_key_again_replaces_the_job_and_cancelling_drops_it(ran, clock):
    for key, payload in [("a", {"n": 1}), ("b", {}), ("a", {"n": 2})]:
        jobs.schedule("note", key, clock.now, payload)
    jobs.cancel("note", "b")
    jobs.run_due()
    jobs.schedule("note", "a", clock.now, {"n": 3})
    jobs.run_due()
    assert ran == [("a", {"n": 2}), ("a", {"n": 3})]


def test_a_job_is_undone_with_its_transaction(ran, clock):
    with transaction.atomic():
        jobs.schedule("note", "a", clock.now)
        transaction.set_rollback(True)
    assert jobs.run_due() == 0


def test_a_failing_job_waits_longer_each_time_until_it_is_given_up(clock):
    handles("fail", lane="notices", attempts=10)(lambda job: 1 / 0)
    jobs.schedule("fail", "a", clock.now)
    waits = []
    while (job := Job.objects.get()).done_at is None:
        waits.append((job.due - clock.now).total_seconds())
        clock.set(job.due)
        with pytest.raises(ZeroDivisionError):
            jobs.run_due()
    assert waits == [0, 5, 10, 20, 40, 80, 160, 320, 640, 900]
    assert "ZeroDivisionError" in job.last_error


def test_a_handler_can_name_the_time_of_its_next_try(clock):
    later = clock.now + timedelta(seconds=42)

    @handles("limited", lane="notices")
    def limited(job):
        raise jobs.Retry(later)

    jobs.schedule("limited", "a", clock.now)
    jobs.run_due()
    assert Job.objects.values_list("due", "done_at").get() == (later, None)


def test_a_job_that_schedules_itself_again_is_not_done(clock):
    handles("weekly", lane="deadlines")(lambda job: jobs.schedule("weekly", job.key, job.due + timedelta(days=7)))
    jobs.schedule("weekly", "a", clock.now)
    assert jobs.run_due() == 1
    clock.advance(days=7)
    assert jobs.run_due() == 1


def test_a_dead_workers_job_runs_again_when_its_lease_ends(clock):
    @handles("fatal", lane="deadlines")
    def die_the_first_time(job):
        if job.attempts == 1:
            raise SystemExit

    jobs.schedule("fatal", "a", clock.now)
    with pytest.raises(SystemExit):
        jobs.run_due()
    clock.advance(seconds=59)
    assert jobs.run_due() == 0
    clock.advance(seconds=1)
    assert jobs.run_due() == 1


def test_racing_workers_run_each_job_once(transactional_db, ran, clock):
    keys = [f"{number:02}" for number in range(30)]
    for key in keys:
        jobs.schedule("note", key, clock.now)
    threads = [threading.Thread(target=lambda: (jobs.run_due(), connection.close())) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(key for key, _ in ran) == keys


def test_a_deadline_waits_behind_neither_a_stuck_notice_nor_a_failure(transactional_db, clock, monkeypatch):
    monkeypatch.setattr(jobs, "POLL_SECONDS", 0.02)
    stuck, resolved = threading.Event(), threading.Event()
    handles("post", lane="notices")(lambda job: (stuck.set(), resolved.wait(30)))
    handles("fail", lane="deadlines")(lambda job: 1 / 0)
    handles("resolve", lane="deadlines")(lambda job: resolved.set())
    jobs.schedule("post", "a", clock.now)
    with jobs.workers():
        assert stuck.wait(20)
        jobs.schedule("fail", "a", clock.now)
        jobs.schedule("resolve", "a", clock.now)
        assert resolved.wait(20)
