"""One reminder before each deadline, for those who still have something to do."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils.translation import gettext as _

from estandarte.campaign.state import Phase, State
from estandarte.web import clock, jobs
from estandarte.web.league import outbox, todo
from estandarte.web.league.legacy import sitting
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.outbox import Kind
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Job, League, Notice, User
from estandarte.web.orders import secret_orders

JOB = "league.remind"
WARNING = {"orders": timedelta(hours=24), "flight": timedelta(hours=12), "close": timedelta(hours=48)}
# A short extension does not repeat a reminder. After a break of more than this, the first one is long forgotten.
FORGOTTEN_AFTER = timedelta(days=7)


class Deadline(NamedTuple):
    stage: str  # stored with a notice
    due: datetime
    allowed: timedelta  # the length of its window by the rules

    @property
    def remind_at(self) -> datetime:
        return self.due - min(WARNING[self.stage], self.allowed / 2)

    @property
    def title(self) -> str:
        return title_of(self.stage)


def title_of(stage: str) -> str:
    return {"orders": _("Deadline for orders"), "flight": _("Deadline to flee"), "close": _("Close of the round")}[
        stage
    ]


def coming(state: State) -> list[Deadline]:
    """The deadlines of this round that are still ahead, in order."""
    schedule, rules = state.schedule, state.rules
    if schedule is None:
        return []
    found = [Deadline("close", schedule.close_due, timedelta(days=rules.battle_days))]
    if state.phase is Phase.ORDERS:
        found.insert(0, Deadline("orders", schedule.orders_due, timedelta(days=rules.order_days)))
    elif schedule.flight_due and schedule.flight_due < schedule.close_due:
        found.insert(0, Deadline("flight", schedule.flight_due, timedelta(hours=rules.flight_hours)))
    return [deadline for deadline in found if deadline.due > clock.now()]


def deadline_of(notice: Notice, state: State) -> Deadline | None:
    """What a reminder is about, as it stands now. None once it has passed, or the director has stepped over it."""
    ahead = coming(state) if notice.round == state.round else []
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
        _plan(locked.league, coming(locked.state))


def _plan(league: League, deadlines: list[Deadline]) -> None:
    if deadlines:
        jobs.schedule(JOB, str(league.pk), min(deadline.remind_at for deadline in deadlines))
    else:
        jobs.cancel(JOB, str(league.pk))


def remind(job: Job) -> None:
    """Queue a reminder for all who want one. Who has something to do is asked only as each is sent."""
    if (league := League.objects.filter(pk=int(job.key)).first()) is None:
        return
    with sitting(league) as table:
        ahead = coming(table.state)
        for deadline in ahead:
            if deadline.remind_at <= table.now:
                _queue(league, table.state.round, deadline)
        _plan(league, [deadline for deadline in ahead if deadline.remind_at > table.now])


def _queue(league: League, round_number: int, deadline: Deadline) -> None:
    earlier = league.notices.filter(kind=Kind.REMINDER, round=round_number, details__stage=deadline.stage)
    reminded = {
        notice.user_id
        for notice in earlier
        if not notice.done_at or deadline.due - datetime.fromisoformat(notice.details["due"]) <= FORGOTTEN_AFTER
    }
    details = {"stage": deadline.stage, "due": deadline.due.isoformat()}
    if None not in reminded:
        outbox.post(league, Kind.REMINDER, round_number, **details)
    for user in _members(league, reminder_choice__by_mail=True):
        if user.pk not in reminded:
            outbox.mail(league, user, Kind.REMINDER, round_number, **details)
