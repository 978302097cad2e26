"""Giving orders. Routes travel in POST bodies only, so that no log or history holds a secret."""

from dataclasses import dataclass

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from estandarte.campaign.checking import check_orders, order_options, warnings
from estandarte.campaign.orders import Objection, Order, OrderKind, parse_order
from estandarte.campaign.planning import RoutePlan
from estandarte.campaign.routes import Route
from estandarte.campaign.ruleset import BannerKind
from estandarte.campaign.state import Banner, Phase
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.objections import explain_objection
from estandarte.web.league import scenes
from estandarte.web.league.citations import CitedText
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.surveys import survey_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.orders import actions, secret_orders
from estandarte.web.orders.secret_orders import OwnOrder
from estandarte.web.rejections import ActionRejected


@dataclass(frozen=True)
class Choice:
    order: Order
    label: str
    detail: str
    allowed: bool


@dataclass(frozen=True)
class BannerRow:
    banner: Banner
    name: str
    saved: OwnOrder | None
    summary: str
    refusal: CitedText | None
    warnings: list[CitedText]

    @property
    def short_name(self) -> str:
        kind = terms.banner_in_short(self.banner.kind)
        return kind if self.banner.kind is BannerKind.MAIN else f"{kind} {self.banner.number}"


class Desk:
    """One general's banners, with their saved orders."""

    def __init__(self, viewer: LeagueViewer) -> None:
        assert viewer.seat is not None
        self.viewer = viewer
        self.survey = survey_of(viewer.state)
        self.banners = viewer.state.banners_of(viewer.me)
        self.saved = secret_orders.own_orders(viewer.seat, viewer.state)
        self.orders = secret_orders.readable(self.saved)

    def told(self, objection: Objection) -> CitedText:
        return CitedText(explain_objection(objection, self.viewer.voice, self.viewer.me), objection.rule)

    def judge(self, banner: str, order: Order) -> tuple[CitedText | None, list[CitedText]]:
        """Why the order would be refused, or else what to beware of."""
        orders = self.orders | {banner: order}
        refusals = check_orders(self.survey, orders)
        if banner in refusals:
            return self.told(refusals[banner]), []
        valid = {name: each for name, each in orders.items() if name not in refusals}
        return None, [self.told(warning) for warning in warnings(self.viewer.state, valid, banner)]

    def rows(self) -> list[BannerRow]:
        rows, voice = [], self.viewer.voice
        for banner in self.banners:
            saved, order = self.saved.get(banner.id), self.orders.get(banner.id)
            summary = _("A sealed order: it counts, and can be replaced but not read") if saved and not order else ""
            judgement = self.judge(banner.id, order) if order else (None, [])
            name = terms.capitalised(voice.banner(banner.id))
            rows.append(BannerRow(banner, name, saved, summary or voice.order(order), *judgement))
        return rows

    def routed_choices(self, plan: RoutePlan) -> list[Choice]:
        options = order_options(self.survey, plan.banner, self.orders, [plan.route]) if plan.route else {}
        choices = [
            self._choice(order, refusal, Order(order.kind, order.route[-1:]), "")
            for order, refusal in options.items()
            if order.route and (order.kind is not OrderKind.SUPPORT or len(self.banners) > 1)
        ]
        return sorted(choices, key=lambda choice: not choice.allowed)

    def standing_choices(self, banner: Banner) -> list[Choice]:
        hold, *works = order_options(self.survey, banner, self.orders, routes=()).items()
        choices = [
            self._choice(order, refusal, order, self._detail(banner, order))
            for order, refusal in (hold, *reversed(works))
        ]
        return sorted(choices, key=lambda choice: not choice.allowed)

    def _choice(self, order: Order, refusal: Objection | None, shown_as: Order, detail: str) -> Choice:
        label = self.viewer.voice.order(shown_as)
        return Choice(order, label, self.told(refusal).text if refusal else detail, refusal is None)

    def _detail(self, banner: Banner, order: Order) -> str:
        state = self.viewer.state
        if order.kind is OrderKind.RAZE:
            cost = state.rules.constructions[state.constructions[banner.square].kind].cost
            return _("Pays %(cost)s resources at the close.") % {"cost": cost}
        if order.builds is None:
            return _("Stay on %(square)s.") % {"square": banner.square}
        price = state.rules.constructions[order.builds]
        if site := state.sites.get(banner.square):
            return _("Carry on. Rounds left: %(left)s.") % {"left": price.rounds - site.progress}
        text = _("Cost %(cost)s · rounds %(rounds)s · income %(income)s")
        return text % {"cost": price.cost, "rounds": price.rounds, "income": price.income}


@league_page(Access.PLAYER)
def orders(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    problem, version = None, request.POST.get("version")
    if "order" in request.POST:
        if not (problem := _save(request, viewer)):
            return redirect(viewer.league.url("orders"))
        viewer, version = (
            LeagueViewer(viewer.league, viewer.user),
            None,
        )  # the page now shows the order that it would replace
    state = viewer.state
    is_open = state.phase is Phase.ORDERS and state.generals[viewer.me].active
    if not is_open or request.POST.get("round", str(state.round)) != str(state.round):
        return _closed(request, viewer, problem, is_open)

    desk = Desk(viewer)
    asked = request.POST.get("banner") or request.GET.get("banner")
    unordered = (banner for banner in desk.banners if banner.id not in desk.saved)
    banner = next((banner for banner in desk.banners if banner.id == asked), None) or next(unordered, None)
    context: dict[str, object] = {"rows": desk.rows(), "selected": banner}
    if banner:
        plan, trouble = _plan(request, desk, banner)
        saved = desk.saved.get(banner.id)
        choices = desk.routed_choices(plan)
        context |= {
            "plan": plan,
            "name": terms.capitalised(viewer.voice.banner(banner.id)),
            "version": version if version is not None else saved.version if saved else "",
            "problem": problem or trouble,
            "routed": choices,
            "cautions": desk.judge(banner.id, choices[0].order)[1] if choices else [],
            "standing": desk.standing_choices(banner),
        }
    if request.headers.get("HX-Request"):
        return render_page(request, viewer, "orders/_order_panel.html", **context)
    drawn = scenes.svg(scenes.with_orders(scenes.scene_of(viewer), state, desk.orders))
    return render_page(request, viewer, "orders/orders.html", map=drawn, **context)


def _closed(request: HttpRequest, viewer: LeagueViewer, problem: CitedText | None, reopened: bool) -> HttpResponse:
    if request.method == "POST":
        messages.error(request, problem.text if problem else _("The deadline for these orders has passed."))
    if request.headers.get("HX-Request"):
        return HttpResponse(headers={"HX-Redirect": viewer.league.url("orders")})
    return (
        redirect(viewer.league.url("orders")) if reopened else render_page(request, viewer, "orders/orders_closed.html")
    )


def _save(request: HttpRequest, viewer: LeagueViewer) -> CitedText | None:
    assert viewer.seat is not None
    form = request.POST
    try:
        order, round_number = parse_order(form["order"][:500]), int(form.get("round", ""))
    except ValueError:
        return CitedText(_("That order could not be read. Choose it again."), "")
    try:
        saved = actions.save_order(viewer.actor(), round_number, form.get("banner", ""), order, form.get("version", ""))
    except ActionRejected as rejection:
        return CitedText(rejection.reason, rejection.rule)
    text = _("Saved: %(order)s. Receipt %(receipt)s.")
    messages.success(request, text % {"order": viewer.voice.order(order), "receipt": saved.receipt[:8]})
    return None


def _plan(request: HttpRequest, desk: Desk, banner: Banner) -> tuple[RoutePlan, CitedText | None]:
    """The route as far as it is sound, and what was wrong with the rest or with the last tap."""
    blank = RoutePlan(desk.survey, banner)
    if request.method != "POST":
        saved = desk.orders.get(banner.id)
        plan = blank.along(saved.route if saved else ())
        return (blank if plan.objection else plan), None
    try:
        route, taps = _squares(request.POST.get("route", "")), _squares(request.POST.get("tap", ""))
    except ValueError:
        return blank, CitedText(
            _("Write the route as square numbers with spaces between them, such as 214 215 243."), ""
        )
    plan = blank.along(route[1:] if route[:1] == (banner.square,) else route)
    if objection := plan.objection:
        return plan.valid_part(), desk.told(objection)
    if taps:
        return (tapped, None) if (tapped := plan.tapped(taps[0])) else (plan, desk.told(plan.why_not(taps[0])))
    return plan, None


def _squares(text: str) -> Route:
    return parse_order(f"move {text[:200]}").route if text.strip() else ()
