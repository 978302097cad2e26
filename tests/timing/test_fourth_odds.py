"""The fourth edition's odds and advice against listing every way that small decks can fall.

The listing shares no rule with the product.
"""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest
from msgspec.structs import replace

from estandarte.timing.cards import DECK
from estandarte.timing.fourth.odds import odds
from estandarte.timing.fourth.question import Duellist, Question, checked
from tests.timing.test_odds import flips_of, has, kept, value


def printed(side):
    return [*side.suits, *([side.empower[-1]] if side.empower not in (None, "BJ") else [])]


def playable(side):
    return sorted((card for card in side.hand if card != side.empower), key=DECK.index)


def unseen(side):
    return [card for card in DECK if card not in (*side.hand, *side.seen, side.empower, side.card)]


def cards_kept(side, **liking):
    if side is None or side.card:
        return {side and side.card: 1}
    flips, chances = side.flips + bool(side.empower), Counter()
    for chance, cards, *_ in flips_of(unseen(side), list(side.seen), flips):
        chances[kept(cards, flips, **liking)] += chance
    return chances


def judged(question, own, other):
    """Raises and damage, or None for a miss."""
    total = question.attacker.stat + value(own)
    rival = question.defender.stat + value(other) if other else -99
    margin = total - max(rival, -99 if question.target is None else question.target)
    if margin < 0 or not has(own, printed(question.attacker), question.needs):
        return None
    raises = len(range(question.raise_value, margin + 1, question.raise_value)) + (own == "RJ")
    damage = question.damage + raises * question.per_raise
    for reduction, floor in ((question.armor, 1), (total == rival, 0), (question.cover, 0)):
        damage = max(damage - reduction, min(floor, damage))
    return raises, damage


def is_free(side, card, rival, rival_card):
    return not side.cheated and card != "BJ" and not (rival_card == "RJ" and not rival.cheated)


def duels(question, likes=lambda card: True, spent=()):
    """Chance, the attacker's final card, the card cheated, and the result."""
    attacker, defender = question.attacker, question.defender
    attacks = cards_kept(attacker, suited=lambda card: has(card, printed(attacker), question.needs), liked=likes)
    for (own, chance), (other, other_chance) in product(attacks.items(), cards_kept(defender).items()):
        cheated = None
        if judged(question, own, other) is None:
            if is_free(attacker, own, defender, other):
                winners = [one for one in playable(attacker) if one not in spent and judged(question, one, other)]
                cheated = min(winners, key=lambda card: (value(card), not likes(card)), default=None)
                own = cheated or own
        elif defender and is_free(defender, other, attacker, own):
            winners = [one for one in playable(defender) if one not in spent and not judged(question, own, one)]
            cheated = min(winners, key=value, default=None)
            other = cheated or other
        yield chance * other_chance, own, cheated, judged(question, own, other)


def listed(question):
    success, raises, damage, cheats = 0, Counter(), Counter(), Counter()
    for chance, _, cheated, result in duels(question):
        success += chance if result else 0
        raises[(result or (0, 0))[0]] += chance
        damage[(result or (0, 0))[1]] += chance
        if cheated:
            cheats[cheated] += chance
    return success, dict(raises), dict(damage), dict(cheats)


def figures(outcome):
    return outcome.success, outcome.raises, outcome.damage, outcome.cheats


def small_side(dice, size, with_hand, is_down):
    pool = ["RJ", "BJ", *dice.sample([card for card in DECK if value(card) in (1, 3, 5, 6, 10, 13)], 14)]
    dice.shuffle(pool)
    hand = tuple(pool[size : size + dice.randint(1, 7)]) if with_hand else ()
    empower = dice.choice([None, *(card for card in pool[size : size + 2] if value(card) <= 5)])
    card = pool[-1] if is_down else None
    return Duellist(
        stat=dice.randint(3, 7),
        flips=dice.randint(-4, 3),
        suits=tuple(dice.sample("RC", dice.randint(0, 1))),
        hand=hand,
        seen=tuple(one for one in DECK if one not in (*pool[:size], *hand, empower, card)),
        card=card,
        cheated=is_down and dice.random() < 0.2,
        empower=empower,
        held=dice.randint(1, 3) if is_down and not hand else None,
    )


def small_question(seed, is_down=False):
    dice = Random(seed)
    holder, opposed = dice.choice(["attacker", "attacker", "defender", None]), dice.random() < 0.8
    attacker = small_side(dice, 7, holder == "attacker", is_down)
    question = Question(
        attacker=replace(attacker, triggers=(tuple(dice.choices("RC", k=dice.randint(1, 2))), ("M",))),
        defender=small_side(dice, 6, holder == "defender", is_down) if opposed else None,
        target=dice.randint(5, 15) if not opposed or dice.random() < 0.4 else None,
        needs=tuple(dice.choices("RC", k=dice.choice([0, 0, 0, 1, 1, 2]))),
        damage=dice.randint(0, 4),
        armor=dice.randint(0, 2),
        cover=dice.random() < 0.3,
        per_raise=dice.choice([0, 1, 1, 2]),
        raise_value=dice.choice([3, 5, 5]),
        health=dice.randint(1, 7),
    )
    return checked(question)


def pays(question, suits):
    held, needs = printed(question.attacker), question.needs
    return lambda card: has(card, held, suits, needs if has(card, held, needs) else ())


@pytest.mark.parametrize("seed", range(100))
def test_success_raises_damage_cheats_and_triggers_agree_with_listing_every_flip(seed):
    question = small_question(seed, is_down=seed % 10 == 0)
    found = odds(question)
    assert figures(found.outcome) == listed(question)
    assert [row.suits for row in found.triggers] == list(question.attacker.triggers)
    for row in found.triggers:
        liked = pays(question, row.suits)
        paid = [(chance, result) for chance, own, _, result in duels(question, liked) if liked(own)]
        assert row.available == sum(chance for chance, _ in paid)
        assert row.with_win == sum(chance for chance, result in paid if result)


@pytest.mark.parametrize(("left", "flips"), [(0, 0), (1, 1), (1, -1), (2, 1)])
def test_a_deck_too_short_for_its_flip_is_made_up_from_the_cards_seen(left, flips):
    seen = tuple(card for card in DECK if card not in ("3T", *("7R", "12M")[:left]))
    question = Question(Duellist(5, flips, seen=seen, empower="3T"), target=12, damage=2)
    assert figures(odds(question).outcome) == listed(question)


@pytest.mark.parametrize("seed", [seed for seed in range(100, 170) if small_question(seed).holder])
def test_the_empower_advice_is_the_best_of_trying_every_card(seed):
    question = small_question(seed)
    name, side = question.holder, question.sides[question.holder]
    hand = sorted({*side.hand, side.empower} - {None}, key=DECK.index)
    tried = {
        card: listed(replace(question, **{name: replace(side, hand=tuple(hand), empower=card)}))
        for card in (None, *(card for card in hand if value(card) <= 5))
    }
    advice = odds(question).empower
    assert {option.card: figures(option.outcome) for option in advice.options} == tried
    worth = {
        card: (success, sum(amount * chance for amount, chance in damage.items()))
        for card, (success, _, damage, _) in tried.items()
    }
    pick = max if name == "attacker" else min
    assert advice.best == pick(worth, key=worth.get)
    assert advice.best_for_damage == pick(worth, key=lambda card: (worth[card][1], worth[card][0]))


@pytest.mark.parametrize("seed", range(200, 320))
def test_with_the_cards_down_the_advice_agrees_with_trying_every_card_and_every_hand(seed):
    question = small_question(seed, is_down=True)
    sides, advice = question.sides, odds(question).cheat
    down = {"attacker": question.attacker.card, "defender": question.defender and question.defender.card}
    rivals = {"attacker": "defender", "defender": "attacker"}
    free = [name for name in sides if is_free(sides[name], down[name], sides.get(rivals[name]), down[rivals[name]])]
    assert sorted(advice.may_cheat) == free
    holder = question.holder
    choices = [None, *(playable(sides[holder]) if holder in free else ())]
    assert [option.card for option in advice.options] == choices

    def result(final):
        return judged(question, final["attacker"], final["defender"])

    winning = {}
    for option in advice.options:
        final = down | ({holder: option.card} if option.card else {})
        assert (option.result.success, option.result.raises, option.result.damage) == (
            bool(result(final)),
            *(result(final) or (0, 0)),
        )
        assert option.kills == (option.result.damage >= question.health)
        assert option.triggers == tuple(
            suits for suits in question.attacker.triggers if pays(question, suits)(final["attacker"])
        )
        might = {name: [card] for name, card in final.items()}
        for name in set(free) - {holder}:
            is_useless = name == "attacker" and not has(final[name], printed(sides[name]), question.needs)
            might[name] += [one for one in unseen(sides[name]) if is_useless or value(one) > value(final[name])]
        assert set(option.possible_damage) == {
            (judged(question, *pair) or (0, 0))[1] for pair in product(*might.values())
        }
        loser = "defender" if result(final) else "attacker"
        winning[option.card] = loser != holder
        if loser == holder or loser not in free:
            assert option.reversal is None
            continue
        turning = [one for one in unseen(sides[loser]) if bool(result(final | {loser: one})) != bool(result(final))]
        hands = list(combinations(unseen(sides[loser]), sides[loser].held))
        assert option.reversal.cards == tuple(turning)
        assert option.reversal.chance == Fraction(
            sum(any(one in turning for one in hand) for hand in hands), len(hands)
        )
    assert advice.best == next((card for card in choices if winning[card]), None)
    equals = [option for option in advice.options if winning[option.card] == winning[advice.best]]
    pick = max if holder == "attacker" else min
    assert advice.best_for_damage == pick(equals, key=lambda one: min(one.result.damage, question.health)).card


@pytest.mark.parametrize("seed", range(400, 440))
def test_the_chance_of_a_kill_agrees_with_playing_out_three_attacks(seed):
    question = small_question(seed, is_down=seed % 4 == 0)

    def afterwards(side):
        gone = tuple(card for card in (side.empower, side.card) if card)
        return Duellist(side.stat, side.flips, side.suits, tuple(playable(side)), side.seen + gone)

    later = replace(question, **{name: afterwards(side) for name, side in question.sides.items()})

    def killing(duel, health, attacks, spent=()):
        if health <= 0 or not attacks:
            return int(health <= 0)
        hits = Counter()
        for chance, _, cheated, result in duels(duel, spent=spent):
            hits[(result or (0, 0))[1], cheated] += chance
        return sum(
            chance * killing(later, health - damage, attacks - 1, (*spent, cheated))
            for (damage, cheated), chance in hits.items()
        )

    assert odds(question).kills == tuple(killing(question, question.health, attacks) for attacks in (1, 2, 3))
