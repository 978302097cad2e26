"""`generals inspect`, `generals match`, and the boards that come with them."""

import os
import re
import subprocess
import sys
from itertools import combinations
from math import dist
from pathlib import Path

import pytest

from estandarte.formats.generals import SHIPPED_BOARDS, read_board, shipped_board
from tests.command_line import cases, check_case, estandarte

LINE = "supply: [[A, x], [x, Mill], [Mill, B]]\nroads: [[A, B]]\nbuildings: [Mill]\nbases: {red: A, blue: B}\n"


@cases("generals*.yaml")
def test_worked_case(command, case, tmp_path):
    check_case(command, case, tmp_path)


def test_inspect_gives_people_the_reason_for_each_loss(tmp_path):
    file = tmp_path / "position.yaml"
    board = "".join(f"  {line}\n" for line in LINE.splitlines())
    file.write_text(
        f"board:\n{board}turn: red\nheld: {{Mill: {{owner: red, regiments: 3}}}}\n"
        "armies: {blue.1: {at: x, regiments: 4}}"
    )
    assert "The garrison of Mill loses 2 regiments to the siege." in estandarte("generals", "inspect", file).out


def test_a_match_counts_every_game_once():
    answer = estandarte("generals", "match", "random", "greedy", "--games", 6, "--seed", 4, "--json").json
    assert (answer["wins"], answer["draws"], answer["opener_wins"]) == ([0, 6], 0, 3)
    assert "6 of 6" in estandarte("generals", "match", "random", "greedy", "--games", 6, "--seed", 4).out


def test_a_seed_gives_the_same_games_in_any_process():
    def match(seed, hash_seed):
        program = [sys.executable, "-c", "from estandarte.cli import main; main()", "generals", "match"]
        arguments = ["greedy", "greedy", "--games", "25", "--seed", seed, "--json"]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.run([*program, *arguments], env=environment, capture_output=True, check=True).stdout

    assert match("1", "1") == match("1", "2") != match("2", "1")


def test_every_bot_plays_on_a_board_from_a_file_where_the_bases_touch(tmp_path):
    (tmp_path / "line.yaml").write_text(LINE)
    for bots in (("search", "random"), ("greedy", "search")):
        answer = estandarte("generals", "match", *bots, "--games", 2, "--board", tmp_path / "line.yaml", "--json").json
        assert sum(answer["wins"]) + answer["draws"] == 2


@pytest.mark.parametrize(
    ("arguments", "saying"),
    [
        (("greedy", "clever"), "clever"),
        (("greedy", "greedy", "--games", 0), "games"),
        (("greedy", "greedy", "--board", "missing.yaml"), "missing.yaml"),
    ],
)
def test_a_match_that_cannot_be_played_says_why(arguments, saying):
    run = estandarte("generals", "match", *arguments)
    assert run.status == 2
    assert saying in run.err


@pytest.mark.parametrize("name", SHIPPED_BOARDS)
def test_a_shipped_board_is_the_same_for_both_sides_and_has_room_for_a_finger(name):
    board = shipped_board(name)
    at = {(spot.x, spot.y): place for place, spot in board.spots.items()}
    twin = {place: at[600 - x, 840 - y] for (x, y), place in at.items()}
    for roads in (board.supply, board.roads):
        assert {frozenset(road) for road in roads} == {frozenset(map(twin.get, road)) for road in roads}
    assert set(board.buildings) == set(map(twin.get, board.buildings))
    assert min(dist(*pair) for pair in combinations(at, 2)) >= 90


def test_the_manuals_board_and_position_are_read_as_it_says(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/developing/generals.md").read_text()
    board, position = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert read_board(board.encode()).spots["Mill"].look == "mill"
    (tmp_path / "position.yaml").write_text(position)
    assert estandarte("generals", "inspect", tmp_path / "position.yaml", "--json").json["besieged"] == ["Mill"]
