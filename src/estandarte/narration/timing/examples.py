"""Invented situations for the referee to start from, in the reader's language."""

from msgspec.structs import replace

from estandarte.i18n import _, pgettext
from estandarte.timing.crews import KILL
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
