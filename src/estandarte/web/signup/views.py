"""Joining and starting a league, and its settings."""

from copy import copy

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from estandarte.narration.campaign import terms
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.league.form_fields import SeatForm
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League, Seat
from estandarte.web.signup import actions
from estandarte.web.signup.forms import LeagueForm, StartDatesForm
from estandarte.web.site.requests import user_of
from estandarte.web.teams.forms import may_choose, team_field


def join(request: HttpRequest, token: str) -> HttpResponse:
    league, user = get_object_or_404(League, invitation=token), user_of(request)
    viewer = LeagueViewer(league, user)
    if viewer.seat:
        return redirect(league.url())
    form = SeatForm((user and request.POST) or None, initial={"name": user.name if user else ""})
    if may_choose(viewer):
        form.fields["team"] = team_field(viewer)
    free = 0 if league.game_id else league.places - sum(not seat.waiting for seat in viewer.seats)
    return submit_form(
        request,
        form,
        lambda: actions.join(league, user, **form.cleaned_data),
        done=lambda seat: _("You are on the waiting list.") if seat.waiting else _("You have a place."),
        then=league.url(),
    ) or render(request, "signup/join.html", {"league": league, "form": form, "free": free})


@require_POST
@league_page(Access.MEMBER, started=False)
def leave(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    done = _("You have left the league.") if viewer.seat else ""
    return submit_button(request, lambda: actions.leave(viewer.actor()), done=done, then=reverse("league:index"))


@require_POST
@league_page(Access.DIRECTOR, started=False)
def start(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form = StartDatesForm(request.POST)
    return submit_button(
        request,
        lambda: actions.start(viewer.actor(), sent_version(request), **form.cleaned_data),
        form=form,
        done=_("The league has started, and challenges are open.")
        if viewer.state.rules.has_challenges
        else _("The league has started. Round 1 is open for orders."),
        then=viewer.league.url("direct"),
    )


@league_page(Access.DIRECTOR, started=False)
def league_settings(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    league = viewer.league
    form = LeagueForm(request.POST or None, instance=copy(league))  # validation changes the instance
    agreed = request.POST.get("unseat", "")

    def save() -> str:
        version = sent_version(request)
        unseated = actions.change_settings(
            viewer.actor(), **form.cleaned_data, version=version, agreed_to_unseat=agreed
        )
        return (
            _("Saved. Now on the waiting list: %(names)s.") % {"names": _names(unseated)} if unseated else _("Saved.")
        )

    if saved := submit_form(request, form, save, done=str, then=league.url("settings")):
        return saved
    losing = actions.without_a_place(viewer, form.instance.places) if form.is_bound and not league.game_id else []
    return render_page(
        request,
        viewer,
        "signup/settings.html",
        form=form,
        version=actions.settings_version(league),
        losing=_names(losing),
        unseating_version=actions.unseating_version(losing),
    )


def _names(seats: list[Seat]) -> str:
    return terms.listed(seat.name for seat in seats)
