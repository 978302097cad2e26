"""The close before it happens, and adjustments. Each is seen before it is done, and none reads an order."""

from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe
from msgspec.structs import replace

from estandarte.campaign import engine
from estandarte.campaign.adjustments.base import Adjustment
from estandarte.campaign.close import Close
from estandarte.campaign.state import Phase, ReportStatus, State
from estandarte.web import clock
from estandarte.web.corrections import redo_close
from estandarte.web.corrections.differences import Comparison
from estandarte.web.corrections.forms import KINDS
from estandarte.web.corrections.review import Review
from estandarte.web.league import scenes
from estandarte.web.league.calendar_versions import advance_version
from estandarte.web.league.citations import narrate
from estandarte.web.league.form_fields import explaining
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.orders import secret_orders


@require_safe
@league_page(Access.DIRECTOR)
def preview_close(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    state = viewer.state
    if state.phase is not Phase.BATTLES:
        messages.info(request, _("A close can be previewed once the round's orders are resolved."))
        return redirect(viewer.league.url("direct"))
    undisputed = _without_disputes(state)
    events = engine.decide(undisputed, Close(clock.now()))
    return render_page(
        request,
        viewer,
        "corrections/close.html",
        comparison=Comparison(viewer, state, engine.fold(undisputed, events)),
        lines=narrate(events, viewer.voice),
        disputed=any(battle.disputed for battle in state.battles.values()),
        version=advance_version(state),
    )


def _without_disputes(state: State) -> State:
    """As if each disputed report stood."""
    standing = {
        battle.number: replace(battle, report=replace(battle.report, status=ReportStatus.UNANSWERED))
        for battle in state.battles.values()
        if battle.report and battle.disputed
    }
    return replace(state, battles=state.battles | standing)


@require_safe
@league_page(Access.DIRECTOR)
def corrections(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return render_page(
        request,
        viewer,
        "corrections/index.html",
        round=redo_close.correctable_round(viewer),
        kinds=[(key, kind.icon, kind.title, kind.summary) for key, kind in KINDS.items()],
        undone=[(record, narrate(record.events, viewer.voice)) for record in redo_close.undone(viewer)],
    )


@require_http_methods(["GET", "POST"])
@league_page(Access.DIRECTOR)
def adjust(request: HttpRequest, viewer: LeagueViewer, kind: str) -> HttpResponse:
    if kind not in KINDS:
        raise Http404
    review, form = Review(request, viewer), KINDS[kind](viewer, request.POST or None)
    context: dict[str, object] = {}
    if form.is_valid():
        with explaining(form, viewer):
            adjustment = form.command()
            if review.go_ahead(adjustment, partial(_adjust, adjustment)):
                messages.success(request, _("The adjustment is made, and is in the public log."))
                return redirect(viewer.league.url("corrections"))
            events = engine.decide(viewer.state, adjustment)
            after = engine.fold(viewer.state, events)
            context = {"comparison": Comparison(viewer, viewer.state, after), "lines": narrate(events, viewer.voice)}
    if form.on_map and not context:
        context["map"] = scenes.svg(scenes.scene_of(viewer))
    return review.page("corrections/adjust.html", form, **context)


def _adjust(adjustment: Adjustment, table: LockedLeague) -> None:
    before = table.state
    table.submit(adjustment)
    secret_orders.warn_authors(table, before)
