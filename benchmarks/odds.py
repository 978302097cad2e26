"""How long the worst odds questions take: python benchmarks/odds.py"""

import platform
import statistics
import time

from estandarte.timing.odds import Duellist, Question, checked, odds, outcome

TARGET_MS = 50
RUNS = 30
HAND = ("3C", "6C", "9C", "11C", "13C", "12M")


def worst(flips: int, *, holder: str = "attacker", prevention: bool = False) -> Question:
    attacker = Duellist(6, flips, ("C",), HAND if holder == "attacker" else ())
    defender = Duellist(5, flips, (), HAND if holder == "defender" else ())
    return checked(Question(attacker, defender, 8, ("C", "C"), (2, 3, 5), 1, prevention))


def cpu_milliseconds(work, question: Question) -> list[float]:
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
    ]:
        times = cpu_milliseconds(work, question)
        print(f"{name:<52} median {statistics.median(times):5.1f} ms, slowest {max(times):5.1f} ms")


if __name__ == "__main__":
    main()
