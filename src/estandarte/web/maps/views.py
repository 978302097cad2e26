"""The whole map, and what is on a square."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_safe

from estandarte.campaign.state import State
from estandarte.cartography.legend import OF_REGIONS
from estandarte.cartography.scene import Scene
from estandarte.narration.campaign.squares import describe_square
from estandarte.web.league import scenes
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.signs import signs_of
from estandarte.web.league.surveys import survey_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.orders import secret_orders
from estandarte.web.site.caching import secret_page
from estandarte.web.site.requests import is_htmx


def own_scene(viewer: LeagueViewer) -> Scene:
    return scenes.with_orders(scenes.scene_of(viewer), viewer.state, secret_orders.visible_orders(viewer))


@require_safe
@secret_page
@league_page(Access.READER, started=False)
def whole_map(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    asked = request.GET.get("square", "").strip()
    square = int(asked) if asked.isascii() and asked.isdecimal() and len(asked) < 7 else None
    facts = {}
    if square and square in viewer.state.board.terrain:
        facts = describe_square(square, survey_of(viewer.state), viewer.voice, viewer.me)._asdict()
    if is_htmx(request):
        if not facts:
            raise Http404
        return render_page(request, viewer, "maps/_square.html", **facts)
    scene, signs = own_scene(viewer), _signs(viewer.state)
    facts |= {"map": scenes.svg(scene), "is_listed": scene.is_listed}
    return render_page(request, viewer, "maps/map.html", signs=signs, asked=asked, **facts)


def _signs(state: State) -> list[tuple[str, str]]:
    signs, is_grid = signs_of(state.rules).values(), state.board.shape.is_grid
    return [(mark_safe(sign.svg), sign.label) for sign in signs if not (is_grid and sign.key in OF_REGIONS)]
