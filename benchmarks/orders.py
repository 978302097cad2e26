"""Time checking and resolving an order, beside the `diplomacy` package in the same run.

That package is another game's, under the AGPL. It is a yardstick and no dependency: install it apart, with
`pip install --target /tmp/yardstick diplomacy`, and run this with that folder on PYTHONPATH.
"""

from random import Random
from statistics import median
from time import process_time

from diplomacy import Game

from estandarte.campaign import engine
from estandarte.campaign.bots import bot_season
from estandarte.campaign.draft import Draft
from estandarte.campaign.resolution import Resolve, carry_out
from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography.generate import generate_map

ROUNDS = 20


def ours(seed):
    """Every resolution of a 26-general bot season, less the pairing. The new state is made as part of it."""
    made = generate_map(26, seed)
    season = bot_season(made.board, made.homes, Ruleset(rounds=ROUNDS), seed)
    state, spent, count = engine.begin(season.opening), 0.0, 0
    for command, events in season.history:
        if isinstance(command, Resolve):
            start = process_time()
            carry_out(Draft(state), command.orders)
            spent += process_time() - start
            count += len(command.orders)
        state = engine.fold(state, events)
    return spent / count


def theirs(seed):
    """As many movement phases of random legal orders."""
    game, dice, spent, count, phases = Game(), Random(seed), 0.0, 0, 0
    while phases < ROUNDS and not game.is_game_done:
        legal, moving = game.get_all_possible_orders(), game.phase_type == "M"
        orders = {
            power: [dice.choice(sorted(legal[place])) for place in game.get_orderable_locations(power) if legal[place]]
            for power in game.powers
        }
        start = process_time()
        for power, given in orders.items():
            game.set_orders(power, given)
        game.process()
        if moving:
            spent += process_time() - start
            count += sum(map(len, orders.values()))
            phases += 1
    return spent / count


here, there = (median(times) for times in zip(*((ours(seed), theirs(seed)) for seed in range(1, 6)), strict=True))
print(
    f"an order takes {here * 1e6:.0f} µs here and {there * 1e6:.0f} µs in diplomacy: {here / there:.2f}x (target 0.5)"
)
