"""Opening a data folder. Django reads its settings once, so this comes before any import of the site's models."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django
from django.conf import settings
from django.core.files import locks
from django.core.management import call_command

from estandarte.formats.errors import BadInput
from estandarte.web import postgresql


def open_data(folder: Path, *, demo: bool = False) -> None:
    """Point Django at the folder, making it and its secret key if they are new."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if demo:
        for real in ("DATABASE_URL", "ESTANDARTE_SECRET_KEY"):
            os.environ.pop(real, None)
    with _alone_in(folder):
        if not os.environ.get("DATABASE_URL"):
            _refuse_emptied(folder / "estandarte.sqlite3")
        if not os.environ.get("ESTANDARTE_SECRET_KEY"):
            os.environ["ESTANDARTE_SECRET_KEY"] = _secret_key(folder / "secret-key")
    os.environ["ESTANDARTE_DATA"] = str(folder)
    os.environ["ESTANDARTE_DEMO"] = "1" if demo else ""
    os.environ["DJANGO_SETTINGS_MODULE"] = "estandarte.web.settings"
    django.setup()


def look_at_data(folder: Path) -> None:
    """Point Django at the folder, and make nothing."""
    if not os.environ.get("ESTANDARTE_SECRET_KEY") and (file := folder / "secret-key").exists():
        os.environ["ESTANDARTE_SECRET_KEY"] = file.read_text().strip()
    os.environ.update(ESTANDARTE_DATA=str(folder), ESTANDARTE_DEMO="", DJANGO_SETTINGS_MODULE="estandarte.web.settings")
    django.setup()


def bring_up_to_date() -> None:
    from estandarte.web.backups.automatic import migrate

    with _alone_in(settings.DATA_DIR), postgresql.starting_alone():
        migrate()
        unused = ["ext", "htmax-*", "htmx-4*", "htmx-2.js"]  # django-htmx ships every flavour
        call_command("collectstatic", interactive=False, ignore_patterns=unused, verbosity=0)


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    (disposable := folder / "static-cache").mkdir(exist_ok=True)
    with (disposable / "start.lock").open("ab") as file:
        locks.lock(file, locks.LOCK_EX)
        yield


def _refuse_emptied(database: Path) -> None:
    """SQLite would take it for a new one, and the new site's backups would in time push out the old site's."""
    backups = database.with_name("backups")
    if database.exists() and database.stat().st_size == 0:
        raise BadInput(
            f"{database}: the file is empty, so the site's data is not in it. Nothing was changed. "
            "Bring a backup back with `estandarte restore`, or delete the file to start a new site."
        )
    if not database.exists() and any(backups.glob("*.zip")):
        raise BadInput(
            f"{database}: the file is missing, although {backups} holds a site's backups. Nothing was changed. "
            "Bring one back with `estandarte restore`, or move that folder away to start a new site."
        )


def _secret_key(file: Path) -> str:
    if file.exists() and (key := file.read_text().strip()):
        return key
    key = secrets.token_urlsafe(50)
    file.touch(mode=0o600)
    file.write_text(key + "\n")
    return key
