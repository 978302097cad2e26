"""Files that only their owner can read, and that are either whole or absent."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

UNFINISHED = ".unfinished"


@contextmanager
def replacing(file: Path) -> Iterator[IO[bytes]]:
    """The file takes its name once all of it is on the disk. Until then, any file of that name stays as it was."""
    handle, draft = tempfile.mkstemp(UNFINISHED, ".", file.parent)  # mode 0600
    try:
        with os.fdopen(handle, "wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        Path(draft).replace(file)
    finally:
        Path(draft).unlink(missing_ok=True)


def flush_folder(folder: Path) -> None:
    """Make the names in it outlast a power cut. Windows has no way to ask."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
