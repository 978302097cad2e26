import hashlib

import msgspec
import pytest

from estandarte.campaign.board import Board, Terrain
from estandarte.cartography.fairness import Start, judge_starts
from estandarte.cartography.generate import generate_map
from estandarte.cartography.homes import place_homes
from estandarte.cartography.terminal import terminal_map
from estandarte.refusal import Refusal
from tests.command_line import estandarte


def board_of(picture):
    return Board(tuple(picture.split()))


def walk(board, start):
    seen, waiting = {start}, [start]
    while waiting:
        found = board.land.intersection(board.neighbours[waiting.pop()]) - seen
        seen |= found
        waiting += found
    return seen


@pytest.mark.parametrize("seed", range(8))
def test_26_generals_get_the_leagues_map_with_every_terrain_and_fair_starts(seed):
    made = generate_map(26, seed)
    assert (made.board.width, made.board.height, len(made.board.land)) == (27, 20, 422)
    assert set(made.board.terrain.values()) == set(Terrain)
    fairness = judge_starts(made.board, made.homes)
    assert fairness.spread < 0.15
    assert min(start.nearest_rival for start in fairness.starts) >= 3


@pytest.mark.parametrize("generals", [*range(2, 14), 40, 150])
def test_any_club_gets_connected_land_with_16_squares_and_a_home_each(generals):
    made = generate_map(generals, seed=generals)
    assert round(len(made.board.land) / generals) == 16
    assert walk(made.board, made.homes[0]) == made.board.land
    assert len(made.board.land.intersection(made.homes)) == len(made.homes) == generals


def test_other_seeds_give_other_maps():
    assert len({generate_map(6, seed).board for seed in (-1, 0, 1, 2, 10**30)}) == 5


@pytest.mark.parametrize("generals", [-3, 1, 1001])
def test_a_club_too_small_or_too_large_is_refused(generals):
    with pytest.raises(Refusal, match="generals_out_of_range"):
        generate_map(generals, 1)
    run = estandarte("map", "generate", "--generals", generals)
    assert (run.status, run.out) == (2, "")
    assert "--generals" in run.err


def test_the_command_gives_the_same_map_to_programs_and_to_people():
    answer = estandarte("map", "generate", "--generals", 6, "--seed", 3, "--json").json
    made = generate_map(6, 3)
    assert (answer["rows"], answer["homes"]) == (list(made.board.rows), list(made.homes))
    lines = estandarte("map", "generate", "--generals", 6, "--seed", 3).out.splitlines()
    drawn = [cell for line in lines[: made.board.height] for cell in line.split()[1:]]
    assert drawn == [
        "@" if square in made.homes else letter for square, letter in enumerate("".join(answer["rows"]), 1)
    ]


def test_a_terminal_label_is_text_and_widens_every_column():
    assert terminal_map(board_of(".f ~m"), {2: "[b]"}).plain == "1    . [b]\n3    ~   m"


def test_land_goes_to_the_home_that_marches_there_first_and_ties_are_shared():
    assert judge_starts(board_of("....."), [1, 5]).starts == (Start(1, 2.5, 4), Start(5, 2.5, 4))
    slowed = judge_starts(board_of(".f..."), [1, 5])
    assert ([start.land for start in slowed.starts], slowed.spread) == ([2, 3], 0.2)


def test_land_across_water_is_unreachable_unless_it_touches_at_a_corner():
    fairness = judge_starts(board_of(".~~.. ~.~~."), [1])
    assert fairness.unreachable == (4, 5, 10)
    assert fairness.starts == (Start(1, 2, None),)


@pytest.mark.parametrize(
    ("homes", "code"), [([2], "home_not_on_land"), ([9], "home_not_on_land"), ([1, 1], "home_taken")]
)
def test_homes_must_be_different_land_squares(homes, code):
    with pytest.raises(Refusal, match=code):
        judge_starts(board_of(".~."), homes)


def test_islands_get_homes_by_their_size_and_an_islet_gets_none():
    board = board_of("......~...~. ......~...~~ ......~...~~")
    columns = sorted(board.position(home)[0] for home in place_homes(board, 3, 1))
    assert columns[1] < 6 < columns[2] < 10


def test_homes_can_fill_the_land_but_no_more():
    board = board_of("mm~f m~~.")
    assert place_homes(board, 5, 1) == (1, 2, 4, 5, 8)
    with pytest.raises(Refusal, match="not_enough_land"):
        place_homes(board, 6, 1)


def test_a_seed_gives_the_same_map_for_ever():
    assert hashlib.sha256(msgspec.json.encode(generate_map(26, 1))).hexdigest()[:16] == "20ad8724cb61abec"
