"""The four phases, statement by statement."""

import pytest

from estandarte.refusal import Refusal
from estandarte.timing.crews import Ability, Action, Condition, Damage, Give
from estandarte.timing.encounter import commands
from estandarte.timing.encounter import events as facts
from estandarte.timing.encounter.tasks import Ask
from tests.timing.table import ANA, BETO, Table, attack, model


def pair(**more):
    return Table([model("Duelist")], [model("Brute")], **more)


def test_a_turn_is_draw_initiative_activation_and_end():
    table = pair().skip_to(Ask.DISCARD)
    phases = [(event.turn, event.phase) for event in table.of(facts.PhaseBegan)]
    assert phases == [(1, "draw"), (1, "initiative"), (1, "activation"), (1, "end"), (2, "draw")]


def test_discards_are_shuffled_in_before_discarding_at_will_and_drawing_to_six():
    table = pair(cards="site").skip_to(Ask.DISCARD)
    seat = table.question.seat
    hand = table.state.players[seat].hand
    assert (len(table.state.players[seat].deck), table.question.options) == (48, hand)
    table.say(hand[:2], None)
    player = table.state.players[seat]
    assert (player.discards[:2], len(player.hand)) == (hand[:2], 6)
    assert set(player.hand) & set(hand) == set(hand[2:])


def test_a_soulstone_draws_two_and_then_discards_two():
    table = pair(cards="site", stones=1).say("yes")
    assert (table.asked, len(table.question.options), table.question.least) == ((Ask.DISCARD_DOWN, ANA), 8, 2)
    ana = table.say(table.question.options[:2]).state.players[ANA]
    assert (len(ana.hand), len(ana.discards), ana.stones) == (6, 2, 0)


def test_the_winner_of_the_initiative_chooses_player_one_who_activates_first():
    table = pair().say("3R", "9R")
    assert table.asked == (Ask.FIRST_PLAYER, BETO)
    assert table.say("Ana").asked == (Ask.ACTIVATE, ANA)


def test_a_soulstone_flips_initiative_again():
    table = pair(stones=1).say(None, None, "3R", "9R")
    assert table.asked == (Ask.REFLIP, ANA)
    assert table.say("yes", "12R", None).asked == (Ask.FIRST_PLAYER, ANA)
    assert [player.stones for player in table.state.players] == [0, 1]


def test_tied_initiative_is_flipped_again():
    assert pair().say("9R", "9M", "2R", "1R").asked == (Ask.FIRST_PLAYER, ANA)


def test_activations_alternate_and_a_player_with_none_left_is_skipped():
    table = Table([model("A1"), model("A2"), model("A3")], [model("B1")]).skip_to(Ask.SCORE)
    assert [event.model for event in table.of(facts.ActivationBegan)] == ["A1", "B1", "A2", "A3"]


def test_the_controller_orders_start_effects_before_action_points_and_end_effects_after_the_actions():
    abilities = (
        Ability("wake", "activation start", (Give("Fast"),)),
        Ability("stretch", "activation start", ()),
        Ability("rest", "activation end", ()),
    )
    table = Table([model("Duelist", abilities=abilities)], [model("Brute")]).activate("Duelist")
    assert table.asked == (Ask.ORDER, ANA)
    assert table.say("Duelist: stretch").question.amount == 3
    assert table.say("walk", "walk", "walk").question.options == ("Duelist: rest", "Duelist: Fast")
    assert table.say("Duelist: Fast").story == ["stretch", "wake", "Fast", "rest"]


@pytest.mark.parametrize(
    ("master", "conditions", "points"),
    [(False, [], 2), (True, [], 3), (False, ["slow"], 1), (True, ["fast"], 4), (False, ["fast", "slow"], 2)],
)
def test_action_points_are_two_or_a_masters_three_changed_by_fast_and_slow(master, conditions, points):
    table = Table([model("Duelist", master=master)], [model("Brute")])
    for condition in conditions:
        table.send(commands.SetCondition(ANA, "Duelist", condition, 1))
    assert table.activate("Duelist").question.amount == points


def test_slow_outlasts_the_upkeep_and_ends_with_the_models_next_activation():
    table = pair().activate("Duelist").send(commands.SetCondition(BETO, "Duelist", "Slow", 1))
    assert table.skip_to(Ask.DISCARD).conditions("Duelist") == {"Slow": 1}
    assert table.activate("Duelist").question.amount == 1
    assert table.say("walk").conditions("Duelist") == {}


def test_an_action_must_be_paid_for_and_a_free_one_is_taken_once():
    actions = (Action("Heave", cost=2), Action("Wink", cost=0))
    table = Table([model("Duelist", actions=actions)], [model("Brute")]).activate("Duelist")
    assert table.say("walk").question.options == ("Wink", "walk")
    assert table.say("Wink").question.options == ("walk",)
    assert table.say("walk").asked == (Ask.ACTIVATE, BETO)


@pytest.mark.parametrize(("sight", "ask"), [(True, Ask.TARGET_IN_SIGHT), (False, Ask.TARGET)])
def test_a_target_needs_line_of_sight_unless_the_action_says_otherwise(sight, ask):
    table = Table([model("Duelist", actions=(attack(sight=sight),))], [model("Brute")]).activate("Duelist")
    assert table.say("Strike").asked == (ask, ANA)
    assert table.say(None).question.amount == 2, "with no target, nothing is paid"


def test_upkeep_goes_through_player_ones_models_one_by_one_and_ends_what_has_no_stated_duration():
    burning = Condition("Alight", upkeep=(Damage(amount=1),), scales=True)
    ana = [model("A1", abilities=(Ability("mend", "upkeep", ()),)), model("A2")]
    table = Table(ana, [model("B1")], conditions=[burning, Condition("Cursed", lasts="encounter")])
    for name, condition, value in [("A1", "Alight", 2), ("A2", "Dazed", 1), ("B1", "Alight", 1), ("B1", "Cursed", 1)]:
        table.send(commands.SetCondition(ANA, name, condition, value))
    table.say("9R", "2R", "Beto").skip_to(Ask.ORDER)
    assert (table.story, table.asked) == (["Alight", "hurt B1"], (Ask.ORDER, ANA))
    assert table.say("A1: mend").story[2:] == ["mend", "Alight", "hurt A1", "Dazed"]
    assert (table.wounds("A1"), table.conditions("A2"), table.conditions("B1")) == (3, {}, {"Cursed": 1})


def to_the_last_flip(table, turn):
    while table.skip_to(Ask.SCORE).state.turn < turn:
        table.say("1", "0")
        if table.question.about == "last_turn":
            table.say("13M")
    return table.say("0", "2")


def test_victory_points_add_up_and_no_card_is_flipped_for_the_end_before_turn_five():
    table = to_the_last_flip(pair(), 5)
    assert ([player.points for player in table.state.players], table.of(facts.LastTurnChecked)) == ([4, 2], [])
    assert table.asked == (Ask.FLIP, table.state.first)


@pytest.mark.parametrize(
    ("turn", "card", "goes_on"),
    [(5, "10C", True), (5, "9C", False), (6, "11C", True), (6, "10C", False), (5, "BJ", False)],
)
def test_there_is_another_turn_if_an_uncheatable_card_beats_the_turn_by_more_than_four(turn, card, goes_on):
    table = to_the_last_flip(pair(), turn).say(card)
    assert (table.state.turn, table.state.phase, table.state.winner) == (
        (turn + 1, "draw", None) if goes_on else (turn, "over", ANA)
    )


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (commands.Decide(BETO, ("3R",)), "not_your_decision"),
        (commands.Decide(ANA, ("3X",)), "not_an_option"),
        (commands.Decide(ANA, ()), "wrong_count"),
        (commands.Decide(ANA, ("3R", "3R")), "named_twice"),
        (commands.Start(), "already_started"),
        (commands.SetWounds(ANA, "Brute", 6), "out_of_range"),
        (commands.SetWounds(ANA, "Ghost", 1), "unknown_model"),
        (commands.SetCondition(ANA, "Brute", " ", 1), "condition_name"),
        (commands.SetCounters(ANA, action_points=1), "nobody_active"),
    ],
)
def test_an_illegal_command_gets_a_reason(command, code):
    with pytest.raises(Refusal) as refused:
        pair().send(command)
    assert refused.value.code == code


def test_a_real_card_cannot_be_flipped_twice_before_a_shuffle():
    with pytest.raises(Refusal, match="card_elsewhere"):
        pair().say("9R", "9M", "9R")
