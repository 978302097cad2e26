"""A hero or unit in words: what it is, and the rewards and wounds that it carries."""

from collections.abc import Iterable
from typing import NamedTuple

from estandarte.campaign.heroes.records import Fighter
from estandarte.campaign.heroes.wounds import passing_wounds, times_suffered
from estandarte.campaign.ruleset import Achievement, Ruleset
from estandarte.i18n import _, ngettext
from estandarte.narration.campaign.heroes.terms import localised, role_name
from estandarte.narration.campaign.terms import capitalised


class EffectText(NamedTuple):
    """A reward or a wound."""

    id: str
    name: str
    text: str
    permanent: bool = False


def describe_fighter(fighter: Fighter, kind: str = "", count: int = 1) -> str:
    """`kind` is its troop type, and `count` its number of models."""
    parts = (
        role_name(fighter.role) if fighter.is_character else "",
        kind if kind != fighter.name else "",
        ngettext("%(count)s model", "%(count)s models", count) % {"count": count} if count > 1 else "",
        _("fast or scouting") if fighter.fast else "",
        _("war machine") if fighter.machine else "",
    )
    return capitalised(" · ".join(filter(None, parts))) or role_name(fighter.role)


def reward_text(row: Achievement, permanent: bool = False) -> EffectText:
    return EffectText(row.id, localised(row.name), localised(row.reward), permanent)


def reward_texts(rules: Ruleset, fighter: Fighter, achievements: Iterable[str]) -> list[EffectText]:
    rows = {row.id: row for row in rules.achievements}
    return [reward_text(rows[key], key == fighter.permanent) for key in achievements if key in rows]


def wound_texts(rules: Ruleset, fighter: Fighter) -> list[EffectText]:
    carried = (*fighter.scars, *passing_wounds(rules, fighter))
    rows = (row for row in rules.wounds if row.id in carried)
    return [EffectText(row.id, localised(row.name), localised(row.effect), row.id in fighter.scars) for row in rows]


def wound_counts(rules: Ruleset, fighter: Fighter) -> list[tuple[str, int]]:
    """Those that are on their way to being permanent."""
    rows = (row for row in rules.wounds if not row.harmless and row.id not in fighter.scars)
    return [(localised(row.name), count) for row in rows if (count := times_suffered(fighter, row.id))]
