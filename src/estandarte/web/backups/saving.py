"""Writing a backup: every row of every table as the database stood at one moment, or only one league's."""

import gzip
import hashlib
import os
import zipfile
from collections.abc import Iterator
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
from django.db.models import BinaryField, Q, QuerySet

from estandarte.web import clock
from estandarte.web.backups import files, schema
from estandarte.web.backups.manifest import FORMAT, MANIFEST, PHOTOS, BackupManifest, StoredTable, member
from estandarte.web.backups.schema import GAME, LEAGUE, USER, ModelClass
from estandarte.web.journal import engine
from estandarte.web.transactions import consistent_read

ROWS_AT_ONCE = 200


def save(file: Path, *, league: int | None = None, photos_beside: bool = False) -> BackupManifest:
    """`photos_beside` shares one copy of each photo among the backups of a folder, and reads only the new ones."""
    with (
        consistent_read(),
        files.replacing(file) as stream,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bundle,
    ):
        migrations = schema.applied()
        tables = schema.tables(migrations)
        chosen = _everything(tables) if league is None else _of_league(tables, league)
        writer = _BackupWriter(bundle, file.with_name(PHOTOS) if photos_beside else None)
        manifest = BackupManifest(
            format=FORMAT,
            release=version("estandarte"),
            journal_format=engine.FORMAT,
            made_at=clock.now(),
            league=None if league is None else chosen[LEAGUE].values_list("slug", flat=True).get(),
            migrations=sorted(migrations),
            tables={name: writer.table(rows) for name, rows in chosen.items()},
            photos=writer.photos(),
            photos_beside=photos_beside,
        )
        bundle.writestr(MANIFEST, msgspec.json.encode(manifest))
    files.flush_folder(file.parent)
    return manifest


def _everything(tables: dict[str, ModelClass]) -> dict[str, QuerySet[Any]]:
    return {name: table._base_manager.all() for name, table in tables.items()}


def league_rows(tables: dict[str, ModelClass], league: int) -> dict[str, QuerySet[Any]]:
    every = _everything(tables)
    chosen = {LEAGUE: every[LEAGUE].filter(pk=league)}
    chosen[GAME] = every[GAME].filter(pk__in=chosen[LEAGUE].values("game"))
    for name, owners in schema.league_tables(tables.values()).items():
        if belongs := [(f"{column}__in", chosen[owner].values("pk")) for column, owner in owners.items()]:
            chosen[name] = every[name].filter(Q(*belongs, _connector=Q.OR))
    return chosen


def _of_league(tables: dict[str, ModelClass], league: int) -> dict[str, QuerySet[Any]]:
    chosen = league_rows(tables, league)
    accounts: set[int | None] = set()
    for name, rows in chosen.items():
        for column, target in schema.references(tables[name]).items():
            if target == USER:
                accounts.update(rows.order_by().values_list(column, flat=True).distinct())
            elif target not in chosen:  # as a push refers to its device, which stays behind
                chosen[name] = chosen[name].filter(**{column: None})
    return chosen | {USER: tables[USER]._base_manager.filter(pk__in=accounts)}


class _BackupWriter:
    def __init__(self, bundle: zipfile.ZipFile, photo_folder: Path | None) -> None:
        self._bundle = bundle
        self._photo_folder = photo_folder
        self._photos: dict[str, tuple[ModelClass, object, str]] = {}

    def table(self, rows: QuerySet[Any]) -> StoredTable:
        names, photo_columns = [column.attname for column in schema.columns(rows.model)], _photo_columns(rows.model)
        names = [name for name in names if name not in photo_columns]
        lines, count, checksum = self._lines(rows, names, photo_columns), 0, hashlib.sha256()
        with self._bundle.open(member(schema.label(rows.model)), "w", force_zip64=True) as stream:
            while some := list(islice(lines, ROWS_AT_ONCE)):
                text = msgspec.json.Encoder().encode_lines(some)
                stream.write(text)
                checksum.update(text)
                count += len(some)
        return StoredTable(names + photo_columns, count, checksum.hexdigest(), photo_columns)

    def _lines(self, rows: QuerySet[Any], names: list[str], photo_columns: list[str]) -> Iterator[tuple[Any, ...]]:
        for line in rows.order_by(schema.key(rows.model)).values_list(*names).iterator(ROWS_AT_ONCE):
            if photo_columns:
                row = dict(zip(names, line, strict=True))
                line += tuple(self._name_photo(rows.model, row, column) for column in photo_columns)
            yield line

    def _name_photo(self, table: ModelClass, row: dict[str, Any], column: str) -> str:
        key = row[schema.key(table)]
        name = hashlib.sha256(f"{schema.label(table)} {key} {column} {row['digest']}".encode()).hexdigest()
        self._photos[name] = table, key, column
        return name

    def photos(self) -> list[str]:
        """Store the photos that the tables have named, one at a time."""
        if self._photo_folder is None:
            for name in self._photos:
                self._bundle.writestr(f"{PHOTOS}/{name}", self._content(name), zipfile.ZIP_STORED)
        elif self._photos:
            self._photo_folder.mkdir(mode=0o700, exist_ok=True)
            for name in self._photos:
                self._share(name, self._photo_folder / f"{name}.gz")
            files.flush_folder(self._photo_folder)
        return list(self._photos)

    def _share(self, name: str, file: Path) -> None:
        try:
            os.utime(file)  # so that it is not swept away before this backup is there to claim it
        except FileNotFoundError:
            with files.replacing(file) as stream:
                stream.write(gzip.compress(self._content(name), compresslevel=0))  # for its checksum

    def _content(self, name: str) -> bytes:
        table, key, column = self._photos[name]
        return bytes(table._base_manager.values_list(column, flat=True).get(pk=key))


def _photo_columns(table: ModelClass) -> list[str]:
    """The bytes in a row that has a `digest` never change without it, so they can be named without being read."""
    columns = schema.columns(table)
    if not any(column.name == "digest" for column in columns):
        return []
    return [column.attname for column in columns if isinstance(column, BinaryField) and not column.null]
