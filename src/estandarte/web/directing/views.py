"""The director's desk. It knows who has ordered, and never what."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from estandarte.campaign.calendar import Extend
from estandarte.campaign.state import Phase
from estandarte.web.corrections.redo_close import correctable_round
from estandarte.web.directing import deadlines
from estandarte.web.directing.checklist import Checklist
from estandarte.web.directing.forms import BreakForm, ExtensionForm
from estandarte.web.directing.overview import overview
from estandarte.web.league.calendar_versions import calendar_version
from estandarte.web.league.legacy import attempting, sitting
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.seats import fill_places
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League
from estandarte.web.rejections import ActionRejected
from estandarte.web.signup import actions as signup
from estandarte.web.signup.forms import LeagueForm


def require_moment(request: HttpRequest, table: LockedLeague) -> None:
    if request.POST.get("moment") != calendar_version(table.state):
        raise ActionRejected(_("The calendar has changed since that page was drawn, so nothing more was done."))


@require_safe
@league_page(Access.DIRECTOR, started=False)
def desk(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    league, state = viewer.league, viewer.state
    if not league.game:
        return overview(request, viewer)
    return render_page(
        request,
        viewer,
        "directing/desk.html",
        moment=calendar_version(state),
        checklist=Checklist(viewer),
        correctable=correctable_round(viewer),
        days_left=state.schedule and state.rules.extension_days - state.schedule.extended_days,
        extension_form=ExtensionForm(),
        break_form=BreakForm(auto_id="break_%s"),
    )


@require_POST
@league_page(Access.DIRECTOR, started=False)
def start(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    assert viewer.user is not None
    with attempting(viewer, request, _("The league has started. Round 1 is open for orders.")):
        signup.start(viewer.league, viewer.user)
    return redirect(viewer.league.url("direct"))


@require_POST
@league_page(Access.DIRECTOR)
def extend(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    if not (form := ExtensionForm(request.POST)).is_valid():
        messages.error(request, str(form.errors["days"][0]))
        return redirect(viewer.league.url("direct"))
    with attempting(viewer, request, _("The round is extended.")), sitting(viewer.league, viewer.user) as table:
        require_moment(request, table)
        table.require_time()
        table.submit(Extend(form.cleaned_data["days"]))
    return redirect(viewer.league.url("direct"))


@require_POST
@league_page(Access.DIRECTOR)
def advance(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    done = _("The orders are resolved.") if viewer.state.phase is Phase.ORDERS else _("The round is closed.")
    if request.POST.get("moment") == calendar_version(viewer.state):
        deadlines.about_to_advance.send(League, league=viewer.league)
    with attempting(viewer, request, done), sitting(viewer.league, viewer.user) as table:
        require_moment(request, table)
        deadlines.advance(table)
    return redirect(viewer.league.url("direct"))


@league_page(Access.DIRECTOR, started=False)
def league_settings(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    if request.method != "POST":
        return render_page(request, viewer, "signup/settings.html", form=LeagueForm(instance=viewer.league))
    with signup.locked(viewer.league) as league:
        if (form := LeagueForm(request.POST, instance=league)).is_valid():
            fill_places(form.save())
            messages.success(request, _("Saved."))
            return redirect(league.url("settings"))
    return render_page(request, viewer, "signup/settings.html", form=form)
