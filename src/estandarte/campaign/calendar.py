"""Deadlines. They are counted in local days and fall at one local hour, whatever the clocks do in between."""

from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.state import IN_SEASON, Phase, Schedule, State
from estandarte.refusal import Refusal

# A step that runs within this of its deadline ran on time. Any later, and the server was down.
PUNCTUALITY = timedelta(minutes=15)


class Timing(StrEnum):
    """Why the dates are what they are. All but the first two depart from R-04."""

    PLANNED = "planned"
    EXTENDED = "extended"
    EARLY = "early"
    DOWNTIME = "downtime"
    HELD = "held"
    BREAK = "break"


class Scheduled(Event, frozen=True, tag="scheduled"):
    phase: Phase
    schedule: Schedule
    cause: Timing
    days: int = 0
    note: str = ""

    def record(self, draft: Draft) -> None:
        draft.update(schedule=self.schedule)


class Extend(Command, frozen=True, tag="extend"):
    """Lengthen the phase in progress, under R-04."""

    days: int

    def decide(self, draft: Draft) -> None:
        schedule = _running_schedule(draft.state)
        left = draft.state.rules.extension_days - schedule.extended_days
        if not 1 <= self.days <= left:
            raise Refusal("extension_limit", Rule.EXTENSION, left=max(left, 0))
        schedule = replace(_shifted(draft.state, schedule, self.days), extended_days=schedule.extended_days + self.days)
        draft.emit(Scheduled(draft.state.phase, schedule, Timing.EXTENDED, self.days, rule=Rule.EXTENSION))


class TakeBreak(Command, frozen=True, tag="take_break"):
    """Stop the calendar for a club's holidays."""

    days: int
    note: str = ""

    def decide(self, draft: Draft) -> None:
        schedule = _running_schedule(draft.state)
        if not 1 <= self.days <= 366:
            raise Refusal("break_length", Rule.DEADLINES, limit=366)
        schedule = _shifted(draft.state, schedule, self.days)
        draft.emit(Scheduled(draft.state.phase, schedule, Timing.BREAK, self.days, self.note, rule=Rule.DEADLINES))


class CloseHeld(Event, frozen=True, tag="close_held"):
    battles: tuple[int, ...]

    def record(self, draft: Draft) -> None:
        assert draft.state.schedule is not None
        draft.update(schedule=replace(draft.state.schedule, held=True))


class HoldClose(Command, frozen=True, tag="hold_close"):
    """Put on record that the close is due, and waits for a ruling."""

    def decide(self, draft: Draft) -> None:
        disputed = tuple(battle.number for battle in draft.state.battles_in_order() if battle.disputed)
        if disputed and not _running_schedule(draft.state).held:
            draft.emit(CloseHeld(disputed, rule=Rule.REPORTS))


def deadline(state: State) -> datetime | None:
    """When the phase in progress ends."""
    if state.schedule is None or state.phase not in IN_SEASON:
        return None
    return state.schedule.orders_due if state.phase is Phase.ORDERS else state.schedule.close_due


def schedule_round(draft: Draft, at: datetime | None) -> None:
    """Date a round that opens at `at`."""
    state, previous = draft.state, draft.state.schedule
    if at is None:
        return
    timing = _timing(at, previous.close_due, previous.held) if previous else Timing.PLANNED
    on_course = previous and timing in (Timing.PLANNED, Timing.EARLY)
    start = previous.close_due if previous and on_course else _next_deadline(state, at)
    orders_due = days_after(state, start, state.rules.order_days)
    schedule = Schedule(orders_due, days_after(state, orders_due, state.rules.battle_days))
    draft.emit(Scheduled(Phase.ORDERS, schedule, timing, rule=_rule_of(timing)))


def open_battle_window(draft: Draft, at: datetime | None) -> None:
    state, schedule = draft.state, draft.state.schedule
    if at is None or schedule is None:
        return
    timing = _timing(at, schedule.orders_due, held=False)
    if timing is Timing.DOWNTIME:
        schedule = replace(schedule, close_due=days_after(state, _next_deadline(state, at), state.rules.battle_days))
    schedule = replace(schedule, flight_due=at.astimezone(UTC) + timedelta(hours=state.rules.flight_hours))
    draft.emit(Scheduled(Phase.BATTLES, schedule, timing, rule=_rule_of(timing)))


def days_after(state: State, moment: datetime, days: int) -> datetime:
    """The deadline that many local days after the day of `moment`."""
    return _deadline_on(state, moment.astimezone(ZoneInfo(state.time_zone)).date() + timedelta(days=days))


def _deadline_on(state: State, day: date) -> datetime:
    return datetime.combine(day, time(state.rules.deadline_hour), ZoneInfo(state.time_zone)).astimezone(UTC)


def _next_deadline(state: State, at: datetime) -> datetime:
    today = days_after(state, at, 0)
    return today if today >= at else days_after(state, at, 1)


def _timing(at: datetime, due: datetime, held: bool) -> Timing:
    if at < due:
        return Timing.EARLY
    if at <= due + PUNCTUALITY:
        return Timing.PLANNED
    return Timing.HELD if held else Timing.DOWNTIME


def _rule_of(timing: Timing) -> Rule:
    return Rule.ROUND if timing is Timing.PLANNED else Rule.DEADLINES


def _running_schedule(state: State) -> Schedule:
    state.require(*IN_SEASON)
    if state.schedule is None:
        raise Refusal("no_calendar", Rule.DEADLINES)
    return state.schedule


def _shifted(state: State, schedule: Schedule, days: int) -> Schedule:
    orders_due = days_after(state, schedule.orders_due, days) if state.phase is Phase.ORDERS else schedule.orders_due
    return replace(schedule, orders_due=orders_due, close_due=days_after(state, schedule.close_due, days), held=False)
