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
FURTHEST_DAYS = 366  # ahead, of a date that the director chooses


class Timing(StrEnum):
    """Why the dates are what they are. All but the first two depart from R-04."""

    PLANNED = "planned"
    EXTENDED = "extended"
    EARLY = "early"
    DOWNTIME = "downtime"
    HELD = "held"
    BREAK = "break"
    RESUMED = "resumed"
    MOVED = "moved"


class Step(StrEnum):
    """What happens at a deadline. Each is the tag of the command that does it."""

    RESOLVE = "resolve"
    CHECK_CHALLENGES = "check_challenges"
    FORFEIT_UNANSWERED = "forfeit_unanswered"
    CLOSE = "close"


class Scheduled(Event, frozen=True, tag="scheduled"):
    phase: Phase
    schedule: Schedule
    cause: Timing
    days: int = 0
    note: str = ""
    opening: bool = False  # of a round of challenges, which has no phase of orders

    def record(self, draft: Draft) -> None:
        draft.update(schedule=self.schedule)


class Extend(Command, frozen=True, tag="extend"):
    """Lengthen the phase in progress, under R-04."""

    days: int

    def decide(self, draft: Draft) -> None:
        schedule = running_schedule(draft.state)
        left = draft.state.rules.extension_days - schedule.extended_days
        if not 1 <= self.days <= left:
            raise Refusal("extension_limit", Rule.EXTENSION, left=max(left, 0))
        schedule = replace(shifted(draft.state, schedule, self.days), extended_days=schedule.extended_days + self.days)
        draft.emit(Scheduled(draft.state.phase, schedule, Timing.EXTENDED, self.days, rule=Rule.EXTENSION))


class TakeBreak(Command, frozen=True, tag="take_break"):
    """Stop the calendar for a club's holidays."""

    days: int
    note: str = ""
    at: datetime | None = None  # without it, the break has no last day on record

    def decide(self, draft: Draft) -> None:
        schedule = running_schedule(draft.state)
        if not 1 <= self.days <= 366:
            raise Refusal("break_length", Rule.DEADLINES, limit=366)
        schedule = shifted(draft.state, schedule, self.days)
        if self.at:
            begins = max(local_day(draft.state, self.at), schedule.break_ends or date.min)
            schedule = replace(schedule, break_ends=begins + timedelta(days=self.days))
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
        if disputed and not running_schedule(draft.state).held:
            draft.emit(CloseHeld(disputed, rule=Rule.REPORTS))


def next_step(state: State) -> Step | None:
    if state.phase not in IN_SEASON:
        return None
    if state.before_games:
        return Step.CHECK_CHALLENGES if state.early_days else Step.RESOLVE
    schedule = state.schedule
    if schedule and schedule.answers_due and schedule.answers_due < schedule.close_due and state.binding_challenges():
        return Step.FORFEIT_UNANSWERED
    return Step.CLOSE


def deadline(state: State) -> datetime | None:
    """When the next step is due."""
    schedule, step = state.schedule, next_step(state)
    if schedule is None or step is None:
        return None
    return {
        Step.RESOLVE: schedule.orders_due,
        Step.CHECK_CHALLENGES: schedule.challenges_due,
        Step.FORFEIT_UNANSWERED: schedule.answers_due,
        Step.CLOSE: schedule.close_due,
    }[step]


def schedule_round(
    draft: Draft, at: datetime | None, first_day: date | None = None, weekday: int | None = None
) -> None:
    """Date a round that opens at `at`. The first can be counted from a later day, and choose the weekday of closes."""
    state, previous = draft.state, draft.state.schedule
    if at is None:
        return
    check_dates(state, at, first_day, weekday)
    weekday = previous.weekday if previous else weekday
    timing = _timing(at, previous.close_due, previous.held) if previous else Timing.PLANNED
    on_course = previous and timing in (Timing.PLANNED, Timing.EARLY)
    start = previous.close_due if previous and on_course else _next_deadline(state, at)
    start = max(start, _deadline_on(state, first_day)) if first_day else start
    close_due = close_of_round(state, start, weekday)
    if state.rules.has_challenges:
        early_end = days_after(state, close_due, state.rules.early_days - state.rules.round_days)
        schedule = Schedule(start, close_due, challenges_due=early_end if state.early_days else None, weekday=weekday)
        draft.emit(Scheduled(Phase.BATTLES, schedule, timing, opening=True, rule=Rule.DEADLINES))
        return
    schedule = Schedule(days_after(state, close_due, -state.rules.battle_days), close_due, weekday=weekday)
    draft.emit(Scheduled(Phase.ORDERS, schedule, timing, rule=_rule_of(timing)))


def close_of_round(state: State, start: datetime, weekday: int | None) -> datetime:
    return _on_weekday(state, days_after(state, start, state.rules.round_days), weekday)


def _on_weekday(state: State, due: datetime, weekday: int | None) -> datetime:
    """Never earlier, so that a weekday shortens no round."""
    return due if weekday is None else days_after(state, due, (weekday - local_day(state, due).weekday()) % 7)


def check_dates(state: State, at: datetime, day: date | None, weekday: int | None) -> None:
    if day and not 0 <= (day - local_day(state, at)).days <= FURTHEST_DAYS:
        raise Refusal("day_out_of_range", Rule.CALENDAR, limit=FURTHEST_DAYS)
    if weekday not in (None, *range(7)):
        raise Refusal("no_such_weekday", Rule.CALENDAR)


def open_battle_window(draft: Draft, at: datetime | None) -> None:
    state, schedule = draft.state, draft.state.schedule
    if at is None or schedule is None:
        return
    timing = _timing(at, schedule.orders_due, held=False)
    if timing is Timing.DOWNTIME:
        close_due = days_after(state, _next_deadline(state, at), state.rules.battle_days)
        schedule = replace(schedule, close_due=_on_weekday(state, close_due, schedule.weekday))
    schedule = replace(schedule, flight_due=at.astimezone(UTC) + timedelta(hours=state.rules.flight_hours))
    draft.emit(Scheduled(Phase.BATTLES, schedule, timing, rule=_rule_of(timing)))


def end_early_days(draft: Draft, at: datetime | None) -> None:
    state, schedule = draft.state, draft.state.schedule
    if schedule is None or schedule.challenges_due is None:
        return
    at = at or schedule.challenges_due
    timing, rules = _timing(at, schedule.challenges_due, held=False), state.rules
    if timing is Timing.DOWNTIME:
        days_left = rules.round_days - rules.early_days
        close_due = days_after(state, _next_deadline(state, at), days_left)
        schedule = replace(schedule, close_due=_on_weekday(state, close_due, schedule.weekday))
    answers_due = at.astimezone(UTC) + timedelta(hours=rules.answer_hours) if state.binding_challenges() else None
    schedule = replace(schedule, challenges_due=None, answers_due=answers_due)
    draft.emit(Scheduled(Phase.BATTLES, schedule, timing, rule=Rule.DEADLINES))


def days_after(state: State, moment: datetime, days: int) -> datetime:
    """The deadline that many local days after the day of `moment`."""
    return _deadline_on(state, local_day(state, moment) + timedelta(days=days))


def local_day(state: State, moment: datetime) -> date:
    return moment.astimezone(ZoneInfo(state.time_zone)).date()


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


def running_schedule(state: State) -> Schedule:
    state.require(*IN_SEASON)
    if state.schedule is None:
        raise Refusal("no_calendar", Rule.DEADLINES)
    return state.schedule


def shifted(state: State, schedule: Schedule, days: int) -> Schedule:
    orders_due = days_after(state, schedule.orders_due, days) if state.phase is Phase.ORDERS else schedule.orders_due
    return replace(
        schedule,
        orders_due=orders_due,
        close_due=days_after(state, schedule.close_due, days),
        held=False,
        challenges_due=schedule.challenges_due and days_after(state, schedule.challenges_due, days),
        answers_due=schedule.answers_due and schedule.answers_due + timedelta(days=days),
    )
