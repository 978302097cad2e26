"""Ending a phase: by the clock, exactly once, or early at the director's word."""

from django.dispatch import Signal

from estandarte.campaign.calendar import HoldClose, deadline
from estandarte.campaign.close import Close
from estandarte.campaign.state import Phase, State
from estandarte.web import clock, jobs
from estandarte.web.league.legacy import sitting
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.store import DEADLINE_JOB, game_of, journal
from estandarte.web.models import Job, League
from estandarte.web.orders import secret_orders

# Sent with `league` before a resolution or a close, outside its transaction.
about_to_advance = Signal()


def advance(table: LockedLeague) -> None:
    if table.state.phase is Phase.ORDERS:
        table.submit(secret_orders.resolution(table))
    else:
        table.submit(Close(table.now))


def meet_deadline(job: Job) -> None:
    league = League.objects.filter(pk=int(job.key)).first()
    if league is None:
        return
    state = journal.state(game_of(league))
    if (due := deadline(state)) and clock.now() >= due and not _is_disputed(state):
        about_to_advance.send(League, league=league)
    with sitting(league) as table:
        # The state says whether the step is due, so a job that runs twice finds nothing to do.
        if (due := deadline(table.state)) is None:
            return
        if table.now < due:
            raise jobs.Retry(due)
        if _is_disputed(table.state):
            table.submit(HoldClose())
        else:
            advance(table)


def follow_calendar(locked: LockedLeague) -> None:
    if not locked.calendar_moved:
        return
    due, schedule = locked.deadline, locked.state.schedule
    if due is None or (schedule and schedule.held and _is_disputed(locked.state)):
        jobs.cancel(DEADLINE_JOB, str(locked.league.pk))
    else:
        jobs.schedule(DEADLINE_JOB, str(locked.league.pk), due)


def _is_disputed(state: State) -> bool:
    return any(battle.disputed for battle in state.battles.values())
