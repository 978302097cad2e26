"""Which moves a player may take back: those that have shown them nothing new, and left the turn theirs."""

from collections.abc import Iterable

from estandarte.generals.commands import Command, Roll, Toss
from estandarte.generals.events import Event, TurnBegan
from estandarte.generals.game import to_act
from estandarte.generals.state import State


def may_take_back(state: State, command: Command, events: Iterable[Event]) -> bool:
    """`command` is the last of the game, with its events, and `state` is what it left."""
    if isinstance(command, Toss | Roll):
        return False
    return to_act(state) == command.seat and not any(isinstance(event, TurnBegan) for event in events)
