"""Keeping the deadline's job in step with the calendar."""

from estandarte.campaign.state import State
from estandarte.web import jobs
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.store import DEADLINE_JOB


def follow_calendar(locked: LockedLeague) -> None:
    if not locked.calendar_moved:
        return
    due, schedule = locked.deadline, locked.state.schedule
    if due is None or (schedule and schedule.held and is_disputed(locked.state)):
        jobs.cancel(DEADLINE_JOB, str(locked.league.pk))
    else:
        jobs.schedule(DEADLINE_JOB, str(locked.league.pk), due)


def is_disputed(state: State) -> bool:
    return any(battle.disputed for battle in state.battles.values())
