"""Which orders are valid. Only the public map and the author's own orders count, so a refusal reveals no secret."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from estandarte.campaign.board import Board
from estandarte.campaign.citations import Rule
from estandarte.campaign.kinds import ConstructionTrait
from estandarte.campaign.orders import ATTACKS, HOLD, Objection, Order, OrderKind
from estandarte.campaign.routes import Navigator, Route
from estandarte.campaign.ruleset import USUAL_RULES, ConstructionKind, Ruleset
from estandarte.campaign.state import Banner, State
from estandarte.campaign.survey import Survey
from estandarte.campaign.territory import is_immune

RULE_OF_CONSTRUCTION = {
    ConstructionKind.PASS: Rule.PASS,
    ConstructionKind.FORTRESS: Rule.FORTRESS,
    ConstructionKind.CITY: Rule.CITY,
    ConstructionKind.DOCK: Rule.DOCK,
}


def rule_of_construction(kind: ConstructionKind) -> Rule:
    """The rule to cite. A club's own construction has none but the one on building."""
    return RULE_OF_CONSTRUCTION.get(kind, Rule.SITES)


def check_orders(survey: Survey, orders: Mapping[str, Order]) -> dict[str, Objection]:
    """The refusal of each order that is refused, by banner."""
    state = survey.state
    refusals = {banner: Objection("no_such_banner", Rule.ONE_ORDER) for banner in orders if banner not in state.banners}
    charges: Counter[str] = Counter()
    committed: dict[str, int] = {}
    ordered = [state.banners[banner] for banner in orders if banner not in refusals]
    for banner in sorted(ordered, key=lambda banner: banner.number):
        order, general = orders[banner.id], banner.general
        refusal = check_order(survey, banner, order, committed.get(general, 0))
        if not refusal and order.kind is OrderKind.CHARGE:
            if 0 < (limit := state.rules.charges_per_general) <= charges[general]:
                refusal = Objection("too_many_charges", Rule.CHARGES, available=limit)
            charges[general] += 1
        if refusal:
            refusals[banner.id] = refusal
        elif order.builds and banner.square not in state.sites:
            committed[general] = committed.get(general, 0) + state.rules.constructions[order.builds].cost
    return refusals


def order_options(
    survey: Survey, banner: Banner, given: Mapping[str, Order], routes: Iterable[Route] | None = None
) -> dict[Order, Objection | None]:
    """What a banner could be told, each order with its refusal, or with None if it is legal.

    `given` are the general's orders so far. Orders that stay on the square come first, and then those that follow
    `routes`: by default, the best route to each square within reach.
    """
    if routes is None:
        moves, attacks = Navigator(survey, banner).options()
        routes = [route for found in (moves, attacks) for _, route in sorted(found.items())]
    orders = [HOLD, *_work_orders(survey.state, banner)]
    for route in routes:
        kinds = ATTACKS if survey.defender_of(route[-1], banner.general) else (OrderKind.MOVE,)
        orders += [Order(kind, route) for kind in kinds]
    return {order: check_orders(survey, {**given, banner.id: order}).get(banner.id) for order in orders}


def _work_orders(state: State, banner: Banner) -> list[Order]:
    if not state.rules.has_resources:
        return []
    if site := state.sites.get(banner.square):
        return [Order(OrderKind.BUILD, builds=site.kind)]
    if construction := state.constructions.get(banner.square):
        return [] if construction.builder == banner.general else [Order(OrderKind.RAZE)]
    return [Order(OrderKind.BUILD, builds=kind) for kind in state.rules.construction_kinds]


def check_order(survey: Survey, banner: Banner, order: Order, committed: int = 0) -> Objection | None:
    """One order by itself. `committed` is what the general's older banners spend on new sites."""
    state = survey.state
    if not state.generals[banner.general].active:
        return Objection("inactive", Rule.INACTIVITY)
    if banner.id in survey.locks.banners and order.kind is not OrderKind.HOLD:
        return Objection("banner_locked", Rule.POSTPONEMENT, banner.square)
    if order.route:
        attacking = order.kind in ATTACKS
        fault = Navigator(survey, banner).check(order.route, attacking=attacking)
        return fault or (check_target(survey, banner.general, order.route[-1]) if attacking else None)
    if order.kind is not OrderKind.HOLD and not state.rules.has_resources:
        return Objection("no_building", Rule.ONE_ORDER, banner.square)
    if order.builds:
        return _check_build(state, banner, order.builds, committed)
    if order.kind is OrderKind.RAZE:
        construction = state.constructions.get(banner.square)
        if not construction or construction.builder == banner.general or state.owners[banner.square] != banner.general:
            return Objection("nothing_to_raze", Rule.RAZING, banner.square)
    return None


def check_target(survey: Survey, attacker: str, square: int) -> Objection | None:
    state = survey.state
    defender = survey.defender_of(square, attacker)
    if defender is None:
        return Objection("no_target", Rule.CHARGES, square)
    if square in survey.locks.squares:
        return Objection("square_locked", Rule.POSTPONEMENT, square)
    if defender in state.generals[attacker].allies:
        return Objection("allied", Rule.ALLIANCES, square, defender)
    if state.are_teammates(attacker, defender):
        return Objection("allied", Rule.TEAMS, square, defender)
    if state.round <= state.rules.home_truce and is_home_city(survey, defender, square):
        return Objection("truce", Rule.TRUCE, square, defender, available=state.rules.home_truce + 1)
    if is_immune(state, defender) and state.owners.get(square) == defender:
        return Objection("immune", Rule.INACTIVITY, square, defender)
    return None


def is_home_city(survey: Survey, general: str, square: int) -> bool:
    return survey.state.generals[general].home == square and survey.has(general, ConstructionKind.CITY, square)


def suits(board: Board, kind: ConstructionKind, square: int, rules: Ruleset = USUAL_RULES) -> bool:
    if (terrains := rules.built_on(kind)) and board.terrain[square] not in terrains:
        return False
    if ConstructionTrait.SHORE in rules.construction_traits(kind) and board.water.isdisjoint(board.neighbours[square]):
        return False
    return square in board.land


def _check_build(state: State, banner: Banner, kind: ConstructionKind, committed: int) -> Objection | None:
    square = banner.square
    if kind not in state.rules.constructions:
        return Objection("no_such_construction", Rule.SITES, square)
    if state.owners.get(square) != banner.general:
        return Objection("not_own_square", Rule.SITES, square)
    site = state.sites.get(square)
    if square in state.constructions or (site and site.kind != kind):
        return Objection("already_built", Rule.SITES, square)
    if site:
        return None
    if not suits(state.board, kind, square, state.rules):
        return Objection("wrong_terrain", Rule.SITES, square, construction=kind)
    cost, available = state.rules.constructions[kind].cost, state.generals[banner.general].resources - committed
    if cost > available:
        return Objection("cannot_afford", rule_of_construction(kind), square, needed=cost, available=available)
    return None


def warnings(state: State, orders: Mapping[str, Order], banner: str) -> Iterator[Objection]:
    """What the author of a valid order may not intend. `orders` are that general's valid ones."""
    order, general = orders[banner], state.generals[state.banners[banner].general]
    others = [other for name, other in sorted(orders.items()) if name != banner]
    crossed = {square for other in others for square in _trodden(other)}
    if order.kind is OrderKind.CHARGE and order.route[-1] in _charged(others):
        yield Objection("charged_twice", Rule.CHARGE_PRIORITY, order.route[-1])
    elif square := next((square for square in _trodden(order) if square in crossed), None):
        yield Objection("routes_cross", Rule.MARCHES, square)
    if square := next((square for square in _trodden(order) if state.owners.get(square) in general.allies), None):
        yield Objection("allied_land", Rule.CONQUEST, square, state.owners[square])
    if alone := _lone_support(order, others):
        yield alone
    if (square := state.banners[banner].square) in state.sites and not order.builds:
        yield Objection("site_paused", Rule.SITES, square)


def futile_orders(survey: Survey, orders: Mapping[str, Order]) -> dict[str, Objection]:
    """Those of one general's orders that are refused, or that support no charge, by banner."""
    refusals = check_orders(survey, orders)
    valid = {banner: order for banner, order in orders.items() if banner not in refusals}
    return refusals | {
        banner: alone for banner, order in valid.items() if (alone := _lone_support(order, valid.values()))
    }


def broken_by(survey: Survey, given: Mapping[str, Order], banner: str, order: Order) -> dict[str, Objection]:
    """The general's other orders that this one would make futile. `given` are their orders so far."""
    before, after = futile_orders(survey, given), futile_orders(survey, {**given, banner: order})
    return {other: objection for other, objection in after.items() if other != banner and other not in before}


def _lone_support(order: Order, others: Iterable[Order]) -> Objection | None:
    is_alone = order.kind is OrderKind.SUPPORT and order.route[-1] not in _charged(others)
    return Objection("support_alone", Rule.SUPPORT, order.route[-1]) if is_alone else None


def _charged(orders: Iterable[Order]) -> set[int]:
    return {order.route[-1] for order in orders if order.kind is OrderKind.CHARGE}


def _trodden(order: Order) -> tuple[int, ...]:
    # A support that joins never leaves its square, so it crosses nothing.
    return () if order.kind is OrderKind.SUPPORT else order.route
