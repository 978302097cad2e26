"""Orders before the resolution. They stay out of the journal and the state, and only this module reads them."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.dispatch import Signal, receiver
from django.utils.translation import gettext as _

from estandarte.campaign.checking import check_order, check_orders
from estandarte.campaign.orders import Objection, Order, parse_order, receipt
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.state import Phase, State, general_of
from estandarte.web.accounts import resets
from estandarte.web.league import notes
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.store import journal
from estandarte.web.league.surveys import survey_of
from estandarte.web.models import League, PasswordReset, SavedOrder, Seat, User
from estandarte.web.rejections import ActionRejected

# Sent inside the transaction with `sitting`, the `seat` and its `banners`, when a director's change has made orders
# impossible that were sound. Only that seat's player may hear of it, even that it was sent.
orders_broken = Signal()


@dataclass(frozen=True)
class OwnOrder:
    """A saved order as its author sees it. A sealed one shows neither itself nor its receipt."""

    order: Order | None
    receipt: str
    version: str
    saved_at: datetime
    entered_by: str = ""  # a director's name


class OrderRefused(Exception):
    def __init__(self, objection: Objection) -> None:
        super().__init__(objection)
        self.objection = objection


class Overtaken(ActionRejected):
    """The banner has a newer order than the page knew of."""


def own_orders(seat: Seat, state: State) -> dict[str, OwnOrder]:
    """By banner. Call it only for the seat's own player."""
    if state.phase is not Phase.ORDERS:
        return {}
    rows = SavedOrder.objects.filter(seat=seat, round=state.round)
    return {row.banner: _as_seen(row) for row in rows if row.banner in state.banners}


def own_orphans(seat: Seat, state: State) -> list[str]:
    """Ordered banners that have since left the map. Deleting their orders would change who is seen to have ordered."""
    rows = SavedOrder.objects.filter(seat=seat, round=state.round) if state.phase is Phase.ORDERS else ()
    return sorted(row.banner for row in rows if row.banner not in state.banners)


def readable(orders: dict[str, OwnOrder]) -> dict[str, Order]:
    return {banner: own.order for banner, own in orders.items() if own.order}


def who_has_ordered(league: League, state: State) -> set[str]:
    """All that anyone else may learn."""
    rows = SavedOrder.objects.filter(seat__league=league, round=state.round)
    return set(rows.values_list("seat__general", flat=True))


def save(
    table: LockedLeague, seat: Seat, round_number: int, banner: str, order: Order, replacing: str | None
) -> OwnOrder:
    """`replacing` is the version that the author last saw: empty for no order, or None to overwrite any."""
    state = table.state
    _require_open(table, round_number)
    if general_of(banner) != seat.general or not Seat.objects.filter(pk=seat.pk, user=seat.user_id).exists():
        raise ActionRejected(_("That banner is not yours."))
    saved = own_orders(seat, state)
    current = saved.get(banner)
    if current and current.order == order:
        return current
    if replacing not in (None, current.version if current else ""):
        raise Overtaken(_("This banner's order was changed somewhere else. Look at it, then save again to replace it."))
    # A sealed order takes no part, or the refusal of a new one would give it away.
    if objection := check_orders(survey_of(state), readable(saved) | {banner: order}).get(banner):
        raise OrderRefused(objection)
    return _as_seen(_write(table, seat, banner, order, None))


def enter(table: LockedLeague, seat: Seat, round_number: int, banner: str, order: Order) -> None:
    """A director enters an order that its general sent. It reads no saved order, so its answer betrays none."""
    state, director = table.state, table.user
    _require_open(table, round_number)
    if general_of(banner) != seat.general or banner not in state.banners or not isinstance(director, User):
        raise ActionRejected(_("There is no such banner."))
    if objection := check_order(survey_of(state), state.banners[banner], order):
        raise OrderRefused(objection)
    _write(table, seat, banner, order, director)
    notes.write(table.league, state.round, "order_entered", seat, director)


def _require_open(table: LockedLeague, round_number: int) -> None:
    if round_number != table.state.round or table.state.phase is not Phase.ORDERS or table.overdue:
        raise ActionRejected(_("The deadline for these orders has passed, so this one was not saved."))


def _write(table: LockedLeague, seat: Seat, banner: str, order: Order, director: User | None) -> SavedOrder:
    salt = secrets.token_hex(16)
    fields = {"text": str(order), "salt": salt, "saved_at": table.now, "sealed": False, "entered_by": director}
    return SavedOrder.objects.update_or_create(fields, seat=seat, round=table.state.round, banner=banner)[0]


def warn_authors(table: LockedLeague, before: State) -> None:
    """Send `orders_broken` for what has changed since `before`. The caller learns nothing."""
    if table.state.phase is not Phase.ORDERS:
        return
    rows = SavedOrder.objects.filter(seat__league=table.league, round=table.state.round, sealed=False)
    orders = {row.banner: parse_order(row.text) for row in rows}
    broken = check_orders(survey_of(table.state), orders).keys() - check_orders(survey_of(before), orders).keys()
    for seat in table.league.seats.filter(general__in={general_of(banner) for banner in broken}):
        banners = sorted(banner for banner in broken if general_of(banner) == seat.general)
        orders_broken.send(Seat, sitting=table, seat=seat, banners=banners)


def seal(seat: Seat) -> None:
    SavedOrder.objects.filter(seat=seat).update(sealed=True)


def discard(seat: Seat, round_number: int) -> None:
    """Orders that have been resolved stay, as the proof of what the resolution revealed."""
    if seat.league.game and journal.state(seat.league.game).phase is Phase.ORDERS:
        SavedOrder.objects.filter(seat=seat, round=round_number).delete()


def receipts(league: League) -> dict[int, dict[str, str | None]]:
    """By round and banner, for `verify`. None stands for an order that cannot be read."""
    found: dict[int, dict[str, str | None]] = {}
    for row in SavedOrder.objects.filter(seat__league=league).order_by("round", "banner"):
        try:
            given = receipt(row.salt, row.round, row.banner, parse_order(row.text))
        except ValueError:
            given = None
        found.setdefault(row.round, {})[row.banner] = given
    return found


def resolution(table: LockedLeague) -> Resolve:
    rows = SavedOrder.objects.filter(seat__league=table.league, round=table.state.round).order_by("banner")
    orders = {row.banner: parse_order(row.text) for row in rows}
    return Resolve(orders, table.now, {row.banner: row.salt for row in rows})


def _as_seen(row: SavedOrder) -> OwnOrder:
    version = hashlib.sha256(row.salt.encode()).hexdigest()[:16]
    director = row.entered_by.name if row.entered_by else ""
    if row.sealed:
        return OwnOrder(None, "", version, row.saved_at, director)
    order = parse_order(row.text)
    return OwnOrder(order, receipt(row.salt, row.round, row.banner, order), version, row.saved_at, director)


@receiver(resets.used)
def _seal_after_reset(reset: PasswordReset, **_ignored: Any) -> None:
    """The administrator, who may be a rival, could have used the link."""
    SavedOrder.objects.filter(seat__user=reset.user).update(sealed=True)
    for seat in Seat.objects.filter(user=reset.user).select_related("league__game"):
        round_number = journal.state(seat.league.game).round if seat.league.game else 0
        notes.write(seat.league, round_number, "password_reset", seat, reset.issued_by or reset.issued_by_name)
