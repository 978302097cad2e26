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


def schedule_round(draft: Draft, at: datetime | None) -> None:
    """Date a round that opens at `at`."""
    state, previous = draft.state, draft.state.schedule
    if at is None:
        return
    timing = _timing(at, previous.close_due, previous.held) if previous else Timing.PLANNED
    on_course = previous and timing in (Timing.PLANNED, Timing.EARLY)
    start = previous.close_due if previous and on_course else _next_deadline(state, at)
    if state.rules.has_challenges:
        challenges_due = days_after(state, start, state.rules.early_days) if state.early_days else None
        schedule = Schedule(start, days_after(state, start, state.rules.round_days), challenges_due=challenges_due)
        draft.emit(Scheduled(Phase.BATTLES, schedule, timing, opening=True, rule=Rule.DEADLINES))
        return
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


def end_early_days(draft: Draft, at: datetime | None) -> None:
    state, schedule = draft.state, draft.state.schedule
    if schedule is None or schedule.challenges_due is None:
        return
    at = at or schedule.challenges_due
    timing, rules = _timing(at, schedule.challenges_due, held=False), state.rules
    if timing is Timing.DOWNTIME:
        days_left = rules.round_days - rules.early_days
        schedule = replace(schedule, close_due=days_after(state, _next_deadline(state, at), days_left))
    answers_due = at.astimezone(UTC) + timedelta(hours=rules.answer_hours) if state.binding_challenges() else None
    schedule = replace(schedule, challenges_due=None, answers_due=answers_due)
    draft.emit(Scheduled(Phase.BATTLES, schedule, timing, rule=Rule.DEADLINES))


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
    return replace(
        schedule,
        orders_due=orders_due,
        close_due=days_after(state, schedule.close_due, days),
        held=False,
        challenges_due=schedule.challenges_due and days_after(state, schedule.challenges_due, days),
        answers_due=schedule.answers_due and schedule.answers_due + timedelta(days=days),
    )
