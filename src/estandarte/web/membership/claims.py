"""Seats that change hands. A seat with no player is claimed through a one-time link, and so is a directorship."""

from django.utils.translation import gettext as _

from estandarte.campaign.attendance import DeclareAbsence, rounds_to_excuse
from estandarte.campaign.state import IN_SEASON
from estandarte.web.battles.dates import drop_dates_of
from estandarte.web.challenges import secret_plans
from estandarte.web.league import notes, veterans
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.seats import require_free_name
from estandarte.web.models import Claim, Seat, User
from estandarte.web.notices import actions as notices
from estandarte.web.orders import secret_orders
from estandarte.web.rejections import ActionRejected
from estandarte.web.teams import sharing


def link_for(seat: Seat) -> str:
    """The path by which an empty seat is claimed. It stays the same until it is used or renewed."""
    return Claim.objects.get_or_create(league_id=seat.league_id, seat=seat)[0].path


def find(token: str) -> Claim | None:
    return Claim.objects.filter(token=token, seat__user=None).select_related("league", "seat").first()


def name_to_offer(seat: Seat, user: User) -> str:
    """A seat from a sign-up sheet has its player's name already."""
    if not notes.was_vacated(seat):
        return seat.name
    waiting = seat.league.seats.filter(user=user).first()
    return waiting.name if waiting else user.name


def occupy(locked: LockedLeague, seat: Seat, user: User, name: str = "", faction: str | None = None) -> None:
    """Put a player in an empty seat. They give up their turn on the waiting list."""
    league = locked.league
    if league.seats.filter(user=user, waiting=False).exists():
        raise ActionRejected(_("Nobody can play two factions in one league."))
    if waiting := league.seats.filter(user=user).first():
        seat.contact_line = waiting.contact_line or seat.contact_line
        waiting.delete()
    seat.name, seat.faction = name or seat.name, seat.faction if faction is None else faction
    require_free_name(league, seat.name, seat)
    seat.user, seat.contact = user, ""
    seat.save()
    veterans.welcome_back(seat)
    Claim.objects.filter(seat=seat).delete()
    secret_orders.seal(seat)  # any director could have used the link
    secret_plans.seal(seat)
    sharing.stop_sharing_in_team(locked, seat.general)
    locked.reload_people()


def vacate(locked: LockedLeague, seat: Seat, note: str = "seat_vacated") -> None:
    """Take a seat from its player. Its history stays, and its pending orders and absences go."""
    user, seat.user, seat.contact = seat.user, None, ""
    seat.contact_line = seat.sheet_name = seat.sheet_address = ""
    seat.save(update_fields=["user", "contact", "contact_line", "sheet_name", "sheet_address"])
    Claim.objects.filter(seat=seat).delete()
    notices.revoke_feed(seat)
    secret_orders.discard(seat, locked.state.round)
    secret_plans.discard(seat, locked.state)
    _withdraw_absences(locked, seat.general)
    sharing.stop_sharing(locked, seat.general)
    notes.add(locked, note, seat)
    locked.reload_people()
    if user:
        drop_dates_of(seat)


def _withdraw_absences(locked: LockedLeague, general: str) -> None:
    state = locked.state
    if state.phase in IN_SEASON:
        for round_number in state.generals[general].absences:
            if round_number in rounds_to_excuse(state):
                locked.submit(DeclareAbsence(general, round_number, absent=False), even_if_archived=True)
