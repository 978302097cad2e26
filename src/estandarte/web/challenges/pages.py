"""The gate in front of the pages that only a challenge league has."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.utils.translation import gettext as _

from estandarte.campaign.ruleset import Mode
from estandarte.web.forms.submitting import turn_back
from estandarte.web.forms.unsent import leave_panel
from estandarte.web.league.pages import View, league_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer


def challenge_page(access: Access, *, of_plans: bool = False) -> Callable[[View], View]:
    def guard(view: View) -> View:
        @league_page(access, mode=Mode.CHALLENGES)
        @wraps(view)
        def guarded(request: HttpRequest, viewer: LeagueViewer, **arguments: Any) -> HttpResponseBase:
            if of_plans and not viewer.state.rules.has_plans:
                raise Http404
            if viewer.state.season_over:
                return leave_panel(request, turn_back(request, _("The last round is over."), viewer.league.url()))
            return view(request, viewer, **arguments)

        return guarded

    return guard
