"""Each folder here was written by a release, with tools/stored_samples.py. Never change one to make a test pass."""

import gzip
import hashlib
import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from random import Random

import pytest

from estandarte.campaign.calendar import deadline
from estandarte.generals.bots import BOTS
from estandarte.timing.encounter.autoplay import any_decision
from estandarte.web import jobs, models
from estandarte.web.backups import automatic, verifying
from estandarte.web.generals import games
from estandarte.web.league.store import journal
from estandarte.web.timing import encounters
from tests.backups.players import orders_in
from tests.backups.sites import Site, client_for
from tests.data.season import import_archive
from tests.generals.stored import play_action
from tests.league import words
from tests.stored import facts
from tests.timing.stored import play_command

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/expected.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release, clock):
    found = json.loads((release / "expected.json").read_text())
    clock.set(datetime.fromisoformat(found["now"]))
    return found


def test_the_first_release_is_stored():
    assert RELEASES[0].name == "1.0"


def test_a_stored_database_opens_whole(release, expected, clock, tmp_path, django_db_blocker):
    site = Site(tmp_path / "data")
    with closing(sqlite3.connect(site.file)) as database:
        database.executescript(
            "PRAGMA synchronous=OFF;" + gzip.decompress((release / "database.sql.gz").read_bytes()).decode()
        )
    with django_db_blocker.unblock(), site.opened():
        automatic.migrate()
        check_everything(expected, clock, expected["orders"])


def test_a_stored_backup_restores_whole(release, expected, clock, tmp_path, django_db_blocker):
    site = Site(tmp_path / "data")
    with django_db_blocker.unblock():
        assert site.run("restore", release / "backup.zip").status == 0
        with site.opened():
            check_everything(expected, clock, expected["orders"])


def test_stored_exports_import_whole(release, expected, clock, cast):
    with (release / "league.zip").open("rb") as stream:
        import_archive(stream, cast.director)
    with (release / "encounter.zip").open("rb") as stream:
        import_archive(stream, cast.marta)
    with (release / "generals.zip").open("rb") as stream:
        import_archive(stream, cast.marta)
    check_everything(expected, clock, orders={})  # an export holds no unresolved order


def check_everything(expected, clock, orders):
    league, encounter, table = (kind.objects.get() for kind in (models.League, models.Encounter, models.GeneralsTable))
    assert verifying.verify().damage == []
    for _source in ("as stored", "folded again"):
        assert facts.of_league(league) == expected["league"]
        assert facts.of_encounter(encounter) == expected["encounter"]
        assert facts.of_generals(table) == expected["generals"]
        models.Snapshot.objects.all().delete()
        for kind in (journal, encounters.journal, games.journal):
            kind.states.forget()
    assert facts.pending_orders(league) == orders
    check_pages(league, encounter, table)
    play_on(league, encounter, table, clock)
    resolved = {
        banner: text for (_round, banner), text in orders_in(league, journal.state(league.game).round - 1).items()
    }
    assert resolved == {banner: text for banner, (text, _receipt) in orders.items()}
    assert verifying.verify().damage == []


def check_pages(league, encounter, table):
    client, state, photo = client_for(league.directors.get(), "es"), journal.state(league.game), league.photos.get()
    seat = photo.seat
    hero = next(iter(state.companies[seat.general].fighters.values()))
    pages = {
        league.url("standings"): seat.name,
        league.url("map"): league.name,
        league.url("general", seat.general): seat.faction,
        league.url("fighter", seat.general, hero.id): hero.name,
        league.url("battle", photo.round, photo.battle): league.stories.get().text,
        league.url("log", state.round - 1): facts.of_league(league)["corrections"][0],
        **{league.url(page, number): seat.name for page in ("round", "chronicle") for number in range(1, state.round)},
        f"/malifaux/table/{encounter.host_key}/log/": "Beto",
        table.get_absolute_url(): "Marta",
    }
    for address, text in pages.items():
        page = client.get(address)
        assert (page.status_code, text in words(page)) == (200, True), address
    assert hashlib.sha256(client.get(photo.url).content).hexdigest() == photo.digest


def play_on(league, encounter, table, clock):
    dice, number = Random(1), journal.state(league.game).round
    for _step in ("resolution", "close"):
        clock.set(deadline(journal.state(league.game)))
        jobs.run_due("deadlines")
    assert journal.state(league.game).round == number + 1
    sequence, state = encounters.journal.head(encounter.game)
    play_command(encounter.game, any_decision(state.question, dice))
    assert encounters.journal.sequence(encounter.game) > sequence
    sequence, state = games.journal.head(table.game)
    play_action(table, BOTS["greedy"](dice).choose(state))
    assert games.journal.sequence(table.game) > sequence
