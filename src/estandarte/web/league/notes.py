"""Lines of the public log that are about people, not the game.

The note of a change to a seat's name keeps the old one as `former`, so that the log can use the names of its day.
"""

from datetime import datetime

from django.db.models import Q
from django.utils.translation import gettext as _

from estandarte.narration.campaign.notes import describe_note
from estandarte.web.journal import Author
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.store import journal
from estandarte.web.models import League, LeagueNote, Seat, User

AFFECTED = "realm_corrected"  # for that general's home page: the log has the entry that it points to
_EMPTYING = ("seat_vacated", "account_deleted")
_FILLING = ("seat_claimed", "seat_given", "seat_taken_over")
_SIGNED_BY_THE_BEARER = ("renamed", "player_left", "seat_claimed")  # of the former name


def write(league: League, round_number: int, code: str, seat: Seat | None, actor: Author, **details: str | int) -> None:
    user, label = (actor, actor.name) if isinstance(actor, User) else (None, actor or "")
    LeagueNote.objects.create(
        league=league, round=round_number, code=code, seat=seat, actor=user, actor_label=label, details=details
    )


def add(locked: LockedLeague, code: str, seat: Seat | None, actor: User | None = None, **details: str | int) -> None:
    """In the present round. The actor is whoever holds the lock, unless another is named."""
    write(locked.league, locked.state.round, code, seat, actor or locked.user, **details)


def account_renamed(user: User, old_name: str) -> None:
    """The log signs each act with an account's name, which someone else may now take."""
    for league in League.objects.filter(Q(seats__user=user) | Q(directors=user)).exclude(game=None).distinct():
        assert league.game is not None
        write(league, journal.state(league.game).round, "account_renamed", None, user, account=old_name)


def was_vacated(seat: Seat) -> bool:
    """Its name is that of a player who has left, and not of one who is yet to claim it."""
    latest = LeagueNote.objects.filter(seat=seat, code__in=_EMPTYING + _FILLING).order_by("pk").last()
    return latest is not None and latest.code in _EMPTYING


def erase_names(league: League, signed: Q) -> set[tuple[int | None, str]]:
    """Take one person's names out of the notes, given which they signed. Gives each seat and name that they had."""
    own = league.notes.filter(signed)
    borne = {(note.seat_id, note.details.get("former", "")) for note in own.filter(code__in=_SIGNED_BY_THE_BEARER)}
    for note in league.notes.filter(details__has_key="former"):
        if (note.seat_id, note.details["former"]) in borne:
            note.details["former"] = ""
            note.save(update_fields=["details"])
    own.filter(code="account_renamed").update(details={"account": ""})
    own.update(actor_label="")
    return borne


def wording(note: LeagueNote, general: str | None = None) -> str:
    """`general` is what its seat was called just after it, if that is not its name today."""
    return describe_note(note.code, general or (note.seat.name if note.seat else "?"), note.actor_label, note.details)


def rule_of(note: LeagueNote) -> str:
    """The rule that it is about, if any."""
    return str(note.details.get("rule", ""))


def is_readable(note: LeagueNote) -> bool:
    """For one that comes from a file."""
    return isinstance(note.details["sequence"], int) if note.code == AFFECTED else bool(wording(note))


class PastNames:
    """What each general was called at any time."""

    def __init__(self, league: League) -> None:
        changes = league.notes.filter(Q(details__has_key="former") | Q(code="player_left")).exclude(seat=None)
        self._newest_first = list(changes.select_related("seat").order_by("-pk"))

    def at(self, moment: datetime) -> dict[str, str]:
        """By general, for those who have been renamed since."""
        return {note.seat.general: _former(note) for note in self._newest_first if note.seat and note.at >= moment}

    def wording(self, note: LeagueNote) -> str:
        later = [change for change in self._newest_first if change.seat_id == note.seat_id and change.pk > note.pk]
        return wording(note, _former(later[-1]) if later else None)


def _former(note: LeagueNote) -> str:
    """A handover from before `former` was kept has the name of the player's account."""
    return str(note.details.get("former", note.actor_label)) or _("Somebody")
