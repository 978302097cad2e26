"""Bytes to text, however an editor or a spreadsheet saved them."""

import codecs
import re
import unicodedata
from typing import Literal

from estandarte.formats.errors import BadInput
from estandarte.i18n import _

MAX_UPLOAD_BYTES = 10 * 1024 * 1024

# Terminal colours, controls, lone surrogates, and the invisible marks that pasting brings along.
# Joiners stay: emoji are made with them.
_UNPRINTABLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    r"\ud800-\udfff\ufeff\ufffe\uffff]"
)
_ACCENTS = re.compile(r"[\u0300-\u036f]")
_ACCENTED_RUN = re.compile(r"[\x00-\x7f]?[^\x00-\x7f]{1,200}")
_NOT_TEXT = (b"%PDF-", b"\x89PNG", b"\xff\xd8\xff", b"PK\x03\x04", b"{\\rtf")


def check_size(content: bytes) -> None:
    if len(content) > MAX_UPLOAD_BYTES:
        raise BadInput(_("The file is over the limit of %(limit)d MB.") % {"limit": MAX_UPLOAD_BYTES >> 20})


def as_bytes(content: bytes | str) -> bytes:
    """An upload or pasted text, as a file within the limit."""
    content = content.encode(errors="replace") if isinstance(content, str) else content
    check_size(content)
    return content


def decode(content: bytes) -> str:
    """The text of a file, with Unix line ends and composed accents."""
    check_size(content)
    return decode_unpacked(content)


def decode_unpacked(content: bytes) -> str:
    """As `decode`, for a member of an archive, which has its own limit."""
    for encoding in _likely_encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text:
            text = text.lstrip("\ufeff").rstrip("\x1a")  # a second byte-order mark; the end-of-file mark of DOS
            return _normalized("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
    raise BadInput(_("This is not a text file. Save it as UTF-8 text and try again."))


def unfenced(text: str) -> str:
    """Text copied from a chat, less the marks of its code block. Lines keep their numbers."""
    opening = re.match(r"(\s*)```(?:json|xml|yaml|te?xt)?", text)
    return opening[1] + text[opening.end() :].rstrip().removesuffix("```") if opening else text


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


def tidy(text: str) -> str:
    """One line of printable text, with single spaces."""
    return _normalized("NFC", " ".join(printable(text).split()))


def fold(text: str) -> str:
    """Text for comparing: case, accents and spacing do not count."""
    return _ACCENTS.sub("", _normalized("NFKD", tidy(text).casefold()))


def excerpt(text: str, length: int = 40) -> str:
    """A tidy line that is short enough to quote or to keep."""
    text = tidy(text)
    return text if len(text) <= length else text[: length - 1] + "…"


def _normalized(form: Literal["NFC", "NFKD"], text: str) -> str:
    """In short runs, because normalizing a long pile of accents takes quadratic time."""
    return text if text.isascii() else _ACCENTED_RUN.sub(lambda run: unicodedata.normalize(form, run[0]), text)


def _likely_encodings(content: bytes) -> tuple[str, ...]:
    # Guessing by statistics misreads short Spanish files, so the order is fixed.
    if content.startswith(_NOT_TEXT):
        return ()
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return ("utf-32",)
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if content[1:4:2] == b"\0\0":
        return ("utf-16-le",)
    if content[0:4:2] == b"\0\0":
        return ("utf-16-be",)
    return ("utf-8-sig", "cp1252")
