"""The map as a file to print or post. It is drawn from a state alone, so no unresolved order can be in it."""

import threading

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from msgspec.structs import replace

from estandarte.campaign.state import IN_SEASON, State
from estandarte.cartography.printing import printable, to_png
from estandarte.narration.campaign import terms
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.pictures import embedded_backdrop
from estandarte.web.league.scenes import scene_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.site.requests import download
from estandarte.web.versions import version_of

SCREEN_WIDTH = 1600
PRINT_WIDTH = 2480  # A4 at 300 dots an inch
KEPT_SECONDS = 30 * 24 * 3600
PATIENCE_SECONDS = 8

_drawing_lock = threading.RLock()  # a PNG takes seconds of a core, so a server draws one at a time


def poster_svg(viewer: LeagueViewer, state: State | None = None, political: bool = False) -> str:
    """The same for every reader of a language."""
    state = state or viewer.state
    stage = terms.phase(state.phase, state.rules)
    if state.phase in IN_SEASON:
        stage = _("Round %(round)s of %(rounds)s") % {"round": state.round, "rounds": state.rules.rounds}
    scene = scene_of(viewer, state)
    scene = replace(scene, backdrop=embedded_backdrop(viewer.league, scene.layout))
    return printable(replace(scene, emphasis=None, title=viewer.league.name, description=stage, political=political))


def poster_png(viewer: LeagueViewer, state: State | None = None, width: int = SCREEN_WIDTH) -> bytes:
    """Slow the first time that a picture is asked for: call it outside any transaction."""
    svg = poster_svg(viewer, state, political=width < PRINT_WIDTH)  # a post is seen whole, on a small screen
    if (png := _kept(viewer, svg, width)) is None:
        with _drawing_lock:
            if (png := _kept(viewer, svg, width)) is None:
                png = to_png(svg, width)
                cache.set(_cache_key(viewer, width), (version_of(svg), png), KEPT_SECONDS)
    return png


def _kept(viewer: LeagueViewer, svg: str, width: int) -> bytes | None:
    drawn, png = cache.get(_cache_key(viewer, width), ("", None))
    return png if drawn == version_of(svg) else None


def _cache_key(viewer: LeagueViewer, width: int) -> str:
    """Each picture replaces the last. They take megabytes, and the database cache does not sweep what has expired."""
    return f"poster:{viewer.league.pk}:{get_language()}:{width}"


@require_safe
@league_page(Access.READER, started=False)
def as_svg(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return _download(viewer, poster_svg(viewer).encode(), "svg", "image/svg+xml")


@require_safe
@league_page(Access.READER, started=False)
def as_png(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    if (png := _kept(viewer, poster_svg(viewer), PRINT_WIDTH)) is None:
        if not _drawing_lock.acquire(timeout=PATIENCE_SECONDS):  # readers must not use up the server's threads
            busy = render_page(request, viewer, "maps/busy.html")
            busy.status_code = 503
            busy["Retry-After"] = busy["Refresh"] = str(PATIENCE_SECONDS)
            return busy
        try:
            png = poster_png(viewer, width=PRINT_WIDTH)
        finally:
            _drawing_lock.release()
    return _download(viewer, png, "png", "image/png")


def _download(viewer: LeagueViewer, content: bytes, ending: str, content_type: str) -> HttpResponse:
    name = f"{viewer.league.slug}-{viewer.state.round}" if viewer.state.round else viewer.league.slug
    return download(content, f"{name}.{ending}", content_type)
