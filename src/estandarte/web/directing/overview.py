"""The director's dashboard before the start."""

from django.http import HttpRequest, HttpResponse

from estandarte.campaign.ruleset import Ruleset
from estandarte.narration.campaign.ruleset_labels import differences
from estandarte.web.forecast import forecasts
from estandarte.web.half_played import positions
from estandarte.web.league.pages import render_page
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.maps import drafts
from estandarte.web.signup.actions import start_version


def overview(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    draft = drafts.saved_map(viewer)
    forecast = forecasts.latest(viewer.league)
    return render_page(
        request,
        viewer,
        "directing/overview.html",
        **drafts.review_context(viewer, draft),
        version=start_version(viewer),
        placed=sum(not seat.waiting for seat in viewer.seats),
        given=len(draft.given),
        differences=differences(Ruleset(), viewer.state.rules),
        forecast=forecast,
        stale=forecast and forecasts.is_out_of_date(forecast, viewer.league),
        half_played=bool(positions.entered(viewer.league)),
    )
