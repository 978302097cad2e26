"""Agreeing when and where to play a battle. It binds nobody under the rules, so it stays outside the journal."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.utils.translation import gettext as _

from estandarte.campaign.close import Close
from estandarte.campaign.state import Battle, State
from estandarte.web import clock
from estandarte.web.battles.tasks import may_flee
from estandarte.web.league import todo
from estandarte.web.league.legacy import sitting
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import BattleDate, League, Seat
from estandarte.web.rejections import ActionRejected


def date_of(league: League, round_number: int, battle: Battle) -> BattleDate:
    """Blank and unsaved, until somebody proposes one."""
    key = {"league": league, "round": round_number, "battle": battle.number, "generals": _generals(battle)}
    return BattleDate.objects.filter(**key).first() or BattleDate(**key)


def is_proposed(date: BattleDate) -> bool:
    """A proposal lapses when its time comes."""
    return date.proposed_start is not None and date.proposed_start > clock.now()


def agreed_dates(viewer: LeagueViewer) -> list[BattleDate]:
    """The visitor's own, of every round, less those of battles that are off."""
    agreed = viewer.league.battle_dates.exclude(start=None).order_by("round", "battle")
    mine = [date for date in agreed if viewer.me in date.generals.split()]
    return [date for date in mine if date.round != viewer.state.round or not _is_off(date, viewer.state)]


def propose(viewer: LeagueViewer, round_number: int, number: int, start: datetime, place: str) -> bool:
    """True if that settles it: the opponent had proposed the same, or there is no opponent to ask."""
    with _changing(viewer, round_number, number) as (table, date):
        assert table.state.schedule is not None
        if not table.now < start < table.state.schedule.close_due:
            close = viewer.voice.moment(table.state.schedule.close_due)
            raise ActionRejected(_("Choose a time between now and the close, on %(when)s.") % {"when": close})
        echoed = (date.proposed_start, date.proposed_place) == (start, place) and date.proposed_by != viewer.me
        settled = echoed or date.generals == viewer.me or (date.start, date.place) == (start, place)
        date.proposed_by, date.proposed_start, date.proposed_place = viewer.me, start, place
        if settled:
            _settle(date)
    return settled


def accept(viewer: LeagueViewer, round_number: int, number: int, revision: str) -> None:
    with _changing(viewer, round_number, number, revision) as (_table, date):
        if not is_proposed(date) or date.proposed_by == viewer.me:
            raise ActionRejected(_("There is no date for you to accept. Propose one."))
        _settle(date)


def call_off(viewer: LeagueViewer, round_number: int, number: int, revision: str) -> None:
    """Drop the proposal or, if there is none, the agreed date."""
    with _changing(viewer, round_number, number, revision) as (_table, date):
        if not is_proposed(date):
            date.start, date.place = None, ""
        _drop_proposal(date)


@contextmanager
def _changing(
    viewer: LeagueViewer, round_number: int, number: int, revision: str | None = None
) -> Iterator[tuple[LockedLeague, BattleDate]]:
    """`revision` is that of the date on the player's page, so that nobody accepts what they have not read."""
    with sitting(viewer.league, viewer.user) as table:
        table.require_time(round_number)
        battle = table.state.battles.get(number)
        if battle is None or viewer.me not in battle.generals:
            raise ActionRejected(_("Only its own players set the date of a battle."))
        if battle.report:
            raise ActionRejected(_("This battle has a result, so it needs no date."))
        date = date_of(viewer.league, round_number, battle)
        if revision not in (None, str(date.revision)):
            raise ActionRejected(_("The date has changed since that page was drawn. Look at it again."))
        yield table, date
        date.revision, date.changed_at = date.revision + 1, table.now
        date.save()


def _settle(date: BattleDate) -> None:
    date.start, date.place = date.proposed_start, date.proposed_place
    _drop_proposal(date)


def _drop_proposal(date: BattleDate) -> None:
    date.proposed_by, date.proposed_start, date.proposed_place = "", None, ""


def _generals(battle: Battle) -> str:
    return " ".join(sorted(battle.generals))


def _is_off(date: BattleDate, state: State) -> bool:
    """Whether a battle of this state's round has been cancelled, fled or forfeited."""
    if not state.battles_made:  # the last round, once it is closed
        return False
    battle = state.battles.get(date.battle)
    if battle is None or _generals(battle) != date.generals:
        return True
    return battle.report is not None and not battle.result.played


def tasks(viewer: LeagueViewer) -> Iterator[todo.Task]:
    for battle in viewer.state.battles_in_order():
        if viewer.me in battle.generals and not battle.report:
            yield from _task(viewer, battle, date_of(viewer.league, viewer.state.round, battle))


def _task(viewer: LeagueViewer, battle: Battle, date: BattleDate) -> Iterator[todo.Task]:
    url = viewer.league.url("battle", date.round, date.battle) + "#date"
    opponent, proposed = battle.opponent_of(viewer.me), is_proposed(date)
    start = date.proposed_start if proposed else date.start
    words = {"opponent": viewer.voice.general(opponent), "when": start and viewer.voice.moment(start)}
    if proposed and date.proposed_by != viewer.me:
        yield todo.Task(_("%(opponent)s proposes a date for your battle") % words, url, _("Answer"), start)
    elif proposed:
        yield todo.Task(_("Waiting for %(opponent)s to accept your date") % words, url, _("Open"), done=True)
    elif start:
        yield todo.Task(_("You play against %(opponent)s on %(when)s") % words, url, _("Open"), done=True)
    elif opponent and not may_flee(viewer, battle):
        yield todo.Task(_("Agree a date with %(opponent)s") % words, url, _("Propose"), optional=True)


def drop_unused_dates(locked: LockedLeague) -> None:
    for before in (recorded.before for recorded in locked.recorded if isinstance(recorded.command, Close)):
        for date in locked.league.battle_dates.filter(round=before.round):
            if date.start is None or _is_off(date, before):
                date.delete()


def drop_dates_of(seat: Seat) -> None:
    """When its player leaves. A date is between two people, and its place may be the home of one."""
    for date in seat.league.battle_dates.all():
        if seat.general in date.generals.split():
            date.delete()
