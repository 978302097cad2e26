"""The two decisions of a duel: the card to empower with, and the card to cheat. A card of None is "neither"."""

from fractions import Fraction
from itertools import product
from math import comb

from msgspec import Struct
from msgspec.structs import replace

from estandarte.timing.cards import VALUE, Card, Suit, in_order
from estandarte.timing.fourth.duel import Duel, Outcome, Party, Result
from estandarte.timing.fourth.question import EMPOWERING_CARDS, Question
from estandarte.timing.order import Side, first_to_declare


class EmpowerOption(Struct, frozen=True):
    card: Card | None
    outcome: Outcome


class EmpowerAdvice(Struct, frozen=True):
    side: Side
    options: tuple[EmpowerOption, ...]  # not empowering, then each card that may, lowest first
    best: Card | None  # for the chance of winning, and then for damage
    best_for_damage: Card | None  # for mean damage, and then for the chance of winning


class Reversal(Struct, frozen=True):
    """How the losing side, whose hand is not known, could still win by cheating."""

    side: Side
    cards: tuple[Card, ...]
    unseen: int  # how many cards its hand is drawn from
    chance: Fraction | None  # that it holds one of `cards`, if the size of its hand is given


class CheatOption(Struct, frozen=True):
    card: Card | None
    result: Result
    kills: bool
    triggers: tuple[tuple[Suit, ...], ...]  # those that the attacker could declare
    reversal: Reversal | None
    possible_damage: tuple[int, ...]  # if the hands that are not known cheat in better cards


class CheatAdvice(Struct, frozen=True):
    side: Side | None  # None if no hand is given
    may_cheat: tuple[Side, ...]  # in the order in which they decide
    options: tuple[CheatOption, ...]  # keeping the card, then each card of the hand, lowest first
    best: Card | None  # the lowest card that turns a loss into a win
    best_for_damage: Card | None  # the lowest that wins, if any does, with the best damage up to the target's health


def empower_advice(question: Question) -> EmpowerAdvice | None:
    """None without a hand, or once a card is down."""
    name = question.holder
    if name is None or any(side.card for side in question.sides.values()):
        return None
    side, sign = question.sides[name], _sign(name)
    hand = in_order({*side.hand, side.empower} if side.empower else side.hand)
    options = tuple(
        EmpowerOption(card, Duel(replace(question, **{name: replace(side, hand=hand, empower=card)})).outcome())
        for card in (None, *(card for card in hand if card in EMPOWERING_CARDS))
    )
    scores = {one.card: (sign * one.outcome.success, sign * one.outcome.mean_damage) for one in options}
    # `max` takes the first of equals, so no card is spent for nothing.
    best, for_damage = max(scores, key=lambda card: scores[card]), max(scores, key=lambda card: scores[card][::-1])
    return EmpowerAdvice(name, options, best, for_damage)


def cheat_advice(duel: Duel) -> CheatAdvice | None:
    """None until every card of the duel is down."""
    question, name = duel.question, duel.question.holder
    attack, answer = question.attacker.card, question.defender.card if question.defender else None
    if attack is None or (question.defender and answer is None):
        return None
    unbarred = (side for side in _cheating_order(question) if duel.may_cheat(side, attack, answer))
    able = tuple(side for side in unbarred if question.sides[side].held != 0)
    unknown = tuple(side for side in able if side != name)
    options = [_cheat_option(duel, None, attack, answer, unknown)]
    if name is None or name not in able:
        return CheatAdvice(name, able, tuple(options), None, None)
    for card in duel.parties[name].hand:
        final = (card, answer) if name == "attacker" else (attack, card)
        options.append(_cheat_option(duel, card, *final, unknown))

    def score(option: CheatOption) -> tuple[bool, int]:
        damage = min(option.result.damage, question.health or option.result.damage)
        return option.result.winner == name, _sign(name) * damage

    best = max(options, key=lambda option: option.result.winner == name)
    return CheatAdvice(name, able, tuple(options), best.card, max(options, key=score).card)


def _sign(side: Side) -> int:
    return 1 if side == "attacker" else -1


def _cheating_order(question: Question) -> tuple[Side, Side]:
    totals = [side.stat + VALUE[side.card] for side in question.sides.values() if side.card]
    return first_to_declare("attacker" if totals[0] < totals[-1] else "defender")


def _cheat_option(
    duel: Duel, card: Card | None, attack: Card, answer: Card | None, unknown: tuple[Side, ...]
) -> CheatOption:
    """`unknown` are the sides that may still cheat, from hands that are not given."""
    question, result = duel.question, duel.result(attack, answer)
    loser: Side = "defender" if result.success else "attacker"
    attacks = _improvements(duel.attacker, attack) if "attacker" in unknown else set()
    answers = _improvements(duel.parties["defender"], answer) if answer and "defender" in unknown else set()
    pairs = product({attack, *attacks}, {answer, *answers})
    return CheatOption(
        card,
        result,
        kills=question.health is not None and result.damage >= question.health,
        triggers=tuple(suits for suits in question.attacker.triggers if attack in duel.trigger_cards(suits)),
        reversal=_reversal(duel, loser, attack, answer) if loser in unknown else None,
        possible_damage=tuple(sorted({duel.result(*pair).damage for pair in pairs})),
    )


def _improvements(party: Party, down: Card) -> set[Card]:
    """The kinds of unseen card that a side could gain by cheating in."""
    return {party.kind[card] for card in party.deck if VALUE[card] > VALUE[down] or down not in party.suited}


def _reversal(duel: Duel, name: Side, attack: Card, answer: Card | None) -> Reversal:
    """The hand is taken to be any of the cards that have not been seen."""
    party = duel.parties[name]
    winners = tuple(card for card in party.deck if duel.with_card(name, card, attack, answer).winner == name)
    unseen, chance = len(party.deck), None
    if party.side.held is not None:
        held = min(party.side.held, unseen)
        chance = 1 - Fraction(comb(unseen - len(winners), held), comb(unseen, held))
    return Reversal(name, winners, unseen, chance)
