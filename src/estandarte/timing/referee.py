"""Checks on a situation that a person described, before it is put in order."""

from collections.abc import Iterable

from msgspec.structs import replace

from estandarte.refusal import Refusal
from estandarte.timing.fourth.order import Situation as FourthSituation
from estandarte.timing.order import OUTCOMES, Effect, Situation

MAX_ITEMS = 500

AnySituation = Situation | FourthSituation


def checked(situation: Situation) -> Situation:
    """The same situation with its timings in their one spelling. A refusal's `place` is the path to the fault."""
    check_names(situation)
    if situation.attacker is None and situation.situation in ("blast", "pulse"):
        raise Refusal("no_attacker", place="attacker")
    if situation.situation != "action":
        return situation
    for index, step in enumerate(situation.steps):
        if not step.strip():
            raise Refusal("no_name", place=f"steps[{index}]")
        if f"after {spelling(step)}" in OUTCOMES:
            raise Refusal("reserved_step", place=f"steps[{index}]", given=step)
    _check_triggers(situation)
    effects = (_timed(effect, situation, f"effects[{index}]") for index, effect in enumerate(situation.effects))
    return replace(situation, effects=tuple(effects))


def check_names(situation: AnySituation) -> None:
    """What both editions ask: names are given once, and whatever is mentioned exists."""
    for key in ("models", "steps", "effects"):
        if len(getattr(situation, key)) > MAX_ITEMS:
            raise Refusal("too_many", place=key, limit=MAX_ITEMS)
    distinct(situation.players, "players[{}]")
    distinct(situation.killed, "killed[{}]")
    distinct((effect.id for effect in situation.effects), "effects[{}].id")
    _check_models(situation)


def distinct(names: Iterable[str], place: str) -> None:
    """`place` has `{}` where the index goes."""
    met = set()
    for index, name in enumerate(names):
        if not name.strip():
            raise Refusal("no_name", place=place.format(index))
        if any(character in name for character in "\r\n\0"):  # a form could not send it back as it is
            raise Refusal("broken_name", place=place.format(index))
        if name in met:
            raise Refusal("named_twice", place=place.format(index), given=name)
        met.add(name)


def _check_models(situation: AnySituation) -> None:
    for model, player in situation.models.items():
        if player not in situation.players:
            raise Refusal("unknown_player", place=f"models.{model}", given=player, known=", ".join(situation.players))
    affected = [effect.model for effect in situation.effects]
    mentions = {"attacker": situation.attacker, "defender": situation.defender}
    mentions |= {f"killed[{index}]": model for index, model in enumerate(situation.killed)}
    mentions |= {f"effects[{index}].model": model for index, model in enumerate(affected)}
    for place, mention in mentions.items():
        if mention is not None and mention not in situation.models:
            raise Refusal("unknown_model", place=place, given=mention, known=", ".join(situation.models))
    if situation.attacker is None and situation.situation == "action":
        raise Refusal("no_attacker", place="attacker")
    if situation.situation == "action" and situation.attacker == situation.defender:
        raise Refusal("attacks_itself", place="defender")


def _check_triggers(action: Situation) -> None:
    declared = set()
    for index, effect in enumerate(action.effects):
        if effect.kind != "trigger":
            continue
        if effect.model not in (action.attacker, action.defender):
            raise Refusal("bystander_trigger", place=f"effects[{index}].model", model=effect.model)
        if effect.model in declared:
            raise Refusal("second_trigger", place=f"effects[{index}]", model=effect.model)
        declared.add(effect.model)


def _timed(effect: Effect, action: Situation, place: str) -> Effect:
    if effect.kind is None:
        raise Refusal("no_kind", place=place, given=effect.id)
    timing = spelling(effect.timing or "")
    if not timing:
        if effect.kind == "ability":
            raise Refusal("untimed_ability", place=place, given=effect.id)
        return replace(effect, timing=None)
    if timing in OUTCOMES:
        return replace(effect, timing=timing)
    word, _, named = timing.partition(" ")
    if word not in ("when", "after") or not named or f"after {named}" in OUTCOMES:
        raise Refusal("not_a_timing", place=f"{place}.timing", given=effect.timing or "")
    return replace(effect, timing=around_step(effect.timing or "", action.steps, f"{place}.timing"))


def around_step(timing: str, steps: tuple[str, ...], place: str, refusal: str = "unknown_step") -> str:
    """A timing of the form `when STEP` or `after STEP`, with the step spelt as the action spells it."""
    word, _, named = spelling(timing).partition(" ")
    if timing in [f"{word} {step}" for step in steps]:
        return timing
    for step in steps:
        if spelling(step) == named:
            return f"{word} {step}"
    raise Refusal(refusal, place=place, given=named)


def spelling(text: str) -> str:
    return " ".join(text.casefold().split())
