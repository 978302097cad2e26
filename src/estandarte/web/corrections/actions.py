"""Corrections and adjustments. Each is carried out, and then kept only if it did what its preview showed."""

from collections.abc import Collection

from estandarte.campaign.adjustments.base import Adjustment
from estandarte.web.corrections.comparison import Comparison
from estandarte.web.corrections.late_results import LateCorrection
from estandarte.web.corrections.redo_close import UNDONE, BattleCorrection, CloseToRedo
from estandarte.web.journal.records import Rehearsal
from estandarte.web.league import notes
from estandarte.web.league.lock import lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access
from estandarte.web.league.store import game_of, journal
from estandarte.web.league.viewer import Actor
from estandarte.web.models import User
from estandarte.web.orders import secret_orders


def adjust(actor: Actor, adjustment: Adjustment, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR) as locked:
        before = locked.state
        events = locked.submit(adjustment)
        comparison = Comparison(locked, before, locked.state, events)
        comparison.require_as_previewed(version)
        note_those_affected(locked, comparison, locked.sequence)
        secret_orders.warn_authors(locked, before)


def correct_battle(actor: Actor, correction: BattleCorrection, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR) as locked:
        redo = CloseToRedo(locked, correction)
        previewed = redo.preview() if redo.has_secrets else None
        refused = locked.supersede(redo.first, redo.commands, round_number=correction.round, reason=correction.reason)
        redone = journal.entries(game_of(locked.league), since=locked.corrections[-1])
        outcome = Rehearsal(locked.state, [event for record in redone for event in record.events], refused)
        comparison = redo.compare(outcome)
        (previewed or comparison).require_as_previewed(version)
        note_those_affected(locked, comparison, locked.corrections[-1], redo.battle.generals)
        for record in (each.record for each in refused if each.record):
            author = User.objects.filter(pk=record.actor_id or 0).first() or record.actor
            notes.write(locked.league, record.chapter, UNDONE, None, author, sequence=record.sequence)
        secret_orders.warn_authors(locked, redo.before)


def enter_late_result(
    actor: Actor, correction: BattleCorrection, map_changes: Collection[str] = (), version: str | None = None
) -> None:
    """`map_changes` are keys of the choices that the preview offered."""
    with lock_league(actor, Access.DIRECTOR) as locked:
        late = LateCorrection(locked, correction)
        late.require_as_previewed(version)
        locked.submit(late.result.command(map_changes))
        comparison = Comparison(locked, late.before, locked.state)
        note_those_affected(locked, comparison, locked.sequence, late.battle.generals)
        secret_orders.warn_authors(locked, late.before)


def note_those_affected(
    locked: LockedLeague, comparison: Comparison, sequence: int, named: Collection[str] = ()
) -> None:
    for general in sorted({*named, *(realm.general for realm in comparison.realms())}):
        notes.add(locked, notes.AFFECTED, locked.seat_of[general], sequence=sequence)
