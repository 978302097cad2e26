"""What every command shares: reading its file and printing its answer."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from estandarte.formats.errors import BadInput
from estandarte.formats.text import MAX_UPLOAD_BYTES

InputFile = Annotated[Path, typer.Argument(metavar="FILE", help="The file to read.", show_default=False)]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


@contextmanager
def reading(file: Path) -> Iterator[bytes]:
    """Give a file's bytes, and put its name in front of any fault found in them."""
    try:
        with file.open("rb") as stream:
            content = stream.read(MAX_UPLOAD_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{file}: {error.strerror}") from None
    try:
        yield content
    except BadInput as fault:
        raise BadInput(f"{file}: {fault}") from None


def print_json(answer: object) -> None:
    print(json.dumps(msgspec.to_builtins(answer, str_keys=True)))


def print_warnings(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"Note: {warning}")
