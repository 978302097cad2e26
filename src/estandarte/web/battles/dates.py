"""Agreeing when and where to play a battle. It binds nobody under the rules, so it stays outside the journal."""

from estandarte.campaign.close import Close
from estandarte.campaign.state import Battle, State
from estandarte.web import clock
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import BattleDate, League, Seat


def date_of(league: League, round_number: int, battle: Battle) -> BattleDate:
    """Blank and unsaved, until somebody proposes one."""
    key = {"league": league, "round": round_number, "battle": battle.number, "generals": _generals(battle)}
    return BattleDate.objects.filter(**key).first() or BattleDate(**key)


def is_proposed(date: BattleDate) -> bool:
    """A proposal lapses when its time comes."""
    return date.proposed_start is not None and date.proposed_start > clock.now()


def agreed_dates(viewer: LeagueViewer) -> list[BattleDate]:
    """The viewer's own, of every round, less those of battles that are off."""
    agreed = viewer.league.battle_dates.exclude(start=None).order_by("round", "battle")
    mine = [date for date in agreed if viewer.me in date.generals.split()]
    return [date for date in mine if date.round != viewer.state.round or not _is_off(date, viewer.state)]


def settle(date: BattleDate) -> None:
    date.start, date.place = date.proposed_start, date.proposed_place
    drop_proposal(date)


def drop_proposal(date: BattleDate) -> None:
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


def drop_unused_dates(locked: LockedLeague) -> None:
    for before in (recorded.before for recorded in locked.recorded if isinstance(recorded.command, Close)):
        for date in locked.league.battle_dates.filter(round=before.round):
            if (carried := locked.state.battles.get(date.battle)) and carried.postponed_from == before.round:
                _carry_over(date)
            elif date.start is None or _is_off(date, before):
                date.delete()


def _carry_over(date: BattleDate) -> None:
    """With its postponed battle, less an agreed time that came and went."""
    if date.start and date.start <= clock.now():
        date.start, date.place = None, ""
    date.round += 1
    date.save()


def drop_dates_of(seat: Seat) -> None:
    """When its player leaves. A date is between two people, and its place may be the home of one."""
    for date in seat.league.battle_dates.all():
        if seat.general in date.generals.split():
            date.delete()
