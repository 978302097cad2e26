"""The companion. Everything shown passes through the engine's `view`, for one seat or for none."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from estandarte.narration.timing.log import LogLine, log_lines
from estandarte.narration.timing.questions import phase_name
from estandarte.narration.timing.refusals import explain_refusal
from estandarte.narration.timing.terms import condition_name
from estandarte.refusal import Refusal
from estandarte.timing.cards import read_cards
from estandarte.timing.crews import MAX_NAME
from estandarte.timing.encounter import Command, Event, State, commands, view
from estandarte.timing.encounter.tasks import Seat
from estandarte.web.journal import Record
from estandarte.web.rejections import StaleVersion
from estandarte.web.timing import encounters, table_view
from estandarte.web.timing.encounters import Chair, chair_for, journal
from estandarte.web.timing.fields import ConditionField

RECENT_ENTRIES = 30
RECENT_LINES = 8


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def table(request: HttpRequest, key: str) -> HttpResponse:
    chair = chair_for(key)
    if request.method == "POST":
        with _explaining(request):
            question = journal.state(chair.game).question
            seat = question.seat if question and question.seat in chair.seats else chair.seats[0]
            choice = commands.Decide(seat, () if "pass" in request.POST else tuple(request.POST.getlist("choice")))
            encounters.play(chair.game, choice, expected=_number(request.POST, "sequence"))
        return redirect("timing:table", key)
    encounter = chair.encounter
    sequence = journal.sequence(encounter.game) if encounter.game else 0
    version = f"{sequence}-{encounter.undo_by}-{encounter.undo_at}-{encounter.undo_declined}"
    if request.GET.get("unless") == version:
        return HttpResponse(status=204)
    context = {"key": key, "version": version}
    if encounter.game is None:
        return render(
            request,
            "timing/waiting.html",
            context | {"invitation": reverse("timing:join", args=[encounter.invitation])},
        )
    return render(request, "timing/table.html", {**context, **_table(request, chair, sequence)})


@never_cache
@require_safe
def log(request: HttpRequest, key: str) -> HttpResponse:
    chair = chair_for(key)
    state = journal.state(chair.game)
    turns = range(1, state.turn + 1)
    turn = next((turn for turn in turns if request.GET.get("turn") == str(turn)), state.turn)
    lines: list[LogLine] = []
    now = 0
    # The command that opens a turn is filed under the one before it.
    for entry in (*journal.log(chair.game, chapter=turn - 1), *journal.log(chair.game, chapter=turn)):
        if not isinstance(entry, Record):
            if now == turn:
                lines.append(LogLine(_("The players agree to undo a decision."), "alert"))
        elif entry.superseded_by is None:
            seen = view(state, _own_seat(chair), entry.events)
            for event, line in zip(seen.log, log_lines(seen), strict=True):
                now = getattr(event, "turn", now)
                if now == turn:
                    lines.append(line)
    return render(request, "timing/log.html", {"key": key, "lines": lines, "turns": turns, "turn": turn})


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def changes(request: HttpRequest, key: str) -> HttpResponse:
    chair = chair_for(key)
    sequence, state = journal.head(chair.game)
    if request.method == "POST":
        with _explaining(request):
            encounters.play(chair.game, _change(request.POST, chair), expected=_number(request.POST, "sequence"))
            return redirect("timing:table", key)
        return redirect("timing:changes", key)
    viewer = _viewer(request, chair, sequence)
    seen = view(state, viewer)
    sides = list(table_view.sides(seen, chair.seats[0]))
    return render(
        request,
        "timing/changes.html",
        {
            "key": key,
            "sequence": sequence,
            "view": seen,
            "sides": sides,
            "own_sides": [side for side in sides if side["seat"] in chair.seats],
            "active_seat": seen.figures[seen.activation.model].seat if seen.activation else None,
            "conditions": [condition_name(condition.name) for condition in seen.conditions],
            "max_name": MAX_NAME,
        },
    )


@require_POST
def undo(request: HttpRequest, key: str) -> HttpResponse:
    with _explaining(request):
        encounters.undo(chair_for(key), _number(request.POST, "sequence"), agree="decline" not in request.POST)
    return redirect("timing:table", key)


@contextmanager
def _explaining(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        messages.error(request, explain_refusal(refusal))
    except StaleVersion:
        messages.warning(request, _("The table had already moved on, so that was not applied. This is how it stands."))
    except forms.ValidationError as error:
        messages.error(request, " ".join(error.messages))


def _number(given: QueryDict, name: str) -> int:
    number = forms.IntegerField(min_value=0, max_value=10**6).clean(given.get(name))
    assert isinstance(number, int)
    return number


def _own_seat(chair: Chair) -> Seat | None:
    return None if chair.encounter.one_phone else chair.seats[0]


def _viewer(request: HttpRequest, chair: Chair, sequence: int) -> Seat | None:
    """A shared phone shows a hand only when asked, and the request does not outlive the next move."""
    return next((seat for seat in chair.seats if request.GET.get("show") == f"{seat}-{sequence}"), _own_seat(chair))


def _table(request: HttpRequest, chair: Chair, sequence: int) -> dict[str, object]:
    state, viewer = journal.state_after(chair.game, sequence), _viewer(request, chair, sequence)
    seen = view(state, viewer, _events(journal.entries(chair.game, since=sequence - RECENT_ENTRIES)))
    question = seen.question
    return {
        "sequence": sequence,
        "one_phone": chair.encounter.one_phone,
        "view": seen,
        "phase": phase_name(seen.phase),
        "winner": None if seen.winner is None else seen.players[seen.winner].name,
        "decision": question and table_view.decision(seen, question),
        "is_mine": question is not None and question.seat in chair.seats,
        "duel": table_view.duel(seen),
        "sides": list(table_view.sides(seen, chair.seats[0])),
        "holder": None if viewer is None else seen.players[viewer],
        "odds": table_view.odds_address(seen, viewer if viewer is not None else question.seat if question else 0),
        "lines": log_lines(seen, seen.log[-RECENT_LINES:]),
        "undo": _undo_request(chair, state, sequence),
    }


def _undo_request(chair: Chair, state: State, sequence: int) -> dict[str, object] | None:
    encounter, asker = chair.encounter, chair.encounter.undo_by
    if asker is None or encounter.undo_at != sequence:
        return None
    undone = view(state, _own_seat(chair), _events(encounters.to_undo(chair.game, sequence, (asker,))))
    return {
        "mine": asker in chair.seats,
        "declined": encounter.undo_declined,
        "other": state.players[1 - chair.seats[0]].name,
        "lines": log_lines(undone),
    }


def _events(records: Iterable[Record[Command, Event]]) -> list[Event]:
    return [event for record in records for event in record.events]


def _change(given: QueryDict, chair: Chair) -> Command:
    seat = next((seat for seat in chair.seats if given.get("seat") == str(seat)), chair.seats[0])
    model = given.get("model", "")
    match given.get("do"):
        case "wounds":
            return commands.SetWounds(seat, model, _number(given, "wounds"))
        case "condition":
            name = ConditionField(max_length=MAX_NAME).clean(given.get("condition"))
            return commands.SetCondition(seat, model, name, _number(given, "value"))
        case "counters":
            action_points = _number(given, "action_points") if "action_points" in given else None
            return commands.SetCounters(seat, _number(given, "stones"), _number(given, "points"), action_points)
        case "draw":
            return commands.DrawCard(seat)
        case "discard":
            return commands.DiscardCard(seat, *read_cards([given.get("card", "")], ""))
        case "concede":
            return commands.Concede(seat)
    raise forms.ValidationError(_("That is not one of the choices."))
