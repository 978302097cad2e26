"""Time making and drawing maps. Run from the repository's root."""

import gzip
import sys
from pathlib import Path
from statistics import median
from time import process_time

sys.path.insert(0, str(Path(__file__).parent.parent))

from estandarte.campaign.board import Board
from estandarte.cartography.drawing import draw
from estandarte.cartography.fairness import judge_starts
from estandarte.cartography.generate import generate_map
from estandarte.cartography.homes import place_homes
from tests.cartography.scenes import mid_season


def timed(function, *arguments):
    start = process_time()
    result = function(*arguments)
    return (process_time() - start) * 1000, result


def report_drawing(name, scene):
    first, svg = timed(draw, scene)
    again = median(timed(draw, scene)[0] for _ in range(5))
    print(
        f"draw {name}: {first:.0f} ms, then {again:.1f} ms; {len(gzip.compress(svg.encode(), 6)) / 1000:.0f} KB gzipped"
    )


for generals, seeds in ((26, 30), (260, 3), (1000, 1)):
    times, maps = zip(*(timed(generate_map, generals, seed) for seed in range(seeds)), strict=True)
    spreads = [judge_starts(made.board, made.homes).spread for made in maps]
    print(f"generate for {generals}: median {median(times):.0f} ms; spread at most {max(spreads)} in {seeds} seeds")

league = mid_season()
report_drawing("540 squares, 26 realms", league)

largest = Board(tuple((row * 2)[:200] for row in (maps[0].board.rows * 2)[:200]))
took, homes = timed(place_homes, largest, 1000, 1)
print(f"place 1,000 homes on 40,000 squares: {took:.0f} ms")
report_drawing("40,000 squares, 1,000 realms", mid_season(largest, homes))
