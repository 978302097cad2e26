"""Before the game: standing or fleeing, reinforcements, extra points, the scenario and the date."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from estandarte.campaign.ruleset import Feature
from estandarte.web.battles import actions
from estandarte.web.battles.forms import DateForm, PointsForm, ScenarioForm
from estandarte.web.battles.views import battle_page
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.league.history import RoundHistory
from estandarte.web.league.pages import league_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer


@require_POST
@league_page(Access.PLAYER)
def stand_or_flee(
    request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int, flees: bool
) -> HttpResponse:
    return submit_button(
        request,
        partial(actions.flee if flees else actions.stand, viewer.actor(), round_number, number),
        done=_("You have fled.") if flees else _("You stand and will fight."),
        then=viewer.league.url("battle", round_number, number),
    )


@require_POST
@league_page(Access.PLAYER)
def reinforce(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    banner, helped = request.POST.get("banner", ""), request.POST.get("side", "")
    return submit_button(
        request,
        lambda: actions.reinforce(viewer.actor(), round_number, number, banner, helped),
        done=_("The reinforcements are on their way."),
        then=viewer.league.url("battle", round_number, number),
    )


@require_POST
@league_page(Access.PLAYER, needs=Feature.EXTRA_POINTS)
def buy_points(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    form = PointsForm(viewer.state, RoundHistory(viewer, round_number).battle(number), viewer.me, request.POST)
    return submit_form(
        request,
        form,
        lambda: actions.buy_points(viewer.actor(), round_number, number, form.cleaned_data["lots"]),
        done=_("The points are added to your army for this game."),
        then=viewer.league.url("battle", round_number, number),
    ) or battle_page(request, viewer, round_number, number, points_form=form)


@require_POST
@league_page(Access.PLAYER)
def scenario(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    form, seen = ScenarioForm(request.POST), sent_version(request)
    return submit_form(
        request,
        form,
        lambda: actions.choose_scenario(viewer.actor(), round_number, number, form.cleaned_data["scenario"], seen),
        done=_("Saved."),
        then=viewer.league.url("battle", round_number, number),
    ) or battle_page(request, viewer, round_number, number, scenario_form=form)


@require_POST
@league_page(Access.PLAYER)
def propose_date(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    form, seen = DateForm(request.POST), sent_version(request)
    return submit_form(
        request,
        form,
        lambda: actions.propose_date(viewer.actor(), round_number, number, **form.cleaned_data, version=seen),
        done=lambda settled: _("The date is agreed.") if settled else _("Your opponent can now accept it."),
        then=viewer.league.url("battle", round_number, number),
    ) or battle_page(request, viewer, round_number, number, date_form=form)


@require_POST
@league_page(Access.PLAYER)
def answer_date(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    accepts = "accept" in request.POST
    answer = actions.accept_date if accepts else actions.call_off_date
    return submit_button(
        request,
        lambda: answer(viewer.actor(), round_number, number, sent_version(request)),
        done=_("The date is agreed.") if accepts else _("That date is off."),
        then=viewer.league.url("battle", round_number, number),
    )
