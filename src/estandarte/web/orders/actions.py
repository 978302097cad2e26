"""Saving and cancelling an order, under the resolution's own lock: no order is acknowledged and then missed."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from estandarte.campaign.orders import Order
from estandarte.campaign.state import Phase, general_of
from estandarte.web.league.lock import lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import Actor
from estandarte.web.orders import secret_orders
from estandarte.web.orders.secret_orders import OwnOrder
from estandarte.web.rejections import ActionRejected


def save_order(
    actor: Actor,
    round_number: int,
    banner: str,
    order: Order,
    version: str | None = None,
    warned: Collection[str] | None = None,
) -> OwnOrder:
    """`version` is that of the order which it replaces, empty for none. A director acting for a player only writes.

    `warned` has the versions of the clashes that a page showed. With None, the order is saved whatever it spoils.
    """
    with lock_league(actor, Access.PLAYER, round_number=round_number) as locked:
        _require_may_order(locked, actor.general, banner)
        if actor.is_site or actor.general == locked.me:
            return secret_orders.save(locked, banner, order, version, warned)
        return secret_orders.enter_for_player(locked, banner, order)


def cancel_order(actor: Actor, round_number: int, banner: str, version: str | None = None) -> None:
    """Only its own player can: the answer would tell a director whether there was one."""
    with lock_league(actor, Access.PLAYER, round_number=round_number) as locked:
        _require_may_order(locked, locked.me, banner)
        secret_orders.cancel(locked, banner, version)


def _require_may_order(locked: LockedLeague, general: str, banner: str) -> None:
    if locked.state.phase is not Phase.ORDERS:
        raise ActionRejected(_("The deadline for these orders has passed."), code="too_late")
    if general_of(banner) != general:
        raise ActionRejected(_("That banner is not yours."))
