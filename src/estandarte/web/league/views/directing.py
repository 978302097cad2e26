"""The director's desk. It knows who has ordered, and never what."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from estandarte.campaign.calendar import Extend, deadline
from estandarte.campaign.state import Phase, State
from estandarte.web.league import deadlines, muster
from estandarte.web.league.forms import ExtensionForm, LeagueForm
from estandarte.web.league.mending.corrections import correctable_round
from estandarte.web.league.people.checklist import Checklist
from estandarte.web.league.people.forms import BreakForm
from estandarte.web.league.service import Declined, Sitting, sitting
from estandarte.web.league.setup.overview import overview
from estandarte.web.league.visits import Access, Visit, league_page
from estandarte.web.models import League


def moment_of(state: State) -> str:
    """Names a phase and its deadline, so that a second tap or an old page cannot move the calendar twice."""
    due = deadline(state)
    return f"{state.round} {state.phase} {due and due.isoformat()}"


def require_moment(request: HttpRequest, table: Sitting) -> None:
    if request.POST.get("moment") != moment_of(table.state):
        raise Declined(_("The calendar has changed since that page was drawn, so nothing more was done."))


@require_safe
@league_page(Access.DIRECTOR, started=False)
def desk(request: HttpRequest, visit: Visit) -> HttpResponse:
    league, state = visit.league, visit.state
    if not league.game:
        return overview(request, visit)
    return visit.page(
        request,
        "league/direct/desk.html",
        moment=moment_of(state),
        checklist=Checklist(visit),
        correctable=correctable_round(visit),
        days_left=state.schedule and state.rules.extension_days - state.schedule.extended_days,
        extension_form=ExtensionForm(),
        break_form=BreakForm(auto_id="break_%s"),
    )


@require_POST
@league_page(Access.DIRECTOR, started=False)
def start(request: HttpRequest, visit: Visit) -> HttpResponse:
    assert visit.user is not None
    with visit.attempt(request, _("The league has started. Round 1 is open for orders.")):
        muster.start(visit.league, visit.user)
    return redirect(visit.league.url("direct"))


@require_POST
@league_page(Access.DIRECTOR)
def extend(request: HttpRequest, visit: Visit) -> HttpResponse:
    if not (form := ExtensionForm(request.POST)).is_valid():
        messages.error(request, str(form.errors["days"][0]))
        return redirect(visit.league.url("direct"))
    with visit.attempt(request, _("The round is extended.")), sitting(visit.league, visit.user) as table:
        require_moment(request, table)
        table.require_time()
        table.submit(Extend(form.cleaned_data["days"]))
    return redirect(visit.league.url("direct"))


@require_POST
@league_page(Access.DIRECTOR)
def advance(request: HttpRequest, visit: Visit) -> HttpResponse:
    done = _("The orders are resolved.") if visit.state.phase is Phase.ORDERS else _("The round is closed.")
    if request.POST.get("moment") == moment_of(visit.state):
        deadlines.about_to_advance.send(League, league=visit.league)
    with visit.attempt(request, done), sitting(visit.league, visit.user) as table:
        require_moment(request, table)
        deadlines.advance(table)
    return redirect(visit.league.url("direct"))


@league_page(Access.DIRECTOR, started=False)
def league_settings(request: HttpRequest, visit: Visit) -> HttpResponse:
    if request.method != "POST":
        return visit.page(request, "league/direct/settings.html", form=LeagueForm(instance=visit.league))
    with muster.locked(visit.league) as league:
        if (form := LeagueForm(request.POST, instance=league)).is_valid():
            muster.fill_places(form.save())
            messages.success(request, _("Saved."))
            return redirect(league.url("settings"))
    return visit.page(request, "league/direct/settings.html", form=form)
