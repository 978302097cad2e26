"""Adding the players of a sign-up sheet."""

from collections.abc import Sequence

from estandarte.formats.rosters import RosterPlayer
from estandarte.web.league import uploads
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import Actor
from estandarte.web.models import Seat
from estandarte.web.roster.seats import add_seats, seats_for


def import_roster(actor: Actor, players: Sequence[RosterPlayer], make_room: bool) -> list[Seat]:
    """Gives the seats that are new."""
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        uploads.forget(locked.league)  # it holds addresses
        return add_seats(locked.league, seats_for(locked.league, players), make_room)
