from hashlib import sha256

import pytest

from estandarte.campaign.board import Board, Shape, Terrain
from estandarte.campaign.places import MAX_NAME
from estandarte.cartography.generate import generate_map
from estandarte.cartography.place_names import NameStyle, Naming, landmark_names, name_cities, name_landmarks

STYLES = [NameStyle.FANTASY, NameStyle.SCIENCE_FICTION]


@pytest.mark.parametrize("style", STYLES)
def test_the_largest_board_has_a_different_name_for_each_square(style):
    board = Board(("." * 200,) * 200)
    names = name_cities(board, board.squares, Naming(style, 1)).values()
    assert len(set(names)) == len(board.squares)
    assert max(map(len, names)) <= MAX_NAME


def test_a_citys_name_does_not_depend_on_the_other_cities():
    board, naming = Board(("." * 10,) * 6), Naming(NameStyle.FANTASY, 4)
    assert name_cities(board, [25], naming)[25] == name_cities(board, [3, 25, 40], naming)[25]
    assert name_cities(board, [25], naming) != name_cities(board, [25], Naming(NameStyle.FANTASY, 5))
    assert name_cities(board, [25], Naming()) == {}


@pytest.mark.parametrize(("style", "digest"), list(zip(STYLES, ["d2aac8780f6b", "736eef789a3d"], strict=True)))
def test_no_release_renames_the_cities_of_a_league_in_play(style, digest):
    board = Board(("." * 50,) * 40)
    names = "\n".join(name_cities(board, board.squares, Naming(style, 7)).values())
    assert sha256(names.encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize("shape", [Shape.SQUARE, Shape.HEX_ROWS_ODD, Shape.REGIONS])
@pytest.mark.parametrize("style", STYLES)
def test_landmarks_stand_apart_from_the_homes_and_each_other(style, shape):
    made, naming = generate_map(12, 3, shape), Naming(style, 3)
    places = name_landmarks(made.board, made.homes, naming)
    names = [place.name for place in places.values()]
    assert len(set(names)) == len(names) >= 3
    assert set(names) <= landmark_names(made.board, naming)
    assert all(made.board.distance(one, other) > 1 for one in places for other in {*places, *made.homes} - {one})


def test_a_landmark_is_named_for_its_ground():
    board = Board(("~~.~~....", "~~.~~....", "........m"))
    places = name_landmarks(board, (), Naming(NameStyle.FANTASY, 1))
    first_words = {board.terrain[square]: place.name.split()[0] for square, place in places.items()}
    assert first_words[Terrain.PLAIN] == "Vado"
    assert first_words[Terrain.WATER] in ("Lago", "Laguna")
    assert first_words[Terrain.MOUNTAIN] in "Pico Monte Risco Macizo Peñón Sierra Cumbre Cresta Aguja"
