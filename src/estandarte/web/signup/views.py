"""Finding, creating and joining leagues."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography.generate import LEAGUE_GENERALS
from estandarte.web.league.form_fields import SeatForm
from estandarte.web.league.legacy import attempting
from estandarte.web.league.pages import league_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League
from estandarte.web.rejections import ActionRejected
from estandarte.web.signup import actions as signup
from estandarte.web.signup.forms import LeagueForm
from estandarte.web.site import limits
from estandarte.web.site.requests import signed_in_user, user_of


@login_required
def create(request: HttpRequest) -> HttpResponse:
    limits.require_league_creator(signed_in_user(request))
    form = LeagueForm(request.POST or None, initial={"places": LEAGUE_GENERALS, **_defaults()})
    if form.is_valid() and (user := user_of(request)):
        # A second tap finds the league that the first one made.
        twin = user.directed_leagues.filter(name=form.instance.name, game=None).first()
        return redirect((twin or signup.create(form.instance, user, Ruleset())).url("direct"))
    return render(request, "signup/create.html", {"form": form})


def _defaults() -> dict[str, object]:
    blank = League()
    return {"time_zone": blank.time_zone, "public": blank.public}


def join(request: HttpRequest, token: str) -> HttpResponse:
    league, user = get_object_or_404(League, invitation=token), user_of(request)
    viewer = LeagueViewer(league, user)
    if viewer.seat:
        return redirect(league.url())
    form = SeatForm(request.POST or None, initial={"name": user.name if user else ""})
    if user and form.is_valid():
        try:
            seat = signup.join(league, user, form.cleaned_data["name"], form.cleaned_data["faction"])
        except ActionRejected as declined:
            form.add_error("name", str(declined))
        else:
            messages.success(request, _("You are on the waiting list.") if seat.waiting else _("You have a place."))
            return redirect(league.url())
    free = 0 if league.game_id else league.places - sum(not seat.waiting for seat in viewer.seats)
    return render(request, "signup/join.html", {"league": league, "form": form, "free": free})


@require_POST
@league_page(Access.MEMBER, started=False)
def leave(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    if viewer.seat:
        with attempting(viewer, request, _("You have left the league.")):
            signup.leave(viewer.league, viewer.seat.pk)
    return redirect("league:index")
