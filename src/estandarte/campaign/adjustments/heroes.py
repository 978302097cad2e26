"""Adjusting heroes and units, and who bears each forged item."""

from enum import StrEnum

from msgspec.structs import replace

from estandarte.campaign.adjustments.base import RULE, Adjustment, AdjustmentEvent, require_change
from estandarte.campaign.draft import Draft
from estandarte.campaign.heroes.changes import update_company
from estandarte.campaign.heroes.records import Fighter, Item, Mark
from estandarte.campaign.heroes.rewards import check_achievement
from estandarte.campaign.ruleset import Feature
from estandarte.campaign.state import State
from estandarte.refusal import Refusal


class Trait(StrEnum):
    FEAT = "feat"
    ACHIEVEMENT = "achievement"
    PERMANENT = "permanent"
    WOUND = "wound"
    SCAR = "scar"


def require_no_open_game(state: State, general: str) -> None:
    """Until the close, heroes are kept in line with their game's report, which would undo the change."""
    if any(general in state.battles[number].generals for number in state.aftermaths):
        raise Refusal("game_still_open", RULE, general=general)


class FighterAdjusted(AdjustmentEvent, frozen=True, tag="fighter_adjusted"):
    general: str
    trait: Trait
    key: str
    given: bool
    after: Fighter

    def record(self, draft: Draft) -> None:
        fighters = draft.state.companies[self.general].fighters
        update_company(draft, self.general, fighters=fighters | {self.after.id: self.after})


class AdjustFighter(Adjustment, frozen=True, tag="adjust_fighter"):
    """Give or strike one thing. Nothing follows from it: a repeated wound does not become permanent."""

    general: str
    fighter: str
    trait: Trait
    key: str  # the achievement or the wound; empty for a feat
    given: bool

    def adjust(self, draft: Draft) -> None:
        state = draft.state
        state.rules.require(Feature.HEROES)
        fighter = state.company(self.general).fighter(self.fighter)
        require_no_open_game(state, self.general)
        after = self._with_it(state, fighter) if self.given else self._without_it(fighter)
        require_change(after != fighter)
        draft.emit(FighterAdjusted(self.general, self.trait, self.key, self.given, after, rule=RULE))

    def _with_it(self, state: State, fighter: Fighter) -> Fighter:
        mark = Mark(self.key, state.games_reported)  # so it holds for the next battle
        if self.trait is Trait.FEAT:
            return replace(fighter, feats=fighter.feats + 1)
        if self.trait in (Trait.ACHIEVEMENT, Trait.PERMANENT):
            check_achievement(state.rules, fighter, self.key)
            if self.trait is Trait.PERMANENT:
                return replace(fighter, permanent=self.key)
            return replace(fighter, achievements=(*fighter.achievements, mark))
        if not fighter.is_character:
            raise Refusal("not_a_character", RULE, name=fighter.name)
        if all(wound.id != self.key or wound.harmless for wound in state.rules.wounds):
            raise Refusal("no_such_wound", RULE)
        if self.trait is Trait.SCAR:
            return replace(fighter, scars=tuple(dict.fromkeys((*fighter.scars, self.key))))
        return replace(fighter, wounds=(*fighter.wounds, mark))

    def _without_it(self, fighter: Fighter) -> Fighter:
        if self.trait is Trait.FEAT and fighter.feats:
            return replace(fighter, feats=fighter.feats - 1)
        if self.trait is Trait.PERMANENT and fighter.permanent == self.key:
            restored = sorted((*fighter.used, *fighter.achievements), key=lambda mark: mark.game)
            return replace(fighter, permanent=None, used=(), achievements=tuple(restored))
        if self.trait is Trait.SCAR and self.key in fighter.scars:
            return replace(fighter, scars=tuple(scar for scar in fighter.scars if scar != self.key))
        if self.trait is Trait.WOUND and any(mark.id == self.key for mark in fighter.wounds):
            return replace(fighter, wounds=_without_newest(fighter.wounds, self.key))
        if self.trait is Trait.ACHIEVEMENT and self.key in fighter.different_achievements:
            return replace(fighter, achievements=_without_newest(fighter.achievements, self.key))
        if self.trait is Trait.ACHIEVEMENT and any(mark.id == self.key for mark in fighter.used):
            raise Refusal("achievement_used", RULE, name=fighter.name)
        raise Refusal("nothing_to_strike", RULE, name=fighter.name)


def _without_newest(marks: tuple[Mark, ...], key: str) -> tuple[Mark, ...]:
    newest = max(index for index, mark in enumerate(marks) if mark.id == key)
    return marks[:newest] + marks[newest + 1 :]


class ItemAssigned(AdjustmentEvent, frozen=True, tag="item_assigned"):
    item: Item
    name: str  # its bearer's; empty once it is lost

    def record(self, draft: Draft) -> None:
        draft.state.items[self.item.id] = self.item


class AssignItem(Adjustment, frozen=True, tag="assign_item"):
    """With no general it is lost, and can be given back later."""

    item: str
    general: str | None = None
    bearer: str | None = None

    def adjust(self, draft: Draft) -> None:
        state = draft.state
        state.rules.require(Feature.FORGE)
        if self.item not in state.items:
            raise Refusal("no_such_item", RULE)
        item = state.items[self.item]
        bearer = None if self.general is None else state.company(self.general).fighter(self.bearer or "")
        if bearer and not bearer.is_character:
            raise Refusal("not_a_character", RULE, name=bearer.name)
        for general in filter(None, (item.general, self.general)):
            require_no_open_game(state, general)
        key = bearer.id if bearer else None
        require_change((item.general, item.bearer) != (self.general, key))
        moved = replace(item, general=self.general, bearer=key, since=state.games_reported + 1)
        draft.emit(ItemAssigned(moved, bearer.name if bearer else "", rule=RULE))
