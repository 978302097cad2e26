"""Changes to who plays and who directs. Each goes in the public log."""

from django.utils.translation import gettext as _

from estandarte.campaign.attendance import SetActivity
from estandarte.campaign.latecomers import JoinLate
from estandarte.campaign.state import IN_SEASON
from estandarte.web.league import notes
from estandarte.web.league.legacy import sitting
from estandarte.web.league.store import general_id
from estandarte.web.membership import claims
from estandarte.web.models import League, Seat, User
from estandarte.web.orders import secret_orders
from estandarte.web.rejections import ActionRejected
from estandarte.web.signup import actions as signup


def hand_over(seat: Seat, director: User, holder: int | None, successor: int | None, *, reactivate: bool) -> None:
    """`holder` is the user whom the director saw in the seat. With no `successor`, a waiting seat, a link opens it."""
    league = seat.league
    with sitting(league, director) as locked:
        round_number = locked.state.round
        seat.refresh_from_db()
        if seat.user_id != holder:
            raise ActionRejected(_("That seat has changed hands since you looked, so nothing more was done."))
        heir = league.seats.filter(pk=successor, waiting=True).first() if successor else None
        if successor and not (heir and heir.user):
            raise ActionRejected(_("That player is no longer on the waiting list."))
        if seat.user:
            notes.write(league, round_number, "player_left", seat, seat.user)
            claims.vacate(locked, seat)
        if heir and heir.user:
            claims.occupy(seat, heir.user, heir.name)
            notes.write(league, round_number, "seat_given", seat, director)
        if reactivate:
            with sitting(league, director) as table:
                if table.state.phase in IN_SEASON:
                    table.submit(SetActivity(seat.general, True))


def seat_latecomer(seat: Seat, director: User, home: int, resources: int) -> None:
    with signup.locked(seat.league) as league, sitting(league, director) as table:
        if not league.seats.filter(pk=seat.pk, waiting=True).exists():
            raise ActionRejected(_("That player is no longer on the waiting list."))
        table.require_time()
        before, general = table.state, general_id(len(table.state.seats) + 1)
        league.seats.filter(pk=seat.pk).update(general=general, waiting=False)
        table.submit(JoinLate(general, home, resources))
        secret_orders.warn_authors(table, before)


def appoint(seat: Seat, director: User) -> None:
    league = seat.league
    with claims.changing_people(league) as round_number:
        if seat.user and not league.directors.filter(pk=seat.user.pk).exists():
            league.directors.add(seat.user)
            notes.write(league, round_number, "director_added", seat, director)


def dismiss(league: League, user: User) -> None:
    with claims.changing_people(league) as round_number:
        directors = list(league.directors.all())
        if directors == [user]:
            raise ActionRejected(_("A league needs at least one director."))
        if user in directors:
            league.directors.remove(user)
            league.claims.filter(seat=None).delete()  # they have seen it, and could come back by it
            seat = league.seats.filter(user=user).first()
            notes.write(league, round_number, "director_removed" if seat else "director_left", seat, user)
