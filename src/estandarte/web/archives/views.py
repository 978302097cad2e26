"""Downloading an archive, and the one page that imports any kind."""

from collections.abc import Callable
from functools import partial
from tempfile import TemporaryFile
from typing import IO

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from estandarte.campaign import renown
from estandarte.web import clock
from estandarte.web.archives import actions, games, leagues, uploads
from estandarte.web.archives.forms import ArchiveForm
from estandarte.web.forms.double_taps import make_secret_once
from estandarte.web.forms.submitting import say_done, submit_button, try_form
from estandarte.web.generals.actions import export_game
from estandarte.web.league.pages import league_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import BattlePhoto, BattleStory, GeneralsTable, League, Seat
from estandarte.web.site.requests import signed_in_user
from estandarte.web.timing.actions import export_encounter, remember_key
from estandarte.web.timing.visitor import visitor_of


def _download(stem: str, export: Callable[[IO[bytes]], None]) -> FileResponse:
    stream = TemporaryFile()  # noqa: SIM115 - the response closes it
    export(stream)
    stream.seek(0)
    return FileResponse(stream, as_attachment=True, filename=f"{stem}-{timezone.localdate(clock.now())}.zip")


@require_safe
@league_page(Access.DIRECTOR, started=False)
def league_file(request: HttpRequest, viewer: LeagueViewer) -> FileResponse:
    return _download(viewer.league.slug, lambda stream: leagues.export_league(viewer.league, stream))


@require_POST
def encounter_file(request: HttpRequest, key: str) -> FileResponse:
    return _download("malifaux", lambda stream: export_encounter(key, partial(games.export_encounter, stream=stream)))


@require_safe
def generals_file(request: HttpRequest, address: str) -> FileResponse:
    table = get_object_or_404(GeneralsTable.objects.select_related("game"), address=address)
    return _download("generals", lambda stream: export_game(table, partial(games.export_generals, stream=stream)))


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def import_page(request: HttpRequest) -> HttpResponse:
    if "upload" in request.POST:
        return submit_button(request, lambda: _confirm(request), then=lambda address: address)
    form = ArchiveForm(request.POST, request.FILES) if request.method == "POST" else ArchiveForm()
    sizes = {"limit": uploads.limit_for(signed_in_user(request)) >> 20, "highest": settings.MAX_ARCHIVE_BYTES >> 20}
    preview = try_form(request, form, lambda: _preview(request, form.cleaned_data["archive"].file))
    return preview or render(request, "archives/import.html", {"form": form, **sizes})


def _preview(request: HttpRequest, stream: IO[bytes]) -> HttpResponse:
    checked = actions.preview_import(user := signed_in_user(request), stream)
    upload = make_secret_once(request, partial(uploads.keep, user, stream))
    context = {"checked": checked, "upload": upload, "is_generals": isinstance(checked, games.GeneralsImport)}
    facts = _league_facts(checked) if isinstance(checked, leagues.LeagueImport) else {}
    return render(request, "archives/preview.html", context | facts)


def _league_facts(checked: leagues.LeagueImport) -> dict[str, object]:
    rows, state = checked.rows.of, checked.state
    seat_of = {seat.general: seat for seat in rows[Seat]}
    places = renown.standings(state) if state else []
    ranked: list[tuple[Seat, renown.Place | None]] = [(seat_of[place.score.general], place) for place in places]
    return {
        "league": checked.league,
        "state": state,
        "standings": ranked or [(seat, None) for seat in rows[Seat]],
        "stories": len(rows[BattleStory]),
        "photos": len(rows[BattlePhoto]),
    }


def _confirm(request: HttpRequest) -> str:
    """The address of what was imported."""
    imported = actions.import_upload(signed_in_user(request), request.POST["upload"].replace("\0", ""))
    if isinstance(imported, League):
        say_done(request, _("The league is here. Send each player the link to their seat."))
        return imported.url("people")
    if isinstance(imported, GeneralsTable):
        return imported.get_absolute_url()
    remember_key(visitor_of(request), imported.host_key)
    return reverse("timing:table", args=[imported.host_key])
