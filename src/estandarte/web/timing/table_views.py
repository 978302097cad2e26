"""The companion. Everything shown passes through the engine's `view`, for one seat or for none."""

from collections.abc import Iterable
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from estandarte.narration.timing.log import LogLine, log_lines
from estandarte.narration.timing.outcome import describe_outcome
from estandarte.narration.timing.questions import answer_text, phase_name
from estandarte.narration.timing.table import describe_decision, describe_duel, describe_sides
from estandarte.narration.timing.terms import condition_name
from estandarte.timing.cards import DECK
from estandarte.timing.crews import MAX_NAME
from estandarte.timing.encounter import Command, Event, State, View, commands, fold, view
from estandarte.timing.encounter.tasks import Seat
from estandarte.web.forms.sent import sent_form, sent_version
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.journal import Record, expiry
from estandarte.web.rejections import ActionRejected
from estandarte.web.timing import actions, encounters
from estandarte.web.timing.encounters import HeldSeats, journal, seats_for
from estandarte.web.timing.forms import DecisionForm, SetConditionForm, SetCountersForm, SetWoundsForm
from estandarte.web.timing.odds_link import odds_address

ChangeForm = SetWoundsForm | SetConditionForm | SetCountersForm

RECENT_ENTRIES = 30
RECENT_LINES = 8


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def table(request: HttpRequest, key: str) -> HttpResponse:
    held = seats_for(key)
    form = DecisionForm(request.POST if request.method == "POST" else None)

    def decide() -> None:
        question = journal.state(held.game).question
        seat = question.seat if question and question.seat in held.seats else held.seats[0]
        actions.play(held, form.command(seat), sent_version(request))

    if response := submit_form(request, form, decide, then=reverse("timing:table", args=[key])):
        return response
    encounter = held.encounter
    sequence = journal.sequence(encounter.game) if encounter.game else 0
    version = encounters.undo_version(encounter, sequence)
    if request.GET.get("unless") == version:
        return HttpResponse(status=204)
    chosen = () if sent_form(request).is_stale else request.POST.getlist("choice")
    context = {"key": key, "version": version, "form": form, "chosen": chosen}
    if encounter.game is None:
        return render(
            request,
            "timing/waiting.html",
            context | {"invitation": reverse("timing:join", args=[encounter.invitation])},
        )
    return render(request, "timing/table.html", {**context, **_table(request, held, sequence)})


@never_cache
@require_safe
def log(request: HttpRequest, key: str) -> HttpResponse:
    held = seats_for(key)
    state = journal.state(held.game)
    turns = range(1, state.turn + 1)
    turn = next((turn for turn in turns if request.GET.get("turn") == str(turn)), state.turn)
    lines: list[LogLine] = []
    now = 0
    # The command that opens a turn is filed under the one before it.
    for entry in (*journal.log(held.game, chapter=turn - 1), *journal.log(held.game, chapter=turn)):
        if not isinstance(entry, Record):
            if now == turn:
                lines.append(LogLine(_("The players agree to undo a decision."), "alert"))
        elif entry.superseded_by is None:
            seen = view(state, _own_seat(held), entry.events)
            for event, line in zip(seen.log, log_lines(seen), strict=True):
                now = getattr(event, "turn", now)
                if now == turn:
                    lines.append(line)
    return render(request, "timing/log.html", {"key": key, "lines": lines, "turns": turns, "turn": turn})


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def changes(request: HttpRequest, key: str) -> HttpResponse:
    held = seats_for(key)
    seat = next((seat for seat in held.seats if request.POST.get("seat") == str(seat)), held.seats[0])
    then, version = reverse("timing:table", args=[key]), sent_version(request)
    sequence, state = journal.head(held.game)
    seen = view(state, _viewer(request, held, sequence))
    sides = list(describe_sides(seen, held.seats[0]))
    if form := _add_change_forms(sides, seen, request.POST, seat):
        if response := submit_form(request, form, lambda: actions.play(held, form.command(seat), version), then=then):
            return response
    elif request.method == "POST":
        return submit_button(
            request, lambda: actions.play(held, _button_command(request.POST, seat), version), then=then
        )
    context = {
        "key": key,
        "sequence": sequence,
        "view": seen,
        "sides": sides,
        "own_seats": held.seats,
        "conditions": [condition_name(condition.name) for condition in seen.conditions],
        "max_name": MAX_NAME,
    }
    return render(request, "timing/changes.html", context)


@require_POST
def undo(request: HttpRequest, key: str) -> HttpResponse:
    return submit_button(
        request,
        lambda: actions.undo(seats_for(key), sent_version(request), agree="decline" not in request.POST),
        then=reverse("timing:table", args=[key]),
    )


def _own_seat(held: HeldSeats) -> Seat | None:
    return None if held.encounter.one_phone else held.seats[0]


def _viewer(request: HttpRequest, held: HeldSeats, sequence: int) -> Seat | None:
    """A shared phone shows a hand only when asked, and the request does not outlive the next move."""
    return next((seat for seat in held.seats if request.GET.get("show") == f"{seat}-{sequence}"), _own_seat(held))


def _table(request: HttpRequest, held: HeldSeats, sequence: int) -> dict[str, object]:
    state, viewer = journal.state_after(held.game, sequence), _viewer(request, held, sequence)
    seen = view(state, viewer, _events(journal.entries(held.game, since=sequence - RECENT_ENTRIES)))
    question = seen.question
    return {
        "sequence": sequence,
        "one_phone": held.encounter.one_phone,
        "expires_at": expiry.expires_at(held.game) if question and not request.user.is_authenticated else None,
        "view": seen,
        "phase": phase_name(seen.phase),
        "winner": None if seen.winner is None else seen.players[seen.winner].name,
        "decision": question and describe_decision(seen, question),
        "is_mine": question is not None and question.seat in held.seats,
        "duel": describe_duel(seen),
        "outcome": describe_outcome(seen),
        "sides": list(describe_sides(seen, held.seats[0])),
        "holder": None if viewer is None else seen.players[viewer],
        "odds": odds_address(seen, viewer if viewer is not None else question.seat if question else 0),
        "lines": log_lines(seen, seen.log[-RECENT_LINES:]),
        "undo": _undo_request(held, state, sequence),
        "last_decision": _undone(held, sequence, held.seats)[:RECENT_LINES] if held.encounter.one_phone else [],
    }


def _undo_request(held: HeldSeats, state: State, sequence: int) -> dict[str, object] | None:
    encounter, asker = held.encounter, held.encounter.undo_by
    if asker is None or encounter.undo_at != sequence:
        return None
    return {
        "mine": asker in held.seats,
        "declined": encounter.undo_declined,
        "other": state.players[1 - held.seats[0]].name,
        "lines": _undone(held, sequence, (asker,)),
    }


def _undone(held: HeldSeats, sequence: int, seats: tuple[Seat, ...]) -> list[LogLine]:
    """What an undo by those seats would take back. Each decision is named, since a pass leaves nothing in the log."""
    records, lines = encounters.to_undo(held.game, sequence, seats), []
    if not records:
        return []
    state = journal.state_after(held.game, records[0].sequence - 1)
    for record in records:
        if isinstance(record.command, commands.Decide) and (asked := state.question):
            lines.append(LogLine(answer_text(state.players[asked.seat].name, asked, record.command.choice), "heading"))
        state = fold(state, record.events)
        lines += log_lines(view(state, _own_seat(held), record.events))
    return lines


def _events(records: Iterable[Record[Command, Event]]) -> list[Event]:
    return [event for record in records for event in record.events]


def _add_change_forms(sides: list[dict[str, Any]], seen: View, given: QueryDict, seat: Seat) -> ChangeForm | None:
    """Give each side and each figure its forms, under the name of their button. Returns the one that was sent."""
    sent: list[ChangeForm] = []

    def add(owner: dict[str, Any], is_named: bool, do: str, kind: type[ChangeForm], **initial: int) -> None:
        owner[do] = kind(given if is_named and given.get("do") == do else None, initial=initial)
        if owner[do].is_bound:
            sent.append(owner[do])

    for side in sides:
        counters = {"stones": side["player"].stones, "points": side["player"].points}
        if seen.activation and seen.figures[seen.activation.model].seat == side["seat"]:
            counters["action_points"] = seen.activation.points
        add(side, side["seat"] == seat, "counters", SetCountersForm, **counters)
        for model in side["figures"]:
            is_named = model["name"] == given.get("model")
            add(model, is_named, "wounds", SetWoundsForm, wounds=model["figure"].wounds)
            add(model, is_named, "condition", SetConditionForm)
    return sent[0] if sent else None


def _button_command(given: QueryDict, seat: Seat) -> Command:
    match given.get("do"):
        case "draw":
            return commands.DrawCard(seat)
        case "discard" if (card := given.get("card", "")) in DECK:
            return commands.DiscardCard(seat, card)
        case "concede":
            return commands.Concede(seat)
    raise ActionRejected(_("That is not one of the choices."))
