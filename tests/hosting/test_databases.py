"""Where SQLite and PostgreSQL differ, the site does not."""

import os
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from estandarte.campaign.ruleset import Ruleset
from estandarte.web.league import notes
from estandarte.web.models import League, LeagueNote, Seat
from estandarte.web.signup import actions as signup
from tests.hosting.manual import ROOT
from tests.hosting.routes import routes
from tests.league import locking

ON_BOTH = [
    __file__,
    "tests/hosting/test_limits.py",
    "tests/web/test_journal.py",
    "tests/web/test_jobs.py",
    "tests/web/league/test_deadlines.py",
]

PARAMETER = re.compile(r"<(?:(\w+):)?(\w+)>")


def at_once(*tasks):
    def alone(task):
        try:
            return task()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(tasks)) as pool:
        return list(pool.map(alone, tasks))


@pytest.mark.skipif(connection.vendor == "postgresql", reason="every test is on PostgreSQL already")
@pytest.mark.heavy
def test_what_leans_most_on_the_database_also_passes_on_postgresql():
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider", *ON_BOTH]
    environment = os.environ | {"TEST_DATABASE": "postgres"}
    result = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=600)
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize(("number", "text"), [(2**31, "a%00b"), (2**63, "9" * 300)], ids=["nul", "long"])
def test_no_number_or_text_in_an_address_is_too_much_for_the_database(number, text, club, cast, client_for):
    club.league.directors.add(cast.marta)
    cast.marta.is_administrator = True
    cast.marta.save()
    marta = client_for(cast.marta)

    def fill(parameter):
        kind, name = parameter.groups()
        return club.league.slug if name == "slug" else str(number) if kind == "int" else text

    patterns = {pattern for _name, pattern in routes() if "(?P" not in pattern}
    paths = sorted("/" + PARAMETER.sub(fill, pattern) for pattern in patterns)
    odd = [path for path in paths if str(number) in path or text in path]
    assert len(odd) > 40
    for path in odd:
        assert (marta.get(path).status_code < 500, marta.post(path).status_code < 500) == (True, True), path


def test_text_with_a_nul_is_stored_whole_and_finds_no_other(club):
    Seat.objects.filter(name="Marta").update(faction="Al\0ba")
    LeagueNote.objects.bulk_create(
        LeagueNote(league=club.league, round=1, code="test", actor_label=label, details={"why": [label]})
        for label in ("a\0b", "c\0d")
    )
    note = LeagueNote.objects.get(actor_label="a\0b")
    stored = [Seat.objects.get(name="Marta").faction, note.actor_label, *note.details["why"]]
    assert [text.replace("\ufffd", "\0") for text in stored] == ["Al\0ba", "a\0b", "a\0b"]
    assert not Seat.objects.filter(name__in=["Marta\0", "Mar\0ta"]).exists()


@pytest.mark.django_db(transaction=True)
def test_a_leagues_lock_is_held_by_one_at_a_time(club):
    holding = threading.Barrier(2)

    def let_the_other_in():
        try:
            holding.wait(0.5)
        except threading.BrokenBarrierError:
            return "alone"
        return "together"

    def hold_the_lock():
        with locking(club.league) as locked:
            notes.add(locked, "seat_vacated", None)
            return let_the_other_in()

    assert at_once(hold_the_lock, hold_the_lock) == ["alone", "alone"]
    assert LeagueNote.objects.filter(code="seat_vacated").count() == 2


@pytest.mark.django_db(transaction=True)
def test_leagues_of_one_name_made_at_once_each_get_an_address(cast):
    def create():
        return signup.create(League(name="Liga", places=2), cast.director, Ruleset(), seed=1).slug

    assert sorted(at_once(*[create] * 4)) == ["liga", "liga-2", "liga-3", "liga-4"]


@pytest.mark.django_db(transaction=True)
def test_the_last_place_goes_to_one_of_those_who_ask_at_once(cast):
    league = signup.create(League(name="Liga", places=2), cast.director, Ruleset(), seed=1)
    people = [cast.marta, cast.inigo, cast.lucia, cast.pau]
    seats = at_once(*(lambda user=user: signup.join(league, user, user.name) for user in people))
    assert sorted(seat.waiting for seat in seats) == [False, False, True, True]
