"""The pages that belong to no game."""

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from estandarte.web.models import Game
from estandarte.web.site import limits
from estandarte.web.site.requests import user_of


def site_context(request: HttpRequest) -> dict[str, object]:
    return {
        "demo": settings.DEMO,
        "section": request.path.split("/")[1],
        "may_create_leagues": lambda: limits.may_create_leagues(user_of(request)),
    }


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "site/home.html")


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        Game.objects.exists()
    except DatabaseError:
        return HttpResponse("database unavailable\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")
