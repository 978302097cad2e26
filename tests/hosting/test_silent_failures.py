"""Whatever goes wrong behind the pages, somebody who can mend it is told, and the rest goes on."""

import sqlite3
from contextlib import ExitStack, closing, suppress
from datetime import timedelta

import pytest
from django.core.cache import cache

from estandarte.campaign.calendar import deadline
from estandarte.campaign.state import Phase
from estandarte.web import jobs
from estandarte.web.backups import automatic, retention
from estandarte.web.directing import actions as directing
from estandarte.web.hosting import housekeeping
from estandarte.web.league.store import journal
from estandarte.web.models import Entry, Job, ReminderChoice, SavedOrder, SavedPlan, Snapshot, User
from estandarte.web.site import limits
from tests.challenges import ChallengeClub
from tests.league import words
from tests.nodes import Node, run

STALLED = "A deadline has passed, and its round has not moved on"
FAR = timedelta(days=200)


def keep_failing(club, monkeypatch):
    def fail(_locked, _step):
        raise OSError("the disk is on fire")

    monkeypatch.setattr(directing, "_take_step", fail)
    club.clock.set(deadline(club.state))
    for _try in range(4):
        with suppress(OSError):
            jobs.run_due("deadlines")
        club.clock.advance(minutes=2)


def test_a_deadline_that_keeps_failing_is_shown_with_its_cause_until_it_is_met(club, cast, client_for, monkeypatch):
    monitor = client_for(None)
    assert monitor.get("/healthz/work").text == "ok\n"
    with monkeypatch.context() as fault:
        keep_failing(club, fault)
    check = monitor.get("/healthz/work")
    assert (check.status_code, check.text, monitor.get("/healthz").text) == (503, "deadlines not met: 1\n", "ok\n")
    home, desk = words(club.get(cast.marta)), words(club.get(cast.director, "direct"))
    front = words(client_for(cast.admin, "en").get("/"))
    assert all(STALLED in page for page in (home, desk, front))
    assert ["on fire" in page for page in (home, desk, front)] == [False, True, True]
    assert "Give an order" not in home
    assert ("Still to order" in desk, desk.count(STALLED), "See why" in desk) == (False, 1, False)

    jobs.run_due()
    assert (club.state.phase, monitor.get("/healthz/work").status_code) == (Phase.BATTLES, 200)
    assert STALLED not in words(club.get(cast.marta))


def test_the_map_screen_tells_of_a_stalled_deadline_outside_its_folded_sheet(club, cast):
    club.clock.set(deadline(club.state) + timedelta(minutes=6))
    for user, page in ((cast.marta, "map"), (cast.director, "map")):
        above, sheet = club.get(user, page).content.decode().split('id="bottom-sheet"')
        assert (STALLED in above, STALLED in sheet, "give it an order" in sheet) == (True, False, False)
    orders = club.get(cast.marta, "orders")
    assert (STALLED in words(orders), 'name="order"' in orders.text) == (True, False)


def test_a_stalled_map_offers_no_challenge(cast, clock, client_for):
    club = ChallengeClub(cast, clock, client_for)
    assert "Tap a place to play for it" in words(club.get(cast.marta, "map"))
    clock.set(deadline(club.state) + timedelta(minutes=6))
    assert "Tap a place to play for it" not in words(club.get(cast.marta, "map"))


def test_directors_and_administrators_are_mailed_once(club, cast, monkeypatch, settings, mailoutbox):
    settings.SENDS_MAIL = True
    for user in (cast.director, cast.admin, cast.marta):
        User.objects.filter(pk=user.pk).update(email=f"{user.name}@example.org")
        ReminderChoice.objects.create(user=user, by_mail=True)
    keep_failing(club, monkeypatch)
    jobs.run_due("notices")
    told = sorted(mail.to[0] for mail in mailoutbox if "on fire" in mail.body)
    assert told == ["Adela@example.org", "Diego@example.org"]


def test_a_deadline_that_no_worker_takes_fails_the_check(club, cast, client_for):
    club.clock.set(deadline(club.state) + timedelta(minutes=6))
    assert client_for(None).get("/healthz/work").status_code == 503
    assert "background work is not running" in words(club.get(cast.director, "direct"))


def test_a_damaged_journal_leaves_the_front_page_open_to_say_so(club, cast, client_for):
    Snapshot.objects.all().delete()
    Entry.objects.filter(sequence=1).update(body="{")
    journal.states.forget()
    client = client_for(cast.marta, "en")
    client.raise_request_exception = False
    assert all("history is damaged" in words(client.get(address)) for address in ("/", club.url()))


@pytest.mark.parametrize("text", ["", "mo\ufffde 23", "move twenty", "build"])
def test_a_damaged_order_is_asked_for_again_and_otherwise_holds(club, cast, text):
    for user, order in ((cast.marta, "move 23"), (cast.inigo, "move 26"), (cast.pau, "move 56")):
        club.order(user, order)
    SavedOrder.objects.exclude(banner="g2.1").update(text=text)
    assert "damaged on the server" in words(club.get(cast.marta))
    assert [club.get(cast.marta, page).status_code for page in ("orders", "map")] == [200, 200]
    club.order(cast.pau, "move 54")
    club.reach_deadline()
    assert [club.state.banners[banner].square for banner in ("g1.1", "g2.1", "g4.1")] == [22, 26, 54]
    assert "An order of Marta was damaged" in words(club.get(cast.director, "log"))


def test_a_damaged_claim_list_stops_neither_its_author_nor_the_close(cast, clock, client_for):
    club = ChallengeClub(cast, clock, client_for)
    club.win("g1", "g2")
    club.plan("g1", 24)
    SavedPlan.objects.update(text="{")
    assert "claim points to spend" in words(club.get(cast.marta))
    while club.state.round == 1:
        club.reach_deadline()
    assert "works of Marta were damaged" in words(club.get(cast.director, "log", 1))


def test_a_snapshot_that_was_altered_is_not_played_on(club):
    sound = club.state
    snapshot = Snapshot.objects.latest("sequence")
    snapshot.body = snapshot.body.replace('"round":1', '"round":7')
    assert '"round":7' in snapshot.body
    snapshot.save()
    journal.states.forget()
    assert club.state == sound


def test_housekeeping_renews_the_snapshots_that_an_upgrade_outdated(club):
    for _phase in range(5):
        club.reach_deadline()
    kept = set(Snapshot.objects.values_list("chapter", "sequence", "body"))
    assert len(kept) == 4
    Snapshot.objects.update(shape="of an earlier release", body="{}")
    journal.states.forget()
    housekeeping.begin()
    jobs.run_due()
    assert set(Snapshot.objects.values_list("chapter", "sequence", "body")) == kept


def test_daily_backups_go_on_after_a_clock_that_was_far_ahead(db, clock, settings, tmp_path):
    settings.DATA_DIR, today = tmp_path, clock.now
    for day in range(8):
        clock.set(today + FAR + timedelta(days=day))
        automatic.back_up_site(None)
    for day in range(2):
        clock.set(today + timedelta(days=day))
        automatic.back_up_site(None)
    assert [backup.made_at for backup in retention.listed()[:2]] == [clock.now, today]


def test_limits_end_after_a_clock_that_was_far_ahead(db, clock):
    clock.set(clock.now + FAR)
    assert [limits.spend("tries", 1, limits.HOUR) for _try in range(2)] == [None, limits.HOUR]
    housekeeping.begin()
    jobs.run_due()
    cache.set("allauth:rl:login_failed:marta", [0], timeout=100 * 365 * 86400)
    clock.set(clock.now - FAR)
    assert limits.spend("tries", 1, limits.HOUR) is None
    jobs.run_due()
    assert cache.get("allauth:rl:login_failed:marta") is None


def test_a_deadline_is_met_on_time_after_failing_under_a_clock_that_was_far_ahead(club):
    today = club.clock.now
    Job.objects.update(due=today + FAR, due_set_at=today + FAR, leased_until=today + FAR)
    jobs.run_due()
    assert club.state.phase is Phase.ORDERS
    club.reach_deadline()
    assert club.state.phase is Phase.BATTLES


@pytest.mark.heavy
@pytest.mark.parametrize(("file", "fault"), [("estandarte.sqlite3", "is empty"), ("backups/site.zip", "is missing")])
def test_serve_starts_no_new_site_where_one_has_been_lost(tmp_path, file, fault):
    (tmp_path / "backups").mkdir()
    (tmp_path / file).touch()
    refusal = run("serve", "--port", 0, "--data", tmp_path)
    assert (refusal.returncode, fault in refusal.stderr, "estandarte restore" in refusal.stderr) == (2, True, True)
    assert not any(found.stat().st_size for found in tmp_path.glob("estandarte.*"))


@pytest.mark.heavy
def test_two_first_starts_at_once_both_serve(tmp_path):
    with ExitStack() as stack:
        nodes = [stack.enter_context(Node(tmp_path / "data")) for _node in range(2)]
        assert all(node.ready().process.poll() is None for node in nodes)
    with closing(sqlite3.connect(tmp_path / "data/estandarte.sqlite3")) as database:
        applied = database.execute("SELECT app, name FROM django_migrations").fetchall()
    assert len(applied) == len(set(applied)) > 0
