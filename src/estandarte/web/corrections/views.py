"""The close before it happens, and adjustments. Each is seen before it is done, and none reads an order."""

from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe
from msgspec.structs import replace

from estandarte.campaign import engine
from estandarte.campaign.close import Close
from estandarte.campaign.draft import Command
from estandarte.campaign.state import Phase, ReportStatus, State
from estandarte.refusal import Refusal
from estandarte.web import clock
from estandarte.web.corrections import actions, redo_close
from estandarte.web.corrections.comparison import Comparison
from estandarte.web.corrections.forms import kinds_of
from estandarte.web.corrections.previews import preview_or_submit
from estandarte.web.forms.sent import sent_version
from estandarte.web.league import scenes
from estandarte.web.league.calendar_versions import advance_version
from estandarte.web.league.citations import narrate, rejection_of
from estandarte.web.league.history import RoundHistory, rounds_closed
from estandarte.web.league.pages import league_page, render_later_map, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer


@require_safe
@league_page(Access.DIRECTOR)
def preview_close(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    state = viewer.state
    if state.early_days:
        messages.info(request, _("A close can be previewed once the first challenges are checked."))
        return redirect(viewer.league.url("direct"))
    if state.phase is not Phase.BATTLES:
        messages.info(request, _("A close can be previewed once the round's orders are resolved."))
        return redirect(viewer.league.url("direct"))
    comparison = _preview(viewer, _without_disputes(state), Close(clock.now()))
    if comparison.squares and (asked := comparison.maps().get(request.GET.get("map", ""))):
        return render_later_map(request, viewer, asked.draw(), asked.caption, comparison.focus())
    return render_page(
        request,
        viewer,
        "corrections/close.html",
        comparison=comparison,
        later_map=request.path,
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
def corrections(request: HttpRequest, viewer: LeagueViewer, round_number: int | None = None) -> HttpResponse:
    rounds = rounds_closed(viewer)
    if round_number is not None and round_number not in rounds:
        raise Http404
    shown = RoundHistory(viewer, round_number or rounds[-1]) if rounds else None
    return render_page(
        request,
        viewer,
        "corrections/index.html",
        round=shown,
        rounds=rounds,
        redoes_close=shown and redo_close.can_redo(viewer, shown.number),
        kinds=[(key, kind.icon, kind.title, kind.summary) for key, kind in kinds_of(viewer.state.rules).items()],
        undone=[(record, narrate(record.events, viewer.voice)) for record in redo_close.undone(viewer)],
    )


@require_http_methods(["GET", "POST"])
@league_page(Access.DIRECTOR)
def adjust(request: HttpRequest, viewer: LeagueViewer, kind: str) -> HttpResponse:
    if kind not in (kinds := kinds_of(viewer.state.rules)):
        raise Http404
    linked = {key: request.GET[key] for key in ("square", "renown", "income") if key in request.GET}
    form = kinds[kind](viewer, request.POST or None, initial=linked)
    page = partial(render_page, request, viewer, "corrections/adjust.html", form=form)
    return preview_or_submit(
        request,
        form,
        lambda: page(comparison=_preview(viewer, viewer.state, form.command())),
        lambda: actions.adjust(viewer.actor(), form.command(), sent_version(request)),
        done=_("The adjustment is made, and is in the public log."),
        then=viewer.league.url("corrections"),
    ) or page(map=form.on_map and scenes.svg(scenes.scene_of(viewer)))


def _preview(viewer: LeagueViewer, state: State, command: Command) -> Comparison:
    try:
        events = engine.decide(state, command)
    except Refusal as refusal:
        raise rejection_of(refusal, viewer.voice) from refusal
    return Comparison(viewer, state, engine.fold(state, events), events)
