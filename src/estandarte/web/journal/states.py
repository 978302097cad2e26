"""The state after any entry: from memory, else from the snapshot, else by folding."""

import threading
from collections import OrderedDict
from typing import Any, Generic

import msgspec
from django.db.models import Q

from estandarte.web.journal.engine import DamagedJournal, Engine, StateT
from estandarte.web.models import Entry, Game, Snapshot

REMEMBERED_STATES = 64


class States(Generic[StateT]):
    """States are keyed by their entry's stamp, which is never reused, so no node's memory can go stale."""

    def __init__(self, engine: Engine[Any, StateT, Any, Any]) -> None:
        self._engine = engine
        self._recent: OrderedDict[str, StateT] = OrderedDict()
        self._guard = threading.Lock()

    def after(self, game: Game, sequence: int, stamp: str) -> StateT:
        with self._guard:
            state = self._recent.get(stamp)
        if state is None:
            state = self._from_snapshot(game, stamp)
        if state is None:
            state = self.fold(game, sequence)
        self._remember(stamp, state)
        return state

    def fold(self, game: Game, sequence: int) -> StateT:
        """Fold the entries that were live when this one was written, whatever has been corrected since."""
        live_then = Q(superseded_by=None) | Q(superseded_by__gt=sequence)
        entries = Entry.objects.filter(live_then, game=game, sequence__lte=sequence).order_by("sequence")
        bodies = map(self._engine.read, entries.values_list("body", flat=True))
        first = next(bodies, None)
        if first is None or first.opening is None:
            raise DamagedJournal(f"game {game.pk} has no opening")
        events = [event for body in bodies for event in body.events]
        return self._engine.fold(self._engine.begin(first.opening), events)

    def keep(self, game: Game, stamp: str, state: StateT) -> None:
        fields = {"stamp": stamp, "shape": self._engine.shape, "body": msgspec.json.encode(state).decode()}
        Snapshot(game=game, **fields).save()
        self._remember(stamp, state)

    def forget(self) -> None:
        with self._guard:
            self._recent.clear()

    def _from_snapshot(self, game: Game, stamp: str) -> StateT | None:
        snapshot = Snapshot.objects.filter(game=game, stamp=stamp, shape=self._engine.shape).first()
        try:
            return msgspec.json.decode(snapshot.body, type=self._engine.state) if snapshot else None
        except msgspec.DecodeError:
            return None

    def _remember(self, stamp: str, state: StateT) -> None:
        with self._guard:
            self._recent[stamp] = state
            self._recent.move_to_end(stamp)
            if len(self._recent) > REMEMBERED_STATES:
                self._recent.popitem(last=False)
