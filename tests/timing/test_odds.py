"""The odds against listing every way that small decks can fall. The listing shares no rule with the product."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from estandarte.timing.cards import DECK
from estandarte.timing.odds import Duellist, Question, odds, outcome


def value(card):
    return {"BJ": 0, "RJ": 14}[card] if card.endswith("J") else int(card[:-1])


def has(card, printed, *wanted):
    """Whether some one reading of the card gives every list of suits."""
    readings = "RMTC" if card == "RJ" else card[-1]
    return any(all(not Counter(suits) - Counter([*printed, suit]) for suits in wanted) for suit in readings)


def flips_of(deck, discards, flips):
    count = 1 + min(3, abs(flips))
    if len(deck) >= count:
        falls = [(cards, [c for c in deck if c not in cards], discards) for cards in combinations(deck, count)]
    else:
        more = combinations(discards, count - len(deck))
        falls = [((*deck, *cards), [c for c in discards if c not in cards], []) for cards in more]
    return [(Fraction(1, len(falls)), *fall) for fall in falls]


def kept(cards, flips, suited=lambda card: True, liked=lambda card: True):
    if "BJ" in cards:
        return "BJ"
    if flips >= 0:
        return max([card for card in cards if suited(card)] or cards, key=lambda card: (value(card), liked(card)))
    return "RJ" if "RJ" in cards else min(cards, key=lambda card: (value(card), not suited(card), not liked(card)))


def by_band(deck, discards, flips, none, weak, moderate, severe, red):
    found = Counter()
    for chance, cards, *_ in flips_of(deck, discards, flips):
        number = value(kept(cards, flips))
        found[([none] + [weak] * 5 + [moderate] * 5 + [severe] * 3 + [red])[number]] += chance
    return found


def start(side):
    return flips_of([card for card in DECK if card not in side.hand + side.seen], list(side.seen), side.flips)


def duels(question, attack_likes=lambda card: True, defence_likes=lambda card: True):
    attacker, defender = question.attacker, question.defender

    def suited(card):
        return has(card, attacker.suits, question.needs)

    def margin(own, other):
        total = attacker.stat + value(own)
        over = total - (defender.stat + value(other) if defender else question.target)
        return over if suited(own) and total >= (question.target or 0) and over >= 0 else None

    for chance, cards, *piles in start(attacker):
        for other_chance, other_cards, *other_piles in start(defender) if defender else [(1, None)]:
            own = kept(cards, attacker.flips, suited, attack_likes)
            other = defender and kept(other_cards, defender.flips, liked=defence_likes)
            if margin(own, other) is None:
                if attacker.flips >= 0 and own != "BJ" and other != "RJ":
                    winners = [card for card in attacker.hand if margin(card, other) is not None]
                    own = min(winners, key=lambda card: (value(card), not attack_likes(card)), default=own)
            elif defender and defender.flips >= 0 and other != "BJ" and own != "RJ":
                winners = [card for card in defender.hand if margin(own, card) is None]
                other = min(winners, key=lambda card: (value(card), not defence_likes(card)), default=other)
            yield chance * other_chance, own, other, margin(own, other), piles, other_piles


def listed_outcome(question):
    success, damage = 0, Counter()
    weak, moderate, severe = question.damage
    for chance, _, _, margin, piles, other_piles in duels(question):
        if margin is None:
            damage[0] += chance
            continue
        success += chance
        flips = -2 if margin == 0 else -1 if margin < 6 else 0 if margin < 11 else 1
        stops = by_band(*other_piles, 0, 0, 1, 2, 3, 99) if question.prevention else {0: 1}
        for dealt, hit in by_band(*piles, flips, 0, weak, moderate, severe, severe + weak).items():
            for stopped, stop in stops.items():
                damage[max((dealt and max(dealt - question.armor, 1)) - stopped, 0)] += chance * hit * stop
    return success, dict(damage)


def small_side(dice, size, with_hand):
    pool = ["RJ", "BJ", *dice.sample([card for card in DECK if value(card) in (2, 5, 6, 10, 11, 13)], 12)]
    dice.shuffle(pool)
    hand = tuple(pool[size : size + dice.randint(1, 4)]) if with_hand else ()
    seen = tuple(card for card in DECK if card not in (*pool[:size], *hand))
    triggers = (tuple(dice.choices("RC", k=dice.randint(1, 2))),)
    return Duellist(
        dice.randint(3, 7), dice.randint(-3, 3), tuple(dice.sample("RC", dice.randint(0, 1))), hand, seen, triggers
    )


def small_question(seed):
    dice = Random(seed)
    holder, opposed = dice.choice(["attacker", "defender", None]), dice.random() < 0.75
    return Question(
        attacker=small_side(dice, 7, holder == "attacker"),
        defender=small_side(dice, 5, holder == "defender") if opposed else None,
        target=dice.randint(5, 15) if not opposed or dice.random() < 0.4 else None,
        needs=tuple(dice.choices("RC", k=dice.choice([0, 0, 1, 1, 2]))),
        damage=(dice.randint(0, 2), 3, 5),
        armor=dice.randint(0, 2),
        prevention=opposed and dice.random() < 0.3,
    )


@pytest.mark.parametrize("seed", range(120))
def test_success_damage_and_triggers_agree_with_listing_every_flip(seed):
    question = small_question(seed)
    found = odds(question)
    assert (found.outcome.success, found.outcome.damage) == listed_outcome(question)
    for row in found.triggers:
        attacking = row.side == "attacker"
        printed, needs = getattr(question, row.side).suits, question.needs if attacking else ()

        def pays(card, printed=printed, needs=needs, row=row):
            return has(card, printed, row.suits, needs if has(card, printed, needs) else ())

        listing = duels(question, attack_likes=pays) if attacking else duels(question, defence_likes=pays)
        paid = [(chance, margin) for chance, own, other, margin, *_ in listing if pays(own if attacking else other)]
        assert row.available == sum(chance for chance, _ in paid)
        assert row.with_win == sum(chance for chance, margin in paid if (margin is not None) == attacking)


@pytest.mark.parametrize(
    ("left", "flips", "target"), [(0, 0, 2), (1, 1, 2), (1, -1, 2), (2, 0, 13), (3, 1, 14), (2, 1, 1)]
)
def test_a_deck_that_runs_out_is_rebuilt_from_the_cards_seen(left, flips, target):
    seen = tuple(card for card in DECK if card not in ("7R", "12M", "2C")[:left])
    question = Question(Duellist(5 if left else 13, flips, seen=seen), target=target, damage=(1, 2, 4))
    found = outcome(question)
    assert (found.success, found.damage) == listed_outcome(question)


def test_a_red_joker_flipped_beside_the_black_does_not_bar_cheating():
    only_jokers = tuple(card for card in DECK if card not in ("RJ", "BJ"))
    low_flip = tuple(card for card in DECK if card not in ("1R", "13R"))
    question = Question(Duellist(0, hand=("13R",), seen=low_flip), Duellist(5, flips=1, seen=only_jokers))
    assert outcome(question).success == 1


def test_each_soulstone_is_the_same_duel_with_what_it_buys():
    def duel(flips=0, suits=(), their_flips=0, prevention=False):
        return Question(Duellist(6, flips, suits), Duellist(5, their_flips), 12, ("T",), (2, 3, 5), 1, prevention)

    bought = [duel(flips=1), duel(suits=("T",)), duel(their_flips=1), duel(prevention=True)]
    assert [stone.outcome for stone in odds(duel()).stones] == [outcome(question) for question in bought]
