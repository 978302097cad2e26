"""A league before its first round: creation, sign-up, the waiting list and the start."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from django.db import transaction
from django.utils.text import slugify
from django.utils.translation import gettext as _

from estandarte.campaign.founding import Founder, Opening, Start
from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography.generate import generate_map
from estandarte.web import postgresql
from estandarte.web.league.legacy import sitting
from estandarte.web.league.locked import require_unstarted
from estandarte.web.league.store import board_of, general_id, given_homes, journal, rules_of, set_map, set_rules
from estandarte.web.models import League, Seat, User
from estandarte.web.models.accounts import name_key
from estandarte.web.rejections import ActionRejected

RESERVED_SLUGS = {"new", "join", "demo", "shields", "import", "claim", "feeds"}


def free_slug(name: str) -> str:
    """It stays free until the caller's transaction ends."""
    postgresql.take_turn("league slugs")
    stem = slugify(name)[:50].strip("-_") or "liga"
    taken = RESERVED_SLUGS | set(League.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    return next(slug for number in count(1) if (slug := f"{stem}-{number}" if number > 1 else stem) not in taken)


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


def require_free_name(league: League, name: str, seat: Seat | None = None) -> None:
    if any(other != seat and name_key(other.name) == name_key(name) for other in league.seats.all()):
        raise ActionRejected(
            _("This league already has a general called %(name)s. Choose another name.") % {"name": name}
        )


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


def start(league: League, director: User) -> League:
    """Draw the seats, and the homes that were not given, by lot, and open the first round."""
    with locked(league) as league:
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
        begin(league, director, list(zip(seats, founders, strict=True)))
    return league


def seated(league: League) -> list[Seat]:
    """Those who would play if the league started now."""
    require_unstarted(league)
    seats = list(league.seats.filter(waiting=False))
    if len(seats) < 2:
        raise ActionRejected(_("A league needs at least two generals. Share the invitation link first."))
    return seats


def begin(league: League, director: User, positions: list[tuple[Seat, Founder]], round_number: int = 1) -> None:
    """Open the journal of a league that the caller has locked."""
    league.game = journal.create(Opening(board_of(league), rules_of(league), league.time_zone), author=director)
    league.save(update_fields=["game"])
    for seat, founder in positions:
        seat.general = founder.id
        seat.save(update_fields=["general"])
    with sitting(league, director) as table:
        table.submit(Start(tuple(founder for _seat, founder in positions), table.now, round_number))
