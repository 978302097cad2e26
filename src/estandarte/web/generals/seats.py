"""Which seats are the visitor's. No account is needed: a browser keeps a key for each of its games."""

import hashlib
import secrets

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from estandarte.generals.state import SEATS
from estandarte.web.models import GeneralsSeat, GeneralsTable, User

KEYS = "generals_keys"
KEYS_KEPT = 200


def new_key() -> str:
    return secrets.token_urlsafe(16)


def digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def seat_for(request: HttpRequest, name: str, key: str) -> GeneralsSeat:
    """An unsaved seat. An account's is not tied to the browser, so that signing out leaves it."""
    if isinstance(request.user, User):
        return GeneralsSeat(name=name, user=request.user)
    return GeneralsSeat(name=name, key_digest=digest(key))


def keep_key(request: HttpRequest, table: GeneralsTable, key: str) -> bool:
    """Remember a key in this browser, if it opens a seat at the table."""
    if opens := table.seats.filter(key_digest=digest(key)).exists():
        keys = request.session.get(KEYS, {}) | {table.address: key}
        request.session[KEYS] = dict(list(keys.items())[-KEYS_KEPT:])
    return opens


def key_to(request: HttpRequest, table: GeneralsTable) -> str:
    return str(request.session.get(KEYS, {}).get(table.address, ""))


def seats_of(request: HttpRequest) -> QuerySet[GeneralsSeat]:
    theirs = Q(key_digest__in=[digest(key) for key in request.session.get(KEYS, {}).values()])
    if isinstance(request.user, User):
        theirs |= Q(user=request.user)
    return GeneralsSeat.objects.filter(theirs)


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
