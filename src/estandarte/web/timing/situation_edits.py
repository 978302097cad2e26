"""The edits that a tap makes to a referee's situation."""

from collections.abc import Iterable
from itertools import count

import msgspec
from django.http import QueryDict
from django.utils.translation import gettext as _
from msgspec.structs import replace

from estandarte.formats.situation_links import within_limits
from estandarte.narration.timing.terms import kind_name
from estandarte.timing.crews import KILL, MAX_NAME
from estandarte.timing.order import AFTER_SUCCEEDING
from estandarte.timing.referee import AnySituation
from estandarte.web.timing.referee_choices import choices_for


def edited(situation: AnySituation, form: QueryDict) -> AnySituation:
    """Raises Refusal, or msgspec's ValidationError for values that the page never offers."""
    name = " ".join(form.get("name", "").split())[:MAX_NAME]
    if kind := form.get("situation"):
        situation = _as_kind(situation, kind)
    elif "attacker" in form:
        situation = _with_roles(situation, form)
    elif "first" in form:
        situation = _with_players(situation, form.get("first", ""), form.get("second", ""))
    elif "swap" in form:
        situation = replace(situation, players=situation.players[::-1])
    elif owner := form.get("add_model"):
        situation = _with_model(situation, name, owner)
    elif step := form.get("add_step"):
        situation = _with_step(situation, step[:MAX_NAME])
    elif "add_effect" in form:
        situation = _with_effect(situation, name, form)
    else:
        situation = _without(situation, form)
    return within_limits(msgspec.convert(msgspec.to_builtins(situation), type(situation)))


def _as_kind(situation: AnySituation, kind: str) -> AnySituation:
    changes: dict[str, object] = {"situation": kind, "killed": situation.killed if kind == "action" else ()}
    if kind == "action":
        timing = f"after {situation.steps[0]}" if situation.steps else AFTER_SUCCEEDING
        changes["effects"] = tuple(
            effect if effect.kind else {"id": effect.id, "model": effect.model, "kind": "ability", "timing": timing}
            for effect in situation.effects
        )
        if situation.defender == situation.attacker:
            changes["defender"] = None
    return replace(situation, **changes)


def _with_roles(situation: AnySituation, form: QueryDict) -> AnySituation:
    attacker, defender = form.get("attacker") or None, form.get("defender") or None
    if situation.situation != "action":
        return replace(situation, attacker=attacker)
    if attacker == defender:  # one list was changed to the other's model: they trade places
        attacker, defender = situation.defender or attacker, situation.attacker if situation.defender else None
    choices = {key: form[key] for key in ("losing", "reading") if key in form and hasattr(situation, key)}
    ticked = form.getlist("killed")
    killed = tuple(dict.fromkeys(name for name in (*situation.killed, *ticked) if name in ticked))  # as they died
    return replace(situation, attacker=attacker, defender=defender, killed=killed, **choices)


def _with_players(situation: AnySituation, *names: str) -> AnySituation:
    renamed = dict(zip(situation.players, (name.strip()[:MAX_NAME] for name in names), strict=True))
    models = {model: renamed[player] for model, player in situation.models.items()}
    return replace(situation, players=tuple(renamed.values()), models=models)


def _with_model(situation: AnySituation, name: str, owner: str) -> AnySituation:
    return replace(situation, models={**situation.models, _unused(name or _("Model"), situation.models): owner})


def _with_step(situation: AnySituation, step: str) -> AnySituation:
    steps = list(situation.steps)
    if step not in steps:
        steps.insert(steps.index("damage") + 1 if step == KILL and "damage" in steps else len(steps), step)
    return replace(situation, steps=tuple(steps))


def _with_effect(situation: AnySituation, name: str, form: QueryDict) -> AnySituation:
    kind, timing, choices = form.get("add_effect") or None, form.get("timing"), choices_for(situation)
    if kind not in (None, "trigger", "ability"):
        raise msgspec.ValidationError(kind)
    if timing and timing not in choices.fixed_timings:
        situation = _with_step(situation, timing.partition(" ")[2][:MAX_NAME])
    label = name or (kind_name(kind).capitalize() if kind else _("Effect"))
    effect = {key: form[key] for key in ("model", "timing", "cause") if form.get(key)}
    effect["id"] = _unused(label, (one.id for one in situation.effects))
    if timing in choices.death_timings:
        dead = form.get("of") or situation.defender
        if dead and dead not in situation.killed:
            situation = replace(situation, killed=(*situation.killed, dead))
        if dead and dead != situation.defender:
            effect["of"] = dead
    return replace(situation, effects=(*situation.effects, {**effect, "kind": kind}))


def _without(situation: AnySituation, form: QueryDict) -> AnySituation:
    """Whatever hangs on a model, a step or an effect goes with it."""
    model, step, effect = (form.get(f"remove_{part}") for part in ("model", "step", "effect"))
    timings = (f"when {step}", f"after {step}") if step else ()
    gone = {effect} if effect else set()
    for one in msgspec.to_builtins(situation.effects):
        if (
            (model and model in (one.get("model"), one.get("of")))
            or one.get("timing") in timings
            or one.get("cause") in gone
        ):
            gone.add(one["id"])
    return replace(
        situation,
        models={name: player for name, player in situation.models.items() if name != model},
        defender=None if situation.defender == model else situation.defender,
        killed=tuple(name for name in situation.killed if name != model),
        steps=tuple(name for name in situation.steps if name != step),
        effects=tuple(one for one in situation.effects if one.id not in gone),
    )


def _unused(name: str, taken: Iterable[str]) -> str:
    taken = set(taken)
    return next(one for number in count(1) if (one := f"{name} {number}" if number > 1 else name) not in taken)
