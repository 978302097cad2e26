"""When each change reached this node, so that the time it then waits for a thread is not held against its sender."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime

from estandarte.web import clock

PATIENCE_SECONDS = 40  # from its arrival, and within the lease of a deadline's job


class Arrival:
    """A request that has been received whole, from now until it is answered or dropped."""

    def __init__(self) -> None:
        self.at = clock.now()
        self._give_up_at, self._over = time.monotonic() + PATIENCE_SECONDS, threading.Event()
        _unanswered.add(self)

    @contextmanager
    def answering(self) -> Iterator[None]:
        earlier = _current.set(self)
        try:
            yield
        finally:
            _current.reset(earlier)
            self.drop()

    def drop(self) -> None:
        _unanswered.discard(self)
        self._over.set()

    def wait(self) -> None:
        self._over.wait(max(0, self._give_up_at - time.monotonic()))


_unanswered: set[Arrival] = set()
_current: ContextVar[Arrival | None] = ContextVar("arrival", default=None)


def arrived_at() -> datetime | None:
    """Of the request that this thread is answering."""
    return arrival.at if (arrival := _current.get()) else None


def wait_for_those_before(moment: datetime) -> None:
    for arrival in _unanswered.copy():
        if arrival.at < moment:
            arrival.wait()
