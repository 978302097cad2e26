"""The gate in front of each of a league's pages, and the context that they all have."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone

from estandarte.campaign.ruleset import Feature, Mode
from estandarte.formats.errors import BadInput
from estandarte.narration.campaign.switches import switched_off_text
from estandarte.web.forms.submitting import turn_back
from estandarte.web.league.acting import follow_switch
from estandarte.web.league.locked import require_unstarted
from estandarte.web.league.permissions import Access, has_access, require_access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.league.wording import worded_for
from estandarte.web.models import League
from estandarte.web.rejections import ActionRejected
from estandarte.web.site.requests import user_of

View = Callable[..., HttpResponseBase]


def league_page(
    access: Access, *, started: bool = True, needs: Feature | None = None, mode: Mode | None = None
) -> Callable[[View], View]:
    """Turn `view(request, viewer, ...)` into a view of `<slug>`. `started` sends early visitors to its home.

    A league that has switched off what the page `needs` has no such page, and nor has one of another `mode`.
    """

    def guard(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponseBase:
            league = League.objects.filter(slug=slug).select_related("game").first()
            viewer = LeagueViewer(league, user_of(request)) if league else None
            if not (viewer and has_access(viewer, access)) and not request.user.is_authenticated:
                return redirect_to_login(request.get_full_path())
            if viewer is None or not has_access(viewer, Access.READER):
                raise Http404  # a members-only league looks like none at all
            follow_switch(request, viewer)
            require_access(viewer, access)
            if mode and viewer.state.rules.mode is not mode:
                raise Http404
            if started and not viewer.league.game:
                return redirect(viewer.league.url())
            if needs and not viewer.state.rules.has(needs):
                if request.method == "POST":  # from a page drawn before the rules changed
                    return turn_back(request, switched_off_text(needs), viewer.league.url())
                raise Http404
            with (
                timezone.override(viewer.league.time_zone),
                worded_for(viewer.league.shape, format_id=viewer.league.format),
            ):
                return view(request, viewer, **arguments)

        guarded.access = access  # type: ignore[attr-defined]  # for the test that tries every route
        return guarded

    return guard


def before_the_start(view: View) -> View:
    """A director's page for a league that has not started. What it cannot show is said on the director's desk."""

    @league_page(Access.DIRECTOR, started=False)
    @wraps(view)
    def guarded(request: HttpRequest, viewer: LeagueViewer, **arguments: Any) -> HttpResponseBase:
        try:
            require_unstarted(viewer.league)
            return view(request, viewer, **arguments)
        except (ActionRejected, BadInput) as rejection:
            return turn_back(request, str(rejection), viewer.league.url("direct"))

    return guarded


def render_page(request: HttpRequest, viewer: LeagueViewer, template: str, **context: object) -> HttpResponse:
    return render(request, template, {"viewer": viewer, "league": viewer.league, "state": viewer.state} | context)


def render_later_map(
    request: HttpRequest, viewer: LeagueViewer, drawn: str, caption: str, focus: int | None = None
) -> HttpResponse:
    """A map that its page left out: a part for the page's script to fetch, or else a page of its own."""
    template = "league/_map.html" if "part" in request.GET else "league/map_alone.html"
    return render_page(request, viewer, template, map=drawn, id=request.GET["map"], caption=caption, focus=focus)
