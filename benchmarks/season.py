"""Time a bot season, at the league's size, at ten times that, and on other boards."""

import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from msgspec.structs import replace

from estandarte.campaign.board import Shape
from estandarte.campaign.bots import bot_season
from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography.generate import generate_map, generate_regions


def season_on(made, seed):
    board = replace(made.board)  # without the neighbours and distances that placing the homes worked out
    start = process_time()
    bot_season(board, made.homes, Ruleset(), seed)
    return process_time() - start


def season(generals, seed):
    return season_on(generate_map(generals, seed), seed)


def compare_boards():
    boards = {
        "squares": lambda seed: generate_map(26, seed),
        "hexagons": lambda seed: generate_map(26, seed, Shape.HEX_ROWS_ODD),
        "500 regions": lambda seed: generate_regions(500, 26, seed),
    }
    runs = [{name: season_on(make(seed), seed) for name, make in boards.items()} for seed in range(1, 10)]
    for name in list(boards)[1:]:
        print(
            f"on {name}, CPU: {median(run[name] / run['squares'] for run in runs):.2f} times the squares' (target 1.3)"
        )


def command(generals, seed):
    arguments = f"campaign simulate --generals {generals} --rounds 20 --seed {seed} --json".split()
    start = perf_counter()
    subprocess.run([Path(sys.executable).with_name("estandarte"), *arguments], check=True, capture_output=True)
    return perf_counter() - start


season(4, 0)  # imports networkx
compare_boards()
if "--boards" in sys.argv:
    sys.exit()
for name, measure in (("the season alone, CPU", season), ("the whole command, wall clock", command)):
    # The two sizes take turns, so that a shared machine's slow spells fall on both.
    runs = [(measure(26, seed), measure(260, seed)) for seed in range(1, 6)]
    league, tenfold = map(median, zip(*runs, strict=True))
    print(f"{name}: 26 generals {league:.2f} s (target 2); 260 take {tenfold / league:.1f} times that (target 15)")
