"""A file or pasted text, kept for an hour between the page that shows what was understood and the one that acts."""

from collections.abc import Callable
from hashlib import sha256
from typing import Any

from django import forms
from django.core.cache import cache
from django.utils.translation import gettext_lazy as _

from estandarte.formats.errors import BadInput
from estandarte.formats.text import MAX_UPLOAD_BYTES, as_bytes
from estandarte.web.league.service import Declined
from estandarte.web.models import League

KEPT_SECONDS = 3600


class UploadForm(forms.Form):
    """Valid once `read` accepts the content."""

    file = forms.FileField(label=_("Choose a file"), required=False, allow_empty_file=True)
    text = forms.CharField(
        label=_("Or paste it here"), required=False, strip=False, widget=forms.Textarea({"spellcheck": "false"})
    )

    def __init__(self, read: Callable[[bytes], object], *args: Any) -> None:
        super().__init__(*args)
        self._read = read

    def clean(self) -> None:
        file, text = self.cleaned_data.get("file"), self.cleaned_data.get("text", "")
        if self.errors:
            return
        if bool(file) == bool(text.strip()):
            raise forms.ValidationError(_("Choose a file or paste its text: one of the two."))
        try:
            self.content = as_bytes(file.read(MAX_UPLOAD_BYTES + 1) if file else text)
            self._read(self.content)
        except BadInput as fault:
            self.add_error("file" if file else "text", str(fault))

    def keep(self, league: League) -> str:
        token = sha256(self.content).hexdigest()[:32]
        cache.set(_key(league, token), self.content, KEPT_SECONDS)
        return token


def kept(league: League, token: str) -> bytes:
    content: bytes | None = cache.get(_key(league, token))
    if content is None:
        raise Declined(_("That upload is no longer kept, and nothing was changed. Send the file again."))
    return content


def forget(league: League, token: str) -> None:
    cache.delete(_key(league, token))


def _key(league: League, token: str) -> str:
    return f"upload:{league.pk}:{sha256(token.encode()).hexdigest()}"
