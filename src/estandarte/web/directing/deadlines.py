"""Keeping the deadline's job in step with the calendar."""

from estandarte.campaign.calendar import Step, next_step
from estandarte.campaign.state import State
from estandarte.web import jobs
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.store import DEADLINE_JOB


def follow_calendar(locked: LockedLeague) -> None:
    if not locked.calendar_moved:
        return
    due, schedule = locked.deadline, locked.state.schedule
    if due is None or (schedule and schedule.held and close_is_disputed(locked.state)):
        jobs.cancel(DEADLINE_JOB, str(locked.league.pk))
    else:
        jobs.schedule(DEADLINE_JOB, str(locked.league.pk), due)


def close_is_disputed(state: State) -> bool:
    """A dispute holds the close, and no earlier step."""
    return next_step(state) is Step.CLOSE and any(battle.disputed for battle in state.battles.values())
