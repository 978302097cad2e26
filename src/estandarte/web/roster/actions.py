"""Adding the players of a sign-up sheet."""

from collections.abc import Sequence

from estandarte.formats.rosters import RosterPlayer
from estandarte.web.league import uploads
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import Actor
from estandarte.web.models import Seat
from estandarte.web.roster.seats import add_seats, seats_for
from estandarte.web.teams import naming
from estandarte.web.teams.sheets import team_called, unknown_teams


def import_roster(
    actor: Actor, players: Sequence[RosterPlayer], make_room: bool, add_teams: bool = False
) -> list[Seat]:
    """Gives the seats that are new. A seat that already has a team keeps it."""
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        uploads.forget(locked.league)  # it holds addresses
        if add_teams:
            new_teams = map(naming.TeamRow, unknown_teams(locked, players).names)
            naming.replace_teams(locked, [*naming.rows_of(locked), *new_teams])
        listed = seats_for(locked.league, players)
        for (seat, _written), player in zip(listed, players, strict=True):
            seat.team = seat.team or team_called(locked, player.team)
        return add_seats(locked.league, listed, make_room)
