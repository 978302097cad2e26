"""What a director does for people within a round: pairings, an order sent by message, and a break."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from estandarte.campaign.calendar import TakeBreak
from estandarte.campaign.pairing import Pair, best_games, pairable
from estandarte.campaign.state import Phase, general_of
from estandarte.narration.campaign.objections import explain
from estandarte.web.league import scenes, secret_orders
from estandarte.web.league.people.forms import BreakForm, PairingsForm, ProxyOrderForm
from estandarte.web.league.picking import explaining
from estandarte.web.league.secret_orders import OrderRefused
from estandarte.web.league.service import sitting
from estandarte.web.league.views.directing import require_moment
from estandarte.web.league.visits import Access, Visit, league_page


@require_http_methods(["GET", "POST"])
@league_page(Access.DIRECTOR)
def pairings(request: HttpRequest, visit: Visit) -> HttpResponse:
    state, desk = visit.state, redirect(visit.league.url("direct"))
    if state.phase is not Phase.BATTLES:
        messages.error(request, _("Pairings can be changed between the resolution and the close."))
        return desk
    suggested = best_games(state, pairable(state)) if "suggest" in request.GET else None
    form = PairingsForm(visit, request.POST or None, suggested)
    if form.is_valid():
        with explaining(form, visit):
            with sitting(visit.league, visit.user) as table:
                table.require_time(form.cleaned_data["round"])
                table.submit(Pair(form.cleaned_data["games"]))
            messages.success(request, _("The pairings are saved."))
            return desk
    return visit.page(request, "league/people/pairings.html", form=form, suggested=suggested)


@require_http_methods(["GET", "POST"])
@league_page(Access.DIRECTOR)
def proxy_order(request: HttpRequest, visit: Visit) -> HttpResponse:
    if visit.state.phase is not Phase.ORDERS:
        messages.error(request, _("The deadline for these orders has passed."))
        return redirect(visit.league.url("direct"))
    form = ProxyOrderForm(visit, request.POST or None)
    if form.is_valid():
        banner, order = form.cleaned_data["banner"], form.cleaned_data["action"]
        try:
            with explaining(form, visit), sitting(visit.league, visit.user) as table:
                secret_orders.enter(table, visit.seat_of[general_of(banner)], form.cleaned_data["round"], banner, order)
        except OrderRefused as refused:
            form.add_error(None, visit.with_rule(explain(refused.objection, visit.voice), refused.objection.rule))
        if not form.errors:
            entered = {"banner": visit.voice.whose_banner(banner), "order": visit.voice.order(order)}
            messages.success(request, _("Entered. %(banner)s: %(order)s.") % entered)
            return redirect(visit.league.url("proxy_order"))
    drawn = scenes.svg(scenes.scene_of(visit))
    return visit.page(request, "league/people/order.html", form=form, map=drawn)


@require_POST
@league_page(Access.DIRECTOR)
def take_break(request: HttpRequest, visit: Visit) -> HttpResponse:
    if not (form := BreakForm(request.POST)).is_valid():
        messages.error(request, " ".join(f"{field.label}: {field.errors[0]}" for field in form if field.errors))
        return redirect(visit.league.url("direct"))
    with visit.attempt(request, _("The break is in the calendar.")), sitting(visit.league, visit.user) as table:
        require_moment(request, table)
        table.require_time()
        table.submit(TakeBreak(**form.cleaned_data))
    return redirect(visit.league.url("direct"))
