"""How long the worst odds questions take: python benchmarks/odds.py"""

import platform
import statistics
import time

from estandarte.timing.editions import FOURTH
from estandarte.timing.fourth import question as fourth
from estandarte.timing.odds import Duellist, Question, checked, odds, outcome

TARGET_MS = 50
RUNS = 30
HAND = ("3C", "6C", "9C", "11C", "13C", "12M")
LOW_HAND = ("1C", "2M", "3C", "4T", "5C", "5R", "5M")  # each card is one more duel for the empower advice
SPREAD_HAND = ("1C", "3C", "5C", "7C", "9C", "11C", "13C")  # each card wins a different duel, for the kills to follow


def worst(flips: int, *, holder: str = "attacker", prevention: bool = False) -> Question:
    attacker = Duellist(6, flips, ("C",), HAND if holder == "attacker" else ())
    defender = Duellist(5, flips, (), HAND if holder == "defender" else ())
    return checked(Question(attacker, defender, 8, ("C", "C"), (2, 3, 5), 1, prevention))


def worst_fourth(hand: tuple[str, ...], *, holder: str = "attacker", flips: int = 1) -> fourth.Question:
    """A needed suit doubles the kinds of card, each margin is another result, and no kill cuts the attacks short."""
    attacker = fourth.Duellist(9, flips, ("C",), hand if holder == "attacker" else ())
    defender = fourth.Duellist(3, flips, (), hand if holder == "defender" else ())
    return fourth.checked(fourth.Question(attacker, defender, 8, ("C", "C"), 2, 1, raise_value=1, health=999))


def cpu_milliseconds(work, question) -> list[float]:
    times = []
    for _ in range(RUNS):
        began = time.process_time()
        work(question)
        times.append((time.process_time() - began) * 1000)
    return times


def main() -> None:
    print(f"CPU time over {RUNS} runs, Python {platform.python_version()}, {platform.machine()}; target {TARGET_MS} ms")
    for name, work, question in [
        ("three pluses each, with triggers and soulstones", odds, worst(3)),
        ("the same, success and damage alone", outcome, worst(3)),
        ("the same in full, the defender's hand", odds, worst(3, holder="defender")),
        ("two pluses each and prevention: more soulstones", odds, worst(2, prevention=True)),
        ("fourth: seven cards that may empower, and kills", FOURTH.odds, worst_fourth(LOW_HAND)),
        ("fourth: the same hand, defending", FOURTH.odds, worst_fourth(LOW_HAND, holder="defender")),
        ("fourth: seven cards that may be cheated, and kills", FOURTH.odds, worst_fourth(SPREAD_HAND)),
        ("fourth: the same hand, defending", FOURTH.odds, worst_fourth(SPREAD_HAND, holder="defender")),
    ]:
        times = cpu_milliseconds(work, question)
        print(f"{name:<52} median {statistics.median(times):5.1f} ms, slowest {max(times):5.1f} ms")


if __name__ == "__main__":
    main()
