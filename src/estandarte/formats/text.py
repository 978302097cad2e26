"""Bytes to text, however an editor or a spreadsheet saved them."""

import re
import unicodedata
from typing import Literal

import charset_normalizer

from estandarte.formats.errors import BadInput
from estandarte.i18n import _

MAX_UPLOAD_BYTES = 10 * 1024 * 1024

# Terminal colours, controls, lone surrogates, and the invisible marks that pasting brings along.
# Joiners stay: emoji are made with them.
_UNPRINTABLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    r"\ud800-\udfff\ufeff\ufffe\uffff]"
)
# Unicode files these under letters and symbols, but they are drawn as a gap.
_BLANKS = str.maketrans(dict.fromkeys("\u115f\u1160\u2800\u3164\uffa0\U0001d159", " "))
_INKLESS = ("Cf", "Me", "Mn", "Zs")
_ACCENTS = re.compile(r"[\u0300-\u036f]")
_RUN = re.compile(r".{1,100}[^\x00-\x7f]{0,100}", re.DOTALL)  # it ends before plain text, where it can
_BULLET = re.compile(r"^(?:[0-9]{1,4}(?:\.-|[.)-])|[-*•·]) ")
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_UNMARKED_UTF_16 = ["utf_16_le", "utf_16_be"]
_OTHER_FILES = (b"%PDF-", b"\x89PNG", b"\xff\xd8\xff", b"PK\x03\x04", b"{\\rtf")


def check_size(content: bytes, limit: int = MAX_UPLOAD_BYTES) -> None:
    if len(content) > limit:
        raise BadInput(_("The file is over the limit of %(limit)d MB.") % {"limit": limit >> 20})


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
    # Offered UTF-16 for bytes with no zero in them, the library takes a map of letters for Chinese.
    encodings = _ENCODINGS + _UNMARKED_UTF_16 if b"\0" in content else _ENCODINGS
    match = charset_normalizer.from_bytes(content, cp_isolation=encodings).best()
    if match is None or "\0" in str(match) or content.startswith(_OTHER_FILES):
        raise BadInput(_("This is not a text file. Save it as UTF-8 text and try again."))
    text = str(match).lstrip("\ufeff").rstrip("\x1a")  # a second byte-order mark; the end-of-file mark of DOS
    return _normalized("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def unfenced(text: str) -> str:
    """Text copied from a chat, less the marks of its code block. Lines keep their numbers."""
    opening = re.match(r"(\s*)```(?:json|xml|yaml|te?xt)?", text)
    return opening[1] + text[opening.end() :].rstrip().removesuffix("```") if opening else text


def unbulleted(line: str) -> str:
    """An item of a list, less its bullet or number."""
    return _BULLET.sub("", line)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


def tidy(text: str) -> str:
    """One line of printable text, with single spaces. It is empty if there is nothing to see."""
    line = _normalized("NFC", " ".join(printable(text if text.isascii() else text.translate(_BLANKS)).split()))
    return "" if all(unicodedata.category(letter) in _INKLESS for letter in line) else line


def fold(text: str) -> str:
    """Text for comparing: case, accents and spacing do not count."""
    return _ACCENTS.sub("", _normalized("NFKD", tidy(text).casefold()))


def excerpt(text: str, length: int = 40) -> str:
    """A tidy line that is short enough to quote or to keep."""
    text = tidy(text)
    return text if len(text) <= length else text[: length - 1] + "…"


def _normalized(form: Literal["NFC", "NFKD"], text: str) -> str:
    """In short runs, because normalizing a long pile of accents takes quadratic time."""
    return text if text.isascii() else _RUN.sub(lambda run: unicodedata.normalize(form, run[0]), text)
