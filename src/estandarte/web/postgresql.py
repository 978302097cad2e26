"""What PostgreSQL needs so that many nodes behave as one does on SQLite."""

import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.utils.crypto import salted_hmac

from estandarte.formats.errors import BadInput

NODE_LABEL = "estandarte key"

# A node that loses power or hangs closes no socket. These end its connections, and so its locks, within minutes.
SERVER_TIMEOUTS = {
    "tcp_keepalives_idle": "15",
    "tcp_keepalives_interval": "5",
    "tcp_keepalives_count": "3",
    "idle_in_transaction_session_timeout": "5min",
}


def in_use() -> bool:
    return connection.vendor == "postgresql"


def take_turn(name: str) -> None:
    """Until this transaction ends, others that take this turn wait. On SQLite, every transaction already waits."""
    if in_use():
        _ask("SELECT pg_advisory_xact_lock(%s)", zlib.crc32(name.encode()))


@contextmanager
def starting_alone() -> Iterator[None]:
    """One node starts at a time. The lock is the connection's, so it outlasts transactions and dies with its node."""
    if not in_use():
        yield
        return
    lock = zlib.crc32(b"start")
    _ask("SELECT pg_advisory_lock(%s)", lock)
    try:
        yield
    finally:
        _ask("SELECT pg_advisory_unlock(%s)", lock)


def require_unicode() -> None:
    if in_use() and (encoding := _ask("SHOW server_encoding")[0]) != "UTF8":
        advice = "Make it with: createdb --encoding=UTF8 --template=template0"
        raise BadInput(f"the database of DATABASE_URL is in {encoding}, which cannot hold every name. {advice}")


def require_same_key() -> None:
    """Nodes with different keys would sign each other's players out. Each shows a digest of its own as it connects."""
    query = "SELECT application_name FROM pg_stat_activity WHERE datname = current_database()"
    labels = _ask(query) if in_use() else []
    if any(label and label.startswith(NODE_LABEL) and not label.startswith(_key_label()) for label in labels):
        raise BadInput(
            "another node serves this database with a different secret key, so logins would not carry between them. "
            "Give every node the same ESTANDARTE_SECRET_KEY: a node that was given none has its key in the file "
            "secret-key of its data folder. To change the key, stop every node first."
        )


def join_nodes() -> None:
    """Label this process's connections, present and future, as a serving node's."""
    if in_use():
        with starting_alone():
            require_same_key()
            label = connection.settings_dict["OPTIONS"]["application_name"] = f"{_key_label()} pid {os.getpid()}"
            _ask("SELECT set_config('application_name', %s, false)", label)


def on_connect(connection: BaseDatabaseWrapper, **_ignored: Any) -> None:
    if connection.vendor != "postgresql":
        return
    # Set by a query, since PgBouncer refuses them at start-up. What the operator gave in DATABASE_URL stays.
    connection.connection.execute(
        "SELECT set_config(name, wanted, false) FROM unnest(%s::text[], %s::text[]) AS ours(name, wanted) "
        "JOIN pg_settings USING (name) WHERE source <> 'client'",
        [list(SERVER_TIMEOUTS), list(SERVER_TIMEOUTS.values())],
    )
    if _replace_nuls not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _replace_nuls)  # a temporary wrapper pops the last one


def _replace_nuls(execute: Callable[..., Any], sql: str, parameters: Any, many: bool, context: Any) -> Any:
    """PostgreSQL's text cannot hold NUL. With U+FFFD in its place, a search finds nothing and a write loses nothing."""
    return execute(sql, _without_nuls(parameters), many, context)


def _without_nuls(value: Any) -> Any:
    if isinstance(value, str):
        return value.replace("\0", "\ufffd") if "\0" in value else value
    if type(value) in (list, tuple):
        return type(value)(map(_without_nuls, value))
    if type(value) is dict:
        return {_without_nuls(key): _without_nuls(item) for key, item in value.items()}
    if type(value).__name__ == "Jsonb":  # by name, since psycopg may not be installed
        return type(value)(_without_nuls(value.obj), value.dumps)
    return value


def _key_label() -> str:
    return f"{NODE_LABEL} {salted_hmac('node', '', algorithm='sha256').hexdigest()[:12]}"


def _ask(sql: str, *parameters: int | str) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return [row[0] for row in cursor.fetchall()]
