"""A league before its first round: creation, sign-up, the waiting list and the start."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from django.db import transaction
from django.utils.translation import gettext as _

from estandarte.campaign.founding import Founder
from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography.generate import generate_map
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.permissions import Access
from estandarte.web.league.seats import remove_seat, require_free_name, seated
from estandarte.web.league.slugs import free_slug
from estandarte.web.league.store import general_id, given_homes, set_map, set_rules
from estandarte.web.league.viewer import Actor
from estandarte.web.models import League, Seat, User
from estandarte.web.rejections import ActionRejected


def create(league: League, director: User, rules: Ruleset, seed: int | None = None) -> League:
    """Save a new league, with a map made for its places."""
    made = generate_map(league.places, secrets.randbelow(10**6) if seed is None else seed)
    set_map(league, made.board, made.homes)
    set_rules(league, rules)
    with transaction.atomic():
        league.slug = free_slug(league.name)
        league.save()
        league.directors.add(director)
    return league


@contextmanager
def locked(league: League) -> Iterator[League]:
    """The league's row, read afresh, while nobody else changes its set-up or its seats."""
    with transaction.atomic():
        yield League.objects.select_for_update(no_key=True).get(pk=league.pk)


def join(league: League, user: User | None, name: str, faction: str = "") -> Seat:
    """Take a place, or a turn on the waiting list if there is none or the league has started."""
    with locked(league) as league:
        seats = list(league.seats.all())
        if mine := next((seat for seat in seats if user and seat.user_id == user.pk), None):
            return mine
        require_free_name(league, name)
        shields = {seat.shield for seat in seats}
        return league.seats.create(
            user=user,
            name=name,
            faction=faction,
            shield=next(shield for shield in count() if shield not in shields),
            waiting=bool(league.game_id) or sum(not seat.waiting for seat in seats) >= league.places,
        )


def leave(league: League, seat_id: int) -> None:
    with locked(league) as league:
        remove_seat(league, seat_id)


def start(league: League, director: User) -> League:
    """Draw the seats, and the homes that were not given, by lot, and open the first round."""
    with lock_league(Actor(league, director), Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        league = locked.league
        seats, lots = seated(league), secrets.SystemRandom()
        if len(league.homes) < len(seats):
            text = _("The map has %(homes)s homes for %(generals)s generals. Make a map for them all first.")
            raise ActionRejected(text % {"homes": len(league.homes), "generals": len(seats)})
        lots.shuffle(seats)
        given = given_homes(league)
        taken = {given.get(seat.pk) for seat in seats}
        drawn = [home for home in lots.sample(league.homes, len(league.homes)) if home not in taken]
        homes = [given.get(seat.pk) or drawn.pop() for seat in seats]
        founders = [Founder(general_id(number), home) for number, home in enumerate(homes, 1)]
        locked.start(list(zip(seats, founders, strict=True)))
    return league
