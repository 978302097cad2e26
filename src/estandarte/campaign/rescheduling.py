"""The director's own dates: moving the next deadline either way, the weekday of closes, and ending a break."""

from datetime import date, datetime, timedelta

from msgspec.structs import replace

from estandarte.campaign import calendar
from estandarte.campaign.calendar import Scheduled, Timing
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft
from estandarte.campaign.state import Schedule, State
from estandarte.refusal import Refusal

NOTICE_HOURS = 24  # the least that a deadline brought forward leaves the players


class Reschedule(Command, frozen=True, tag="reschedule"):
    """Put the next deadline on that day. The later ones move as many days, and later rounds close on `weekday`."""

    at: datetime
    day: date
    weekday: int | None = None
    note: str = ""

    def decide(self, draft: Draft) -> None:
        state, before = draft.state, calendar.running_schedule(draft.state)
        calendar.check_dates(state, self.at, self.day, self.weekday)
        days = (self.day - next_deadline_day(state)).days
        schedule = replace(_moved(state, days, self.at) if days else before, weekday=self.weekday)
        if days < 0:  # the days come out of a break first, and then go back to the round's allowance of extension
            from_break = min(-days, break_days_left(state, self.at))
            schedule = replace(
                schedule,
                break_ends=before.break_ends and before.break_ends - timedelta(days=from_break),
                extended_days=max(0, before.extended_days + days + from_break),
            )
        if schedule != before:
            draft.emit(Scheduled(state.phase, schedule, Timing.MOVED, days, self.note, rule=Rule.CALENDAR))


class EndBreak(Command, frozen=True, tag="end_break"):
    """Play resumes on that day, with as many days to each deadline as were left when the break began."""

    at: datetime
    day: date

    def decide(self, draft: Draft) -> None:
        state, ends = draft.state, calendar.running_schedule(draft.state).break_ends
        if ends is None or not break_days_left(state, self.at):
            raise Refusal("no_break", Rule.CALENDAR)
        if not calendar.local_day(state, self.at) <= self.day < ends:
            raise Refusal("outside_break", Rule.CALENDAR)
        days = (self.day - ends).days
        schedule = replace(_moved(state, days, self.at), break_ends=self.day)
        draft.emit(Scheduled(state.phase, schedule, Timing.RESUMED, days, rule=Rule.CALENDAR))


def next_deadline_day(state: State) -> date:
    return calendar.local_day(state, calendar.deadline(state) or calendar.running_schedule(state).close_due)


def break_days_left(state: State, at: datetime) -> int:
    ends = state.schedule.break_ends if state.schedule else None
    return max(0, (ends - calendar.local_day(state, at)).days) if ends else 0


def _moved(state: State, days: int, at: datetime) -> Schedule:
    schedule = calendar.shifted(state, calendar.running_schedule(state), days)
    due = calendar.deadline(replace(state, schedule=schedule)) or schedule.close_due
    if due <= at + timedelta(hours=NOTICE_HOURS if days < 0 else 0):
        raise Refusal("too_little_notice", Rule.CALENDAR, hours=NOTICE_HOURS)
    return schedule
