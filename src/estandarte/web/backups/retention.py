"""The folder of automatic backups: their names, and how many stay.

A name is `SUBJECT.TIME.OCCASION.zip`. Each league, and the whole site, has an allowance of its own for each kind of
occasion, so no run of one kind can push out the only backup of another.
"""

import re
import shutil
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from django.conf import settings

from estandarte.formats.errors import BadInput
from estandarte.web import clock
from estandarte.web.backups import files, reading, saving
from estandarte.web.backups.manifest import PHOTOS
from estandarte.web.backups.schema import NewerData
from estandarte.web.models import League
from estandarte.web.tokens import new_token

SITE = "site"
DAILY, RESTORE, ARCHIVING, DELETION = "daily", "restore", "archiving", "deletion"
KEPT = {
    "round": 10,
    DAILY: 7,
    "migration": 3,
    RESTORE: 3,
    ARCHIVING: 1,
    DELETION: 3,
}  # by the first word of the occasion
ABANDONED_SECONDS = 24 * 3600

_TIME = "%Y-%m-%dT%H%M%SZ"
_NAME = re.compile(rf"([\w-]+)\.(\d{{4}}-\d\d-\d\dT\d{{6}}Z)\.((?:{'|'.join(KEPT)})[\w-]*)\.zip")


class BackupFile(NamedTuple):
    made_at: datetime
    subject: str
    occasion: str
    file: Path

    @property
    def kind(self) -> str:
        return self.occasion.partition("-")[0]

    @property
    def is_misdated(self) -> bool:
        return self.made_at > clock.now() + clock.MOST_DRIFT


def folder() -> Path:
    path: Path = settings.DATA_DIR / "backups"
    path.mkdir(mode=0o700, exist_ok=True)
    return path


def subject_of(league: League | None) -> str:
    return f"league-{league.slug}" if league else SITE


def listed(subject: str = "*") -> list[BackupFile]:
    """Newest first, and the misdated last. Files that we did not name are not ours to count or delete."""
    names = ((_NAME.fullmatch(file.name), file) for file in folder().glob(f"{subject}.*.zip"))
    found = [BackupFile(datetime.fromisoformat(name[2]), name[1], name[3], file) for name, file in names if name]
    return sorted(found, key=lambda backup: (not backup.is_misdated, backup), reverse=True)


def add(occasion: str, league: League | None = None) -> Path:
    subject, moment = subject_of(league), clock.now().astimezone(UTC)
    # Names keep their order within one second, or if the clock is put back a little.
    if (earlier := listed(subject)) and not earlier[0].is_misdated:
        moment = max(moment, earlier[0].made_at + timedelta(seconds=1))
    file = folder() / f"{subject}.{moment:{_TIME}}.{occasion}.zip"
    saving.save(file, league=league.pk if league else None, photos_beside=True)
    return file


def copy_photos(league: League) -> None:
    """Ahead of a backup under the league's lock, which is then quick, and which reports any failure."""
    with suppress(OSError, League.DoesNotExist):
        scratch = folder() / f".{new_token()}{files.UNFINISHED}"
        saving.save(scratch, league=league.pk, photos_beside=True)
        scratch.unlink()


def trim(league: League | None = None) -> None:
    """A step that is tried again and again counts once, as its newest backup."""
    kept: list[BackupFile] = []
    for backup in listed(subject_of(league)):
        alike = [other.occasion for other in kept if other.kind == backup.kind]
        if len(alike) >= KEPT[backup.kind] or (backup.occasion != backup.kind and backup.occasion in alike):
            backup.file.unlink(missing_ok=True)
        else:
            kept.append(backup)


def delete_leftovers() -> None:
    """Delete the photos that no backup holds any more, and whatever a crash left half written."""
    held: set[str] = set()
    for file in folder().glob("*.zip"):
        try:
            with reading.opened(file) as backup:
                held.update(f"{name}.gz" for name in backup.manifest.photos)
        except NewerData:
            return  # there is no telling which photos it needs
        except BadInput:
            continue
    unheld = [file for file in (folder() / PHOTOS).glob("*") if file.name not in held]
    for path in [*unheld, *folder().glob(f".*{files.UNFINISHED}")]:
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < time.time() - ABANDONED_SECONDS:
                shutil.rmtree(path) if path.is_dir() else path.unlink()
