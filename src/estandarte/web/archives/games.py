"""One Malifaux encounter or one game of Generals, out to a file and in from one."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import IO, Any

import msgspec
from django.db import transaction

from estandarte.cartography.generals.position import BoardOverlay, draw_position
from estandarte.formats.exports import Archive, damaged, writing
from estandarte.formats.generals import MAX_PLACES
from estandarte.generals import state as generals
from estandarte.generals.bots import BOTS
from estandarte.generals.game import begin
from estandarte.narration.generals import chronicle
from estandarte.narration.generals.position import describe_places
from estandarte.narration.timing.log import log_lines
from estandarte.timing import encounter as malifaux
from estandarte.web import clock, hidden_rows
from estandarte.web.archives.history import JOURNAL, read_history, require_possible
from estandarte.web.generals import games
from estandarte.web.generals.seats import player_names
from estandarte.web.journal import transfer
from estandarte.web.journal.engine import Body
from estandarte.web.models import Encounter, GeneralsSeat, GeneralsTable, User
from estandarte.web.timing import encounters

ENCOUNTER, GENERALS = "malifaux", "generals"
PLAYERS = "players"


def export_encounter(encounter: Encounter, stream: IO[bytes]) -> None:
    """The journal holds both hands, so a page may offer this only when the encounter is over."""
    assert encounter.game is not None
    with writing(stream, ENCOUNTER, clock.now()) as writer:
        writer.add_list(JOURNAL, transfer.lines_of(encounter.game))


class EncounterImport:
    def __init__(self, archive: Archive) -> None:
        archive.require_only([JOURNAL])
        self.lines, self.state = read_history(archive, encounters.journal, self._check_entry)
        self.players = [player.name for player in self.state.players]
        self.is_over = self.state.phase == "over"

    @staticmethod
    def _check_entry(state: malifaux.State, body: Body[Any, Any, Any]) -> None:
        require_possible(0 <= state.turn <= encounters.MAX_ENTRIES and state.winner in (None, 0, 1))
        log_lines(malifaux.view(state, 0, body.events))

    @contextmanager
    def saving(self, _owner: User) -> Iterator[Encounter]:
        """On one phone, with new keys: whoever has the file can read both hands anyway."""
        with transfer.adopting(encounters.journal, self.lines, self.state) as game, transaction.atomic():
            hidden_rows.show(game)
            yield Encounter.objects.create(game=game, one_phone=True)


class ExportedPlayer(msgspec.Struct, forbid_unknown_fields=True):
    name: str = ""
    bot: str = ""


def export_generals(table: GeneralsTable, stream: IO[bytes]) -> None:
    with writing(stream, GENERALS, clock.now()) as writer:
        writer.add_list(JOURNAL, transfer.lines_of(table.game))
        seats = table.seats.select_related("user")
        writer.add_list(
            PLAYERS, [ExportedPlayer(seat.name or (seat.user.name if seat.user else ""), seat.bot) for seat in seats]
        )


class GeneralsImport:
    def __init__(self, archive: Archive) -> None:
        archive.require_only([JOURNAL, PLAYERS])
        players = list(archive.records(PLAYERS, ExportedPlayer))
        if not 1 <= len(players) <= 2 or not all(map(_is_valid_player, players)):
            raise damaged(f"{PLAYERS}.jsonl")
        self.lines, self.state = read_history(archive, games.journal, self._check_entry)
        self.seats = [GeneralsSeat(number=at, name=it.name, bot=it.bot) for at, it in enumerate(players)]
        self.players, self.is_over = player_names(self.seats), self.state.result is not None
        try:
            opening = begin(generals.Opening(self.state.board, self.state.rules))
            chronicle.moments(opening, self._entries(), ("", ""))
            draw_position(self.state, BoardOverlay(), describe_places(self.state))
        except transfer.FAULTS:
            raise damaged(f"{JOURNAL}.jsonl") from None

    @staticmethod
    def _check_entry(state: generals.State, body: Body[Any, Any, Any]) -> None:
        require_possible(len(state.board.neighbours) <= MAX_PLACES)

    def _entries(self) -> Iterator[Sequence[Any]]:
        live = (games.journal.engine.read(bytes(it.body).decode()) for it in self.lines if it.superseded_by is None)
        return (body.events for body in live if body.command is not None)

    @contextmanager
    def saving(self, owner: User) -> Iterator[GeneralsTable]:
        """`owner` holds every seat that is not a bot's."""
        with transfer.adopting(games.journal, self.lines, self.state) as game, transaction.atomic():
            hidden_rows.show(game)
            table = GeneralsTable.objects.create(game=game)
            for seat in self.seats:
                seat.table, seat.user = table, None if seat.bot else owner
                seat.save()
            yield table


def _is_valid_player(player: ExportedPlayer) -> bool:
    return len(player.name) <= 40 and "\0" not in player.name and (not player.bot or player.bot in BOTS)
