"""The vocabulary of the table of forms. Each module `cases_*.py` beside this one has a list, `CASES`."""

from collections.abc import Callable
from dataclasses import dataclass, field

from django.urls import reverse


class Unversioned(str):
    """Why no other tab can make this form stale: it only adds, or what it does is the same whatever came before."""


@dataclass(frozen=True)
class Case:
    """One form, as one role of `tests.access.world` fills it in. Any mapping may be a function of the world.

    `meanwhile` makes it stale: it is what a second tab types into the same form, or a function that changes the world.
    """

    route: str  # that it posts to
    role: str
    page: Callable  # of the world and a client, giving the response that shows the form
    meanwhile: dict | Callable | Unversioned
    fill: dict | Callable = field(default_factory=dict)  # what is typed or chosen, and the button's name and value
    having: str | None = None  # a field or a button that tells it from others, as "name" or "name=value"
    nth: int | None = None
    typed: str = ""  # a text in `fill`, which must never be lost
    now: str = ""  # a text that a stale page must show, of what is there now
    at: str = "orders"  # or muster, battle, reported, closed, playoff
    after: Callable = bool  # something to do to the world first
    stores: bool = True  # false for a form that only draws a preview or a download
    settings: dict = field(default_factory=dict)  # of Django, for a form that only some sites have
    signed_out: Callable | None = None  # its own trial, for a form that signing in again would not lead back to

    def __str__(self):
        return " ".join(filter(None, (self.route, self.having)))


def _given(world, arguments):
    return [argument(world) if callable(argument) else argument for argument in arguments]


def league_page(name, *arguments, **query):
    return lambda world, client: client.get(world.league.url(name, *_given(world, arguments)), query, follow=True)


def site_page(name, *arguments, **query):
    return lambda world, client: client.get(reverse(name, args=_given(world, arguments)), query, follow=True)
