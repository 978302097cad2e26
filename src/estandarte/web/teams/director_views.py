"""The director's page about teams."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from estandarte.campaign.state import IN_SEASON
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.teams import actions, lineup, naming
from estandarte.web.teams.forms import LineupForm, NewTeamsForm, TeamsForm


@require_safe
@league_page(Access.DIRECTOR, started=False)
def direct_teams(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return _page(request, viewer)


def _page(request: HttpRequest, viewer: LeagueViewer, **sent: object) -> HttpResponse:
    if not viewer.teams:
        return render_page(request, viewer, "teams/new.html", **{"new_form": NewTeamsForm()} | sent)
    sizes = lineup.sizes(viewer)
    context = {
        "teams_form": TeamsForm(viewer),
        "teams_version": naming.teams_version(viewer),
        "lineup_form": LineupForm(viewer),
        "lineup_version": lineup.lineup_version(viewer),
        "sizes": [(viewer.teams[key], size) for key, size in sizes.items()],
        "teamless": len(lineup.playing(viewer)) - sum(sizes.values()),
        "uneven": len(set(sizes.values())) > 1,
        "open": not viewer.league.game or viewer.state.phase in IN_SEASON,
    }
    return render_page(request, viewer, "teams/direct.html", **context | sent)


@require_POST
@league_page(Access.DIRECTOR, started=False)
def set_up_teams(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form = NewTeamsForm(request.POST)
    return submit_form(
        request,
        form,
        lambda: actions.set_up_teams(viewer.actor(), naming.default_names(form.cleaned_data["count"])),
        done=_("The teams are made. Now give them names of your own."),
        then=viewer.league.url("direct_teams"),
    ) or _page(request, viewer, new_form=form)


@require_POST
@league_page(Access.DIRECTOR, started=False)
def edit_teams(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form = TeamsForm(viewer, request.POST)
    return submit_form(
        request,
        form,
        lambda: actions.edit_teams(
            viewer.actor(), form.teams, form.cleaned_data["players_choose"], sent_version(request)
        ),
        done=_("Saved."),
        then=viewer.league.url("direct_teams"),
    ) or _page(request, viewer, teams_form=form)


@require_POST
@league_page(Access.DIRECTOR, started=False)
def assign_teams(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form = LineupForm(viewer, request.POST)
    return submit_form(
        request,
        form,
        lambda: actions.assign_teams(viewer.actor(), form.teams, sent_version(request)),
        done=_saved(viewer),
        then=viewer.league.url("direct_teams"),
    ) or _page(request, viewer, lineup_form=form)


@require_POST
@league_page(Access.DIRECTOR, started=False)
def draw_teams(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return submit_button(
        request,
        lambda: actions.draw_teams(viewer.actor(), everyone="everyone" in request.POST, version=sent_version(request)),
        done=_saved(viewer),
        then=viewer.league.url("direct_teams"),
    )


def _saved(viewer: LeagueViewer) -> str:
    return _("Saved. Teams change at the close.") if viewer.league.game else _("Saved.")
