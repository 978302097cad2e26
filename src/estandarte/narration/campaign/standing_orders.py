"""What an order that leaves a banner on its square would cost or bring."""

from estandarte.campaign.orders import Order, OrderKind
from estandarte.campaign.state import State
from estandarte.i18n import _
from estandarte.narration.campaign.kind_labels import describe_traits


def describe_standing_order(state: State, square: int, order: Order) -> str:
    if order.kind is OrderKind.RAZE:
        cost = state.rules.constructions[state.constructions[square].kind].cost
        return _("Pays %(cost)s resources at the close.") % {"cost": cost}
    if order.builds is None:
        return _("Stay on %(square)s.") % {"square": square}
    price = state.rules.constructions[order.builds]
    if site := state.sites.get(square):
        return _("Carry on. Rounds left: %(left)s.") % {"left": price.rounds - site.progress}
    text = _("Cost %(cost)s · rounds %(rounds)s · income %(income)s")
    text %= {"cost": price.cost, "rounds": price.rounds, "income": price.income}
    traits = describe_traits(state.rules.construction_traits(order.builds), state.rules)
    return f"{text}. {traits}" if traits and not order.builds.is_built_in else text
