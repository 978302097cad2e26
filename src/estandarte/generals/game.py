"""The whole game, in the two shapes that drive it.

A journal uses `begin`, `decide` and `fold`. A search uses `to_act`, `legal_actions`, `chances` and `apply`: at every
moment either one player has actions or chance has outcomes, so the engine never rolls a die.
"""

from collections.abc import Callable
from itertools import product
from typing import Any

from estandarte.generals import battle, movement, orders, turns
from estandarte.generals import commands as c
from estandarte.generals.board import ENEMY, SIDES
from estandarte.generals.events import CoinTossed, Event, GameEnded, SideChosen, SwapOffered
from estandarte.generals.history import Draft, fold
from estandarte.generals.state import DIE, SEATS, STARTING_GENERALS, STARTING_REGIMENTS, Army, Holding, Opening, State
from estandarte.refusal import Refusal

__all__ = ["apply", "begin", "chances", "decide", "fold", "legal_actions", "play", "rematch_toss", "step", "to_act"]

_TOSSES = tuple(c.Toss(seat) for seat in SEATS)
_ROLLS = tuple(c.Roll(*dice) for dice in product(DIE, DIE))


def begin(opening: Opening) -> State:
    bases = opening.board.bases
    armies = [
        Army(side, number, bases[side], STARTING_REGIMENTS)
        for side in sorted(SIDES)
        for number in range(1, STARTING_GENERALS + 1)
    ]
    return State(opening.board, opening.rules, {bases[side]: Holding(side) for side in SIDES}, tuple(armies))


def rematch_toss(finished: State) -> c.Toss:
    """In place of the coin: whoever played Blue opens the rematch with Red."""
    if not finished.result:
        raise Refusal("game_not_over", "rematch")
    return c.Toss(finished.seat_of("blue"), rematch=True)


def step(state: State) -> str:
    """What the game is waiting for."""
    if state.battle:
        return state.battle.awaiting
    if state.phase == "turn":
        return "reinforcements" if state.to_place else "orders"
    return state.phase


def chances(state: State) -> tuple[c.Chance, ...]:
    """The equally likely outcomes when it is for chance to act, and otherwise none."""
    if state.battle and state.battle.awaiting == "dice":
        return _ROLLS
    return _TOSSES if state.phase == "coin" else ()


def to_act(state: State) -> int | None:
    """The seat that must act, or None when it is for chance or the game is over."""
    return None if state.result or chances(state) else state.seat_of(state.side)


def legal_actions(state: State) -> list[c.Action]:
    """All that the player to act may do, but for resigning, which either player may do at any time."""
    if (seat := to_act(state)) is None:
        return []
    if state.battle:
        return [c.FightOn(seat), *(c.Flee(seat, to) for to in battle.refuges(state, state.side, state.battle.place))]
    if state.phase == "choice":
        return [c.ChooseSide(seat, swap=False), c.ChooseSide(seat, swap=True)]
    if state.phase == "opening":
        return [*movement.marches(state, seat)]
    if state.to_place:
        return [*turns.placements(state, seat)]
    return [
        *movement.marches(state, seat),
        *orders.transfers(state, seat),
        *orders.other_orders(state, seat),
        c.EndTurn(seat),
    ]


def decide(state: State, command: c.Command) -> list[Event]:
    return play(state, command).events


def apply(state: State, command: c.Command) -> State:
    return play(state, command).state


def play(state: State, command: c.Command) -> Draft:
    """A command's events together with the state that they lead to."""
    if state.result:
        raise Refusal("game_over", "victory")
    rule, steps = _RULES[type(command)]
    waiting_for = step(state)
    if not isinstance(command, c.Toss | c.Roll):
        if command.seat not in SEATS:
            raise Refusal("not_a_player", "turns")
        if command.seat != state.seat_of(state.side) and type(command) is not c.Resign:
            raise Refusal("not_your_turn", "turns")
    if waiting_for not in steps:
        raise Refusal(f"awaiting_{waiting_for}", _RULE_OF_STEP[waiting_for])
    draft = Draft(state)
    rule(draft, command)
    if draft.state.phase == "opening":
        _advance_opening(draft)
    return draft


def _toss(draft: Draft, toss: c.Toss) -> None:
    if toss.opener not in SEATS:
        raise Refusal("not_a_player", "opening")
    draft.record(CoinTossed(toss.opener, toss.rematch))


def _choose_side(draft: Draft, command: c.ChooseSide) -> None:
    draft.record(SideChosen(command.seat, "red" if command.swap else "blue"))


def _resign(draft: Draft, command: c.Resign) -> None:
    draft.record(GameEnded(ENEMY[draft.state.side_of(command.seat)], "resignation"))


def _advance_opening(draft: Draft) -> None:
    """A side's opening is over when it has no move left: a battle on a small board can cost it the second."""
    state = draft.state
    if state.battle or any(movement.marches(state, state.seat_of(state.side))):
        return
    if state.side == "red":
        draft.record(SwapOffered())
    else:
        turns.begin_turn(draft, "red", 1)


_RULE_OF_STEP = {
    "coin": "opening",
    "opening": "opening",
    "choice": "swap",
    "reinforcements": "placing",
    "orders": "turns",
    "dice": "battle",
    "attacker": "flight",
}
_RULES: dict[type[c.Command], tuple[Callable[[Draft, Any], None], tuple[str, ...]]] = {
    c.Toss: (_toss, ("coin",)),
    c.ChooseSide: (_choose_side, ("choice",)),
    c.Reinforce: (turns.reinforce, ("reinforcements",)),
    c.BuyCar: (turns.buy_car, ("reinforcements",)),
    c.March: (movement.march, ("opening", "orders")),
    c.Transfer: (orders.transfer, ("orders",)),
    c.Instruct: (orders.instruct, ("orders",)),
    c.Disband: (orders.disband, ("orders",)),
    c.EndTurn: (turns.end_turn, ("orders",)),
    c.Roll: (battle.clash, ("dice",)),
    c.FightOn: (battle.fight_on, ("attacker",)),
    c.Flee: (battle.flee, ("attacker",)),
    c.Resign: (_resign, tuple(_RULE_OF_STEP)),
}
