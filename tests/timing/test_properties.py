"""What holds in any encounter, and where the encounter must agree with the referee and the odds."""

from collections import Counter
from contextlib import suppress
from math import sqrt
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from estandarte.narration.timing.log import log_lines
from estandarte.narration.timing.questions import option_name, question_rulings, question_text
from estandarte.narration.timing.samples import sample_crews
from estandarte.refusal import Refusal
from estandarte.timing import crews, odds, order
from estandarte.timing.cards import DECK, VALUE, in_order
from estandarte.timing.encounter import Entrant, Event, Opening, State, begin, commands, decide, fold, view
from estandarte.timing.encounter import events as facts
from estandarte.timing.encounter.autoplay import any_decision
from estandarte.timing.encounter.tasks import Ask
from tests.timing.table import ANA, BETO, Table, attack, model

STORED_EVENTS = msgspec.json.Decoder(tuple[Event, ...])


def any_effects(dice, tests=True):
    def one():
        on = dice.choice(["other", "other", "self", "area"])
        plain = [
            crews.Damage(flip=(1, 2, 3), blasts=(0, 0, 0) if on == "area" else (0, 1, 2), on=on),
            crews.Damage(amount=1, on=on),
            crews.Heal(2, on),
            crews.Give(dice.choice(["Fast", "Slow", "Hex"]), dice.choice([1, 1, -1]), on),
            crews.Draw(dice.randint(1, 6), on),
            crews.Modify(dice.randint(-2, 2), dice.randint(-2, 2)),
            crews.Reminder("Look", "push", on),
        ]
        return (
            crews.SimpleDuel("willpower", 12, any_effects(dice, False), on=on)
            if tests and dice.random() < 0.1
            else dice.choice(plain)
        )

    return tuple(one() for _ in range(dice.randint(1, 2)))


def any_crew(dice):
    def triggers():
        return tuple(
            crews.Trigger(name, (), any_effects(dice), dice.choice([None, *crews.STEP_TIMINGS[:8]])) for name in "XY"
        )

    def one(name):
        timings, roles = crews.STEP_TIMINGS + crews.TURN_TIMINGS, ["attacker", "defender", "friend", "enemy"]
        abilities = (
            crews.Ability(one, dice.choice(timings), any_effects(dice), dice.choice(roles), one == "P") for one in "PQ"
        )
        actions = (
            attack(*any_effects(dice), flips=dice.randint(-3, 3), triggers=triggers()),
            crews.Action("Ponder", cost=0, target=9, steps=any_effects(dice)),
        )
        return model(name, 12, stones=True, actions=actions, triggers=triggers(), abilities=tuple(abilities))

    return crews.Crew("Any", (one("A"), one("B")), 4)


def any_change(state, dice):
    seat, name = dice.randrange(2), dice.choice(list(state.figures))
    return dice.choice(
        [
            commands.SetWounds(seat, name, dice.randrange(4)),
            commands.SetCondition(seat, name, dice.choice(["slow", "Hex"]), dice.randrange(3)),
            commands.SetCounters(seat, stones=dice.randrange(3), action_points=dice.choice([None, 0, 2])),
            commands.DrawCard(seat),
            commands.DiscardCard(seat, dice.choice(state.players[seat].hand or DECK)),
        ]
    )


def random_encounter(seed):
    """Each state in turn, with the events that led to it."""
    dice = Random(seed)
    both = sample_crews().values() if seed % 3 == 0 else (any_crew(dice), any_crew(dice))
    opening = Opening(
        tuple(map(Entrant, ("Ana", "Beto"), both)), dice.choice(["site", "real"]), dice.choice(["article", "faq"])
    )
    state, command = begin(opening), commands.Start()
    for _ in range(20_000):
        with suppress(*([] if isinstance(command, commands.Decide) else [Refusal])):
            events = decide(state, command)
            state = fold(state, events)
            yield state, events
        if state.phase == "over":
            return
        command = any_change(state, dice) if dice.random() < 0.03 else any_decision(state.question, dice)
    pytest.fail("the encounter did not end")


@pytest.mark.parametrize("seed", range(24))
def test_a_random_encounter_ends_with_54_cards_each_at_every_step_and_can_be_stored_and_told(seed):
    for state, events in random_encounter(seed):
        for player in state.players:
            assert sorted(player.deck + player.hand + player.table + player.discards) == sorted(DECK)
            assert min(player.stones, player.held, player.deck_size) >= 0
        assert STORED_EVENTS.decode(msgspec.json.encode(events)) == events
        seen = view(state, state.question and state.question.seat, events)
        told = [line.text for line in log_lines(seen)]
        if question := seen.question:
            told += [question_text(question).prompt, *(option_name(question, one) for one in question.options[:2])]
            told += [ruling.text for ruling in question_rulings(seen, question)]
            assert question.least or question_text(question).decline
        assert all(text and "None" not in text and "%" not in text for text in told)
    assert 5 <= state.turn <= 10
    assert msgspec.json.decode(msgspec.json.encode(state), type=State) == state


@pytest.mark.parametrize("seed", [0, 3, 5, 6])
def test_what_a_viewer_gets_does_not_depend_on_the_other_hand(seed):
    def swapped(player):
        hidden = player.deck + player.hand
        return replace(player, hand=in_order(hidden[: player.held]), deck=in_order(hidden[player.held :]))

    dice, table = Random(seed), Table(*(crew.models for crew in sample_crews().values()), cards="site", stones=3)
    while table.question:
        ana, beto = table.state.players
        other = replace(table.state, players=(swapped(ana), beto))
        if set(table.question.options) & set(ana.hand) and table.question.seat == ANA:
            progress = other.progress
            other = replace(other, progress=replace(progress, question=replace(progress.question, options=("RJ",))))
        events = [
            replace(one, cards=("RJ",)) if isinstance(one, facts.Drew) and one.seat == ANA else one
            for one in table.events
        ]
        for viewer in (BETO, None):
            assert view(other, viewer, events) == view(table.state, viewer, table.events)
        assert view(table.state, ANA).players[ANA].hand == ana.hand
        table.events.clear()
        table.send(any_decision(table.question, dice))


@pytest.mark.parametrize("seed", range(60))
def test_an_action_resolves_in_the_order_that_the_referee_gives(seed):
    dice = Random(seed)
    timings = [f"{word} {step}" for word in ("when", "after") for step in ("damage", "kill", "push")]
    owners = {"Duelist": "Ana", "Lookout": "Ana", "Brute": "Beto", "Hound": "Beto", "Crow": "Beto"}
    roles = {"Duelist": "attacker", "Lookout": "enemy", "Brute": "defender", "Hound": "friend", "Crow": "friend"}
    effects, models = [], {}
    for name, role in roles.items():
        result = "after succeeding" if name == "Duelist" else "after failing"
        ability = crews.Ability(f"{name} ability", dice.choice([*timings, result]), (), role)
        trigger = crews.Trigger(f"{name} trigger", (), (), dice.choice([*timings, result, None]))
        action = attack(crews.Damage(amount=5), crews.Reminder("push", "push"), triggers=(trigger,))
        models[name] = model(name, abilities=(ability,), triggers=(trigger,), actions=(action,))
        effects.append(order.Effect(ability.name, name, "ability", ability.timing))
        if role in ("attacker", "defender"):
            effects.append(order.Effect(trigger.name, name, "trigger", trigger.timing))
    players, reading = tuple(dice.sample(["Ana", "Beto"], 2)), dice.choice(["article", "faq"])
    table = Table(list(models.values())[:2], list(models.values())[2:], reading=reading).say("5T", "4T", players[0])
    if players[0] == "Beto":
        table.say("Hound", None)
    table.strike()
    while table.question.ask is not Ask.ACT:
        table.say(table.question.options[:1])
    situation = order.Situation(
        "action",
        players,
        owners,
        "Duelist",
        "Brute",
        "defender",
        ("damage", "kill", "push"),
        ("Brute",),
        tuple(effects),
        reading,
    )
    wanted = [name for group in order.order(situation) for name in group.effects if name != "kill"]
    assert [event.name for event in table.of(facts.EffectLost)] == [lost.id for lost in order.lost_triggers(situation)]
    assert wanted == [name.replace("hurt Brute", "damage") for name in table.story if name != "kill Brute"]


def as_the_odds_assume(state, question):
    """The attacker needs a Crow, and cheats in the lowest card that wins."""
    scene = state.progress.scenes[-1]
    if question.ask is Ask.KEEP:
        needs_suit = question.about == "duel" and question.seat == ANA
        return (max(question.options, key=lambda card: (needs_suit and card[-1] in "CJ", VALUE[card])),)
    if (question.ask, question.seat, question.about) != (Ask.CHEAT, ANA, "duel"):
        return ()
    enough = max(11, 5 + VALUE[scene.defence.card]) - 6
    winners = [card for card in (scene.attack.card, *question.options) if card[-1] in "CJ" and VALUE[card] >= enough]
    return () if scene.attack.card in winners else tuple(sorted(winners, key=VALUE.get)[:1])


def test_the_odds_agree_with_the_encounters_own_frequencies():
    hand, rounds = ("2R", "6C", "10C", "13M"), 3000
    action = attack(crews.Damage(flip=(2, 3, 5)), stat=6, flips=1, target=11, needs=("C",))
    table = Table([model("Duelist", actions=(action,))], [model("Brute", 30, armor=1)], cards="site").skip_to(
        Ask.FIRST_PLAYER
    )
    table.say("Ana").activate("Duelist").say("Strike")
    seen = DECK[30:44:2]
    ana = replace(table.state.players[ANA], hand=hand, held=4, discards=seen, deck=in_order(set(DECK) - {*hand, *seen}))
    beto = table.state.players[BETO]
    found = Counter()
    for number in range(rounds):
        state, choice = replace(table.state, players=(ana, beto)), ("Brute",)
        for step in range(9):
            state = fold(state, decide(state, commands.Decide(state.question.seat, choice, seed=f"{number}.{step}")))
            if state.question.ask is Ask.ACT:
                break
            choice = as_the_odds_assume(state, state.question)
        found[30 - state.figures["Brute"].wounds] += 1
    sides = odds.Duellist(6, 1, hand=hand, seen=seen), odds.Duellist(5, seen=beto.hand + beto.discards)
    exact = odds.outcome(odds.Question(*sides, 11, ("C",), (2, 3, 5), 1)).damage
    assert set(found) == set(exact)
    for amount, chance in exact.items():
        assert abs(found[amount] / rounds - chance) < 3.5 * sqrt(chance * (1 - chance) / rounds)
