"""Giving orders. Routes travel in POST bodies only, so that no log or history holds a secret."""

from dataclasses import dataclass

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from estandarte.campaign.checking import check_orders, warnings
from estandarte.campaign.orders import HOLD, Objection, Order, OrderKind, parse_order
from estandarte.campaign.routes import Route
from estandarte.campaign.ruleset import BannerKind, ConstructionKind
from estandarte.campaign.state import Banner, Phase
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.objections import explain
from estandarte.web.league import scenes, secret_orders
from estandarte.web.league.history import Told
from estandarte.web.league.planning import Plan
from estandarte.web.league.secret_orders import OrderRefused, OwnOrder
from estandarte.web.league.service import Declined, sitting
from estandarte.web.league.surveys import survey_of
from estandarte.web.league.visits import Access, Visit, league_page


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
    refusal: Told | None
    warnings: list[Told]

    @property
    def short_name(self) -> str:
        kind = terms.banner_in_short(self.banner.kind)
        return kind if self.banner.kind is BannerKind.MAIN else f"{kind} {self.banner.number}"


class Desk:
    """One general's banners, with their saved orders."""

    def __init__(self, visit: Visit) -> None:
        assert visit.seat is not None
        self.visit = visit
        self.survey = survey_of(visit.state)
        self.banners = visit.state.banners_of(visit.me)
        self.saved = secret_orders.own_orders(visit.seat, visit.state)
        self.orders = secret_orders.readable(self.saved)

    def told(self, objection: Objection) -> Told:
        return Told(explain(objection, self.visit.voice, self.visit.me), objection.rule)

    def judge(self, banner: str, order: Order) -> tuple[Told | None, list[Told]]:
        """Why the order would be refused, or else what to beware of."""
        orders = self.orders | {banner: order}
        refusals = check_orders(self.survey, orders)
        if banner in refusals:
            return self.told(refusals[banner]), []
        valid = {name: each for name, each in orders.items() if name not in refusals}
        return None, [self.told(warning) for warning in warnings(self.visit.state, valid, banner)]

    def rows(self) -> list[BannerRow]:
        rows, voice = [], self.visit.voice
        for banner in self.banners:
            saved, order = self.saved.get(banner.id), self.orders.get(banner.id)
            summary = _("A sealed order: it counts, and can be replaced but not read") if saved and not order else ""
            judgement = self.judge(banner.id, order) if order else (None, [])
            name = terms.capitalised(voice.banner(banner.id))
            rows.append(BannerRow(banner, name, saved, summary or voice.order(order), *judgement))
        return rows

    def routed_choices(self, plan: Plan) -> list[Choice]:
        kinds = (
            [OrderKind.CHARGE] + [OrderKind.SUPPORT] * (len(self.banners) > 1) if plan.is_attack else [OrderKind.MOVE]
        )
        choices = []
        for order in (Order(kind, plan.route) for kind in kinds if plan.route):
            label = self.visit.voice.order(Order(order.kind, order.route[-1:]))
            refusal, _warnings = self.judge(plan.banner.id, order)
            choices.append(Choice(order, label, refusal.text if refusal else "", refusal is None))
        return sorted(choices, key=lambda choice: not choice.allowed)

    def standing_choices(self, banner: Banner) -> list[Choice]:
        state = self.visit.state
        site, built = state.sites.get(banner.square), state.constructions.get(banner.square)
        offers = [(HOLD, _("Stay on %(square)s.") % {"square": banner.square})]
        if site:
            left = state.rules.constructions[site.kind].rounds - site.progress
            offers.append(
                (Order(OrderKind.BUILD, builds=site.kind), _("Carry on. Rounds left: %(left)s.") % {"left": left})
            )
        elif built and built.builder != banner.general:
            cost = state.rules.constructions[built.kind].cost
            offers.append((Order(OrderKind.RAZE), _("Pays %(cost)s resources at the close.") % {"cost": cost}))
        elif not built:
            for kind in reversed(ConstructionKind):
                price = state.rules.constructions[kind]
                text = _("Cost %(cost)s · rounds %(rounds)s · income %(income)s")
                offers.append(
                    (
                        Order(OrderKind.BUILD, builds=kind),
                        text % {"cost": price.cost, "rounds": price.rounds, "income": price.income},
                    )
                )
        choices = []
        for order, detail in offers:
            refusal, _warnings = self.judge(banner.id, order)
            choices.append(
                Choice(order, self.visit.voice.order(order), refusal.text if refusal else detail, not refusal)
            )
        return sorted(choices, key=lambda choice: not choice.allowed)


@league_page(Access.PLAYER)
def orders(request: HttpRequest, visit: Visit) -> HttpResponse:
    problem, version = None, request.POST.get("version")
    if "order" in request.POST:
        if not (problem := _save(request, visit)):
            return redirect(visit.league.url("orders"))
        visit, version = Visit(visit.league, visit.user), None  # the page now shows the order that it would replace
    state = visit.state
    is_open = state.phase is Phase.ORDERS and state.generals[visit.me].active
    if not is_open or request.POST.get("round", str(state.round)) != str(state.round):
        return _closed(request, visit, problem, is_open)

    desk = Desk(visit)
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
            "name": terms.capitalised(visit.voice.banner(banner.id)),
            "version": version if version is not None else saved.version if saved else "",
            "problem": problem or trouble,
            "routed": choices,
            "cautions": desk.judge(banner.id, choices[0].order)[1] if choices else [],
            "standing": desk.standing_choices(banner),
        }
    if request.headers.get("HX-Request"):
        return visit.page(request, "league/_order_panel.html", 200, **context)
    drawn = scenes.svg(scenes.with_orders(scenes.scene_of(visit), state, desk.orders))
    return visit.page(request, "league/orders.html", 200, map=drawn, **context)


def _closed(request: HttpRequest, visit: Visit, problem: Told | None, reopened: bool) -> HttpResponse:
    if request.method == "POST":
        messages.error(request, problem.text if problem else _("The deadline for these orders has passed."))
    if request.headers.get("HX-Request"):
        return HttpResponse(headers={"HX-Redirect": visit.league.url("orders")})
    return redirect(visit.league.url("orders")) if reopened else visit.page(request, "league/orders_closed.html")


def _save(request: HttpRequest, visit: Visit) -> Told | None:
    assert visit.seat is not None
    form = request.POST
    try:
        order, round_number = parse_order(form["order"][:500]), int(form.get("round", ""))
    except ValueError:
        return Told(_("That order could not be read. Choose it again."), "")
    try:
        with sitting(visit.league, visit.user) as table:
            banner = form.get("banner", "")
            saved = secret_orders.save(table, visit.seat, round_number, banner, order, form.get("version", ""))
    except Declined as declined:
        return Told(str(declined), "")
    except OrderRefused as refused:
        return Told(explain(refused.objection, visit.voice, visit.me), refused.objection.rule)
    text = _("Saved: %(order)s. Receipt %(receipt)s.")
    messages.success(request, text % {"order": visit.voice.order(order), "receipt": saved.receipt[:8]})
    return None


def _plan(request: HttpRequest, desk: Desk, banner: Banner) -> tuple[Plan, Told | None]:
    """The route as far as it is sound, and what was wrong with the rest or with the last tap."""
    blank = Plan(desk.survey, banner)
    if request.method != "POST":
        saved = desk.orders.get(banner.id)
        plan = blank.along(saved.route if saved else ())
        return (blank if plan.objection else plan), None
    try:
        route, taps = _squares(request.POST.get("route", "")), _squares(request.POST.get("tap", ""))
    except ValueError:
        return blank, Told(_("Write the route as square numbers with spaces between them, such as 214 215 243."), "")
    plan = blank.along(route[1:] if route[:1] == (banner.square,) else route)
    if objection := plan.objection:
        while plan.objection:
            plan = blank.along(plan.route[:-1])
        return plan, desk.told(objection)
    if taps:
        return (tapped, None) if (tapped := plan.tapped(taps[0])) else (plan, plan.why_not(taps[0], desk.visit.voice))
    return plan, None


def _squares(text: str) -> Route:
    return parse_order(f"move {text[:200]}").route if text.strip() else ()
