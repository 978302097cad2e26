"""The pages: the lobby, a table, its replay and the rules."""

from django.db.models import Exists, OuterRef
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from estandarte.cartography.generals.position import BoardOverlay, draw_position, draw_thumbnail
from estandarte.formats.generals import SHIPPED_BOARDS, shipped_board
from estandarte.generals.board import Side
from estandarte.generals.commands import Action, Instruct, March, Transfer
from estandarte.generals.game import begin
from estandarte.generals.state import Opening, Rules, State
from estandarte.narration.generals import chronicle
from estandarte.narration.generals.position import describe_places, side_summaries
from estandarte.narration.generals.rulebook import rulebook
from estandarte.narration.generals.terms import board_description
from estandarte.narration.generals.tips import base_in_danger
from estandarte.web.forms.sent import sent_form, sent_version
from estandarte.web.forms.submitting import submit_button, submit_form, turn_back
from estandarte.web.generals import actions, controls
from estandarte.web.generals.forms import MoveForm, NewGameForm, SeatNameForm
from estandarte.web.generals.games import journal
from estandarte.web.generals.seats import TIPS, GeneralsVisitor
from estandarte.web.generals.viewer import GeneralsViewer, progress
from estandarte.web.generals.win_record import score_at, win_record
from estandarte.web.models import GeneralsSeat, GeneralsTable
from estandarte.web.rejections import ActionRejected
from estandarte.web.site.requests import user_of

GAMES_LISTED = 20


@require_http_methods(["GET", "HEAD", "POST"])
def lobby(request: HttpRequest) -> HttpResponse:
    form = NewGameForm(request.POST, request.FILES) if request.method == "POST" else NewGameForm()
    visitor = _visitor(request)
    if response := submit_form(request, form, lambda: _start(visitor, form), then=GeneralsTable.get_absolute_url):
        return response
    has_offer = Exists(GeneralsSeat.objects.filter(table=OuterRef("pk"), rematch=GeneralsSeat.Rematch.OFFERED))
    theirs = visitor.tables().select_related("game", "rematch").order_by(has_offer.desc(), "-pk")
    viewers = [GeneralsViewer(visitor, table) for table in theirs[:GAMES_LISTED]]
    viewers.sort(key=lambda viewer: (not viewer.is_offered_rematch, bool(viewer.state.result), not viewer.is_to_act))
    boards = [
        {
            "key": key,
            "name": board.name,
            "about": board_description(key),
            "picture": mark_safe(draw_thumbnail(begin(Opening(board)))),
        }
        for key, board in ((key, shipped_board(key)) for key in SHIPPED_BOARDS)
    ]
    context = {"form": form, "boards": boards, "viewers": viewers, "record": win_record(visitor)}
    return render(request, "generals/lobby.html", context)


def _start(visitor: GeneralsVisitor, form: NewGameForm) -> GeneralsTable:
    given = form.cleaned_data
    names = (given["name"], given["other_name"]) if given["opponent"] == "device" else (given["name"],)
    return actions.start_game(
        visitor, form.opening(), *names, bot=given["level"] if given["opponent"] == "computer" else ""
    )


@require_http_methods(["GET", "HEAD", "POST"])
def table(request: HttpRequest, address: str) -> HttpResponse:
    found, form = _table_at(address), MoveForm(request.POST if request.method == "POST" else None)
    if "seen" in request.GET and request.GET["seen"] == progress(
        found, journal.sequence(found.game), found.seats.all()
    ):
        return HttpResponse(status=204)

    def play() -> int | None:
        viewer = GeneralsViewer(_visitor(request), found)
        action, to_the_end = form.action(viewer.acting_seat), form.cleaned_data["to_the_end"]
        after = actions.play(viewer.own_seats, found, action, sent_version(request), to_the_end=to_the_end)
        return _still_selected(request, action, after)

    return submit_form(
        request, form, play, then=lambda general: found.get_absolute_url() + (f"?general={general}" if general else "")
    ) or _show(request, found, SeatNameForm())


def _still_selected(request: HttpRequest, action: Action, state: State) -> int | None:
    """The general who stays selected: one who has yet to march, or has just joined a comrade."""
    if isinstance(action, March) and state.phase == "turn":
        army = state.army(state.side, action.general)
        joined = len(state.armies_at(army.side, army.at)) > 1 or state.free_regiments(army.side, army.at)
        return army.number if army.regiments and joined else None
    if isinstance(action, Transfer | Instruct):
        selected = [
            army for army in state.armies if army.side == state.side and str(army.number) == request.POST.get("general")
        ]
        return next((army.number for army in selected if army.regiments and not army.spent), None)
    return None


def _show(request: HttpRequest, found: GeneralsTable, name_form: SeatNameForm) -> HttpResponse:
    viewer = GeneralsViewer(_visitor(request), found)
    state, history = viewer.state, viewer.moments()
    recent = chronicle.by_turn(history)[-2:]
    offered = controls.offer(state, request.GET) if viewer.is_to_act else None
    overlay = offered.overlay if offered else BoardOverlay()
    if not overlay.selected:
        shown = [moment for turn in recent for moment in turn if state.phase != "turn" or moment.side != state.side]
        shown = recent[-1] if recent and (state.result or any(moment.trails for moment in recent[-1])) else shown
        overlay.trails = [trail for moment in shown for trail in moment.trails]
        overlay.battlefields = [place for moment in shown for place in moment.battlefields]
    if state.result and viewer.own_seats and TIPS not in request.session:
        actions.show_tips(request.session, False)  # their first game is over
    tips = request.session.get(TIPS, True)
    context = {
        "viewer": viewer,
        "state": state,
        "controls": offered,
        "board": _draw(state, overlay, viewer.near_side),
        "sides": side_summaries(state, viewer.players),
        "recent": recent[::-1],
        "latest": history[-1] if history else None,
        "tips": tips,
        "tip": controls.tip(state, offered) if tips and offered else "",
        "base_in_danger": bool(tips and offered and base_in_danger(state)),
        "score": score_at(_visitor(request), found) if state.result and viewer.own_seats else None,
        "name_form": name_form,
        "broken_rule": sent_form(request).rule,
    }
    return render(request, "generals/table.html", context)


@require_POST
def sit(request: HttpRequest, address: str) -> HttpResponse:
    found, form = _table_at(address), SeatNameForm(request.POST)
    return submit_form(
        request,
        form,
        lambda: actions.take_seat(_visitor(request), found, form.cleaned_data["name"]),
        then=found.get_absolute_url(),
    ) or _show(request, found, form)


@require_POST
def cancel(request: HttpRequest, address: str) -> HttpResponse:
    found = _table_at(address)
    held, done = _visitor(request).seats_at(found), _("You have cancelled the challenge.")
    return submit_button(request, lambda: actions.cancel_challenge(held, found), then="generals:lobby", done=done)


@require_POST
def take_back(request: HttpRequest, address: str) -> HttpResponse:
    found = _table_at(address)
    held, version = _visitor(request).seats_at(found), sent_version(request)
    return submit_button(request, lambda: actions.take_back(held, found, version), then=found.get_absolute_url())


@require_POST
def rematch(request: HttpRequest, address: str) -> HttpResponse:
    found = _table_at(address)
    held = _visitor(request).seats_at(found)
    if request.POST.get("wanted") == "no":
        return submit_button(request, lambda: actions.decline_rematch(held, found), then=found.get_absolute_url())
    return submit_button(request, lambda: actions.offer_rematch(held, found), then=GeneralsTable.get_absolute_url)


@require_safe
def resume(request: HttpRequest, address: str, key: str) -> HttpResponse:
    found = _table_at(address)
    try:
        if not actions.remember_key(_visitor(request), found, key):
            raise Http404
    except ActionRejected as rejection:
        return turn_back(request, str(rejection), found.get_absolute_url())
    return redirect(found)


@require_POST
def computer(request: HttpRequest, address: str) -> HttpResponse:
    found = _table_at(address)
    held = _visitor(request).seats_at(found)
    return submit_button(request, lambda: actions.let_computer_play(held, found), then=found.get_absolute_url())


@require_POST
def tips(request: HttpRequest, address: str) -> HttpResponse:
    then, wanted = _table_at(address).get_absolute_url(), request.POST.get("tips") == "on"
    return submit_button(request, lambda: actions.show_tips(request.session, wanted), then=then)


@require_safe
def replay(request: HttpRequest, address: str) -> HttpResponse:
    viewer = GeneralsViewer(_visitor(request), _table_at(address))
    if not (history := viewer.moments()):
        return redirect(viewer.table)
    try:
        step = min(len(history), max(1, int(request.GET.get("step", "1"))))
    except ValueError:
        step = 1
    moment = history[step - 1]
    overlay = BoardOverlay(trails=moment.trails, battlefields=moment.battlefields)
    context = {
        "viewer": viewer,
        "state": moment.state,
        "moment": moment,
        "step": step,
        "steps": len(history),
        "board": _draw(moment.state, overlay, viewer.replay_side),
        "sides": side_summaries(moment.state, viewer.players),
    }
    return render(request, "generals/replay.html", context)


@require_safe
def rules(request: HttpRequest, address: str = "") -> HttpResponse:
    found = _table_at(address) if address else None
    settings = journal.state(found.game).rules if found else Rules()
    return render(request, "generals/rules.html", {"table": found, "chapters": rulebook(settings)})


def _draw(state: State, overlay: BoardOverlay, near: Side) -> SafeString:
    return mark_safe(draw_position(state, overlay, describe_places(state), near))


def _visitor(request: HttpRequest) -> GeneralsVisitor:
    return GeneralsVisitor(user_of(request), request.session)


def _table_at(address: str) -> GeneralsTable:
    return get_object_or_404(GeneralsTable.objects.select_related("game", "rematch"), address=address)
