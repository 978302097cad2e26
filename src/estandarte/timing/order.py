"""What resolves first in the second edition. The referee and the encounter both ask `order`."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import Literal

from msgspec import Struct

Kind = Literal["action", "duels", "blast", "pulse", "upkeep", "activation"]
Reading = Literal["article", "faq"]
Side = Literal["attacker", "defender"]

AFTER_SUCCEEDING = "after succeeding"
AFTER_FAILING = "after failing"
OUTCOMES = (AFTER_SUCCEEDING, AFTER_FAILING)


class Rule(StrEnum):
    IMMEDIATE_TRIGGER = "immediate_trigger"
    TRIGGER = "trigger"
    ABILITY = "ability"
    ACTION_STEP = "action_step"
    AFTER_TRIGGER = "after_trigger"
    REMOVAL = "removal"
    DUELS = "duels"
    BLAST = "blast"
    PULSE = "pulse"
    UPKEEP = "upkeep"
    ACTIVATION = "activation"
    # Only in the fourth edition
    DECLARED = "declared"
    TARGETED = "targeted"
    BEFORE_DUEL = "before_duel"
    AFTER_DUEL = "after_duel"
    WHEN_RESOLVING = "when_resolving"
    DAMAGE = "damage"
    WHEN_KILL = "when_kill"
    KILL_TRIGGER = "kill_trigger"
    AFTER_KILL = "after_kill"
    AFTER_FAILING = "after_failing"
    AFTER_SUCCEEDING = "after_succeeding"
    AFTER_RESOLVING = "after_resolving"
    HAZARDOUS = "hazardous"
    START = "start"
    EXPIRY = "expiry"
    END = "end"
    SEQUENTIAL = "sequential"
    EXTRA_ACTION = "extra_action"


class Effect(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    id: str
    model: str
    kind: Literal["trigger", "ability"] | None = None
    timing: str | None = None


class Situation(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    situation: Kind
    players: tuple[str, str]
    models: dict[str, str]
    attacker: str | None = None
    defender: str | None = None
    losing: Side = "defender"
    steps: tuple[str, ...] = ()
    killed: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()
    reading: Reading = "article"
    edition: Literal[2] = 2


class Group(Struct, frozen=True):
    """Effects that resolve next. When there are several, `chooser` puts them in order."""

    effects: tuple[str, ...]
    chooser: str | None
    rule: Rule


def order(situation: Situation) -> tuple[Group, ...]:
    match situation.situation:
        case "action":
            return tuple(_action(situation))
        case "blast" | "pulse":
            maker = situation.models[situation.attacker or ""]
            groups = _group(situation.effects, maker, Rule(situation.situation))
        case _:
            groups = _player_by_player(situation, situation.effects, Rule(situation.situation))
    return (*groups, *_removals(situation))


def first_to_declare(losing: Side) -> tuple[Side, Side]:
    return ("attacker", "defender") if losing == "attacker" else ("defender", "attacker")


def rung(ids: tuple[str, ...], player: str, rule: Rule) -> Iterator[Group]:
    """The group that a player orders, unless it would be empty."""
    if ids:
        yield Group(ids, player if len(ids) > 1 else None, rule)


def removal(model: str) -> Group:
    return Group((f"remove {model}",), None, Rule.REMOVAL)


def lost_triggers(situation: Situation) -> tuple[Effect, ...]:
    """Those that do nothing, since their model has left the table by their turn."""
    if (situation.situation, situation.reading) != ("action", "faq"):
        return ()
    late = (effect for effect in situation.effects if effect.kind == "trigger" and effect.timing in OUTCOMES)
    return tuple(effect for effect in late if effect.model in situation.killed)


def _action(action: Situation) -> Iterator[Group]:
    yield from _triggers(action, (None,), Rule.IMMEDIATE_TRIGGER, first=action.losing)
    yield from _ladder(action, OUTCOMES)
    for step in action.steps:
        yield from _triggers(action, (f"when {step}",), Rule.TRIGGER)
        yield from _ladder(action, (f"when {step}",))
        yield Group((step,), None, Rule.ACTION_STEP)
        yield from _ladder(action, (f"after {step}",))
    after_steps = tuple(f"after {step}" for step in action.steps)
    if action.reading == "faq":
        yield from _triggers(action, after_steps, Rule.AFTER_TRIGGER)
        yield from _removals(action)
        lost = {effect.id for effect in lost_triggers(action)}
        yield from (group for group in _triggers(action, OUTCOMES, Rule.AFTER_TRIGGER) if group.effects[0] not in lost)
    else:
        yield from _triggers(action, after_steps + OUTCOMES, Rule.AFTER_TRIGGER)
        yield from _removals(action)


def _triggers(
    action: Situation, timings: tuple[str | None, ...], rule: Rule, first: Side = "defender"
) -> Iterator[Group]:
    due = [effect for effect in action.effects if effect.kind == "trigger" and effect.timing in timings]
    leader = action.attacker if first == "attacker" else action.defender
    for effect in sorted(due, key=lambda effect: effect.model != leader):
        yield Group((effect.id,), None, rule)


def _ladder(action: Situation, timings: tuple[str, ...]) -> Iterator[Group]:
    due = [effect for effect in action.effects if effect.kind == "ability" and effect.timing in timings]
    for model in (action.attacker, action.defender):
        if model is not None:
            yield from _group((effect for effect in due if effect.model == model), action.models[model], Rule.ABILITY)
            due = [effect for effect in due if effect.model != model]
    yield from _player_by_player(action, due, Rule.ABILITY)


def _player_by_player(situation: Situation, effects: Iterable[Effect], rule: Rule) -> Iterator[Group]:
    for player in situation.players:
        yield from _group((effect for effect in effects if situation.models[effect.model] == player), player, rule)


def _group(effects: Iterable[Effect], player: str, rule: Rule) -> Iterator[Group]:
    return rung(tuple(effect.id for effect in effects), player, rule)


def _removals(situation: Situation) -> Iterator[Group]:
    return map(removal, situation.killed)
