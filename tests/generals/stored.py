"""Games in the database, for the site's tests."""

from random import Random

from estandarte.formats.generals import shipped_board
from estandarte.generals.commands import Roll, Toss
from estandarte.generals.state import SEATS, Opening, Rules
from estandarte.web.generals import actions
from estandarte.web.generals.seats import GeneralsVisitor
from estandarte.web.models import GeneralsSeat


class LoadedDice(Random):
    """The first seat wins the toss, and the attacker every clash."""

    def choice(self, outcomes):
        return Toss(0) if Toss(0) in outcomes else Roll(6, 1)


def stored_game(*seats, turns=30):
    """On the first board, with those unsaved seats."""
    opening = Opening(shipped_board("vega"), Rules(turns=turns))
    table = actions.start_game(GeneralsVisitor(None, {}), opening, *(seat.name for seat in seats))
    for number, seat in enumerate(seats):
        table.seats.filter(number=number).update(user=seat.user, bot=seat.bot, key_digest=seat.key_digest)
    return table


def play_action(table, action):
    return actions.play(SEATS, table, action)


def finished_game(turns=4):
    """Two bots play a short game from the toss to its end."""
    table = stored_game(GeneralsSeat(bot="greedy"), GeneralsSeat(bot="greedy"), turns=turns)
    actions.let_computer_play(SEATS, table)
    return table
