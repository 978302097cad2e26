"""A round's deadlines, as reminders and calendars name them."""

from datetime import datetime, timedelta
from typing import NamedTuple

from estandarte.campaign.calendar import Step, next_step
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
    return {
        "orders": _("Deadline for orders"),
        "flight": _("Deadline to flee"),
        "challenges": _("Deadline for first challenges"),
        "answers": _("Deadline to answer a challenge"),
        "close": _("Close of the round"),
    }[stage]


def next_stage(state: State) -> str:
    """That of `calendar.deadline`."""
    stages = {Step.RESOLVE: "orders", Step.CHECK_CHALLENGES: "challenges", Step.FORFEIT_UNANSWERED: "answers"}
    return stages.get(next_step(state) or Step.CLOSE, "close")


def _anyone_is_charged(state: State) -> bool:
    return any(battle.allows_flight for battle in state.battles.values())


def coming_deadlines(state: State, now: datetime) -> list[Deadline]:
    """The deadlines of this round that are still ahead, in order."""
    schedule, rules = state.schedule, state.rules
    if schedule is None:
        return []
    found = [
        Deadline(
            "close", schedule.close_due, timedelta(days=rules.round_days if rules.has_challenges else rules.battle_days)
        )
    ]
    if state.phase is Phase.ORDERS:
        found.insert(0, Deadline("orders", schedule.orders_due, timedelta(days=rules.order_days)))
    elif schedule.challenges_due:
        found.insert(0, Deadline("challenges", schedule.challenges_due, timedelta(days=rules.early_days)))
    elif schedule.answers_due and next_step(state) is Step.FORFEIT_UNANSWERED:
        found.insert(0, Deadline("answers", schedule.answers_due, timedelta(hours=rules.answer_hours)))
    elif schedule.flight_due and schedule.flight_due < schedule.close_due and _anyone_is_charged(state):
        found.insert(0, Deadline("flight", schedule.flight_due, timedelta(hours=rules.flight_hours)))
    return [deadline for deadline in found if deadline.due > now]
