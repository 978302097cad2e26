"""The list of leagues, and the shields that every page of theirs shows."""

import logging

from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from estandarte.cartography.heraldry import draw_shield, shield_for
from estandarte.web.journal import DamagedJournal
from estandarte.web.league import todo
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League, User
from estandarte.web.site.requests import user_of

log = logging.getLogger(__name__)


def leagues_of(user: User | None) -> list[tuple[LeagueViewer, list[todo.Task] | None]]:
    if user is None:
        return []
    leagues = League.objects.filter(Q(directors=user) | Q(seats__user=user)).distinct().order_by("-created_at")
    return [_with_tasks(LeagueViewer(one, user)) for one in leagues.filter(archived_at=None).select_related("game")]


def _archived_for(user: User | None) -> list[League]:
    readable = Q(public=True) | Q(directors=user) | Q(seats__user=user) if user else Q(public=True)
    return list(League.objects.exclude(archived_at=None).filter(readable).distinct().order_by("-created_at"))


def _with_tasks(viewer: LeagueViewer) -> tuple[LeagueViewer, list[todo.Task] | None]:
    """None if the league cannot be read: the front page must still open, to say so."""
    try:
        return viewer, [task for task in todo.tasks(viewer) if not task.done]
    except DamagedJournal:
        log.exception("The journal of %s is damaged", viewer.league.slug)
        return viewer, None


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    mine = leagues_of(user_of(request))
    others = League.objects.filter(public=True, archived_at=None).exclude(
        pk__in=[viewer.league.pk for viewer, _tasks in mine]
    )
    others = others.annotate(generals=Count("seats", filter=Q(seats__waiting=False))).order_by("-created_at")
    return render(
        request, "home/index.html", {"mine": mine, "others": others, "archived": _archived_for(user_of(request))}
    )


@require_safe
@cache_control(public=True, max_age=30 * 24 * 3600)
def shield(request: HttpRequest, number: int) -> HttpResponse:
    if number >= 10**6:
        raise Http404
    return HttpResponse(draw_shield(shield_for(number)), content_type="image/svg+xml")
