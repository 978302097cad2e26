"""A table as one visitor finds it."""

from collections.abc import Iterable
from datetime import datetime

from estandarte.generals.board import Side
from estandarte.generals.game import begin, to_act
from estandarte.generals.state import SEATS, Opening
from estandarte.narration.generals import chronicle
from estandarte.narration.generals.events import describe_ending
from estandarte.narration.generals.position import describe_goal
from estandarte.web.generals.games import journal, move_to_take_back
from estandarte.web.generals.seats import GeneralsVisitor, can_meet_again, is_among_guests, player_names
from estandarte.web.journal import expiry
from estandarte.web.models import GeneralsSeat, GeneralsTable


def progress(table: GeneralsTable, sequence: int, seats: Iterable[GeneralsSeat]) -> str:
    """Changes with anything that an open page is waiting for: a move, a cancellation, or a word on the rematch."""
    marks = [f"{seat.rematch}{seat.number}" for seat in seats if seat.rematch]
    marks += ["cancelled"] * table.is_cancelled + ["rematch"] * hasattr(table, "rematch")
    return "-".join([str(sequence), *marks])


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
        self._may_expire = not self.state.result and is_among_guests(seats)
        self.progress = progress(table, self.sequence, seats)
        own = [seat for seat in seats if seat.number in self.own_seats]
        self.key = visitor.key_to(own)
        self.opponent = next((seat for seat in seats if own and seat not in own), None)
        self.plays_a_friend = bool(self.opponent and not self.opponent.bot)
        self.rematch: GeneralsTable | None = getattr(table, "rematch", None)
        self.may_have_rematch = bool(own) and can_meet_again(seats)
        self.has_offered_rematch = any(seat.rematch == seat.Rematch.OFFERED for seat in own)
        self.is_offered_rematch = bool(self.opponent and self.opponent.rematch == GeneralsSeat.Rematch.OFFERED)

    @property
    def acting_seat(self) -> int:
        """On a shared device, that of the side to play."""
        to_play = self.state.seat_of(self.state.side)
        return to_play if to_play in self.own_seats else min(self.own_seats, default=to_play)

    @property
    def near_side(self) -> Side:
        """Whose base is at the bottom: on a shared device that of the side to play, and for a watcher Red's."""
        return self.state.side_of(self.acting_seat) if self.own_seats else "red"

    @property
    def replay_side(self) -> Side:
        """The same from the first move to the last, so a shared device keeps its first player's."""
        return self.state.side_of(min(self.own_seats)) if self.own_seats else "red"

    @property
    def goal(self) -> str:
        """For those who play or are challenged, until the opening is over."""
        if self.state.result or self.state.turn or self.table.is_cancelled or not (self.own_seats or self.is_open):
            return ""
        return describe_goal(self.state, self.near_side if self.state.phase == "opening" else None)

    @property
    def expires_at(self) -> datetime | None:
        return expiry.expires_at(self.table.game) if self._may_expire else None

    @property
    def may_take_back(self) -> bool:
        return self.is_to_act and move_to_take_back(self.table.game, self.state) is not None

    @property
    def opponent_name(self) -> str:
        return self.players[self.opponent.number] if self.opponent else ""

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
