"""The bot that looks ahead: it plays out the next few turns after each promising plan, with dice of its own."""

from random import Random

from estandarte.generals.board import ENEMY, SIDES, Side
from estandarte.generals.bots.greedy import GreedyBot
from estandarte.generals.bots.plans import Plan, plans
from estandarte.generals.bots.survey import BUILDING
from estandarte.generals.game import apply, chances
from estandarte.generals.state import State

HEATS = (6, 3, 2)
"""How many plans are played out in each heat of a decision; the best so far go through to the next."""
HORIZON = 3
"""The turns, of either side, begun in a play-out."""
NODES = 400
"""The most commands in a play-out. With HEATS, this bounds the search without a clock."""
VICTORY = 60.0
TRUST = 0.5
"""The weight of the rules of thumb beside the play-outs, whose dice are few."""


class SearchBot(GreedyBot):
    def pick(self, state: State) -> Plan:
        field = sorted(plans(state, self.ordered, varied=True), key=lambda plan: -plan.worth)
        scores = {plan: TRUST * plan.worth for plan in field}
        for size in HEATS if len(field) > 1 else ():
            field = field[:size]
            luck = self.random.getrandbits(32)  # the same for every plan, so that they differ by merit
            for plan in field:
                scores[plan] += self._play_out(state, plan, Random(luck))
            field.sort(key=lambda plan: -scores[plan])
        return field[0]

    def _play_out(self, state: State, plan: Plan, luck: Random) -> float:
        seat, turns, whim = state.seat_of(state.side), 0, Random(luck.random())
        players = {side: GreedyBot(whim, self.ordered if side == state.side else frozenset()) for side in SIDES}
        players[state.side].adopt(plan)
        for _node in range(NODES):
            if state.result or turns > HORIZON:
                break
            side, outcomes = state.side, chances(state)
            state = apply(state, luck.choice(outcomes) if outcomes else players[side].choose(state))
            turns += state.side != side
        return _standing(state, state.side_of(seat))


def _standing(state: State, side: Side) -> float:
    if state.result:
        return {side: VICTORY, None: 0}.get(state.result.winner, -VICTORY)
    lead = _wealth(state, side) - _wealth(state, ENEMY[side])
    return VICTORY * lead / (VICTORY + abs(lead))  # no lead is as good as the win


def _wealth(state: State, side: Side) -> float:
    return state.regiments(side) + state.to_place * (side == state.side) + BUILDING * len(state.buildings(side))
