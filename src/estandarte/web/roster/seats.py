"""Players from a sign-up sheet. Each gets an empty seat, to claim by its link."""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from django.utils.translation import gettext as _

from estandarte.campaign.board import MAX_GENERALS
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


def seats_for(league: League, players: Iterable[RosterPlayer]) -> list[ListedSeat]:
    """Namesakes are numbered in the sheet's order, so importing it again finds the same seats."""
    seats = {name_key(seat.name): seat for seat in league.seats.all()}
    shields = {seat.shield for seat in seats.values()}
    free_shields, named, found = (shield for shield in count() if shield not in shields), set(), []
    for player in players:
        name, numbers = seat_name(player.name), count(2)
        while name_key(name) in named:
            suffix = f" ({next(numbers)})"
            name = excerpt(player.name, _longest("name") - len(suffix)) + suffix
        named.add(name_key(name))
        seat = seats.get(name_key(name)) or Seat(
            league=league,
            name=name,
            faction=excerpt(player.faction or "", _longest("faction")),
            contact=player.email if player.email and len(player.email) <= _longest("contact") else "",
            shield=next(free_shields),
        )
        found.append(ListedSeat(seat, player.name))
    return found


def add_seats(league: League, found: Iterable[ListedSeat], make_room: bool) -> list[Seat]:
    """Save the new seats of a league that the caller has locked, and give them."""
    new, now = [listed.seat for listed in found if listed.seat.pk is None], clock.now()
    if (total := league.seats.count() + len(new)) > MAX_GENERALS:
        raise ActionRejected(
            _("That would make %(total)d players, over the limit of %(limit)d.")
            % {"total": total, "limit": MAX_GENERALS}
        )
    for seat in new:
        seat.joined_at = now
    Seat.objects.bulk_create(new)
    if make_room and total > league.places:
        league.places = total
        league.save(update_fields=["places"])
    fill_places(league)
    return new
