"""The CPU time of a forecast's seasons, and what they say of the default rules on a generated map."""

from time import process_time

from estandarte.campaign.forecast import Trial, play_season, summarise
from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography.generate import generate_map

SEASONS = 40

for generals in (6, 26):
    made, began = generate_map(generals, seed=1), process_time()
    seasons = [play_season(Trial(made.board, made.homes, Ruleset(), styled=True), seed) for seed in range(SEASONS)]
    seconds, outlook = process_time() - began, summarise(made.homes, seasons)
    print(
        f"{generals} generals, {SEASONS} seasons: {seconds:.0f} s; half of the land taken by round "
        f"{outlook.round_when(1 / 2)}, {outlook.neutral[-1].middle:.0%} neutral at the end; "
        f"{outlook.mean_cityless:.1f} with no city; the home explains {outlook.explained:.0%}"
    )
