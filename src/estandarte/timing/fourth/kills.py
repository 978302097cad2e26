"""The chance of killing a model within a few attacks."""

from collections import Counter
from fractions import Fraction
from functools import cache

from msgspec.structs import replace

from estandarte.timing.cards import Card
from estandarte.timing.fourth.duel import Duel
from estandarte.timing.fourth.question import Duellist

ATTACKS = 3


def kill_chances(first: Duel, health: int) -> tuple[Fraction, ...]:
    """Within one attack, within two, and so on.

    The later attacks repeat the duel with nobody empowering. A cheated card is spent, but each flip is from the deck
    as it is now: the cards that the earlier attacks will flip are not taken out.
    """
    later = Duel(replace(first.question, **{name: _afterwards(side) for name, side in first.question.sides.items()}))

    @cache
    def hits(duel: Duel, spent: frozenset[Card]) -> Counter[tuple[int, frozenset[Card]]]:
        ways: Counter[tuple[int, frozenset[Card]]] = Counter()
        for ending, count in duel.endings.items():
            card, result = ending.played(spent)
            ways[result.damage, spent | {card} if card else spent] += count
        return ways

    alive: dict[tuple[int, frozenset[Card]], int] = {(health, frozenset()): 1}
    total, chances = 1, []
    for duel in (first, *[later] * (ATTACKS - 1)):
        survivors: Counter[tuple[int, frozenset[Card]]] = Counter()
        for (left, spent), ways in alive.items():
            for (damage, now_spent), more in hits(duel, spent).items():
                if damage < left:
                    survivors[left - damage, now_spent] += ways * more
        alive, total = survivors, total * duel.ways
        chances.append(1 - Fraction(sum(alive.values()), total))
    return tuple(chances)


def _afterwards(side: Duellist) -> Duellist:
    discarded = tuple(card for card in (side.empower, side.card) if card)
    hand = tuple(card for card in side.hand if card != side.empower)
    return replace(side, hand=hand, seen=side.seen + discarded, empower=None, card=None, cheated=False)
