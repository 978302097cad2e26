"""Text fields that clean what phones and browsers add."""

from typing import Any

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
