"""The bot that does whatever looks best right now."""

from random import Random

from estandarte.generals.bots.plans import Plan, plans
from estandarte.generals.commands import Action
from estandarte.generals.state import State

WHIM = 1.0
"""Plans this close in worth are chosen among at random, so that no two games are alike."""


class GreedyBot:
    def __init__(self, random: Random, ordered: frozenset[int] = frozenset()) -> None:
        self.random = random
        self.ordered = ordered
        self._turn: tuple[int, str] | None = None
        self._actions: list[Action] = []

    def choose(self, state: State) -> Action:
        if self._turn not in (None, (state.turn, state.side)):
            self.ordered = frozenset()
        self._turn = (state.turn, state.side)
        while not self._actions:
            self.adopt(self.pick(state))
        return self._actions.pop(0)

    def adopt(self, plan: Plan) -> None:
        self._actions = list(plan.actions)
        self.ordered |= {plan.general}

    def pick(self, state: State) -> Plan:
        return max(plans(state, self.ordered), key=lambda plan: plan.worth + WHIM * self.random.random())
