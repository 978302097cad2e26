"""Seats that change hands. A seat with no player is claimed through a one-time link, and so is a directorship."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.dispatch import Signal
from django.utils.translation import gettext as _

from estandarte.web.battles.dates import drop_dates_of
from estandarte.web.league import notes
from estandarte.web.league.legacy import sitting
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.seats import require_free_name
from estandarte.web.models import Claim, League, Seat, User
from estandarte.web.notices import actions as notices
from estandarte.web.orders import secret_orders
from estandarte.web.rejections import ActionRejected
from estandarte.web.signup import actions as signup

# Sent inside the transaction with `seat`, which is empty by then, and the `user` who lost it.
seat_vacated = Signal()


@contextmanager
def changing_people(league: League) -> Iterator[int]:
    """Hold the lock on the seats, and the one that orders are saved under. Gives the round, for the log."""
    with signup.locked(league) as league:
        if league.game is None:
            yield 0
            return
        with sitting(league) as table:
            yield table.state.round


def link_for(seat: Seat) -> str:
    """The path by which an empty seat is claimed. It stays the same until it is used or renewed."""
    return Claim.objects.get_or_create(league_id=seat.league_id, seat=seat)[0].path


def renew(seat: Seat) -> None:
    Claim.objects.filter(seat=seat).delete()


def invite_director(league: League) -> None:
    """Make a link for one more director, in place of any unused one."""
    with signup.locked(league):
        league.claims.filter(seat=None).delete()
        league.claims.create()


def find(token: str) -> Claim | None:
    return Claim.objects.filter(token=token, seat__user=None).select_related("league", "seat").first()


def use(claim: Claim, user: User, name: str = "", faction: str | None = None) -> None:
    """Spend the link. A seat keeps its name and faction unless others are given."""
    league = claim.league
    with changing_people(league) as round_number:
        if (fresh := find(claim.token)) is None:
            raise ActionRejected(_("That link has been used or replaced. Ask the director for another."))
        fresh.delete()
        if fresh.seat:
            occupy(fresh.seat, user, name, faction)
            notes.write(league, round_number, "seat_claimed", fresh.seat, user)
        elif not league.directors.filter(pk=user.pk).exists():
            league.directors.add(user)
            notes.write(league, round_number, "director_joined", None, user)


def occupy(seat: Seat, user: User, name: str = "", faction: str | None = None) -> None:
    """Put a player in an empty seat, under `changing_people`. They give up their turn on the waiting list."""
    league = seat.league
    if league.seats.filter(user=user, waiting=False).exists():
        raise ActionRejected(_("Nobody can play two factions in one league."))
    league.seats.filter(user=user).delete()
    seat.name, seat.faction = name or seat.name, seat.faction if faction is None else faction
    require_free_name(league, seat.name, seat)
    seat.user, seat.contact = user, ""
    seat.save()
    renew(seat)
    secret_orders.seal(seat)  # any director could have used the link


def vacate(locked: LockedLeague, seat: Seat, note: str = "seat_vacated") -> None:
    """Take a seat from its player. Its history stays, and its pending orders go."""
    user, seat.user, seat.contact = seat.user, None, ""
    seat.save(update_fields=["user", "contact"])
    renew(seat)
    notices.revoke_feed(seat)
    secret_orders.discard(seat, locked.state.round)
    notes.write(locked.league, locked.state.round, note, seat, locked.user)
    locked.reload_people()
    if user:
        drop_dates_of(seat)
        seat_vacated.send(Seat, seat=seat, user=user)
