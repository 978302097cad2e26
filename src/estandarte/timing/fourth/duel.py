"""One fourth-edition duel: what two final cards give, and in how many ways each result comes about.

There is no damage flip, so the two kept cards settle everything, and a duel is a table of a few hundred pairs.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from estandarte.timing import cards, odds
from estandarte.timing.cards import BLACK_JOKER, DECK, RED_JOKER, VALUE, Card, Suit
from estandarte.timing.counting import CardDown, Flip, preference
from estandarte.timing.damage import after_armor
from estandarte.timing.fourth.question import Duellist, Question
from estandarte.timing.odds import TriggerOdds
from estandarte.timing.order import Side


class Result(NamedTuple):
    """From the attacker's side."""

    success: bool
    raises: int = 0
    tie: bool = False
    damage: int = 0

    @property
    def winner(self) -> Side:
        return "attacker" if self.success else "defender"


MISS = Result(False)


class Outcome(odds.Outcome, frozen=True):
    raises: dict[int, Fraction]
    cheats: dict[Card, Fraction]  # the chance that each card of the hand is played


class Ending(NamedTuple):
    """The result of the flips, and the cards of the known hand that would reverse it, lowest first."""

    flipped: Result
    cheats: tuple[tuple[Card, Result], ...] = ()

    def played(self, spent: frozenset[Card] = frozenset()) -> tuple[Card | None, Result]:
        for card, result in self.cheats:
            if card not in spent:
                return card, result
        return None, self.flipped


class Party:
    """One side, once it has empowered. Cards that give the same results are counted as one of their `kind`."""

    def __init__(self, side: Duellist, needs: tuple[Suit, ...] = ()) -> None:
        self.side = side
        self.flips = side.flips + (side.empower is not None)
        self.suits = side.suits if side.empower in (None, BLACK_JOKER) else (*side.suits, str(side.empower)[-1])
        self.hand = cards.in_order(card for card in side.hand if card != side.empower)
        out = {*side.hand, *side.seen, side.empower, side.card}
        self.deck = [card for card in DECK if card not in out]
        self.flip = CardDown(self.deck, side.seen, side.card) if side.card else Flip(self.deck, side.seen, self.flips)
        self.suited = cards.supplying(cards.lacking(needs, self.suits))
        self.kind = cards.kinds(self.suited)

    def kept(self, liked: frozenset[Card] | None = None) -> Counter[Card]:
        """The ways to keep each kind of card. With `liked`, only those cards count, and they win ties."""
        ways: Counter[Card] = Counter()
        for card, count in self.flip.kept(preference(self.flips, self.suited, liked or frozenset())).items():
            if liked is None or card in liked:
                ways[self.kind[card]] += count
        return ways


class Duel:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.parties = {
            name: Party(side, question.needs if name == "attacker" else ()) for name, side in question.sides.items()
        }
        self.attacker, self.defender = self.parties["attacker"], self.parties.get("defender")
        self.ways = self.attacker.flip.ways * (self.defender.flip.ways if self.defender else 1)
        self._attacks = self.attacker.kept()
        self._answers: dict[Card | None, int] = dict(self.defender.kept().items()) if self.defender else {None: 1}
        self._winners: dict[tuple[Side, Card | None], tuple[tuple[Card, Result], ...]] = {}

    def result(self, attack: Card, answer: Card | None) -> Result:
        """What these final cards give. `answer` is None in a simple duel."""
        question = self.question
        total = question.attacker.stat + VALUE[attack]
        rival = question.defender.stat + VALUE[answer] if question.defender and answer else None
        to_reach = max(number for number in (rival, question.target) if number is not None)
        if total < to_reach or attack not in self.attacker.suited:
            return MISS
        raises, tie = (total - to_reach) // question.raise_value + (attack == RED_JOKER), total == rival
        if question.damage is None:
            return Result(True, raises, tie)
        dealt = after_armor(question.damage + raises * question.per_raise, question.armor)
        return Result(True, raises, tie, max(dealt - tie - question.cover, 0))

    def may_cheat(self, name: Side, attack: Card, answer: Card | None) -> bool:
        """Unlike in the second edition, a minus is no bar."""
        party, rival = (self.attacker, self.defender) if name == "attacker" else (self.defender, self.attacker)
        kept, opposing = (attack, answer) if name == "attacker" else (answer, attack)
        if party is None or party.side.cheated or kept == BLACK_JOKER:
            return False
        return opposing != RED_JOKER or bool(rival and rival.side.cheated)

    def with_card(self, name: Side, card: Card, attack: Card, answer: Card | None) -> Result:
        """The result if that side swaps its card for `card`."""
        return self.result(card, answer) if name == "attacker" else self.result(attack, card)

    def trigger_cards(self, suits: tuple[Suit, ...]) -> frozenset[Card]:
        return cards.trigger_cards(self.attacker.suits, suits, self.question.needs)

    @cached_property
    def endings(self) -> Counter[Ending]:
        """The number of ways to each ending, out of `ways`."""
        ways: Counter[Ending] = Counter()
        for (attack, answer), ending in self._pairs.items():
            ways[ending] += self._attacks[attack] * self._answers[answer]
        return ways

    def outcome(self) -> Outcome:
        wins = 0
        raises: Counter[int] = Counter()
        damage: Counter[int] = Counter()
        cheats: Counter[Card | None] = Counter()
        for ending, ways in self.endings.items():
            card, result = ending.played()
            wins += ways * result.success
            raises[result.raises] += ways
            damage[result.damage] += ways
            cheats[card] += ways
        return Outcome(
            Fraction(wins, self.ways),
            None if self.question.damage is None else self._chances(damage),
            self._chances(raises),
            {card: Fraction(cheats[card], self.ways) for card in DECK if card in cheats},
        )

    def triggers(self) -> Iterator[TriggerOdds]:
        """The play is the same, but a tie between equal cards goes the trigger's way."""
        for suits in self.question.attacker.triggers:
            liked = self.trigger_cards(suits)
            paying = self.attacker.kept(liked)
            available = with_win = 0
            for (attack, answer), ending in self._pairs.items():
                cheated, result = ending.played()
                if cheated and result.success:
                    pays = any(card in liked and VALUE[card] == VALUE[cheated] for card, _result in ending.cheats)
                    ways = pays * self._attacks[attack] * self._answers[answer]
                else:
                    ways = paying[attack] * self._answers[answer]
                available += ways
                with_win += ways * result.success
            yield TriggerOdds("attacker", suits, Fraction(available, self.ways), Fraction(with_win, self.ways))

    @cached_property
    def _pairs(self) -> dict[tuple[Card, Card | None], Ending]:
        return {(attack, answer): self._ending(attack, answer) for attack in self._attacks for answer in self._answers}

    def _ending(self, attack: Card, answer: Card | None) -> Ending:
        flipped = self.result(attack, answer)
        loser: Side = "defender" if flipped.success else "attacker"
        if loser not in self.parties or not self.parties[loser].hand or not self.may_cheat(loser, attack, answer):
            return Ending(flipped)
        against = loser, attack if flipped.success else answer
        if against not in self._winners:
            tried = ((card, self.with_card(loser, card, attack, answer)) for card in self.parties[loser].hand)
            self._winners[against] = tuple((card, result) for card, result in tried if result.winner == loser)
        return Ending(flipped, self._winners[against])

    def _chances(self, ways: Counter[int]) -> dict[int, Fraction]:
        return {amount: Fraction(count, self.ways) for amount, count in sorted(ways.items())}
