"""Reading one game's journal from end to end, trusting nothing that is stored beside it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import msgspec

from estandarte.web.generals import games
from estandarte.web.journal import DamagedJournal, Engine, Journal, NewerFormat
from estandarte.web.journal.engine import Body
from estandarte.web.journal.transfer import FAULTS
from estandarte.web.league import store
from estandarte.web.models import Entry, Game, Snapshot
from estandarte.web.models.journal import checksum
from estandarte.web.timing import encounters

JOURNALS: dict[str, Journal[Any, Any, Any, Any]] = {
    journal.kind: journal for journal in (store.journal, encounters.journal, games.journal)
}


@dataclass
class JournalCheck:
    faults: list[str] = field(default_factory=list)
    entries: int = 0
    live: dict[int, Body[Any, Any, Any]] = field(default_factory=dict)  # by sequence number, if they can be read
    state: Any = None  # None unless the whole journal is sound


def check_journal(game: Game) -> JournalCheck:
    check = JournalCheck()
    try:
        engine = JOURNALS[game.kind].engine
    except KeyError:
        return JournalCheck([f"this release knows no game of the kind “{game.kind}”"])
    rows = list(Entry.objects.filter(game=game).order_by("sequence").defer("at"))
    check.entries = len(rows)
    check.faults += _gaps([row.sequence for row in rows])
    bodies = {row.sequence: body for row in rows if (body := _read(engine, row, check.faults))}
    check.live = {
        row.sequence: bodies[row.sequence] for row in rows if row.sequence in bodies and not row.superseded_by
    }
    snapshot = game.snapshots.order_by("sequence").last()
    if rows and snapshot and snapshot.stamp not in {row.stamp for row in rows}:
        check.faults.append(f"entries after {rows[-1].sequence} are missing: the snapshot was taken after a later one")
    if not check.faults:  # otherwise, what follows would only echo the first fault
        check.faults += _wrongly_superseded(rows, bodies)
    if not check.faults:
        check.state = _fold(engine, check.live, check.faults)
    if check.state is not None and snapshot and snapshot.stamp == rows[-1].stamp and snapshot.shape == engine.shape:
        check.faults += _snapshot_faults(engine, snapshot, check.state, rows[-1].sequence)
    if not check.faults:
        altered = (
            each.sequence for each in game.snapshots.filter(shape=engine.shape).iterator() if not each.is_intact()
        )
        check.faults += (f"the snapshot after entry {number} has been altered, and is not used" for number in altered)
    return check


def _gaps(numbers: list[int]) -> Iterator[str]:
    if not numbers:
        yield "the journal has no entries"
    for before, number in zip([-1, *numbers], numbers, strict=False):
        if number == before + 2:
            yield f"entry {before + 1} is missing"
        elif number > before + 2:
            yield f"entries {before + 1} to {number - 1} are missing"


def _read(engine: Engine[Any, Any, Any, Any], row: Entry, faults: list[str]) -> Body[Any, Any, Any] | None:
    try:
        body = engine.read(row.body)
    except NewerFormat as newer:
        faults.append(f"entry {row.sequence} comes from a newer release: {newer}")
    except (DamagedJournal, TypeError, ValueError) as damage:
        faults.append(f"entry {row.sequence} cannot be read: {damage}")
    else:
        if row.checksum == checksum(row.sequence, row.chapter, row.body):
            return body
        faults.append(f"entry {row.sequence} has been altered since it was written")
    return None


def _wrongly_superseded(rows: list[Entry], bodies: dict[int, Body[Any, Any, Any]]) -> Iterator[str]:
    expected: dict[int, int] = {}
    for number, body in bodies.items():
        for earlier in range(number if body.supersedes is None else body.supersedes, number):
            expected.setdefault(earlier, number)
    for row in rows:
        if (by := expected.get(row.sequence)) and row.superseded_by != by:
            yield f"entry {row.sequence} is not marked as put aside by the correction in entry {by}"
        elif by is None and row.superseded_by is not None:
            yield f"entry {row.sequence} is marked as put aside, and no correction did that"


def _fold(engine: Engine[Any, Any, Any, Any], live: dict[int, Body[Any, Any, Any]], faults: list[str]) -> Any:
    state = None
    for number, body in live.items():
        try:
            state = engine.fold(state, body.events) if number else engine.begin(body.opening)
        except FAULTS as fault:
            faults.append(f"entry {number} does not follow from those before it: {fault!r}")
            return None
    return state


def _snapshot_faults(engine: Engine[Any, Any, Any, Any], snapshot: Snapshot, state: Any, last: int) -> Iterator[str]:
    try:
        stored = msgspec.json.decode(snapshot.body, type=engine.state)
    except msgspec.DecodeError as error:
        yield f"the snapshot after entry {last} cannot be read: {error}"
        return
    folded = msgspec.json.decode(msgspec.json.encode(state), type=engine.state)
    if differing := [name for name in folded.__struct_fields__ if getattr(stored, name) != getattr(folded, name)]:
        yield f"the snapshot after entry {last} differs from the journal in: {', '.join(differing)}"
