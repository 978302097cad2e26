"""Recording facts. Nothing here knows a rule."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from estandarte.timing.cards import Card, in_order
from estandarte.timing.encounter import events as facts
from estandarte.timing.encounter.events import Event
from estandarte.timing.encounter.state import Activation, Figure, Player, State


def fold(state: State, events: Iterable[Event]) -> State:
    for event in events:
        state = apply(state, event)
    return state


def apply(state: State, event: Event) -> State:
    match event:
        case facts.Paused(progress):
            return replace(state, progress=progress)
        case facts.Shuffled() | facts.Drew() | facts.Discarded() | facts.Flipped() | facts.Cheated():
            return _with_player(state, event.seat, _move_cards(state.players[event.seat], event))
        case facts.StoneSpent() | facts.CountersSet() | facts.Scored():
            return _with_player(state, event.seat, _count(state.players[event.seat], event))
        case facts.Damaged() | facts.Healed() | facts.WoundsSet() | facts.Removed() | facts.ConditionSet():
            return _with_figure(state, event.model, _mark(state.figures[event.model], event))
        case facts.TableCleared():
            cleared = (replace(player, table=(), discards=player.discards + player.table) for player in state.players)
            return replace(state, players=tuple(cleared))
    return _advance(state, event)


def _advance(state: State, event: Event) -> State:
    match event:
        case facts.PhaseBegan(turn, "draw"):
            rested = {name: replace(figure, activated=False) for name, figure in state.figures.items()}
            return replace(state, turn=turn, phase="draw", figures=rested)
        case facts.PhaseBegan(_, phase):
            return replace(state, phase=phase)
        case facts.FirstPlayerChosen(_, first):
            return replace(state, first=first)
        case facts.ActivationBegan(model):
            state = _with_figure(state, model, replace(state.figures[model], activated=True))
            return replace(state, activation=Activation(model))
        case facts.PointsSet(_, points):
            return _with_activation(state, points=points)
        case facts.ActionDeclared(_, action, cost) if now := state.activation:
            return _with_activation(state, points=now.points - cost, taken=(*now.taken, action))
        case facts.ActivationEnded():
            return replace(state, activation=None)
        case facts.Ended(winner):
            return replace(state, phase="over", winner=winner, activation=None)
    return state


def _move_cards(player: Player, event: Event) -> Player:
    match event:
        case facts.Shuffled():
            return replace(player, deck=in_order(player.deck + player.discards), discards=())
        case facts.Drew(_, count, cards):
            hand = in_order(player.hand + cards)
            return replace(player, deck=_without(player.deck, cards), hand=hand, held=player.held + count)
        case facts.Flipped(_, cards):
            return replace(player, deck=_without(player.deck, cards), table=player.table + cards)
        case facts.Discarded(_, cards):
            return replace(_played(player, cards), discards=player.discards + cards)
        case facts.Cheated(_, card):
            return replace(_played(player, (card,)), table=(*player.table, card))
    return player


def _played(player: Player, cards: tuple[Card, ...]) -> Player:
    deck, hand = _without(player.deck, cards), _without(player.hand, cards)
    return replace(player, deck=deck, hand=hand, held=player.held - len(cards))


def _count(player: Player, event: facts.StoneSpent | facts.CountersSet | facts.Scored) -> Player:
    match event:
        case facts.StoneSpent():
            return replace(player, stones=player.stones - 1)
        case facts.CountersSet(_, stones, points):
            return replace(player, stones=stones, points=points)
        case facts.Scored(_, points):
            return replace(player, points=player.points + points)


def _mark(figure: Figure, event: Event) -> Figure:
    match event:
        case facts.Damaged(wounds=wounds) | facts.Healed(wounds=wounds):
            return replace(figure, wounds=wounds)
        case facts.WoundsSet(_, wounds):
            return replace(figure, wounds=wounds, removed=figure.removed and not wounds)
        case facts.Removed():
            return replace(figure, removed=True, conditions={})
        case facts.ConditionSet(_, condition, value):
            conditions = {**figure.conditions, condition: value}
            return replace(figure, conditions={name: value for name, value in sorted(conditions.items()) if value})
    return figure


def _without(pile: tuple[Card, ...], cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(card for card in pile if card not in cards)


def _with_player(state: State, seat: int, player: Player) -> State:
    return replace(state, players=(*state.players[:seat], player, *state.players[seat + 1 :]))


def _with_figure(state: State, name: str, figure: Figure) -> State:
    return replace(state, figures={**state.figures, name: figure})


def _with_activation(state: State, **changes: Any) -> State:
    return replace(state, activation=state.activation and replace(state.activation, **changes))
