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
from estandarte.web.league import scenes, secret_orders, todo
from estandarte.web.league.history import latest_resolved
from estandarte.web.league.surveys import survey_of
from estandarte.web.league.visits import Access, Visit, league_page

LEADERS = 5


def own_scene(visit: Visit) -> Scene:
    saved = secret_orders.own_orders(visit.seat, visit.state) if visit.seat else {}
    return scenes.with_orders(scenes.scene_of(visit), visit.state, secret_orders.readable(saved))


@require_safe
@league_page(Access.READER, started=False)
def home(request: HttpRequest, visit: Visit) -> HttpResponse:
    drawn = scenes.svg(own_scene(visit))
    if not visit.league.game:
        placed, waiting = ([seat for seat in visit.seats if seat.waiting is waits] for waits in (False, True))
        return visit.page(request, "league/muster.html", map=drawn, placed=placed, waiting=waiting)
    table = renown.standings(visit.state)
    mine = next((place for place in table if place.score.general == visit.me), None)
    return visit.page(
        request,
        "league/home.html",
        map=drawn,
        tasks=todo.tasks(visit),
        in_season=visit.state.phase in IN_SEASON,
        place=mine,
        leaders=[place for index, place in enumerate(table) if index < LEADERS or place is mine],
        reported_round=latest_resolved(visit),
    )


@require_safe
@league_page(Access.READER, started=False)
def whole_map(request: HttpRequest, visit: Visit) -> HttpResponse:
    asked = request.GET.get("square", "").strip()
    square = int(asked) if asked.isascii() and asked.isdecimal() and len(asked) < 7 else None
    facts = _facts(visit, square) if square and square in visit.state.board.terrain else {}
    if request.headers.get("HX-Request"):
        if not facts:
            raise Http404
        return visit.page(request, "league/_square.html", **facts)
    drawn = scenes.svg(own_scene(visit))
    return visit.page(request, "league/map.html", map=drawn, signs=_signs(get_language()), asked=asked, **facts)


@cache
def _signs(_language: str) -> list[tuple[str, str]]:
    return [(mark_safe(sign.svg), sign.label) for sign in legend()]


def _facts(visit: Visit, square: int) -> dict[str, Any]:
    state, survey = visit.state, survey_of(visit.state)
    built, site, banner = state.constructions.get(square), state.sites.get(square), survey.banner_at.get(square)
    work = built or site
    return {
        "square": square,
        "terrain": terms.terrain(state.board.terrain[square]),
        "owner": state.owners.get(square),
        "construction": work and terms.construction(work.kind),
        "terms": work and state.rules.constructions[work.kind],
        "site": site,
        "banner": banner and visit.voice.whose_banner(banner.id),
        "banner_points": banner and state.rules.banners[banner.kind].points,
        "closed_by": survey.closed_by(square, visit.me),
        "battle": next((battle for battle in state.battles.values() if battle.square == square), None),
    }
