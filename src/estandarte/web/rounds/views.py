"""A round's history: its report, chronicle and log on one page. Each part's own address opens the page at that part."""

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.views.decorators.http import require_safe

from estandarte.web.chronicle.round_chronicle import RoundChronicle, closed_rounds
from estandarte.web.league.history import latest_resolved, rounds_so_far
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.rounds import public_log, report
from estandarte.web.site.caching import secret_page
from estandarte.web.site.requests import reader_language


@require_safe
@league_page(Access.READER)
def history(request: HttpRequest, viewer: LeagueViewer, round_number: int | None = None) -> HttpResponseBase:
    return _history(request, RoundChronicle(viewer, round_number or latest_resolved(viewer) or viewer.state.round))


@require_safe
@league_page(Access.READER)
def chronicle(request: HttpRequest, viewer: LeagueViewer, round_number: int | None = None) -> HttpResponseBase:
    if round_number is None:
        round_number = max(closed_rounds(viewer), default=viewer.state.round)
    return _history(request, RoundChronicle(viewer, round_number), opened="chronicle")


@require_safe
@league_page(Access.READER)
def log(request: HttpRequest, viewer: LeagueViewer, round_number: int | None = None) -> HttpResponseBase:
    this_round = RoundChronicle(viewer, round_number or viewer.state.round)
    if "decisions" in request.GET:
        return render_page(request, viewer, "rounds/decisions.html", lines=public_log.decisions(viewer))
    return _history(request, this_round, opened="log", lines=public_log.of_round(this_round))


def _history(request: HttpRequest, this_round: RoundChronicle, **context: object) -> HttpResponseBase:
    if this_round.resolution:
        context |= report.of_marches(this_round, this_round.resolution)
    elif this_round.close:
        return secret_page(_render)(request, this_round=this_round, **context, **report.of_challenges(this_round))
    return _render(request, this_round, **context)


def _render(request: HttpRequest, this_round: RoundChronicle, **context: object) -> HttpResponse:
    viewer = this_round.viewer
    if this_round.close:
        context["foreign"] = this_round.edition and this_round.edition.language != reader_language()
        context["leaders"] = this_round.facts.top_standings(viewer.me)
    return render_page(
        request,
        viewer,
        "rounds/history.html",
        round=this_round,
        rounds=rounds_so_far(viewer),
        own_battles=[battle for battle in this_round.battles if viewer.me in battle.generals],
        **context,
    )
