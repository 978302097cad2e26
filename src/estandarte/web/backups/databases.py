"""What backups need of SQLite and PostgreSQL that Django does not offer."""

import gc
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections
from django.db.utils import ConnectionHandler

DISCONNECT_SECONDS = 1.0  # for the connections of a server that has just stopped


@contextmanager
def using(database: dict[str, Any]) -> Iterator[None]:
    """Put another database in the site's place, for this thread, so that no model or migration can miss it."""
    usual = connections[DEFAULT_DB_ALIAS]
    other = ConnectionHandler({DEFAULT_DB_ALIAS: database}).create_connection(DEFAULT_DB_ALIAS)
    connections[DEFAULT_DB_ALIAS] = other
    try:
        yield
    finally:
        connections[DEFAULT_DB_ALIAS] = usual
        other.close()


def temporary_sqlite(file: Path) -> dict[str, Any]:
    return {"ENGINE": "django.db.backends.sqlite3", "NAME": file, "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"}}


def sqlite_file() -> Path | None:
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def is_in_use() -> bool:
    """Whether a server has the database open. Its workers never let go of it."""
    give_up_at = time.monotonic() + DISCONNECT_SECONDS
    while (found := _has_other_connections()) and time.monotonic() < give_up_at:
        time.sleep(0.1)
    return found


def _has_other_connections() -> bool:
    if (file := sqlite_file()) is None:
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
                " AND starts_with(application_name, 'estandarte')"
            )
            return cursor.fetchone() is not None
    connection.close()
    gc.collect()  # a connection that failed on a damaged file lingers in its traceback
    if not file.exists():
        return False
    with closing(sqlite3.connect(file, timeout=0)) as probe:
        try:
            probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
        except UnicodeDecodeError:
            return False
    return False


def file_faults() -> list[str]:
    """What is wrong with an SQLite file itself, in SQLite's words. PostgreSQL looks after its own files."""
    if connection.vendor != "sqlite":
        return []
    try:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA integrity_check(5)")
            return [" ".join(line.split()) for (line,) in cursor.fetchall() if line != "ok"]
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the garbled bytes
        return [" ".join(error.object.decode(errors="replace").split())]
    except DatabaseError as error:
        if getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return [str(error)]
        raise


@contextmanager
def set_aside(file: Path, new_name: Path) -> Iterator[None]:
    """Make room for a new SQLite database. An exception puts the old one back."""
    parts = [(Path(f"{file}{ending}"), Path(f"{new_name}{ending}")) for ending in ("", "-wal", "-shm")]
    connection.close()
    for here, there in parts:
        with suppress(FileNotFoundError):
            here.rename(there)
    try:
        yield
    except BaseException:
        connection.close()
        for here, there in parts:
            here.unlink(missing_ok=True)
            with suppress(FileNotFoundError):
                there.rename(here)
        raise
