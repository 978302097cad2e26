"""A landmass cut into equal lots by halving it again and again, and the middle of each lot."""

from collections.abc import Callable

from estandarte.campaign.board import Board
from estandarte.cartography.marching import Marches

_CORNERS = 4


def middles_on_grid(board: Board, land: list[int], count: int, random: Callable[[], float]) -> list[int]:
    """Each cut is a line, a little aslant, across the longer side."""
    places = {square: board.position(square) for square in land}
    columns, rows = zip(*places.values(), strict=True)
    if count == 1:
        x, y, n = sum(columns), sum(rows), len(land)
        return [min(land, key=lambda square: (places[square][0] * n - x) ** 2 + (places[square][1] * n - y) ** 2)]
    slant = int(random() * 7) - 3
    east, south = (10, slant) if max(columns) - min(columns) >= max(rows) - min(rows) else (slant, 10)
    land = sorted(land, key=lambda square: places[square][0] * east + places[square][1] * south)
    return [home for half in _halves(land, count, random) for home in middles_on_grid(board, *half, random)]


def middles_on_graph(marches: Marches, land: list[int], count: int, random: Callable[[], float]) -> list[int]:
    """Regions have no position, so each cut runs midway between the two that are farthest apart."""
    if len(land) == count:
        return land
    corners = [_costs(marches, land[int(random() * len(land))], land)]
    corners = [_costs(marches, _farthest(land, corners), land)]
    while len(corners) < (_CORNERS if count == 1 else 2):
        corners.append(_costs(marches, _farthest(land, corners), land))
    if count == 1:
        return [min(land, key=lambda region: sum(costs[region] ** 2 for costs in corners))]
    land = sorted(land, key=lambda region: corners[0][region] ** 2 - corners[1][region] ** 2)
    return [home for half in _halves(land, count, random) for home in middles_on_graph(marches, *half, random)]


def _halves(land: list[int], count: int, random: Callable[[], float]) -> list[tuple[list[int], int]]:
    """The land and the number of lots on each side of the cut."""
    near = (count + (random() < 0.5)) // 2
    cut = len(land) * near // count
    return [(land[:cut], near), (land[cut:], count - near)]


def _farthest(land: list[int], corners: list[dict[int, int]]) -> int:
    return max(land, key=lambda region: min(costs[region] for costs in corners))


def _costs(marches: Marches, start: int, land: list[int]) -> dict[int, int]:
    """Of marching to each region of `land`, by any way."""
    costs, left = dict[int, int](), set(land)
    for cost, wave in enumerate(marches.waves([start])):
        costs |= dict.fromkeys(left & wave, cost)
        left -= wave
        if not left:
            break
    return costs
