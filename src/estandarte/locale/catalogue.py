"""Compiling the areas' .po files. The build hook runs this file too, so it imports nothing of the package."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages import Message

FOLDER = Path(__file__).parent
SPANISH = FOLDER / "es"
COMPILED = SPANISH / "LC_MESSAGES" / "django.mo"


def refresh() -> None:
    """Compile if a source has changed. An installed package has no sources, and is left alone."""
    sources = list(SPANISH.glob("*.po"))
    compiled_at = COMPILED.stat().st_mtime if COMPILED.exists() else 0
    if sources and any(path.stat().st_mtime > compiled_at for path in [SPANISH, *sources]):
        build()


def read(source: Path) -> list["Message"]:
    """A file's messages, with Django's two plural forms: Babel's Spanish has a third, for millions."""
    from babel.messages.pofile import read_po

    with source.open("rb") as stream:
        messages = [message for message in read_po(stream, locale="es", abort_invalid=True) if message.id]
    for message in messages:
        if message.pluralizable and message.string:
            message.string = message.string[:2]
    return messages


def is_translated(message: "Message") -> bool:
    return bool(message.string and all(message.string))


def build() -> None:
    from babel.messages import Catalog
    from babel.messages.mofile import write_mo

    merged = Catalog(fuzzy=False)
    for source in sorted(SPANISH.glob("*.po")):
        for message in filter(is_translated, read(source)):
            merged[message.id] = message
    COMPILED.parent.mkdir(exist_ok=True)
    draft = COMPILED.with_name(f"{os.getpid()}.mo")  # another process may be reading the catalogue
    with draft.open("wb") as output:
        write_mo(output, merged)
    draft.replace(COMPILED)
