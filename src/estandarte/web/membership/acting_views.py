"""Where a director starts and stops acting for a player, and finds what that player has to do."""

from urllib.parse import urlsplit

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import resolve
from django.views.decorators.http import require_http_methods

from estandarte.web.forms.submitting import submit_button
from estandarte.web.league import acting, todo
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models.accounts import name_key


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.DIRECTOR)
def act_for(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    others = {general: seat for general, seat in viewer.seat_of.items() if general != viewer.own_general}
    if request.method == "POST":
        if (general := request.POST.get("general", "")) and general not in others:
            raise Http404
        then = viewer.league.url("act_for" if general else "direct")
        return submit_button(request, lambda: acting.switch(request, viewer.league, general), then=then)
    general = acting.switched_to(request, viewer)
    return render_page(
        request,
        viewer,
        "membership/act_for.html",
        player=others.get(general),
        on_their_desk=True,
        tasks=_tasks_of(viewer, general) if general else [],
        others=sorted(others.values(), key=lambda seat: name_key(seat.name)),
    )


def _tasks_of(director: LeagueViewer, general: str) -> list[todo.Task]:
    """Found as nobody, so that none rests on a secret. Those on pages that ignore the switch have their own buttons."""
    player = LeagueViewer(director.league, None)
    player.acting_for = general
    found = ((task, resolve(urlsplit(task.url).path)) for task in todo.tasks(player))
    return [task for task, page in found if page.url_name in acting.ROUTES or page.kwargs.get("general") == general]
