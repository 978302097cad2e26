"""Time a bot season, at the league's size and at ten times that."""

import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from estandarte.campaign.bots import bot_season
from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography.generate import generate_map


def season(generals, seed):
    made = generate_map(generals, seed)
    start = process_time()
    bot_season(made.board, made.homes, Ruleset(), seed)
    return process_time() - start


def command(generals, seed):
    arguments = f"campaign simulate --generals {generals} --rounds 20 --seed {seed} --json".split()
    start = perf_counter()
    subprocess.run([Path(sys.executable).with_name("estandarte"), *arguments], check=True, capture_output=True)
    return perf_counter() - start


season(4, 0)  # imports networkx
for name, measure in (("the season alone, CPU", season), ("the whole command, wall clock", command)):
    # The two sizes take turns, so that a shared machine's slow spells fall on both.
    runs = [(measure(26, seed), measure(260, seed)) for seed in range(1, 6)]
    league, tenfold = map(median, zip(*runs, strict=True))
    print(f"{name}: 26 generals {league:.2f} s (target 2); 260 take {tenfold / league:.1f} times that (target 15)")
