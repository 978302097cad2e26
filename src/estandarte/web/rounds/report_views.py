"""What happened in a round and why: its report."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from estandarte.campaign.orders import receipt
from estandarte.campaign.resolution import OrderResolved, OrdersRevealed
from estandarte.narration.campaign.general_reports import general_reports
from estandarte.web.league import scenes
from estandarte.web.league.history import RoundHistory, latest_resolved, of_kind, rounds_so_far
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer


@require_safe
@league_page(Access.READER)
def round_report(request: HttpRequest, viewer: LeagueViewer, round_number: int | None = None) -> HttpResponse:
    this_round = RoundHistory(viewer, round_number or latest_resolved(viewer) or viewer.state.round)
    if not this_round.resolution:
        return render_page(request, viewer, "rounds/report.html", round=this_round, rounds=rounds_so_far(viewer))
    outcomes = of_kind(this_round.resolution, OrderResolved)
    closing = this_round.close.events if this_round.close else ()
    reports = general_reports(this_round.voice, this_round.resolution.events, closing)
    [revealed] = of_kind(this_round.resolution, OrdersRevealed)
    return render_page(
        request,
        viewer,
        "rounds/report.html",
        round=this_round,
        rounds=rounds_so_far(viewer),
        map=scenes.svg(scenes.with_outcomes(scenes.scene_of(viewer, this_round.resolved), outcomes)),
        mine=next((report for report in reports if report.general == viewer.me), None),
        reports=reports,
        receipts=[
            (
                this_round.voice.whose_banner(event.banner),
                f"{salt} {this_round.number} {event.banner} {event.order}",
                receipt(salt, this_round.number, event.banner, event.order),
            )
            for event in outcomes
            if event.order and (salt := revealed.salts.get(event.banner))
        ],
    )
