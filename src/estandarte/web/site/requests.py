"""Small things that views of every kind ask of a request, or give back."""

from urllib.parse import urljoin

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import get_language

from estandarte.web.models import User


def user_of(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def signed_in_user(request: HttpRequest) -> User:
    """For a view behind `login_required`."""
    assert isinstance(request.user, User)
    return request.user


def reader_language() -> str:
    """Either "es" or "en". Django's `get_language` may add the kind of board, as in "es-hexagons"."""
    return get_language().partition("-")[0]


def is_htmx(request: HttpRequest) -> bool:
    return request.headers.get("HX-Request") == "true"


def download(content: bytes, name: str, content_type: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})


def full_address(request: HttpRequest, path: str) -> str:
    """For use away from the site."""
    return urljoin(settings.SITE_URL or request.build_absolute_uri(), path)
