"""Achievements, feats, and the rewards that they bring (R-82 to R-85)."""

from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft
from estandarte.campaign.heroes.changes import FighterEvent, update_account
from estandarte.campaign.heroes.records import Fighter, Mark
from estandarte.campaign.ruleset import Achievement, Earner, Feature, Ruleset
from estandarte.campaign.state import IN_SEASON, Phase
from estandarte.refusal import Refusal


class AchievementEarned(FighterEvent, frozen=True, tag="achievement_earned"):
    mark: Mark
    battle: int | None = None
    feats: int = 0  # spent on it

    def record(self, draft: Draft) -> None:
        fighter = self.subject(draft)
        self.change(draft, achievements=(*fighter.achievements, self.mark), feats=fighter.feats - self.feats)


class AchievementStruck(FighterEvent, frozen=True, tag="achievement_struck"):
    mark: Mark
    feats: int = 0  # given back

    def record(self, draft: Draft) -> None:
        fighter = self.subject(draft)
        self.change(draft, achievements=_without(fighter.achievements, (self.mark,)), feats=fighter.feats + self.feats)


class FeatGiven(FighterEvent, frozen=True, tag="feat_given"):
    battle: int
    feats: int  # negative when struck from the record

    def record(self, draft: Draft) -> None:
        self.change(draft, feats=self.subject(draft).feats + self.feats)
        update_account(draft, self.battle, self.general, feat=self.fighter if self.feats > 0 else None)


class RewardMadePermanent(FighterEvent, frozen=True, tag="reward_made_permanent"):
    achievement: str
    used: tuple[Mark, ...]

    def record(self, draft: Draft) -> None:
        left = _without(self.subject(draft).achievements, self.used)
        self.change(draft, permanent=self.achievement, used=self.used, achievements=left)


class PermanentStruck(FighterEvent, frozen=True, tag="permanent_struck"):
    achievement: str

    def record(self, draft: Draft) -> None:
        fighter = self.subject(draft)
        restored = sorted((*fighter.used, *fighter.achievements), key=lambda mark: mark.game)
        self.change(draft, permanent=None, used=(), achievements=tuple(restored))


class RewardActivated(FighterEvent, frozen=True, tag="reward_activated"):
    mark: Mark

    def record(self, draft: Draft) -> None:
        self.change(draft, chosen=self.mark)


class SpendFeats(Command, frozen=True, tag="spend_feats"):
    general: str
    fighter: str
    achievement: str

    def decide(self, draft: Draft) -> None:
        state, price = draft.state, draft.state.rules.feats_per_achievement
        state.require(*IN_SEASON)
        state.rules.require(Feature.HEROES)
        fighter = state.company(self.general).fighter(self.fighter)
        if fighter.feats < price:
            raise Refusal("too_few_feats", Rule.FEATS, name=fighter.name, count=fighter.feats, limit=price)
        check_achievement(state.rules, fighter, self.achievement)
        mark = Mark(self.achievement, state.games_reported, bought=True)
        draft.emit(AchievementEarned(self.general, fighter.id, fighter.name, mark, feats=price, rule=Rule.FEATS))


class MakePermanent(Command, frozen=True, tag="make_permanent"):
    general: str
    fighter: str
    achievement: str

    def decide(self, draft: Draft) -> None:
        state, needed = draft.state, draft.state.rules.achievements_for_permanent
        state.require(*IN_SEASON)
        state.rules.require(Feature.HEROES)
        fighter = state.company(self.general).fighter(self.fighter)
        different = fighter.different_achievements
        if fighter.permanent:
            raise Refusal("has_permanent", Rule.REWARDS, name=fighter.name)
        if len(different) < needed:
            raise Refusal("too_few_achievements", Rule.PERMANENT, name=fighter.name, count=len(different), limit=needed)
        if self.achievement not in different:
            raise Refusal("reward_not_held", Rule.PERMANENT, name=fighter.name)
        spent = list(dict.fromkeys([self.achievement, *different]))[:needed]
        used = tuple(next(mark for mark in fighter.achievements if mark.id == key) for key in spent)
        draft.emit(RewardMadePermanent(self.general, fighter.id, fighter.name, spent[0], used, rule=Rule.PERMANENT))


class ActivateReward(Command, frozen=True, tag="activate_reward"):
    general: str
    fighter: str
    achievement: str

    def decide(self, draft: Draft) -> None:
        state = draft.state
        state.require(*IN_SEASON, Phase.PLAYOFF)
        state.rules.require(Feature.HEROES)
        fighter = state.company(self.general).fighter(self.fighter)
        if self.achievement not in fighter.rewards:
            raise Refusal("reward_not_held", Rule.ONE_REWARD, name=fighter.name)
        if self.achievement != fighter.choice:
            mark = Mark(self.achievement, state.games_reported)
            draft.emit(RewardActivated(self.general, fighter.id, fighter.name, mark, rule=Rule.ONE_REWARD))


def open_to(rules: Ruleset, fighter: Fighter) -> list[Achievement]:
    barred = Earner.UNITS if fighter.is_character else Earner.CHARACTERS
    return [achievement for achievement in rules.achievements if achievement.earned_by is not barred]


def check_achievement(rules: Ruleset, fighter: Fighter, achievement: str) -> None:
    if all(row.id != achievement for row in rules.achievements):
        raise Refusal("no_such_achievement", Rule.ACHIEVEMENTS, name=achievement)
    if all(row.id != achievement for row in open_to(rules, fighter)):
        raise Refusal("achievement_not_open", Rule.REWARDS, name=fighter.name)


def can_make_permanent(rules: Ruleset, fighter: Fighter) -> bool:
    return not fighter.permanent and len(fighter.different_achievements) >= rules.achievements_for_permanent


def settle_permanents(draft: Draft) -> None:
    """At the last close, so that no play-off place is lost for want of a choice."""
    for general in draft.state.seats:
        for fighter in draft.state.companies[general].in_order():
            if can_make_permanent(draft.state.rules, fighter):
                MakePermanent(general, fighter.id, fighter.different_achievements[0]).decide(draft)


def strike_achievement(draft: Draft, general: str, key: str, mark: Mark) -> None:
    """A permanent reward that used it up falls with it."""
    fighter = draft.state.companies[general].fighters[key]
    if fighter.permanent and mark not in fighter.achievements:
        draft.emit(PermanentStruck(general, key, fighter.name, fighter.permanent, rule=Rule.TALLIES))
    refund = draft.state.rules.feats_per_achievement * mark.bought
    draft.emit(AchievementStruck(general, key, fighter.name, mark, refund, rule=Rule.TALLIES))


def strike_feats(draft: Draft, battle: int, general: str, key: str, feats: int) -> None:
    take_back_purchases(draft, general, key, feats)
    name = draft.state.companies[general].fighters[key].name
    draft.emit(FeatGiven(general, key, name, battle, -feats, rule=Rule.TALLIES))


def take_back_purchases(draft: Draft, general: str, key: str, feats: int) -> None:
    """Before this many feats are struck: an achievement that they bought falls with them."""
    fighter = draft.state.companies[general].fighters[key]
    bought = sorted((mark for mark in (*fighter.used, *fighter.achievements) if mark.bought), key=lambda m: m.game)
    while bought and draft.state.companies[general].fighters[key].feats < feats:
        strike_achievement(draft, general, key, bought.pop())


def _without(marks: tuple[Mark, ...], removed: tuple[Mark, ...]) -> tuple[Mark, ...]:
    left = list(marks)
    for mark in removed:
        left.remove(mark)
    return tuple(left)
