"""A table as one visitor finds it."""

from estandarte.generals.game import begin, to_act
from estandarte.generals.state import SEATS, Opening
from estandarte.narration.generals import chronicle
from estandarte.narration.generals.events import describe_ending
from estandarte.web.generals.games import journal
from estandarte.web.generals.seats import GeneralsVisitor, player_names
from estandarte.web.models import GeneralsTable


class GeneralsViewer:
    def __init__(self, visitor: GeneralsVisitor, table: GeneralsTable) -> None:
        self.table = table
        self.sequence, self.state = journal.head(table.game)
        seats = list(table.seats.select_related("user"))
        self.players = player_names(seats)
        self.own_seats = visitor.seats_at(table)
        self.is_open = len(seats) < len(SEATS)
        self.is_to_act = to_act(self.state) in self.own_seats
        self.computer_is_to_act = any(seat.bot and seat.number == to_act(self.state) for seat in seats)

    @property
    def acting_seat(self) -> int:
        """On a shared device, that of the side to play."""
        to_play = self.state.seat_of(self.state.side)
        return to_play if to_play in self.own_seats else min(self.own_seats, default=to_play)

    @property
    def player_to_act(self) -> str:
        return self.players[self.state.seat_of(self.state.side)]

    @property
    def ending(self) -> str:
        result = self.state.result
        return describe_ending(result.winner, result.ending, self.state, self.players) if result else ""

    def moments(self) -> list[chronicle.GameMoment]:
        entries = (record.events for record in journal.entries(self.table.game) if record.sequence <= self.sequence)
        return chronicle.moments(begin(Opening(self.state.board, self.state.rules)), entries, self.players)
