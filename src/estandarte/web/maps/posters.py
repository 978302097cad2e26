"""The map as a file to print or post. It is drawn from a state alone, so no unresolved order can be in it."""

from typing import NamedTuple

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from msgspec.structs import replace

from estandarte.campaign.state import IN_SEASON, State
from estandarte.cartography.printing import printable, to_png
from estandarte.narration.campaign import terms
from estandarte.web.league.pages import league_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.pictures import embedded_backdrop
from estandarte.web.league.scenes import scene_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.site.requests import download
from estandarte.web.versions import version_of


class Poster(NamedTuple):
    width: int
    max_bytes: int | None
    political: bool
    picture_copy: str


TO_SHARE = Poster(1200, 600_000, political=True, picture_copy="small")  # it is seen whole, on a small screen
TO_PRINT = Poster(2480, None, political=False, picture_copy="medium")  # A4 at 300 dots an inch
KEPT_SECONDS = 30 * 24 * 3600


def poster_svg(viewer: LeagueViewer, state: State | None = None, poster: Poster = TO_PRINT) -> str:
    """The same for every reader of a language."""
    state = state or viewer.state
    stage = terms.phase(state.phase, state.rules)
    if state.phase in IN_SEASON:
        stage = _("Round %(round)s of %(rounds)s") % {"round": state.round, "rounds": state.rules.rounds}
    scene = scene_of(viewer, state)
    scene = replace(scene, backdrop=embedded_backdrop(viewer.league, scene.layout, poster.picture_copy))
    return printable(
        replace(scene, emphasis=None, title=viewer.league.name, description=stage, political=poster.political)
    )


def poster_png(viewer: LeagueViewer, state: State | None = None, poster: Poster = TO_SHARE) -> bytes:
    """It can take seconds, so call it outside any transaction."""
    svg, key = poster_svg(viewer, state, poster), _cache_key(viewer, poster)
    drawn, png = cache.get(key, ("", b""))
    if drawn != version_of(svg):
        png = to_png(svg, poster.width, poster.max_bytes)
        cache.set(key, (version_of(svg), png), KEPT_SECONDS)
    return bytes(png)


def _cache_key(viewer: LeagueViewer, poster: Poster) -> str:
    """Each picture replaces the last. They take megabytes, and the database cache does not sweep what has expired."""
    return f"poster:{viewer.league.pk}:{get_language()}:{poster.width}"


@require_safe
@league_page(Access.READER, started=False)
def as_svg(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return _download(viewer, poster_svg(viewer).encode(), "svg", "image/svg+xml")


@require_safe
@league_page(Access.READER, started=False)
def as_png(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    png = poster_png(viewer, poster=TO_PRINT if "print" in request.GET else TO_SHARE)
    return _download(viewer, png, "png", "image/png")


def _download(viewer: LeagueViewer, content: bytes, ending: str, content_type: str) -> HttpResponse:
    name = f"{viewer.league.slug}-{viewer.state.round}" if viewer.state.round else viewer.league.slug
    return download(content, f"{name}.{ending}", content_type)
