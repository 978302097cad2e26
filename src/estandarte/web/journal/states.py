"""The state after any entry: from memory, else by folding from the nearest sound snapshot, or from the opening."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Iterator
from typing import Any, Generic, NamedTuple

import msgspec
from django.db.models import Exists, Max, OuterRef, Q, QuerySet

from estandarte.web.journal.engine import DamagedJournal, Engine, StateT
from estandarte.web.models import Entry, Game, Snapshot
from estandarte.web.models.journal import checksum

REMEMBERED_STATES = 64

log = logging.getLogger(__name__)


class EntryMark(NamedTuple):
    sequence: int
    stamp: str
    chapter: int


class States(Generic[StateT]):
    """States are keyed by their entry's stamp, which is never reused, so no node's memory can go stale."""

    def __init__(self, engine: Engine[Any, StateT, Any, Any], snapshot_each_chapter: bool) -> None:
        self._engine = engine
        self._each_chapter = snapshot_each_chapter
        self._recent: OrderedDict[str, StateT] = OrderedDict()
        self._guard = threading.Lock()

    def after(self, game: Game, sequence: int, stamp: str) -> StateT:
        state = self._recall(stamp)
        if state is None:
            state = self._from_snapshot(game, sequence)
        if state is None:
            state = self.fold(game, sequence)
        self._remember(stamp, state)
        return state

    def fold(self, game: Game, sequence: int) -> StateT:
        """Fold the entries that were live when this one was written, whatever has been corrected since."""
        entries = _live_at(game, sequence)
        text = entries.filter(sequence=0).values_list("body", flat=True).first()
        if text is None or (opening := self._engine.read(text).opening) is None:
            raise DamagedJournal(f"game {game.pk} has no opening")
        return self._fold_on(self._engine.begin(opening), entries.filter(sequence__gt=0))

    def keep(self, game: Game, mark: EntryMark, state: StateT) -> None:
        chapter, body = mark.chapter if self._each_chapter else 0, msgspec.json.encode(state).decode()
        fields = {"sequence": mark.sequence, "stamp": mark.stamp, "shape": self._engine.shape, "body": body}
        fields["checksum"] = checksum(mark.sequence, chapter, body)
        Snapshot.objects.bulk_create(
            [Snapshot(game=game, chapter=chapter, **fields)],
            update_conflicts=True,
            unique_fields=["game", "chapter"],
            update_fields=list(fields),
        )
        self._remember(mark.stamp, state)

    def keep_missing(self, game: Game) -> None:
        """After an import, a restore or an upgrade. Each snapshot is folded from the one before."""
        kept = set(Snapshot.objects.filter(game=game, shape=self._engine.shape).values_list("stamp", flat=True))
        for mark in self._last_entries(game):
            if mark.stamp not in kept:
                self.keep(game, mark, self.after(game, mark.sequence, mark.stamp))

    def forget(self) -> None:
        with self._guard:
            self._recent.clear()

    def _last_entries(self, game: Game) -> Iterator[EntryMark]:
        live = Entry.objects.filter(game=game, superseded_by=None)
        ends = sorted(live.values("chapter").annotate(last=Max("sequence")).values_list("last", flat=True))
        marks = live.filter(sequence__in=ends if self._each_chapter else ends[-1:]).order_by("sequence")
        return map(EntryMark._make, marks.values_list(*EntryMark._fields))

    def _from_snapshot(self, game: Game, sequence: int) -> StateT | None:
        # A correction puts aside all from some entry on, so what led to an entry that is still live has not changed.
        entries = _live_at(game, sequence)
        its_entry = entries.filter(sequence=OuterRef("sequence"), stamp=OuterRef("stamp"))
        usable = Snapshot.objects.filter(Exists(its_entry), game=game, shape=self._engine.shape, sequence__lte=sequence)
        while snapshot := usable.order_by("-sequence").first():
            if (state := self._state_in(snapshot)) is not None:
                later = entries.filter(sequence__gt=snapshot.sequence)
                return state if snapshot.sequence == sequence else self._fold_on(state, later)
            log.warning("The snapshot of game %s after entry %s is damaged", game.pk, snapshot.sequence)
            usable = usable.exclude(pk=snapshot.pk)
        return None

    def _state_in(self, snapshot: Snapshot) -> StateT | None:
        """A page about a round asks for several moments of it, which all start from the same snapshot."""
        state = self._recall(snapshot.stamp)
        if state is None and snapshot.is_intact():
            state = msgspec.json.decode(snapshot.body, type=self._engine.state)
            self._remember(snapshot.stamp, state)
        return state

    def _fold_on(self, state: StateT, entries: QuerySet[Entry]) -> StateT:
        bodies = map(self._engine.read, entries.order_by("sequence").values_list("body", flat=True))
        return self._engine.fold(state, [event for body in bodies for event in body.events])

    def _recall(self, stamp: str) -> StateT | None:
        with self._guard:
            return self._recent.get(stamp)

    def _remember(self, stamp: str, state: StateT) -> None:
        with self._guard:
            self._recent[stamp] = state
            self._recent.move_to_end(stamp)
            if len(self._recent) > REMEMBERED_STATES:
                self._recent.popitem(last=False)


def _live_at(game: Game, sequence: int) -> QuerySet[Entry]:
    live_then = Q(superseded_by=None) | Q(superseded_by__gt=sequence)
    return Entry.objects.filter(live_then, game=game, sequence__lte=sequence)
