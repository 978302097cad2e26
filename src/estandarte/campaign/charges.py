"""Steps 1 to 3 of the resolution: which charges make battles, who supports them, and who is pinned."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from estandarte.campaign.checking import is_home_city
from estandarte.campaign.citations import Rule
from estandarte.campaign.orders import Objection, Order, OrderKind
from estandarte.campaign.routes import Navigator
from estandarte.campaign.state import Banner, Battle, BattleKind, Side
from estandarte.campaign.survey import Survey


class Engagements:
    """The battles that valid orders make. `banners` are those with such orders, in initiative order."""

    def __init__(self, survey: Survey, banners: list[Banner], orders: Mapping[str, Order]) -> None:
        self._survey = survey
        self._state = survey.state
        self._orders = orders
        self._fought_over: dict[int, str] = {}  # the enemy engaged there, by square
        self._defences: Counter[str] = Counter()
        self._charge_of: dict[tuple[str, int], tuple[int, int]] = {}  # battle and side, by general and target
        self.battles: list[Battle] = []
        self.pinned: dict[str, Objection] = {}
        self.turned_away: dict[str, Objection] = {}

        charging = [banner for banner in banners if orders[banner.id].kind is OrderKind.CHARGE]
        for banner in sorted(charging, key=self._priority):  # stable, so initiative breaks what ties remain
            if banner.square not in self._fought_over:
                self._charge(banner)
        for banner in banners:
            if orders[banner.id].kind is OrderKind.SUPPORT and banner.id not in self.pinned:
                self._support(banner)

    def _target(self, banner: Banner) -> int | None:
        order = self._orders.get(banner.id)
        return order.route[-1] if order and order.kind is OrderKind.CHARGE else None

    def _is_mutual(self, banner: Banner) -> bool:
        target, garrisons = self._orders[banner.id].route[-1], self._survey.garrisons
        other = self._survey.banner_at.get(target)
        if other is None or self._target(other) != banner.square:
            return False
        return target not in garrisons and banner.square not in garrisons

    def _priority(self, banner: Banner) -> tuple[int, bool, int]:
        cost = Navigator(self._survey, banner).spent(self._orders[banner.id].route)
        return -banner.waiting, not self._is_mutual(banner), cost

    def _charge(self, banner: Banner) -> None:
        target, mutual = self._orders[banner.id].route[-1], self._is_mutual(banner)
        defender = self._survey.defender_of(target, banner.general)
        assert defender is not None  # the order was checked
        if enemy := self._fought_over.get(target):
            self.turned_away[banner.id] = Objection("target_engaged", Rule.CHARGE_PRIORITY, target, enemy)
            return
        if not mutual and 0 < (limit := self._state.rules.defences_per_general) <= self._defences[defender]:
            objection = Objection("already_defending", Rule.CHARGE_PRIORITY, target, defender, available=limit)
            self.turned_away[banner.id] = objection
            return

        self._fought_over |= {target: banner.general, banner.square: defender}
        self._charge_of[banner.general, target] = len(self.battles), 0
        if mutual:
            self._charge_of[defender, banner.square] = len(self.battles), 1
            defence = self._charging_side(self._survey.banner_at[target])
        else:
            self._defences[defender] += 1
            defence = self._defending_side(defender, target)
            if defence.banner:
                self.turned_away.pop(defence.banner, None)
                self.pinned[defence.banner] = Objection("charged", Rule.PINNING, target, banner.general)
        kind = BattleKind.ASSAULT if defence.garrison else BattleKind.FIELD
        defences = self._state.rules.constructions[defence.garrison].defences if defence.garrison else 0
        sides = self._charging_side(banner), defence
        flight = bool(self._state.rules.flight_from_assault and defence.garrison and defence.banner)
        number = self._state.battles_made + len(self.battles) + 1
        self.battles.append(Battle(number, kind, sides, target, mutual, defences, flight_from_assault=flight))

    def _charging_side(self, banner: Banner) -> Side:
        points = self._state.rules.banners[banner.kind].points
        return Side(banner.general, points, banner.square, banner.id, route=self._orders[banner.id].route)

    def _defending_side(self, general: str, square: int) -> Side:
        rules, banner = self._state.rules, self._survey.banner_at.get(square)
        garrison = self._state.garrison_at(square) if self._state.owners.get(square) == general else None
        kind = banner.kind if banner else None
        if rules.home_defends_as_main and is_home_city(self._survey, general, square):
            kind = rules.main_banner
        forces = [rules.banners[kind].points] if kind else []
        forces += [rules.constructions[garrison].garrison] if garrison else []
        points = max(forces) + (rules.garrison_bonus if len(forces) == 2 else 0)
        return Side(general, points, square, banner.id if banner else None, garrison)

    def _support(self, banner: Banner) -> None:
        target = self._orders[banner.id].route[-1]
        index, position = self._charge_of.get((banner.general, target), (None, 0))
        if index is None:
            self.turned_away[banner.id] = Objection("no_charge_to_support", Rule.SUPPORT, target)
            return
        sides = list(self.battles[index].sides)
        if sides[position].support:
            self.turned_away[banner.id] = Objection("already_supported", Rule.SUPPORT, target)
            return
        points = sides[position].points + self._state.rules.support_points
        sides[position] = replace(sides[position], support=banner.id, points=points)
        self.battles[index] = replace(self.battles[index], sides=tuple(sides))
