"""The site's guide has every topic. A league's has those that its rules call for."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from estandarte.web.guide import for_directors, for_other_games, for_players
from estandarte.web.guide.topics import LeagueSetup, for_league
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer

GUIDES = {"players": for_players.PARTS, "directors": for_directors.PARTS, "games": for_other_games.PARTS}


@require_safe
def of_the_site(request: HttpRequest, readers: str) -> HttpResponse:
    addresses = {"for_players": reverse("guide"), "for_directors": reverse("directors_guide")}
    context = {"base": "site/base.html", "parts": GUIDES[readers], "readers": readers, **addresses}
    return render(request, "guide/guide.html", context)


@require_safe
@league_page(Access.READER, started=False)
def of_a_league(request: HttpRequest, viewer: LeagueViewer, readers: str) -> HttpResponse:
    setup = LeagueSetup(
        viewer.state.rules,
        has_teams=bool(viewer.teams),
        is_started=viewer.league.game_id is not None,
        reader_directs=viewer.is_director,
    )
    return render_page(
        request,
        viewer,
        "guide/guide.html",
        base="league/base.html",
        parts=for_league(GUIDES[readers], setup),
        readers=readers,
        for_players=viewer.league.url("guide"),
        for_directors=viewer.league.url("directors_guide"),
    )
