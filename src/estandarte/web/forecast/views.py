"""The forecast's page: its progress, and then its charts."""

import msgspec
from django.http import HttpRequest, HttpResponse
from django.utils.safestring import mark_safe

from estandarte.campaign.balance import MOST_ROUNDS_OF_INCOME, Balance
from estandarte.campaign.forecast import FEWEST_SEASONS, Season, Trial, balance_of, summarise
from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography import forecast_charts
from estandarte.narration.campaign.forecast import findings, forecast_figures, style_names, summarise_balance
from estandarte.web.forecast import actions, forecasts
from estandarte.web.forms.submitting import submit_button
from estandarte.web.league.pages import before_the_start, render_page
from estandarte.web.league.store import layout_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.maps.drafts import MapDraft, review_context
from estandarte.web.site.requests import is_htmx


@before_the_start
def forecast_page(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    league = viewer.league
    if request.method == "POST":
        return submit_button(request, lambda: actions.begin_forecast(viewer.actor()), then=league.url("forecast"))
    forecast = forecasts.latest(league)
    context: dict[str, object] = {
        "forecast": forecast,
        "wanted": actions.SEASONS,
        "minutes": actions.LONGEST.seconds // 60,
    }
    if forecast:
        context["out_of_date"] = forecasts.is_out_of_date(forecast, league)
    if forecast and not forecast.running and len(forecast.seasons) >= FEWEST_SEASONS:
        trial = msgspec.json.decode(forecast.trial, type=Trial)
        layout = layout_of(league) if trial.board == viewer.state.board else None
        seasons = msgspec.convert(forecast.seasons, list[Season])
        outlook = summarise(trial.homes, seasons)
        if balance := balance_of(trial, seasons):
            context |= _balance_context(balance, trial.rules)
        context |= {
            "outlook": outlook,
            **forecast_figures(outlook, trial.homes)._asdict(),
            "neutral_chart": mark_safe(forecast_charts.neutral_land(outlook)),
            "cityless_chart": mark_safe(forecast_charts.cityless(outlook)),
            "homes_chart": mark_safe(forecast_charts.homes(outlook, trial.homes)),
            "map": review_context(viewer, MapDraft(trial.board, trial.homes, layout=layout))["map"],
        }
    if is_htmx(request):
        progress = render_page(request, viewer, "forecast/_progress.html", **context)
        if not (forecast and forecast.running):
            progress["HX-Refresh"] = "true"
        return progress
    return render_page(request, viewer, "forecast/forecast.html", **context)


def _balance_context(balance: Balance, rules: Ruleset) -> dict[str, object]:
    names = style_names(rules)
    return {
        "balance": summarise_balance(balance),
        "findings": findings(balance, rules),
        "chances": [(names[each.style], round(100 * each.top), round(100 * each.margin)) for each in balance.chances],
        "rounds_of_income": MOST_ROUNDS_OF_INCOME,
        "chances_chart": mark_safe(forecast_charts.chances(balance, names)),
        "treasuries_chart": rules.has_resources and mark_safe(forecast_charts.treasuries(balance)),
        "settled_chart": mark_safe(forecast_charts.settled(balance)),
    }
