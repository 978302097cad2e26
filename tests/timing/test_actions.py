"""An action from the duel to the removals, statement by statement."""

import pytest
from msgspec.structs import replace

from estandarte.timing.cards import DECK
from estandarte.timing.crews import Ability, Action, Damage, Draw, Give, Heal, Modify, Reminder, SimpleDuel, Trigger
from estandarte.timing.encounter import commands
from estandarte.timing.encounter import events as facts
from estandarte.timing.encounter.run import CHAIN_LIMIT
from estandarte.timing.encounter.tasks import Ask
from tests.timing.table import ANA, BETO, HIT, Table, attack, model

FLIP = Damage(flip=(2, 3, 5))
PUSH = Reminder("push", "push")


def duel(action, brute=None, *, duelist=None, ana=(), beto=(), **more):
    attacker = model("Duelist", actions=(action,), **(duelist or {}))
    return Table([attacker, *ana], [model("Brute", **(brute or {})), *beto], **more)


def trigger(name, timing=None, *effects):
    return (Trigger(name, (), effects, timing),)


def ability(name, timing, *effects, **more):
    return {"abilities": (Ability(name, timing, effects, **more),)}


def test_a_duel_is_stones_flip_cheat_triggers_and_then_success():
    table = duel(
        attack(HIT, triggers=trigger("a")),
        {"stones": True, "triggers": trigger("b")},
        duelist={"stones": True},
        stones=1,
    )
    table.activate("Duelist").say("Strike", "Brute")
    asked = []
    for answer in [None, "plus", ("3R", "4R"), "4R", "8M", "12R", None, "b", "a"]:
        asked.append(table.asked)
        table.say(answer)
    assert asked == [
        (Ask.DUEL_STONE, BETO), (Ask.DUEL_STONE, ANA), (Ask.FLIP, ANA), (Ask.KEEP, ANA), (Ask.FLIP, BETO),
        (Ask.CHEAT, ANA), (Ask.CHEAT, BETO), (Ask.TRIGGER, BETO), (Ask.TRIGGER, ANA),
    ]  # fmt: skip
    assert table.of(facts.DuelSettled) == [facts.DuelSettled("Duelist", 17, True, "Brute", 13)]


def test_the_attacker_wins_a_tie_and_the_defender_cheats_first_in_one():
    table = duel(attack(HIT)).activate("Duelist").say("Strike", "Brute", "7R", "7M")
    assert table.asked == (Ask.CHEAT, BETO)
    assert table.say(None, None).wounds("Brute") == 3


@pytest.mark.parametrize(("card", "wounds"), [("7C", 3), ("6C", 5), ("13R", 5), ("RJ", 3)])
def test_a_target_number_and_its_suits_must_be_met_in_an_opposed_duel_too(card, wounds):
    table = duel(attack(HIT, target=12, needs=("C",))).say("5T", "4T").strike(cards=(card, "1M"))
    assert table.wounds("Brute") == wounds


def test_a_tactical_action_takes_a_simple_duel_and_a_stone_buys_its_suit():
    action = Action("Brace", stat=5, target=10, needs=("T",), steps=(Give("Braced"),))
    table = duel(action, duelist={"stones": True}, stones=1).activate("Duelist").say("Brace", "T", "5R", None)
    assert table.conditions("Duelist") == {"Braced": 1}


@pytest.mark.parametrize(
    ("flips", "cards", "cheaters"),
    [
        (0, ("BJ", "5M"), [BETO]),
        (0, ("RJ", "5M"), [ANA]),
        (-1, (("4R", "9R"), "5M"), [BETO]),
        (1, (("RJ", "BJ"), "5M"), [BETO]),
    ],
)
def test_no_cheating_on_a_minus_on_ones_black_joker_or_against_the_red(flips, cards, cheaters):
    table = duel(attack(flips=flips)).say("5T", "4T").activate("Duelist").say("Strike", "Brute", *cards)
    asked = []
    while table.question.ask is Ask.CHEAT:
        asked.append(table.question.seat)
        table.say(None)
    assert asked == cheaters


def test_a_minus_keeps_the_lowest_or_the_red_joker_and_flips_four_cards_at_most():
    table = duel(attack(flips=-5)).say("5T", "4T").activate("Duelist").say("Strike", "Brute", ("RJ", "3R", "3C", "9M"))
    assert table.question.options == ("RJ", "3R", "3C")


def test_a_trigger_needs_its_suit():
    triggers = (Trigger("ram", ("R",), ()), Trigger("crow", ("C",), ()), Trigger("rams", ("R", "R"), ()))
    assert duel(attack(triggers=triggers)).strike().question.options == ("ram",)


def test_a_trigger_with_no_timing_resolves_before_the_other_side_declares():
    table = duel(attack(HIT, triggers=trigger("feint")), {"triggers": trigger("brace")}).strike().say("brace")
    assert (table.story, table.asked, table.of(facts.DuelSettled)) == (["brace"], (Ask.TRIGGER, ANA), [])


def test_an_ability_after_fires_at_once_and_a_trigger_after_waits_for_every_step():
    brute = {"triggers": trigger("spite", "after failing"), **ability("acid", "after damage")}
    table = duel(attack(HIT, PUSH, triggers=trigger("gore", "after damage")), brute).strike().say("spite", "gore", None)
    assert table.story == ["hurt Brute", "acid", "push", "spite", "gore"]


def test_triggers_go_defender_first_then_abilities_attacker_defender_player_one_player_two():
    table = duel(
        attack(HIT, triggers=trigger("lunge", "when damage")),
        {"triggers": trigger("brace", "when damage"), **ability("hide", "when damage")},
        duelist=ability("edge", "when damage", role="attacker"),
        ana=[model("Lookout", **ability("watch", "when damage", role="enemy"))],
        beto=[model(name, **ability(name.lower(), "when damage", role="friend")) for name in ("Hound", "Crow")],
    )
    table.say("5T", "4T", "Beto", "Hound", None).strike().say("brace", "lunge")
    assert table.asked == (Ask.ORDER, BETO)
    assert table.say("Crow: crow").story == ["brace", "lunge", "edge", "hide", "crow", "hound", "watch", "hurt Brute"]


def test_after_a_miss_only_the_effects_for_that_result_resolve():
    brute = {"triggers": trigger("riposte", "after succeeding", HIT), **ability("sulk", "after failing")}
    table = duel(
        attack(HIT, triggers=trigger("gore", "after damage")),
        brute,
        duelist=ability("curse", "after failing", role="attacker"),
    )
    assert table.strike(cards=("2R", "9M")).say("gore", "riposte").story == ["curse", "riposte", "hurt Duelist"]


@pytest.mark.parametrize(
    ("reading", "ending"),
    [("article", ["spite", "hurt Duelist", "gore", "remove Brute"]), ("faq", ["gore", "remove Brute"])],
)
def test_a_model_dies_at_zero_wounds_but_stays_for_the_after_triggers(reading, ending):
    brute = {"wounds": 2, "triggers": trigger("spite", "after failing", HIT), **ability("burst", "after kill")}
    table = (
        duel(attack(HIT, triggers=trigger("gore", "after damage")), brute, reading=reading)
        .strike()
        .say("spite", "gore")
    )
    assert table.story == ["hurt Brute", "kill Brute", "burst", *ending]


@pytest.mark.parametrize(
    ("wounds", "story"),
    [(4, ["hurt Brute", "hurt Brute", "kill Brute", "loot", "remove Brute"]), (5, ["hurt Brute"] * 2)],
)
def test_a_trigger_on_the_kill_waits_for_one(wounds, story):
    assert (
        duel(attack(HIT, HIT, triggers=trigger("loot", "when kill")), {"wounds": wounds}).strike().say("loot").story
        == story
    )


@pytest.mark.parametrize(
    ("card", "count", "cheats"),
    [("1R", 3, False), ("2R", 2, False), ("6R", 2, False), ("7R", 1, True), ("11R", 1, True), ("12R", 2, True)],
)
def test_the_margin_sets_the_damage_flip(card, count, cheats):
    table = duel(attack(FLIP)).strike(cards=(card, "1M"))
    assert table.question.amount == count
    table.say(("3T", "3C", "3M")[:count])
    assert (table.question.ask is Ask.CHEAT) == cheats


@pytest.mark.parametrize(
    ("card", "armor", "lost"),
    [("5T", 0, 2), ("6T", 0, 3), ("10T", 1, 2), ("11T", 0, 5), ("RJ", 0, 7), ("1T", 4, 1), ("BJ", 1, 0)],
)
def test_damage_goes_by_band_and_armour_leaves_at_least_one(card, armor, lost):
    table = duel(attack(FLIP), {"wounds": 9, "armor": armor}).say("4C", "3C").strike().say(card).skip_to(Ask.ACT)
    assert table.wounds("Brute") == 9 - lost


@pytest.mark.parametrize(("card", "lost"), [("BJ", 4), ("1T", 3), ("6T", 2), ("13T", 1), ("RJ", 0)])
def test_a_stone_buys_a_prevention_flip(card, lost):
    table = duel(attack(Damage(amount=4)), {"stones": True}, stones=1).say(None, None, "4C", "3C")
    table.activate("Duelist").say("Strike", "Brute", None, "9R", "2M", None, None, "yes", card)
    assert table.wounds("Brute") == 5 - lost


def test_triggers_and_abilities_change_the_damage_flip_that_they_come_before():
    action = attack(FLIP, triggers=trigger("crit", "when damage", Modify(amount=1)))
    table = duel(action, ability("tough", "when damage", Modify(flips=-1))).strike().say("crit", ("3T", "12T"))
    assert table.wounds("Brute") == 2


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize(("dealt", "extra", "lost"), [(3, 0, 0), (4, 0, 1), (1, 0, 0), (1, 3, 1), (2, 1, 0)])
def test_the_defender_gets_the_best_order_of_armour_and_reductions(dealt, extra, lost, flipped):
    damage = Damage(flip=(dealt, 9, 9)) if flipped else Damage(amount=dealt)
    brute = {"wounds": 9, "armor": 1, **ability("smoke", "when damage", Modify(amount=-2))}
    table = duel(attack(damage, triggers=trigger("crit", "when damage", Modify(amount=extra))), brute)
    table.strike().say("crit", *["3T"] * flipped).skip_to(Ask.ACT)
    [hurt] = table.of(facts.Damaged)
    assert (table.wounds("Brute"), hurt.amount + hurt.armor + hurt.reduced) == (9 - lost, dealt + extra)


def test_a_reduction_is_spent_on_one_damage():
    table = duel(attack(HIT, HIT, triggers=trigger("pull", None, Modify(amount=-9)))).strike().say("pull")
    assert [hurt.amount for hurt in table.of(facts.Damaged)] == [0, 2]


def test_the_attacker_orders_a_damage_flip_and_its_blasts_which_deal_a_band_less():
    table = duel(attack(Damage(flip=(1, 3, 4), blasts=(0, 1, 2))), beto=[model("Hound")], ana=[model("Lookout")])
    table.strike().say("12T", None)
    assert (table.asked, table.question.amount) == ((Ask.BLAST, ANA), 2)
    assert table.say(("Hound", "Lookout")).asked == (Ask.ORDER, ANA)
    assert table.say("Hound", "Brute").story == ["hurt Hound", "hurt Brute", "hurt Lookout"]
    assert [table.wounds(name) for name in ("Brute", "Hound", "Lookout")] == [1, 2, 2]


def test_the_player_whose_model_made_a_pulse_orders_it():
    table = duel(
        attack(HIT), ability("gas", "after damage", Damage(amount=1, on="area")), ana=[model("Lookout")]
    ).strike()
    assert table.say(("Duelist", "Lookout")).asked == (Ask.ORDER, BETO)
    assert table.say("Lookout").story == ["hurt Brute", "gas", "hurt Lookout", "hurt Duelist"]


def test_player_one_takes_duels_from_one_event_with_their_effects_and_then_player_two():
    song = Action("Song", steps=(SimpleDuel("willpower", 12, (HIT,), on="area"),))
    table = (
        duel(song, ana=[model("Lookout"), model("Page")]).activate("Duelist").say("Song", ("Brute", "Lookout", "Page"))
    )
    assert (table.asked, table.question.options) == ((Ask.ORDER, ANA), ("Lookout", "Page"))
    table.say("Page", "2R", None, "7R", None, "6R", None)
    assert [(event.model, event.won) for event in table.of(facts.DuelSettled)] == [
        ("Page", False),
        ("Lookout", True),
        ("Brute", False),
    ]
    assert table.story == ["hurt Page", "hurt Brute"]


def test_an_effect_that_causes_effects_finishes_before_the_next():
    brute = {"abilities": (Ability("acid", "after damage", (Damage(amount=5),)),)}
    crow = model("Crow", **ability("caw", "after damage", role="friend"))
    table = duel(attack(HIT, PUSH), brute, duelist=ability("last word", "after kill"), beto=[crow]).strike().say(None)
    assert table.story == [
        "hurt Brute",
        "acid",
        "hurt Duelist",
        "kill Duelist",
        "last word",
        "caw",
        "push",
        "remove Duelist",
    ]
    assert table.asked == (Ask.ACTIVATE, BETO)


def test_an_endless_chain_is_stopped_with_a_message_and_the_action_goes_on():
    mirror = ability("mirror", "after damage", Heal(2, "self"), HIT)
    table = duel(attack(HIT, triggers=trigger("gore", "after damage")), mirror, duelist=mirror).strike().say("gore")
    assert (len(table.of(facts.ChainStopped)), table.story.count("mirror"), table.story[-1]) == (1, CHAIN_LIMIT, "gore")
    assert table.say("Strike", "Brute", "9C", "2C", None, None, None).story.count("mirror") == 2 * CHAIN_LIMIT


def test_nobody_is_asked_to_order_the_effects_of_a_stopped_chain():
    loop = (Heal(2, "self"), HIT)
    mirrors = {"abilities": tuple(Ability(name, "after damage", loop) for name in ("one", "two", "three"))}
    table = duel(attack(HIT), mirrors, duelist=mirrors).strike()
    while not table.of(facts.ChainStopped):
        table.say(table.question.options[0])
    assert table.asked == (Ask.ACT, ANA)


def test_an_optional_ability_is_offered_to_its_player():
    table = duel(attack(HIT), ability("aura", "after damage", optional=True)).strike()
    assert table.asked == (Ask.APPLIES, BETO)
    assert table.say(None).story == ["hurt Brute"]


def test_a_reminder_stops_play_and_a_change_by_hand_can_save_a_killed_model():
    brute = {
        "wounds": 2,
        "abilities": (Ability("stubborn", "when kill", (Reminder("stay at 1"),)), Ability("burst", "after kill", ())),
    }
    table = duel(attack(HIT), brute).strike()
    assert (table.asked, table.question.about) == ((Ask.REMINDER, BETO), "stay at 1")
    table.send(commands.SetWounds(BETO, "Brute", 1)).say(None)
    assert (table.story, table.wounds("Brute")) == (["hurt Brute", "kill Brute", "stubborn", "stay at 1"], 1)


def test_a_kill_by_hand_sets_off_abilities_and_the_question_is_asked_afresh():
    table = duel(attack(HIT), ability("burst", "after kill"), beto=[model("Hound")]).activate("Duelist").say("Strike")
    table.send(commands.SetWounds(ANA, "Brute", 0))
    assert (table.story, table.question.options) == (["kill Brute", "burst", "remove Brute"], ("Hound",))


def test_a_card_drawn_past_six_means_a_discard():
    table = duel(Action("Study", steps=(Draw(2),))).activate("Duelist").say("Study")
    assert (table.asked, table.question.least) == ((Ask.DISCARD_DOWN, ANA), 2)


def test_a_deck_that_runs_out_in_a_flip_is_rebuilt_from_the_discards():
    table = duel(attack(flips=2)).activate("Duelist")
    ana, beto = table.state.players
    table.state = replace(table.state, players=(replace(ana, deck=DECK[:7], discards=DECK[7:]), beto))
    assert table.say("Strike", "Brute").question.amount == 1
    assert table.say("1R").question.amount == 2
    assert set(DECK) - set(table.question.options) == {"1R"}
