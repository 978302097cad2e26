"""What the bots must see and must not. Their strength is measured in benchmarks/generals.py."""

from itertools import pairwise
from random import Random

import pytest

from estandarte.formats.generals import shipped_board
from estandarte.generals.board import Board
from estandarte.generals.bots import BOTS
from estandarte.generals.commands import Roll
from estandarte.generals.game import begin
from estandarte.generals.match import moves, play_game
from estandarte.generals.state import Opening, Rules
from estandarte.generals.turns import besieged
from tests.generals.table import blue, mid_game, red


def after_reds_turn(table, name):
    bots = [BOTS[name](Random(1)), None]
    return next(d.state for _, d in moves(table.state, bots, Random(2)) if d.state.side == "blue" or d.state.result)


@pytest.mark.parametrize("name", ["greedy", "search"])
def test_a_bot_takes_an_empty_base(name):
    assert after_reds_turn(mid_game(red(1, "f", 1), blue(1, "FORT", 9), FORT=("blue", 0)), name).result.winner == "red"


@pytest.mark.parametrize("name", ["greedy", "search"])
def test_a_bot_reinforces_a_base_that_is_about_to_fall(name):
    table = mid_game(red(1, "FORT", 2), blue(1, "a", 6), to_place=6, FORT=("red", 0), B=("blue", 20))
    assert after_reds_turn(table, name).strength("red", "A") >= 4


def test_greedy_besieges_a_building_that_is_too_strong_to_storm():
    table = mid_game(red(1, "c", 3), MILL=("blue", 30), FORT=("blue", 30), B=("blue", 0), A=("red", 9))
    assert besieged(after_reds_turn(table, "greedy"), "blue")


def test_search_neither_sees_nor_uses_up_the_dice_of_the_game():
    class Dice(Random):
        def __init__(self, face):
            self.face, self.thrown = face, 0

        def choice(self, outcomes):
            self.thrown += 1
            return Roll(*self.face) if isinstance(outcomes[0], Roll) else outcomes[0]

    def until_the_first_roll(dice):
        played = []
        bots = [BOTS["search"](Random(1)), BOTS["greedy"](Random(1))]
        for command, _draft in moves(begin(Opening(shipped_board("vega"))), bots, dice):
            if isinstance(command, Roll):
                assert dice.thrown == 2  # the coin, and this
                return played
            played.append(command)
        raise AssertionError("no battle was fought")

    assert until_the_first_roll(Dice((6, 1))) == until_the_first_roll(Dice((1, 6)))


@pytest.mark.parametrize("seed", range(30))
def test_the_bots_play_legally_on_any_board_with_any_settings(seed):
    random = Random(seed)
    places = [f"p{number}" for number in range(random.randint(2, 12))]
    supply = tuple(pairwise(places))
    roads = tuple(tuple(random.sample(places, 2)) for _ in range(random.randint(0, 5)))
    bases = dict(zip(("red", "blue"), random.sample(places, 2), strict=True))
    buildings = tuple(dict.fromkeys([*random.sample(places, len(places) // 2), *bases.values()]))
    rules = Rules(regiments_per_building=random.randint(1, 3), movement=random.randint(1, 4), turns=8)
    names = ("search" if seed < 6 else "greedy", random.choice(["greedy", "random"]))
    assert play_game(Opening(Board(supply, roads, buildings, bases), rules), names, seed % 2, str(seed)).last.result
