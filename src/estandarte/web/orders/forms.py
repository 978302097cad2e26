"""An order as a form sends it."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from estandarte.campaign.orders import ROUTED, Order, OrderKind, parse_order
from estandarte.campaign.planning import RoutePlan
from estandarte.narration.campaign.objections import explain_objection
from estandarte.web.league.citations import with_rule
from estandarte.web.league.form_fields import Pick, PickingForm, banners
from estandarte.web.league.surveys import survey_of


class BannerForm(forms.Form):
    """One of a general's own banners, in a round. The page writes these fields."""

    round = forms.IntegerField()
    banner = forms.CharField(max_length=20)


class OrderForm(BannerForm):
    """The order is the value of a button."""

    order = forms.CharField(label=_("Order"), max_length=500)

    def clean_order(self) -> Order:
        try:
            return parse_order(self.cleaned_data["order"], constructions=None)
        except ValueError:
            raise forms.ValidationError(_("That order could not be read. Choose it again.")) from None


class ProxyOrderForm(PickingForm):
    """It is always blank, and judged on the public map alone."""

    def questions(self) -> dict[str, forms.Field]:
        state, voice = self.viewer.state, self.viewer.voice
        others = [name for name in state.seats if state.generals[name].active and name != self.viewer.me]
        standing = [
            Order(OrderKind.HOLD),
            *(Order(OrderKind.BUILD, builds=kind) for kind in state.rules.construction_kinds),
        ]
        orders = [
            (OrderKind.MOVE, _("Move to a square")),
            (OrderKind.CHARGE, _("Charge a square")),
            (OrderKind.SUPPORT, _("Support a charge on a square")),
            *((order, voice.order(order)) for order in (*standing, Order(OrderKind.RAZE))),
        ]
        return {
            "round": forms.IntegerField(widget=forms.HiddenInput, initial=state.round),
            "banner": Pick(_("Banner"), banners(self.viewer, among=others)),
            "action": Pick(_("What it is to do"), orders),
            "route": forms.CharField(
                label=_("Where to"),
                required=False,
                max_length=200,
                help_text=_("Tap or type the last square to have a route found, or else every square in turn."),
                widget=forms.TextInput({"data-squares": "several", "autocomplete": "off"}),
            ),
        }

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if given.get("action") in ROUTED and "banner" in given and "route" in given:
            given["action"] = self._routed(given["banner"], given["action"], given["route"])
        return given

    def _routed(self, banner: str, kind: OrderKind, typed: str) -> Order:
        plan = RoutePlan(survey_of(self.viewer.state), self.viewer.state.banners[banner])
        try:
            route = parse_order(f"{kind} {typed}").route
        except ValueError:
            text = _("Write square numbers with spaces between them, such as 214 215.")
            raise forms.ValidationError({"route": text}) from None
        if len(route) > 1:
            return Order(kind, route[1:] if route[0] == plan.banner.square else route)
        if (found := plan.tapped(route[0])) is None:
            objection = plan.why_not(route[0])
            raise forms.ValidationError(
                {"route": with_rule(explain_objection(objection, self.viewer.voice), objection.rule, self.viewer.voice)}
            )
        return Order(kind, found.route or route)
