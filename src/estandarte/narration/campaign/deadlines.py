"""A round's deadlines, as reminders and calendars name them."""

from datetime import datetime, timedelta
from typing import NamedTuple

from estandarte.campaign.state import Phase, State
from estandarte.i18n import _


class Deadline(NamedTuple):
    stage: str  # stored with a notice
    due: datetime
    allowed: timedelta  # the length of its window by the rules

    @property
    def title(self) -> str:
        return stage_title(self.stage)


def stage_title(stage: str) -> str:
    titles = {"orders": _("Deadline for orders"), "flight": _("Deadline to flee"), "close": _("Close of the round")}
    return titles[stage]


def coming_deadlines(state: State, now: datetime) -> list[Deadline]:
    """The deadlines of this round that are still ahead, in order."""
    schedule, rules = state.schedule, state.rules
    if schedule is None:
        return []
    found = [Deadline("close", schedule.close_due, timedelta(days=rules.battle_days))]
    if state.phase is Phase.ORDERS:
        found.insert(0, Deadline("orders", schedule.orders_due, timedelta(days=rules.order_days)))
    elif schedule.flight_due and schedule.flight_due < schedule.close_due:
        found.insert(0, Deadline("flight", schedule.flight_due, timedelta(hours=rules.flight_hours)))
    return [deadline for deadline in found if deadline.due > now]
