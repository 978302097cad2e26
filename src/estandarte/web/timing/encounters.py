"""Stored encounters, and the seats that a key holds in them."""

from typing import NamedTuple

import msgspec
from django.db.models import Q
from django.http import Http404

from estandarte.timing import encounter as engine
from estandarte.timing.encounter import Command, Entrant, Event, Opening, State, commands
from estandarte.timing.encounter.state import SEATS, Cards
from estandarte.timing.encounter.tasks import Seat
from estandarte.timing.order import Reading
from estandarte.web.journal import Engine, Journal, Record
from estandarte.web.models import Encounter, Game
from estandarte.web.versions import version_of

# Anyone may open a table, so each has a limit, far above what a real game takes.
MAX_ENTRIES = 10_000
MAX_STORED_CHARACTERS = 20_000_000
UNDO_REACH = 60  # entries

journal: Journal[Opening, State, Command, Event] = Journal(
    "malifaux",
    Engine(
        opening=Opening,
        state=State,
        command=Command,
        event=Event,
        begin=engine.begin,
        decide=engine.decide,
        fold=engine.fold,
    ),
)


class Offer(msgspec.Struct, frozen=True):
    host: Entrant
    cards: Cards
    reading: Reading


class HeldSeats(NamedTuple):
    """What a key gives: one seat, or both on one phone."""

    encounter: Encounter
    key: str
    seats: tuple[Seat, ...]

    @property
    def game(self) -> Game:
        if self.encounter.game is None:
            raise Http404
        return self.encounter.game


def seats_for(key: str) -> HeldSeats:
    found = Encounter.objects.select_related("game").filter(Q(host_key=key) | Q(guest_key=key)).first()
    if found is None:
        raise Http404
    return HeldSeats(found, key, SEATS if found.one_phone else (int(key == found.guest_key),))


def offer_of(encounter: Encounter) -> Offer:
    return msgspec.json.decode(encounter.offer, type=Offer)


def to_undo(game: Game, sequence: int, seats: tuple[Seat, ...]) -> list[Record[Command, Event]]:
    """The last thing that one of those seats did, and all that followed it."""
    recent = journal.entries(game, since=max(sequence - UNDO_REACH, 1))
    for index in reversed(range(len(recent))):
        command = recent[index].command
        if not isinstance(command, commands.Start) and command.seat in seats:
            return recent[index:]
    return []


def undo_version(encounter: Encounter, sequence: int) -> str:
    """The same button asks or agrees, so it rests on whether the other seat has asked."""
    return version_of(sequence, encounter.undo_by, encounter.undo_at, encounter.undo_declined)
