"""Bytes to text, however an editor or a spreadsheet saved them."""

import codecs
import unicodedata

from estandarte.formats.errors import BadInput
from estandarte.i18n import _

MAX_UPLOAD_BYTES = 10 * 1024 * 1024


def check_size(content: bytes) -> None:
    if len(content) > MAX_UPLOAD_BYTES:
        raise BadInput(_("The file is over the limit of %(limit)d MB.") % {"limit": MAX_UPLOAD_BYTES >> 20})


def decode(content: bytes) -> str:
    """The text of a file, with Unix line ends and composed accents."""
    check_size(content)
    for encoding in _likely_encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text:
            return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
    raise BadInput(_("This is not a text file. Save it as UTF-8 text and try again."))


def _likely_encodings(content: bytes) -> tuple[str, ...]:
    # Guessing by statistics misreads short Spanish files, so the order is fixed.
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if content[1:4:2] == b"\0\0":
        return ("utf-16-le",)
    if content[0:4:2] == b"\0\0":
        return ("utf-16-be",)
    return ("utf-8-sig", "cp1252")
