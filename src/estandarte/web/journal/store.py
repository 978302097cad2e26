"""Reading a game's journal, and adding to it under the game's lock."""

import secrets
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import Any, Generic

import msgspec
from django.db import transaction
from django.db.models import Q, QuerySet

from estandarte.refusal import Refusal
from estandarte.web import clock
from estandarte.web.journal.engine import CommandT, DamagedJournal, Engine, EventT, OpeningT, StateT
from estandarte.web.journal.records import Author, Correction, Record, Refused, Rehearsal
from estandarte.web.journal.states import EntryMark, States
from estandarte.web.models import Entry, Game, User
from estandarte.web.rejections import StaleVersion


class Journal(Generic[OpeningT, StateT, CommandT, EventT]):
    def __init__(
        self, kind: str, engine: Engine[OpeningT, StateT, CommandT, EventT], *, snapshot_each_chapter: bool = False
    ) -> None:
        """`kind` is stored with each game, so it can never change."""
        self.kind = kind
        self.engine = engine
        self.states = States(engine, snapshot_each_chapter)

    def create(self, opening: OpeningT, *, author: Author = None) -> Game:
        text, body = self.engine.write(opening=opening)
        assert body.opening is not None
        state = self.engine.begin(body.opening)
        with transaction.atomic():
            game = Game.objects.create(kind=self.kind)
            entry = Entry.objects.create(
                game=game, sequence=0, stamp=secrets.token_hex(16), at=game.created_at, body=text, **_signed(author)
            )
            self.states.keep(game, EntryMark(0, entry.stamp, 0), state)
        return game

    def opening(self, game: Game) -> OpeningT:
        opening = self.engine.read(Entry.objects.get(game=game, sequence=0).body).opening
        if opening is None:
            raise DamagedJournal(f"game {game.pk} has no opening")
        return opening

    def sequence(self, game: Game) -> int:
        return self._last(game)[0]

    def state(self, game: Game) -> StateT:
        return self.head(game)[1]

    def head(self, game: Game) -> tuple[int, StateT]:
        """The last sequence number with its state, for a page whose form has that number as its version."""
        sequence, stamp = self._last(game)
        return sequence, self.states.after(game, sequence, stamp)

    def state_after(self, game: Game, sequence: int) -> StateT:
        return self.states.after(game, *self._last(game, sequence__lte=max(sequence, 0)))

    def state_before(self, game: Game, sequence: int) -> StateT:
        return self.state_after(game, sequence - 1)

    def entries(self, game: Game, *, chapter: int | None = None, since: int = 1) -> list[Record[CommandT, EventT]]:
        """The commands that count, oldest first, from the sequence number `since` on."""
        lines = self._read(game, chapter, superseded_by=None, since=since)
        return [line for line in lines if isinstance(line, Record)]

    def events_naming(self, game: Game, word: str) -> Iterator[tuple[int, EventT]]:
        """Chapter and event, for the live entries that hold this tag or id. The rest of a season is never decoded."""
        return ((record.chapter, event) for record in self.entries_naming(game, word) for event in record.events)

    def entries_naming(self, game: Game, *words: str) -> Iterator[Record[CommandT, EventT]]:
        """The live entries that hold any of these tags or ids."""
        lines = self._read(game, None, _naming_any(words), superseded_by=None)
        return (line for line in lines if isinstance(line, Record))

    def events_with(
        self, game: Game, tag: str, *words: str, chapter: int | None = None
    ) -> Iterator[tuple[int, EventT]]:
        """Chapter and event, for the live events that themselves hold this tag and all these ids."""
        rows = _of_chapter(game, chapter).filter(_naming_any([tag]), superseded_by=None)
        holding = [msgspec.json.encode(word) for word in (tag, *words)]
        for number, body in rows.values_list("chapter", "body"):
            yield from ((number, event) for event in self.engine.read_events(body, holding))

    def events_across(self, games: QuerySet[Any, Any], words: Iterable[str]) -> Iterator[tuple[int, EventT]]:
        """Game id and event, for the live entries of many games that hold any of these tags, in one query."""
        rows = Entry.objects.filter(_naming_any(words), game__in=games, superseded_by=None).order_by("game", "sequence")
        for game, body in rows.values_list("game", "body"):
            yield from ((game, event) for event in self.engine.read(body).events)

    def log(self, game: Game, *, chapter: int | None = None) -> list[Record[CommandT, EventT] | Correction]:
        """Everything that was ever done, with the corrections and what they superseded."""
        return list(self._read(game, chapter))

    def read_through(self, game: Game) -> Iterator[Record[CommandT, EventT] | Correction]:
        """The whole log, an entry at a time, for a reader that keeps few of them."""
        return self._read(game, None)

    def entry(self, game: Game, sequence: int) -> Record[CommandT, EventT] | Correction | None:
        return next(self._read(game, None, sequence=sequence), None)

    def rehearse(
        self, game: Game, first: int, replacements: Iterable[CommandT | Record[CommandT, EventT]] = ()
    ) -> Rehearsal[StateT, CommandT, EventT]:
        """What `LockedGame.supersede` would do. Nothing is written."""
        state = self.state_to_correct(game, first)
        happened: list[EventT] = []
        refused: list[Refused[CommandT, EventT]] = []
        for command, record in self.unwrapped(replacements):
            try:
                _, events, state = self.step(state, command)
            except Refusal as refusal:
                refused.append(Refused(command, refusal, record))
            else:
                happened += events
        return Rehearsal(state, happened, refused)

    def step(self, state: StateT, command: CommandT) -> tuple[str, tuple[EventT, ...], StateT]:
        """Decide a command: its entry's text, its events as they will be read back, and the next state."""
        text, body = self.engine.write(command=command, events=tuple(self.engine.decide(state, command)))
        return text, body.events, self.engine.fold(state, body.events)

    def state_to_correct(self, game: Game, first: int) -> StateT:
        if first < 1 or not Entry.objects.filter(game=game, sequence=first, superseded_by=None).exists():
            raise StaleVersion
        return self.state_before(game, first)

    def unwrapped(
        self, replacements: Iterable[CommandT | Record[CommandT, EventT]]
    ) -> list[tuple[CommandT, Record[CommandT, EventT] | None]]:
        return [(given.command, given) if isinstance(given, Record) else (given, None) for given in replacements]

    def _last(self, game: Game, **bounds: int) -> tuple[int, str]:
        if game.kind != self.kind:
            raise ValueError(f"game {game.pk} is of the kind {game.kind}, not {self.kind}")
        last = Entry.objects.filter(game=game, **bounds).order_by("-sequence").values_list("sequence", "stamp").first()
        if last is None:
            raise DamagedJournal(f"game {game.pk} has no entries")
        return last

    def _read(
        self, game: Game, chapter: int | None, *conditions: Q, since: int = 1, **filters: int | None
    ) -> Iterator[Record[CommandT, EventT] | Correction]:
        rows = _of_chapter(game, chapter, since).filter(*conditions, **filters)
        columns = "sequence", "at", "actor_label", "actor_id", "chapter", "superseded_by", "body"
        for sequence, at, actor, actor_id, number, superseded_by, text in rows.values_list(*columns):
            body = self.engine.read(text)
            if body.supersedes is not None:
                yield Correction(sequence, at, actor, number, body.supersedes, body.reason)
            elif body.command is not None:
                yield Record(sequence, at, actor, actor_id, number, body.command, body.events, superseded_by)


def _of_chapter(game: Game, chapter: int | None, since: int = 1) -> QuerySet[Entry]:
    """Or of all, with no chapter. Oldest first, less the opening."""
    # With a second bound on the sequence, SQLite would pass over the index by chapter and walk the whole season.
    rows = Entry.objects.filter(game=game, sequence__gte=max(since, 1)).order_by("sequence")
    return rows if chapter is None else rows.filter(chapter=chapter)


def _naming_any(words: Iterable[str]) -> Q:
    return reduce(or_, [Q(body__contains=msgspec.json.encode(word).decode()) for word in words])


class LockedGame(Generic[StateT, CommandT, EventT]):
    """A game while its lock is held. `now` is read after the lock, so no deadline can slip in between."""

    def __init__(self, journal: Journal[Any, StateT, CommandT, EventT], game: Game) -> None:
        self.journal = journal
        self.game = game
        self.now = clock.now()
        self.sequence, self.state = journal.head(game)
        self._to_keep: dict[int, tuple[EntryMark, StateT]] = {}  # the last of each chapter written to
        self.corrections: list[int] = []  # the sequence numbers of those made under this lock

    def submit(
        self, command: CommandT, *, author: Author = None, chapter: int = 0, keep_empty: bool = True
    ) -> tuple[EventT, ...]:
        """Decide and record a command. Raises a Refusal."""
        return self._submit(command, chapter, _signed(author), keep_empty)

    def supersede(
        self,
        first: int,
        replacements: Iterable[CommandT | Record[CommandT, EventT]] = (),
        *,
        author: Author = None,
        chapter: int = 0,
        reason: str = "",
    ) -> list[Refused[CommandT, EventT]]:
        """Put aside the entries from `first` on, submit the replacements, and return those that are refused.

        A replacement given as a Record keeps its own actor and chapter; a bare command takes the correction's.
        """
        commands = self.journal.unwrapped(replacements)
        state = self.journal.state_to_correct(self.game, first)
        text, _ = self.journal.engine.write(supersedes=first, reason=reason)
        live = Entry.objects.filter(game=self.game, sequence__gte=first, superseded_by=None)
        live.update(superseded_by=self.sequence + 1)
        self._append(text, state, chapter, _signed(author))
        self.corrections.append(self.sequence)
        refused = []
        for command, record in commands:
            signature = {"actor_id": record.actor_id, "actor_label": record.actor} if record else _signed(author)
            try:
                self._submit(command, record.chapter if record else chapter, signature)
            except Refusal as refusal:
                refused.append(Refused(command, refusal, record))
        return refused

    def keep_snapshots(self) -> None:
        for mark, state in sorted(self._to_keep.values(), key=lambda kept: kept[0]):
            self.journal.states.keep(self.game, mark, state)

    def _submit(
        self, command: CommandT, chapter: int, signature: dict[str, Any], keep_empty: bool = True
    ) -> tuple[EventT, ...]:
        text, events, state = self.journal.step(self.state, command)
        if events or keep_empty:
            self._append(text, state, chapter, signature)
        return events

    def _append(self, text: str, state: StateT, chapter: int, signature: dict[str, Any]) -> None:
        sequence, stamp = self.sequence + 1, secrets.token_hex(16)
        Entry.objects.create(
            game=self.game, sequence=sequence, stamp=stamp, at=self.now, chapter=chapter, body=text, **signature
        )
        self.sequence, self.state = sequence, state
        self._to_keep[chapter] = EntryMark(sequence, stamp, chapter), state


def _signed(author: Author) -> dict[str, Any]:
    if isinstance(author, User):
        return {"actor_id": author.pk, "actor_label": author.name}
    return {"actor_id": None, "actor_label": author or ""}
