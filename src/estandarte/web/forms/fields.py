"""Text fields that clean what phones and browsers add."""

from collections.abc import Callable
from typing import Any

from django import forms

from estandarte.formats.errors import BadInput
from estandarte.formats.text import printable, tidy


class LineField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class ParagraphsField(forms.CharField):
    widget = forms.Textarea

    def to_python(self, value: Any) -> str:
        """Browsers count a line end as one character against the limit, and send two."""
        return printable(super().to_python(value) or "").replace("\r\n", "\n")


class ParsedField(forms.CharField):
    """Gives what `read`, one of the readers in `formats`, makes of its text."""

    def __init__(self, read: Callable[[str], object], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._read = read

    def clean(self, value: Any) -> Any:
        try:
            return self._read(super().clean(value))
        except BadInput as fault:
            raise forms.ValidationError(str(fault)) from None
