"""What the journal needs of an engine, and the text in which it stores the engine's values."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any, Generic, TypeVar

import msgspec
from django.utils.functional import cached_property

from estandarte.web.rejections import DamagedJournal as DamagedJournal

OpeningT = TypeVar("OpeningT")
StateT = TypeVar("StateT")
CommandT = TypeVar("CommandT")
EventT = TypeVar("EventT")

FORMAT = 1


class NewerFormat(Exception):
    """A stored entry was written by a later release."""


class Body(msgspec.Struct, Generic[OpeningT, CommandT, EventT], omit_defaults=True):
    """The text of an entry: an opening, a command with its events, or a correction."""

    format: int
    opening: OpeningT | None = None
    command: CommandT | None = None
    events: tuple[EventT, ...] = ()
    supersedes: int | None = None
    reason: str = ""


class _Versioned(msgspec.Struct):
    format: int


class _Unopened(_Versioned):
    events: tuple[msgspec.Raw, ...] = ()


_read_version = msgspec.json.Decoder(_Versioned).decode
_read_unopened = msgspec.json.Decoder(_Unopened).decode


def _require_known(found: int) -> None:
    if found > FORMAT:
        raise NewerFormat(f"the journal is in format {found}, and this release reads up to {FORMAT}")


@dataclass(frozen=True, kw_only=True)
class Engine(Generic[OpeningT, StateT, CommandT, EventT]):
    opening: type[OpeningT]
    state: type[StateT]
    command: Any  # tagged unions, which are not classes
    event: Any
    begin: Callable[[OpeningT], StateT]
    decide: Callable[[StateT, CommandT], Sequence[EventT]]
    fold: Callable[[StateT, Sequence[EventT]], StateT]

    def write(self, **parts: Any) -> tuple[str, Body[OpeningT, CommandT, EventT]]:
        """An entry's text, and that text read back: what could not be read later is never stored."""
        body = self.read(msgspec.json.encode(Body(FORMAT, **parts)).decode())
        return msgspec.json.encode(body).decode(), body

    def read(self, text: str) -> Body[OpeningT, CommandT, EventT]:
        try:
            body = self._bodies.decode(text)
        except msgspec.DecodeError as error:
            with suppress(msgspec.DecodeError):
                _require_known(_read_version(text).format)
            raise DamagedJournal(str(error)) from error
        _require_known(body.format)
        return body

    def read_events(self, text: str, holding: Sequence[bytes]) -> list[EventT]:
        """Only the events whose text holds all of these. The others, and the command, are not decoded."""
        try:
            entry = _read_unopened(text)
            _require_known(entry.format)
            events: Iterable[bytes] = map(bytes, entry.events)
            for word in holding:
                events = [event for event in events if word in event]
            return list(map(self._events.decode, events))
        except msgspec.DecodeError as error:
            raise DamagedJournal(str(error)) from error

    @cached_property
    def shape(self) -> str:
        """Changes with the release or the state's fields, when an old snapshot might decode and still be wrong."""
        described = msgspec.json.encode([version("estandarte"), msgspec.json.schema(self.state)])
        return hashlib.sha256(described).hexdigest()

    @cached_property
    def _bodies(self) -> msgspec.json.Decoder[Body[OpeningT, CommandT, EventT]]:
        generic: Any = Body
        return msgspec.json.Decoder(generic[self.opening, self.command, self.event])

    @cached_property
    def _events(self) -> msgspec.json.Decoder[EventT]:
        return msgspec.json.Decoder(self.event)
