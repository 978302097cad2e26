"""Moving a league here in mid-season: each general's position, by form or from a sheet, and the start."""

from functools import partial
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from estandarte.campaign.founding import Founder
from estandarte.campaign.half_played import Founders, allies_of, renamed, with_founder
from estandarte.campaign.renown import Score, scores
from estandarte.campaign.state import General
from estandarte.formats.positions import position_rows, read_positions
from estandarte.formats.spreadsheets import XLSX_TYPE, write_xlsx
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form, turn_back
from estandarte.web.half_played import actions, positions
from estandarte.web.half_played.forms import PositionForm, StartForm
from estandarte.web.half_played.positions import StartPreview, key_of
from estandarte.web.league import scenes, uploads
from estandarte.web.league.pages import before_the_start, render_page
from estandarte.web.league.store import given_homes
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Seat
from estandarte.web.rejections import ActionRejected
from estandarte.web.site.requests import download, reader_language
from estandarte.web.versions import version_of


class PositionSummary(NamedTuple):
    seat: Seat
    fault: str
    general: General | None
    score: Score | None
    banners: int


def _summary_context(preview: StartPreview, emphasis: str | None = None) -> dict[str, Any]:
    viewer, state = preview.viewer, preview.viewer.state
    score_of = scores(state)
    standings = [
        PositionSummary(
            seat,
            preview.faults.get(key, ""),
            state.generals.get(key),
            score_of.get(key),
            len(state.banners_of(key)) if key in score_of else 0,
        )
        for key, seat in viewer.seat_of.items()
    ]
    scene = replace(scenes.scene_of(viewer), emphasis=emphasis if emphasis in score_of else None)
    return {"map": scenes.svg(scene), "standings": standings, "ready": not preview.faults and len(standings) > 1}


def started_message(viewer: LeagueViewer, round_number: int) -> str:
    if viewer.state.rules.has_challenges:
        return _("The league has started, and challenges are open.")
    return _("The league has started. Round %(round)s is open for orders.") % {"round": round_number}


@before_the_start
def half_played(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form = StartForm(viewer.state.rules.rounds, request.POST or None)
    if started := submit_form(
        request,
        form,
        lambda: actions.start_from_positions(viewer.actor(), form.cleaned_data["round"], sent_version(request)),
        done=lambda _none: started_message(viewer, form.cleaned_data["round"]),
        then=viewer.league.url("direct"),
    ):
        return started
    founders = positions.entered(viewer.league)
    context = _summary_context(positions.preview_start(viewer.league, founders))
    context |= {"version": version_of(founders), "start_version": positions.start_version(viewer, founders)}
    return render_page(request, viewer, "half_played/half_played.html", form=form, entered=bool(founders), **context)


def _position_of(viewer: LeagueViewer, founders: Founders, seat: Seat, homes: dict[int, int]) -> Founder:
    key = key_of(seat)
    founder = founders.get(key) or Founder(key, homes.get(seat.pk, 0), viewer.state.rules.starting_resources)
    return replace(founder, allies=tuple(sorted(allies_of(founders, key))))


@before_the_start
def edit_position(request: HttpRequest, viewer: LeagueViewer, seat_id: int) -> HttpResponse:
    league, action = viewer.league, request.POST.get("action")
    seat = get_object_or_404(league.seats.filter(waiting=False), pk=seat_id)
    key, founders = key_of(seat), positions.entered(league)
    others = [other for other in viewer.seats if other != seat and not other.waiting]
    founder = _position_of(viewer, founders, seat, given_homes(league))
    form = PositionForm(founder, others, viewer.state.rules, request.POST or None)
    version = positions.position_version(founders, key)
    if action == "save" and (
        saved := submit_form(
            request,
            form,
            lambda: actions.save_position(viewer.actor(), form.founder, sent_version(request)),
            done=_("The position of %(general)s is saved.") % {"general": seat.name},
            then=league.url("half_played"),
        )
    ):
        return saved
    if form.is_valid():
        founders = with_founder(founders, form.founder)
    elif action == "redraw":
        faults = {
            name: [f"{form[name].label}: {errors[0]}"] if name in form.fields else errors
            for name, errors in form.errors.items()
        }
        return render_page(request, viewer, "maps/_redrawn.html", faults=faults)
    shown = _summary_context(positions.preview_start(league, founders, last=key), key)
    mine = next(standing for standing in shown["standings"] if standing.seat == seat)
    if action == "redraw":  # a refused position is not drawn, so one wrong tap leaves the last drawing in place
        drawn = shown["map"] if mine.general else ""
        return render_page(request, viewer, "maps/_redrawn.html", mine=mine, entered=True, map=drawn)
    context = {"form": form, "mine": mine, "entered": key in founders, "map": shown["map"], "version": version}
    return render_page(request, viewer, "half_played/position.html", **context)


@require_POST
@before_the_start
def clear_positions(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return submit_button(
        request,
        lambda: actions.clear_positions(viewer.actor(), sent_version(request)),
        done=_("The positions are cleared."),
        then=viewer.league.url("half_played"),
    )


@require_safe
@before_the_start
def positions_sheet(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    """What is entered so far, to be filled in and sent back."""
    founders, homes = positions.entered(viewer.league), given_homes(viewer.league)
    seats = [seat for seat in viewer.seats if not seat.waiting]
    names = {key_of(seat): seat.name for seat in seats}
    rows = [renamed(_position_of(viewer, founders, seat, homes), names) for seat in seats]
    content = write_xlsx(
        {_("Positions"): position_rows(rows, spanish=reader_language() == "es", rules=viewer.state.rules)}
    )
    return download(content, f"{viewer.league.slug}-positions.xlsx", XLSX_TYPE)


@before_the_start
def import_positions(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    template = "half_played/positions_import.html"
    read = partial(read_positions, rules=viewer.state.rules)
    return uploads.upload_page(request, viewer, read, template, then="confirm_positions")


@before_the_start
def confirm_positions(request: HttpRequest, viewer: LeagueViewer, upload: str) -> HttpResponse:
    league = viewer.league
    sheet = read_positions(uploads.kept(league, upload), viewer.state.rules)
    if request.method == "POST":
        return submit_button(
            request,
            lambda: actions.import_positions(viewer.actor(), sheet.founders, sent_version(request)),
            done=_("The positions are imported. Check them before you start."),
            then=league.url("half_played"),
        )
    version = version_of(positions.entered(league))
    try:
        new, preview = actions.preview_import(viewer.actor(), sheet.founders)
    except ActionRejected as rejection:
        return turn_back(request, str(rejection), league.url("import_positions"))
    context = {"sheet": sheet, "new": new, "version": version, **_summary_context(preview)}
    return render_page(request, viewer, "half_played/positions_preview.html", **context)
