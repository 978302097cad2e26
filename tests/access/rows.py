"""The vocabulary of the table of routes."""

from collections.abc import Callable
from dataclasses import dataclass

from tests.access.world import ADMINISTRATOR, DIRECTOR, OWNER, RIVAL, ROLES, VISITOR

ANYONE = frozenset(ROLES)
SIGNED_IN = ANYONE - {VISITOR}
READERS = "anyone if the league is public, and otherwise its members"
MEMBERS = frozenset({RIVAL, OWNER, DIRECTOR})
PLAYERS = frozenset({RIVAL, OWNER})
OWNER_OR_DIRECTOR = frozenset({OWNER, DIRECTOR})
OWNERS, DIRECTORS, ADMINISTRATORS, VISITORS = (frozenset({role}) for role in (OWNER, DIRECTOR, ADMINISTRATOR, VISITOR))
NOBODY = frozenset()


@dataclass(frozen=True)
class Row:
    """An argument, or the data, may be a function of the world. `who` succeed, and everyone else is refused."""

    method: str
    route: str
    who: frozenset | str
    arguments: tuple
    data: dict | Callable
    at: str = "orders"  # or muster, battle, reported, closed, playoff
    after: Callable = bool  # something to do to the world first
    status: int | None = None  # of a success, if it is not a page for a GET or a stored change for the rest

    def __str__(self):
        return f"{self.method} {self.route}"


def get(route, who, *arguments, **options):
    return Row("GET", route, who, arguments, {}, **options)


def post(route, who, *arguments, data=None, **options):
    return Row("POST", route, who, arguments, data or {}, **options)


def put(route, who, *arguments, data, **options):
    return Row("PUT", route, who, arguments, data, **options)


def delete(route, who, *arguments, **options):
    return Row("DELETE", route, who, arguments, {}, **options)
