"""Who may march, and how far."""

from collections.abc import Iterator, Mapping

from estandarte.generals.armies import occupy, own_army
from estandarte.generals.board import ENEMY, Route, Side
from estandarte.generals.commands import March
from estandarte.generals.events import BattleBegan, Marched
from estandarte.generals.history import Draft
from estandarte.generals.state import Army, State
from estandarte.refusal import Refusal


def next_to_leave(state: State, side: Side) -> int:
    """The lowest-numbered general in the base."""
    number = 1
    for army in state.afield(side):
        if army.number == number:
            number += 1
    return number


def roads_left(state: State, army: Army) -> int:
    half_roads = 2 * state.rules.movement - army.spent
    # An army cannot walk on from a spent car: it would have to leave it in the road.
    return min(half_roads, state.car_roads_left(army.side)) if army.car else half_roads // 2


def why_not_march(state: State, army: Army) -> Refusal | None:
    if army.halted:
        return Refusal("halted", "opening" if state.phase == "opening" else "halting", general=army.number)
    if army.spent and army.transferred:
        return Refusal("transferred_after_moving", "transfer_limit", general=army.number)
    if army.at == state.board.bases[army.side]:
        if army.number != (first := next_to_leave(state, army.side)):
            return Refusal("not_lowest", "leaving", general=first)
        if len(state.afield(army.side)) >= (limit := state.general_limit(army.side)):
            return Refusal("at_the_limit", "limit", limit=limit)
        if not army.regiments:
            return Refusal("no_regiments", "leaving", general=army.number)
    if army.car and not state.car_roads_left(army.side):
        return Refusal("car_spent", "car_range", roads=state.rules.car_range)
    if not roads_left(state, army):
        return Refusal("movement_spent", "movement", general=army.number)
    return None


def reach(state: State, army: Army) -> Mapping[str, Route]:
    """Where a general may march now, and by which way."""
    if why_not_march(state, army):
        return {}
    return state.board.routes(army.at, roads_left(state, army), state.places_held_by_generals(ENEMY[army.side]))


def marches(state: State, seat: int) -> Iterator[March]:
    for army in state.armies:
        if army.side == state.side:
            yield from (March(seat, army.number, place) for place in reach(state, army))


def march(draft: Draft, command: March) -> None:
    state = draft.state
    army = own_army(state, command.general)
    route = reach(state, army).get(command.to)
    if route is None:
        raise why_not_march(state, army) or _why_out_of_reach(state, army, command.to)
    defenders = state.strength(ENEMY[army.side], command.to)
    halted = bool(defenders) or command.to in state.board.buildings or state.phase == "opening"
    half_roads = (len(route) - 1) * (1 if army.car else 2)
    draft.record(Marched(army.side, army.number, route, army.car, half_roads, halted))
    if defenders:
        draft.record(BattleBegan(army.side, army.number, command.to, army.regiments, defenders))
    else:
        occupy(draft, army.side, army.number, command.to)


def _why_out_of_reach(state: State, army: Army, place: str) -> Refusal:
    distance, roads = state.board.distances[army.at].get(place), roads_left(state, army)
    if distance is None:
        return Refusal("no_such_place", "board", place=place)
    if distance == 0:
        return Refusal("already_there", "movement", general=army.number, place=place)
    if distance <= roads:
        return Refusal("way_blocked", "halting", place=place)
    if army.car and roads == state.car_roads_left(army.side):
        return Refusal("too_far_for_the_car", "car_range", place=place, roads=roads)
    return Refusal("too_far", "movement", place=place, roads=roads)
