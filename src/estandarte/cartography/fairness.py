"""How fair the starts on a map are."""

from collections.abc import Sequence
from statistics import fmean, pstdev

from msgspec import Struct

from estandarte.campaign.board import Board
from estandarte.cartography.marching import Marches
from estandarte.refusal import Refusal


class Start(Struct, frozen=True):
    home: int
    land: float
    """The squares that this home reaches before any other. A square reached at once by several is shared out."""
    nearest_rival: int | None
    """Steps to the nearest other home, whatever the terrain. None if there is no way to one."""


class Fairness(Struct, frozen=True):
    starts: tuple[Start, ...]
    spread: float
    """The standard deviation of the starts' land over its mean: 0 when all have the same."""
    unreachable: tuple[int, ...]
    """Land that no home reaches on foot."""


def check_homes(board: Board, homes: Sequence[int]) -> None:
    taken: set[int] = set()
    for home in homes:
        if home not in board.land:
            raise Refusal("home_not_on_land", square=home)
        if home in taken:
            raise Refusal("home_taken", square=home)
        taken.add(home)


def judge_starts(board: Board, homes: Sequence[int]) -> Fairness:
    check_homes(board, homes)
    taken = set(homes)
    first = _first_to_arrive(Marches(board), homes)
    land = dict.fromkeys(homes, 0.0)
    for square in sorted(first):
        for home in first[square]:
            land[home] += 1 / len(first[square])
    return Fairness(
        starts=tuple(Start(home, round(land[home], 1), _nearest_rival(board, home, taken)) for home in homes),
        spread=round(pstdev(land.values()) / fmean(land.values()), 3) if homes else 0.0,
        unreachable=tuple(sorted(board.land - first.keys())),
    )


def _first_to_arrive(marches: Marches, homes: Sequence[int]) -> dict[int, set[int]]:
    first = {home: {home} for home in homes}
    costs: dict[int, int] = {}
    for cost, wave in enumerate(marches.waves(homes)):
        for square in wave:
            costs[square] = cost
            if cost:
                before = cost - (2 if square in marches.difficult else 1)
                came_from = (other for other in marches.steps[square] if costs.get(other) == before)
                first[square] = set[int]().union(*(first[other] for other in came_from))
    return first


def _nearest_rival(board: Board, home: int, homes: set[int]) -> int | None:
    rings = enumerate(board.rings(home))
    return next((radius for radius, ring in rings if radius and not homes.isdisjoint(ring)), None)
