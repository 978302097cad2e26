"""Deleting an account or its photos. The games that it played stay whole, and stop saying who played them."""

from itertools import count

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from estandarte.web import hidden_rows
from estandarte.web.league import notes
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access
from estandarte.web.league.seats import remove_seat
from estandarte.web.league.viewer import Actor
from estandarte.web.membership import claims
from estandarte.web.models import (
    BattleComment,
    BattlePhoto,
    BattleStory,
    Entry,
    FormerName,
    GivenName,
    League,
    PasswordReset,
    Seat,
    SiteNote,
    User,
)
from estandarte.web.models.accounts import name_key
from estandarte.web.rejections import ActionRejected
from estandarte.web.retirement.actions import hide
from estandarte.web.versions import require_version, version_of


def is_last_administrator(user: User) -> bool:
    others = User.objects.filter(is_administrator=True, is_active=True).exclude(pk=user.pk)
    return user.is_administrator and not others.exists()


def directed_alone(user: User) -> list[League]:
    return [league for league in user.directed_leagues.order_by("name") if league.directors.count() == 1]


def is_alone_in(league: League, user: User) -> bool:
    others = league.seats.exclude(user=None).exclude(user=user)
    return not others.exists() and list(league.directors.all()) == [user]


def _posted_by(user: User) -> Q:
    """An imported photo, story or name has no author, and belongs to whoever has reclaimed its seat."""
    return Q(author=user) | Q(author=None, seat__user=user)


def photos_of(user: User) -> QuerySet[BattlePhoto]:
    return BattlePhoto.objects.filter(_posted_by(user))


def photos_version(user: User) -> str:
    return version_of(sorted(photos_of(user).values_list("pk", flat=True)))


@transaction.atomic
def delete_photos(user: User, version: str | None = None) -> None:
    require_version(version, photos_version(user))
    photos_of(user).delete()


def delete_league(actor: Actor) -> None:
    """Only a league in which no other account takes part. Its owner is leaving, so no backup or name is kept."""
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        if not (actor.user and is_alone_in(locked.league, actor.user)):
            raise ActionRejected(_("Other people take part in that league, so it cannot be deleted."))
        SiteNote.objects.create(kind=SiteNote.Kind.LEAGUE_DELETED, actor=actor.user)
        hide(locked.league)
    hidden_rows.erase_due()


@transaction.atomic
def delete_account(user: User) -> None:
    # Locked, or two administrators or two directors who leave at once could each count on the other.
    list(User.objects.filter(Q(is_administrator=True) | Q(pk=user.pk)).order_by("pk").select_for_update(no_key=True))
    leagues = list(League.objects.filter(pk__in=_league_ids(user)).order_by("pk").select_for_update())
    if is_last_administrator(user) or directed_alone(user):
        raise ActionRejected(_("Your account cannot be deleted yet. This page says what to do first."))
    photos_of(user).delete()
    BattleStory.objects.filter(_posted_by(user)).delete()
    BattleComment.objects.filter(_posted_by(user)).delete()
    GivenName.objects.filter(_posted_by(user)).delete()
    for league in leagues:
        with lock_league(Actor.site(league), Access.ANYONE, When.ANY_TIME) as locked:
            _leave(locked, user)
    Entry.objects.filter(actor=user).update(actor_label="")
    PasswordReset.objects.filter(issued_by=user).update(issued_by_name="")
    user.generals_seats.update(name="")
    user.delete()


def _league_ids(user: User) -> set[int]:
    """Also those that the user has left, where their name may still be."""
    ways = ("directors", "seats__user", "notes__actor", "game__entries__actor")
    return {pk for way in ways for pk in League.objects.filter(**{way: user}).values_list("pk", flat=True)}


def _leave(locked: LockedLeague, user: User) -> None:
    league = locked.league
    former = FormerName.objects.filter(seat__league=league, seat__user=user)
    signed = Q(actor=user) | Q(actor=None, actor_label__in=[user.name, *former.values_list("name", flat=True)])
    Entry.objects.filter(signed, game__league=league).update(actor_label="")
    held = Q(user=user) | Q(user=None, name=user.name)
    for seat_id, name in notes.erase_names(league, signed):
        held |= Q(user=None, pk=seat_id or 0, name=name)
    former.delete()
    for seat in league.seats.filter(held).exclude(user=None, general=""):
        if not seat.general:
            remove_seat(league, seat.pk)
            continue
        if seat.user_id:
            claims.vacate(locked, seat, note="account_deleted")
            seat.army_notes.all().delete()  # their links lead to accounts elsewhere
        seat.name, seat.contact_line = _neutral_name(seat), ""
        seat.save(update_fields=["name", "contact_line"])


def _neutral_name(seat: Seat) -> str:
    """The same in Spanish and in English."""
    taken = {name_key(name) for name in seat.league.seats.values_list("name", flat=True)}
    return next(name for number in count(1) if name_key(name := f"General {number}") not in taken)
