"""What a backup says about itself. Names and meanings here are stored, so they never change."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

FORMAT = 1
MANIFEST = "backup.json"
PHOTOS = "photos"  # a folder in the zip or, for an automatic backup, beside it

Digest = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]


class BackupFormat(Struct):
    format: int


class StoredTable(Struct, omit_defaults=True):
    columns: list[str]
    rows: int
    sha256: Digest
    photo_columns: list[str] = []  # these hold the name of a photo, in place of its bytes


class BackupManifest(Struct, kw_only=True):
    format: int
    release: str
    journal_format: int
    made_at: Annotated[datetime, Meta(tz=True)]
    league: str | None  # the slug, if it holds only that league and the accounts that it mentions
    migrations: list[tuple[str, str]]
    tables: dict[str, StoredTable]
    photos: list[Digest]
    photos_beside: bool


def member(table_label: str) -> str:
    return f"tables/{table_label}.jsonl"
