"""Which seats are the visitor's. No account is needed: a browser keeps a key for each of its games."""

import hashlib
from collections.abc import Collection, Iterable
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from estandarte.generals.state import SEATS
from estandarte.web.models import GeneralsSeat, GeneralsTable, User

KEYS = "generals_keys"
BORROWED_KEYS = "generals_borrowed_keys"  # a signed-in browser's keys to seats that are not its account's
TIPS = "generals_tips"
RANKS = {
    "random": pgettext_lazy("Generals", "Recruit"),
    "greedy": pgettext_lazy("Generals", "Captain"),
    "search": pgettext_lazy("Generals", "Marshal"),
}


def digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


class GeneralsVisitor(NamedTuple):
    user: User | None
    session: SessionBase

    def seats(self) -> QuerySet[GeneralsSeat]:
        keys = self.session.get(BORROWED_KEYS, {}) | self.session.get(KEYS, {})
        theirs = Q(key_digest__in=[digest(key) for key in keys.values()])
        return GeneralsSeat.objects.filter(theirs | Q(user=self.user) if self.user else theirs)

    def tables(self) -> QuerySet[GeneralsTable]:
        return GeneralsTable.objects.filter(pk__in=self.seats().values("table"), is_cancelled=False)

    def seats_at(self, table: GeneralsTable) -> set[int]:
        return self.own_among(list(self.seats().filter(table=table)))

    def own_among(self, seats: Collection[GeneralsSeat]) -> set[int]:
        """Of the visitor's seats at one table, an account's own comes before any that a key opens."""
        own = {seat.number for seat in seats if self.user and seat.user_id == self.user.pk}
        return own or {seat.number for seat in seats}

    def key_to(self, seats: Collection[GeneralsSeat]) -> str | None:
        """A guest's key to one of these seats. A rematch opens with the key of the game before it."""
        digests = {seat.key_digest for seat in seats}
        return next((key for key in self.session.get(KEYS, {}).values() if digest(key) in digests), None)

    def new_seat(self, name: str, key: str) -> GeneralsSeat:
        """Unsaved. An account's is not tied to the browser, so that signing out leaves it."""
        return GeneralsSeat(name=name, user=self.user, key_digest="" if self.user else digest(key))


def is_among_guests(seats: Iterable[GeneralsSeat]) -> bool:
    return not any(seat.user_id for seat in seats)


def can_meet_again(seats: Collection[GeneralsSeat]) -> bool:
    """Not if a seat was never taken, or its account has been deleted."""
    return len(seats) == len(SEATS) and all(seat.bot or seat.user_id or seat.key_digest for seat in seats)


def player_names(seats: list[GeneralsSeat]) -> tuple[str, str]:
    names = [_("Player %(number)d") % {"number": number + 1} for number in SEATS]
    for seat in seats:
        if seat.bot:
            names[seat.number] = _("The computer")
        elif seat.name:
            names[seat.number] = seat.name
        elif seat.user and (seat.number == 0 or seat.user != seats[0].user):
            names[seat.number] = seat.user.name
    return names[0], names[1]
