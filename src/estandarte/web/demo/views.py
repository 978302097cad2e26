"""The page on which a visitor becomes one of the demo's generals, or its director."""

from django.conf import settings
from django.contrib.auth import login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from estandarte.league_formats import league_formats
from estandarte.narration.campaign.samples import GENERALS
from estandarte.web.demo.league import DIRECTOR, LEAGUES
from estandarte.web.forms.submitting import submit_button
from estandarte.web.models import League, User


def choose_seat(request: HttpRequest) -> HttpResponse:
    leagues = list(League.objects.order_by("pk")[: len(LEAGUES)])
    if not (settings.DEMO and leagues):
        raise Http404
    league = next((each for each in leagues if each.format == request.GET.get("format")), leagues[0])
    if request.method != "POST":
        formats = [league_formats()[format_id] for format_id in LEAGUES]
        return render(request, "demo/demo.html", {"league": league, "formats": formats, "director": DIRECTOR})
    user = get_object_or_404(User, name=request.POST.get("name", ""), name__in=[DIRECTOR, *GENERALS])
    page = league.url("direct" if user.name == DIRECTOR else "home")
    return submit_button(request, lambda: login(request, user, settings.AUTHENTICATION_BACKENDS[0]), then=page)
