"""The heroes, units and items that each seat will start with. Whoever changes them holds the league's lock."""

from collections.abc import Mapping
from typing import Any

import msgspec

from estandarte.campaign.heroes.veterans import Veterans
from estandarte.web.models import FighterNotes, Footing, League, Seat


def encode(veterans: Veterans) -> str:
    return msgspec.json.encode(veterans).decode()


def decode(text: str) -> Veterans:
    return msgspec.json.decode(text or "{}", type=Veterans)


def by_seat(league: League) -> dict[int, Veterans]:
    rows = Footing.objects.filter(seat__league=league).exclude(veterans="").order_by("seat_id")
    return {seat: decode(text) for seat, text in rows.values_list("seat_id", "veterans")}


def give(seat: Seat, veterans: Veterans, notes: Mapping[str, Mapping[str, Any]] | None = None) -> None:
    """In place of any that it had. `notes` are by fighter."""
    Footing.objects.update_or_create(seat=seat, defaults={"veterans": encode(veterans)})
    seat.fighter_notes.all().delete()
    FighterNotes.objects.bulk_create(FighterNotes(seat=seat, fighter=key, **one) for key, one in (notes or {}).items())


def reserved_shields(league: League) -> set[int]:
    return set(league.return_invitations.values_list("shield", flat=True))


def welcome_back(seat: Seat) -> None:
    """Give a seat that is not yet on the map its player's arms and veterans, by whatever link they came."""
    invitation = seat.league.return_invitations.filter(user=seat.user_id or 0).first()
    if invitation is None:
        return
    invitation.answered = True
    invitation.save(update_fields=["answered"])
    if not seat.general:
        give(seat, decode(invitation.veterans), invitation.fighter_notes)
        if not seat.league.seats.filter(shield=invitation.shield).exists():
            seat.shield = invitation.shield
            seat.save(update_fields=["shield"])
