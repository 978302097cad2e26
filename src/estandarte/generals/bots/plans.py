"""The sensible things to do next, each a few actions long, with what the rules of thumb make of it."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from estandarte.generals.battle import refuges
from estandarte.generals.bots.survey import BUILDING, COLLECTING, MASSING, Survey, Venture
from estandarte.generals.commands import Action, BuyCar, ChooseSide, EndTurn, FightOn, Flee, March, Reinforce, Transfer
from estandarte.generals.movement import next_to_leave, reach
from estandarte.generals.odds import attack_odds
from estandarte.generals.state import Army, Holding, State
from estandarte.generals.turns import may_buy_car, supplied

CAR_WORTHY = 8
"""The smallest army that is worth a car."""
HOPELESS = 0.2


class Plan(NamedTuple):
    worth: float
    actions: tuple[Action, ...]
    """Only the last may lead to dice. There are none if the general stays as he is."""
    general: int = 0
    """Whose orders for the turn these are."""


def plans(state: State, ordered: frozenset[int], varied: bool = False) -> list[Plan]:
    """The choices at the next decision, given the generals who have had their orders. `varied` adds bolder ones."""
    seat = state.seat_of(state.side)
    if state.battle:
        return [_in_battle(state, seat, state.army(state.side, state.battle.general))]
    if state.phase == "choice":
        taken = len(state.buildings("red")) - 1
        return [Plan(0, (ChooseSide(seat, swap=False),)), Plan(BUILDING * (taken - 1), (ChooseSide(seat, swap=True),))]
    if state.to_place:
        return list(_placements(Survey(state), seat))
    if state.phase == "opening":
        army = next(army for army in state.armies if army.side == state.side and reach(state, army))
        return list(_marches(Survey(state), seat, army))
    if waiting := _awaiting_orders(state, ordered):
        return list(_orders(Survey(state), seat, waiting, varied))
    return [Plan(0, (EndTurn(seat),))]


def _in_battle(state: State, seat: int, army: Army) -> Plan:
    odds = attack_odds(state, army, army.at)
    if odds.win < HOPELESS and odds.attackers_lost > odds.defenders_lost:
        from_base = state.board.distances[state.board.bases[army.side]]
        if ways_out := refuges(state, army.side, army.at):
            return Plan(0, (Flee(seat, min(ways_out, key=from_base.__getitem__)),))
    return Plan(0, (FightOn(seat),))


def _ready_to_leave(state: State) -> Army | None:
    if len(state.afield(state.side)) >= state.general_limit(state.side):
        return None
    return state.army(state.side, next_to_leave(state, state.side))


def _awaiting_orders(state: State, ordered: frozenset[int]) -> Army | None:
    """From the rear to the front, so that regiments can be handed forward."""
    armies = state.afield(state.side)
    leaver = _ready_to_leave(state)
    if leaver and (leaver.regiments or state.held[leaver.at].regiments):
        armies.append(leaver)
    from_base = state.board.distances[state.board.bases[state.side]]
    waiting = [army for army in armies if army.number not in ordered and not army.halted and not army.spent]
    return min(waiting, key=lambda army: from_base[army.at], default=None)


def _placements(survey: Survey, seat: int) -> Iterator[Plan]:
    state, base = survey.state, survey.base
    guard = max(0, min(state.to_place, survey.guard_needed()))
    first = (Reinforce(seat, base, guard),) if guard else ()
    if not (spare := state.to_place - guard):
        yield Plan(0, first)
        return
    leaver = _ready_to_leave(state)
    for place in supplied(state, state.side):
        there = survey.own[place]
        led = leaver if place == base else next(iter(state.armies_at(state.side, place)), None)
        worth = survey.peril(place, there) - survey.peril(place, there + spare)
        worth -= 0.1 * survey.board.distances[place][survey.board.bases[survey.enemy]]
        if survey.main_army:
            worth -= MASSING * spare * survey.board.distances[place][survey.main_army.at] / 2
        if led:
            worth += COLLECTING * spare + 0.1 * there
        yield Plan(worth, (*first, Reinforce(seat, place, spare)))
        if led and may_buy_car(state) and (rest := spare - state.rules.car_cost) >= 0:
            placed = (Reinforce(seat, place, rest),) if rest else ()
            yield Plan(worth + (0.5 if there + rest >= CAR_WORTHY else -1), (BuyCar(seat, place), *first, *placed))


def _orders(survey: Survey, seat: int, army: Army, varied: bool) -> Iterator[Plan]:
    """Stay, or pick up what can be spared and march."""
    yield Plan(0, (), army.number)
    holding = None if army.transferred else survey.state.held.get(army.at)
    for rank, change in enumerate(_loads(survey, army, holding, varied) if holding else [0]):
        if army.regiments + change <= 0:
            continue
        car = bool(holding and holding.car and change >= 0)
        loading: tuple[Action, ...] = ()
        if change < 0:
            loading = (Transfer(seat, army.number, None, -change),)
        elif change or car:
            loading = (Transfer(seat, None, army.number, change, car),)
        loaded = replace(army, regiments=army.regiments + change, car=army.car or car)
        for plan in _marches(survey, seat, loaded):
            yield Plan(plan.worth - rank / 2, (*loading, *plan.actions), army.number)


def _loads(survey: Survey, army: Army, holding: Holding, varied: bool) -> list[int]:
    """How many regiments to take from the building or, if negative, to leave in it. The usual number comes first."""
    spare = holding.regiments
    if army.at == survey.base:
        spare = max(-army.regiments, min(spare, -survey.guard_needed()))
    others = {holding.regiments, (holding.regiments - army.regiments) // 2} if varied else set()
    return [spare, *sorted(others - {spare})]


def _marches(survey: Survey, seat: int, army: Army) -> Iterator[Plan]:
    venture = Venture(survey, army)
    staying = venture.worth(army.at)
    # A general who joins a comrade hands over his army, and so goes home for more.
    comrades = {friend.at: friend for friend in venture.friends if not friend.transferred and friend.at != survey.base}
    for place in reach(survey.state, army):
        actions: tuple[Action, ...] = (March(seat, army.number, place),)
        if survey.state.phase == "turn" and place in comrades:
            actions += (Transfer(seat, army.number, comrades[place].number, army.regiments, army.car),)
        yield Plan(venture.worth(place) - staying, actions, army.number)
