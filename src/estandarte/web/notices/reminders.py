"""One reminder before each deadline, and any that a director asks for, to those who still have something to do."""

from datetime import datetime, timedelta
from typing import Any

from estandarte.campaign.state import Phase, State
from estandarte.narration.campaign.deadlines import Deadline, coming_deadlines
from estandarte.web import clock, jobs, outbox
from estandarte.web.league import todo
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League, Notice, Seat, User
from estandarte.web.notices.channel import channel_of
from estandarte.web.orders import secret_orders
from estandarte.web.outbox import Kind
from estandarte.web.push.topics import devices_of

JOB = "league.remind"
WARNING = {
    "orders": timedelta(hours=24),
    "flight": timedelta(hours=12),
    "challenges": timedelta(hours=24),
    "answers": timedelta(hours=24),
    "close": timedelta(hours=48),
}
# A short extension does not repeat a reminder. After a break of more than this, the first one is long forgotten.
FORGOTTEN_AFTER = timedelta(days=7)
BETWEEN_ASKED = timedelta(hours=12)
ASKED_NOTE = "reminded"


def _remind_at(deadline: Deadline) -> datetime:
    return deadline.due - min(WARNING[deadline.stage], deadline.allowed / 2)


def deadline_of(notice: Notice, state: State) -> Deadline | None:
    """What a reminder is about, as it stands now. None once it has passed, or the director has stepped over it."""
    ahead = coming_deadlines(state, clock.now()) if notice.round == state.round else []
    return next((deadline for deadline in ahead if deadline.stage == notice.details["stage"]), None)


def pressing(viewer: LeagueViewer, deadline: Deadline) -> list[todo.Task]:
    return [task for task in todo.tasks(viewer) if task.pressing and task.due and task.due <= deadline.due]


def to_mention(viewer: LeagueViewer, deadline: Deadline) -> list[str]:
    """Discord's ids. A mention is public, so whoever has given any order gets none, whatever else they lack."""
    league, state = viewer.league, viewer.state
    ordered = secret_orders.who_has_ordered(league, state) if state.phase is Phase.ORDERS else set()
    unmentionable = {seat.user_id for seat in viewer.seats if seat.general in ordered}
    people = [user for user in _members(league, reminder_choice__by_discord=True) if user.pk not in unmentionable]
    ids = (user.reminder_choice.discord_id for user in people if pressing(LeagueViewer(league, user), deadline))
    return list(dict.fromkeys(filter(None, ids)))


def _members(league: League, **choices: bool) -> list[User]:
    wanting = User.objects.filter(is_active=True, **choices).select_related("reminder_choice")
    members = wanting.filter(seats__league=league) | wanting.filter(directed_leagues=league)
    return list(members.distinct().order_by("name_key"))


def follow_calendar(locked: LockedLeague) -> None:
    if locked.calendar_moved:
        _plan(locked.league, coming_deadlines(locked.state, locked.now))


def _plan(league: League, deadlines: list[Deadline]) -> None:
    if deadlines and not league.archived_at:
        jobs.schedule(JOB, str(league.pk), min(_remind_at(deadline) for deadline in deadlines))
    else:
        jobs.cancel(JOB, str(league.pk))


def queue_due(locked: LockedLeague) -> None:
    """Queue a reminder for all who want one. Who has something to do is asked only as each is sent."""
    ahead = coming_deadlines(locked.state, locked.now)
    for deadline in ahead:
        if _remind_at(deadline) <= locked.now:
            _queue(locked, deadline)
    _plan(locked.league, [deadline for deadline in ahead if _remind_at(deadline) > locked.now])


def _queue(locked: LockedLeague, deadline: Deadline) -> None:
    league, number = locked.league, locked.state.round
    earlier = league.notices.filter(kind=Kind.REMINDER, round=number, details__stage=deadline.stage)
    reminded = {
        (notice.user_id, notice.device_id)
        for notice in earlier.exclude(details__has_key="asked")
        if not notice.done_at or deadline.due - datetime.fromisoformat(notice.details["due"]) <= FORGOTTEN_AFTER
    }
    details: dict[str, Any] = {"stage": deadline.stage, "due": deadline.due.isoformat()}
    if (None, None) not in reminded:
        outbox.post(league, Kind.REMINDER, number, **details)
    for user in _members(league, reminder_choice__by_mail=True):
        if (user.pk, None) not in reminded:
            outbox.mail(league, user, Kind.REMINDER, number, **details)
    devices = devices_of([*locked.director_ids, *(seat.user_id for seat in locked.seats)], Kind.REMINDER)
    untold = [device for device in devices if (device.user_id, device.pk) not in reminded]
    outbox.push(league, untold, Kind.REMINDER, number, deadline.stage, **details)


def deadline_to_ask_about(state: State, now: datetime) -> Deadline | None:
    """Flight is only a right, so the close that follows it matters more."""
    return next((deadline for deadline in coming_deadlines(state, now) if deadline.stage != "flight"), None)


def may_ask_again_at(league: League, now: datetime) -> datetime | None:
    """None if a director may ask now."""
    last = league.notes.filter(code=ASKED_NOTE, at__gt=now - BETWEEN_ASKED).order_by("at").last()
    return last.at + BETWEEN_ASKED if last else None


def queue_asked(locked: LockedLeague, deadline: Deadline) -> None:
    """Besides the automatic one, by the ways that each has chosen. The director learns nothing of who gets it."""
    league, number = locked.league, locked.state.round
    details: dict[str, Any] = {"stage": deadline.stage, "due": deadline.due.isoformat()}
    players = {seat.user_id for seat in locked.seat_of.values()} - {locked.user.pk if locked.user else None}
    outbox.post(league, Kind.REMINDER, number, asked=1, **details)
    for user in _members(league, reminder_choice__by_mail=True):
        if user.pk in players:
            outbox.mail(league, user, Kind.REMINDER, number, asked=1, **details)
    outbox.push(league, devices_of(players, Kind.REMINDER), Kind.REMINDER, number, "asked", asked=1, **details)


def out_of_reach(viewer: LeagueViewer) -> list[Seat]:
    """The active generals who have chosen no way of being reminded that works here."""
    league, seats = viewer.league, [seat for seat in viewer.seat_of.values() if seat != viewer.seat]
    reached = {device.user_id for device in devices_of((seat.user_id for seat in seats), Kind.REMINDER)}
    reached |= {user.pk for user in _members(league, reminder_choice__by_mail=True) if outbox.takes_mail(user)}
    if channel_of(league):
        mentioned = _members(league, reminder_choice__by_discord=True)
        reached |= {user.pk for user in mentioned if user.reminder_choice.discord_id}
    return [seat for seat in seats if seat.user_id not in reached and viewer.state.generals[seat.general].active]
