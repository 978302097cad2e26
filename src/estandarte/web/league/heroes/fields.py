"""What the heroes' forms share."""

import hashlib
from typing import Any

import msgspec
from django import forms

from estandarte.formats.text import printable, tidy


class LineField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class ParagraphsField(forms.CharField):
    widget = forms.Textarea

    def to_python(self, value: Any) -> str:
        """Browsers count a line end as one character against the limit, and send two."""
        return printable(super().to_python(value) or "").replace("\r\n", "\n")


def fingerprint(value: object) -> str:
    """Tells a page that showed this value from a stale one, and gives a form sent twice the same new ids."""
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:16]
