"""The only reader of contact lines."""

from estandarte.web.league.permissions import is_fellow_member
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Seat
from estandarte.web.models.accounts import name_key

LONGEST_LINE = 120


def _may_read(viewer: LeagueViewer, seat: Seat) -> bool:
    return viewer.is_director or seat == viewer.seat or (is_fellow_member(viewer) and not seat.waiting)


def contact_line(seat: Seat, viewer: LeagueViewer) -> str:
    """Empty for whoever may not read it."""
    return seat.contact_line if _may_read(viewer, seat) else ""


def directory(viewer: LeagueViewer) -> list[Seat]:
    """The seats whose lines the viewer may read, with the waiting list last."""
    readable = (seat for seat in viewer.seats if _may_read(viewer, seat))
    return sorted(readable, key=lambda seat: (seat.waiting, name_key(seat.name)))
