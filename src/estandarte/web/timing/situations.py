"""A referee's situation as part of a link, the examples to start from, and the edits that a tap makes."""

import base64
import zlib
from collections.abc import Iterable
from itertools import count

import msgspec
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from msgspec.structs import replace

from estandarte.narration.timing.terms import kind_name
from estandarte.refusal import Refusal
from estandarte.timing.crews import KILL, MAX_NAME
from estandarte.timing.order import AFTER_FAILING, AFTER_SUCCEEDING, OUTCOMES, Effect, Situation
from estandarte.timing.referee import checked

MAX_LINK = 16_000
MAX_UNPACKED = 40_000
LIMITS = {"models": 20, "steps": 10, "effects": 30}


def packed(situation: Situation) -> str:
    """The file format of `timing order`, as JSON, deflated."""
    return base64.urlsafe_b64encode(zlib.compress(msgspec.json.encode(situation))).decode().rstrip("=")


def unpacked(text: str) -> Situation | None:
    try:
        content = zlib.decompressobj().decompress(base64.urlsafe_b64decode(text[:MAX_LINK] + "=="), MAX_UNPACKED)
        return _bounded(msgspec.json.decode(content, type=Situation))
    except (ValueError, zlib.error, msgspec.DecodeError, Refusal):
        return None


def blank() -> Situation:
    one, two, attacker, defender = pgettext("player", "Red"), pgettext("player", "Blue"), _("Duellist"), _("Brute")
    return Situation("action", (one, two), {attacker: one, defender: two}, attacker, defender, steps=("damage",))


def examples() -> dict[str, Situation]:
    start = blank()
    (duellist, brute), (one, two) = start.models, start.players
    lookout, hound = _("Lookout"), _("Hound")
    table = replace(start, models={**start.models, lookout: one, hound: two})
    gore = Effect(_("Deep cut"), duellist, "trigger", "after damage")
    spite = Effect(_("Parting blow"), brute, "trigger", AFTER_FAILING)
    acid = Effect(_("Acid sweat"), brute, "ability", "after damage")
    guards = (
        Effect(_("Lunge"), duellist, "trigger", "when damage"),
        Effect(_("Thick hide"), brute, "ability", "when damage"),
        Effect(_("Roll with it"), brute, "trigger", "when damage"),
        Effect(_("Howl"), hound, "ability", "when damage"),
        Effect(_("Spot the gap"), lookout, "ability", "when damage"),
    )
    victims = tuple(Effect(model, model) for model in (brute, hound, lookout))
    upkeep = (Effect(_("Alight"), brute), Effect(_("Mending"), brute), Effect(_("Marsh Fever"), duellist))
    return {
        _("A trigger against an ability"): replace(start, steps=("damage", "push"), effects=(gore, acid)),
        _("The defender dies"): replace(start, steps=("damage", KILL), killed=(brute,), effects=(gore, spite, acid)),
        _("Everything at once"): replace(table, effects=guards),
        _("A blast hits three"): replace(table, situation="blast", effects=victims),
        _("End of the turn"): replace(start, situation="upkeep", effects=upkeep),
    }


def edited(situation: Situation, form: QueryDict) -> Situation:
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
    return _bounded(msgspec.convert(msgspec.to_builtins(situation), Situation))


def _bounded(situation: Situation) -> Situation:
    for key, limit in LIMITS.items():
        if len(getattr(situation, key)) > limit:
            raise Refusal("too_many", limit=limit)
    return checked(situation)


def _as_kind(situation: Situation, kind: str) -> Situation:
    changes: dict[str, object] = {"situation": kind, "killed": situation.killed if kind == "action" else ()}
    if kind == "action":
        timing = f"after {situation.steps[0]}" if situation.steps else AFTER_SUCCEEDING
        changes["effects"] = tuple(
            effect if effect.kind else replace(effect, kind="ability", timing=timing) for effect in situation.effects
        )
        if situation.defender == situation.attacker:
            changes["defender"] = None
    return replace(situation, **changes)


def _with_roles(situation: Situation, form: QueryDict) -> Situation:
    attacker, defender = form.get("attacker") or None, form.get("defender") or None
    if situation.situation != "action":
        return replace(situation, attacker=attacker)
    if attacker == defender:  # one list was changed to the other's model: they trade places
        attacker, defender = situation.defender or attacker, situation.attacker if situation.defender else None
    choices = {key: form[key] for key in ("losing", "reading") if key in form}
    killed = tuple(form.getlist("killed"))
    return replace(situation, attacker=attacker, defender=defender, killed=killed, **choices)


def _with_players(situation: Situation, *names: str) -> Situation:
    renamed = dict(zip(situation.players, (name.strip()[:MAX_NAME] for name in names), strict=True))
    models = {model: renamed[player] for model, player in situation.models.items()}
    return replace(situation, players=tuple(renamed.values()), models=models)


def _with_model(situation: Situation, name: str, owner: str) -> Situation:
    return replace(situation, models={**situation.models, _unused(name or _("Model"), situation.models): owner})


def _with_step(situation: Situation, step: str) -> Situation:
    steps = list(situation.steps)
    if step not in steps:
        steps.insert(steps.index("damage") + 1 if step == KILL and "damage" in steps else len(steps), step)
    return replace(situation, steps=tuple(steps))


def _with_effect(situation: Situation, name: str, form: QueryDict) -> Situation:
    model, kind, timing = form.get("model", ""), form.get("add_effect") or None, form.get("timing") or None
    if kind not in (None, "trigger", "ability"):
        raise msgspec.ValidationError(kind)
    if timing and timing not in OUTCOMES:
        situation = _with_step(situation, timing.partition(" ")[2][:MAX_NAME])
    label = name or (kind_name(kind).capitalize() if kind else _("Effect"))
    effect = Effect(_unused(label, (effect.id for effect in situation.effects)), model)
    return replace(situation, effects=(*situation.effects, replace(effect, kind=kind, timing=timing)))


def _without(situation: Situation, form: QueryDict) -> Situation:
    """Whatever hangs on a model or a step goes with it."""
    model, step, effect = (form.get(f"remove_{part}") for part in ("model", "step", "effect"))
    timings = (f"when {step}", f"after {step}") if step else ()
    return replace(
        situation,
        models={name: player for name, player in situation.models.items() if name != model},
        defender=None if situation.defender == model else situation.defender,
        killed=tuple(name for name in situation.killed if name != model),
        steps=tuple(name for name in situation.steps if name != step),
        effects=tuple(
            one for one in situation.effects if one.id != effect and one.model != model and one.timing not in timings
        ),
    )


def _unused(name: str, taken: Iterable[str]) -> str:
    taken = set(taken)
    return next(one for number in count(1) if (one := f"{name} {number}" if number > 1 else name) not in taken)
