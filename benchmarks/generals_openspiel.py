"""`search` against OpenSpiel's MCTS, at equal CPU time a move. `python benchmarks/generals_openspiel.py`

It needs `open_spiel`, which is no dependency of the project: install both in an environment of their own.
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass
from math import tanh
from random import Random
from time import process_time

import numpy
import pyspiel
from open_spiel.python.algorithms import mcts
from scipy.stats import binomtest

from estandarte.formats.generals import SHIPPED_BOARDS, shipped_board
from estandarte.generals.battle import bonuses, walls_at
from estandarte.generals.board import ENEMY, Side
from estandarte.generals.bots import BOTS, Bot
from estandarte.generals.bots.survey import BUILDING
from estandarte.generals.commands import Action, Command, Roll
from estandarte.generals.game import apply, chances, legal_actions, to_act
from estandarte.generals.match import play_match, summarise
from estandarte.generals.state import SEATS, Opening, State
from estandarte.generals.turns import reinforcements

TARGET = 0.6
LARGE_LEAD = 20
"""The lead, in regiments, that the material evaluator takes for three quarters of a win."""


class SpielGame:
    """All that MCTSBot asks of a game."""

    reward_model = pyspiel.GameType.RewardModel.TERMINAL
    dynamics = pyspiel.GameType.Dynamics.SEQUENTIAL

    def get_type(self) -> "SpielGame":
        return self

    def max_utility(self) -> float:
        return 1


class SpielState:
    """An action is an index into `options`. It is no pyspiel.State, whose deep copies would use up MCTS's time."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.options: list[Command] = []

    def clone(self) -> "SpielState":
        return SpielState(self.state)

    def is_terminal(self) -> bool:
        return self.state.result is not None

    def is_chance_node(self) -> bool:
        return bool(chances(self.state))

    def current_player(self) -> int:
        seat = to_act(self.state)
        return int(pyspiel.PlayerId.CHANCE) if seat is None else seat

    def legal_actions(self, _player: int = 0) -> list[int]:
        self.options = [*legal_actions(self.state)]
        return list(range(len(self.options)))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """One roll stands for all that end a clash in the same way, so that the tree has 3 branches and not 36."""
        state, rolls = self.state, chances(self.state)
        assert state.battle
        forces = [state.strength(side, state.battle.place) for side in (state.side, ENEMY[state.side])]
        attack, defence = bonuses(state.rules.numbers_bonus, forces[0], forces[1], walls_at(state, state.battle.place))
        alike = defaultdict(list)
        for roll in rolls:
            assert isinstance(roll, Roll)
            alike[max(-1, min(1, roll.attack + attack - roll.defence - defence))].append(roll)
        self.options = [group[0] for group in alike.values()]
        return [(index, len(group) / len(rolls)) for index, group in enumerate(alike.values())]

    def apply_action(self, index: int) -> None:
        self.state, self.options = apply(self.state, (self.options or legal_actions(self.state))[index]), []

    def returns(self) -> list[float]:
        winner = self.state.result and self.state.result.winner
        return [0 if not winner else 1 if self.state.side_of(seat) == winner else -1 for seat in SEATS]


class MaterialEvaluator(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """Counts regiments and buildings as `search` does, where OpenSpiel's own plays a random game to its end."""

    def evaluate(self, position: SpielState) -> list[float]:
        state = position.state
        lead = tanh((_material(state, state.side_of(0)) - _material(state, state.side_of(1))) / LARGE_LEAD)
        return [lead, -lead]


def _material(state: State, side: Side) -> float:
    # Half of the waiting side's next reinforcements count, or ending a turn would always look like a loss.
    coming = state.to_place if side == state.side else reinforcements(state, side).regiments / 2
    return state.regiments(side) + coming + BUILDING * len(state.buildings(side))


@dataclass
class Effort:
    """A move is one action, where more than one is legal."""

    seconds: float = 0
    moves: int = 0
    simulations: int = 0


class Timed:
    def __init__(self, bot: Bot, effort: Effort) -> None:
        self.bot, self.effort = bot, effort

    def choose(self, state: State) -> Action:
        self.effort.moves += len(legal_actions(state)) > 1
        started = process_time()
        action = self.bot.choose(state)
        self.effort.seconds += process_time() - started
        return action


class OutsidePlayer:
    """Takes as many simulations as fit in `times` the mean CPU time that `pace` has spent on a move."""

    def __init__(self, random: Random, given: argparse.Namespace, effort: Effort, pace: Effort) -> None:
        luck = numpy.random.RandomState(random.getrandbits(32))
        evaluator = EVALUATORS[given.evaluator](random_state=luck)
        self.bot = mcts.MCTSBot(SpielGame(), given.exploration, 0, evaluator, random_state=luck)
        self.times, self.effort, self.pace = given.times, effort, pace

    def choose(self, state: State) -> Action:
        if len(actions := legal_actions(state)) == 1:
            return actions[0]
        rate = self.effort.simulations / self.effort.seconds if self.effort.seconds else 0
        self.bot.max_simulations = max(2, round(rate * self.times * self.pace.seconds / self.pace.moves))
        root = self.bot.mcts_search(SpielState(state))
        self.effort.simulations += root.explore_count
        return actions[int(root.best_child().action)]


EVALUATORS = {"material": MaterialEvaluator, "rollouts": mcts.RandomRolloutEvaluator}


def match(names: tuple[str, str], games: int, seed: int) -> int:
    """Half on each board, with the two opening in turn. Prints, and returns the first player's wins."""
    each = games // len(SHIPPED_BOARDS)
    played = [game for key in SHIPPED_BOARDS for game in play_match(Opening(shipped_board(key)), names, each, seed)]
    summary = summarise(played)
    low, high = binomtest(summary.wins[0], summary.games).proportion_ci(method="wilson")
    print(
        f"{names[0]} beats {names[1]} in {summary.wins[0]} of {summary.games} (95% interval {low:.0%}-{high:.0%}), "
        f"{summary.draws} drawn, median {summary.median_turns:g} turns",
        flush=True,
    )
    return summary.wins[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1808)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--control-games", type=int, default=20, help="of MCTS against `random`, and against `greedy`")
    parser.add_argument("--evaluator", choices=EVALUATORS, default="material")
    parser.add_argument("--exploration", type=float, default=0.1, help="UCT's constant")
    parser.add_argument("--times", type=float, default=1, help="MCTS's time for a move, as a multiple of search's")
    given = parser.parse_args()

    ours, theirs, search = Effort(), Effort(), BOTS["search"]
    BOTS["search"] = lambda random: Timed(search(random), ours)
    BOTS["mcts"] = lambda random: Timed(OutsidePlayer(random, given, theirs, ours), theirs)
    list(play_match(Opening(shipped_board(SHIPPED_BOARDS[0])), ("search", "random"), 2, given.seed))  # sets the pace
    if given.games:
        wins = match(("search", "mcts"), given.games, given.seed)
        print(f"  target {TARGET:.0%} or more: {'met' if wins >= TARGET * given.games else 'MISSED'}")
        for name, effort in (("search", ours), ("mcts", theirs)):
            print(f"  {name}: {1000 * effort.seconds / effort.moves:.1f} ms a move, {effort.seconds:.0f} s in all")
        print(f"  mcts: {theirs.simulations / theirs.moves:.0f} simulations a move")
    for rival in ("random", "greedy") if given.control_games else ():
        match(("mcts", rival), given.control_games, given.seed)


if __name__ == "__main__":
    main()
