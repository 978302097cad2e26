"""Putting a backup's rows into a database, by way of the migrations if it is older than this release."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.models import AutoField

from estandarte.web.backups import databases, files, reading, retention, saving, schema
from estandarte.web.backups.reading import Backup, Row
from estandarte.web.backups.schema import ModelClass

ROWS_AT_ONCE = 50  # they may be photos


def fill(backup: Backup) -> None:
    """Replace every row of a database that is at the backup's migrations. Part of the caller's transaction."""
    tables = schema.tables(backup.migrations)
    with connection.cursor() as cursor:
        for table in reversed(tables.values()):
            cursor.execute(f"DELETE FROM {_quoted(table._meta.db_table)}")
    for name, table in tables.items():
        insert(table, backup.rows(name))
    if connection.vendor == "postgresql":
        for table in tables.values():
            _advance_sequence(table)


def insert(table: ModelClass, rows: Iterable[Row]) -> None:
    """Exactly as given: no default, signal or `pre_save` has a say."""
    columns, database, rest = schema.columns(table), connections[DEFAULT_DB_ALIAS], iter(rows)
    names, places = ", ".join(_quoted(str(column.column)) for column in columns), ", ".join(["%s"] * len(columns))
    with database.cursor() as cursor:
        while some := list(islice(rest, ROWS_AT_ONCE)):
            values = [[column.get_db_prep_save(row[column.attname], database) for column in columns] for row in some]
            cursor.executemany(f"INSERT INTO {_quoted(table._meta.db_table)} ({names}) VALUES ({places})", values)


def _advance_sequence(table: ModelClass) -> None:
    """New ids follow the restored ones. A sequence ignores a rollback, so it is only ever moved forwards."""
    if isinstance(key := table._meta.pk, AutoField):
        name, column = _quoted(table._meta.db_table), str(key.column)
        with connection.cursor() as cursor:
            cursor.execute(
                f"SELECT setval(counter, GREATEST(nextval(counter), (SELECT MAX({_quoted(column)}) FROM {name})))"
                " FROM pg_get_serial_sequence(%s, %s) AS counter",
                [name, column],
            )


def _quoted(name: str) -> str:
    return connection.ops.quote_name(name)


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """A private folder on the data's own disk, which has room for the data where /tmp may not."""
    place = retention.folder() if settings.DATA_DIR.exists() else None
    with tempfile.TemporaryDirectory(files.UNFINISHED, ".", place) as folder:
        yield Path(folder)


@contextmanager
def unpacked(backup: Backup) -> Iterator[None]:
    """Put a throwaway database in the site's place, holding the backup brought up to this release."""
    with temporary_folder() as folder, databases.using(databases.temporary_sqlite(folder / "unpacked.sqlite3")):
        schema.migrate_to(backup.migrations)
        with transaction.atomic():
            fill(backup)
        schema.migrate_to(schema.known())
        yield


@contextmanager
def up_to_date(backup: Backup) -> Iterator[Backup]:
    """The backup as this release would have made it."""
    if backup.migrations == schema.known():
        yield backup
        return
    with temporary_folder() as folder:
        with unpacked(backup):
            saving.save(folder / "migrated.zip")
        with reading.opened(folder / "migrated.zip") as migrated:
            migrated.manifest.made_at = backup.manifest.made_at
            yield migrated
