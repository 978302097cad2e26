"""The pages for requests that cannot be answered. Each says what happened and what to do."""

import errno
import math
import sqlite3
import sys

from django.conf import settings
from django.core.exceptions import PermissionDenied, RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from estandarte.web.rejections import DamagedJournal


def error_page(request: HttpRequest | None, status: int, heading: str, advice: str) -> HttpResponse:
    context = {"status": status, "heading": heading, "advice": advice, "is_error_page": True}
    return HttpResponse(render_to_string("site/error.html", context, request), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent):
        return too_large(None)
    advice = _("Nothing has changed. Go back, reload the page and try again.")
    return error_page(None, 400, _("We could not understand that"), advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    reason = str(exception) if isinstance(exception, PermissionDenied) else ""
    advice = reason or _("Your account cannot open this page. If you think that it should, ask your director.")
    return error_page(request, 403, _("The gate is shut"), advice)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("There is no page here. Check the link, or sign in if it belongs to a private league.")
    return error_page(request, 404, _("Off the edge of the map"), advice)


def form_address(request: HttpRequest) -> HttpResponse:
    advice = _("This address only receives a form, and none was sent. Go back to the page and send it again.")
    return error_page(request, 405, _("Nothing was sent"), advice)


def too_large(request: HttpRequest | None, limit: int = 0) -> HttpResponse:
    advice = _("Nothing was saved. Go back and send less at a time: files may add up to %(limit)d MB.")
    return error_page(
        request, 413, _("Too much to carry"), advice % {"limit": (limit or settings.MAX_REQUEST_BYTES) >> 20}
    )


def too_often(request: HttpRequest, seconds: int) -> HttpResponse:
    minutes = math.ceil(seconds / 60)
    advice = ngettext(
        "Nothing has changed. That has been done very often from here: try again in %(minutes)d minute.",
        "Nothing has changed. That has been done very often from here: try again in %(minutes)d minutes.",
        minutes,
    )
    response = error_page(request, 429, _("Too many tries"), advice % {"minutes": minutes})
    response["Retry-After"] = str(seconds)
    return response


def _is_out_of_room(error: BaseException | None) -> bool:
    """As the system, SQLite or PostgreSQL says it. Django wraps the last two in errors of its own."""
    return error is not None and (
        getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
        or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        or getattr(error, "sqlstate", None) == "53100"
        or _is_out_of_room(error.__cause__)
    )


def server_error(request: HttpRequest) -> HttpResponse:
    # Drawn without the request, whose session may need the very database that failed.
    if _is_out_of_room(sys.exception()):
        advice = _("Nothing was saved, and nothing from before is lost. Tell the administrator, then send it again.")
        return error_page(None, 507, _("The server's disk is full"), advice)
    if isinstance(sys.exception(), DamagedJournal):
        advice = _("This game’s history is damaged. The site’s administrator can restore it from a backup.")
        return error_page(None, 500, _("Something went wrong"), advice)
    advice = _("The fault is ours. Try again in a moment, and tell the administrator if it goes on.")
    return error_page(None, 500, _("Something went wrong"), advice)
