"""The club's page, the form for its next season, and the invitation that last season's players get."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from estandarte.campaign.heroes.veterans import fitted
from estandarte.web.forms.submitting import submit_button, submit_form, turn_back
from estandarte.web.league import veterans
from estandarte.web.league.form_fields import SeatForm
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.rejections import ActionRejected
from estandarte.web.seasons import actions, club
from estandarte.web.seasons.forms import NextSeasonForm
from estandarte.web.signup.actions import join
from estandarte.web.site.requests import signed_in_user
from estandarte.web.teams.forms import may_choose, team_field


@require_safe
@league_page(Access.READER, started=False)
def seasons(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    every = club.seasons_of(viewer)
    careers = club.careers(every) if sum(bool(season.league.game_id) for season in every) > 1 else []
    return render_page(request, viewer, "seasons/club.html", summaries=list(club.summaries(every)), careers=careers)


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.DIRECTOR)
def next_season(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    try:
        actions.require_may_follow(viewer)
    except ActionRejected as rejection:
        return turn_back(request, str(rejection), viewer.league.url("seasons"))
    form = NextSeasonForm(viewer, request.POST or None)
    return submit_form(
        request,
        form,
        lambda: actions.open_next_season(viewer.actor(), form.plan),
        done=_("The next season is open for sign-up, and the players are invited."),
        then=lambda league: league.url("direct"),
    ) or render_page(request, viewer, "seasons/next.html", form=form)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def invitation(request: HttpRequest, pk: int) -> HttpResponse:
    user = signed_in_user(request)
    invited = get_object_or_404(user.return_invitations, pk=pk)
    viewer = LeagueViewer(league := invited.league, user)
    if viewer.seat:
        return redirect(league.url())
    form = SeatForm(request.POST or None, initial={"name": invited.name, "faction": invited.faction})
    if may_choose(viewer):
        form.fields["team"] = team_field(viewer)
    brought = fitted(veterans.decode(invited.veterans), viewer.state.rules)
    return submit_form(
        request,
        form,
        lambda: join(league, user, **form.cleaned_data),
        done=lambda seat: _("You are on the waiting list.") if seat.waiting else _("You have a place."),
        then=league.url(),
    ) or render(request, "seasons/invitation.html", {"invitation": invited, "form": form, "brought": brought})


@require_POST
@login_required
def decline(request: HttpRequest, pk: int) -> HttpResponse:
    user = signed_in_user(request)
    get_object_or_404(user.return_invitations, pk=pk)
    done = _("The director will see that you are not playing. If you change your mind, ask for the invitation link.")
    return submit_button(request, lambda: actions.decline(user, pk), done=done, then="home")
