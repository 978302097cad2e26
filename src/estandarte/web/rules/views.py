"""The league's own rules, with its own numbers."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from estandarte.campaign.ruleset import KIND_TABLES
from estandarte.formats.rulesets import write_ruleset
from estandarte.narration.campaign.amendments import rule_changes
from estandarte.narration.campaign.how_to_play import Step, how_to_play
from estandarte.narration.campaign.rulebook import rulebook
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.rules.kind_rows import kind_rows
from estandarte.web.site.requests import download


@require_safe
@league_page(Access.READER, started=False)
def rules(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    ruleset = viewer.state.rules
    return render_page(
        request,
        viewer,
        "rules/rules.html",
        **rule_changes(viewer.state, viewer.usual_rules)._asdict(),
        steps=_steps(viewer),
        chapters=rulebook(ruleset, viewer.state.board.shape, teams=bool(viewer.teams)),
        **{table: kind_rows(ruleset, table) for table in KIND_TABLES},
    )


@require_safe
@league_page(Access.READER, started=False)
def rules_in_brief(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return render_page(request, viewer, "rules/how_to_play.html", steps=_steps(viewer))


def _steps(viewer: LeagueViewer) -> list[Step]:
    return how_to_play(viewer.state.rules, teams=bool(viewer.teams), places=viewer.state.places.values())


@require_safe
@league_page(Access.READER, started=False)
def export_rules(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return download(write_ruleset(viewer.state.rules), f"{viewer.league.slug}-rules.json", "application/json")
