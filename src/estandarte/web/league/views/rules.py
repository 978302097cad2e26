"""The league's own rules, with its own numbers."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from estandarte.narration.campaign import terms
from estandarte.narration.campaign.rulebook import rulebook
from estandarte.web.league.setup.rule_pages import published
from estandarte.web.league.visits import Access, Visit, league_page


@require_safe
@league_page(Access.READER, started=False)
def rules(request: HttpRequest, visit: Visit) -> HttpResponse:
    ruleset = visit.state.rules
    return visit.page(
        request,
        "league/rules.html",
        **published(visit.state),
        chapters=rulebook(ruleset),
        banners=[(terms.capitalised(terms.banner(kind)), row) for kind, row in ruleset.banners.items()],
        constructions=[
            (terms.capitalised(terms.construction(kind)), row) for kind, row in ruleset.constructions.items()
        ],
    )
