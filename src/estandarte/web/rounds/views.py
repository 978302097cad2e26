"""A round's history: its report, chronicle and log on one page. Each part's own address opens the page at that part.

What is folded away, or far down the page, waits until it is wanted. Then `?part` fetches it alone, or a link opens it.
"""

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from estandarte.web.chronicle.round_chronicle import RoundChronicle, closed_rounds
from estandarte.web.league.history import latest_resolved, rounds_so_far
from estandarte.web.league.pages import league_page, render_later_map, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.rounds import public_log, report
from estandarte.web.site.caching import secret_page


@require_safe
@league_page(Access.READER)
def history(request: HttpRequest, viewer: LeagueViewer, round_number: int | None = None) -> HttpResponseBase:
    this_round = RoundChronicle(viewer, round_number or latest_resolved(viewer) or viewer.state.round)
    if request.GET.get("map") == "report-map":
        caption = _("Round %(round)s") % {"round": this_round.number}
        return render_later_map(request, viewer, report.map_of(this_round) or "", caption)
    if "part" in request.GET:
        return _render(request, this_round, "rounds/_generals_told.html", reports=report.of_generals(this_round))
    return _history(request, this_round, all_generals="generals" in request.GET)


@require_safe
@league_page(Access.READER)
def chronicle(request: HttpRequest, viewer: LeagueViewer, round_number: int | None = None) -> HttpResponseBase:
    if round_number is None:
        round_number = max(closed_rounds(viewer), default=viewer.state.round)
    this_round = RoundChronicle(viewer, round_number)
    leaders = this_round.close and this_round.facts.top_standings(viewer.me)
    if "part" in request.GET and this_round.close:
        return render_page(request, viewer, "chronicle/_chronicle_page.html", round=this_round, leaders=leaders)
    return _history(request, this_round, opened="chronicle", leaders=leaders)


@require_safe
@league_page(Access.READER)
def log(request: HttpRequest, viewer: LeagueViewer, round_number: int | None = None) -> HttpResponseBase:
    this_round = RoundChronicle(viewer, round_number or viewer.state.round)
    if "decisions" in request.GET:
        return render_page(request, viewer, "rounds/decisions.html", lines=public_log.decisions(viewer))
    lines = public_log.of_round(this_round)
    if "part" in request.GET:
        return render_page(request, viewer, "rounds/_log.html", round=this_round, opened="log", lines=lines)
    return _history(request, this_round, opened="log", lines=lines)


def _history(request: HttpRequest, this_round: RoundChronicle, **context: object) -> HttpResponseBase:
    viewer, reports = this_round.viewer, report.of_generals(this_round)
    return _render(
        request,
        this_round,
        "rounds/history.html",
        rounds=rounds_so_far(viewer),
        later_map=reports and viewer.league.url("round", this_round.number),
        receipts=report.order_receipts(this_round),
        plan_receipt=report.own_plan_receipt(this_round),
        reports=reports,
        mine=next((each for each in reports if each.general == viewer.me), None),
        own_battles=[battle for battle in this_round.battles if viewer.me in battle.generals],
        **context,
    )


def _render(request: HttpRequest, this_round: RoundChronicle, template: str, **context: object) -> HttpResponseBase:
    render = secret_page(render_page) if report.has_plans(this_round) else render_page
    return render(request, viewer=this_round.viewer, template=template, round=this_round, **context)
