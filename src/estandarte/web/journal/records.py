"""What the journal hands to its readers."""

from dataclasses import dataclass
from datetime import datetime
from typing import Generic, TypeAlias

from estandarte.refusal import Refusal
from estandarte.web.journal.engine import CommandT, EventT, StateT
from estandarte.web.models import User

Author: TypeAlias = User | str | None  # an account, a label for a guest or a bot, or the site itself


@dataclass(frozen=True)
class Record(Generic[CommandT, EventT]):
    sequence: int
    at: datetime
    actor: str
    actor_id: int | None
    chapter: int
    command: CommandT
    events: tuple[EventT, ...]
    superseded_by: int | None = None


@dataclass(frozen=True)
class Correction:
    """The entry that put aside those from `first` up to itself."""

    sequence: int
    at: datetime
    actor: str
    chapter: int
    first: int
    reason: str


@dataclass(frozen=True)
class Refused(Generic[CommandT, EventT]):
    """A replacement that the rules no longer allow. `record` is set if it was given as one."""

    command: CommandT
    refusal: Refusal
    record: Record[CommandT, EventT] | None


@dataclass(frozen=True)
class Rehearsal(Generic[StateT, CommandT, EventT]):
    state: StateT
    events: list[EventT]
    refused: list[Refused[CommandT, EventT]]
