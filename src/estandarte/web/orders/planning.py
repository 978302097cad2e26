"""A route as its author works it out, tap by tap. Nothing here is saved."""

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from estandarte.campaign.checking import check_target
from estandarte.campaign.citations import Rule
from estandarte.campaign.orders import Objection
from estandarte.campaign.routes import Navigator, Route
from estandarte.campaign.state import Banner
from estandarte.campaign.survey import Survey
from estandarte.narration.campaign.objections import explain
from estandarte.narration.campaign.voice import Voice
from estandarte.web.league.citations import CitedText


class Plan:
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

    @cached_property
    def _options(self) -> tuple[dict[int, Route], dict[int, Route]]:
        return ({}, {}) if self.is_attack else self.navigator.options(self.route)

    @property
    def moves(self) -> list[int]:
        """Where the route can go on to."""
        return sorted(self._options[0])

    @property
    def targets(self) -> list[int]:
        return sorted(
            square for square in self._options[1] if not check_target(self.survey, self.banner.general, square)
        )

    def along(self, route: Route) -> "Plan":
        return Plan(self.survey, self.banner, route)

    def tapped(self, square: int) -> "Plan | None":
        """A tap cuts the route back to the square, or else carries it on, or else starts it again."""
        if square == self.banner.square:
            return self.along(())
        if square in self.route:
            cut = self.along(self.route[: self.route.index(square) + 1])
            return None if cut.objection else cut
        for start in (self, self.along(())):
            moves, attacks = start._options
            if (route := attacks.get(square) or moves.get(square)) and not self.along(route).objection:
                return self.along(route)
        return None

    def why_not(self, square: int, voice: Voice) -> CitedText:
        general, board = self.banner.general, self.survey.state.board
        if square not in board.terrain:
            objection: Objection | None = Objection("off_map", Rule.ROUTES, square)
        elif self.survey.defender_of(square, general):
            objection = check_target(self.survey, general, square)
        elif square not in board.land and self.banner.square in board.land and not self._has_dock():
            objection = Objection("water", Rule.WATER, square)
        else:
            objection = self.navigator.obstacle(square)
        if objection:
            return CitedText(explain(objection, voice), objection.rule)
        text = _("No open route reaches %(square)s with %(budget)s movement. Choose a marked square.")
        return CitedText(text % {"square": square, "budget": self.navigator.budget}, Rule.BUDGET)

    def _has_dock(self) -> bool:
        return not self.survey.state.board.land.issuperset(self.along(()).moves)
