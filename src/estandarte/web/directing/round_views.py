"""What a director does for people within a round: pairings, an order sent by message, and a break."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from estandarte.campaign.calendar import TakeBreak
from estandarte.campaign.pairing import Pair, best_games, pairable
from estandarte.campaign.state import Phase
from estandarte.web.directing.forms import BreakForm, PairingsForm
from estandarte.web.directing.views import require_moment
from estandarte.web.league.form_fields import explaining
from estandarte.web.league.legacy import attempting, sitting
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer


@require_http_methods(["GET", "POST"])
@league_page(Access.DIRECTOR)
def pairings(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    state, desk = viewer.state, redirect(viewer.league.url("direct"))
    if state.phase is not Phase.BATTLES:
        messages.error(request, _("Pairings can be changed between the resolution and the close."))
        return desk
    suggested = best_games(state, pairable(state)) if "suggest" in request.GET else None
    form = PairingsForm(viewer, request.POST or None, suggested)
    if form.is_valid():
        with explaining(form, viewer):
            with sitting(viewer.league, viewer.user) as table:
                table.require_time(form.cleaned_data["round"])
                table.submit(Pair(form.cleaned_data["games"]))
            messages.success(request, _("The pairings are saved."))
            return desk
    return render_page(request, viewer, "directing/pairings.html", form=form, suggested=suggested)


@require_POST
@league_page(Access.DIRECTOR)
def take_break(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    if not (form := BreakForm(request.POST)).is_valid():
        messages.error(request, " ".join(f"{field.label}: {field.errors[0]}" for field in form if field.errors))
        return redirect(viewer.league.url("direct"))
    with attempting(viewer, request, _("The break is in the calendar.")), sitting(viewer.league, viewer.user) as table:
        require_moment(request, table)
        table.require_time()
        table.submit(TakeBreak(**form.cleaned_data))
    return redirect(viewer.league.url("direct"))
