"""The pages: the lobby, a table, its replay and the rules."""

from contextlib import suppress
from typing import Any

import msgspec
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from estandarte.formats.generals import SHIPPED_BOARDS, shipped_board
from estandarte.generals.commands import Action, Instruct, March, Transfer
from estandarte.generals.game import begin
from estandarte.generals.state import Opening, Rules, State
from estandarte.narration.generals.refusals import explain_refusal
from estandarte.narration.generals.rulebook import rulebook
from estandarte.refusal import Refusal
from estandarte.web.generals import chronicle, coach, controls, games, seats
from estandarte.web.generals.drawing import Overlay, draw, thumbnail
from estandarte.web.generals.forms import NameForm, NewGameForm
from estandarte.web.generals.sitting import Sitting, standings
from estandarte.web.models import GeneralsSeat, GeneralsTable
from estandarte.web.rejections import StaleVersion

GAMES_LISTED = 20
TIPS = "generals_tips"


@require_http_methods(["GET", "HEAD", "POST"])
def lobby(request: HttpRequest) -> HttpResponse:
    form = NewGameForm(request.POST, request.FILES) if request.method == "POST" else NewGameForm()
    if form.is_valid():
        return redirect(_start(request, form))
    theirs = GeneralsTable.objects.filter(seats__in=seats.seats_of(request)).distinct().select_related("game")
    sittings = [Sitting(request, table) for table in theirs.order_by("-pk")[:GAMES_LISTED]]
    sittings.sort(key=lambda sitting: (bool(sitting.state.result), not sitting.is_to_act))
    about = {
        "vega": _("One supply road with branches: a single general can lay a siege. Best for a first game."),
        "sierra": _("Supply goes round the mountains both ways, so it takes two generals to besiege an abbey."),
    }
    boards = [
        {"key": key, "name": board.name, "about": about[key], "picture": thumbnail(begin(Opening(board)))}
        for key, board in ((key, shipped_board(key)) for key in SHIPPED_BOARDS)
    ]
    return render(request, "generals/lobby.html", {"form": form, "boards": boards, "sittings": sittings})


def _start(request: HttpRequest, form: NewGameForm) -> GeneralsTable:
    given, key = form.cleaned_data, seats.new_key()
    players = [seats.seat_for(request, given["name"], key)]
    if given["opponent"] == "computer":
        players.append(GeneralsSeat(bot=given["level"]))
    elif given["opponent"] == "device":
        players.append(seats.seat_for(request, given["other_name"], key))
    table = games.start(form.opening(), *players)
    seats.keep_key(request, table, key)
    return table


@require_http_methods(["GET", "HEAD", "POST"])
def table(request: HttpRequest, address: str) -> HttpResponse:
    sitting = Sitting(request, _table_at(address))
    if request.method != "POST":
        if request.GET.get("seen") == str(sitting.sequence):
            return HttpResponse(status=204)
        return _show(request, sitting)
    action, expected = _read_action(request, sitting)
    try:
        after = games.act(sitting.table, action, expected=expected, to_the_end="to_the_end" in request.POST)
    except Refusal as refusal:
        return _show(request, sitting, refusal=explain_refusal(refusal), rule=refusal.rule)
    except StaleVersion:
        advice = _("The game had moved on, so that was not played. This is how it stands now.")
        return _show(request, Sitting(request, sitting.table), refusal=advice)
    general = _still_in_hand(request, action, after)
    return redirect(sitting.table.get_absolute_url() + (f"?general={general}" if general else ""))


def _read_action(request: HttpRequest, sitting: Sitting) -> tuple[Action, int]:
    """The form's fields are the action's, but for the seat, which is the visitor's own. Dice are not actions."""
    try:
        action: Action = msgspec.convert(request.POST.dict() | {"seat": sitting.acting_seat}, Action, strict=False)
        return action, int(request.POST.get("sequence", ""))
    except (msgspec.ValidationError, ValueError) as error:
        raise BadRequest(str(error)) from None


def _still_in_hand(request: HttpRequest, action: Action, state: State) -> int | None:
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


def _show(request: HttpRequest, sitting: Sitting, **context: Any) -> HttpResponse:
    state, told = sitting.state, sitting.moments()
    recent = chronicle.acts(told)[-2:]
    offered = controls.offer(state, request.GET) if sitting.is_to_act else None
    overlay = offered.overlay if offered else Overlay()
    if not overlay.selected:
        shown = [moment for act in recent for moment in act if state.phase != "turn" or moment.act[1] != state.side]
        shown = recent[-1] if recent and (state.result or any(moment.trails for moment in recent[-1])) else shown
        overlay.trails = [trail for moment in shown for trail in moment.trails]
        overlay.battlefields = [place for moment in shown for place in moment.battlefields]
    if state.result and sitting.own_seats and TIPS not in request.session:
        request.session[TIPS] = False  # their first game is over
    tips = request.session.get(TIPS, True)
    context |= {
        "sitting": sitting,
        "state": state,
        "controls": offered,
        "board": draw(state, overlay),
        "standings": standings(state, sitting.players),
        "recent": recent[::-1],
        "latest": told[-1] if told else None,
        "tips": tips,
        "tip": coach.tip(state, offered) if tips and offered else "",
        "base_in_danger": bool(tips and offered and coach.base_in_danger(state)),
        "key": seats.key_to(request, sitting.table),
        "name_form": NameForm(),
    }
    return render(request, "generals/table.html", context)


@require_POST
def sit(request: HttpRequest, address: str) -> HttpResponse:
    sitting, form, key = Sitting(request, _table_at(address)), NameForm(request.POST), seats.new_key()
    if not form.is_valid():
        return _show(request, sitting, refusal=form.errors["name"][0])
    if not sitting.own_seats:
        try:
            games.sit_down(sitting.table, seats.seat_for(request, form.cleaned_data["name"], key))
        except games.TableFull:
            advice = _("Somebody else has taken the seat. You can watch, or start a game of your own.")
            return _show(request, Sitting(request, sitting.table), refusal=advice)
        seats.keep_key(request, sitting.table, key)
    return redirect(sitting.table)


@require_safe
def resume(request: HttpRequest, address: str, key: str) -> HttpResponse:
    found = _table_at(address)
    if not seats.keep_key(request, found, key):
        raise Http404
    return redirect(found)


@require_POST
def computer(request: HttpRequest, address: str) -> HttpResponse:
    sitting = Sitting(request, _table_at(address))
    if sitting.own_seats:
        with suppress(StaleVersion):
            games.let_computer_play(sitting.table)
    return redirect(sitting.table)


@require_POST
def tips(request: HttpRequest, address: str) -> HttpResponse:
    request.session[TIPS] = request.POST.get("tips") == "on"
    return redirect(_table_at(address))


@require_safe
def replay(request: HttpRequest, address: str) -> HttpResponse:
    sitting = Sitting(request, _table_at(address))
    if not (told := sitting.moments()):
        return redirect(sitting.table)
    try:
        step = min(len(told), max(1, int(request.GET.get("step", "1"))))
    except ValueError:
        step = 1
    moment = told[step - 1]
    context = {
        "sitting": sitting,
        "state": moment.state,
        "moment": moment,
        "step": step,
        "steps": len(told),
        "board": draw(moment.state, Overlay(trails=moment.trails, battlefields=moment.battlefields)),
        "standings": standings(moment.state, sitting.players),
    }
    return render(request, "generals/replay.html", context)


@require_safe
def rules(request: HttpRequest, address: str = "") -> HttpResponse:
    found = _table_at(address) if address else None
    settings = games.journal.state(found.game).rules if found else Rules()
    return render(request, "generals/rules.html", {"table": found, "chapters": rulebook(settings)})


def _table_at(address: str) -> GeneralsTable:
    return get_object_or_404(GeneralsTable.objects.select_related("game"), address=address)
