"""Orders before the resolution. They stay out of the journal and the state, and only this module reads them."""

import hashlib
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from estandarte.campaign.checking import check_order, check_orders
from estandarte.campaign.orders import HOLD, Order, parse_order, receipt
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.state import Phase, State, general_of
from estandarte.campaign.teams import may_read_orders
from estandarte.narration.campaign.objections import explain_objection
from estandarte.web import outbox
from estandarte.web.league import notes
from estandarte.web.league.citations import RuleBroken
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.store import journal
from estandarte.web.league.surveys import survey_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League, PasswordReset, SavedOrder, Seat, User
from estandarte.web.orders.clashes import clash_of
from estandarte.web.rejections import ActionRejected
from estandarte.web.versions import require_version


@dataclass(frozen=True)
class OwnOrder:
    """A saved order as its author sees it. A sealed one shows neither itself nor its receipt."""

    order: Order | None
    receipt: str
    version: str
    saved_at: datetime
    entered_by: str = ""  # a director's name


class SavedOrders(NamedTuple):
    sound: dict[str, OwnOrder]  # by banner
    damaged: list[str]  # banners whose order can no longer be read: each holds unless it is given another
    orphans: list[str]  # banners that have left the map: deleting their orders would change who is seen to have ordered


def saved_by(seat: Seat, state: State) -> SavedOrders:
    """Call it only for the seat's own player."""
    saved = SavedOrders({}, [], [])
    rows = SavedOrder.objects.filter(seat=seat, round=state.round) if state.phase is Phase.ORDERS else ()
    for row in sorted(rows, key=lambda row: row.banner):
        if row.banner not in state.banners:
            saved.orphans.append(row.banner)
        elif order := _read(row):
            saved.sound[row.banner] = _as_seen(row, order)
        else:
            saved.damaged.append(row.banner)
    return saved


def of_viewer(viewer: LeagueViewer) -> SavedOrders:
    """As they were when first asked for: a page's map, its sheet and its badge all need them."""
    return viewer.once(_saved_by_viewer)


def _saved_by_viewer(viewer: LeagueViewer) -> SavedOrders:
    return saved_by(viewer.seat, viewer.state) if viewer.seat else SavedOrders({}, [], [])


def own_orders(seat: Seat, state: State) -> dict[str, OwnOrder]:
    return saved_by(seat, state).sound


def readable(orders: dict[str, OwnOrder]) -> dict[str, Order]:
    return {banner: own.order for banner, own in orders.items() if own.order}


def shared_orders(viewer: LeagueViewer) -> dict[str, Order]:
    """By banner, those that the viewer's teammates have chosen to show. Receipts stay with their authors."""
    state = viewer.state
    if not viewer.own_general or state.phase is not Phase.ORDERS:
        return {}
    reader = viewer.own_general
    authors = [mate for mate in state.teammates_of(reader) if may_read_orders(state, reader, mate)]
    if not authors:
        return {}
    rows = SavedOrder.objects.filter(seat__in=[viewer.seat_of[mate] for mate in authors], round=state.round)
    return readable({row.banner: _as_seen(row, _read(row)) for row in rows if row.banner in state.banners})


def visible_orders(viewer: LeagueViewer) -> dict[str, Order]:
    """By banner, all that the viewer may read."""
    return readable(of_viewer(viewer).sound) | shared_orders(viewer)


def who_has_ordered(league: League, state: State) -> set[str]:
    """All that anyone else may learn."""
    rows = SavedOrder.objects.filter(seat__league=league, round=state.round)
    return set(rows.values_list("seat__general", flat=True))


def save(
    locked: LockedLeague, banner: str, order: Order, version: str | None, warned: Collection[str] | None = None
) -> OwnOrder:
    """The general's own order, which must agree with their others."""
    state, general = locked.state, general_of(banner)
    saved = own_orders(locked.seat_of[general], state)
    current = saved.get(banner)
    if current and current.order == order:
        return current
    changed = _("This banner's order was changed somewhere else. Look at it, then save again to replace it.")
    require_version(version, current.version if current else "", changed)
    # A sealed order takes no part, or the refusal of a new one would give it away.
    if objection := check_orders(survey_of(state), readable(saved) | {banner: order}).get(banner):
        raise RuleBroken(
            explain_objection(objection, locked.voice, general), locked.voice, code=objection.code, rule=objection.rule
        )
    clash = clash_of(locked, readable(saved), banner, order)
    if clash and warned is not None and clash.version not in warned:
        reason = _("Not saved yet: it would spoil another of your orders. Press it again to save it anyway.")
        raise ActionRejected(reason)
    return _as_seen(_write(locked, banner, order, None), order)


def cancel(locked: LockedLeague, banner: str, version: str | None) -> None:
    """The banner is left as if it had never been given one."""
    seat = locked.seat_of[general_of(banner)]
    if current := own_orders(seat, locked.state).get(banner):
        changed = _("This banner's order was changed somewhere else, so it has not been cancelled.")
        require_version(version, current.version, changed)
        SavedOrder.objects.filter(seat=seat, round=locked.state.round, banner=banner).delete()


def enter_for_player(locked: LockedLeague, banner: str, order: Order) -> OwnOrder:
    """A director enters an order that its general sent. It reads no saved order, so its answer betrays none."""
    state = locked.state
    if banner not in state.banners:
        raise ActionRejected(_("There is no such banner."))
    if objection := check_order(survey_of(state), state.banners[banner], order):
        raise RuleBroken(
            explain_objection(objection, locked.voice), locked.voice, code=objection.code, rule=objection.rule
        )
    row = _write(locked, banner, order, locked.user)
    notes.write(locked.league, state.round, "order_entered", row.seat, locked.user)
    return _as_seen(row, order)


def _write(locked: LockedLeague, banner: str, order: Order, director: User | None) -> SavedOrder:
    seat, salt = locked.seat_of[general_of(banner)], secrets.token_hex(16)
    fields = {"text": str(order), "salt": salt, "saved_at": locked.now, "sealed": False, "entered_by": director}
    key = {"seat": seat, "round": locked.state.round, "banner": banner}
    row = SavedOrder(**key, **fields)
    return SavedOrder.objects.bulk_create([row], update_conflicts=True, update_fields=fields, unique_fields=key)[0]


def warn_authors(locked: LockedLeague, before: State) -> None:
    """Mail each player whose order was sound `before` and is not now. Neither the caller nor Discord learns who."""
    state = locked.state
    if state.phase is not Phase.ORDERS:
        return
    rows = SavedOrder.objects.filter(seat__league=locked.league, round=state.round, sealed=False)
    orders = {row.banner: order for row in rows if (order := _read(row))}
    broken = check_orders(survey_of(state), orders).keys() - check_orders(survey_of(before), orders).keys()
    for seat in locked.league.seats.filter(general__in={general_of(banner) for banner in broken}):
        if seat.user:
            outbox.mail(locked.league, seat.user, outbox.Kind.BROKEN_ORDER, state.round)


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
        given = receipt(row.salt, row.round, row.banner, order) if (order := _read(row)) else None
        found.setdefault(row.round, {})[row.banner] = given
    return found


def resolution(locked: LockedLeague) -> Resolve:
    rows = SavedOrder.objects.filter(seat__league=locked.league, round=locked.state.round).order_by("banner")
    orders = {row.banner: _read(row) or _hold_instead(locked, row) for row in rows}
    return Resolve(orders, locked.now, {row.banner: row.salt for row in rows})


def _hold_instead(locked: LockedLeague, damaged: SavedOrder) -> Order:
    """The fault is not its general's, who must not be counted as having missed the round."""
    notes.write(locked.league, damaged.round, "order_damaged", damaged.seat, None)
    return HOLD


def _read(row: SavedOrder) -> Order | None:
    try:
        return parse_order(row.text, constructions=None)
    except ValueError:
        return None


def _as_seen(row: SavedOrder, order: Order | None) -> OwnOrder:
    version = hashlib.sha256(row.salt.encode()).hexdigest()[:16]
    director = row.entered_by.name if row.entered_by else ""
    if row.sealed or order is None:
        return OwnOrder(None, "", version, row.saved_at, director)
    return OwnOrder(order, receipt(row.salt, row.round, row.banner, order), version, row.saved_at, director)


def seal_after_reset(reset: PasswordReset) -> None:
    """The administrator, who may be a rival, could have used the link."""
    SavedOrder.objects.filter(seat__user=reset.user).update(sealed=True)
    for seat in Seat.objects.filter(user=reset.user).select_related("league__game"):
        round_number = journal.state(seat.league.game).round if seat.league.game else 0
        notes.write(seat.league, round_number, "password_reset", seat, reset.issued_by or reset.issued_by_name)
