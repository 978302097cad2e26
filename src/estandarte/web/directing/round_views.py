"""What a director does for people within a round: pairings, an order sent by message, and a break."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from estandarte.campaign.calendar import TakeBreak
from estandarte.campaign.pairing import Pair, best_games, pairable
from estandarte.campaign.state import Phase, general_of
from estandarte.narration.campaign.objections import explain_objection
from estandarte.web.directing.views import require_moment
from estandarte.web.league import scenes
from estandarte.web.league.citations import with_rule
from estandarte.web.league.form_fields import explaining
from estandarte.web.league.legacy import attempting, sitting
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.membership.forms import BreakForm, PairingsForm, ProxyOrderForm
from estandarte.web.orders import secret_orders
from estandarte.web.orders.secret_orders import OrderRefused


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


@require_http_methods(["GET", "POST"])
@league_page(Access.DIRECTOR)
def proxy_order(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    if viewer.state.phase is not Phase.ORDERS:
        messages.error(request, _("The deadline for these orders has passed."))
        return redirect(viewer.league.url("direct"))
    form = ProxyOrderForm(viewer, request.POST or None)
    if form.is_valid():
        banner, order = form.cleaned_data["banner"], form.cleaned_data["action"]
        try:
            with explaining(form, viewer), sitting(viewer.league, viewer.user) as table:
                secret_orders.enter(
                    table, viewer.seat_of[general_of(banner)], form.cleaned_data["round"], banner, order
                )
        except OrderRefused as refused:
            form.add_error(None, with_rule(explain_objection(refused.objection, viewer.voice), refused.objection.rule))
        if not form.errors:
            entered = {"banner": viewer.voice.whose_banner(banner), "order": viewer.voice.order(order)}
            messages.success(request, _("Entered. %(banner)s: %(order)s.") % entered)
            return redirect(viewer.league.url("proxy_order"))
    drawn = scenes.svg(scenes.scene_of(viewer))
    return render_page(request, viewer, "orders/for_player.html", form=form, map=drawn)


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
