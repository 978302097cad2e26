"""A file or pasted text, kept for an hour between the page that shows what was understood and the one that acts."""

from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256

from django import forms
from django.core.cache import cache
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from estandarte.formats.errors import BadInput
from estandarte.formats.text import MAX_UPLOAD_BYTES, as_bytes
from estandarte.web import clock, jobs
from estandarte.web.forms.submitting import submit_form
from estandarte.web.league.pages import render_page
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Job, League
from estandarte.web.rejections import ActionRejected

KEPT = timedelta(hours=1)
SWEEP_JOB = "league.upload"


class UploadForm(forms.Form):
    """Valid once `read` accepts the content."""

    file = forms.FileField(label=_("Choose a file"), required=False, allow_empty_file=True)
    text = forms.CharField(
        label=_("Or paste it here"), required=False, strip=False, widget=forms.Textarea({"spellcheck": "false"})
    )

    def __init__(self, read: Callable[[bytes], object], request: HttpRequest) -> None:
        posted = request.method == "POST"
        super().__init__(request.POST if posted else None, request.FILES if posted else None)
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


def upload_page(
    request: HttpRequest,
    viewer: LeagueViewer,
    read: Callable[[bytes], object],
    template: str,
    then: str,
    **context: object,
) -> HttpResponse:
    """Ask for a file, and go on to the page named `then` with its token."""
    form, league = UploadForm(read, request), viewer.league
    return submit_form(
        request, form, lambda: keep(league, form.content), then=lambda token: league.url(then, token)
    ) or render_page(request, viewer, template, form=form, **context)


@transaction.atomic
def keep(league: League, content: bytes) -> str:
    """In place of the league's last upload. Gives the token that asks for this one."""
    token = sha256(content).hexdigest()[:32]
    cache.set(_key(league.pk), (token, content), KEPT.total_seconds())
    jobs.schedule(SWEEP_JOB, str(league.pk), clock.now() + KEPT)
    return token


def kept(league: League, token: str) -> bytes:
    held: tuple[str, bytes] = cache.get(_key(league.pk), ("", b""))
    if held[0] != token:
        raise ActionRejected(gettext("That upload is no longer kept, and nothing was changed. Send the file again."))
    return held[1]


def forget(league: League) -> None:
    cache.delete(_key(league.pk))


def forget_expired(job: Job) -> None:
    """A sheet may hold addresses, and an expired entry would stay in the database until it was next asked for."""
    cache.delete(_key(job.key))


def _key(league: int | str) -> str:
    return f"upload:{league}"
