"""Whether each format is fair to the three styles of bot, and keeps resources worth having.

The formats were tuned on boards 0-3 and seasons 0-119. Name some formats to play only those.
"""

import sys
from time import process_time

from estandarte.campaign.forecast import balance_of, play_season
from estandarte.league_formats import league_formats

SEEDS = range(10_000, 10_200)
BOARDS = range(10_000, 10_010)

for format_id in sys.argv[1:] or league_formats():
    chosen, began = league_formats()[format_id], process_time()
    trials = [chosen.trial(chosen.usual_generals, seed) for seed in BOARDS]
    balance = balance_of(trials[0], [play_season(trials[seed % len(trials)], seed) for seed in SEEDS])
    assert balance is not None
    shares = " | ".join(f"{each.of_fair:.2f} ± {each.margin / balance.fair:.2f}" for each in balance.chances)
    firsts = " / ".join(f"{each.first_of_fair:.2f}" for each in balance.chances)
    is_met = all(each.is_fair for each in balance.chances) and not balance.has_idle_treasuries
    print(
        f"| `{format_id}` | {chosen.usual_generals} | {shares} | {balance.final_treasury:g} "
        f"({balance.rounds_of_income:.1f}) | {'Met' if is_met else 'Missed'} | {firsts} | "
        f"{balance.settled.middle} of {balance.length.middle} | {process_time() - began:.0f} s |",
        flush=True,
    )
