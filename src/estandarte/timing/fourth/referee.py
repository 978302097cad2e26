"""Checks on a fourth-edition situation that a person described, before it is put in order."""

from msgspec.structs import replace

from estandarte.refusal import Refusal
from estandarte.timing.fourth.order import (
    DAMAGE,
    DEATH_TIMINGS,
    EXPIRES,
    IMMEDIATELY,
    TIMINGS,
    TRIGGER_TIMINGS,
    Effect,
    Situation,
)
from estandarte.timing.referee import around_step, check_names, distinct, spelling


def checked(situation: Situation) -> Situation:
    """The same situation with its timings in their one spelling. A refusal's `place` is the path to the fault."""
    check_names(situation)
    return _checked_action(situation) if situation.situation == "action" else _checked_queue(situation)


def _checked_queue(situation: Situation) -> Situation:
    earlier: dict[str, Effect] = {}
    for index, effect in enumerate(situation.effects):
        if effect.cause is not None and effect.cause not in earlier:
            raise Refusal("unknown_cause", place=f"effects[{index}].cause", given=effect.cause)
        earlier[effect.id] = replace(effect, timing=EXPIRES) if spelling(effect.timing or "") == EXPIRES else effect
    return replace(situation, effects=tuple(earlier.values()))


def _checked_action(action: Situation) -> Situation:
    distinct(map(spelling, action.steps), "steps[{}]")
    for index, step in enumerate(action.steps):
        if any(timing.endswith(f" {spelling(step)}") for timing in TIMINGS):
            raise Refusal("step_is_a_timing", place=f"steps[{index}]", given=step)
    action = replace(action, steps=tuple(DAMAGE if spelling(step) == DAMAGE else step for step in action.steps))
    triggers = [(index, effect) for index, effect in enumerate(action.effects) if effect.kind == "trigger"]
    for count, (index, effect) in enumerate(triggers):
        if effect.model != action.attacker:
            raise Refusal("defender_trigger", place=f"effects[{index}].model")
        if count:
            raise Refusal("second_trigger", place=f"effects[{index}]", model=str(effect.model))
    effects = (_checked_effect(effect, action, f"effects[{index}]") for index, effect in enumerate(action.effects))
    return replace(action, effects=tuple(effects))


def _checked_effect(effect: Effect, action: Situation, place: str) -> Effect:
    if effect.kind is None:
        raise Refusal("no_kind", place=place, given=effect.id)
    if effect.cause is not None:
        raise Refusal("cause_in_action", place=f"{place}.cause")
    timing = _timing(effect.timing or "", action, f"{place}.timing")
    if effect.kind == "trigger" and timing not in (None, *TRIGGER_TIMINGS):
        raise Refusal("closed_to_triggers", place=f"{place}.timing")
    if effect.kind == "ability" and timing is None:
        raise Refusal("untimed_ability", place=place, given=effect.id)
    if effect.kind == "ability" and timing == IMMEDIATELY:
        raise Refusal("closed_to_abilities", place=f"{place}.timing")
    if effect.of is not None:
        if effect.kind != "ability" or timing not in DEATH_TIMINGS:
            raise Refusal("answers_no_death", place=f"{place}.of")
        if effect.of not in action.models:
            raise Refusal("unknown_model", place=f"{place}.of", given=effect.of, known=", ".join(action.models))
    return replace(effect, timing=timing)


def _timing(given: str, action: Situation, place: str) -> str | None:
    timing = spelling(given)
    if not timing or timing in TIMINGS:
        return timing or None
    if not timing.startswith(("when ", "after ")):
        raise Refusal("not_a_fourth_timing", place=place, given=given, known=", ".join(TIMINGS))
    return around_step(given, action.steps, place, "missing_step")
