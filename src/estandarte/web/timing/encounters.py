"""Stored encounters: opening them, sitting down, playing and undoing."""

import secrets
from datetime import timedelta
from typing import NamedTuple

import msgspec
from django.db import transaction
from django.db.models import Q, Sum
from django.db.models.functions import Length
from django.http import Http404
from msgspec.structs import replace

from estandarte.refusal import Refusal
from estandarte.timing import encounter as engine
from estandarte.timing.encounter import Command, Entrant, Event, Opening, State, commands
from estandarte.timing.encounter.state import SEATS, Cards
from estandarte.timing.encounter.tasks import Seat
from estandarte.timing.order import Reading
from estandarte.web import clock
from estandarte.web.journal import Engine, Journal, Record
from estandarte.web.journal.lock import lock_game
from estandarte.web.models import Encounter, Game
from estandarte.web.rejections import StaleVersion

# Anyone may open a table, so each has a limit, far above what a real game takes.
MAX_ENTRIES = 10_000
MAX_STORED_CHARACTERS = 20_000_000
UNDO_REACH = 60  # entries
INVITATION_LIFE = timedelta(days=7)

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


class Chair(NamedTuple):
    """What a key gives: one seat, or both on one phone."""

    encounter: Encounter
    key: str
    seats: tuple[Seat, ...]

    @property
    def game(self) -> Game:
        if self.encounter.game is None:
            raise Http404
        return self.encounter.game


def chair_for(key: str) -> Chair:
    found = Encounter.objects.select_related("game").filter(Q(host_key=key) | Q(guest_key=key)).first()
    if found is None:
        raise Http404
    return Chair(found, key, SEATS if found.one_phone else (int(key == found.guest_key),))


@transaction.atomic
def start(opening: Opening, *, one_phone: bool) -> Encounter:
    return Encounter.objects.create(game=_begin(opening), one_phone=one_phone)


def invite(offer: Offer) -> Encounter:
    Encounter.objects.filter(game=None, created_at__lt=clock.now() - INVITATION_LIFE).delete()
    return Encounter.objects.create(offer=msgspec.json.encode(offer).decode())


def offer_of(encounter: Encounter) -> Offer:
    return msgspec.json.decode(encounter.offer, type=Offer)


@transaction.atomic
def accept(encounter: Encounter, guest: Entrant) -> bool:
    """False if someone else sat down first. An invitation works once, so the host cannot use it to peek."""
    encounter = Encounter.objects.select_for_update().get(pk=encounter.pk)
    if encounter.game_id is not None:
        return False
    offer = offer_of(encounter)
    encounter.game, encounter.offer = _begin(Opening((offer.host, guest), offer.cards, offer.reading)), ""
    encounter.save()
    return True


def play(game: Game, command: Command, *, expected: int | None = None) -> None:
    """Raises Refusal, or StaleVersion if the table has moved on since `expected`."""
    with lock_game(journal, game) as session:
        stored = game.entries.aggregate(size=Sum(Length("body")))["size"]
        is_full = session.sequence >= MAX_ENTRIES or stored > MAX_STORED_CHARACTERS
        if is_full and not isinstance(command, commands.Concede):
            raise Refusal("too_long")
        actor = None if isinstance(command, commands.Start) else session.state.players[command.seat].name
        dealt = replace(command, seed=secrets.token_hex(16))
        session.submit(dealt, author=actor, chapter=session.state.turn, expected=expected)


def to_undo(game: Game, sequence: int, seats: tuple[Seat, ...]) -> list[Record[Command, Event]]:
    """The last thing that one of those seats did, and all that followed it."""
    recent = journal.entries(game, since=max(sequence - UNDO_REACH, 1))
    for index in reversed(range(len(recent))):
        command = recent[index].command
        if not isinstance(command, commands.Start) and command.seat in seats:
            return recent[index:]
    return []


def undo(chair: Chair, expected: int, *, agree: bool = True) -> None:
    """Ask to undo, or answer the other seat's request. On one phone, whoever holds it speaks for both."""
    with lock_game(journal, chair.game) as session:
        table = Encounter.objects.get(pk=chair.encounter.pk)
        if session.sequence != expected:
            raise StaleVersion
        if table.exported:
            raise Refusal("nothing_to_undo")
        is_open = table.undo_at == expected and not table.undo_declined
        asked_by = tuple(seat for seat in SEATS if is_open and seat == table.undo_by and seat not in chair.seats)
        if not agree:
            # The other seat declines, or the asker thinks better of it.
            table.undo_declined, table.undo_by = (True, table.undo_by) if asked_by else (False, None)
        elif not (records := to_undo(chair.game, expected, asked_by or chair.seats)):
            raise Refusal("nothing_to_undo")
        elif asked_by or table.one_phone:
            # The next command brings a new seed, so any card that was seen is as good as shuffled back in.
            session.supersede(records[0].sequence, chapter=session.state.turn, reason="undo")
        else:
            table.undo_by, table.undo_at, table.undo_declined = chair.seats[0], expected, False
        table.save(update_fields=["undo_by", "undo_at", "undo_declined"])


def _begin(opening: Opening) -> Game:
    game = journal.create(opening)
    play(game, commands.Start())
    return game
