"""The pages that belong to no game."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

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
