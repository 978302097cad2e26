"""A crew's data as short phrases, for stat cards."""

from collections.abc import Iterable

from estandarte.i18n import _, ngettext, pgettext
from estandarte.narration.timing.terms import comma_separated, condition_name, suit_names, timing_name
from estandarte.timing import crews
from estandarte.timing.crews import Ability, Action, Condition, Effect, Model, Trigger


def resistances() -> dict[str, str]:
    return {"defense": pgettext("stat", "Defence"), "willpower": pgettext("stat", "Willpower")}


def roles() -> dict[str, str]:
    return {
        "defender": _("when it is done to this model"),
        "attacker": _("when this model does it"),
        "friend": _("when it is done to another friendly model"),
        "enemy": _("when it is done to an enemy model"),
    }


def durations() -> dict[str, str]:
    return {
        "turn": _("ends at the upkeep"),
        "activation": _("ends with the model’s next activation"),
        "encounter": _("lasts until something removes it"),
    }


def stats_text(model: Model) -> str:
    parts = [f"{resistances()['defense']} {model.defense}", f"{resistances()['willpower']} {model.willpower}"]
    if model.suits:
        parts.append(suit_names(model.suits))
    if model.armor:
        parts.append(_("Armour %(amount)s") % {"amount": model.armor})
    if model.master:
        parts.append(pgettext("model", "Master"))
    return " · ".join(parts)


def action_text(action: Action) -> str:
    parts = [_("%(points)s AP") % {"points": action.cost}]
    if action.has_duel:
        stat = " ".join(filter(None, (str(action.stat), suit_names(action.suits), flips_text(action.flips))))
        against = [resistances()[action.resist]] if action.resist else []
        if action.target is not None:
            against.append(f"{action.target} {suit_names(action.needs)}".strip())
        parts.append(_("%(stat)s against %(resistance)s") % {"stat": stat, "resistance": comma_separated(against)})
    return " · ".join(filter(None, (*parts, effects_text(action.steps))))


def trigger_text(trigger: Trigger) -> str:
    parts = (suit_names(trigger.suits), timing_name(trigger.timing), effects_text(trigger.effects))
    return " · ".join(filter(None, parts))


def ability_text(ability: Ability) -> str:
    role = "" if ability.timing in crews.TURN_TIMINGS else roles()[ability.role]
    return " · ".join(filter(None, (timing_name(ability.timing), role, effects_text(ability.effects))))


def condition_text(condition: Condition) -> str:
    parts = [durations()[condition.lasts], flips_text(condition.flips)]
    if condition.points:
        parts.append(_("%(points)s AP") % {"points": f"{condition.points:+}"})
    if condition.upkeep:
        sentence = _("at upkeep, for each point: %(effects)s") if condition.scales else _("at upkeep: %(effects)s")
        parts.append(sentence % {"effects": effects_text(condition.upkeep)})
    return " · ".join(filter(None, parts))


def flips_text(flips: int) -> str:
    return "⊕" * flips if flips >= 0 else "⊖" * -flips


def effects_text(effects: Iterable[Effect]) -> str:
    return "; ".join(map(effect_text, effects))


def effect_text(effect: Effect) -> str:
    text = _effect_phrase(effect)
    if effect.on == "area":
        return _("in an area, %(effect)s") % {"effect": text}
    if effect.on == "self" and isinstance(effect, crews.Damage | crews.Heal | crews.Give | crews.SimpleDuel):
        return _("on itself, %(effect)s") % {"effect": text}
    return text


def _effect_phrase(effect: Effect) -> str:
    match effect:
        case crews.Damage(flip, amount, blasts):
            bands = [f"{dealt}{'✸' * markers}" for dealt, markers in zip(flip, blasts, strict=True)] if flip else []
            return _("%(amount)s damage") % {"amount": "/".join(bands) or amount}
        case crews.Heal(amount):
            return _("heals %(amount)s") % {"amount": amount}
        case crews.Give(condition, amount):
            return f"{condition_name(condition)} {amount:+}"
        case crews.Draw(amount):
            return ngettext("draws %(count)s card", "draws %(count)s cards", amount) % {"count": amount}
        case crews.Modify(flips, amount):
            change = comma_separated(filter(None, (flips_text(flips), f"{amount:+}" if amount else "")))
            return _("%(change)s to the damage") % {"change": change or "+0"}
        case crews.Reminder(text):
            return text
        case crews.SimpleDuel(resist, target, failing, needs):
            duel = f"{resistances()[resist]} {target} {suit_names(needs)}".strip()
            return _("a %(duel)s duel, or else: %(effects)s") % {"duel": duel, "effects": effects_text(failing)}


def part_text(part: Model | Action | Trigger | Ability | Condition | Effect) -> str:
    match part:
        case Model():
            return stats_text(part)
        case Action():
            return action_text(part)
        case Trigger():
            return trigger_text(part)
        case Ability():
            return ability_text(part)
        case Condition():
            return condition_text(part)
    return effect_text(part)
