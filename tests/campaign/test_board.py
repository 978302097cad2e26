import math
from itertools import product

import msgspec
import networkx
import pytest

from estandarte.campaign.board import ENDLESS, GRID_SHAPES, MAX_REGIONS, Board, Shape
from estandarte.refusal import Refusal

SIZES = [(1, 1), (1, 5), (5, 1), (2, 2), (2, 7), (7, 2), (6, 7)]
HEXAGONS = [shape for shape in Shape if shape.is_hexagonal]


def plain(width, height, shape):
    return Board(("." * width,) * height, shape)


def centre(board, square):
    """Of a regular hexagon that measures 1 across its flats."""
    column, row = board.position(square)
    odd = board.shape.endswith("odd")
    if "rows" in board.shape:
        return column + (row % 2 == odd) / 2, row * math.sqrt(3) / 2
    return column * math.sqrt(3) / 2, row + (column % 2 == odd) / 2


@pytest.mark.parametrize("shape", HEXAGONS)
def test_hexagons_are_neighbours_when_they_share_a_side(shape):
    for width, height in SIZES:
        board = plain(width, height, shape)
        for one in board.squares:
            apart = {other: math.dist(centre(board, one), centre(board, other)) for other in board.squares}
            assert board.neighbours[one] == tuple(other for other in apart if math.isclose(apart[other], 1))


@pytest.mark.parametrize("shape", GRID_SHAPES)
def test_distance_and_rings_count_the_fewest_steps(shape):
    for width, height in SIZES:
        board = plain(width, height, shape)
        steps = dict(networkx.all_pairs_shortest_path_length(networkx.Graph(board.neighbours)))
        for one, other in product(board.squares, repeat=2):
            assert board.distance(one, other) == steps[one][other]
        for one, radius in product(board.squares, range(11)):
            assert list(board.ring(one, radius)) == [other for other in board.squares if steps[one][other] == radius]


def test_a_square_has_eight_neighbours_and_four_are_diagonal():
    board = plain(4, 3, Shape.SQUARE)
    assert board.neighbours[6] == (1, 2, 3, 5, 7, 9, 10, 11)
    assert [other for other in board.neighbours[6] if abs(other - 6) in board.diagonal_steps] == [1, 3, 9, 11]


def test_regions_touch_from_either_side_and_an_island_is_endlessly_far():
    board = Board.of_regions(".m.f~", [(2, 1), (1, 2), (2, 3), (5, 3)])
    assert board.neighbours == {1: (2,), 2: (1, 3), 3: (2, 5), 4: (), 5: (3,)}
    assert [board.distance(1, other) for other in board.squares] == [0, 1, 2, ENDLESS, 3]
    assert list(board.rings(2)) == [[2], [1, 3], [5]]
    assert board.land == {1, 2, 3, 4}


@pytest.mark.parametrize(
    ("letters", "borders", "code"),
    [
        ("..", [(1, 3)], "border_without_region"),
        ("..", [(1, 0)], "border_without_region"),
        ("..", [(2, 2)], "border_with_itself"),
        ("", [], "region_count"),
        ("." * (MAX_REGIONS + 1), [], "region_count"),
        ("." * 300, [(one, other) for one in range(1, 301) for other in range(1, one)], "border_count"),
    ],
    ids=range(6),
)
def test_impossible_regions_are_refused(letters, borders, code):
    with pytest.raises(Refusal) as raised:
        Board.of_regions(letters, borders)
    assert raised.value.code == code


def test_a_board_of_squares_is_stored_as_its_rows_alone():
    assert msgspec.json.encode(Board((".h", "~f"))) == b'{"rows":[".h","~f"]}'
    for board in (Board((".h", "~f")), plain(2, 2, Shape.HEX_ROWS_ODD), Board.of_regions("...", [(3, 1)])):
        assert msgspec.json.decode(msgspec.json.encode(board), type=Board) == board
