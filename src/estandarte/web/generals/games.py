"""The journal of the games of Generals."""

from estandarte.generals.commands import Command
from estandarte.generals.events import Event
from estandarte.generals.game import begin, decide, fold
from estandarte.generals.state import Opening, State
from estandarte.generals.take_back import may_take_back
from estandarte.web.journal import Engine, Journal, Record
from estandarte.web.models import Game

journal: Journal[Opening, State, Command, Event] = Journal(
    "generals",
    Engine(opening=Opening, state=State, command=Command, event=Event, begin=begin, decide=decide, fold=fold),
)


def move_to_take_back(game: Game, state: State) -> Record[Command, Event] | None:
    """The last move, if the player to act may take it back. A chapter is a turn."""
    last = journal.entries(game, chapter=state.turn)[-1:]
    return next((move for move in last if may_take_back(state, move.command, move.events)), None)
