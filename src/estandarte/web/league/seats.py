"""Places, names and the waiting list. Whoever changes them holds the league's lock."""

from django.utils.translation import gettext as _

from estandarte.web.league.locked import require_unstarted
from estandarte.web.models import League, Seat
from estandarte.web.models.accounts import name_key
from estandarte.web.rejections import ActionRejected


def require_free_name(league: League, name: str, seat: Seat | None = None) -> None:
    if any(other != seat and name_key(other.name) == name_key(name) for other in league.seats.all()):
        text = _("This league already has a general called %(name)s. Choose another name.")
        raise ActionRejected(text % {"name": name}, field="name")


def remove_seat(league: League, seat_id: int) -> None:
    if league.seats.filter(pk=seat_id).exclude(general="").exists():
        raise ActionRejected(_("A general on the map cannot be removed. The faction can be handed over instead."))
    league.seats.filter(pk=seat_id).delete()
    fill_places(league)


def fill_places(league: League) -> None:
    """Before the start, the places go to those who signed up first."""
    if not league.game_id:
        placed = list(league.seats.values_list("pk", flat=True)[: league.places])
        league.seats.filter(pk__in=placed).update(waiting=False)
        league.seats.exclude(pk__in=placed).update(waiting=True)


def seated(league: League) -> list[Seat]:
    """Those who would play if the league started now."""
    require_unstarted(league)
    seats = list(league.seats.filter(waiting=False))
    if len(seats) < 2:
        raise ActionRejected(_("A league needs at least two generals. Share the invitation link first."))
    return seats
