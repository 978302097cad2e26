"""Invented situations for the referee to start from, in the reader's language."""

from msgspec.structs import replace

from estandarte.i18n import _, pgettext
from estandarte.timing.crews import KILL
from estandarte.timing.fourth import order as fourth
from estandarte.timing.order import AFTER_FAILING, Effect, Situation


def blank_situation() -> Situation:
    one, two, attacker, defender = pgettext("player", "Red"), pgettext("player", "Blue"), _("Duellist"), _("Brute")
    return Situation("action", (one, two), {attacker: one, defender: two}, attacker, defender, steps=("damage",))


def example_situations() -> dict[str, Situation]:
    start = blank_situation()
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


def blank_fourth_situation() -> fourth.Situation:
    start = blank_situation()
    return fourth.Situation("action", start.players, start.models, start.attacker, start.defender, steps=start.steps)


def example_fourth_situations() -> dict[str, fourth.Situation]:
    start = blank_fourth_situation()
    (duellist, brute), (one, two) = start.models, start.players
    lookout, hound = _("Lookout"), _("Hound")
    table = replace(start, models={**start.models, lookout: one, hound: two})
    gore = fourth.Effect(_("Deep cut"), duellist, "trigger", fourth.WHEN_RESOLVING)
    acid = fourth.Effect(_("Acid sweat"), brute, "ability", "after damage")
    death = (
        fourth.Effect(_("Lunge"), duellist, "trigger"),
        fourth.Effect(_("Parting blow"), brute, "ability", fourth.WHEN_KILL),
        fourth.Effect(_("Howl"), hound, "ability", fourth.AFTER_KILL),
    )
    pulse = (
        *(fourth.Effect(model, model) for model in (brute, hound, lookout)),
        fourth.Effect(acid.id, duellist, cause=brute),
    )
    end = (
        fourth.Effect(_("Alight"), brute),
        fourth.Effect(_("Marsh Fever"), duellist),
        fourth.Effect(_("Thick hide"), brute, timing=fourth.EXPIRES),
    )
    extra = (
        fourth.Effect(_("Lunge"), duellist),
        fourth.Effect(_("Deep cut"), duellist, cause=_("Lunge")),
        fourth.Effect(_("Howl"), hound),
    )
    return {
        _("A trigger against an ability"): replace(start, steps=("damage", "push"), effects=(gore, acid)),
        _("The defender dies"): replace(table, killed=(brute,), effects=death),
        _("A pulse hits three"): replace(table, situation="pulse", effects=pulse),
        _("Actions that make actions"): replace(table, situation="actions", effects=extra),
        _("End of the turn"): replace(start, situation="end", effects=end),
    }
