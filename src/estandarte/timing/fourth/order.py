"""What resolves first in the fourth edition: an action's timings, and elsewhere a queue."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from estandarte.timing.order import AFTER_FAILING, AFTER_SUCCEEDING, Group, Rule, Side, removal, rung

Kind = Literal["action", "duels", "pulse", "start", "activation", "end", "actions"]
Omission = Literal["failed", "succeeded", "no_death", "left"]

DAMAGE = "damage"
EXPIRES = "expires"
BEFORE_DUEL = "before duel"
IMMEDIATELY = "immediately"
WHEN_RESOLVING = "when resolving"
WHEN_KILL = "when kill"
AFTER_KILL = "after kill"
AFTER_RESOLVING = "after resolving"

UP_TO_THE_RESULT = {
    "when declared": Rule.DECLARED,
    "when targeted": Rule.TARGETED,
    BEFORE_DUEL: Rule.BEFORE_DUEL,
    IMMEDIATELY: Rule.IMMEDIATE_TRIGGER,
    "after duel": Rule.AFTER_DUEL,
}
CLOSING = {
    AFTER_FAILING: Rule.AFTER_FAILING,
    AFTER_SUCCEEDING: Rule.AFTER_SUCCEEDING,
    AFTER_RESOLVING: Rule.AFTER_RESOLVING,
    "hazardous": Rule.HAZARDOUS,
}
DEATH_TIMINGS = (WHEN_KILL, AFTER_KILL)
TIMINGS = (*UP_TO_THE_RESULT, WHEN_RESOLVING, *DEATH_TIMINGS, *CLOSING)  # besides `when STEP` and `after STEP`
TRIGGER_TIMINGS = (IMMEDIATELY, WHEN_RESOLVING, AFTER_KILL, AFTER_FAILING, AFTER_SUCCEEDING, AFTER_RESOLVING)


class Effect(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    id: str
    model: str | None = None
    kind: Literal["trigger", "ability"] | None = None
    timing: str | None = None
    cause: str | None = None  # an earlier effect, outside an action
    of: str | None = None  # whose death it answers, if not the defender's


class Situation(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    situation: Kind
    players: tuple[str, str]  # the first player first
    models: dict[str, str]
    attacker: str | None = None
    defender: str | None = None
    losing: Side = "defender"
    steps: tuple[str, ...] = ()
    killed: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()
    edition: Literal[4] = 4


def order(situation: Situation) -> tuple[Group, ...]:
    uncaused = [effect for effect in situation.effects if effect.cause is None]
    match situation.situation:
        case "action":
            return tuple(_action(situation))
        case "actions":
            groups = _queue(situation, _one_by_one(uncaused), _one_by_one)
        case "end":
            groups = [
                *_laddered_queue(situation, [one for one in uncaused if one.timing == EXPIRES], Rule.EXPIRY),
                *_laddered_queue(situation, [one for one in uncaused if one.timing != EXPIRES], Rule.END),
            ]
        case kind:
            groups = _laddered_queue(situation, uncaused, Rule(kind))
    return (*groups, *map(removal, situation.killed))


def omission(action: Situation, effect: Effect) -> Omission | None:
    """Why an effect of an action does not resolve, if it does not."""
    timing, failed = _timing(effect), action.losing == "attacker"
    if timing in UP_TO_THE_RESULT:
        return None
    if failed:
        skipped = timing not in CLOSING or (effect.kind, timing) == ("trigger", AFTER_SUCCEEDING)
        return "failed" if skipped else None
    if (effect.kind, timing) == ("trigger", AFTER_FAILING):
        return "succeeded"
    gone = action.killed if timing in CLOSING else ()
    if timing in DEATH_TIMINGS:
        if (dead := effect.of or action.defender) not in action.killed:
            return "no_death"
        gone = action.killed[: action.killed.index(dead)]
    return "left" if effect.model in gone else None


def first_player(situation: Situation, rule: Rule) -> str:
    return situation.models[situation.attacker or ""] if rule is Rule.BEFORE_DUEL else situation.players[0]


def _timing(effect: Effect) -> str:
    return effect.timing or AFTER_SUCCEEDING


def _action(action: Situation) -> Iterator[Group]:
    live = [effect for effect in action.effects if omission(action, effect) is None]

    def at(timing: str, rule: Rule, among: Sequence[Effect] = live) -> Iterator[Group]:
        return _ladder(action, [effect for effect in among if _timing(effect) == timing], rule)

    def step(name: str, rule: Rule) -> Iterator[Group]:
        yield from at(f"when {name}", Rule.ABILITY)
        yield Group((name,), None, rule)
        yield from at(f"after {name}", Rule.ABILITY)

    def death(model: str) -> Iterator[Group]:
        answering = [effect for effect in live if (effect.of or action.defender) == model]
        yield from at(WHEN_KILL, Rule.WHEN_KILL, answering)
        yield from at(AFTER_KILL, Rule.KILL_TRIGGER, [effect for effect in answering if effect.kind == "trigger"])
        yield from at(AFTER_KILL, Rule.AFTER_KILL, [effect for effect in answering if effect.kind == "ability"])
        yield removal(model)

    for timing, rule in UP_TO_THE_RESULT.items():
        yield from at(timing, rule)
    if action.losing == "defender":
        yield from (group for name in action.steps if name != DAMAGE for group in step(name, Rule.ACTION_STEP))
        yield from at(WHEN_RESOLVING, Rule.WHEN_RESOLVING)
        if DAMAGE in action.steps:
            yield from step(DAMAGE, Rule.DAMAGE)
        yield from (group for model in action.killed for group in death(model))
    for timing, rule in CLOSING.items():
        yield from at(timing, rule)


def _ladder(situation: Situation, effects: Sequence[Effect], rule: Rule) -> Iterator[Group]:
    """The first player's models, the other player's, then effects of no model, which the first player orders."""
    first = first_player(situation, rule)
    for owner in (*sorted(situation.players, key=lambda player: player != first), None):
        ids = tuple(one.id for one in effects if (None if one.model is None else situation.models[one.model]) == owner)
        yield from rung(ids, owner or first, rule)


def _one_by_one(effects: Sequence[Effect]) -> Iterator[Group]:
    return (Group((effect.id,), None, Rule.EXTRA_ACTION) for effect in effects)


def _laddered_queue(situation: Situation, effects: Sequence[Effect], rule: Rule) -> list[Group]:
    first = _ladder(situation, effects, rule)
    return _queue(situation, first, lambda caused: _ladder(situation, caused, Rule.SEQUENTIAL))


def _queue(
    situation: Situation, first: Iterator[Group], batch: Callable[[Sequence[Effect]], Iterator[Group]]
) -> list[Group]:
    """All that an effect causes is one batch, which waits behind everything already waiting."""
    waiting, resolved = deque(first), []
    while waiting:
        resolved.append(group := waiting.popleft())
        for cause in group.effects:
            waiting.extend(batch([effect for effect in situation.effects if effect.cause == cause]))
    return resolved
