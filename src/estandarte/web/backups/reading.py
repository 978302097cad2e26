"""Opening a backup, checking it, and reading its rows. Every fault in the file is a BadInput."""

import gzip
import hashlib
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import Any, TypeAlias

import msgspec
from django.core.exceptions import ValidationError

from estandarte.formats import exports
from estandarte.formats.errors import BadInput
from estandarte.formats.zips import UnreadableZip, ZipReader
from estandarte.web.backups import schema
from estandarte.web.backups.manifest import FORMAT, MANIFEST, PHOTOS, BackupFormat, BackupManifest, member
from estandarte.web.backups.schema import GAME, LEAGUE, USER, NewerData
from estandarte.web.journal import engine
from estandarte.web.models.accounts import name_key

Row: TypeAlias = dict[str, Any]

# A site may be any size, so only what is held in memory at once has a limit: the manifest, a row or a photo.
MAX_PART_BYTES = 32 * 1024 * 1024

_UNREADABLE = (
    UnreadableZip,
    zlib.error,
    msgspec.DecodeError,
    ValidationError,
    EOFError,
    LookupError,
    OSError,
    OverflowError,
    RuntimeError,
    TypeError,
    ValueError,
)


@contextmanager
def opened(file: Path) -> Iterator["Backup"]:
    try:
        stream = file.open("rb")
    except OSError as error:
        raise BadInput(f"{file}: {error.strerror}") from None
    with stream:
        start = stream.read(16)
        if start.startswith(b"SQLite format"):
            advice = "To use it, put it in an empty folder as estandarte.sqlite3, and give that folder as --data."
            raise BadInput(f"{file}: this is a database, not a backup. {advice}")
        if not start.startswith(b"PK"):
            raise _not_ours(file)
        try:
            bundle = ZipReader(stream, max_members=None)
        except UnreadableZip:
            raise BadInput(f"{file}: the backup is damaged or cut short. Copy it again, or use another.") from None
        yield Backup(file, bundle)


def is_backup(file: Path) -> bool:
    try:
        with file.open("rb") as stream:
            return MANIFEST in ZipReader(stream, max_members=None).sizes
    except (OSError, UnreadableZip):
        return False


def _not_ours(file: Path) -> BadInput:
    return BadInput(f"{file}: this is not a backup made by `estandarte backup`.")


class Backup:
    def __init__(self, file: Path, bundle: ZipReader) -> None:
        self.file = file
        self._bundle = bundle
        self._wanted: dict[str, set[Any]] | None = None
        self.manifest = self._read_manifest()
        self.migrations = frozenset(self.manifest.migrations)
        schema.refuse_unknown(self.migrations, str(file))

    @property
    def tables(self) -> dict[str, schema.ModelClass]:
        """Those that it holds, as they were when it was made."""
        return {name: table for name, table in schema.tables(self.migrations).items() if name in self.manifest.tables}

    def check(self) -> None:
        """Read all that would be restored, against its checksums."""
        with self._reading(MANIFEST):
            every = schema.tables(self.migrations)
            expected = every.keys() if self.manifest.league is None else {USER, *schema.league_tables(every.values())}
            if self.manifest.tables.keys() != expected or USER not in every:
                raise ValueError
        for name, table in self.tables.items():
            stored = self.manifest.tables[name]
            with self._reading(member(name)):
                digest = hashlib.sha256()
                for line in self._stored_lines(name):
                    digest.update(line)
                if digest.hexdigest() != stored.sha256:
                    raise ValueError
                if sorted(stored.columns) != sorted(column.attname for column in schema.columns(table)):
                    raise ValueError
            if stored.photo_columns:
                for _row in self.rows(name):
                    pass

    def leagues(self) -> list[Row]:
        """Less those that were half imported or half deleted."""
        return [row for row in self.rows(LEAGUE) if not row.get("erase_at")]

    def narrow_to(self, wanted: str) -> None:
        """From now on, hold only the league with this slug or name, and the accounts."""
        leagues = self.leagues()
        found = [row for row in leagues if row["slug"] == wanted]
        found = found or [row for row in leagues if name_key(row["name"]) == name_key(wanted)]
        if len(found) != 1:
            trouble = "several leagues" if found else "no league"
            slugs = ", ".join(row["slug"] for row in found or leagues) or "none"
            raise BadInput(f"{self.file}: it holds {trouble} called “{wanted}”. Give one of these: {slugs}.")
        kept = {LEAGUE: {found[0]["id"]}, GAME: {found[0]["game_id"]}, USER: {row["id"] for row in self._lines(USER)}}
        for name, owners in schema.league_tables(self.tables.values()).items():
            if owners:
                rows = (row for row in self._lines(name) if any(row[by] in kept[owner] for by, owner in owners.items()))
                kept[name] = {row[schema.key(self.tables[name])] for row in rows}
        self._wanted = kept

    def rows(self, name: str) -> Iterator[Row]:
        """By attribute name, with the values that Django would give."""
        if name not in self.manifest.tables or (self._wanted is not None and name not in self._wanted):
            return
        with self._reading(member(name)):
            table, photo_columns = self.tables[name], self.manifest.tables[name].photo_columns
            readers: Row = {column.attname: column.to_python for column in schema.columns(table)}
            readers |= dict.fromkeys(photo_columns, self._photo)
            for row in self._lines(name):
                if self._wanted is None or row[schema.key(table)] in self._wanted[name]:
                    yield {column: None if value is None else readers[column](value) for column, value in row.items()}

    def _lines(self, name: str) -> Iterator[Row]:
        with self._reading(member(name)):
            columns = self.manifest.tables[name].columns
            for line in self._stored_lines(name):
                yield dict(zip(columns, msgspec.json.decode(line), strict=True))

    def _stored_lines(self, name: str) -> Iterator[bytes]:
        lines = self._bundle.lines(member(name), MAX_PART_BYTES)
        yield from islice(lines, self.manifest.tables[name].rows)
        if any(lines):
            raise ValueError

    def _whole(self, name: str) -> bytes:
        self._check_size(name, self._bundle.sizes[name])
        return self._bundle.read(name)

    def _check_size(self, name: str, size: int) -> None:
        if size > MAX_PART_BYTES:
            raise BadInput(f"{self.file}: {name} is over the limit of {MAX_PART_BYTES >> 20} MB.")

    def _photo(self, name: str) -> bytes:
        if not re.fullmatch("[0-9a-f]{64}", name):
            raise ValueError
        if not self.manifest.photos_beside:
            with self._reading(f"{PHOTOS}/{name}"):
                return self._whole(f"{PHOTOS}/{name}")
        file = self.file.with_name(PHOTOS) / f"{name}.gz"
        if not file.exists():
            raise BadInput(f"{file} is missing. An automatic backup needs the folder “{PHOTOS}” that was beside it.")
        with self._reading(str(file)), gzip.open(file) as stream:
            content = stream.read(MAX_PART_BYTES + 1)
        self._check_size(str(file), len(content))
        return content

    def _read_manifest(self) -> BackupManifest:
        members = self._bundle.sizes
        if exports.MANIFEST in members:
            raise BadInput(f"{self.file}: this is an export of one game, not a backup. Import it on the site.")
        if MANIFEST not in members:
            raise _not_ours(self.file)
        with self._reading(MANIFEST):
            text = self._whole(MANIFEST)
            if (found := msgspec.json.decode(text, type=BackupFormat).format) > FORMAT:
                raise NewerData(str(self.file), f"it is in backup format {found}")
            manifest = msgspec.json.decode(text, type=BackupManifest)
            if _series(manifest.release) > _series(version("estandarte")):
                raise NewerData(str(self.file), f"{manifest.release}, and this is {version('estandarte')}")
            if manifest.journal_format > engine.FORMAT:
                raise NewerData(str(self.file), f"its games are in journal format {manifest.journal_format}")
        return manifest

    @contextmanager
    def _reading(self, place: str) -> Iterator[None]:
        try:
            yield
        except _UNREADABLE:
            raise BadInput(f"{self.file}: the backup is damaged, in {place}. Copy it again, or use another.") from None


def _series(release: str) -> list[int]:
    """Releases that differ only in their third number store the same things."""
    return [int(number) for number in re.findall(r"\d+", release)[:2]]
