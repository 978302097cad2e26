"""Lines of the public log that are about people, not the game."""

from estandarte.narration.campaign.notes import describe_note
from estandarte.web.journal import Author
from estandarte.web.league.locked import LockedLeague
from estandarte.web.models import League, LeagueNote, Seat, User


def write(league: League, round_number: int, code: str, seat: Seat | None, actor: Author, **details: str | int) -> None:
    user, label = (actor, actor.name) if isinstance(actor, User) else (None, actor or "")
    LeagueNote.objects.create(
        league=league, round=round_number, code=code, seat=seat, actor=user, actor_label=label, details=details
    )


def add(locked: LockedLeague, code: str, seat: Seat | None, actor: User | None = None) -> None:
    """In the present round. The actor is whoever holds the lock, unless another is named."""
    write(locked.league, locked.state.round, code, seat, actor or locked.user)


def wording(note: LeagueNote) -> str:
    return describe_note(note.code, note.seat.name if note.seat else "?", note.actor_label, note.details)
