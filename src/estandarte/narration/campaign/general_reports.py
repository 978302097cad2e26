"""A round's events, sorted into a report for each general."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from estandarte.campaign.battles import BattleMade
from estandarte.campaign.challenges.plans import visible_events
from estandarte.campaign.draft import Event
from estandarte.campaign.resolution import OrderResolved, Outcome
from estandarte.campaign.treasury import INCOME, Booked
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.events import generals_concerned
from estandarte.narration.campaign.ledger import describe_ledger_line
from estandarte.narration.campaign.objections import describe_order_outcome
from estandarte.narration.campaign.voice import Voice


class ResolvedOrderRow(NamedTuple):
    """Worded only when it is read."""

    event: OrderResolved
    voice: Voice

    @property
    def banner(self) -> str:
        return terms.capitalised(self.voice.banner(self.event.banner))

    @property
    def order(self) -> str:
        return self.voice.order(self.event.order)

    @property
    def outcome(self) -> str:
        return terms.outcome(self.event.outcome)

    @property
    def explanation(self) -> str:
        return describe_order_outcome(self.event, self.voice)


@dataclass(frozen=True)
class GeneralReport:
    general: str
    orders: list[ResolvedOrderRow] = field(default_factory=list)
    consequences: list[Event] = field(default_factory=list)
    at_the_close: list[Event] = field(default_factory=list)
    income: list[tuple[str, Booked]] = field(default_factory=list)

    @property
    def thwarted(self) -> list[ResolvedOrderRow]:
        return [row for row in self.orders if row.event.outcome is not Outcome.DONE]

    @property
    def total(self) -> int:
        return sum(line.amount for _purpose, line in self.income)


def general_reports(voice: Voice, resolution: Iterable[Event], close: Iterable[Event]) -> list[GeneralReport]:
    """In the order of initiative. Battles are left out, because the round's report shows them apart."""
    reports = {general: GeneralReport(general) for general in voice.state.initiative}

    def concerned(event: Event) -> list[GeneralReport]:
        return [reports[general] for general in generals_concerned(event) if general in reports]

    for event in resolution:
        if isinstance(event, OrderResolved):
            reports[event.general].orders.append(ResolvedOrderRow(event, voice))
        elif not isinstance(event, BattleMade):
            for report in concerned(event):
                report.consequences.append(event)
    for event in visible_events(close, voice.listener):
        for report in concerned(event):
            if isinstance(event, Booked) and event.cause in INCOME:
                report.income.append((describe_ledger_line(event, voice.state.rules), event))
            else:
                report.at_the_close.append(event)
    return list(reports.values())
