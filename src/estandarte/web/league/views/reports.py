"""What happened in a round and why: its report, and the public log."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from estandarte.campaign.battles import BattleMade
from estandarte.campaign.calendar import Scheduled, Timing
from estandarte.campaign.close import Close
from estandarte.campaign.draft import Event
from estandarte.campaign.founding import Start
from estandarte.campaign.orders import receipt
from estandarte.campaign.resolution import OrderResolved, OrdersRevealed, Resolve
from estandarte.campaign.treasury import INCOME, Booked
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.events import concerns
from estandarte.narration.campaign.ledger import purpose
from estandarte.narration.campaign.objections import what_happened
from estandarte.web.journal import Correction
from estandarte.web.league import notes, scenes
from estandarte.web.league.history import LeagueRecord, Round, Told, latest_resolved, of_kind, rounds_so_far, told
from estandarte.web.league.service import journal
from estandarte.web.league.visits import Access, Visit, league_page


@dataclass(frozen=True)
class OrderRow:
    event: OrderResolved
    banner: str
    order: str
    outcome: str
    account: str


@dataclass(frozen=True)
class Dispatch:
    """One general's round."""

    general: str
    orders: list[OrderRow]
    consequences: list[Told]
    at_the_close: list[Told]
    income: list[tuple[str, Booked]]

    @property
    def total(self) -> int:
        return sum(line.amount for _purpose, line in self.income)


@require_safe
@league_page(Access.READER)
def round_report(request: HttpRequest, visit: Visit, round_number: int | None = None) -> HttpResponse:
    past = Round(visit, round_number or latest_resolved(visit) or visit.state.round)
    if not past.resolution:
        return visit.page(request, "league/report.html", round=past, rounds=rounds_so_far(visit))
    outcomes = of_kind(past.resolution, OrderResolved)
    dispatches = _dispatches(past, outcomes)
    [revealed] = of_kind(past.resolution, OrdersRevealed)
    return visit.page(
        request,
        "league/report.html",
        round=past,
        rounds=rounds_so_far(visit),
        map=scenes.svg(scenes.with_outcomes(scenes.scene_of(visit, past.resolved), outcomes)),
        mine=next((dispatch for dispatch in dispatches if dispatch.general == visit.me), None),
        dispatches=dispatches,
        receipts=[
            (
                past.voice.whose_banner(event.banner),
                f"{salt} {past.number} {event.banner} {event.order}",
                receipt(salt, past.number, event.banner, event.order),
            )
            for event in outcomes
            if event.order and (salt := revealed.salts.get(event.banner))
        ],
    )


def _dispatches(past: Round, outcomes: list[OrderResolved]) -> list[Dispatch]:
    voice = past.voice
    rows = defaultdict(list)
    for event in outcomes:
        banner, account = terms.capitalised(voice.banner(event.banner)), what_happened(event, voice)
        rows[event.general].append(
            OrderRow(event, banner, voice.order(event.order), terms.outcome(event.outcome), account)
        )
    income = defaultdict(list)
    for line in of_kind(past.close, Booked):
        if line.cause in INCOME:
            income[line.general].append((purpose(line), line))
    resolved, closed = _by_general(past.resolution), _by_general(past.close)
    return [
        Dispatch(general, rows[general], told(resolved[general], voice), told(closed[general], voice), income[general])
        for general in past.resolved.initiative
    ]


def _by_general(record: LeagueRecord | None) -> defaultdict[str, list[Event]]:
    """The events that have no place of their own in a dispatch."""
    sorted_out = defaultdict(list)
    for event in record.events if record else ():
        if not isinstance(event, OrderResolved | BattleMade) and not (
            isinstance(event, Booked) and event.cause in INCOME
        ):
            for general in concerns(event):
                sorted_out[general].append(event)
    return sorted_out


@dataclass(frozen=True)
class LogLine:
    at: datetime
    actor: str
    lines: list[Told]
    departure: bool = False
    superseded: bool = False
    correction: str | None = None


@require_safe
@league_page(Access.READER)
def log(request: HttpRequest, visit: Visit, round_number: int | None = None) -> HttpResponse:
    rounds = rounds_so_far(visit)
    past = Round(visit, round_number or visit.state.round)
    chapters = [0, past.number] if past.number == rounds[0] else [past.number]
    lines = [_log_line(past, entry) for chapter in chapters for entry in journal.log(past.game, chapter=chapter)]
    lines = [line for line in lines if line.lines or line.correction is not None]  # a redone command may do nothing
    for note in visit.league.notes.filter(round__in=chapters).select_related("seat").order_by("pk"):
        lines.append(LogLine(note.at, "", [Told(notes.wording(note), "")]))
    lines.sort(key=lambda line: line.at)
    return visit.page(request, "league/log.html", round=past, rounds=rounds, lines=lines[::-1])


def _log_line(past: Round, entry: LeagueRecord | Correction) -> LogLine:
    if isinstance(entry, Correction):
        return LogLine(entry.at, entry.actor, [], correction=entry.reason)
    events = entry.events
    if isinstance(entry.command, Start | Resolve | Close):  # the round's report has the rest
        events = tuple(event for event in events if not concerns(event))
    departure = any(event.cause not in (Timing.PLANNED, Timing.EXTENDED) for event in of_kind(entry, Scheduled))
    return LogLine(entry.at, entry.actor, told(events, past.voice), departure, entry.superseded_by is not None)
