"""The zip that every export is: a manifest, lists with a JSON record on each line, and pictures."""

import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from importlib.metadata import version
from itertools import accumulate
from typing import IO, Annotated, TypeVar

import msgspec

from estandarte.formats.documents import too_many_values
from estandarte.formats.errors import BadInput
from estandarte.formats.text import MAX_UPLOAD_BYTES, excerpt
from estandarte.formats.zips import UnreadableZip, ZipReader, check_unpacked_size
from estandarte.i18n import _

T = TypeVar("T")

FORMAT = 1
MANIFEST = "estandarte.json"
MAX_TEXT_BYTES = 128 * 1024 * 1024  # the lists are held in memory; the pictures are not
MAX_RECORDS = 500_000
MAX_RECORD_BYTES = 16 * 1024 * 1024
MAX_RECORD_VALUES = 2_000_000
MAX_FILES = 50_000
MAX_MANIFEST_BYTES = 64 * 1024

_BOM = b"\xef\xbb\xbf"
_SPARE_LINES = 100  # blank ones, which an editor may have added


class _ArchiveFormat(msgspec.Struct):
    format: int


class ArchiveManifest(msgspec.Struct):
    format: int
    kind: str
    release: str
    exported_at: Annotated[datetime, msgspec.Meta(tz=True)]
    lists: dict[str, int]  # how many records each holds, so that none can go missing unnoticed


class ArchiveWriter:
    def __init__(self, bundle: zipfile.ZipFile) -> None:
        self._bundle = bundle
        self.lists: dict[str, int] = {}

    def add_list(self, name: str, records: Iterable[object]) -> None:
        lines = [msgspec.json.encode(record) + b"\n" for record in records]
        self._bundle.writestr(f"{name}.jsonl", b"".join(lines))
        self.lists[name] = len(lines)

    def add_file(self, name: str, content: bytes) -> str:
        self._bundle.writestr(name, content, zipfile.ZIP_STORED)
        return name


@contextmanager
def writing(stream: IO[bytes], kind: str, now: datetime) -> Iterator[ArchiveWriter]:
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as bundle:
        writer = ArchiveWriter(bundle)
        yield writer
        manifest = ArchiveManifest(FORMAT, kind, version("estandarte"), now, writer.lists)
        bundle.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))


class Archive:
    """An archive that anyone may have written. Every fault is a BadInput, and nothing is unpacked to disk."""

    def __init__(self, stream: IO[bytes], limit: int) -> None:
        stream.seek(0)
        if stream.read(2) != b"PK":
            raise _not_ours()
        self._zip = ZipReader(stream, MAX_FILES)
        sizes = self._zip.sizes
        # Some browsers unpack what they download, and packing it again puts it all inside a folder.
        manifests = [name for name in sizes if name.split("/")[-1] == MANIFEST]
        if not manifests:
            raise _not_ours()
        self._folder = min(manifests, key=len).removesuffix(MANIFEST)
        check_unpacked_size(sum(sizes.values()), limit)
        check_unpacked_size(sum(size for name, size in sizes.items() if name.endswith(".jsonl")), MAX_TEXT_BYTES)
        text = self._read(MANIFEST, MAX_MANIFEST_BYTES).removeprefix(_BOM)
        if _decode(text, _ArchiveFormat, MANIFEST).format > FORMAT:
            raise newer()
        self.manifest = _decode(text, ArchiveManifest, MANIFEST)
        if sum(map(abs, self.manifest.lists.values())) > MAX_RECORDS:
            raise BadInput(_("The export is over the limit of %(limit)d records.") % {"limit": MAX_RECORDS})

    def require_only(self, lists: Iterable[str]) -> None:
        if self.manifest.lists.keys() - set(lists):
            raise newer()

    def records(self, name: str, shape: type[T]) -> Iterator[T]:
        """A list that the manifest does not name is empty: it came with a later release than the archive."""
        if name not in self.manifest.lists:
            return
        member, stated = f"{name}.jsonl", self.manifest.lists[name]
        try:
            # Counted first, which is quick, so that nothing is built from a list that is longer than it says.
            line_ends = accumulate(chunk.count(b"\n") for chunk in self._zip.chunks(self._folder + member))
            if any(count > stated + _SPARE_LINES for count in line_ends):
                raise damaged(member)
            if sum(1 for _line in self._lines(member)) != stated:
                raise damaged(member)
            yield from (_decode(line, shape, member, number) for number, line in enumerate(self._lines(member), 1))
        except UnreadableZip:
            raise damaged(member) from None

    def _lines(self, member: str) -> Iterator[bytes]:
        for line in self._zip.lines(self._folder + member, MAX_RECORD_BYTES):
            if len(line) > MAX_RECORD_VALUES and sum(map(line.count, b",[{")) > MAX_RECORD_VALUES:
                raise too_many_values(MAX_RECORD_VALUES)
            if record := line.removeprefix(_BOM).strip():
                yield record

    def file(self, name: str) -> bytes:
        return self._read(name, MAX_UPLOAD_BYTES)

    def _read(self, name: str, limit: int) -> bytes:
        if self._zip.sizes.get(self._folder + name, 0) > limit:
            raise damaged(name)
        try:
            return self._zip.read(self._folder + name)
        except UnreadableZip:
            raise damaged(name) from None


def damaged(member: str, line: int = 0) -> BadInput:
    place = _("%(file)s, line %(line)d") % {"file": member, "line": line} if line else excerpt(member, 80)
    text = _("The file is damaged or has been edited (%(place)s). Export it again.")
    return BadInput(text % {"place": place})


def newer() -> BadInput:
    return BadInput(_("This file comes from a newer version of Estandarte. Ask the administrator to update this site."))


def _decode(text: bytes, shape: type[T], member: str, line: int = 0) -> T:
    try:
        return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise (newer() if "unknown field" in str(error) else damaged(member, line)) from None


def _not_ours() -> BadInput:
    return BadInput(_("This is not an export from Estandarte. Choose the .zip file that the other site gave you."))
