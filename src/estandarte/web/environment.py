"""What the operator says in environment variables, checked before anything is opened."""

import os
from pathlib import Path
from typing import Any

from estandarte.formats.errors import BadInput

DATABASE_EXAMPLE = "postgresql://user:password@host/estandarte"


def database(folder: Path) -> dict[str, Any]:
    """Django's settings for the database that DATABASE_URL names, or else for a file in the data folder."""
    url = os.environ.get("DATABASE_URL", "").strip()
    return _postgresql(url) if url else _sqlite(folder / "estandarte.sqlite3")


def _sqlite(file: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Every transaction takes the write lock at once, and a commit has reached the disk before it is answered.
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def _postgresql(url: str) -> dict[str, Any]:
    # No message repeats the URL, which holds a password.
    if not url.startswith(("postgres://", "postgresql://")):
        raise BadInput(f"DATABASE_URL must look like {DATABASE_EXAMPLE}. Unset it to use SQLite.")
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict
    except ImportError:
        raise BadInput("DATABASE_URL needs the PostgreSQL driver: pip install 'psycopg[binary]'") from None
    try:
        parts = conninfo_to_dict(url)
    except (ProgrammingError, UnicodeError):
        advice = "Write signs in the password as in any URL: %40 for @, %2F for /, %25 for %."
        raise BadInput(f"DATABASE_URL is not of the form {DATABASE_EXAMPLE}. {advice}") from None
    if not parts.get("dbname"):
        raise BadInput(f"DATABASE_URL names no database. It must look like {DATABASE_EXAMPLE}.")
    return {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": parts.pop("dbname"),
        **{key.upper(): parts.pop(key, "") for key in ("user", "password", "host", "port")},
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": {"application_name": "estandarte", "connect_timeout": 10} | parts,
    }
