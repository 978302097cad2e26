"""Adjusting what a general has gathered: treasury, victories, quest points and milestones."""

from enum import StrEnum

from estandarte.campaign.adjustments.base import RULE, Adjustment, AdjustmentEvent, require_change
from estandarte.campaign.adjustments.heroes import require_no_open_game
from estandarte.campaign.draft import Draft
from estandarte.campaign.features import require_milestone
from estandarte.campaign.heroes.changes import update_company
from estandarte.campaign.renown import MilestoneReached
from estandarte.campaign.ruleset import Feature, Ruleset
from estandarte.campaign.state import Milestone, State
from estandarte.campaign.treasury import Booked, Entry
from estandarte.refusal import Refusal


class Count(StrEnum):
    RESOURCES = "resources"
    VICTORIES = "victories"
    MAINS_DEFEATED = "mains_defeated"
    QUEST_POINTS = "quest_points"


_FEATURE_OF_COUNT = {Count.RESOURCES: Feature.RESOURCES, Count.QUEST_POINTS: Feature.QUESTS}


def counts_of(rules: Ruleset) -> list[Count]:
    counts = [count for count in Count if count is not Count.MAINS_DEFEATED or not rules.has_challenges]
    return [count for count in counts if count not in _FEATURE_OF_COUNT or rules.has(_FEATURE_OF_COUNT[count])]


def count_of(state: State, name: str, count: Count) -> int:
    general = state.general(name)
    return {
        Count.RESOURCES: general.resources,
        Count.VICTORIES: general.victories,
        Count.MAINS_DEFEATED: general.mains_defeated,
        Count.QUEST_POINTS: state.companies[name].quest_points,
    }[count]


class CountAdjusted(AdjustmentEvent, frozen=True, tag="count_adjusted"):
    """Never the resources, which only `Booked` changes."""

    general: str
    count: Count
    amount: int
    total: int

    def record(self, draft: Draft) -> None:
        if self.count is Count.QUEST_POINTS:
            update_company(draft, self.general, quest_points=self.total)
        elif self.count is Count.VICTORIES:
            draft.update_general(self.general, victories=self.total)
        else:
            draft.update_general(self.general, mains_defeated=self.total)


class AdjustCount(Adjustment, frozen=True, tag="adjust_count"):
    """By an amount and not to a total, so that it means the same if the close before it is redone."""

    general: str
    count: Count
    amount: int

    def adjust(self, draft: Draft) -> None:
        if feature := _FEATURE_OF_COUNT.get(self.count):
            draft.state.rules.require(feature)
        held = count_of(draft.state, self.general, self.count)
        require_change(self.amount)
        if held + self.amount < 0:
            raise Refusal("below_zero", RULE, count=held)
        if self.count is Count.QUEST_POINTS:
            require_no_open_game(draft.state, self.general)
        if self.count is Count.RESOURCES:
            draft.emit(Booked(self.general, self.amount, Entry.ADJUSTMENT, note=self.reason, rule=RULE))
        else:
            draft.emit(CountAdjusted(self.general, self.count, self.amount, held + self.amount, rule=RULE))


class MilestoneStruck(AdjustmentEvent, frozen=True, tag="milestone_struck"):
    general: str
    milestone: Milestone

    def record(self, draft: Draft) -> None:
        kept = tuple(one for one in draft.state.generals[self.general].milestones if one != self.milestone)
        draft.update_general(self.general, milestones=kept)


class SetMilestone(Adjustment, frozen=True, tag="set_milestone"):
    general: str
    milestone: Milestone
    reached: bool

    def adjust(self, draft: Draft) -> None:
        require_milestone(draft.state.rules, self.milestone)
        require_change(self.reached != (self.milestone in draft.state.general(self.general).milestones))
        draft.emit((MilestoneReached if self.reached else MilestoneStruck)(self.general, self.milestone, rule=RULE))
