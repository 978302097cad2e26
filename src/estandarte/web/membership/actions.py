"""Changes to who plays, who directs and who is away."""

from django.utils.translation import gettext as _

from estandarte.campaign.attendance import DeclareAbsence, SetActivity
from estandarte.campaign.heroes.veterans import Veterans, for_a_new_season
from estandarte.campaign.latecomers import JoinLate
from estandarte.campaign.state import IN_SEASON, General
from estandarte.web.league import notes, seats, veterans
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access
from estandarte.web.league.store import general_id
from estandarte.web.league.viewer import Actor
from estandarte.web.membership import claims
from estandarte.web.models import Claim, League, Seat, User
from estandarte.web.models.leagues import new_token
from estandarte.web.orders import secret_orders
from estandarte.web.rejections import ActionRejected
from estandarte.web.teams import lineup, naming, sharing
from estandarte.web.versions import require_version, version_of


def holder_version(seat: Seat) -> str:
    return version_of(seat.user_id)


def _require_holder(seat: Seat, version: str | None) -> None:
    changed = _("That seat has changed hands since you looked, so nothing more was done.")
    require_version(version, holder_version(seat), changed)


def _waiting_seat(locked: LockedLeague, seat_id: int, **conditions: bool) -> Seat:
    if (seat := locked.league.seats.filter(pk=seat_id, waiting=True, **conditions).first()) is None:
        raise ActionRejected(_("That player is no longer on the waiting list."))
    return seat


def hand_over(actor: Actor, successor_id: int | None, reactivate: bool, version: str | None = None) -> None:
    """Give the actor's general to the player of a waiting seat or, with none, to whoever uses its link."""
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        seat = locked.seat_of[actor.general]
        _require_holder(seat, version)
        successor = _waiting_seat(locked, successor_id, user__isnull=False) if successor_id else None
        if seat.user:
            notes.add(locked, "player_left", seat, seat.user, former=seat.name)
            claims.vacate(locked, seat)
        elif seat.contact_line:  # of a player who answered by message, or has not claimed it since an import
            seat.contact_line = ""
            seat.save(update_fields=["contact_line"])
        if successor and successor.user:
            notes.add(locked, "seat_given", seat, former=seat.name)
            claims.occupy(locked, seat, successor.user, successor.name)
        if reactivate and locked.state.phase in IN_SEASON:
            locked.submit(SetActivity(seat.general, True))


def seat_latecomer(
    actor: Actor, seat_id: int, home: int, resources: int | None = None, team: str | None = None
) -> None:
    """Unless a `team` is named, they join the one that they chose, or else the smallest."""
    with lock_league(actor, Access.DIRECTOR) as locked:
        before, seat = locked.state, _waiting_seat(locked, seat_id)
        team = lineup.team_for_latecomer(locked, seat) if team is None else team
        naming.require_team(locked, team)
        seat.general, seat.waiting = general_id(len(before.seats) + 1), False
        seat.save(update_fields=["general", "waiting"])
        locked.reload_people()
        brought = for_a_new_season(veterans.by_seat(locked.league).get(seat.pk, Veterans()))
        locked.submit(JoinLate(seat.general, home, resources, team, brought))
        sharing.stop_sharing_in_team(locked, seat.general)
        secret_orders.warn_authors(locked, before)


def remove_seat(actor: Actor, seat_id: int, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        if seat := locked.league.seats.filter(pk=seat_id).first():
            _require_holder(seat, version)
            seats.remove_seat(locked.league, seat_id)


def activity_version(general: General) -> str:
    return version_of(general.active, general.missed)


def set_activity(actor: Actor, active: bool, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR) as locked:
        require_version(version, activity_version(locked.state.generals[actor.general]))
        locked.submit(SetActivity(actor.general, active))


def declare_absence(actor: Actor, round_number: int, away: bool) -> None:
    with lock_league(actor, Access.PLAYER) as locked:
        locked.submit(DeclareAbsence(actor.general, round_number, away))


def renew_invitation(actor: Actor) -> None:
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        locked.league.invitation = new_token()
        locked.league.save(update_fields=["invitation"])


def renew_link(actor: Actor, seat: Seat) -> None:
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        locked.league.claims.filter(seat=seat).delete()


def use_link(link: Claim, user: User, name: str = "", faction: str | None = None) -> None:
    """Spend the link. With no name the seat takes the one on offer, and with no faction it keeps its own."""
    with lock_league(Actor(link.league, user), Access.ANYONE, When.ANY_TIME) as locked:
        if (fresh := claims.find(link.token)) is None:
            raise ActionRejected(_("That link has been used or replaced. Ask the director for another."))
        fresh.delete()
        if fresh.seat:
            name = name or claims.name_to_offer(fresh.seat, user)
            code = "seat_taken_over" if notes.was_vacated(fresh.seat) else "seat_claimed"
            notes.add(locked, code, fresh.seat, former=fresh.seat.name)
            claims.occupy(locked, fresh.seat, user, name, faction)
        elif not locked.is_director:
            locked.league.directors.add(user)
            notes.add(locked, "director_joined", None)


def director_link_version(league: League) -> str:
    return version_of(*league.claims.filter(seat=None).values_list("token", flat=True))


def set_director_link(actor: Actor, *, wanted: bool, version: str | None = None) -> None:
    """End any unused link for one more director, and make a new one if it is wanted."""
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        require_version(version, director_link_version(locked.league))
        locked.league.claims.filter(seat=None).delete()
        if wanted:
            locked.league.claims.create()


def appoint(actor: Actor, seat_id: int, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        if (seat := locked.league.seats.filter(pk=seat_id).first()) is None:
            raise ActionRejected(_("That player is no longer in the league."), code="not_found")
        _require_holder(seat, version)
        if seat.user and seat.user_id not in locked.director_ids:
            locked.league.directors.add(seat.user)
            notes.add(locked, "director_added", seat)


def dismiss(actor: Actor, user_id: int) -> None:
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        league = locked.league
        if locked.director_ids == {user_id}:
            raise ActionRejected(_("A league needs at least one director."))
        if director := league.directors.filter(pk=user_id).first():
            league.directors.remove(director)
            league.claims.filter(seat=None).delete()  # they have seen it, and could come back by it
            seat = league.seats.filter(user=director).first()
            notes.add(locked, "director_removed" if seat else "director_left", seat, director)
