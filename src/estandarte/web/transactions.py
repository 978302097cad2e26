"""The kind of transaction that Django does not offer: one that only reads."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction


@contextmanager
def consistent_read() -> Iterator[None]:
    """Read the database as it stood at one moment, while others go on writing."""
    if connection.vendor == "sqlite":
        with _replacing_bad_text(), _sqlite_reading():
            yield
    elif connection.in_atomic_block:
        yield
    else:
        with transaction.atomic():
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield


@contextmanager
def _sqlite_reading() -> Iterator[None]:
    raw = connection.connection
    if raw.in_transaction:
        yield
        return
    raw.execute("BEGIN DEFERRED")  # atomic() would take the write lock, and hold up every order
    try:
        yield
    finally:
        raw.rollback()


@contextmanager
def _replacing_bad_text() -> Iterator[None]:
    """A flipped bit must spoil only its own row, so that the rest is saved and the row can be named."""
    connection.ensure_connection()
    raw = connection.connection
    strict, raw.text_factory = raw.text_factory, lambda stored: stored.decode(errors="replace")
    try:
        yield
    finally:
        raw.text_factory = strict
