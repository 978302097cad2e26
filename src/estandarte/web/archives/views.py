"""Downloading an archive, and the one page that imports any kind."""

from collections.abc import Callable
from functools import partial
from tempfile import TemporaryFile
from typing import IO

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from estandarte.campaign import renown
from estandarte.formats.errors import BadInput
from estandarte.web import clock
from estandarte.web.archives import container, games, leagues, uploads
from estandarte.web.archives.container import Archive
from estandarte.web.generals.actions import export_game
from estandarte.web.league.pages import league_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import BattlePhoto, BattleStory, GeneralsTable, Seat, User
from estandarte.web.site import limits
from estandarte.web.timing import shelf
from estandarte.web.timing.actions import export_encounter

Arriving = leagues.Arrival | games.ArrivingEncounter | games.ArrivingGenerals

_KINDS: dict[str, type[Arriving]] = {
    leagues.KIND: leagues.Arrival,
    games.ENCOUNTER: games.ArrivingEncounter,
    games.GENERALS: games.ArrivingGenerals,
}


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
    user, problem = request.user, ""
    assert isinstance(user, User)
    if request.method == "POST":
        try:
            return _confirm(request, user) if "upload" in request.POST else _preview(request, user)
        except BadInput as error:
            problem = str(error)
    sizes = {"limit": uploads.limit_for(user) >> 20, "highest": settings.MAX_ARCHIVE_BYTES >> 20}
    return render(request, "archives/import.html", {"problem": problem, **sizes})


def _read(stream: IO[bytes], user: User) -> tuple[Archive, Arriving]:
    archive = Archive(stream, uploads.limit_for(user))
    if archive.manifest.kind not in _KINDS:
        raise container.newer()
    return archive, _KINDS[archive.manifest.kind](archive)


def _preview(request: HttpRequest, user: User) -> HttpResponse:
    if (sent := request.FILES.get("archive")) is None or sent.file is None:
        raise BadInput(_("Choose a file first."))
    archive, arriving = _read(sent.file, user)
    context: dict[str, object] = {"arriving": arriving, "kind": archive.manifest.kind}
    if isinstance(arriving, leagues.Arrival):
        limits.require_league_creator(request)
        arriving.rehearse()
        context |= _league_facts(arriving)
    return render(request, "archives/preview.html", context | {"upload": uploads.keep(user, sent.file)})


def _league_facts(arrival: leagues.Arrival) -> dict[str, object]:
    rows, state = arrival.rows.of, arrival.state
    seat_of = {seat.general: seat for seat in rows[Seat]}
    places = renown.standings(state) if state else []
    ranked: list[tuple[Seat, renown.Place | None]] = [(seat_of[place.score.general], place) for place in places]
    return {
        "league": arrival.league,
        "state": state,
        "table": ranked or [(seat, None) for seat in rows[Seat]],
        "stories": len(rows[BattleStory]),
        "photos": len(rows[BattlePhoto]),
    }


def _confirm(request: HttpRequest, user: User) -> HttpResponse:
    upload = request.POST["upload"].replace("\0", "")
    with uploads.opened(user, upload) as stream:
        _archive, arriving = _read(stream, user)
        with transaction.atomic():
            uploads.spend(user, upload)
            if isinstance(arriving, leagues.Arrival):
                limits.require_league_creator(request)
                address = arriving.save(user, pause=True).url("people")
                messages.success(request, _("The league is here. Send each player the link to their seat."))
            elif isinstance(arriving, games.ArrivingGenerals):
                address = arriving.save(user).get_absolute_url()
            else:
                shelf.keep_table(request, key := arriving.save().host_key)
                address = reverse("timing:table", args=[key])
    return redirect(address)
