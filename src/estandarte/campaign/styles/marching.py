"""The orders of a bot with a style."""

from collections.abc import Iterator
from functools import cache, partial
from random import Random

from estandarte.campaign.checking import check_order, check_target
from estandarte.campaign.orders import HOLD, Order, OrderKind
from estandarte.campaign.routes import Navigator, Route
from estandarte.campaign.state import Banner
from estandarte.campaign.styles import Style
from estandarte.campaign.styles.spending import worth_of_building, worth_of_place
from estandarte.campaign.survey import Survey


def styled_orders(survey: Survey, general: str, style: Style, dice: Random) -> Iterator[tuple[str, Order]]:
    planner = _Planner(survey, general, style, dice)
    return ((banner.id, planner.order_for(banner)) for banner in survey.state.banners_of(general))


class _Planner:
    """One general's banners, oldest first. Each knows what the earlier ones were told."""

    def __init__(self, survey: Survey, general: str, style: Style, dice: Random) -> None:
        self.survey, self.state, self.general, self.habits, self.dice = (
            survey,
            survey.state,
            general,
            style.habits,
            dice,
        )
        self.worth = cache(partial(worth_of_place, survey.state, general, style))
        self.committed = 0
        self.charged: list[int] = []
        self.entered: set[int] = set()

    def order_for(self, banner: Banner) -> Order:
        if work := self._work(banner):
            return work
        moves, attacks = Navigator(self.survey, banner).options()
        return self._attack(attacks) or self._move(banner, moves)

    def _work(self, banner: Banner) -> Order | None:
        state, rows = self.state, self.state.rules.constructions
        if site := state.sites.get(banner.square):
            return self._if_allowed(banner, Order(OrderKind.BUILD, builds=site.kind))
        # A banner also spends a round in getting to each new site.
        pace = {kind: worth_of_building(state, kind) / (row.rounds + 1) for kind, row in rows.items()}
        wanted = sorted((kind for kind in state.rules.construction_kinds if pace[kind]), key=lambda kind: -pace[kind])
        for kind in wanted:
            if order := self._if_allowed(banner, Order(OrderKind.BUILD, builds=kind)):
                if self.dice.random() >= _chance_to_begin(self.habits.builds, rows[kind].rounds):
                    return None
                self.committed += rows[kind].cost
                return order
        return None

    def _if_allowed(self, banner: Banner, order: Order) -> Order | None:
        return None if check_order(self.survey, banner, order, self.committed) else order

    def _attack(self, attacks: dict[int, Route]) -> Order | None:
        targets = [square for square in sorted(attacks) if not check_target(self.survey, self.general, square)]
        if not targets or self.dice.random() >= self.habits.charges:
            return None
        fresh = [square for square in targets if square not in self.charged]
        if fresh and not 0 < self.state.rules.charges_per_general <= len(self.charged):
            route = max((attacks[square] for square in fresh), key=self._appeal)
            self.charged.append(route[-1])
            return Order(OrderKind.CHARGE, route)
        return next((Order(OrderKind.SUPPORT, attacks[square]) for square in self.charged if square in targets), None)

    def _move(self, banner: Banner, moves: dict[int, Route]) -> Order:
        if not moves:
            return HOLD
        route = max(moves.values(), key=self._appeal)
        if self._gain(route) <= 0 and (goal := self._nearest_prize(banner)):
            route = moves[min(moves, key=lambda square: self.state.board.distance(square, goal) + self.dice.random())]
        self.entered.update(route)
        return Order(OrderKind.MOVE, route)

    def _nearest_prize(self, banner: Banner) -> int | None:
        for ring in self.state.board.rings(banner.square):
            if prizes := [
                square for square in ring if self.worth(square) > 0 and not self.survey.garrisons.get(square)
            ]:
                return max(prizes, key=self.worth)
        return None

    def _gain(self, route: Route) -> float:
        return sum(self.worth(square) for square in route if square not in self.entered)

    def _appeal(self, route: Route) -> float:
        return self._gain(route) + self.dice.random()


def _chance_to_begin(share: float, rounds: int) -> float:
    """So that work which lasts that many rounds takes that share of a banner's time."""
    return share / (share + rounds * (1 - share))
