"""Seeded names for a map's cities and landmarks. No name comes twice on one map."""

import re
from collections.abc import Collection, Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import islice
from random import Random

from msgspec import Struct

from estandarte.campaign.board import Board, Terrain
from estandarte.campaign.state import PlaceDetails
from estandarte.cartography import name_words

SQUARES_PER_LANDMARK = 170  # of each kind
SMALLEST_SEA = 20
SPARE_NAMES_EACH = 6


class NameStyle(StrEnum):
    FANTASY = "fantasy"
    SCIENCE_FICTION = "science-fiction"
    NONE = "none"


class Naming(Struct, frozen=True):
    style: NameStyle = NameStyle.NONE
    seed: int = 0


_VOCABULARIES = {NameStyle.FANTASY: name_words.FANTASY, NameStyle.SCIENCE_FICTION: name_words.SCIENCE_FICTION}


def name_cities(board: Board, squares: Collection[int], naming: Naming) -> dict[int, str]:
    """Each square has a name waiting for its city, whenever that is founded and whatever else is."""
    if naming.style is NameStyle.NONE:
        return {}
    names = _city_names(naming, len(board.squares))
    return {square: names[square - 1] for square in sorted(squares) if square in board.squares}


def short_names(board: Board, count: int, naming: Naming) -> list[str]:
    """That many which no city of the board will get, and short enough to follow a word such as "Minas de"."""
    cities = len(board.squares)
    spare = _city_names(naming, cities + SPARE_NAMES_EACH * (count + 1))[cities:]
    return sorted(spare, key=lambda name: (" " in name, len(name)))[:count]


@lru_cache(maxsize=32)
def _city_names(naming: Naming, count: int) -> tuple[str, ...]:
    return tuple(islice(_names(naming, _VOCABULARIES[naming.style].cities), count))


def name_landmarks(board: Board, homes: Collection[int], naming: Naming) -> dict[int, PlaceDetails]:
    """The largest ranges, forests and waters, and some fords. None is next to a home or to another."""
    if naming.style is NameStyle.NONE:
        return {}
    places = {}
    crowded = {near for home in homes for near in (home, *board.neighbours[home])}
    for kind, features in _features(board).items():
        names, free = _names(naming, _VOCABULARIES[naming.style].landmarks[kind]), _first_free(features, crowded)
        for square in islice(free, _most_of_a_kind(board)):
            places[square] = PlaceDetails(next(names))
            crowded.update((square, *board.neighbours[square]))
    return dict(sorted(places.items()))


def landmark_names(board: Board, naming: Naming) -> set[str]:
    """All that `name_landmarks` could give on a board of that size, wherever its terrain and its homes lie."""
    if naming.style is NameStyle.NONE:
        return set()
    kinds = _VOCABULARIES[naming.style].landmarks.values()
    return {name for forms in kinds for name in islice(_names(naming, forms), _most_of_a_kind(board))}


def _most_of_a_kind(board: Board) -> int:
    return 1 + len(board.squares) // SQUARES_PER_LANDMARK


def _first_free(features: list[list[int]], crowded: set[int]) -> Iterator[int]:
    for feature in features:
        yield from islice((square for square in feature if square not in crowded), 1)


def _names(naming: Naming, forms: tuple[str, ...]) -> Iterator[str]:
    """Each is new. The short forms run out first on a great map, and leave the long ones."""
    words = {field: text.split(",") for field, text in _VOCABULARIES[naming.style].words.items()}
    random, given = Random(f"{naming.seed} {forms[0]}").random, set()  # `random` alone is the same in every Python

    def draw(field: re.Match[str]) -> str:
        return words[field[1]][int(random() * len(words[field[1]]))]

    while True:
        if (name := re.sub(r"\{(\w+)\}", draw, forms[int(random() * len(forms))])) not in given:
            given.add(name)
            yield name


def _features(board: Board) -> dict[str, list[list[int]]]:
    """By kind, the most notable first. Each is its squares, from the best for a label to the worst."""

    def stretches(terrain: Terrain) -> list[list[int]]:
        patches = _patches(board, {square for square, found in board.terrain.items() if found is terrain})
        return [_from_the_middle(board, patch) for patch in sorted(patches, key=len, reverse=True)]

    waters, fords = stretches(Terrain.WATER), {square for square in board.easy if _is_ford(board, square)}
    return {
        "ford": [sorted(patch) for patch in _patches(board, fords)],
        "mountain": stretches(Terrain.MOUNTAIN),
        "forest": stretches(Terrain.FOREST),
        "sea": [water for water in waters if len(water) >= SMALLEST_SEA],
        "lake": [water for water in waters if len(water) < SMALLEST_SEA],
    }


def _is_ford(board: Board, square: int) -> bool:
    """There is water on two sides of it, and a way over the land between them."""
    around = set(board.neighbours[square])
    return len(_patches(board, around & board.water)) > 1 and len(around & board.land) > 1


def _patches(board: Board, squares: set[int]) -> list[set[int]]:
    patches, left = [], set(squares)
    for start in sorted(squares):
        if start in left:
            patch, edge = set[int](), {start}
            while edge:
                patch |= edge
                left -= edge
                edge = {near for square in edge for near in board.neighbours[square]} & left
            patches.append(patch)
    return patches


def _from_the_middle(board: Board, patch: set[int]) -> list[int]:
    return sorted(patch, key=lambda square: (-len(patch.intersection(board.neighbours[square])), square))
