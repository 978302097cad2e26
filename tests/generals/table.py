r"""A game on a small board, to state rules on. Double lines carry supply; capitals are buildings.

A == a == b == c == d == e == f == g == h == B
|         ||                  ||
p ------ MILL                FORT
"""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from estandarte.generals import commands as c
from estandarte.generals.board import Board
from estandarte.generals.game import begin, decide, fold, legal_actions
from estandarte.generals.state import Army, Holding, Opening, Rules
from estandarte.narration.generals.refusals import explain_refusal
from estandarte.refusal import Refusal

BOARD = Board(
    supply=(*pairwise("AabcdefghB"), ("b", "MILL"), ("f", "FORT")),
    roads=(("A", "p"), ("p", "MILL")),
    buildings=("MILL", "FORT", "A", "B"),
    bases={"red": "A", "blue": "B"},
)
RULES = Rules(movement=3)
RED, BLUE = 0, 1
ATTACKER_WINS, DEFENDER_WINS = c.Roll(6, 1), c.Roll(1, 6)


def red(number, at, regiments, **more):
    return Army("red", number, at, regiments, **more)


def blue(number, at, regiments, **more):
    return Army("blue", number, at, regiments, **more)


class Table:
    def __init__(self, state):
        self.state = state

    def play(self, *commands):
        for command in commands:
            if not isinstance(command, c.Toss | c.Roll | c.Resign):
                assert command in legal_actions(self.state)
            self.events = decide(self.state, command)
            self.state = fold(self.state, self.events)
        return self

    def refuses(self, command, code):
        assert command not in legal_actions(self.state)
        with pytest.raises(Refusal) as refusal:
            decide(self.state, command)
        assert refusal.value.code == code
        assert explain_refusal(refusal.value).endswith(".")

    def pass_turn(self):
        """End the turn, with any reinforcements put in the base."""
        seat = self.state.seat_of(self.state.side)
        if self.state.to_place:
            self.play(c.Reinforce(seat, self.state.board.bases[self.state.side], self.state.to_place))
        return self.play(c.EndTurn(seat))

    def army(self, name):
        side, number = name.split(".")
        army = self.state.army(side, int(number))
        return army.at, army.regiments


def new_game(board=BOARD, rules=RULES):
    return Table(begin(Opening(board, rules)))


def mid_game(*armies, side="red", turn=1, to_place=0, **held):
    """Red sits in seat 0. A building is given as MILL=("red", 3), with True after if it holds the car."""
    state = new_game().state
    held = state.held | {place: Holding(*holding) for place, holding in held.items()}
    armies = tuple(sorted(armies, key=lambda army: (army.side, army.number)))
    return Table(replace(state, phase="turn", side=side, turn=turn, to_place=to_place, held=held, armies=armies))


def red_begins(*armies, **held):
    return mid_game(*armies, side="blue", **held).pass_turn()
