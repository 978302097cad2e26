"""Data from earlier releases is backed up and migrated. Data from later ones is refused, untouched."""

import pytest
from django.core.management import call_command

from estandarte.formats.errors import BadInput
from estandarte.web.backups import automatic, reading, schema
from estandarte.web.hosting import startup
from tests.backups.test_backups import LEAGUE

NEWER = {
    "estandarte.9999_next": "INSERT INTO django_migrations VALUES (999, 'estandarte', '9999_next', '2040-01-01')",
    "entry 2 of game 4": "UPDATE estandarte_entry SET body = '{\"format\":2}' WHERE game_id = 4 AND sequence = 2",
}


@pytest.fixture(scope="module")
def before_checksums(stock, tmp_path_factory, django_db_blocker):
    with django_db_blocker.unblock(), stock.copy(tmp_path_factory.mktemp("older")).opened() as site:
        call_command("migrate", "estandarte", "0009", verbosity=0)
    return site


@pytest.fixture
def older(before_checksums, tmp_path, unblocked):
    return before_checksums.copy(tmp_path / "older")


@pytest.mark.parametrize("sign", NEWER)
def test_a_newer_database_is_refused_and_untouched(home, saved, sign):
    home.sql(NEWER[sign])
    before = home.file.read_bytes()
    with home.opened(), pytest.raises(BadInput) as refusal:
        startup.bring_up_to_date()
    answers = [
        (2, str(refusal.value)),
        home.run("backup", saved)[::2],
        home.run("restore", saved)[::2],
        home.run("restore", saved, "--league", LEAGUE)[::2],
    ]
    for status, message in answers:
        assert (status, "comes from a newer release" in message, sign in message) == (2, True, True), message
    verdict = home.run("verify")
    assert (verdict.status > 0, "comes from a newer release" in verdict.out + verdict.err) == (True, True)
    assert (home.file.read_bytes(), home.backups()) == (before, [])


@pytest.mark.slow
def test_an_older_backup_restores_through_the_migrations(home, older, empty, tmp_path):
    untouched = older.file.read_bytes()
    assert older.run("backup", tmp_path / "old.zip").status == 0
    assert (older.run("verify").status, older.file.read_bytes()) == (0, untouched)
    away = empty.copy(tmp_path / "away")
    assert away.run("restore", tmp_path / "old.zip").status == 0
    assert away.contents()["estandarte.entry"] == home.contents()["estandarte.entry"]
    assert home.run("restore", tmp_path / "old.zip", "--league", LEAGUE).status == 0
    assert away.backups("*") == []


def test_a_migration_is_preceded_by_a_backup_and_does_not_run_without_one(older):
    (older.folder / "backups").touch()
    with older.opened():
        then = schema.applied()
        with pytest.raises(BadInput, match="cannot back up the data before upgrading it"):
            automatic.migrate()
        assert schema.applied() == then
        (older.folder / "backups").unlink()
        automatic.migrate()
        automatic.migrate()
        assert schema.applied() == schema.known()
    [file] = older.backups()
    with reading.opened(file) as backup:
        backup.check()
        assert (backup.migrations, file.name.endswith(".migration-0010_checksums.zip")) == (then, True)
