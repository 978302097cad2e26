"""Saying how to be reached."""

from estandarte.web.league.acting import seat_acted_for
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import Actor
from estandarte.web.versions import require_version, version_of


def set_contact_line(actor: Actor, line: str, version: str | None = None) -> None:
    """An empty one deletes it."""
    with lock_league(actor, Access.MEMBER, When.ANY_TIME) as locked:
        seat = seat_acted_for(locked)
        require_version(version, version_of(seat.contact_line))
        seat.contact_line = line
        seat.save(update_fields=["contact_line"])
