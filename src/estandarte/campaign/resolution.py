"""The resolution: every secret order is revealed and takes effect at once."""

from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum

from estandarte.campaign import calendar, pairing, works
from estandarte.campaign.battles import BattleMade
from estandarte.campaign.charges import Engagements
from estandarte.campaign.checking import check_orders, rule_of_construction
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.marches import fall_short, march
from estandarte.campaign.meetings import fight_meetings
from estandarte.campaign.orders import Objection, Order, OrderKind
from estandarte.campaign.round_events import with_event_points
from estandarte.campaign.ruleset import Meeting
from estandarte.campaign.state import Banner, Phase, general_of
from estandarte.campaign.survey import Survey
from estandarte.campaign.territory import conquer

_RULE_OF_ORDER = {
    OrderKind.HOLD: Rule.ONE_ORDER,
    OrderKind.MOVE: Rule.CONQUEST,
    OrderKind.CHARGE: Rule.CHARGES,
    OrderKind.SUPPORT: Rule.SUPPORT,
    OrderKind.RAZE: Rule.RAZING,
}


class Outcome(StrEnum):
    DONE = "done"
    HALTED = "halted"
    PINNED = "pinned"
    TURNED_AWAY = "turned_away"
    REFUSED = "refused"


class OrdersRevealed(Event, frozen=True, tag="orders_revealed"):
    round: int
    salts: dict[str, str] = {}  # by banner, to check receipts with

    def record(self, draft: Draft) -> None:
        draft.update(phase=Phase.BATTLES)


class OrderResolved(Event, frozen=True, omit_defaults=True, tag="order_resolved"):
    banner: str
    start: int | None  # None if there is no such banner
    order: Order | None  # None if none was given
    outcome: Outcome
    reason: Objection | None = None  # for a refusal, a pin or a turning away
    entered: tuple[int, ...] = ()
    halt: Objection | None = None
    waiting: int = 0

    @property
    def general(self) -> str:
        return general_of(self.banner)

    def record(self, draft: Draft) -> None:
        if self.start is not None:
            working = self.outcome is Outcome.DONE and self.order and self.order.kind in works.WORKS
            square = self.entered[-1] if self.entered else self.start
            draft.update_banner(self.banner, square=square, waiting=self.waiting, work=self.order if working else None)


class Resolve(Command, frozen=True, tag="resolve"):
    orders: dict[str, Order]
    at: datetime | None = None
    salts: dict[str, str] = {}

    def decide(self, draft: Draft) -> None:
        draft.state.require(Phase.ORDERS)
        draft.emit(OrdersRevealed(draft.state.round, self.salts, rule=Rule.SECRECY))
        carry_out(draft, self.orders)
        if draft.state.rules.has_pairings:
            pairing.pair_the_idle(draft)
        calendar.open_battle_window(draft, self.at)


def carry_out(draft: Draft, orders: Mapping[str, Order]) -> None:
    """Steps 1 to 5. Everything is worked out on the day-1 map before the first event changes it."""
    survey = Survey(draft.state)
    banners = draft.state.banners_by_initiative()
    refusals = check_orders(survey, orders)
    valid = {banner: order for banner, order in orders.items() if banner not in refusals}
    obeying = [banner for banner in banners if banner.id in valid]
    engagements = Engagements(survey, obeying, valid)

    columns = []
    for banner in obeying:
        if banner.id in engagements.turned_away:
            columns.append((banner, fall_short(survey, banner, valid[banner.id].route)))
        elif valid[banner.id].kind is OrderKind.MOVE and banner.id not in engagements.pinned:
            columns.append((banner, valid[banner.id].route))
    entered, halts = march(survey, columns, engagements.battles)

    for banner in banners:
        route, halt = entered.get(banner.id, ()), halts.get(banner.id)
        draft.emit(_account(banner, orders.get(banner.id), refusals.get(banner.id), engagements, route, halt))
        if route:
            conquer(draft, banner.general, route, Rule.CONQUEST)
    for name in sorted(refusals.keys() - draft.state.banners.keys()):
        draft.emit(OrderResolved(name, None, orders[name], Outcome.REFUSED, refusals[name], rule=Rule.ONE_ORDER))
    for battle in engagements.battles:
        draft.emit(BattleMade(with_event_points(draft.state, battle), rule=Rule.CHARGES))
    if draft.state.rules.meeting is Meeting.BATTLE:
        moving = (name for name in halts if valid[name].kind is OrderKind.MOVE)
        fight_meetings(draft, [(name, halts[name].square) for name in moving])
    works.lay_out_sites(draft, [banner.id for banner in obeying if valid[banner.id].builds])


def _account(
    banner: Banner,
    order: Order | None,
    refusal: Objection | None,
    engagements: Engagements,
    entered: tuple[int, ...],
    halt: Objection | None,
) -> OrderResolved:
    if refusal:
        return OrderResolved(banner.id, banner.square, order, Outcome.REFUSED, refusal, rule=refusal.rule)
    if reason := engagements.pinned.get(banner.id):
        outcome = Outcome.PINNED
    elif reason := engagements.turned_away.get(banner.id):
        outcome = Outcome.TURNED_AWAY
    else:
        outcome = Outcome.HALTED if halt else Outcome.DONE
    waiting = banner.waiting + 1 if reason and order and order.kind is OrderKind.CHARGE else 0
    rule = cause.rule if (cause := reason or halt) else _rule_of(order)
    return OrderResolved(banner.id, banner.square, order, outcome, reason, entered, halt, waiting, rule=rule)


def _rule_of(order: Order | None) -> Rule:
    if order is None:
        return Rule.SILENCE
    return rule_of_construction(order.builds) if order.builds else _RULE_OF_ORDER[order.kind]
