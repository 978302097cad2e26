"""The director's dashboard, which knows who has ordered and never what, and the pairings."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from estandarte.campaign.calendar import Step
from estandarte.campaign.pairing import best_games, pairable
from estandarte.campaign.rescheduling import break_days_left
from estandarte.campaign.ruleset import Feature, Mode
from estandarte.campaign.state import Phase, State
from estandarte.narration.campaign.ruleset_labels import published_differences
from estandarte.web import clock
from estandarte.web.corrections.redo_close import correctable_round
from estandarte.web.directing import actions
from estandarte.web.directing.checklist import checklist
from estandarte.web.directing.date_forms import BreakForm, EndBreakForm, ExtensionForm, RescheduleForm
from estandarte.web.directing.date_preview import OpenFirstRound, new_dates
from estandarte.web.directing.forms import PairingsForm
from estandarte.web.forecast import forecasts
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form, turn_back
from estandarte.web.half_played import positions
from estandarte.web.league.calendar_versions import advance_version
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.maps import drafts
from estandarte.web.signup.actions import start_version


@require_safe
@league_page(Access.DIRECTOR, started=False)
def dashboard(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return _round_page(request, viewer) if viewer.league.game else _setup_page(request, viewer)


def _setup_page(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    draft = drafts.saved_map(viewer)
    forecast = forecasts.latest(viewer.league)
    return render_page(
        request,
        viewer,
        "directing/setup.html",
        **drafts.review_context(viewer, draft),
        version=start_version(viewer),
        rows=new_dates(viewer, OpenFirstRound(clock.now()), clock.now()),
        placed=sum(not seat.waiting for seat in viewer.seats),
        given=len(draft.given),
        differences=published_differences(viewer.state.rules, viewer.usual_rules),
        map_version=draft.version,
        forecast=forecast,
        stale=forecast and forecasts.is_out_of_date(forecast, viewer.league),
        half_played=bool(positions.entered(viewer.league)),
    )


def _round_page(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    state = viewer.state
    return render_page(
        request,
        viewer,
        "directing/round.html",
        advance_version=advance_version(state),
        checklist=checklist(viewer),
        correctable=correctable_round(viewer),
        days_left=state.schedule and state.rules.extension_days - state.schedule.extended_days,
        **_date_forms(state),
    )


def _date_forms(state: State) -> dict[str, object]:
    if state.schedule is None or state.season_over:
        return {}
    now = clock.now()
    forms: dict[str, object] = {
        f"{kind.route}_form": kind(initial=kind.usual(state, now), auto_id=f"{kind.route}_%s")
        for kind in (ExtensionForm, BreakForm, EndBreakForm, RescheduleForm)
    }
    return forms | {"on_break": break_days_left(state, now) > 0}


@require_POST
@league_page(Access.DIRECTOR)
def advance(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    done = {
        Step.RESOLVE: _("The orders are resolved."),
        Step.CHECK_CHALLENGES: _("The first challenges are checked."),
        Step.CLOSE: _("The round is closed."),
    }
    return submit_button(
        request,
        lambda: actions.advance(viewer.actor(), sent_version(request)),
        done=lambda step: done[step],
        then=viewer.league.url("direct"),
    )


@require_http_methods(["GET", "POST"])
@league_page(Access.DIRECTOR, needs=Feature.PAIRINGS, mode=Mode.MARCHING)
def pairings(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    state, back = viewer.state, viewer.league.url("direct")
    if state.phase is not Phase.BATTLES:
        return turn_back(request, _("Pairings can be changed between the resolution and the close."), back)
    suggested = best_games(state, pairable(state)) if "suggest" in request.GET else None
    form = PairingsForm(viewer, request.POST or None, suggested)

    def save() -> None:
        round_number, games = form.cleaned_data["round"], form.cleaned_data["games"]
        actions.set_pairings(viewer.actor(), round_number, games, sent_version(request))

    return submit_form(request, form, save, done=_("The pairings are saved."), then=back) or render_page(
        request,
        viewer,
        "directing/pairings.html",
        form=form,
        suggested=suggested,
        version=actions.pairings_version(state),
    )
