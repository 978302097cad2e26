"""What is shared is drawn for nobody in particular, so that it holds nothing of whoever opened it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.html import format_html
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from estandarte.web import clock
from estandarte.web.chronicle.round_chronicle import RoundChronicle
from estandarte.web.league.history import latest_resolved, rounds_so_far
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.sharing import texts
from estandarte.web.sharing.wall import Wall
from estandarte.web.site import content_policy
from estandarte.web.site.requests import full_address

FRAME = '<iframe src="{}" title="{}" width="100%" height="720" loading="lazy" style="border: 0"></iframe>'


@require_safe
@league_page(Access.READER)
def share(request: HttpRequest, viewer: LeagueViewer, round_number: int | None = None) -> HttpResponse:
    league = viewer.league
    this_round = RoundChronicle(_nobody(viewer), round_number or latest_resolved(viewer) or viewer.state.round)
    return render_page(
        request,
        viewer,
        "sharing/share.html",
        round=this_round,
        rounds=rounds_so_far(viewer),
        summary=texts.round_summary(this_round, full_address(request, league.url("round", this_round.number))),
        frame=format_html(FRAME, full_address(request, league.url("embed")), league.name),
    )


@require_safe
@league_page(Access.READER, started=False)
def tv(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    wall = Wall(_nobody(viewer))
    return render_page(request, wall.viewer, "sharing/tv.html", wall=wall, round=wall.round, now=clock.now())


@require_safe
@league_page(Access.READER, started=False)
def embed(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    if not viewer.league.public:
        raise Http404  # for its members too: any site could frame what their browser may read
    return _framed(request, Wall(_nobody(viewer)))


@xframe_options_exempt
def _framed(request: HttpRequest, wall: Wall) -> HttpResponse:
    response = render_page(request, wall.viewer, "sharing/embed.html", wall=wall, round=wall.round)
    response["Content-Security-Policy"] = content_policy.FOR_A_FRAME
    return response


def _nobody(viewer: LeagueViewer) -> LeagueViewer:
    return LeagueViewer(viewer.league, None)
