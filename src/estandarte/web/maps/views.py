"""The whole map, and what is on a square."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_safe

from estandarte.campaign.places import cities_of
from estandarte.campaign.state import State
from estandarte.cartography.legend import OF_CHALLENGES, OF_MARCHING, OF_REGIONS, OF_RESOURCES
from estandarte.cartography.looks import sign_key
from estandarte.cartography.scene import Scene
from estandarte.narration.campaign.squares import describe_square
from estandarte.web.challenges import secret_plans
from estandarte.web.challenges.place_panel import place_context, possible_stakes
from estandarte.web.challenges.planner import heartland
from estandarte.web.league import scenes
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.signs import signs_of
from estandarte.web.league.surveys import survey_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models.accounts import name_key
from estandarte.web.orders import secret_orders
from estandarte.web.orders.planner import OrderPlanner, may_order
from estandarte.web.site.caching import secret_page
from estandarte.web.site.requests import is_htmx


def own_scene(viewer: LeagueViewer) -> Scene:
    if viewer.state.rules.has_challenges:
        return scenes.with_plan(scenes.scene_of(viewer), secret_plans.own_plan(viewer).plan)
    return scenes.with_orders(scenes.scene_of(viewer), viewer.state, secret_orders.visible_orders(viewer))


@require_safe
@secret_page
@league_page(Access.READER, started=False)
def whole_map(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    asked = request.GET.get("square", "").strip()
    square = _find(viewer, asked) if asked else None
    facts = {}
    if square and square in viewer.state.board.terrain:
        facts = describe_square(square, survey_of(viewer.state), viewer.voice, viewer.me)._asdict()
        facts |= place_context(viewer, square)
        if not viewer.state.board.shape.is_grid and len(set(viewer.state.board.terrain.values())) == 1:
            del facts["terrain"]  # as on a list's cards, where it would tell nothing
        facts["may_name"] = square in cities_of(viewer.state, viewer.me)
    if is_htmx(request):
        if not facts:
            raise Http404
        return render_page(request, viewer, "maps/_square.html", **facts)
    scene, realm = own_scene(viewer), _realm(viewer)
    facts |= {"map": scenes.svg(scene), "is_listed": scene.is_listed}
    facts |= {"reach": possible_stakes(viewer, viewer.me)}
    facts |= {"focus": square} if "square" in facts else {"focus": next(iter(realm), None), "realm": realm}
    banners = OrderPlanner(viewer).rows() if may_order(viewer) else []
    return render_page(
        request, viewer, "maps/map.html", banners=banners, signs=_signs(viewer.state), asked=asked, **facts
    )


def _realm(viewer: LeagueViewer) -> list[int]:
    """What the map opens on: the reader's heartland, then their banners and the rest of their land."""
    if not viewer.general:
        return []
    state = viewer.state
    held = [square for square, owner in state.owners.items() if owner == viewer.me]
    squares = [heartland(state, viewer.me), *(banner.square for banner in state.banners_of(viewer.me)), *held]
    return [square for square in dict.fromkeys(squares) if square]


def _find(viewer: LeagueViewer, asked: str) -> int | None:
    """By its number, or else the place with the shortest name that holds what was typed."""
    if asked.isdecimal():
        return int(asked) if asked.isascii() and len(asked) < 7 else None
    key = name_key(asked)
    found = ((len(name), square) for square, name in viewer.place_names.items() if key and key in name_key(name))
    return min(found, default=(0, None))[1]


def _signs(state: State) -> list[tuple[str, str]]:
    rules = state.rules
    unused = {*OF_MARCHING, *map(sign_key, rules.banners)} if rules.has_challenges else {*OF_CHALLENGES}
    unused.update(OF_REGIONS * state.board.shape.is_grid, () if rules.has_claims else ("claim",))
    unused.update(() if rules.has_resources else OF_RESOURCES)
    return [(mark_safe(sign.svg), sign.label) for sign in signs_of(rules).values() if sign.key not in unused]
