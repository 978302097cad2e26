"""A route as its author works it out, tap by tap."""

from functools import cached_property

from estandarte.campaign.checking import check_target
from estandarte.campaign.citations import Rule
from estandarte.campaign.orders import Objection
from estandarte.campaign.routes import Navigator, Route
from estandarte.campaign.state import Banner
from estandarte.campaign.survey import Survey


class RoutePlan:
    """A banner and its route so far. A route that ends on a rival's banner or garrison is an attack."""

    def __init__(self, survey: Survey, banner: Banner, route: Route = ()) -> None:
        self.survey = survey
        self.banner = banner
        self.route = route
        self.navigator = Navigator(survey, banner)

    @property
    def is_attack(self) -> bool:
        return bool(self.route and self.survey.defender_of(self.route[-1], self.banner.general))

    @cached_property
    def objection(self) -> Objection | None:
        if not self.route:
            return None
        fault = self.navigator.check(self.route, attacking=self.is_attack)
        return fault or (check_target(self.survey, self.banner.general, self.route[-1]) if self.is_attack else None)

    @property
    def spent(self) -> int:
        return self.navigator.spent(self.route)

    @property
    def moves(self) -> list[int]:
        """Where the route can go on to."""
        moves, _ = self._continuations
        return sorted(moves)

    @property
    def targets(self) -> list[int]:
        """What it can go on to attack."""
        _, attacks = self._continuations
        return sorted(square for square in attacks if not check_target(self.survey, self.banner.general, square))

    def along(self, route: Route) -> "RoutePlan":
        return RoutePlan(self.survey, self.banner, route)

    def valid_part(self) -> "RoutePlan":
        """The longest beginning of the route to which there is no objection."""
        plan = self
        while plan.objection:
            plan = self.along(plan.route[:-1])
        return plan

    def tapped(self, square: int) -> "RoutePlan | None":
        """A tap cuts the route back to the square, or else carries it on, or else starts it again."""
        if square == self.banner.square:
            return self.along(())
        if square in self.route:
            cut = self.along(self.route[: self.route.index(square) + 1])
            return None if cut.objection else cut
        for start in (self, self.along(())):
            moves, attacks = start._continuations
            if (route := attacks.get(square) or moves.get(square)) and not self.along(route).objection:
                return self.along(route)
        return None

    def why_not(self, square: int) -> Objection:
        """Why a tap on the square led nowhere."""
        general, board = self.banner.general, self.survey.state.board
        if square not in board.terrain:
            return Objection("off_map", Rule.ROUTES, square)
        if square in board.impassable:
            return Objection("impassable", Rule.TERRAIN, square)
        if self.survey.defender_of(square, general):
            objection = check_target(self.survey, general, square)
        elif square not in board.land and self.banner.square in board.land and not self._can_reach_water():
            objection = Objection("water", Rule.WATER, square)
        else:
            objection = self.navigator.obstacle(square)
        return objection or Objection("out_of_reach", Rule.BUDGET, square, available=self.navigator.budget)

    @cached_property
    def _continuations(self) -> tuple[dict[int, Route], dict[int, Route]]:
        return ({}, {}) if self.is_attack else self.navigator.options(self.route)

    def _can_reach_water(self) -> bool:
        return not self.survey.state.board.land.issuperset(self.along(()).moves)
