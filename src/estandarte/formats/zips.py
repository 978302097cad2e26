"""Reading a zip that anyone may have written: never more than it declares, and nothing to disk."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO

from estandarte.formats.errors import BadInput
from estandarte.formats.text import check_size
from estandarte.i18n import _

MAX_UNPACKED_BYTES = 50 * 1024 * 1024
MAX_MEMBERS = 1_000

_CHUNK_BYTES = 256 * 1024
_ENTRY_MARK, _ENTRY_BYTES = b"PK\1\2", 400  # how an entry in a zip's directory begins, and a generous mean length

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, NotImplementedError, OSError, OverflowError, ValueError)


class UnreadableZip(BadInput):
    pass


class _CountingEntries:
    """zipfile reads a directory of any size at once, and builds every entry before it can be asked how many."""

    def __init__(self, stream: IO[bytes], limit: int | None) -> None:
        self._stream, self.limit = stream, limit
        self.seek, self.tell, self.seekable = stream.seek, stream.tell, lambda: True

    def read(self, size: int = -1) -> bytes:
        if self.limit is None:
            return self._stream.read(size)
        if size > self.limit * _ENTRY_BYTES or (content := self._stream.read(size)).count(_ENTRY_MARK) > self.limit:
            raise BadInput(_("The archive is over the limit of %(limit)d files.") % {"limit": self.limit})
        return content


class ZipReader:
    """`sizes` gives each file's unpacked size, which the caller holds to its own limits before it reads."""

    def __init__(self, stream: IO[bytes], max_members: int | None) -> None:
        counting = _CountingEntries(stream, max_members)
        with _reporting_damage():
            self._zip = zipfile.ZipFile(counting)
        counting.limit = None
        self.sizes = {name: self._zip.getinfo(name).file_size for name in self._zip.namelist() if name[-1:] != "/"}

    def read(self, name: str) -> bytes:
        with _reporting_damage(), self._open(name) as stream:
            return stream.read(self.sizes[name] + 1)  # zipfile bounds its output only when it is asked for a size

    def chunks(self, name: str) -> Iterator[bytes]:
        with _reporting_damage(), self._open(name) as stream:
            yield from iter(partial(stream.read, _CHUNK_BYTES), b"")

    def lines(self, name: str, longest: int) -> Iterator[bytes]:
        """For a file too large to hold in memory."""
        with _reporting_damage(), io.BufferedReader(self._open(name), _CHUNK_BYTES) as stream:  # type: ignore[type-var]
            while line := stream.readline(longest + 1):
                if len(line) > longest:
                    message = _("A line of %(file)s is over the limit of %(limit)d MB.")
                    raise BadInput(message % {"file": name, "limit": longest >> 20})
                yield line

    def _open(self, name: str) -> IO[bytes]:
        member = self._zip.getinfo(name)
        if member.flag_bits & 1:
            raise UnreadableZip(_("The file is protected by a password. Save it without one."))
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # the others unpack with no bound
            raise UnreadableZip(_("The archive uses an unusual compression. Send the file as its program saved it."))
        return self._zip.open(member)


def is_zip(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def check_unpacked_size(size: int, limit: int = MAX_UNPACKED_BYTES) -> None:
    if size > limit:
        raise BadInput(_("Unpacked, the file is over the limit of %(limit)d MB.") % {"limit": limit >> 20})


def unzip(content: bytes) -> dict[str, bytes]:
    """Every file in an ordinary upload."""
    check_size(content)
    reader = ZipReader(io.BytesIO(content), MAX_MEMBERS)
    check_unpacked_size(sum(reader.sizes.values()))
    return {name: reader.read(name) for name in reader.sizes}


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        raise UnreadableZip(_("The file is damaged or cut short. Save or download it again.")) from None
