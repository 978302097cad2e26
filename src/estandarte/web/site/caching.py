"""Pages that a browser must not bring back from its history. `static/back.js` is the browser's half."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.cache import add_never_cache_headers

View = Callable[..., HttpResponseBase]


def secret_page(view: View) -> View:
    """For a page that shows its reader's orders. Other pages stay stored, so that Back finds what was typed."""

    @wraps(view)
    def unstored(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        request.is_secret = request.user.is_authenticated  # type: ignore[attr-defined]  # for the base template
        response = view(request, **arguments)
        if request.user.is_authenticated:
            add_never_cache_headers(response)
        return response

    return unstored
