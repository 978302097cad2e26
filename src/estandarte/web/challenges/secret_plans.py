"""Claim lists and new sites. Only this module reads them: from their rows, or from a close that has opened them."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime

import msgspec
from django.utils.translation import gettext as _

from estandarte.campaign.challenges.checking import check_land
from estandarte.campaign.challenges.games import require_challenges
from estandarte.campaign.challenges.plans import Plan, check_plan, plan_receipt, visible_events
from estandarte.campaign.citations import Rule
from estandarte.campaign.close import Close
from estandarte.campaign.draft import Event
from estandarte.campaign.state import IN_SEASON, State
from estandarte.campaign.teams import may_read_orders
from estandarte.narration.campaign.objections import explain_objection
from estandarte.web.journal import Record
from estandarte.web.league import notes
from estandarte.web.league.citations import RuleBroken
from estandarte.web.league.history import RoundHistory
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.store import journal
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League, SavedPlan, Seat, User
from estandarte.web.versions import require_version


@dataclass(frozen=True)
class OwnPlan:
    """A plan as its author sees it. One that is sealed, damaged or not yet saved is empty and has no receipt."""

    plan: Plan = Plan()  # noqa: RUF009 - it is frozen
    receipt: str = ""
    version: str = ""
    saved_at: datetime | None = None
    sealed: bool = False
    entered_by: str = ""  # a director's name


def own_plan(viewer: LeagueViewer, round_number: int | None = None) -> OwnPlan:
    """For the close that is to come, unless a round is named."""
    state = viewer.state
    if not (viewer.own_general and state.rules.has_challenges and (round_number or state.phase in IN_SEASON)):
        return OwnPlan()
    return _as_seen(_row(viewer.seat_of[viewer.own_general], round_number or state.round))


def shared_plans(viewer: LeagueViewer) -> dict[str, Plan]:
    """By general, those that the viewer's teammates have chosen to show. Receipts stay with their authors."""
    state = viewer.state
    if not (viewer.own_general and state.rules.has_challenges and state.phase in IN_SEASON):
        return {}
    reader = viewer.own_general
    authors = [mate for mate in state.teammates_of(reader) if may_read_orders(state, reader, mate)]
    rows = SavedPlan.objects.filter(seat__league=viewer.league, seat__general__in=authors, round=state.round)
    return {row.seat.general: plan for row in rows.select_related("seat") if not row.sealed and (plan := _read(row))}


def closing_events(closed: RoundHistory) -> list[Event]:
    """With the viewer's own plan and what failed of it, unless it has been sealed since."""
    viewer = closed.viewer
    if closed.close is None:
        return []
    row = _row(viewer.seat_of[viewer.own_general], closed.number) if viewer.own_general else None
    if row is None or row.sealed:
        return list(closed.close.events)
    record = journal.entry(closed.game, closed.close.sequence)
    assert isinstance(record, Record)
    return visible_events(record.events, viewer.own_general)


def who_has_planned(league: League, state: State) -> set[str]:
    """All that anyone else may learn."""
    return set(SavedPlan.objects.filter(seat__league=league, round=state.round).values_list("seat__general", flat=True))


def save(locked: LockedLeague, general: str, plan: Plan, version: str | None) -> OwnPlan:
    _check(locked, general, plan)
    current = _as_seen(_row(locked.seat_of[general], locked.state.round))
    if current.receipt and current.plan == plan:
        return current
    changed = _("Your plans for the close were changed somewhere else. Look at them, then try again.")
    require_version(version, current.version, changed)
    return _as_seen(_write(locked, general, plan, None))


def enter_for_player(locked: LockedLeague, general: str, plan: Plan) -> OwnPlan:
    """A director enters what a general sent. It reads no saved plan, so its answer betrays none."""
    _check(locked, general, plan)
    row = _write(locked, general, plan, locked.user)
    notes.add(locked, "plan_entered", row.seat)
    return _as_seen(row)


def _check(locked: LockedLeague, general: str, plan: Plan) -> None:
    """What fails only for now may be listed, since results are still to come."""
    require_challenges(locked.state)
    check_plan(locked.state, general, plan)
    named = [(square, Rule.CLAIMS) for square in plan.claims]
    for square, rule in [*named, (plan.site.square, Rule.NEW_SITES)] if plan.site else named:
        if objection := check_land(locked.state, square, rule):
            raise RuleBroken(explain_objection(objection, locked.voice), locked.voice, code=objection.code, rule=rule)


def _write(locked: LockedLeague, general: str, plan: Plan, director: User | None) -> SavedPlan:
    text, salt = msgspec.json.encode(plan).decode(), secrets.token_hex(16)
    fields = {"text": text, "salt": salt, "saved_at": locked.now, "sealed": False, "entered_by": director}
    return SavedPlan.objects.update_or_create(fields, seat=locked.seat_of[general], round=locked.state.round)[0]


def seal(seat: Seat) -> None:
    SavedPlan.objects.filter(seat=seat).update(sealed=True)


def seal_all_of(user: User) -> None:
    SavedPlan.objects.filter(seat__user=user).update(sealed=True)


def discard(seat: Seat, state: State) -> None:
    """A plan that a close has opened stays, as the proof of what was tried."""
    if state.phase in IN_SEASON:
        SavedPlan.objects.filter(seat=seat, round=state.round).delete()


def close(locked: LockedLeague) -> Close:
    rows = SavedPlan.objects.filter(seat__league=locked.league, round=locked.state.round).select_related("seat")
    by_general = {row.seat.general: row for row in rows.order_by("seat__general")}
    plans = {general: _read(row) or Plan() for general, row in by_general.items()}
    for damaged in (row for row in by_general.values() if _read(row) is None):
        notes.write(locked.league, damaged.round, "plan_damaged", damaged.seat, None)
    return Close(locked.now, plans, {general: row.salt for general, row in by_general.items()})


def receipts(league: League) -> dict[int, dict[str, str | None]]:
    """By round and general, for `verify`. None stands for a plan that cannot be read."""
    found: dict[int, dict[str, str | None]] = {}
    for row in SavedPlan.objects.filter(seat__league=league).select_related("seat").order_by("round", "seat__general"):
        given = _receipt_of(row, plan) if (plan := _read(row)) else None
        found.setdefault(row.round, {})[row.seat.general] = given
    return found


def _row(seat: Seat, round_number: int) -> SavedPlan | None:
    return SavedPlan.objects.filter(seat=seat, round=round_number).select_related("seat", "entered_by").first()


def _read(row: SavedPlan) -> Plan | None:
    try:
        return msgspec.json.decode(row.text, type=Plan)
    except msgspec.DecodeError:
        return None


def _receipt_of(row: SavedPlan, plan: Plan) -> str:
    return plan_receipt(row.salt, row.round, row.seat.general, plan)


def _as_seen(row: SavedPlan | None) -> OwnPlan:
    if row is None or (plan := _read(row)) is None:
        return OwnPlan()
    version = hashlib.sha256(row.salt.encode()).hexdigest()[:16]
    plan, receipt = (Plan(), "") if row.sealed else (plan, _receipt_of(row, plan))
    return OwnPlan(plan, receipt, version, row.saved_at, row.sealed, row.entered_by.name if row.entered_by else "")
