"""Telling a player that it is their turn. Someone who is at the table moves before the notice goes, and gets none."""

from datetime import timedelta

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from estandarte.generals.commands import Command
from estandarte.generals.events import Event
from estandarte.generals.game import to_act
from estandarte.generals.state import State
from estandarte.web import outbox
from estandarte.web.generals.games import journal
from estandarte.web.generals.seats import player_names
from estandarte.web.journal import LockedGame
from estandarte.web.models import GeneralsSeat, GeneralsTable, Notice, User
from estandarte.web.outbox import Kind
from estandarte.web.push.topics import Push, devices_of

TIME_TO_NOTICE = timedelta(minutes=1)


def push_turn(locked: LockedGame[State, Command, Event], table: GeneralsTable, mover: int) -> None:
    """After `mover` has acted, if it is now for another person."""
    if (number := to_act(locked.state)) is None or number == mover:
        return
    seats = {seat.number: seat for seat in GeneralsSeat.objects.filter(table=table)}
    waiting, other = seats[number], seats[mover]
    if not other.bot and waiting.user_id != other.user_id:
        devices = devices_of([waiting.user_id], Kind.TURN)
        outbox.push(None, devices, Kind.TURN, subject=str(table.pk), after=TIME_TO_NOTICE, sequence=locked.sequence)


def turn(user: User, notice: Notice) -> Push | None:
    if (table := GeneralsTable.objects.filter(pk=int(notice.subject)).first()) is None:
        return None
    sequence, state = journal.head(table.game)
    if sequence != notice.details["sequence"] or (number := to_act(state)) is None:
        return None
    opponent = player_names(list(table.seats.all()))[1 - number]
    return Push(
        pgettext("the game", "Generals"),
        _("It is your turn against %(opponent)s.") % {"opponent": opponent},
        table.get_absolute_url(),
    )
