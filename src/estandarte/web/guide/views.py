"""The site's guide has every topic. A league's has those that its rules call for."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from estandarte.web.guide import for_directors, for_players
from estandarte.web.guide.topics import for_league
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer

TOPICS = {"players": for_players.TOPICS, "directors": for_directors.TOPICS}


@require_safe
def of_the_site(request: HttpRequest, readers: str) -> HttpResponse:
    addresses = {"for_players": reverse("guide"), "for_directors": reverse("directors_guide")}
    return render(request, "guide/guide.html", {"base": "site/base.html", "topics": TOPICS[readers], **addresses})


@require_safe
@league_page(Access.READER, started=False)
def of_a_league(request: HttpRequest, viewer: LeagueViewer, readers: str) -> HttpResponse:
    topics = [topic for topic in TOPICS[readers] if not (viewer.league.game_id and topic.slug == "start")]
    return render_page(
        request,
        viewer,
        "guide/guide.html",
        base="league/base.html",
        topics=for_league(topics, viewer.state.rules),
        for_players=viewer.league.url("guide"),
        for_directors=viewer.league.url("directors_guide"),
    )
