"""Giving orders. Routes travel in POST bodies only, so that no log or history holds a secret."""

from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from estandarte.campaign.orders import Order, parse_order
from estandarte.campaign.planning import RoutePlan
from estandarte.campaign.routes import Route
from estandarte.campaign.ruleset import Mode
from estandarte.campaign.state import Banner
from estandarte.narration.campaign import terms
from estandarte.web.forms.sent import sent_form, sent_version
from estandarte.web.forms.submitting import submit_button, submit_form, turn_back
from estandarte.web.forms.unsent import leave_panel
from estandarte.web.league import scenes
from estandarte.web.league.citations import CitedText
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.orders import actions, secret_orders
from estandarte.web.orders.clashes import clash_of
from estandarte.web.orders.forms import BannerForm, OrderForm
from estandarte.web.orders.planner import OrderPlanner, may_order
from estandarte.web.site.caching import secret_page
from estandarte.web.site.requests import is_htmx


@secret_page
@league_page(Access.PLAYER, mode=Mode.MARCHING)
def orders(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form = OrderForm(request.POST if "order" in request.POST else None)

    def save() -> dict[str, str]:
        number, banner, order = (form.cleaned_data[name] for name in ("round", "banner", "order"))
        earlier, warned = OrderPlanner(viewer).orders, request.POST.getlist("warned")
        own = actions.save_order(viewer.actor(), number, banner, order, sent_version(request), warned)
        if clash := clash_of(viewer, earlier, banner, order):
            messages.warning(request, " ".join(warning.text for warning in clash.warnings))
        return {"order": viewer.voice.order(own.order), "receipt": own.receipt[:8]}

    done = _("Saved: %(order)s. Receipt %(receipt)s.")
    response = submit_form(request, form, save, done=lambda saved: done % saved, then=request.path)
    return response or _orders_page(request, viewer, form)


@require_POST
@secret_page
@league_page(Access.PLAYER, mode=Mode.MARCHING)
def cancel_order(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form = BannerForm(request.POST)

    def cancel() -> str:
        number, banner = form.cleaned_data["round"], form.cleaned_data["banner"]
        actions.cancel_order(viewer.actor(), number, banner, sent_version(request))
        return str(banner)

    def done(banner: str) -> str:
        if OrderPlanner(viewer).saved:
            return _("Cancelled. A banner with no order holds.")
        return _("Cancelled. Give at least one order, even to hold, or this counts as a missed round.")

    def then(banner: str) -> str:
        return f"{viewer.league.url('orders')}?{urlencode({'banner': banner})}"

    return submit_button(request, cancel, form=form, done=done, then=then)


def _orders_page(request: HttpRequest, viewer: LeagueViewer, form: OrderForm) -> HttpResponse:
    state, is_open = viewer.state, may_order(viewer)
    is_too_late = not is_open or request.POST.get("round", str(state.round)) != str(state.round)
    if request.method == "POST" and is_too_late and (is_open or not form.is_bound):
        reason = sent_form(request).rejection or _("The deadline for these orders has passed.")
        return leave_panel(request, turn_back(request, reason, request.path))
    if not is_open and is_htmx(request):
        return leave_panel(request, redirect(request.path))
    if not is_open:  # it says why an order was refused, and only a saved one is answered by a redirect
        return render_page(request, viewer, "orders/orders_closed.html")

    planner = OrderPlanner(viewer)
    asked = request.POST.get("banner") or request.GET.get("banner")
    banner = next((banner for banner in planner.banners if banner.id == asked), None) or planner.next_to_order()
    panel = _panel(request, planner, banner, form.cleaned_data["order"] if form.is_valid() else None) if banner else {}
    form.initial["order"] = banner and planner.summary(banner)  # which a stale save is shown
    if is_htmx(request):
        return render_page(request, viewer, "orders/_order_panel.html", **panel)
    visible = planner.orders | secret_orders.shared_orders(viewer)
    drawn = scenes.svg(scenes.with_orders(scenes.scene_of(viewer), state, visible))
    panel |= {"map": drawn, "focus": banner and banner.square, "banners": planner.rows()}
    return render_page(request, viewer, "orders/orders.html", form=form, **panel)


def _panel(request: HttpRequest, planner: OrderPlanner, banner: Banner, sent: Order | None) -> dict[str, object]:
    plan, problem = _plan(request, planner, banner)
    choices, version = planner.routed_choices(plan, sent or planner.orders.get(banner.id)), sent_version(request)
    if version is None or sent_form(request).is_stale:  # a tap does not show a newer order, so it keeps its version
        version = planner.saved[banner.id].version if banner.id in planner.saved else ""
    saved = planner.row(banner) if banner.id in planner.saved else None
    return {
        "selected": banner,
        "saved": saved,
        "shows_saved": saved and request.method != "POST",
        "charge": planner.charge(banner.id, choices[0].order) if choices and plan.is_attack else None,
        "name": terms.capitalised(planner.viewer.voice.banner(banner.id)),
        "version": version,
        "plan": plan,
        "problem": problem,
        "mistyped": request.POST.get("route") if problem and "tap" not in request.POST else "",
        "routed": choices,
        "cautions": planner.check(banner.id, choices[0].order)[1] if choices else [],
        "standing": planner.standing_choices(banner),
    }


def _plan(request: HttpRequest, planner: OrderPlanner, banner: Banner) -> tuple[RoutePlan, CitedText | None]:
    """The route as far as it is sound, and what was wrong with the rest or with the last tap."""
    blank = RoutePlan(planner.survey, banner)
    if request.method != "POST":
        saved = planner.orders.get(banner.id)
        plan = blank.along(saved.route if saved else ())
        return (blank if plan.objection else plan), None
    try:
        route, taps = _squares(request.POST.get("route", "")), _squares(request.POST.get("tap", ""))
    except ValueError:
        advice = _("Write the route as square numbers with spaces between them, such as 214 215 243.")
        return blank, CitedText(advice, "")
    plan = blank.along(route[1:] if route[:1] == (banner.square,) else route)
    if objection := plan.objection:
        return plan.valid_part(), planner.explain(objection)
    if taps:
        return (tapped, None) if (tapped := plan.tapped(taps[0])) else (plan, planner.explain(plan.why_not(taps[0])))
    return plan, None


def _squares(text: str) -> Route:
    return parse_order(f"move {text[:200]}").route if text.strip() else ()
