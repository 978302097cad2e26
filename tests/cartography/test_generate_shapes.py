"""Hexagons and regions: their terrain, and fair homes on any graph."""

from itertools import pairwise
from random import Random

import networkx
import pytest

from estandarte.campaign.board import Board, Shape, Terrain
from estandarte.cartography.fairness import judge_starts
from estandarte.cartography.generate import generate_map, generate_regions
from estandarte.cartography.geometry import check_layout
from estandarte.cartography.homes import place_homes
from estandarte.refusal import Refusal
from tests.campaign.boards import BOARDS
from tests.command_line import estandarte

HEXAGONS = [shape for shape in Shape if shape.is_hexagonal]


def land_graph(board):
    return networkx.Graph(board.neighbours).subgraph(board.land)


@pytest.mark.parametrize("shape", [*HEXAGONS, Shape.REGIONS])
def test_any_club_gets_one_landmass_of_any_shape_with_a_home_each(shape):
    for generals in (2, 3, 7, 26):
        made = generate_map(generals, generals, shape)
        assert (made.board.shape, round(len(made.board.land) / generals)) == (shape, 16)
        assert networkx.is_connected(land_graph(made.board))
        assert len(made.board.land.intersection(made.homes)) == generals
    fairness = judge_starts(made.board, made.homes)
    assert set(made.board.terrain.values()) >= set(Terrain) - {Terrain.WATER}
    assert fairness.spread < 0.15
    assert min(start.nearest_rival for start in fairness.starts) >= 3


@pytest.mark.parametrize("count", [2, 3, 5, 12, 31, 200])
def test_regions_are_as_many_as_asked_for_with_a_pin_each_and_planar_borders(count):
    made = generate_regions(count, 2, seed=count)
    check_layout(made.board, made.layout)
    assert len(made.board.land) == len(made.layout.pins) == count
    assert networkx.is_connected(graph := land_graph(made.board))
    assert networkx.is_planar(graph)


def test_too_few_regions_for_the_homes_are_refused():
    with pytest.raises(Refusal, match="not_enough_land"):
        generate_regions(5, 6, 1)


def test_the_command_takes_a_shape_and_says_it():
    arguments = "map", "generate", "--generals", 4, "--json"
    assert estandarte(*arguments).json["shape"] == "square"
    answer, made = estandarte(*arguments, "--shape", "hex-rows-even").json, generate_map(4, 1, Shape.HEX_ROWS_EVEN)
    assert (answer["shape"], answer["rows"]) == ("hex-rows-even", list(made.board.rows))
    regions = estandarte(*arguments, "--shape", "regions").json
    assert len(regions["pins"]) == len(regions["rows"][0]) == max(map(max, regions["borders"]))


def test_homes_share_out_a_long_road_whatever_its_numbering():
    road = Random(1).sample(range(1, 61), 60)
    board = Board.of_regions("." * 60, pairwise(road))
    assert [round(start.land) for start in judge_starts(board, place_homes(board, 3, 1)).starts] == [20, 20, 20]


@pytest.mark.parametrize("kind", BOARDS)
def test_any_board_takes_any_number_of_homes_up_to_its_land(kind):
    for seed in range(4):
        board = BOARDS[kind](Random(seed))
        for count in (1, 2, 7, len(board.land)):
            homes = place_homes(board, count, seed)
            fairness = judge_starts(board, homes)
            assert len(homes) == count
            assert sum(start.land for start in fairness.starts) == pytest.approx(
                len(board.land) - len(fairness.unreachable), abs=1
            )


def test_the_nearest_rival_is_counted_in_steps_and_may_be_out_of_reach():
    hexagons = Board(("." * 6,) * 6, Shape.HEX_ROWS_ODD)
    assert judge_starts(hexagons, [1, 36]).starts[0].nearest_rival == 8
    islands = Board.of_regions("....", [(1, 2), (2, 3)])
    assert [start.nearest_rival for start in judge_starts(islands, [1, 3, 4]).starts] == [2, 2, None]


def test_with_no_borders_homes_are_drawn_by_lot_and_a_prize_is_left_to_be_won():
    draws = {place_homes(Board.of_regions("." * 8), 3, seed, prizes={1, 2}) for seed in range(9)}
    assert len(draws) > 3
    assert all({1, 2}.isdisjoint(homes) for homes in draws)
    road = Board.of_regions("." * 5, pairwise(range(1, 6)))
    assert place_homes(road, 1, 1) == (3,) != place_homes(road, 1, 1, prizes={3})
    assert {place_homes(road, 4, seed, prizes={2}) for seed in range(6)} == {(1, 3, 4, 5)}
