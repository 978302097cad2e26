"""The whole answer to a fourth-edition question: exact chances, and what to do about them."""

from fractions import Fraction

from msgspec import Struct

from estandarte.timing.fourth.advice import CheatAdvice, EmpowerAdvice, cheat_advice, empower_advice
from estandarte.timing.fourth.duel import Duel, Outcome
from estandarte.timing.fourth.kills import kill_chances
from estandarte.timing.fourth.question import Question
from estandarte.timing.odds import TriggerOdds


class Odds(Struct, frozen=True):
    outcome: Outcome
    triggers: tuple[TriggerOdds, ...]
    empower: EmpowerAdvice | None
    cheat: CheatAdvice | None
    kills: tuple[Fraction, ...]  # within one, two and three attacks, if the target's health is given


def odds(question: Question) -> Odds:
    duel = Duel(question)
    kills = kill_chances(duel, question.health) if question.health else ()
    return Odds(duel.outcome(), tuple(duel.triggers()), empower_advice(question), cheat_advice(duel), kills)
