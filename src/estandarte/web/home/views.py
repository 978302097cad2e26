"""A league's front page, which answers "what must I do, by when?", and its map."""

from functools import cache
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.safestring import mark_safe
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from estandarte.campaign import renown
from estandarte.campaign.state import IN_SEASON
from estandarte.cartography.legend import legend
from estandarte.cartography.scene import Scene
from estandarte.narration.campaign import terms
from estandarte.web.league import scenes, todo
from estandarte.web.league.history import latest_resolved
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.surveys import survey_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.orders import secret_orders

LEADERS = 5


def own_scene(viewer: LeagueViewer) -> Scene:
    saved = secret_orders.own_orders(viewer.seat, viewer.state) if viewer.seat else {}
    return scenes.with_orders(scenes.scene_of(viewer), viewer.state, secret_orders.readable(saved))


@require_safe
@league_page(Access.READER, started=False)
def home(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    drawn = scenes.svg(own_scene(viewer))
    if not viewer.league.game:
        placed, waiting = ([seat for seat in viewer.seats if seat.waiting is waits] for waits in (False, True))
        return render_page(request, viewer, "signup/unstarted.html", map=drawn, placed=placed, waiting=waiting)
    table = renown.standings(viewer.state)
    mine = next((place for place in table if place.score.general == viewer.me), None)
    return render_page(
        request,
        viewer,
        "home/home.html",
        map=drawn,
        tasks=todo.tasks(viewer),
        in_season=viewer.state.phase in IN_SEASON,
        place=mine,
        leaders=[place for index, place in enumerate(table) if index < LEADERS or place is mine],
        reported_round=latest_resolved(viewer),
    )


@require_safe
@league_page(Access.READER, started=False)
def whole_map(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    asked = request.GET.get("square", "").strip()
    square = int(asked) if asked.isascii() and asked.isdecimal() and len(asked) < 7 else None
    facts = _facts(viewer, square) if square and square in viewer.state.board.terrain else {}
    if request.headers.get("HX-Request"):
        if not facts:
            raise Http404
        return render_page(request, viewer, "maps/_square.html", **facts)
    drawn = scenes.svg(own_scene(viewer))
    return render_page(request, viewer, "maps/map.html", map=drawn, signs=_signs(get_language()), asked=asked, **facts)


@cache
def _signs(_language: str) -> list[tuple[str, str]]:
    return [(mark_safe(sign.svg), sign.label) for sign in legend()]


def _facts(viewer: LeagueViewer, square: int) -> dict[str, Any]:
    state, survey = viewer.state, survey_of(viewer.state)
    built, site, banner = state.constructions.get(square), state.sites.get(square), survey.banner_at.get(square)
    work = built or site
    return {
        "square": square,
        "terrain": terms.terrain(state.board.terrain[square]),
        "owner": state.owners.get(square),
        "construction": work and terms.construction(work.kind),
        "terms": work and state.rules.constructions[work.kind],
        "site": site,
        "banner": banner and viewer.voice.whose_banner(banner.id),
        "banner_points": banner and state.rules.banners[banner.kind].points,
        "closed_by": survey.closed_by(square, viewer.me),
        "battle": next((battle for battle in state.battles.values() if battle.square == square), None),
    }
