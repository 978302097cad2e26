"""Entering a half-played league's positions, and starting from them."""

import secrets
from collections.abc import Mapping, Sequence
from datetime import date

from django.db import transaction
from django.utils.translation import gettext as _
from msgspec.structs import replace

from estandarte.campaign.founding import Founder
from estandarte.campaign.half_played import playing_as, with_founder
from estandarte.campaign.heroes.veterans import Veterans
from estandarte.formats.rosters import RosterPlayer
from estandarte.web.half_played import positions
from estandarte.web.half_played.positions import StartPreview, key_of
from estandarte.web.league import notes, veterans
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.permissions import Access
from estandarte.web.league.seats import seated
from estandarte.web.league.store import general_id
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.models import League, Seat
from estandarte.web.models.accounts import name_key
from estandarte.web.rejections import ActionRejected
from estandarte.web.roster.seats import add_seats, seat_name, seats_for
from estandarte.web.teams import lineup
from estandarte.web.versions import require_version, version_of


def save_position(actor: Actor, founder: Founder, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        if founder.id not in map(key_of, locked.seats):
            raise ActionRejected(_("That general is no longer in the league."), code="not_found")
        founders = positions.entered(locked.league)
        require_version(version, positions.position_version(founders, founder.id))
        positions.store(locked.league, with_founder(founders, founder))


def clear_positions(actor: Actor, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        require_version(version, version_of(positions.entered(locked.league)))
        positions.store(locked.league, {})


def import_positions(actor: Actor, written: Sequence[Founder], version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        require_version(version, version_of(positions.entered(locked.league)))
        _import(locked.league, written)


def preview_import(actor: Actor, written: Sequence[Founder]) -> tuple[list[Seat], StartPreview]:
    """The import itself, rolled back. Gives the seats that it would add, and how the league would start."""
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked, transaction.atomic():
        new = _import(locked.league, written)
        preview = positions.preview_start(locked.league, positions.entered(locked.league))
        transaction.set_rollback(True)
    return new, preview


def _import(league: League, written: Sequence[Founder]) -> list[Seat]:
    """A sheet's ids and allies are names. Each new name gets a seat."""
    listed = seats_for(league, [RosterPlayer(founder.id) for founder in written])
    new = add_seats(league, listed, make_room=True)
    keys = {name_key(seat.name): key_of(seat) for seat in league.seats.all()}
    keys |= {name_key(each.written): key_of(each.seat) for each in listed}
    rows = {}
    for founder in written:
        if stranger := next((ally for ally in founder.allies if name_key(ally) not in keys), None):
            message = _("%(general)s is allied with “%(name)s”, who is neither on the sheet nor in the league.")
            raise ActionRejected(message % {"general": founder.id, "name": seat_name(stranger)})
        key = keys[name_key(founder.id)]
        rows[key] = replace(founder, id=key, allies=tuple(keys[name_key(ally)] for ally in founder.allies))
    positions.store(league, positions.entered(league) | rows)
    return new


def start_from_positions(
    actor: Actor,
    round_number: int,
    version: str | None = None,
    first_day: date | None = None,
    weekday: int | None = None,
) -> None:
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        seats, founders = seated(locked.league), positions.entered(locked.league)
        require_version(version, positions.start_version(locked, founders))
        preview = positions.preview_start(locked.league, founders)
        for key, fault in preview.faults.items():
            raise ActionRejected(f"{preview.viewer.names[key]}: {fault}")
        secrets.SystemRandom().shuffle(seats)
        founders = positions.with_veterans(locked.league, founders)
        playing = playing_as(founders, {key_of(seat): general_id(number) for number, seat in enumerate(seats, 1)})
        teams = lineup.at_the_start(locked)
        placed = [(seat, replace(playing[key_of(seat)], team=teams[seat.pk])) for seat in seats]
        locked.start(placed, round_number, first_day, weekday)


def veterans_by_seat(viewer: LeagueViewer, written: Mapping[str, Veterans]) -> dict[int, Veterans]:
    """`written` is by name, as on a sheet. An item cannot also be with a general whom the sheet leaves alone."""
    seats = {name_key(seat.name): seat.pk for seat in viewer.seats}
    if stranger := next((name for name in written if name_key(seat_name(name)) not in seats), None):
        message = _("The league has no general called “%(name)s”. Enter the positions first, or correct the name.")
        raise ActionRejected(message % {"name": seat_name(stranger)})
    found = {seats[name_key(seat_name(name))]: theirs for name, theirs in written.items()}
    others = (theirs for seat, theirs in veterans.by_seat(viewer.league).items() if seat not in found)
    taken = {name_key(item.name) for theirs in others for item in theirs.items}
    for item in (item for theirs in found.values() for item in theirs.items if name_key(item.name) in taken):
        raise ActionRejected(_("“%(name)s” is already with a general who is not on this sheet.") % {"name": item.name})
    return found


def import_veterans(actor: Actor, written: Mapping[str, Veterans], version: str | None = None) -> None:
    """Replace the heroes, items and quest of each general named."""
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        before = veterans.by_seat(locked.league)
        require_version(version, version_of(before))
        found = veterans_by_seat(locked, written)
        for seat in (seat for seat in locked.seats if seat.pk in found):
            veterans.give(seat, replace(found[seat.pk], former=before.get(seat.pk, Veterans()).former))
        notes.add(locked, "veterans_imported", None)
