"""The teams' pages, and what a player chooses on them."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from estandarte.web.forms.sent import sent_form, sent_version
from estandarte.web.forms.submitting import submit_button
from estandarte.web.league import scenes
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.orders import secret_orders
from estandarte.web.site.caching import secret_page
from estandarte.web.teams import actions, lineup
from estandarte.web.teams.forms import ChoiceForm, may_choose
from estandarte.web.teams.table import listed_teams
from estandarte.web.versions import version_of


@require_safe
@league_page(Access.READER, started=False)
def teams(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    if not viewer.teams:
        raise Http404
    return render_page(
        request,
        viewer,
        "teams/teams.html",
        table=listed_teams(viewer),
        teamless=[seat for seat in lineup.playing(viewer) if not lineup.team_of(viewer, seat)],
        form=ChoiceForm(viewer) if viewer.seat and may_choose(viewer) else None,
        version=version_of(viewer.seat and viewer.seat.team),
    )


@require_safe
@secret_page
@league_page(Access.READER, started=False)
def team(request: HttpRequest, viewer: LeagueViewer, key: str) -> HttpResponse:
    if (listed := next((each for each in listed_teams(viewer) if each.team.key == key), None)) is None:
        raise Http404
    shown = scenes.with_orders(scenes.scene_of(viewer), viewer.state, secret_orders.visible_orders(viewer))
    return render_page(
        request,
        viewer,
        "teams/team.html",
        listed=listed,
        map=scenes.svg(shown),
        squares=sum(member.score.squares for member in listed.members if member.score),
    )


@require_POST
@league_page(Access.MEMBER, started=False)
def choose_team(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form = ChoiceForm(viewer, request.POST)
    return submit_button(
        request,
        lambda: actions.choose_team(viewer.actor(), form.cleaned_data["team"], sent_version(request)),
        form=form,
        done=_("Saved."),
        then=viewer.league.url("teams" if viewer.teams else "home"),
    )


@require_POST
@league_page(Access.PLAYER)
def share_orders(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    shared = request.POST.get("shared") == "yes"
    return submit_button(
        request,
        lambda: actions.share_orders(viewer.actor(), shared, sent_version(request)),
        done=_("You now share with your team.") if shared else _("You no longer share with your team."),
        then=sent_form(request).page or viewer.league.url(),
    )
