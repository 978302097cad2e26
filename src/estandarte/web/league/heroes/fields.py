"""What the heroes' forms share."""

import hashlib
import secrets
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


class KeyField(forms.SlugField):
    """The id of something new. The page brings it, so that a form sent twice makes one thing."""

    widget = forms.HiddenInput

    def __init__(self) -> None:
        super().__init__(max_length=80)


def new_key() -> str:
    return secrets.token_hex(5)


def fingerprint(value: object) -> str:
    """Tells a page that showed this value from one that is out of date."""
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:16]
