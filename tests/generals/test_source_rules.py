"""A case for each rule of the source, in its order."""

from estandarte.generals.commands import (
    BuyCar,
    ChooseSide,
    Disband,
    EndTurn,
    Flee,
    March,
    Reinforce,
    Toss,
    Transfer,
)
from estandarte.generals.game import chances, to_act
from estandarte.generals.movement import reach
from estandarte.generals.state import Holding, Rules
from estandarte.generals.turns import besieged
from tests.generals.table import ATTACKER_WINS, BLUE, DEFENDER_WINS, RED, blue, mid_game, new_game, red, red_begins


def test_the_one_unstarred_rule_is_a_setting():
    table = new_game(rules=Rules(regiments_per_building=3, movement=3))
    table.play(Toss(0), March(0, 1, "a"), March(0, 2, "a"), ChooseSide(1, False), March(1, 1, "h"), March(1, 2, "h"))
    assert table.state.to_place == 3


def test_each_general_has_a_number_and_starts_from_the_base():
    table = new_game()
    assert [table.army(name) for name in ("red.1", "red.3", "blue.2")] == [("A", 4), ("A", 0), ("B", 4)]
    mid_game().refuses(March(RED, 9, "a"), "no_such_general")


def test_only_the_lowest_numbered_general_in_the_base_may_leave_it():
    table = mid_game(red(1, "A", 1), red(2, "A", 4))
    table.refuses(March(RED, 2, "a"), "not_lowest")
    assert table.play(March(RED, 1, "p"), March(RED, 2, "a")).army("red.2") == ("a", 4)


def test_a_general_needs_a_regiment_to_leave_and_holds_up_the_others_without_one():
    table = mid_game(red(2, "A", 4))
    table.refuses(March(RED, 1, "a"), "no_regiments")
    table.refuses(March(RED, 2, "a"), "not_lowest")
    assert table.play(Transfer(RED, 2, 1, 1), March(RED, 1, "a")).army("red.1") == ("a", 1)


def test_a_player_has_at_most_one_general_more_than_buildings_in_the_field():
    table = mid_game(red(1, "a", 1), red(2, "p", 1), red(3, "A", 1))
    table.refuses(March(RED, 3, "a"), "at_the_limit")
    assert table.play(March(RED, 2, "MILL"), March(RED, 3, "a")).army("red.3") == ("a", 1)


def test_after_a_building_is_lost_the_highest_general_loses_two_a_turn_until_the_limit_holds():
    table = mid_game(red(1, "a", 4), red(2, "a", 4), red(3, "p", 3), blue(1, "c", 1), side="blue", MILL=("red", 0))
    assert table.play(March(BLUE, 1, "MILL")).pass_turn().army("red.3") == ("p", 1)
    assert table.pass_turn().pass_turn().army("red.3") == ("A", 0)
    assert table.pass_turn().pass_turn().army("red.2") == ("a", 4)


def test_a_general_who_disbands_loses_his_regiments_and_goes_back_to_the_base():
    table = mid_game(red(1, "e", 4)).play(Disband(RED, 1))
    assert (table.army("red.1"), table.state.regiments("red")) == (("A", 0), 0)


def test_a_general_left_with_no_regiments_for_any_reason_goes_back_to_the_base():
    assert mid_game(red(1, "e", 4), red(2, "e", 1)).play(Transfer(RED, 1, 2, 4)).army("red.1") == ("A", 0)
    assert mid_game(red(1, "e", 1), blue(1, "f", 1)).play(March(RED, 1, "f"), DEFENDER_WINS).army("red.1") == ("A", 0)


def test_in_a_captured_building_a_general_trades_with_another_or_takes_the_free_regiments():
    table = mid_game(red(1, "b", 1), red(2, "MILL", 2), red(3, "b", 1), MILL=("red", 3))
    table.play(March(RED, 1, "MILL"), Transfer(RED, 2, 1, 1), March(RED, 3, "MILL"), Transfer(RED, None, 3, 3))
    assert [table.army(f"red.{number}")[1] for number in (1, 2, 3)] == [2, 1, 4]


def test_entering_a_building_ends_a_generals_movement():
    table = mid_game(red(1, "p", 1), MILL=("red", 0))
    assert reach(table.state, table.state.army("red", 1)).keys() == {"A", "MILL"}
    table.refuses(March(RED, 1, "b"), "way_blocked")
    table.play(March(RED, 1, "MILL")).refuses(March(RED, 1, "b"), "halted")


def test_fighting_ends_a_generals_movement_except_to_flee():
    table = mid_game(red(1, "c", 3), blue(1, "d", 2)).play(March(RED, 1, "d"), ATTACKER_WINS, Flee(RED, "c"))
    assert table.army("red.1") == ("c", 3)
    table.refuses(March(RED, 1, "b"), "halted")


def test_friendly_generals_transfer_anywhere_so_long_as_they_touch():
    table = mid_game(red(1, "c", 3), red(2, "d", 1))
    table.refuses(Transfer(RED, 1, 2, 2), "not_together")
    assert table.play(March(RED, 1, "d"), Transfer(RED, 1, 2, 2)).army("red.2") == ("d", 3)


def test_a_general_captures_a_building_or_gives_battle_to_an_enemy():
    table = mid_game(red(1, "b", 3), red(2, "b", 3), blue(1, "c", 1)).play(March(RED, 1, "MILL"), March(RED, 2, "c"))
    assert (table.state.held["MILL"].owner, table.state.battle.place) == ("red", "c")


def test_a_general_on_a_supply_route_besieges_every_building_that_needs_it():
    table = mid_game(blue(1, "d", 1), side="blue", MILL=("red", 0), FORT=("red", 0))
    assert besieged(table.state, "red") == ["FORT"]
    assert besieged(table.play(March(BLUE, 1, "a")).state, "red") == ["FORT", "MILL"]


def test_the_base_and_each_captured_building_give_two_regiments():
    assert red_begins().state.to_place == 2
    assert red_begins(MILL=("red", 0), FORT=("red", 0)).state.to_place == 6


def test_each_general_inside_a_building_other_than_the_base_costs_as_much_as_a_building_gives():
    assert red_begins(red(1, "MILL", 1), red(2, "A", 1), MILL=("red", 0)).state.to_place == 2


def test_reinforcements_go_to_any_building_of_the_player_that_is_not_besieged():
    table = red_begins(blue(1, "d", 1), MILL=("red", 0), FORT=("red", 0))
    table.refuses(Reinforce(RED, "FORT", 1), "besieged")
    table.refuses(Reinforce(RED, "B", 1), "not_your_building")
    table.refuses(Reinforce(RED, "A", 7), "not_so_many_to_place")
    table.play(Reinforce(RED, "MILL", 5), Reinforce(RED, "A", 1))
    assert (table.state.held["MILL"].regiments, table.state.held["A"].regiments) == (5, 1)


def test_regiments_never_leave_a_building_or_stand_in_the_open_without_a_general():
    table = mid_game(red(1, "c", 3), A=("red", 2), MILL=("red", 0))
    table.refuses(Transfer(RED, 1, None, 1), "not_in_a_building")
    table.refuses(Transfer(RED, None, None, 1), "nobody_to_transfer_with")


def test_a_player_may_have_one_car_got_with_the_reinforcements():
    table = red_begins(MILL=("red", 0)).play(BuyCar(RED, "MILL"))
    assert (table.state.held["MILL"], table.state.to_place) == (Holding("red", 0, car=True), 2)
    table.refuses(BuyCar(RED, "A"), "second_car")
    mid_game().refuses(BuyCar(RED, "A"), "awaiting_orders")


def test_a_car_attached_to_an_army_doubles_its_movement():
    table = mid_game(red(1, "A", 2), A=("red", 0, True))
    table.refuses(March(RED, 1, "d"), "too_far")
    table.play(Transfer(RED, None, 1, 0, car=True)).refuses(March(RED, 1, "g"), "too_far_for_the_car")
    assert table.play(March(RED, 1, "f")).state.army("red", 1).car


def test_a_car_handed_between_two_armies_cannot_pass_twice_a_generals_movement():
    table = mid_game(red(1, "A", 2, car=True), red(2, "d", 2))
    table.play(March(RED, 1, "d"), Transfer(RED, 1, 2, 0, car=True))
    table.refuses(March(RED, 2, "g"), "too_far_for_the_car")
    table.play(March(RED, 2, "f")).refuses(March(RED, 2, "g"), "car_spent")
    table.pass_turn().pass_turn().play(Reinforce(RED, "A", 2), March(RED, 2, "a"))


def test_a_coin_picks_who_opens_with_one_move_for_each_general():
    table = new_game()
    assert chances(table.state) == (Toss(0), Toss(1))
    table.play(Toss(1), March(1, 1, "a"))
    table.refuses(March(1, 1, "b"), "halted")
    table.refuses(EndTurn(1), "awaiting_opening")
    assert (table.play(March(1, 2, "MILL")).state.phase, to_act(table.state)) == ("choice", 0)


def test_the_other_player_may_make_two_moves_from_the_other_side():
    table = new_game().play(Toss(0), March(0, 1, "c"), March(0, 2, "MILL"), ChooseSide(1, swap=False))
    table.play(March(1, 1, "h"), March(1, 2, "g"))
    assert (table.state.side, table.state.turn, to_act(table.state)) == ("red", 1, 0)


def test_or_take_the_openers_side_and_moves_and_then_the_opener_moves_again_from_the_other():
    table = new_game().play(Toss(0), March(0, 1, "c"), March(0, 2, "MILL"), ChooseSide(1, swap=True))
    table.refuses(March(1, 1, "h"), "not_your_turn")
    table.play(March(0, 1, "h"), March(0, 2, "g"))
    assert (table.army("red.1"), table.army("blue.2")) == (("c", 4), ("g", 4))
    assert (table.state.side, to_act(table.state)) == ("red", 1)


def test_reinforcements_come_only_at_the_start_of_the_turn():
    table = red_begins(red(1, "a", 1))
    table.refuses(March(RED, 1, "b"), "awaiting_reinforcements")
    table.play(Reinforce(RED, "A", 2), March(RED, 1, "MILL")).refuses(Reinforce(RED, "MILL", 2), "awaiting_orders")


def test_a_besieged_building_loses_two_regiments_from_inside_and_still_has_its_owner():
    table = red_begins(blue(1, "a", 1), MILL=("red", 3))
    assert table.state.held["MILL"] == Holding("red", 1)
    assert table.pass_turn().pass_turn().state.held["MILL"] == Holding("red", 0)
