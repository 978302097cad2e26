"""A journal as lines that another server can take in, with each entry's text exactly as it was written."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from itertools import islice
from typing import Annotated, Any

import msgspec

from estandarte.refusal import Refusal
from estandarte.web import hidden_rows
from estandarte.web.journal.engine import Body, DamagedJournal, StateT
from estandarte.web.journal.states import EntryMark
from estandarte.web.journal.store import Journal
from estandarte.web.models import Entry, Game
from estandarte.web.short_writes import ROWS_AT_ONCE, write_in_turns

Count = Annotated[int, msgspec.Meta(ge=0, lt=2**31)]

# Engines trust their events, so a false one can break a fold, or its wording, in any of these ways.
FAULTS = (
    DamagedJournal,
    Refusal,
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    RuntimeError,
    StopIteration,
    TypeError,
    ValueError,
)


class BrokenAt(Exception):
    """The entry with this sequence number cannot be read, or does not follow from those before it."""

    def __init__(self, sequence: int) -> None:
        super().__init__(sequence)
        self.sequence = sequence


class Line(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True, gc=False):
    sequence: Count
    at: Annotated[datetime, msgspec.Meta(tz=True)]
    chapter: Count = 0
    actor: Annotated[str, msgspec.Meta(max_length=200, pattern=r"^[^\x00]*$")] = ""
    superseded_by: Count | None = None
    body: msgspec.Raw


def lines_of(game: Game) -> Iterator[Line]:
    for entry in Entry.objects.filter(game=game).order_by("sequence").iterator():
        yield Line(
            sequence=entry.sequence,
            at=entry.at,
            chapter=entry.chapter,
            actor=entry.actor_label,
            superseded_by=entry.superseded_by,
            body=msgspec.Raw(entry.body.encode()),
        )


def replay(
    journal: Journal[Any, StateT, Any, Any],
    lines: Sequence[Line],
    inspect: Callable[[StateT, Body[Any, Any, Any]], None],
) -> StateT:
    """Fold lines from elsewhere, superseded ones too. `inspect` gets each entry with the state that it leaves."""
    engine = journal.engine
    superseded: dict[int, int] = {}
    targets = {number for line in lines if (number := _correction(line))}
    live: list[int] = []
    before: dict[int, StateT] = {}
    state: Any = None
    for number, line in enumerate(lines):
        try:
            body = engine.read(bytes(line.body).decode())
            parts = [part is not None for part in (body.opening, body.command, body.supersedes)]
            if line.sequence != number or sum(parts) != 1 or parts[0] != (number == 0):
                raise DamagedJournal("out of place")
            if number in targets:
                before[number] = state
            if body.opening is not None:
                state = engine.begin(body.opening)
            elif body.supersedes is None:
                state = engine.fold(state, body.events)
            else:
                first = live.index(body.supersedes, 1)
                superseded |= dict.fromkeys(live[first:], number)
                state, live = before[body.supersedes], live[:first]
            live.append(number)
            inspect(state, body)
        except FAULTS as fault:
            raise BrokenAt(number) from fault
    if state is None:
        raise BrokenAt(0)
    for line in lines:
        if line.superseded_by != superseded.get(line.sequence):
            raise BrokenAt(line.sequence)
    return state  # type: ignore[no-any-return]


@contextmanager
def adopting(journal: Journal[Any, StateT, Any, Any], lines: Sequence[Line], state: StateT) -> Iterator[Game]:
    """Store what `replay` accepted, with its state, as a new game. It stays only if the caller shows it."""
    game = Game(kind=journal.kind, created_at=lines[0].at)
    with hidden_rows.adding(game):
        write_in_turns(_insertions(game, lines))
        last = game.entries.values_list(*EntryMark._fields).get(sequence=lines[-1].sequence)
        journal.states.keep(game, EntryMark._make(last), state)
        yield game


def _insertions(game: Game, lines: Sequence[Line]) -> Iterator[object]:
    entries = (
        Entry(
            game=game,
            sequence=line.sequence,
            stamp=secrets.token_hex(16),
            at=line.at,
            actor_label=line.actor,
            chapter=line.chapter,
            body=bytes(line.body).decode(),
            superseded_by=line.superseded_by,
        )
        for line in lines
    )
    while batch := list(islice(entries, ROWS_AT_ONCE)):
        yield Entry.objects.bulk_create(batch)


class _Superseding(msgspec.Struct):
    supersedes: int | None = None


def _correction(line: Line) -> int | None:
    try:
        return msgspec.json.decode(line.body, type=_Superseding).supersedes
    except msgspec.DecodeError:
        raise BrokenAt(line.sequence) from None
