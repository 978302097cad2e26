"""Players from a sign-up sheet. Each gets an empty seat, to claim by its link."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import NamedTuple

from django.utils.translation import gettext as _

from estandarte.campaign.board import MAX_GENERALS
from estandarte.cartography.heraldry import free_shields
from estandarte.formats.rosters import RosterPlayer
from estandarte.formats.text import excerpt
from estandarte.web import clock
from estandarte.web.league.seats import fill_places
from estandarte.web.models import League, Seat
from estandarte.web.models.accounts import name_key
from estandarte.web.rejections import ActionRejected


def _longest(field: str) -> int:
    return Seat._meta.get_field(field).max_length or 0  # type: ignore[union-attr]


def seat_name(written: str) -> str:
    return excerpt(written, _longest("name"))


class ListedSeat(NamedTuple):
    seat: Seat  # unsaved, unless the league already has it
    written: str  # the name on the sheet


def seats_for(league: League, players: Sequence[RosterPlayer]) -> list[ListedSeat]:
    """Each player's seat. One that the league has is found again, though its name or theirs has changed since."""
    seats = list(league.seats.all())
    names = _numbered([player.name for player in players], taken=())
    known = _known_seats(seats, players, names)
    strangers = [player.name for row, player in enumerate(players) if row not in known]
    free_names = iter(_numbered(strangers, taken=(seat.name for seat in seats)))
    shields, found = free_shields([seat.shield for seat in seats]), []
    for row, player in enumerate(players):
        seat = known.get(row) or Seat(
            league=league,
            name=next(free_names),
            faction=excerpt(player.faction or "", _longest("faction")),
            contact=player.email if player.email and len(player.email) <= _longest("contact") else "",
            shield=next(shields),
        )
        seat.sheet_name = seat.sheet_name or _digest(player.name)
        seat.sheet_address = _digest(player.email) or seat.sheet_address
        found.append(ListedSeat(seat, player.name))
    return found


def _known_seats(seats: Sequence[Seat], players: Sequence[RosterPlayer], names: Sequence[str]) -> dict[int, Seat]:
    """By row. The surest likeness is tried first, and a seat goes to one row."""
    likenesses: list[tuple[Callable[[Seat], str], Iterable[str | None]]] = [
        (lambda seat: seat.sheet_address or _digest(seat.contact), (player.email for player in players)),
        (lambda seat: _digest(seat.name), names),
        (lambda seat: seat.sheet_name, (player.name for player in players)),
    ]
    known: dict[int, Seat] = {}
    for key_of, texts in likenesses:
        given = set(known.values())
        free = {key: seat for seat in reversed(seats) if seat not in given and (key := key_of(seat))}
        for row, text in enumerate(texts):
            if row not in known and (match := free.pop(_digest(text), None)):
                known[row] = match
    return known


def _digest(text: str | None) -> str:
    return hashlib.sha256(name_key(text).encode()).hexdigest() if text else ""


def _numbered(written: Iterable[str], taken: Iterable[str]) -> list[str]:
    """Names that fit a seat, with a number after each namesake."""
    used, names = set(map(name_key, taken)), []
    for original in written:
        name, numbers = seat_name(original), count(2)
        while name_key(name) in used:
            suffix = f" ({next(numbers)})"
            name = excerpt(original, _longest("name") - len(suffix)) + suffix
        used.add(name_key(name))
        names.append(name)
    return names


def add_seats(league: League, found: Sequence[ListedSeat], make_room: bool) -> list[Seat]:
    """Save the new seats of a league that the caller has locked, and give them."""
    new, now = [listed.seat for listed in found if listed.seat.pk is None], clock.now()
    if (total := league.seats.count() + len(new)) > MAX_GENERALS:
        raise ActionRejected(
            _("That would make %(total)d players, over the limit of %(limit)d.")
            % {"total": total, "limit": MAX_GENERALS}
        )
    known = [listed.seat for listed in found if listed.seat.pk]
    Seat.objects.bulk_update(known, ["sheet_name", "sheet_address", "team"])
    for seat in new:
        seat.joined_at = now
    Seat.objects.bulk_create(new)
    if make_room and total > league.places:
        league.places = total
        league.save(update_fields=["places"])
    fill_places(league)
    return new
