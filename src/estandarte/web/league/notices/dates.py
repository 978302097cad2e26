"""Agreeing when and where to play a battle. It binds nobody under the rules, so it stays outside the journal."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.dispatch import receiver
from django.utils.translation import gettext as _

from estandarte.campaign.close import Close
from estandarte.campaign.draft import Command
from estandarte.campaign.state import Battle, State
from estandarte.web import clock
from estandarte.web.league import todo
from estandarte.web.league.claims import seat_vacated
from estandarte.web.league.service import Declined, Sitting, recorded, sitting
from estandarte.web.league.visits import Visit
from estandarte.web.models import BattleDate, League, Seat


def date_of(league: League, round_number: int, battle: Battle) -> BattleDate:
    """Blank and unsaved, until somebody proposes one."""
    key = {"league": league, "round": round_number, "battle": battle.number, "generals": _generals(battle)}
    return BattleDate.objects.filter(**key).first() or BattleDate(**key)


def is_proposed(date: BattleDate) -> bool:
    """A proposal lapses when its time comes."""
    return date.proposed_start is not None and date.proposed_start > clock.now()


def agreed_dates(visit: Visit) -> list[BattleDate]:
    """The visitor's own, of every round, less those of battles that are off."""
    agreed = visit.league.battle_dates.exclude(start=None).order_by("round", "battle")
    mine = [date for date in agreed if visit.me in date.generals.split()]
    return [date for date in mine if date.round != visit.state.round or not _is_off(date, visit.state)]


def propose(visit: Visit, round_number: int, number: int, start: datetime, place: str) -> bool:
    """True if that settles it: the opponent had proposed the same, or there is no opponent to ask."""
    with _changing(visit, round_number, number) as (table, date):
        assert table.state.schedule is not None
        if not table.now < start < table.state.schedule.close_due:
            close = visit.voice.moment(table.state.schedule.close_due)
            raise Declined(_("Choose a time between now and the close, on %(when)s.") % {"when": close})
        echoed = (date.proposed_start, date.proposed_place) == (start, place) and date.proposed_by != visit.me
        settled = echoed or date.generals == visit.me or (date.start, date.place) == (start, place)
        date.proposed_by, date.proposed_start, date.proposed_place = visit.me, start, place
        if settled:
            _settle(date)
    return settled


def accept(visit: Visit, round_number: int, number: int, revision: str) -> None:
    with _changing(visit, round_number, number, revision) as (_table, date):
        if not is_proposed(date) or date.proposed_by == visit.me:
            raise Declined(_("There is no date for you to accept. Propose one."))
        _settle(date)


def call_off(visit: Visit, round_number: int, number: int, revision: str) -> None:
    """Drop the proposal or, if there is none, the agreed date."""
    with _changing(visit, round_number, number, revision) as (_table, date):
        if not is_proposed(date):
            date.start, date.place = None, ""
        _drop_proposal(date)


@contextmanager
def _changing(
    visit: Visit, round_number: int, number: int, revision: str | None = None
) -> Iterator[tuple[Sitting, BattleDate]]:
    """`revision` is that of the date on the player's page, so that nobody accepts what they have not read."""
    with sitting(visit.league, visit.user) as table:
        table.require_time(round_number)
        battle = table.state.battles.get(number)
        if battle is None or visit.me not in battle.generals:
            raise Declined(_("Only its own players set the date of a battle."))
        if battle.report:
            raise Declined(_("This battle has a result, so it needs no date."))
        date = date_of(visit.league, round_number, battle)
        if revision not in (None, str(date.revision)):
            raise Declined(_("The date has changed since that page was drawn. Look at it again."))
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


@todo.source
def _dates(visit: Visit) -> Iterator[todo.Task]:
    for battle in visit.state.battles_in_order():
        if visit.me in battle.generals and not battle.report:
            yield from _task(visit, battle, date_of(visit.league, visit.state.round, battle))


def _task(visit: Visit, battle: Battle, date: BattleDate) -> Iterator[todo.Task]:
    url = visit.league.url("battle", date.round, date.battle) + "#date"
    opponent, proposed = battle.opponent_of(visit.me), is_proposed(date)
    start = date.proposed_start if proposed else date.start
    words = {"opponent": visit.voice.general(opponent), "when": start and visit.voice.moment(start)}
    if proposed and date.proposed_by != visit.me:
        yield todo.Task(_("%(opponent)s proposes a date for your battle") % words, url, _("Answer"), start)
    elif proposed:
        yield todo.Task(_("Waiting for %(opponent)s to accept your date") % words, url, _("Open"), done=True)
    elif start:
        yield todo.Task(_("You play against %(opponent)s on %(when)s") % words, url, _("Open"), done=True)
    elif opponent and not todo.may_flee(visit, battle):
        yield todo.Task(_("Agree a date with %(opponent)s") % words, url, _("Propose"), optional=True)


@receiver(recorded)
def _tidy_at_the_close(sitting: Sitting, command: Command, before: State, **_ignored: Any) -> None:
    if isinstance(command, Close):
        for date in sitting.league.battle_dates.filter(round=before.round):
            if date.start is None or _is_off(date, before):
                date.delete()


@receiver(seat_vacated)
def _forget_with_the_player(seat: Seat, **_ignored: Any) -> None:
    """A date is between two people, and its place may be the home of one."""
    for date in seat.league.battle_dates.all():
        if seat.general in date.generals.split():
            date.delete()
