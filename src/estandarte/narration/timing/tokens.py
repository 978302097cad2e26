"""The names of the usual tokens and conditions. A tracker stores the code, so each phone shows its own language."""

from estandarte.i18n import pgettext


def second_edition() -> dict[str, str]:
    return {
        **_in_both(),
        "defensive": pgettext("condition", "Defensive"),
        "paralyzed": pgettext("condition", "Paralyzed"),
    }


def fourth_edition() -> dict[str, str]:
    return {
        **_in_both(),
        "shielded": pgettext("condition", "Shielded"),
        "stunned": pgettext("condition", "Stunned"),
        "staggered": pgettext("condition", "Staggered"),
        "distracted": pgettext("condition", "Distracted"),
        "injured": pgettext("condition", "Injured"),
    }


def _in_both() -> dict[str, str]:
    return {
        "focused": pgettext("condition", "Focused"),
        "slow": pgettext("condition", "Slow"),
        "burning": pgettext("condition", "Burning"),
        "poison": pgettext("condition", "Poison"),
        "fast": pgettext("condition", "Fast"),
    }
