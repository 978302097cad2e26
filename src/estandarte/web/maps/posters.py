"""The map as a file to print or post. It is drawn from a state alone, so no unresolved order can be in it."""

import threading
from typing import NamedTuple

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.log import log_response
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


class Poster(NamedTuple):
    width: int
    max_bytes: int | None
    political: bool
    picture_copy: str


TO_SHARE = Poster(1200, 600_000, political=True, picture_copy="small")  # it is seen whole, on a small screen
TO_PRINT = Poster(2480, None, political=False, picture_copy="medium")  # A4 at 300 dots an inch
KEPT_SECONDS = 30 * 24 * 3600
RETRY_SECONDS = 3

_drawing_lock = threading.RLock()  # a PNG takes a whole core, so a server draws one at a time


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


def poster_png(viewer: LeagueViewer, state: State | None = None) -> bytes:
    """For a job, outside any transaction: it waits for its turn to draw."""
    svg = poster_svg(viewer, state, TO_SHARE)
    return _kept(viewer, svg, TO_SHARE) or _drawn(viewer, svg, TO_SHARE)


def _drawn(viewer: LeagueViewer, svg: str, poster: Poster) -> bytes:
    with _drawing_lock:
        if (png := _kept(viewer, svg, poster)) is None:
            png = to_png(svg, poster.width, poster.max_bytes)
            cache.set(_cache_key(viewer, poster), (version_of(svg), png), KEPT_SECONDS)
    return png


def _kept(viewer: LeagueViewer, svg: str, poster: Poster) -> bytes | None:
    drawn, png = cache.get(_cache_key(viewer, poster), ("", None))
    return png if drawn == version_of(svg) else None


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
    """No reader waits for another's drawing, so however many ask, PNGs hold one of the server's threads."""
    poster = TO_PRINT if "print" in request.GET else TO_SHARE
    svg = poster_svg(viewer, poster=poster)
    if (png := _kept(viewer, svg, poster)) is None:
        if not _drawing_lock.acquire(blocking=False):
            busy = render_page(request, viewer, "maps/busy.html")
            busy.status_code = 503
            busy["Retry-After"] = busy["Refresh"] = str(RETRY_SECONDS)
            log_response("Busy: %s", request.path, response=busy, level="info")  # or Django logs it as an error
            return busy
        try:
            png = _drawn(viewer, svg, poster)
        finally:
            _drawing_lock.release()
    return _download(viewer, png, "png", "image/png")


def _download(viewer: LeagueViewer, content: bytes, ending: str, content_type: str) -> HttpResponse:
    name = f"{viewer.league.slug}-{viewer.state.round}" if viewer.state.round else viewer.league.slug
    return download(content, f"{name}.{ending}", content_type)
