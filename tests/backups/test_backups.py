"""`backup` and `restore` of the whole site."""

import json
import threading
from random import Random

import pytest
from django.db.models import F

from estandarte.formats.exports import ArchiveWriter
from estandarte.web import jobs, models
from estandarte.web.backups import loading, reading, saving, schema
from estandarte.web.league.store import journal
from estandarte.web.signup import actions as signup
from tests import nodes
from tests.backups.sites import Site, client_for, visitor_for
from tests.data.season import exported, members, packed
from tests.league import locking, words

LEAGUE = "liga-de-prueba"


@pytest.fixture
def moved(saved, postgres, tmp_path):
    """The same site, restored to PostgreSQL."""
    site = Site(tmp_path / "moved", postgres.new_database())
    assert (answer := site.run("restore", saved)).status == 0, answer
    return site


def rewritten(file, change):
    files = members(file)
    manifest = json.loads(files["backup.json"])
    change(files, manifest)
    file.write_bytes(packed(files | {"backup.json": json.dumps(manifest).encode()}).getvalue())
    return file


def test_a_backup_restores_every_row_of_every_table_to_a_new_folder(home, saved, tmp_path):
    away = Site(tmp_path / "away")
    answer = away.run("restore", saved)
    assert (answer.status, answer.err, away.backups()) == (0, "", [])
    assert "2 leagues, 1 Malifaux encounter, 1 Generals game" in answer.out
    assert away.contents() == home.contents()
    listed = home.sql("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    with reading.opened(saved) as backup:
        held = {table._meta.db_table for table in backup.tables.values()}
    assert {name for (name,) in listed} - held == {"django_migrations", "estandarte_cache"}


def test_an_accounts_malifaux_crews_come_back(home, tmp_path):
    with home.opened():
        client_for(models.User.objects.earliest("pk")).post("/malifaux/crews/", {"copy": "mire"})
    home.run("backup", file := tmp_path / "with-crews.zip")
    (away := Site(tmp_path / "away")).run("restore", file)
    with away.opened():
        assert "Fen Widow" in client_for(models.User.objects.earliest("pk")).get("/malifaux/crews/1/file").text


def test_a_restore_keeps_a_backup_of_what_it_replaces(home, saved):
    then = home.contents()
    home.sql("UPDATE estandarte_league SET name = 'Otro nombre'")
    home.sql("DELETE FROM estandarte_battlestory")
    later = home.contents()
    answer = home.run("restore", saved)
    [replaced] = home.backups()
    assert (home.contents(), str(replaced) in answer.out) == (then, True)
    assert home.run("restore", replaced).status == 0
    assert home.contents() == later


def test_backups_and_their_photos_are_private(home, saved):
    home.run("restore", saved)
    paths = [saved, home.folder / "backups", *(home.folder / "backups").rglob("*")]
    assert len(paths) == 6
    assert {path.stat().st_mode & 0o077 for path in paths} == {0}


@pytest.mark.parametrize("database", ["sqlite", pytest.param("postgresql", marks=pytest.mark.heavy)])
def test_a_backup_shows_one_moment_and_holds_up_no_writer(home, empty, tmp_path, monkeypatch, request, database):
    site = request.getfixturevalue("moved") if database == "postgresql" else home
    before, write_table = site.contents(), saving._BackupWriter.table

    def write_while_others_do(writer, rows):
        with site.opened():
            models.Entry.objects.filter(sequence=0).update(chapter=F("chapter") + 1)
        return write_table(writer, rows)

    monkeypatch.setattr(saving._BackupWriter, "table", write_while_others_do)
    assert site.run("backup", tmp_path / "b.zip").status == 0
    away = empty.copy(tmp_path / "away")
    away.run("restore", tmp_path / "b.zip")
    assert away.contents() == before != site.contents()


@pytest.mark.parametrize("database", ["sqlite", pytest.param("postgresql", marks=pytest.mark.heavy)])
def test_so_does_an_export(home, monkeypatch, request, database):
    site = request.getfixturevalue("moved") if database == "postgresql" else home
    add_list = ArchiveWriter.add_list

    def add_while_others_write(writer, *listed):
        with site.opened(), locking(models.League.objects.get(slug=LEAGUE)) as locked:
            locked.league.seats.update(faction="Renamed meanwhile")
        return add_list(writer, *listed)

    monkeypatch.setattr(ArchiveWriter, "add_list", add_while_others_write)
    with site.opened():
        league = models.League.objects.get(slug=LEAGUE)
        assert b"Renamed meanwhile" not in members(exported(league))["seats.jsonl"]
        assert b"Renamed meanwhile" in members(exported(league))["seats.jsonl"]


def test_a_backup_that_fails_leaves_the_earlier_file(home, saved, monkeypatch):
    def fail(_writer):
        raise OSError(28, "No space left on device")

    earlier = saved.read_bytes()
    monkeypatch.setattr(saving._BackupWriter, "photos", fail)
    answer = home.run("backup", saved)
    assert (answer.status, "no backup was written: No space left on device" in answer.err) == (2, True)
    assert (saved.read_bytes(), list(saved.parent.glob(".*"))) == (earlier, [])


def test_a_backup_overwrites_only_a_backup(home, saved, tmp_path):
    before = home.contents()
    assert home.run("backup", saved).status == 0
    for wrong in (home.file, home.folder):
        assert "is already there" in home.run("backup", wrong).err
    assert "No such file or directory" in home.run("backup", tmp_path / "nowhere" / "b.zip").err
    assert "no site keeps its data here" in Site(tmp_path / "new").run("backup", saved).err
    assert home.contents() == before


def test_a_restore_that_fails_halfway_changes_nothing(home, saved, monkeypatch):
    home.sql("UPDATE estandarte_league SET name = 'Otro nombre'")
    before, insert = home.contents(), loading.insert

    def twice(table, rows):
        insert(table, list(rows) * (2 if table is models.SavedOrder else 1))

    monkeypatch.setattr(loading, "insert", twice)
    answer = home.run("restore", saved)
    assert (answer.status, "nothing was changed" in answer.err, home.contents()) == (2, True, before)


def cut_a_row(files, _manifest):
    files["tables/estandarte.savedorder.jsonl"] = files["tables/estandarte.savedorder.jsonl"].partition(b"\n")[2]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (cut_a_row, "damaged, in tables/estandarte.savedorder.jsonl"),
        (lambda files, manifest: files.pop(f"photos/{manifest['photos'][0]}"), "damaged, in photos/"),
        (lambda _, manifest: manifest["tables"].pop("estandarte.seat"), "damaged, in backup.json"),
        (lambda _, manifest: manifest.update(migrations=[]), "damaged, in backup.json"),
        (
            lambda _, manifest: manifest.update(format=2, tables=7),
            "newer release of Estandarte (it is in backup format",
        ),
        (lambda _, manifest: manifest.update(release="99.0.0"), "newer release of Estandarte (99.0.0"),
        (lambda _, manifest: manifest.update(journal_format=99), "newer release of Estandarte (its games"),
        (lambda _, manifest: manifest["migrations"].append(["estandarte", "9999_next"]), "estandarte.9999_next"),
    ],
)
def test_a_damaged_or_newer_backup_is_refused_before_anything_changes(home, saved, change, message):
    before = home.file.read_bytes()
    answer = home.run("restore", rewritten(saved, change))
    assert (answer.status, message in answer.err) == (2, True), answer.err
    assert (home.file.read_bytes(), home.backups()) == (before, [])


def test_a_file_of_another_kind_is_told_for_what_it_is(home, saved, tmp_path):
    with home.opened():
        export = exported(models.League.objects.get(slug=LEAGUE)).getvalue()
    contents = {
        "this is not a backup": b"",
        "damaged or cut short": saved.read_bytes()[:-200],
        "this is a database": home.file.read_bytes(),
        "Import it on the site": export,
    }
    for message, content in contents.items():
        saved.write_bytes(content)
        assert message in home.run("restore", saved).err
    assert "there is no such file" in home.run("restore", tmp_path / "absent").err


def test_a_flipped_bit_anywhere_is_refused_or_harmless(home, saved, scale):
    good, dice, outcomes = saved.read_bytes(), Random(1), set()

    def rows():
        with reading.opened(saved) as backup:
            backup.check()
            return {name: list(backup.rows(name)) for name in backup.tables}

    whole = rows()
    for _ in range(scale(60, 2000)):
        spoilt = bytearray(good)
        spoilt[dice.randrange(len(good))] ^= 1 << dice.randrange(8)
        saved.write_bytes(spoilt)
        try:
            outcomes.add(rows() == whole)
        except reading.BadInput:
            outcomes.add("refused")
    assert outcomes - {True} == {"refused"}


def test_a_database_too_damaged_to_back_up_is_set_aside_by_a_restore(home, saved):
    before, ruin = home.contents(), b"ruined" * 1000 + home.file.read_bytes()[6000:]
    home.file.write_bytes(ruin)
    assert "Damaged: database file" in home.run("verify").out
    assert home.run("restore", saved).status == 0
    assert (home.contents(), [file.read_bytes() for file in home.backups("damaged.*")]) == (before, [ruin])


def test_a_live_server_can_be_backed_up_and_lose_one_league_but_not_all(home, serve, tmp_path):
    file = tmp_path / "live.zip"
    with home.opened():
        marta = visitor_for(models.User.objects.get(name="Marta"))
    node, done = home.served(serve), threading.Event()

    def keep_writing():
        while not done.wait(0.1):
            marta.submit(node.url + "/language/", {"language": "en"}, allow_redirects=False)

    writer = threading.Thread(target=keep_writing)
    writer.start()
    backed_up = nodes.run("backup", file, "--data", home.folder)
    done.set()
    writer.join()
    assert (backed_up.returncode, "2 leagues and 6 accounts" in backed_up.stdout) == (0, True), backed_up.stderr
    refused = home.run("restore", file)
    assert (refused.status, "Stop every `estandarte serve`" in refused.err) == (2, True)
    assert home.run("restore", file, "--league", LEAGUE).status == 0
    assert "restores the league from a backup" in marta.get(f"{node.url}/leagues/{LEAGUE}/log/").text
    assert (node.stop(), node.log) == (0, "")
    assert home.run("restore", file).status == 0


def test_a_club_moves_to_postgresql_and_back_with_its_data_whole(home, saved, moved, tmp_path, clock):
    assert (moved.contents(), moved.file.exists()) == (home.contents(), False)

    with moved.opened():
        marta, league = models.User.objects.get(name="Marta"), models.League.objects.get(slug=LEAGUE)
        assert "Liga de prueba" in words(client_for(marta).get(league.url("orders")))
        signup.join(league, models.User.objects.create_user("Nueva"), "Nueva")  # new ids follow the restored ones
        clock.advance(days=12)
        jobs.run_due("deadlines")
        assert journal.state(league.game).phase == "battles"
        assert "Stop every" in moved.run("restore", saved).err
    assert moved.run("backup", tmp_path / "back.zip").status == 0
    assert home.run("restore", tmp_path / "back.zip").status == 0
    assert home.contents() == moved.contents()

    assert moved.run("restore", saved, "--league", LEAGUE).status == 0
    assert moved.run("restore", saved).status == 0
    assert len(moved.contents()[schema.USER]) == 6
