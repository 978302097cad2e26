"""A table as one visitor finds it."""

from typing import NamedTuple

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils.translation import gettext as _

from estandarte.generals.board import SIDES, Side
from estandarte.generals.game import begin, to_act
from estandarte.generals.state import SEATS, Opening, State
from estandarte.narration.generals.events import PlayerNames, describe_ending
from estandarte.narration.generals.terms import side_name
from estandarte.web.generals import chronicle
from estandarte.web.generals.games import journal
from estandarte.web.generals.seats import player_names, seats_of
from estandarte.web.models import GeneralsTable


class Sitting:
    def __init__(self, request: HttpRequest, table: GeneralsTable) -> None:
        self.table = table
        self.sequence, self.state = journal.head(table.game)
        seats = list(table.seats.select_related("user"))
        self.players = player_names(seats)
        self.own_seats = set(seats_of(request).filter(table=table).values_list("number", flat=True))
        self.is_open = len(seats) < len(SEATS)
        self.is_to_act = to_act(self.state) in self.own_seats
        self.computer_is_to_act = any(seat.bot and seat.number == to_act(self.state) for seat in seats)

    @property
    def acting_seat(self) -> int:
        """On a shared device, that of the side to play."""
        if not self.own_seats:
            raise PermissionDenied(_("Only the two players can play this game."))
        to_play = self.state.seat_of(self.state.side)
        return to_play if to_play in self.own_seats else min(self.own_seats)

    @property
    def player_to_act(self) -> str:
        return self.players[self.state.seat_of(self.state.side)]

    @property
    def ending(self) -> str:
        result = self.state.result
        return describe_ending(result.winner, result.ending, self.state, self.players) if result else ""

    def moments(self) -> list[chronicle.Moment]:
        records = [record for record in journal.entries(self.table.game) if record.sequence <= self.sequence]
        return chronicle.moments(begin(Opening(self.state.board, self.state.rules)), records, self.players)


class Standing(NamedTuple):
    side: Side
    player: str
    buildings: int
    regiments: int
    to_play: bool


def standings(state: State, players: PlayerNames) -> list[Standing]:
    return [
        Standing(
            side,
            side_name(side) if state.phase == "coin" else players[state.seat_of(side)],
            len(state.buildings(side)),
            state.regiments(side),
            side == state.side and to_act(state) is not None,
        )
        for side in SIDES
    ]
