"""Compiling the Spanish catalogue. The build hook imports this too, with Babel and no other dependency."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from estandarte.locale import board_words

if TYPE_CHECKING:
    from babel.messages import Message

LOCALES = Path(__file__).parent
SOURCE = LOCALES / "es" / "LC_MESSAGES" / "django.po"
COMPILED = SOURCE.with_suffix(".mo")


def refresh() -> None:
    """Compile if the source has changed. An installed package has no source, and is left alone."""
    compiled_at = COMPILED.stat().st_mtime if COMPILED.exists() else 0
    if SOURCE.exists() and max(SOURCE.stat().st_mtime, Path(board_words.__file__).stat().st_mtime) > compiled_at:
        build()


def read(source: Path) -> list["Message"]:
    from babel.messages.pofile import read_po

    with source.open("rb") as stream:
        return [message for message in read_po(stream, abort_invalid=True) if message.id]


def is_translated(message: "Message") -> bool:
    return bool(message.string and all(message.string))


def build() -> None:
    messages = [message for message in read(SOURCE) if is_translated(message)]
    for board in board_words.VARIANTS:
        spanish = [(message, reworded(message, message.string, board)) for message in messages]
        english = [(message, reworded(message, message.id, board)) for message in messages]
        _compile(f"es_{board.title()}", spanish)
        _compile(f"en_{board.title()}", [(message, text) for message, text in english if text != message.id])
    # Last, since `refresh` goes by it.
    _compile("es", [(message, reworded(message, message.string, board_words.SQUARES)) for message in messages])


def reworded(message: "Message", text: Any, board: str) -> Any:
    """`text` is its English or its Spanish: a string, or one for each plural form."""
    if not board_words.is_about_any_board(str(message.id), message.context):
        return text
    if isinstance(text, str):
        return board_words.reword(text, board)
    return tuple(board_words.reword(form, board) for form in text)


def _compile(locale: str, texts: list[tuple["Message", Any]]) -> None:
    from babel.messages import Catalog
    from babel.messages.mofile import write_mo

    translated = Catalog(fuzzy=False)
    for message, text in texts:
        translated.add(message.id, text, context=message.context)
    folder = LOCALES / locale / "LC_MESSAGES"
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f"{os.getpid()}.mo"  # another process may be reading the catalogue
    with draft.open("wb") as output:
        write_mo(output, translated)
    draft.replace(folder / COMPILED.name)
