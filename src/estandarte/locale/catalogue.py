"""Compiling the Spanish catalogue. The build hook runs this file too, so it imports nothing of the package."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages import Message

SOURCE = Path(__file__).parent / "es" / "LC_MESSAGES" / "django.po"
COMPILED = SOURCE.with_suffix(".mo")


def refresh() -> None:
    """Compile if the source has changed. An installed package has no source, and is left alone."""
    compiled_at = COMPILED.stat().st_mtime if COMPILED.exists() else 0
    if SOURCE.exists() and SOURCE.stat().st_mtime > compiled_at:
        build()


def read(source: Path) -> list["Message"]:
    from babel.messages.pofile import read_po

    with source.open("rb") as stream:
        return [message for message in read_po(stream, abort_invalid=True) if message.id]


def is_translated(message: "Message") -> bool:
    return bool(message.string and all(message.string))


def build() -> None:
    from babel.messages import Catalog
    from babel.messages.mofile import write_mo

    translated = Catalog(fuzzy=False)
    for message in filter(is_translated, read(SOURCE)):
        translated[message.id] = message
    draft = COMPILED.with_name(f"{os.getpid()}.mo")  # another process may be reading the catalogue
    with draft.open("wb") as output:
        write_mo(output, translated)
    draft.replace(COMPILED)
