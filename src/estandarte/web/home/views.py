"""A league's front page, which answers "what must I do, by when?"."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from estandarte.campaign import renown
from estandarte.campaign.state import IN_SEASON
from estandarte.web.league import scenes, todo
from estandarte.web.league.history import latest_resolved
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.maps.views import own_scene
from estandarte.web.site.caching import secret_page

LEADERS = 5


@require_safe
@secret_page
@league_page(Access.READER, started=False)
def home(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    drawn = scenes.svg(own_scene(viewer))
    if not viewer.league.game:
        placed, waiting = ([seat for seat in viewer.seats if seat.waiting is waits] for waits in (False, True))
        return render_page(request, viewer, "signup/unstarted.html", map=drawn, placed=placed, waiting=waiting)
    places = renown.standings(viewer.state)
    tasks = todo.tasks(viewer)
    mine = next((place for place in places if place.score.general == viewer.me), None)
    return render_page(
        request,
        viewer,
        "home/home.html",
        map=drawn,
        tasks=tasks,
        waiting_count=sum(task.pressing for task in tasks),
        in_season=viewer.state.phase in IN_SEASON,
        place=mine,
        leaders=[place for index, place in enumerate(places) if index < LEADERS or place is mine],
        reported_round=latest_resolved(viewer),
    )


@require_safe
@league_page(Access.READER, started=False)
def more(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return render_page(request, viewer, "home/more.html")


@require_safe
@league_page(Access.READER, started=False)
def waiting(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    """The bar's badge alone."""
    return render_page(request, viewer, "league/_waiting.html", waiting=todo.count_waiting(viewer))
