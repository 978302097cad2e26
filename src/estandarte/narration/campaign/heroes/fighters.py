"""A hero or unit in words: what it is, and the rewards, wounds and items that it carries."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from estandarte.campaign.heroes.records import Fighter, Item
from estandarte.campaign.heroes.rewards import open_to
from estandarte.campaign.heroes.wounds import passing_wounds, times_suffered
from estandarte.campaign.ruleset import Achievement, Ruleset
from estandarte.i18n import _, ngettext
from estandarte.narration.campaign.heroes.terms import localised, role_name, row_name
from estandarte.narration.campaign.terms import capitalised


class EffectText(NamedTuple):
    """A reward or a wound."""

    id: str
    name: str
    text: str
    permanent: bool = False


@dataclass(frozen=True)
class FighterText:
    rules: Ruleset
    fighter: Fighter

    def describe(self, kind: str = "", count: int = 1) -> str:
        """`kind` is its troop type, and `count` its number of models."""
        fighter = self.fighter
        parts = (
            role_name(fighter.role) if fighter.is_character else "",
            kind if kind != fighter.name else "",
            ngettext("%(count)s model", "%(count)s models", count) % {"count": count} if count > 1 else "",
            _("fast or scouting") if fighter.fast else "",
            _("war machine") if fighter.machine else "",
        )
        return capitalised(" · ".join(filter(None, parts))) or role_name(fighter.role)

    @property
    def rewards(self) -> list[EffectText]:
        return self._rewards_of(self.fighter.rewards)

    @property
    def active(self) -> EffectText | None:
        return next((reward for reward in self.rewards if reward.id == self.fighter.active_reward), None)

    @property
    def permanent(self) -> EffectText | None:
        return next((reward for reward in self.rewards if reward.permanent), None)

    @property
    def achievements(self) -> list[EffectText]:
        return self._rewards_of(self.fighter.different_achievements)

    @property
    def affordable(self) -> list[EffectText]:
        """The achievements that its feats are enough for."""
        has_enough = self.fighter.feats >= self.rules.feats_per_achievement
        return [_reward(row) for row in open_to(self.rules, self.fighter)] if has_enough else []

    @property
    def wounds(self) -> list[EffectText]:
        scars = self.fighter.scars
        carried = (*scars, *passing_wounds(self.rules, self.fighter))
        rows = (row for row in self.rules.wounds if row.id in carried)
        return [EffectText(row.id, localised(row.name), localised(row.effect), row.id in scars) for row in rows]

    @property
    def wound_counts(self) -> list[tuple[str, int]]:
        """Those that are on their way to being permanent."""
        rows = (row for row in self.rules.wounds if not row.harmless and row.id not in self.fighter.scars)
        return [(localised(row.name), count) for row in rows if (count := times_suffered(self.fighter, row.id))]

    def _rewards_of(self, achievements: Iterable[str]) -> list[EffectText]:
        rows = {row.id: row for row in self.rules.achievements}
        return [_reward(rows[key], key == self.fighter.permanent) for key in achievements if key in rows]


@dataclass(frozen=True)
class ItemText:
    rules: Ruleset
    item: Item

    @property
    def grade(self) -> str:
        return row_name(self.rules.grades, self.item.grade)

    @property
    def category(self) -> str:
        return row_name(self.rules.item_categories, self.item.parts[0].category)

    @property
    def parts(self) -> str:
        return " + ".join(part.name for part in self.item.parts)


def _reward(row: Achievement, permanent: bool = False) -> EffectText:
    return EffectText(row.id, localised(row.name), localised(row.reward), permanent)
