"""Fair places for home cities on any board: cut the land into equal lots, then even out what each home reaches first.

All in whole numbers, so that the result is the same on every platform.
"""

from collections import defaultdict
from collections.abc import Collection
from itertools import islice
from math import isqrt
from random import Random

from estandarte.campaign.board import Board
from estandarte.cartography.lots import middles_on_graph, middles_on_grid
from estandarte.cartography.marching import Marches
from estandarte.refusal import Refusal

PASSES = 8
WHOLE = 12  # parts in a square, so that a tie between two, three or four homes divides evenly

# What the search minimises, besides the square of each home's distance from a fair share, in parts.
PER_STEP_TO_OWN_LAND = 20
ON_DIFFICULT_GROUND = 2_000
PER_STEP_TOO_CLOSE = 12_000
ON_A_PRIZE = 100_000

# One region may border on hundreds. A home weighs no more than this, so that the time stays linear.
MOST_OPTIONS = 12
MOST_LOTS_IN_SIGHT = 10


def place_homes(board: Board, count: int, seed: int, prizes: Collection[int] = ()) -> tuple[int, ...]:
    """That many different land squares, lowest first. Islets and `prizes` get none while there is room elsewhere."""
    if count > len(board.land):
        raise Refusal("not_enough_land", land=len(board.land), homes=count)
    if count <= 0:
        return ()
    marches, random = Marches(board), Random(f"homes {seed}").random
    masses = marches.landmasses()
    if not board.shape.is_grid:  # with no borders every region is an islet, and the first in a list are no fitter
        masses.sort(key=lambda _land: random())
    masses.sort(key=lambda land: land.issubset(prizes))
    homes: list[int] = []
    for land, settlers in _apportion(masses, count, prizes):
        ordinary = land.difference(prizes)
        sites = sorted(ordinary if len(ordinary) >= settlers else land)
        if board.shape.is_grid:
            middles = middles_on_grid(board, sites, settlers, random)
        else:
            middles = middles_on_graph(marches, sites, settlers, random)
        homes += _Search(board, marches, len(land), middles, prizes).settle()
    return tuple(sorted(homes))


def _apportion(masses: list[set[int]], count: int, prizes: Collection[int]) -> list[tuple[set[int], int]]:
    """Each home in turn goes to the landmass where it would have most land."""
    masses = sorted(masses, key=len, reverse=True)[:count]
    settlers = [0] * len(masses)
    room = [len(land.difference(prizes)) for land in masses]
    for _ in range(count):
        settlers[
            max(range(len(masses)), key=lambda i: (room[i] > settlers[i], len(masses[i]) / (settlers[i] + 1)))
        ] += 1
    return [(land, number) for land, number in zip(masses, settlers, strict=True) if number]


class _Search:
    """Moves one home at a time to a neighbouring square. Each sees only its surroundings, so the time is linear."""

    def __init__(self, board: Board, marches: Marches, land: int, homes: list[int], prizes: Collection[int]) -> None:
        self.board, self.marches, self.homes, self.prizes = board, marches, homes, prizes
        self.fair_share = WHOLE * land // len(homes)
        side = isqrt(land // len(homes))
        if board.shape.is_grid:
            self.horizon, self.most_in_sight = side + 2, land
        else:  # a lot may be any shape, even a long road
            self.horizon = sum(1 for _wave in marches.waves(homes)) + 2
            self.most_in_sight = MOST_LOTS_IN_SIGHT * land // len(homes)
        self.elbow_room = max(2, (3 * side + 3) // 4)
        self.surroundings: dict[int, dict[int, int]] = {}
        self.claims: defaultdict[int, dict[int, int]] = defaultdict(dict)  # square -> settler -> cost
        self.shares = [0] * len(homes)
        self.unsettled = set(range(len(homes)))
        self.watchers: defaultdict[int, set[int]] = defaultdict(set)  # settler -> those who weighed their share
        for settler, home in enumerate(homes):
            for square, cost in self._costs_from(home).items():
                self.claims[square][settler] = cost
        for claims in self.claims.values():
            _, first = _cheapest(claims)
            for settler in first:
                self.shares[settler] += WHOLE // len(first)

    def settle(self) -> list[int]:
        for _ in range(PASSES):
            for settler in range(len(self.homes)):
                if settler in self.unsettled:
                    self._improve(settler)
        return self.homes

    def _improve(self, settler: int) -> None:
        home = self.homes[settler]
        for square in self._costs_from(home):
            del self.claims[square][settler]
        options = [home, *sorted(self.marches.steps[home])[:MOST_OPTIONS]]
        in_sight = set[int]().union(*map(self._costs_from, options))
        rivals = {
            square: _cheapest(self.claims[square]) if self.claims[square] else (self.horizon, []) for square in in_sight
        }
        neighbours = {self.homes[rival] for square in options for rival in self.claims[square]}
        outcomes = {option: self._outcome(settler, option, rivals) for option in options if option not in neighbours}
        self._share_out(outcomes[home][0], -1)
        best = min(outcomes, key=lambda option: self._unfairness(option, neighbours, *outcomes[option]))
        self._share_out(outcomes[best][0], +1)
        for square, cost in self._costs_from(best).items():
            self.claims[square][settler] = cost
        self.homes[settler] = best
        self.unsettled.remove(settler)
        for gains, _ in outcomes.values():
            for rival in gains:
                self.watchers[rival].add(settler)
        if best != home:
            self.unsettled.update(*(self.watchers[rival] for rival in outcomes[home][0] | outcomes[best][0]))

    def _outcome(self, settler: int, home: int, rivals: dict[int, tuple[int, list[int]]]) -> tuple[dict[int, int], int]:
        """What settling there would add to each share, and how many steps nearer to a home it would bring the land."""
        gains: defaultdict[int, int] = defaultdict(int)
        won = steps_saved = 0
        for square, cost in self._costs_from(home).items():
            to_beat, first = rivals[square]
            if cost <= to_beat:
                kept = WHOLE // (len(first) + 1) if cost == to_beat else 0
                won += kept or WHOLE
                steps_saved += to_beat - cost
                for rival in first:
                    gains[rival] += kept - WHOLE // len(first)
        gains[settler] = won
        return gains, steps_saved

    def _unfairness(self, home: int, neighbours: set[int], gains: dict[int, int], steps_saved: int) -> int:
        uneven = sum(gain * (gain + 2 * (self.shares[settler] - self.fair_share)) for settler, gain in gains.items())
        distances = (self.board.distance(home, other) for other in neighbours)
        crowded = sum(self.elbow_room - int(distance) for distance in distances if distance < self.elbow_room)
        return (
            uneven
            + PER_STEP_TOO_CLOSE * crowded
            + ON_DIFFICULT_GROUND * (home in self.marches.difficult)
            + ON_A_PRIZE * (home in self.prizes)
            - PER_STEP_TO_OWN_LAND * steps_saved
        )

    def _share_out(self, gains: dict[int, int], sign: int) -> None:
        for settler, gain in gains.items():
            self.shares[settler] += sign * gain

    def _costs_from(self, home: int) -> dict[int, int]:
        if home not in self.surroundings:
            waves = islice(self.marches.waves([home]), self.horizon)
            costs = ((square, cost) for cost, wave in enumerate(waves) for square in sorted(wave))
            self.surroundings[home] = dict(islice(costs, self.most_in_sight))
        return self.surroundings[home]


def _cheapest(claims: dict[int, int]) -> tuple[int, list[int]]:
    least = min(claims.values())
    return least, [settler for settler, cost in claims.items() if cost == least]
