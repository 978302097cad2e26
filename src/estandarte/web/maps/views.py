"""The whole map, and what is on a square."""

from functools import cache
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.safestring import mark_safe
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from estandarte.cartography.legend import legend
from estandarte.cartography.scene import Scene
from estandarte.narration.campaign import terms
from estandarte.web.league import scenes
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.surveys import survey_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.orders import secret_orders
from estandarte.web.site.requests import is_htmx


def own_scene(viewer: LeagueViewer) -> Scene:
    saved = secret_orders.own_orders(viewer.seat, viewer.state) if viewer.seat else {}
    return scenes.with_orders(scenes.scene_of(viewer), viewer.state, secret_orders.readable(saved))


@require_safe
@league_page(Access.READER, started=False)
def whole_map(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    asked = request.GET.get("square", "").strip()
    square = int(asked) if asked.isascii() and asked.isdecimal() and len(asked) < 7 else None
    facts = _facts(viewer, square) if square and square in viewer.state.board.terrain else {}
    if is_htmx(request):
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
