"""How a turn starts (sieges, the limit on generals, reinforcements, the car) and how the last one ends."""

from collections.abc import Iterator

from estandarte.generals.armies import lose_at, lose_from
from estandarte.generals.board import ENEMY, Side
from estandarte.generals.commands import Action, BuyCar, EndTurn, Reinforce
from estandarte.generals.events import Besieged, CarBought, GameEnded, Reinforced, ReinforcementsRaised, TurnBegan
from estandarte.generals.history import Draft
from estandarte.generals.state import SIEGE_LOSS, SURPLUS_LOSS, State
from estandarte.refusal import Refusal


def besieged(state: State, side: Side) -> list[str]:
    cut_off = state.board.cut_off(side, state.places_held_by_generals(ENEMY[side]))
    return sorted([place for place in state.buildings(side) if place in cut_off]) if cut_off else []


def supplied(state: State, side: Side) -> list[str]:
    """The buildings that can be reinforced. The base is always one."""
    under_siege = besieged(state, side)
    return [place for place in state.buildings(side) if place not in under_siege]


def reinforcements(state: State, side: Side) -> ReinforcementsRaised:
    """What a side would raise as things stand."""
    buildings = len(state.buildings(side))
    indoors = sum([army.at in state.board.buildings for army in state.afield(side)])
    regiments = max(0, state.rules.regiments_per_building * (buildings - indoors))
    return ReinforcementsRaised(side, regiments, buildings, indoors)


def begin_turn(draft: Draft, side: Side, turn: int) -> None:
    draft.record(TurnBegan(side, turn))
    for building in besieged(draft.state, side):
        draft.record(Besieged(side, building))
        lose_at(draft, side, building, SIEGE_LOSS, "siege")
    afield = draft.state.afield(side)
    if (surplus := len(afield) - draft.state.general_limit(side)) > 0:
        lose_from(draft, afield[-1], SURPLUS_LOSS * surplus, "limit")
    draft.record(reinforcements(draft.state, side))


def placements(state: State, seat: int) -> Iterator[Action]:
    may_buy = may_buy_car(state)
    for building in supplied(state, state.side):
        yield from (Reinforce(seat, building, regiments) for regiments in range(1, state.to_place + 1))
        if may_buy:
            yield BuyCar(seat, building)


def may_buy_car(state: State) -> bool:
    return state.to_place >= state.rules.car_cost and not state.has_car(state.side)


def reinforce(draft: Draft, command: Reinforce) -> None:
    state = draft.state
    _check_supplied(state, command.building)
    if not 1 <= command.regiments <= state.to_place:
        raise Refusal("not_so_many_to_place", "reinforcements", regiments=state.to_place)
    draft.record(Reinforced(state.side, command.building, command.regiments))


def buy_car(draft: Draft, command: BuyCar) -> None:
    state = draft.state
    if state.has_car(state.side):
        raise Refusal("second_car", "car")
    if state.to_place < state.rules.car_cost:
        raise Refusal("car_too_dear", "car_cost", regiments=state.rules.car_cost)
    _check_supplied(state, command.building)
    draft.record(CarBought(state.side, command.building, state.rules.car_cost))


def _check_supplied(state: State, building: str) -> None:
    if building not in state.buildings(state.side):
        raise Refusal("not_your_building", "placing", place=building)
    if building in besieged(state, state.side):
        raise Refusal("besieged", "placing", place=building)


def end_turn(draft: Draft, command: EndTurn) -> None:
    state = draft.state
    if state.side == "red":
        begin_turn(draft, "blue", state.turn)
    elif state.turn < state.rules.turns:
        begin_turn(draft, "red", state.turn + 1)
    else:
        draft.record(_on_points(state))


def _on_points(state: State) -> GameEnded:
    if lead := len(state.buildings("red")) - len(state.buildings("blue")):
        return GameEnded("red" if lead > 0 else "blue", "buildings")
    if lead := state.regiments("red") - state.regiments("blue"):
        return GameEnded("red" if lead > 0 else "blue", "regiments")
    return GameEnded(None, "draw")
