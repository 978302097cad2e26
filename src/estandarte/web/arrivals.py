"""When each change reached this node, so that the time it then waits for a thread is not held against its sender."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime

from estandarte.web import clock


class Arrival:
    """A request that has been received whole, from now until it is answered or dropped."""

    def __init__(self) -> None:
        self.at = clock.now()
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


_unanswered: set[Arrival] = set()
_current: ContextVar[Arrival | None] = ContextVar("arrival", default=None)


def arrived_at() -> datetime | None:
    """Of the request that this thread is answering."""
    return arrival.at if (arrival := _current.get()) else None


def any_unanswered_from_before(moment: datetime) -> bool:
    return any(arrival.at < moment for arrival in _unanswered.copy())
