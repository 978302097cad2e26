"""The page on which a visitor becomes one of the demo's generals, or its director."""

from django.conf import settings
from django.contrib.auth import login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from estandarte.narration.campaign.samples import GENERALS
from estandarte.web.demo.league import DIRECTOR
from estandarte.web.forms.submitting import submit_button
from estandarte.web.models import League, User


def choose_seat(request: HttpRequest) -> HttpResponse:
    league = League.objects.order_by("pk").first() if settings.DEMO else None
    if league is None:
        raise Http404
    if request.method != "POST":
        return render(request, "demo/demo.html", {"league": league, "director": DIRECTOR})
    user = get_object_or_404(User, name=request.POST.get("name", ""), name__in=[DIRECTOR, *GENERALS])
    page = league.url("direct" if user.name == DIRECTOR else "home")
    return submit_button(request, lambda: login(request, user, settings.AUTHENTICATION_BACKENDS[0]), then=page)
