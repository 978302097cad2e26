"""Computer players. Each is given its own source of randomness, and is shown nothing but the state."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from estandarte.generals.bots.greedy import GreedyBot
from estandarte.generals.bots.search import SearchBot
from estandarte.generals.commands import Action
from estandarte.generals.game import legal_actions
from estandarte.generals.state import State


class Bot(Protocol):
    def choose(self, state: State) -> Action:
        """The action to take now. A bot expects it to be played before it is asked again."""


class RandomBot:
    """Takes any legal action, all equally likely."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def choose(self, state: State) -> Action:
        return self._random.choice(legal_actions(state))


BOTS: dict[str, Callable[[Random], Bot]] = {"random": RandomBot, "greedy": GreedyBot, "search": SearchBot}
