"""A guest's session is a row that anybody can make, so an address may begin only so many, and they start short."""

import math
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from estandarte.web.site import errors, limits

MOST_BEGUN, PERIOD = 300, timedelta(days=1)  # by one address
FIRST_LIFE = timedelta(days=1)  # until the browser shows that it keeps the cookie

_IS_NEW = "is_new"
_BEGINS = "estandarte.begins_session"
_GAMES = ("generals", "timing")


class GuestSessionMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        if request.session.pop(_IS_NEW, False):
            request.session.set_expiry(None)
        request.META[_BEGINS] = request.session.session_key is None

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *_arguments: Any) -> HttpResponse | None:
        """A game's form is refused before it acts, or a seat would be taken and its key then thrown away."""
        is_game = request.resolver_match is not None and request.resolver_match.namespace in _GAMES
        if request.META[_BEGINS] and is_game and request.method == "POST":
            return _refusal(request, limits.wait_for(_allowance(request), MOST_BEGUN, PERIOD))
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session = request.session
        if not request.META[_BEGINS] or session.is_empty() or request.user.is_authenticated:
            return response
        if refusal := _refusal(request, limits.spend(_allowance(request), MOST_BEGUN, PERIOD)):
            session.flush()
            return refusal
        session[_IS_NEW] = True
        session.set_expiry(int(FIRST_LIFE.total_seconds()))
        return response


def _allowance(request: HttpRequest) -> str:
    return f"guest sessions {limits.network_of(request)}"


def _refusal(request: HttpRequest, wait: timedelta | None) -> HttpResponse | None:
    return errors.too_often(request, math.ceil(wait.total_seconds())) if wait else None
