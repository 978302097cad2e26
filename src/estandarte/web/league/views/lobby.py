"""Finding, creating and joining leagues."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography.generate import LEAGUE_GENERALS
from estandarte.cartography.heraldry import draw_shield, shield_for
from estandarte.web import limits
from estandarte.web.league import muster, todo
from estandarte.web.league.forms import LeagueForm, SeatForm
from estandarte.web.league.service import Declined
from estandarte.web.league.visits import Access, Visit, league_page, user_of
from estandarte.web.models import League, User


def leagues_of(user: User | None) -> list[tuple[Visit, list[todo.Task]]]:
    if user is None:
        return []
    leagues = League.objects.filter(Q(directors=user) | Q(seats__user=user)).distinct().order_by("-created_at")
    visits = [Visit(league, user) for league in leagues.select_related("game")]
    return [(visit, [task for task in todo.tasks(visit) if not task.done]) for visit in visits]


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    mine = leagues_of(user_of(request))
    others = League.objects.filter(public=True).exclude(pk__in=[visit.league.pk for visit, _tasks in mine])
    others = others.annotate(generals=Count("seats", filter=Q(seats__waiting=False))).order_by("-created_at")
    return render(request, "league/index.html", {"mine": mine, "others": others})


@login_required
def create(request: HttpRequest) -> HttpResponse:
    limits.require_league_creator(request)
    form = LeagueForm(request.POST or None, initial={"places": LEAGUE_GENERALS, **_defaults()})
    if form.is_valid() and (user := user_of(request)):
        # A second tap finds the league that the first one made.
        twin = user.directed_leagues.filter(name=form.instance.name, game=None).first()
        return redirect((twin or muster.create(form.instance, user, Ruleset())).url("direct"))
    return render(request, "league/create.html", {"form": form})


def _defaults() -> dict[str, object]:
    blank = League()
    return {"time_zone": blank.time_zone, "public": blank.public}


def join(request: HttpRequest, token: str) -> HttpResponse:
    league, user = get_object_or_404(League, invitation=token), user_of(request)
    visit = Visit(league, user)
    if visit.seat:
        return redirect(league.url())
    form = SeatForm(request.POST or None, initial={"name": user.name if user else ""})
    if user and form.is_valid():
        try:
            seat = muster.join(league, user, form.cleaned_data["name"], form.cleaned_data["faction"])
        except Declined as declined:
            form.add_error("name", str(declined))
        else:
            messages.success(request, _("You are on the waiting list.") if seat.waiting else _("You have a place."))
            return redirect(league.url())
    free = 0 if league.game_id else league.places - sum(not seat.waiting for seat in visit.seats)
    return render(request, "league/join.html", {"league": league, "form": form, "free": free})


@require_POST
@league_page(Access.MEMBER, started=False)
def leave(request: HttpRequest, visit: Visit) -> HttpResponse:
    if visit.seat:
        with visit.attempt(request, _("You have left the league.")):
            muster.leave(visit.league, visit.seat.pk)
    return redirect("league:index")


@require_safe
@cache_control(public=True, max_age=30 * 24 * 3600)
def shield(request: HttpRequest, number: int) -> HttpResponse:
    if number >= 10**6:
        raise Http404
    return HttpResponse(draw_shield(shield_for(number)), content_type="image/svg+xml")
