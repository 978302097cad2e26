"""What the operator says in environment variables, checked before anything is opened."""

import ipaddress
import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from estandarte.formats.errors import BadInput

DATABASE_EXAMPLE = "postgresql://user:password@host/estandarte"

CLIENT_TIMEOUTS = {"connect_timeout": 10, "keepalives_idle": 15, "keepalives_interval": 5, "keepalives_count": 3}


def site_url() -> str:
    """The site's public address, spelt as a browser sends it in Origin, or an empty string."""
    if not (given := os.environ.get("ESTANDARTE_URL", "").strip()):
        return ""
    example = "such as https://liga.example.org"
    try:
        url = urlsplit(given)
        host, port = (url.hostname or "").encode("idna").decode(), url.port
        if url.scheme not in ("http", "https") or not re.fullmatch(r"\w[\w.-]*|[\da-f:]+", host) or "@" in url.netloc:
            raise ValueError(given)
    except ValueError:
        raise BadInput(f"ESTANDARTE_URL must be the address that players type, {example}.") from None
    if url.path.strip("/") or url.query or url.fragment:
        raise BadInput(f"ESTANDARTE_URL cannot have a path: the site needs a host name of its own, {example}.")
    usual_port = port in (None, 443 if url.scheme == "https" else 80)
    return f"{url.scheme}://{f'[{host}]' if ':' in host else host}{'' if usual_port else f':{port}'}"


def hosts(url: str) -> list[str]:
    """The names that the site answers to."""
    named = os.environ.get("ESTANDARTE_HOSTS", "localhost,127.0.0.1,[::1]").replace(",", " ").split()
    return [*named, re.sub(r":\d+$", "", urlsplit(url).netloc)] if url else named


def proxy() -> str:
    """The address whose word on the client is believed, or `*` for any, or an empty string."""
    given = os.environ.get("ESTANDARTE_PROXY", "").strip()
    try:
        return given if given in ("", "*") else str(ipaddress.ip_address(given))
    except ValueError:
        raise BadInput(f"ESTANDARTE_PROXY must be one IP address, such as 10.0.0.2, or *, not “{given}”.") from None


def league_creators() -> str:
    given = os.environ.get("ESTANDARTE_LEAGUE_CREATORS", "").strip().lower() or "anyone"
    if given not in ("anyone", "administrators"):
        raise BadInput(f"ESTANDARTE_LEAGUE_CREATORS must be anyone or administrators, not “{given}”.")
    return given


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
        "OPTIONS": {"application_name": "estandarte", **CLIENT_TIMEOUTS, **parts},
    }
