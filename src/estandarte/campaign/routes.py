"""Where a banner may go. Checking a route and listing the possible ones share the test for a single step."""

import heapq
from collections.abc import Iterator, Set

from estandarte.campaign.board import Terrain
from estandarte.campaign.citations import Rule
from estandarte.campaign.kinds import ConstructionTrait
from estandarte.campaign.orders import Objection
from estandarte.campaign.state import Banner
from estandarte.campaign.survey import Survey

Route = tuple[int, ...]

EASY = (Terrain.PLAIN, Terrain.HILL)  # of the built-in terrains; `Board.easy` knows a club's too
_NOWHERE: Set[int] = frozenset()


class Navigator:
    """One banner on the map as it stands."""

    def __init__(self, survey: Survey, banner: Banner) -> None:
        self.survey = survey
        self.banner = banner
        self.board = survey.state.board
        self.rules = survey.state.rules
        self.budget = self.rules.banners[banner.kind].budget
        self.is_locked = banner.id in survey.locks.banners

    def cost(self, square: int) -> int:
        if square in self.board.easy:
            return self.rules.easy_cost
        if self.survey.has_trait(self.banner.general, ConstructionTrait.CROSSING, square):
            return self.rules.own_pass_cost
        return self.rules.banners[self.banner.kind].difficult_cost

    def spent(self, route: Route) -> int:
        return sum(map(self.cost, route))

    def check(self, route: Route, *, attacking: bool) -> Objection | None:
        """The first fault along the route."""
        if self.is_locked:
            return Objection("banner_locked", Rule.POSTPONEMENT, self.banner.square)
        opened = self._opened_by(route[-1]) if attacking or self._is_undefended(route) else _NOWHERE
        previous, spent = self.banner.square, 0
        for index, square in enumerate(route):
            if square not in self.board.terrain:
                return Objection("off_map", Rule.ROUTES, square)
            if square not in self.board.neighbours[previous]:
                return Objection("not_adjacent", Rule.ADJACENCY, square)
            if square == self.banner.square or square in route[:index]:
                return Objection("repeats_square", Rule.ROUTES, square)
            if square in self.board.impassable:
                return Objection("impassable", Rule.TERRAIN, square)
            if not self._can_embark(previous, square):
                return Objection("water", Rule.WATER, square)
            is_target = attacking and index == len(route) - 1
            if not is_target and (obstacle := self.obstacle(square, opened)):
                return obstacle
            spent += self.cost(square)
            if spent > self.budget:
                return Objection("too_far", Rule.BUDGET, square, needed=spent, available=self.budget)
            previous = square
        return None

    def obstacle(self, square: int, opened: Set[int] = _NOWHERE) -> Objection | None:
        """What keeps the banner from passing through a square, from whichever side."""
        survey, general = self.survey, self.banner.general
        if square not in opened and (holder := survey.closed_by(square, general)):
            return Objection("zone_of_control", Rule.ZONE, square, holder)
        if banner := survey.banner_at.get(square):
            return Objection("occupied", Rule.ROUTES, square, banner.general)
        if (holder := survey.garrisons.get(square, general)) != general:
            return Objection("garrisoned", Rule.ROUTES, square, holder)
        if square in survey.locks.squares:
            return Objection("square_locked", Rule.POSTPONEMENT, square)
        return None

    def options(self, so_far: Route = ()) -> tuple[dict[int, Route], dict[int, Route]]:
        """The best route to each square it can move to, and to each one it can attack, going on from `so_far`."""
        moves: dict[int, Route] = {}
        attacks: dict[int, Route] = {}
        if self.is_locked:
            return moves, attacks
        for route, is_attack in self._search(so_far, _NOWHERE):
            (attacks if is_attack else moves)[route[-1]] = route
        start = so_far[-1] if so_far else self.banner.square
        for fortress in self.survey.fortresses:
            if self.board.distance(start, fortress) <= self.budget and (opened := self._opened_by(fortress)):
                for route, is_attack in self._search(so_far, opened):
                    if route[-1] == fortress:
                        (attacks if is_attack else moves)[fortress] = route
                        break
        return moves, attacks

    def _search(self, so_far: Route, opened: Set[int]) -> Iterator[tuple[Route, bool]]:
        """Cheapest routes first. Of equal ones, the one that spares allies, then conquers most, then is straightest."""
        state, general = self.survey.state, self.banner.general
        allies, diagonal_steps = state.generals[general].allies, self.board.diagonal_steps
        team = {general, *state.teammates_of(general)}
        seen, impassable = {self.banner.square, *so_far}, self.board.impassable
        queue: list[tuple[int, int, int, int, Route]] = [(self.spent(so_far), 0, 0, 0, so_far)]
        while queue:
            spent, trespasses, wasted, diagonals, route = heapq.heappop(queue)
            here = route[-1] if route else self.banner.square
            if route is not so_far:
                if here in seen:
                    continue
                seen.add(here)
                if self.survey.defender_of(here, general):
                    yield route, True
                if self.obstacle(here, opened):
                    continue
                yield route, False
            if spent >= self.budget:
                continue
            for square in self.board.neighbours[here]:
                if square in seen or (total := spent + self.cost(square)) > self.budget:
                    continue
                if square not in impassable and self._can_embark(here, square):
                    owner, diagonal = state.owners.get(square), abs(square - here) in diagonal_steps
                    merits = trespasses + (owner in allies), wasted + (owner in team), diagonals + diagonal
                    heapq.heappush(queue, (total, *merits, (*route, square)))

    def _can_embark(self, previous: int, square: int) -> bool:
        land = self.board.land
        if square in land or previous not in land:
            return True
        return self.survey.has_trait(self.banner.general, ConstructionTrait.EMBARKING, previous)

    def _is_undefended(self, route: Route) -> bool:
        return bool(route) and not self.survey.defender_of(route[-1], self.banner.general)

    def _opened_by(self, target: int) -> Set[int]:
        """An attack on a fortress crosses its zone, as does a move onto an undefended one, so that none is immune."""
        if target in self.survey.fortresses and self.survey.state.owners[target] != self.banner.general:
            return set(self.survey.zone_of(target))
        return _NOWHERE
