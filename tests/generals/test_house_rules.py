"""Movement, battle and victory, and our answers to what the source leaves open."""

import pytest
from msgspec.structs import replace

from estandarte.generals.commands import (
    BuyCar,
    ChooseSide,
    Disband,
    FightOn,
    Flee,
    Instruct,
    March,
    Reinforce,
    Resign,
    Roll,
    Toss,
    Transfer,
)
from estandarte.generals.state import Holding, Result
from tests.generals.table import ATTACKER_WINS, BLUE, BOARD, DEFENDER_WINS, RED, blue, mid_game, new_game, red


def test_a_general_may_spend_his_movement_a_road_at_a_time():
    table = mid_game(red(1, "a", 1)).play(March(RED, 1, "b"), March(RED, 1, "c"))
    table.refuses(March(RED, 1, "e"), "too_far")
    table.refuses(March(RED, 1, "c"), "already_there")
    table.refuses(March(RED, 1, "moon"), "no_such_place")
    table.play(March(RED, 1, "d")).refuses(March(RED, 1, "e"), "movement_spent")


def test_a_march_passes_friends_but_not_enemies():
    mid_game(red(1, "a", 1), red(2, "b", 1)).play(March(RED, 1, "c"))
    mid_game(red(1, "a", 1), blue(1, "b", 1)).refuses(March(RED, 1, "c"), "way_blocked")


def test_a_general_transfers_once_before_moving_and_once_after():
    table = mid_game(red(1, "A", 1), red(2, "b", 1), A=("red", 5)).play(Transfer(RED, None, 1, 2))
    table.refuses(Transfer(RED, None, 1, 1), "already_transferred")
    table.play(March(RED, 1, "b"), Transfer(RED, 1, 2, 1))
    table.refuses(Transfer(RED, 2, 1, 1), "already_transferred")
    table.refuses(March(RED, 1, "c"), "transferred_after_moving")
    assert table.play(March(RED, 2, "e")).army("red.2") == ("e", 2)


@pytest.mark.parametrize(
    ("transfer", "code"),
    [
        (Transfer(RED, 1, 2, 0), "nothing_to_transfer"),
        (Transfer(RED, 1, 2, -1, car=True), "nothing_to_transfer"),
        (Transfer(RED, 1, 2, 3), "not_so_many_to_give"),
        (Transfer(RED, None, 2, 1, car=True), "no_car_to_give"),
        (Transfer(RED, 1, 2, 2), "car_without_army"),
        (Transfer(RED, 1, 2, 0, car=True), "car_without_army"),
    ],
)
def test_a_transfer_hands_over_only_what_there_is_and_never_leaves_the_car_with_a_lone_general(transfer, code):
    mid_game(red(1, "A", 2, car=True), A=("red", 1)).refuses(transfer, code)


def test_a_general_sent_home_does_not_set_out_again_that_turn():
    table = mid_game(red(1, "e", 1), A=("red", 3)).play(Disband(RED, 1), Transfer(RED, None, 1, 3))
    table.refuses(March(RED, 1, "a"), "halted")


def test_the_car_needs_two_of_this_turns_reinforcements_and_an_unbesieged_building():
    mid_game(to_place=1, A=("red", 9)).refuses(BuyCar(RED, "A"), "car_too_dear")
    mid_game(blue(1, "a", 1), to_place=2, MILL=("red", 0)).refuses(BuyCar(RED, "MILL"), "besieged")


def test_the_car_is_lost_with_its_army_or_its_building():
    assert not mid_game(red(1, "c", 2, car=True)).play(Disband(RED, 1)).state.has_car("red")
    table = mid_game(red(1, "b", 1), MILL=("blue", 0, True)).play(March(RED, 1, "MILL"))
    assert table.state.held["MILL"] == Holding("red", 0, car=False)


@pytest.mark.parametrize(("origin", "keeps_car"), [("b", True), ("a", False)])
def test_an_army_that_flees_abandons_a_car_that_has_no_road_left(origin, keeps_car):
    table = mid_game(red(1, origin, 3, car=True), blue(1, "g", 3))
    table.play(March(RED, 1, "g"), DEFENDER_WINS, Flee(RED, "f"))
    assert (table.state.has_car("red"), table.state.driven["red"]) == (keeps_car, 6)


@pytest.mark.parametrize(
    ("attackers", "defenders", "place", "roll", "left"),
    [
        (3, 3, "c", Roll(4, 3), (3, 2)),
        (3, 3, "c", Roll(3, 4), (2, 3)),
        (3, 3, "c", Roll(3, 3), (2, 2)),
        (4, 3, "c", Roll(3, 3), (4, 2)),
        (3, 4, "c", Roll(4, 3), (2, 3)),
        (3, 3, "MILL", Roll(4, 3), (2, 2)),
        (3, 4, "MILL", Roll(5, 3), (2, 3)),
        (4, 3, "MILL", Roll(3, 3), (3, 2)),
    ],
)
def test_the_lower_roll_loses_a_regiment_with_one_added_for_numbers_and_one_for_walls(
    attackers, defenders, place, roll, left
):
    table = mid_game(red(1, "b", attackers), blue(1, place, defenders), MILL=("blue", 0))
    table.play(March(RED, 1, place), roll)
    assert (table.army("red.1")[1], table.army("blue.1")[1]) == left


def test_a_battle_waits_for_real_dice_and_then_for_the_attacker():
    table = mid_game(red(1, "b", 3), blue(1, "c", 3)).play(March(RED, 1, "c"))
    table.refuses(Flee(RED, "b"), "awaiting_dice")
    table.refuses(Roll(7, 1), "bad_dice")
    table.play(ATTACKER_WINS).refuses(ATTACKER_WINS, "awaiting_attacker")


def test_defenders_fight_as_one_losing_free_regiments_first_then_the_highest_generals():
    table = mid_game(red(1, "b", 3), blue(1, "MILL", 1), blue(2, "MILL", 1), MILL=("blue", 1))
    table.play(March(RED, 1, "MILL"), ATTACKER_WINS)
    assert (table.state.held["MILL"].regiments, table.army("blue.2")) == (0, ("MILL", 1))
    table.play(FightOn(RED), ATTACKER_WINS)
    assert (table.army("blue.1"), table.army("blue.2")) == (("MILL", 1), ("B", 0))
    assert table.play(FightOn(RED), ATTACKER_WINS).state.held["MILL"].owner == "red"


def test_a_building_is_not_captured_when_the_last_attacker_falls_with_the_last_defender():
    table = mid_game(red(1, "b", 1), MILL=("blue", 1)).play(March(RED, 1, "MILL"), Roll(4, 3))
    assert (table.state.held["MILL"], table.state.battle) == (Holding("blue", 0), None)


def test_flight_is_to_a_neighbouring_place_free_of_enemies():
    table = mid_game(red(1, "b", 3), blue(1, "c", 3), blue(2, "d", 1)).play(March(RED, 1, "c"), DEFENDER_WINS)
    table.refuses(Flee(RED, "d"), "no_refuge")
    table.refuses(Flee(RED, "a"), "no_refuge")


def test_a_general_who_flees_into_an_empty_building_captures_it():
    table = mid_game(red(1, "a", 3), blue(1, "b", 3)).play(March(RED, 1, "b"), DEFENDER_WINS, Flee(RED, "MILL"))
    assert table.state.held["MILL"].owner == "red"


def test_the_defender_flees_by_standing_instruction_once_the_attacker_has_stayed():
    table = mid_game(red(1, "c", 5), blue(1, "d", 4), side="blue").play(Instruct(BLUE, 1, 2)).pass_turn()
    table.play(Reinforce(RED, "A", 2))
    table.play(March(RED, 1, "d"), ATTACKER_WINS, FightOn(RED), ATTACKER_WINS)
    assert table.army("blue.1") == ("d", 2)
    assert (table.play(FightOn(RED)).army("blue.1"), table.state.battle) == (("e", 2), None)


def test_an_instruction_is_changed_once_a_turn_to_a_number_that_is_there():
    table = mid_game(red(1, "c", 3))
    table.refuses(Instruct(RED, 1, 4), "bad_instruction")
    table.refuses(Instruct(RED, 1, 0), "same_instruction")
    table.play(Instruct(RED, 1, 3)).refuses(Instruct(RED, 1, 1), "already_instructed")


def test_free_regiments_cannot_flee():
    table = mid_game(red(1, "b", 5), blue(1, "MILL", 2, flee_at=9), MILL=("blue", 2))
    table.play(March(RED, 1, "MILL"), ATTACKER_WINS, FightOn(RED))
    assert (table.army("blue.1"), table.state.held["MILL"].regiments) == (("b", 2), 1)
    assert table.state.battle.awaiting == "dice"


def test_a_defender_with_no_way_out_or_in_his_base_fights_on():
    cornered = mid_game(red(1, "c", 5), red(2, "c", 1), red(3, "e", 1), blue(1, "d", 3, flee_at=3))
    assert cornered.play(March(RED, 1, "d"), ATTACKER_WINS, FightOn(RED)).army("blue.1") == ("d", 2)
    at_home = mid_game(red(1, "h", 5), blue(1, "B", 3, flee_at=3))
    assert at_home.play(March(RED, 1, "B"), ATTACKER_WINS, FightOn(RED)).army("blue.1") == ("B", 2)


def test_taking_the_enemy_base_wins_and_ends_the_game():
    table = mid_game(red(1, "h", 1), red(2, "c", 1)).play(March(RED, 1, "B"))
    assert table.state.result == Result("red", "base")
    table.refuses(March(RED, 2, "d"), "game_over")


@pytest.mark.parametrize(
    ("held", "result"),
    [
        ({"MILL": ("blue", 0), "A": ("red", 9)}, Result("blue", "buildings")),
        ({"A": ("red", 1)}, Result("red", "regiments")),
        ({}, Result(None, "draw")),
    ],
)
def test_after_thirty_turns_each_most_buildings_wins_then_most_regiments(held, result):
    assert mid_game(side="blue", turn=29, **held).pass_turn().pass_turn().state.result is None
    assert mid_game(side="blue", turn=30, **held).pass_turn().state.result == result


def test_a_player_may_resign_out_of_turn_and_do_nothing_else():
    table = mid_game(blue(1, "h", 1))
    table.refuses(March(BLUE, 1, "g"), "not_your_turn")
    table.refuses(Resign(2), "not_a_player")
    assert table.play(Resign(BLUE)).state.result == Result("red", "resignation")


def test_an_opening_goes_on_when_a_battle_leaves_the_second_general_unable_to_move():
    table = new_game(replace(BOARD, roads=(("A", "B"),))).play(Toss(0), March(0, 1, "B"), DEFENDER_WINS, Flee(0, "A"))
    assert table.play(ChooseSide(1, swap=False)).state.side == "blue"
