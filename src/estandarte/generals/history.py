"""Events into state. Nothing here decides anything, so a later change to a rule cannot rewrite a played game."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from estandarte.generals import events as e
from estandarte.generals.board import Side
from estandarte.generals.state import Army, Battle, Holding, Result, State


def fold(state: State, events: Iterable[e.Event]) -> State:
    for event in events:
        state = _RECORDERS[type(event)](state, event)
    return state


class Draft:
    """The events of one command so far, and the state that they lead to, for rules that follow from one another."""

    __slots__ = ("events", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[e.Event] = []

    def record(self, event: e.Event) -> None:
        self.events.append(event)
        self.state = _RECORDERS[type(event)](self.state, event)


def _with_army(state: State, army: Army) -> State:
    armies = list(state.armies)
    for index, listed in enumerate(armies):
        if listed.number == army.number and listed.side == army.side:
            armies[index] = army
            break
    else:
        armies = sorted([*armies, army], key=lambda army: (army.side, army.number))
    return replace(state, armies=tuple(armies))


def _add(state: State, side: Side, place: str, general: int | None, regiments: int, car: bool | None = None) -> State:
    """Change what a general leads or, with no general, what is free in the building."""
    holder = state.held[place] if general is None else state.army(side, general)
    holder = replace(holder, regiments=holder.regiments + regiments, car=holder.car if car is None else car)
    if isinstance(holder, Army):
        return _with_army(state, holder)
    return replace(state, held={**state.held, place: holder})


def _drive(state: State, side: Side, roads: int) -> State:
    return replace(state, driven={**state.driven, side: state.driven.get(side, 0) + roads})


def _side_chosen(state: State, event: e.SideChosen) -> State:
    return replace(state, phase="opening", side="blue", red_seat=event.seat if event.side == "red" else 1 - event.seat)


def _turn_began(state: State, event: e.TurnBegan) -> State:
    rested = [Army(a.side, a.number, a.at, a.regiments, a.car, a.flee_at) for a in state.armies if a.regiments]
    return replace(state, phase="turn", side=event.side, turn=event.turn, armies=tuple(rested), driven={})


def _sent_home(state: State, event: e.SentHome) -> State:
    army = state.army(event.side, event.general)
    return _with_army(state, replace(army, at=state.board.bases[event.side], flee_at=0, halted=True))


def _reinforced(state: State, event: e.Reinforced) -> State:
    state = _add(state, event.side, event.building, None, event.regiments)
    return replace(state, to_place=state.to_place - event.regiments)


def _car_bought(state: State, event: e.CarBought) -> State:
    state = _add(state, event.side, event.building, None, 0, car=True)
    return replace(state, to_place=state.to_place - event.cost)


def _transferred(state: State, event: e.Transferred) -> State:
    for general, sign in ((event.giver, -1), (event.receiver, 1)):
        state = _add(state, event.side, event.place, general, sign * event.regiments, sign > 0 if event.car else None)
        if general is not None:
            state = _with_army(state, replace(state.army(event.side, general), transferred=True))
    return state


def _instructed(state: State, event: e.Instructed) -> State:
    return _with_army(state, replace(state.army(event.side, event.general), flee_at=event.flee_at, instructed=True))


def _marched(state: State, event: e.Marched) -> State:
    army = state.army(event.side, event.general)
    army = replace(
        army, at=event.route[-1], spent=army.spent + event.half_roads, halted=event.halted, transferred=False
    )
    state = _with_army(state, army)
    return _drive(state, event.side, len(event.route) - 1) if event.by_car else state


def _fled(state: State, event: e.Fled) -> State:
    army = state.army(event.side, event.general)
    state = _with_army(state, replace(army, at=event.to))
    return _drive(state, event.side, 1) if army.car else state


def _clashed(state: State, event: e.Clashed | e.FoughtOn) -> State:
    assert state.battle
    return replace(state, battle=replace(state.battle, awaiting="attacker" if type(event) is e.Clashed else "dice"))


def _game_ended(state: State, event: e.GameEnded) -> State:
    return replace(state, phase="over", battle=None, to_place=0, result=Result(event.winner, event.ending))


_RECORDERS: dict[type[e.Event], Callable[[State, Any], State]] = {
    e.CoinTossed: lambda state, event: replace(state, phase="opening", opener=event.opener, red_seat=event.opener),
    e.SwapOffered: lambda state, event: replace(state, phase="choice", side="blue"),
    e.SideChosen: _side_chosen,
    e.TurnBegan: _turn_began,
    e.Besieged: lambda state, event: state,
    e.RegimentsLost: lambda state, event: _add(state, event.side, event.place, event.general, -event.regiments),
    e.SentHome: _sent_home,
    e.ReinforcementsRaised: lambda state, event: replace(state, to_place=event.regiments),
    e.Reinforced: _reinforced,
    e.CarBought: _car_bought,
    e.CarLost: lambda state, event: _add(state, event.side, event.place, event.general, 0, car=False),
    e.Transferred: _transferred,
    e.Instructed: _instructed,
    e.Marched: _marched,
    e.BattleBegan: lambda state, event: replace(state, battle=Battle(event.place, event.general)),
    e.Clashed: _clashed,
    e.FoughtOn: _clashed,
    e.Fled: _fled,
    e.BattleEnded: lambda state, event: replace(state, battle=None),
    e.Captured: lambda state, event: replace(state, held={**state.held, event.building: Holding(event.side)}),
    e.GameEnded: _game_ended,
}
