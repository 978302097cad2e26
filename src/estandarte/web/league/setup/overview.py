"""The director's desk before the start."""

from django.http import HttpRequest, HttpResponse

from estandarte.campaign.ruleset import Ruleset
from estandarte.narration.campaign.settings import differences
from estandarte.web.league.setup import forecasts, map_drafts, positions
from estandarte.web.league.visits import Visit


def overview(request: HttpRequest, visit: Visit) -> HttpResponse:
    draft = map_drafts.saved(visit)
    forecast = forecasts.latest(visit.league)
    return visit.page(
        request,
        "league/direct/muster.html",
        **map_drafts.appraisal(visit, draft),
        placed=sum(not seat.waiting for seat in visit.seats),
        given=len(draft.given),
        differences=differences(Ruleset(), visit.state.rules),
        forecast=forecast,
        stale=forecast and forecasts.is_stale(forecast, visit.league),
        half_played=bool(positions.entered(visit.league)),
    )
