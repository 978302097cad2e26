"""How large a request's body may be. It depends on who sends it where, and is decided before any of it is stored."""

import copy
from io import BytesIO

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.http import HttpRequest, parse_cookie
from django.urls import Resolver404, resolve
from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser

from estandarte.web.archives import uploads
from estandarte.web.league.permissions import Access, has_access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League, User

EDGE_BYTES = 128 * 1024  # kept from each end of a body that is too large: a form's text lies before or after its files
CUT_HEADER = "X_BODY_CUT"  # tells the site, even if the sender has gained the right while the body arrived


def open_limit() -> int:
    """What anybody may send to any address."""
    return min(settings.MAX_OPEN_REQUEST_BYTES, settings.MAX_REQUEST_BYTES)


def body_limit(user: User | None, path: str) -> int:
    if user and path == settings.IMPORT_PATH:
        return uploads.limit_for(user)
    return settings.MAX_REQUEST_BYTES if user and _is_in_own_league(user, path) else open_limit()


def _is_in_own_league(user: User, path: str) -> bool:
    try:
        slug = resolve(path).kwargs.get("slug")
    except Resolver404:
        return False
    league = League.objects.filter(slug=slug).first()
    return league is not None and has_access(LeagueViewer(league, user), Access.MEMBER)


class _BoundedParser(HTTPRequestParser):
    """Waitress has one limit for every body, and stores all of it before the site sees the request."""

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is None or (not self.chunked and self.content_length <= open_limit()):
            return
        limit = self._limit()
        self.adj = copy.copy(self.adj)
        # A body that is somewhat too large is passed over, so that the site can answer in the player's language.
        self.adj.max_request_body_size = limit + 1 + (0 if self.chunked else settings.MAX_REQUEST_BYTES)
        if self.content_length > limit:
            self.body_rcv.buf = _EdgesOnly(self.adj.inbuf_overflow)
            self.headers = {**self.headers, CUT_HEADER: "1"}

    def _limit(self) -> int:
        request = HttpRequest()
        request.session = SessionStore(parse_cookie(self.headers.get("COOKIE", "")).get(settings.SESSION_COOKIE_NAME))
        try:
            user = get_user(request)
            return body_limit(user if isinstance(user, User) else None, vars(self)["path"])
        finally:
            connection.close()  # this is the thread that serves the sockets, where no request ends to close it


class BoundedChannel(HTTPChannel):
    parser_class = _BoundedParser


class _EdgesOnly(OverflowableBuffer):
    _tail = b""

    def append(self, s: bytes) -> None:
        room = max(0, EDGE_BYTES - len(self))
        super().append(s[:room])
        self._tail = (self._tail + s[room:])[-EDGE_BYTES:]

    def getfile(self) -> BytesIO:
        return BytesIO(self.get() + self._tail)
