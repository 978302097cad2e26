"""Legal decisions at random, for trying the engine and for making sample encounters."""

from random import Random

from estandarte.timing.encounter.commands import Decide
from estandarte.timing.encounter.tasks import Question

PASS_RATE = 0.25


def any_decision(question: Question, dice: Random) -> Decide:
    passes = question.least == 0 and (not question.most or dice.random() < PASS_RATE)
    count = 0 if passes else dice.randint(max(question.least, 1), max(question.least, min(question.most, 3)))
    return Decide(question.seat, tuple(dice.sample(question.options, count)), seed=f"{dice.getrandbits(64):x}")
