"""What the pages of the set-up share."""

from functools import wraps
from hashlib import sha256
from typing import Any

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils.http import content_disposition_header

from estandarte.formats.errors import BadInput
from estandarte.web.league import muster
from estandarte.web.league.service import Declined
from estandarte.web.league.visits import Access, View, Visit, league_page


def before_the_start(view: View) -> View:
    """A director's page for a league that has not started. What it declines is said on the director's desk."""

    @league_page(Access.DIRECTOR, started=False)
    @wraps(view)
    def guarded(request: HttpRequest, visit: Visit, **arguments: Any) -> HttpResponseBase:
        try:
            muster.require_unstarted(visit.league)
            return view(request, visit, **arguments)
        except (Declined, BadInput) as declined:
            messages.error(request, str(declined))
            return redirect(visit.league.url("direct"))

    return guarded


def stamp(*shown: object) -> str:
    """Sent back by a form, to tell whether what its page showed has changed since."""
    return sha256(msgspec.json.encode(shown)).hexdigest()[:16]


def download(content: bytes, name: str, content_type: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
