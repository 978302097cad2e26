"""How strong and how quick the Generals bots are, and how fair the game is. `python benchmarks/generals.py`"""

import argparse
from collections import defaultdict
from random import Random
from statistics import mean
from time import process_time

from estandarte.formats.generals import SHIPPED_BOARDS, shipped_board
from estandarte.generals.bots import BOTS, SearchBot
from estandarte.generals.commands import Action
from estandarte.generals.match import play_match, summarise
from estandarte.generals.state import Opening, State


class TimedSearch(SearchBot):
    turns: list[dict[tuple[int, str], float]] = []

    def __init__(self, random: Random) -> None:
        super().__init__(random)
        self.seconds: dict[tuple[int, str], float] = defaultdict(float)
        self.turns.append(self.seconds)

    def choose(self, state: State) -> Action:
        started = process_time()
        action = super().choose(state)
        self.seconds[state.turn, state.side] += process_time() - started
        return action


def report(measure: str, figure: str, target: str, met: bool) -> None:
    print(f"  {measure:<44}{figure:>12}   {target:<14}{'met' if met else 'MISSED'}", flush=True)


def strength(opening: Opening, games: int, seed: int) -> None:
    TimedSearch.turns.clear()
    for rival, target in (("random", 0.95), ("greedy", 0.65)):
        wins = summarise(list(play_match(opening, ("search", rival), games, seed))).wins[0]
        report(f"search beats {rival}", f"{wins} of {games}", f"{target:.0%} or more", wins / games >= target)
    seconds = [spent for game in TimedSearch.turns for spent in game.values()]
    for measure, spent in (("mean", mean(seconds)), ("longest", max(seconds))):
        report(f"search's CPU time for a turn, {measure}", f"{spent:.2f} s", "1 s or less", spent <= 1)


def balance(opening: Opening, games: int, seed: int) -> None:
    summary = summarise(list(play_match(opening, ("greedy", "greedy"), games, seed)))
    opener, sieges, turns = summary.opener_wins / games, summary.games_with_siege / games, summary.median_turns
    report(f"opener wins, of {games} greedy games", f"{opener:.1%}", "40-60%", 0.4 <= opener <= 0.6)
    report("median turns each", f"{turns:g}", "under 25", turns < 25)
    report("games with a siege", f"{sieges:.1%}", "most", sieges > 0.5)
    print(f"  won by taking the base {summary.bases_taken}, drawn {summary.draws}, swapped {summary.swaps}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1808)
    parser.add_argument("--search-games", type=int, default=100)
    parser.add_argument("--greedy-games", type=int, default=1000)
    given = parser.parse_args()
    BOTS["search"] = TimedSearch
    for name in SHIPPED_BOARDS:
        opening = Opening(shipped_board(name))
        print(f"{opening.board.name}, seed {given.seed}")
        strength(opening, given.search_games, given.seed)
        balance(opening, given.greedy_games, given.seed)


if __name__ == "__main__":
    main()
