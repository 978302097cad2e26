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
from estandarte.web.league import muster, scenes
from estandarte.web.league.setup import positions, uploads
from estandarte.web.league.setup.pages import before_the_start, download
from estandarte.web.league.setup.position_forms import PositionForm, StartForm
from estandarte.web.league.setup.positions import Founders, Rehearsal, key_of
from estandarte.web.league.visits import Visit
from estandarte.web.models import Seat


class Standing(NamedTuple):
    seat: Seat
    fault: str
    general: General | None
    score: Score | None
    banners: int


def _shown(rehearsal: Rehearsal, emphasis: str | None = None) -> dict[str, Any]:
    visit, state = rehearsal.visit, rehearsal.visit.state
    table = scores(state)
    standings = [
        Standing(
            seat,
            rehearsal.faults.get(key, ""),
            state.generals.get(key),
            table.get(key),
            len(state.banners_of(key)) if key in table else 0,
        )
        for key, seat in visit.seat_of.items()
    ]
    scene = replace(scenes.scene_of(visit), emphasis=emphasis if emphasis in table else None)
    return {"map": scenes.svg(scene), "standings": standings, "ready": not rehearsal.faults and len(standings) > 1}


@before_the_start
def half_played(request: HttpRequest, visit: Visit) -> HttpResponse:
    league = visit.league
    form = StartForm(visit.state.rules.rounds, request.POST if request.method == "POST" else None)
    if form.is_valid() and visit.user:
        done = _("The league has started. Round %(round)s is open for orders.") % form.cleaned_data
        with visit.attempt(request, done) as attempt:
            positions.start(league, visit.user, form.cleaned_data["round"])
        return redirect(league.url("direct" if attempt.succeeded else "half_played"))
    founders = positions.entered(league)
    shown = _shown(positions.rehearse(league, visit.user, founders))
    return visit.page(request, "league/setup/half_played.html", form=form, entered=bool(founders), **shown)


def _draft_of(visit: Visit, founders: Founders, seat: Seat, homes: dict[int, int]) -> Founder:
    key = key_of(seat)
    founder = founders.get(key) or Founder(key, homes.get(seat.pk, 0), visit.state.rules.starting_resources)
    return replace(founder, allies=tuple(sorted(positions.allies_of(founders, key))))


@before_the_start
def edit_position(request: HttpRequest, visit: Visit, seat_id: int) -> HttpResponse:
    league, action = visit.league, request.POST.get("action")
    seat = get_object_or_404(league.seats.filter(waiting=False), pk=seat_id)
    key, founders = key_of(seat), positions.entered(league)
    others = [other for other in visit.seats if other != seat and not other.waiting]
    founder = _draft_of(visit, founders, seat, muster.given_homes(league))
    form = PositionForm(founder, others, request.POST if request.method == "POST" else None)
    if form.is_valid():
        if action == "save":
            with muster.locked(league) as league:
                muster.require_unstarted(league)
                positions.store(league, positions.with_founder(positions.entered(league), form.founder))
            messages.success(request, _("The position of %(general)s is saved.") % {"general": seat.name})
            return redirect(league.url("half_played"))
        founders = positions.with_founder(founders, form.founder)
    elif action == "redraw":
        faults = {
            name: [f"{form[name].label}: {errors[0]}"] if name in form.fields else errors
            for name, errors in form.errors.items()
        }
        return visit.page(request, "league/setup/_redrawn.html", faults=faults)
    rehearsal = positions.rehearse(league, visit.user, founders, last=key)
    shown = _shown(rehearsal, key)
    mine = next(standing for standing in shown["standings"] if standing.seat == seat)
    if action == "redraw":  # a refused position is not drawn, so one wrong tap leaves the last drawing in place
        drawn = shown["map"] if mine.general else ""
        return visit.page(request, "league/setup/_redrawn.html", mine=mine, entered=True, map=drawn)
    context = {"form": form, "mine": mine, "entered": key in founders, "map": shown["map"]}
    return visit.page(request, "league/setup/position.html", 200, **context)


@require_POST
@before_the_start
def clear_positions(request: HttpRequest, visit: Visit) -> HttpResponse:
    with muster.locked(visit.league) as league:
        positions.store(league, {})
    messages.success(request, _("The positions are cleared."))
    return redirect(league.url("half_played"))


@require_safe
@before_the_start
def positions_sheet(request: HttpRequest, visit: Visit) -> HttpResponse:
    """What is entered so far, to be filled in and sent back."""
    founders, homes = positions.entered(visit.league), muster.given_homes(visit.league)
    seats = [seat for seat in visit.seats if not seat.waiting]
    names = {key_of(seat): seat.name for seat in seats}
    rows = [
        replace(one, id=names[one.id], allies=tuple(names[ally] for ally in one.allies if ally in names))
        for one in (_draft_of(visit, founders, seat, homes) for seat in seats)
    ]
    content = write_xlsx({_("Positions"): position_rows(rows, spanish=get_language() == "es")})
    return download(content, f"{visit.league.slug}-positions.xlsx", XLSX_TYPE)


@before_the_start
def import_positions(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = uploads.UploadForm(read_positions, request)
    if form.is_valid():
        return redirect(visit.league.url("confirm_positions", form.keep(visit.league)))
    return visit.page(request, "league/setup/positions_import.html", form=form)


@before_the_start
def confirm_positions(request: HttpRequest, visit: Visit, upload: str) -> HttpResponse:
    """The preview is the import itself, rolled back."""
    sheet = read_positions(uploads.kept(visit.league, upload))
    try:
        with muster.locked(visit.league) as league:
            muster.require_unstarted(league)
            new = positions.import_sheet(league, sheet.founders)
            rehearsal = positions.rehearse(league, visit.user, positions.entered(league))
            transaction.set_rollback(request.method != "POST")
    except BadInput as fault:
        messages.error(request, str(fault))
        return redirect(visit.league.url("import_positions"))
    if request.method == "POST":
        messages.success(request, _("The positions are imported. Check them before you start."))
        return redirect(league.url("half_played"))
    return visit.page(request, "league/setup/positions_preview.html", sheet=sheet, new=new, **_shown(rehearsal))
