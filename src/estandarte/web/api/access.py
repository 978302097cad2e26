"""Who is calling, whether they may, and how the API says no."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Path
from ninja.security import HttpBearer

from estandarte.narration.campaign.refusals import explain_refusal
from estandarte.refusal import Refusal
from estandarte.web.api import schemas, tokens
from estandarte.web.league.legacy import sitting
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access, has_access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League, User
from estandarte.web.rejections import ActionRejected

Slug = Annotated[str, Path(pattern=r"^[-a-zA-Z0-9_]{1,60}$")]
Number = Annotated[int, Path(ge=1, le=10**6, examples=[1])]
GeneralId = Annotated[str, Path(pattern=schemas.GENERAL, examples=["g1"])]
BannerId = Annotated[str, Path(pattern=r"^[A-Za-z0-9]{1,12}\.[0-9]{1,6}$", examples=["g1.1"])]


class Denied(Exception):
    def __init__(self, status: int, code: str, message: str, rule: str = "") -> None:
        super().__init__(code)
        self.status = status
        self.error = schemas.Error(code=code, rule=str(rule) or None, message=message)


class Token(HttpBearer):
    """The only way in. Cookies count for nothing here, so there is no request to forge from another site."""

    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        return tokens.owner_of(token)


def no_token(request: HttpRequest) -> bool:
    """A wrong token is an error, and never a quiet fall back to what a visitor sees."""
    return "Authorization" not in request.headers


def answers(success: Any, *errors: int) -> dict[int, Any]:
    return {200: success} | dict.fromkeys((401, 404, 409, 422, *errors), schemas.Error)


def caller(request: HttpRequest) -> User | None:
    found = getattr(request, "auth", None)
    return found if isinstance(found, User) else None


def not_found() -> Denied:
    return Denied(404, "not_found", _("There is no such thing here, or it belongs to a members-only league."))


def visiting(request: HttpRequest, slug: str, access: Access = Access.READER, *, started: bool = True) -> LeagueViewer:
    league = League.objects.filter(slug=slug).select_related("game").first()
    if league is None or not has_access(viewer := LeagueViewer(league, caller(request)), Access.READER):
        raise not_found()
    if started and not league.game:
        raise Denied(409, "not_started", _("The league has not started yet."))
    if not has_access(viewer, access):
        raise Denied(403, "forbidden", _("Only the league's generals can do that."))
    return viewer


@contextmanager
def acting(viewer: LeagueViewer, round_number: int) -> Iterator[LockedLeague]:
    try:
        with sitting(viewer.league, viewer.user) as table:
            if round_number > table.state.round:
                raise not_found()
            try:
                table.require_time(round_number)
            except ActionRejected as declined:
                raise Denied(409, "too_late", str(declined)) from None
            yield table
    except Refusal as refusal:
        raise Denied(409, refusal.code, explain_refusal(refusal, viewer.voice), refusal.rule) from None
    except ActionRejected as declined:
        raise Denied(409, declined.code, declined.reason, declined.rule) from None
