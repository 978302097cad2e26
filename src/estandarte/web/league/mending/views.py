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
from estandarte.web.league import scenes, secret_orders
from estandarte.web.league.history import told
from estandarte.web.league.mending import corrections
from estandarte.web.league.mending.differences import Comparison
from estandarte.web.league.mending.forms import KINDS
from estandarte.web.league.mending.review import Review
from estandarte.web.league.picking import explaining
from estandarte.web.league.service import Sitting
from estandarte.web.league.views.directing import moment_of
from estandarte.web.league.visits import Access, Visit, league_page


@require_safe
@league_page(Access.DIRECTOR)
def preview_close(request: HttpRequest, visit: Visit) -> HttpResponse:
    state = visit.state
    if state.phase is not Phase.BATTLES:
        messages.info(request, _("A close can be previewed once the round's orders are resolved."))
        return redirect(visit.league.url("direct"))
    undisputed = _without_disputes(state)
    events = engine.decide(undisputed, Close(clock.now()))
    return visit.page(
        request,
        "league/mending/close.html",
        comparison=Comparison(visit, state, engine.fold(undisputed, events)),
        lines=told(events, visit.voice),
        disputed=any(battle.disputed for battle in state.battles.values()),
        moment=moment_of(state),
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
def mending(request: HttpRequest, visit: Visit) -> HttpResponse:
    return visit.page(
        request,
        "league/mending/index.html",
        round=corrections.correctable_round(visit),
        kinds=[(key, kind.icon, kind.title, kind.summary) for key, kind in KINDS.items()],
        undone=[(record, told(record.events, visit.voice)) for record in corrections.undone(visit)],
    )


@require_http_methods(["GET", "POST"])
@league_page(Access.DIRECTOR)
def adjust(request: HttpRequest, visit: Visit, kind: str) -> HttpResponse:
    if kind not in KINDS:
        raise Http404
    review, form = Review(request, visit), KINDS[kind](visit, request.POST or None)
    context: dict[str, object] = {}
    if form.is_valid():
        with explaining(form, visit):
            adjustment = form.command()
            if review.go_ahead(adjustment, partial(_adjust, adjustment)):
                messages.success(request, _("The adjustment is made, and is in the public log."))
                return redirect(visit.league.url("mending"))
            events = engine.decide(visit.state, adjustment)
            after = engine.fold(visit.state, events)
            context = {"comparison": Comparison(visit, visit.state, after), "lines": told(events, visit.voice)}
    if form.on_map and not context:
        context["map"] = scenes.svg(scenes.scene_of(visit))
    return review.page("league/mending/adjust.html", form, **context)


def _adjust(adjustment: Adjustment, table: Sitting) -> None:
    before = table.state
    table.submit(adjustment)
    secret_orders.warn_authors(table, before)
