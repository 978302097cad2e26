"""The journal of the games of Generals."""

from estandarte.generals.commands import Command
from estandarte.generals.events import Event
from estandarte.generals.game import begin, decide, fold
from estandarte.generals.state import Opening, State
from estandarte.web.journal import Engine, Journal

journal: Journal[Opening, State, Command, Event] = Journal(
    "generals",
    Engine(opening=Opening, state=State, command=Command, event=Event, begin=begin, decide=decide, fold=fold),
)
