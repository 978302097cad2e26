"""Which seats are the visitor's. No account is needed: a browser keeps a key for each of its games."""

import hashlib
from typing import NamedTuple

from django.contrib.sessions.backends.base import SessionBase
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from estandarte.generals.state import SEATS
from estandarte.web.models import GeneralsSeat, GeneralsTable, User

KEYS = "generals_keys"
TIPS = "generals_tips"


def digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


class GeneralsVisitor(NamedTuple):
    user: User | None
    session: SessionBase

    def seats(self) -> QuerySet[GeneralsSeat]:
        theirs = Q(key_digest__in=[digest(key) for key in self.session.get(KEYS, {}).values()])
        return GeneralsSeat.objects.filter(theirs | Q(user=self.user) if self.user else theirs)

    def seats_at(self, table: GeneralsTable) -> set[int]:
        return set(self.seats().filter(table=table).values_list("number", flat=True))

    def new_seat(self, name: str, key: str) -> GeneralsSeat:
        """Unsaved. An account's is not tied to the browser, so that signing out leaves it."""
        return GeneralsSeat(name=name, user=self.user, key_digest="" if self.user else digest(key))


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
