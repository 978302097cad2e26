"""Moving a league here in mid-season: each general's position, by form or from a sheet, and the start."""

from typing import Any, NamedTuple

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from estandarte.campaign.founding import Founder
from estandarte.campaign.renown import Score, scores
from estandarte.campaign.state import General
from estandarte.formats.errors import BadInput
from estandarte.formats.positions import position_rows, read_positions
from estandarte.formats.spreadsheets import XLSX_TYPE, write_xlsx
from estandarte.web.half_played import positions
from estandarte.web.half_played.forms import PositionForm, StartForm
from estandarte.web.half_played.positions import Founders, Rehearsal, key_of
from estandarte.web.league import scenes, uploads
from estandarte.web.league.legacy import attempting
from estandarte.web.league.locked import require_unstarted
from estandarte.web.league.pages import before_the_start, render_page
from estandarte.web.league.store import given_homes
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Seat
from estandarte.web.signup import actions as signup
from estandarte.web.site.requests import download


class Standing(NamedTuple):
    seat: Seat
    fault: str
    general: General | None
    score: Score | None
    banners: int


def _shown(rehearsal: Rehearsal, emphasis: str | None = None) -> dict[str, Any]:
    viewer, state = rehearsal.viewer, rehearsal.viewer.state
    table = scores(state)
    standings = [
        Standing(
            seat,
            rehearsal.faults.get(key, ""),
            state.generals.get(key),
            table.get(key),
            len(state.banners_of(key)) if key in table else 0,
        )
        for key, seat in viewer.seat_of.items()
    ]
    scene = replace(scenes.scene_of(viewer), emphasis=emphasis if emphasis in table else None)
    return {"map": scenes.svg(scene), "standings": standings, "ready": not rehearsal.faults and len(standings) > 1}


@before_the_start
def half_played(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    league = viewer.league
    form = StartForm(viewer.state.rules.rounds, request.POST if request.method == "POST" else None)
    if form.is_valid() and viewer.user:
        done = _("The league has started. Round %(round)s is open for orders.") % form.cleaned_data
        with attempting(viewer, request, done) as attempt:
            positions.start(league, viewer.user, form.cleaned_data["round"])
        return redirect(league.url("direct" if attempt.succeeded else "half_played"))
    founders = positions.entered(league)
    shown = _shown(positions.rehearse(league, viewer.user, founders))
    return render_page(request, viewer, "half_played/half_played.html", form=form, entered=bool(founders), **shown)


def _draft_of(viewer: LeagueViewer, founders: Founders, seat: Seat, homes: dict[int, int]) -> Founder:
    key = key_of(seat)
    founder = founders.get(key) or Founder(key, homes.get(seat.pk, 0), viewer.state.rules.starting_resources)
    return replace(founder, allies=tuple(sorted(positions.allies_of(founders, key))))


@before_the_start
def edit_position(request: HttpRequest, viewer: LeagueViewer, seat_id: int) -> HttpResponse:
    league, action = viewer.league, request.POST.get("action")
    seat = get_object_or_404(league.seats.filter(waiting=False), pk=seat_id)
    key, founders = key_of(seat), positions.entered(league)
    others = [other for other in viewer.seats if other != seat and not other.waiting]
    founder = _draft_of(viewer, founders, seat, given_homes(league))
    form = PositionForm(founder, others, request.POST if request.method == "POST" else None)
    if form.is_valid():
        if action == "save":
            with signup.locked(league) as league:
                require_unstarted(league)
                positions.store(league, positions.with_founder(positions.entered(league), form.founder))
            messages.success(request, _("The position of %(general)s is saved.") % {"general": seat.name})
            return redirect(league.url("half_played"))
        founders = positions.with_founder(founders, form.founder)
    elif action == "redraw":
        faults = {
            name: [f"{form[name].label}: {errors[0]}"] if name in form.fields else errors
            for name, errors in form.errors.items()
        }
        return render_page(request, viewer, "maps/_redrawn.html", faults=faults)
    rehearsal = positions.rehearse(league, viewer.user, founders, last=key)
    shown = _shown(rehearsal, key)
    mine = next(standing for standing in shown["standings"] if standing.seat == seat)
    if action == "redraw":  # a refused position is not drawn, so one wrong tap leaves the last drawing in place
        drawn = shown["map"] if mine.general else ""
        return render_page(request, viewer, "maps/_redrawn.html", mine=mine, entered=True, map=drawn)
    context = {"form": form, "mine": mine, "entered": key in founders, "map": shown["map"]}
    return render_page(request, viewer, "half_played/position.html", **context)


@require_POST
@before_the_start
def clear_positions(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    with signup.locked(viewer.league) as league:
        positions.store(league, {})
    messages.success(request, _("The positions are cleared."))
    return redirect(league.url("half_played"))


@require_safe
@before_the_start
def positions_sheet(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    """What is entered so far, to be filled in and sent back."""
    founders, homes = positions.entered(viewer.league), given_homes(viewer.league)
    seats = [seat for seat in viewer.seats if not seat.waiting]
    names = {key_of(seat): seat.name for seat in seats}
    rows = [
        replace(one, id=names[one.id], allies=tuple(names[ally] for ally in one.allies if ally in names))
        for one in (_draft_of(viewer, founders, seat, homes) for seat in seats)
    ]
    content = write_xlsx({_("Positions"): position_rows(rows, spanish=get_language() == "es")})
    return download(content, f"{viewer.league.slug}-positions.xlsx", XLSX_TYPE)


@before_the_start
def import_positions(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form = uploads.UploadForm(read_positions, request)
    if form.is_valid():
        return redirect(viewer.league.url("confirm_positions", form.keep(viewer.league)))
    return render_page(request, viewer, "half_played/positions_import.html", form=form)


@before_the_start
def confirm_positions(request: HttpRequest, viewer: LeagueViewer, upload: str) -> HttpResponse:
    """The preview is the import itself, rolled back."""
    sheet = read_positions(uploads.kept(viewer.league, upload))
    try:
        with signup.locked(viewer.league) as league:
            require_unstarted(league)
            new = positions.import_sheet(league, sheet.founders)
            rehearsal = positions.rehearse(league, viewer.user, positions.entered(league))
            transaction.set_rollback(request.method != "POST")
    except BadInput as fault:
        messages.error(request, str(fault))
        return redirect(viewer.league.url("import_positions"))
    if request.method == "POST":
        messages.success(request, _("The positions are imported. Check them before you start."))
        return redirect(league.url("half_played"))
    return render_page(request, viewer, "half_played/positions_preview.html", sheet=sheet, new=new, **_shown(rehearsal))
