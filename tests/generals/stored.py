"""Games in the database, for the site's tests."""

from random import Random

from estandarte.formats.generals import shipped_board
from estandarte.generals.commands import Roll, Toss
from estandarte.generals.state import Opening, Rules
from estandarte.web.generals import games
from estandarte.web.models import GeneralsSeat


class LoadedDice(Random):
    """The first seat wins the toss, and the attacker every clash."""

    def choice(self, outcomes):
        return Toss(0) if Toss(0) in outcomes else Roll(6, 1)


def finished_game(turns=4):
    """Two bots play a short game from the toss to its end."""
    opening = Opening(shipped_board("vega"), Rules(turns=turns))
    table = games.start(opening, GeneralsSeat(bot="greedy"), GeneralsSeat(bot="greedy"))
    games.let_computer_play(table)
    return table
