"""Renown by round. Everyone has a faint line, and only a few are picked out, so that a large league stays readable."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from estandarte.campaign import playoff, renown
from estandarte.campaign.close import RoundClosed
from estandarte.campaign.late_results.scores import VictoriesRecounted
from estandarte.cartography import line_chart
from estandarte.web.chronicle.replay_views import opening_state
from estandarte.web.league.history import whole_season
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer

MOST_PICKED = 6  # chronicle.css has as many colours, besides the visitor's
PICKED_AT_FIRST = 3


def renown_by_round(viewer: LeagueViewer) -> dict[int, dict[str, int]]:
    """Objective Renown at the start, and at each close, with the victories that late results have changed."""
    opening = opening_state(viewer)
    at_the_start = {general: score.objective for general, score in renown.scores(opening).items()}
    closes = {closed.round: dict(closed.objective) for _chapter, closed in whole_season(viewer, RoundClosed)}
    for _chapter, recounted in whole_season(viewer, VictoriesRecounted) if viewer.state.late_rounds else ():
        for won_in, victories in recounted.by_round.items():
            for number in range(won_in, recounted.last_closed + 1):
                closes[number][recounted.general] += victories * viewer.state.rules.victory_renown
    return {opening.round - 1: at_the_start} | closes


@require_safe
@league_page(Access.READER)
def renown_chart(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    by_round = renown_by_round(viewer)
    rounds = list(by_round)
    if len(rounds) < 2:
        return render_page(request, viewer, "chronicle/chart.html")
    latest = by_round[rounds[-1]]
    ranked = [place.score.general for place in renown.qualifying(viewer.state) if place.score.general in latest]
    ranked.sort(key=lambda general: -latest[general])
    series = {
        name: {number: by_round[number][name] for number in rounds if name in by_round[number]} for name in ranked
    }

    wanted = request.GET.getlist("general") if "chosen" in request.GET else ranked[:PICKED_AT_FIRST]
    asked = [general for general in ranked if general in wanted and general != viewer.me]
    styles = {general: f"series-{index}" for index, general in enumerate(asked[:MOST_PICKED], 1)}
    styles |= {viewer.me: "series-mine"}
    picked = [(viewer.names[general], styles[general], series[general]) for general in ranked if general in styles]

    axes = line_chart.Axes(rounds, max(max(scores.values()) for scores in by_round.values()))
    places = playoff.places(viewer.state)
    cut = {number: sorted(scores.values())[-places] for number, scores in by_round.items() if len(scores) > places > 0}
    return render_page(
        request,
        viewer,
        "chronicle/chart.html",
        axes=axes,
        height=line_chart.HEIGHT,
        rounds=rounds,
        cut=axes.line(cut),
        crowd=[axes.line(series[general]) for general in ranked if general not in styles],
        picked=axes.labelled_lines(picked),
        rows=[(general, general in styles, [series[general].get(number) for number in rounds]) for general in ranked],
        most=MOST_PICKED,
        too_many=len(asked) > MOST_PICKED,
    )
