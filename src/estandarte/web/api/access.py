"""Who is calling, and whether they may."""

from typing import Annotated, Any

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Path
from ninja.security import HttpBearer

from estandarte.web.api import schemas, tokens
from estandarte.web.league.permissions import Access, has_access, require_access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League, User
from estandarte.web.rejections import ActionRejected

Slug = Annotated[str, Path(pattern=r"^[-a-zA-Z0-9_]{1,60}$")]
Number = Annotated[int, Path(ge=1, le=10**6, examples=[1])]
RowId = Annotated[int, Path(ge=1, lt=2**63, examples=[1])]
GeneralId = Annotated[str, Path(pattern=schemas.GENERAL, examples=["g1"])]
BannerId = Annotated[str, Path(pattern=r"^[A-Za-z0-9]{1,12}\.[0-9]{1,6}$", examples=["g1.1"])]


class Token(HttpBearer):
    """The only way in. Cookies count for nothing here, so there is no request to forge from another site."""

    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        return tokens.owner_of(token)


def no_token(request: HttpRequest) -> bool:
    """A wrong token is an error, and never a quiet fall back to what a visitor sees."""
    return "Authorization" not in request.headers


# For a route that a public league also answers with no token.
OPEN: dict[str, Any] = {"auth": [Token(), no_token], "openapi_extra": {"security": [{}]}}


def responses(success: Any, *errors: int) -> dict[int, Any]:
    return {200: success} | dict.fromkeys((401, 404, 409, 422, *errors), schemas.Error)


def caller(request: HttpRequest) -> User | None:
    found = getattr(request, "auth", None)
    return found if isinstance(found, User) else None


def not_found() -> ActionRejected:
    return ActionRejected(_("There is no such thing here, or it belongs to a members-only league."), code="not_found")


def viewer_for(
    request: HttpRequest, slug: str, access: Access = Access.READER, *, started: bool = True
) -> LeagueViewer:
    league = League.objects.filter(slug=slug).select_related("game").first()
    if league is None or not has_access(viewer := LeagueViewer(league, caller(request)), Access.READER):
        raise not_found()
    if started and not league.game:
        raise ActionRejected(_("The league has not started yet."), code="not_started")
    require_access(viewer, access)
    return viewer
