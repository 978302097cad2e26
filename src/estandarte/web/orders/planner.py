"""What the orders page offers a general, given the orders that they have saved."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from estandarte.campaign.charge_preview import preview_charge
from estandarte.campaign.checking import check_orders, order_options, warnings
from estandarte.campaign.orders import HOLD, Objection, Order, OrderKind
from estandarte.campaign.planning import RoutePlan
from estandarte.campaign.state import Banner, Phase
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.charge_preview import ChargeWords, describe_charge
from estandarte.narration.campaign.objections import explain_objection
from estandarte.narration.campaign.standing_orders import describe_standing_order
from estandarte.web.league.citations import CitedText
from estandarte.web.league.surveys import survey_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.orders import secret_orders
from estandarte.web.orders.clashes import Clash, clash_of
from estandarte.web.orders.secret_orders import OwnOrder


@dataclass(frozen=True)
class OrderChoice:
    order: Order
    label: str
    detail: str
    allowed: bool
    clash: Clash | None


@dataclass(frozen=True)
class BannerRow:
    banner: Banner
    name: str
    short_name: str
    saved: OwnOrder | None
    summary: str
    refusal: CitedText | None
    warnings: list[CitedText]


def may_order(viewer: LeagueViewer) -> bool:
    state, general = viewer.state, viewer.general
    is_open = state.phase is Phase.ORDERS and not state.rules.has_challenges and not viewer.stalled
    return bool(general and general.active and is_open)


class OrderPlanner:
    """One general's banners, with their saved orders."""

    def __init__(self, viewer: LeagueViewer) -> None:
        assert viewer.seat is not None
        self.viewer = viewer
        self.survey = survey_of(viewer.state)
        self.banners = viewer.state.banners_of(viewer.me)
        self.saved = secret_orders.of_viewer(viewer).sound
        self.orders = secret_orders.readable(self.saved)

    def explain(self, objection: Objection) -> CitedText:
        return CitedText(explain_objection(objection, self.viewer.voice, self.viewer.me), objection.rule)

    def check(self, banner: str, order: Order) -> tuple[CitedText | None, list[CitedText]]:
        """Why the order would be refused, or else what to beware of."""
        orders = self.orders | {banner: order}
        refusals = check_orders(self.survey, orders)
        if banner in refusals:
            return self.explain(refusals[banner]), []
        valid = {name: each for name, each in orders.items() if name not in refusals}
        return None, [self.explain(warning) for warning in warnings(self.viewer.state, valid, banner)]

    def charge(self, banner: str, order: Order) -> ChargeWords | None:
        """What the order would meet and win, if it leads to a battle."""
        preview = preview_charge(self.survey, self.orders | {banner: order}, banner)
        return describe_charge(preview, self.viewer.voice) if preview else None

    def next_to_order(self) -> Banner | None:
        """The first banner that needs an order, or else the one whose order was saved last."""
        ordered = [banner for banner in self.banners if banner.id in self.saved]
        free = (each for each in self.banners if each not in ordered and each.id not in self.survey.locks.banners)
        latest = max(ordered, key=lambda each: self.saved[each.id].saved_at, default=next(iter(self.banners), None))
        return next(free, latest)

    def summary(self, banner: Banner) -> str:
        if banner.id in self.survey.locks.banners:
            return _("Held by a postponed battle")
        if banner.id in self.saved and banner.id not in self.orders:
            return _("A sealed order: it counts, and can be replaced but not read")
        return self.viewer.voice.order(self.orders.get(banner.id))

    def rows(self) -> list[BannerRow]:
        return [self.row(banner) for banner in self.banners]

    def row(self, banner: Banner) -> BannerRow:
        name = terms.capitalised(self.viewer.voice.banner(banner.id))
        saved, summary = self.saved.get(banner.id), self.summary(banner)
        return BannerRow(banner, name, self._short_name(banner), saved, summary, *self._faults(banner))

    def _short_name(self, banner: Banner) -> str:
        kind = terms.banner_in_short(banner.kind, self.viewer.state.rules)
        return kind if self.viewer.state.is_main(banner) else f"{kind} {banner.number}"

    def _faults(self, banner: Banner) -> tuple[CitedText | None, list[CitedText]]:
        """A banner with no order holds, and so does one whose order is refused. A sealed order tells nothing."""
        if banner.id in self.saved and banner.id not in self.orders:
            return None, []
        refusal, cautions = self.check(banner.id, self.orders.get(banner.id, HOLD))
        return refusal, self.check(banner.id, HOLD)[1] if refusal else cautions

    def routed_choices(self, plan: RoutePlan, meant: Order | None) -> list[OrderChoice]:
        """The first is the one to offer. It is of the kind of `meant`, if that has the same target."""
        options = order_options(self.survey, plan.banner, self.orders, [plan.route]) if plan.route else {}
        choices = [
            self._choice(plan.banner, order, refusal, Order(order.kind, order.route[-1:]), "")
            for order, refusal in options.items()
            if order.route and (order.kind is not OrderKind.SUPPORT or len(self.banners) > 1)
        ]
        kind = meant.kind if meant and meant.route[-1:] == plan.route[-1:] else None
        return sorted(choices, key=lambda choice: (not choice.allowed, choice.order.kind is not kind))

    def standing_choices(self, banner: Banner) -> list[OrderChoice]:
        hold, *works = order_options(self.survey, banner, self.orders, routes=()).items()
        choices = [
            self._choice(
                banner, order, refusal, order, describe_standing_order(self.viewer.state, banner.square, order)
            )
            for order, refusal in (hold, *reversed(works))
        ]
        return sorted(choices, key=lambda choice: not choice.allowed)

    def _choice(
        self, banner: Banner, order: Order, refusal: Objection | None, shown_as: Order, detail: str
    ) -> OrderChoice:
        label = self.viewer.voice.order(shown_as)
        if refusal:
            return OrderChoice(order, label, self.explain(refusal).text, False, None)
        return OrderChoice(order, label, detail, True, clash_of(self.viewer, self.orders, banner.id, order))
