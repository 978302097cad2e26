"""What happened in a round and why: its report."""

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.views.decorators.http import require_safe
from msgspec.structs import replace

from estandarte.campaign.challenges.plans import PlanOpened, plan_receipt
from estandarte.campaign.orders import receipt
from estandarte.campaign.resolution import OrderResolved, OrdersRevealed
from estandarte.narration.campaign.general_reports import general_reports
from estandarte.web.challenges import secret_plans
from estandarte.web.league import scenes
from estandarte.web.league.history import RoundHistory, latest_resolved, of_kind, rounds_so_far
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.site.caching import secret_page


@require_safe
@league_page(Access.READER)
def round_report(request: HttpRequest, viewer: LeagueViewer, round_number: int | None = None) -> HttpResponseBase:
    this_round = RoundHistory(viewer, round_number or latest_resolved(viewer) or viewer.state.round)
    if this_round.close and not this_round.resolution:
        return _report_of_challenges(request, this_round=this_round)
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


@secret_page
def _report_of_challenges(request: HttpRequest, this_round: RoundHistory) -> HttpResponse:
    """The reader's own part has their plan, and what failed of it."""
    viewer, closing = this_round.viewer, secret_plans.closing_events(this_round)
    reports = general_reports(this_round.voice, (), closing)
    staked = tuple(battle.stake for battle in this_round.battles if battle.stake)
    opened = next((event for event in closing if isinstance(event, PlanOpened)), None)
    return render_page(
        request,
        viewer,
        "rounds/report.html",
        round=this_round,
        rounds=rounds_so_far(viewer),
        map=scenes.svg(replace(scenes.scene_of(viewer, this_round.closed), battles=staked)),
        mine=next((report for report in reports if report.general == viewer.me), None),
        reports=reports,
        plan_receipt=opened and plan_receipt(opened.salt, this_round.number, opened.general, opened.plan),
    )
