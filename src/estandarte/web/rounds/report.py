"""What happened in a round and why: its report."""

from collections import defaultdict
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from estandarte.campaign.battles import BattleMade
from estandarte.campaign.draft import Event
from estandarte.campaign.orders import receipt
from estandarte.campaign.resolution import OrderResolved, OrdersRevealed
from estandarte.campaign.treasury import INCOME, Booked
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.events import generals_concerned
from estandarte.narration.campaign.ledger import describe_ledger_line
from estandarte.narration.campaign.objections import describe_order_outcome
from estandarte.web.league import scenes
from estandarte.web.league.citations import CitedText, narrate
from estandarte.web.league.history import Round, latest_resolved, of_kind, rounds_so_far
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.store import LeagueRecord
from estandarte.web.league.viewer import LeagueViewer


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
    consequences: list[CitedText]
    at_the_close: list[CitedText]
    income: list[tuple[str, Booked]]

    @property
    def total(self) -> int:
        return sum(line.amount for _purpose, line in self.income)


@require_safe
@league_page(Access.READER)
def round_report(request: HttpRequest, viewer: LeagueViewer, round_number: int | None = None) -> HttpResponse:
    past = Round(viewer, round_number or latest_resolved(viewer) or viewer.state.round)
    if not past.resolution:
        return render_page(request, viewer, "rounds/report.html", round=past, rounds=rounds_so_far(viewer))
    outcomes = of_kind(past.resolution, OrderResolved)
    dispatches = _dispatches(past, outcomes)
    [revealed] = of_kind(past.resolution, OrdersRevealed)
    return render_page(
        request,
        viewer,
        "rounds/report.html",
        round=past,
        rounds=rounds_so_far(viewer),
        map=scenes.svg(scenes.with_outcomes(scenes.scene_of(viewer, past.resolved), outcomes)),
        mine=next((dispatch for dispatch in dispatches if dispatch.general == viewer.me), None),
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
        banner, account = terms.capitalised(voice.banner(event.banner)), describe_order_outcome(event, voice)
        rows[event.general].append(
            OrderRow(event, banner, voice.order(event.order), terms.outcome(event.outcome), account)
        )
    income = defaultdict(list)
    for line in of_kind(past.close, Booked):
        if line.cause in INCOME:
            income[line.general].append((describe_ledger_line(line), line))
    resolved, closed = _by_general(past.resolution), _by_general(past.close)
    return [
        Dispatch(
            general, rows[general], narrate(resolved[general], voice), narrate(closed[general], voice), income[general]
        )
        for general in past.resolved.initiative
    ]


def _by_general(record: LeagueRecord | None) -> defaultdict[str, list[Event]]:
    """The events that have no place of their own in a dispatch."""
    sorted_out = defaultdict(list)
    for event in record.events if record else ():
        if not isinstance(event, OrderResolved | BattleMade) and not (
            isinstance(event, Booked) and event.cause in INCOME
        ):
            for general in generals_concerned(event):
                sorted_out[general].append(event)
    return sorted_out
