"""What a late result changes for heroes, units, items and quests, who have all moved on since."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from estandarte.campaign.adjustments.base import AdjustmentEvent
from estandarte.campaign.adjustments.heroes import FighterAdjusted, ItemAssigned, Trait
from estandarte.campaign.adjustments.scores import Count, CountAdjusted
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Draft
from estandarte.campaign.heroes import rewards, wounds
from estandarte.campaign.heroes.changes import update_company
from estandarte.campaign.heroes.quests import QuestBegun
from estandarte.campaign.heroes.records import Fighter, Mark
from estandarte.campaign.late_results.closed_rounds import ClosedRound
from estandarte.campaign.state import State

RULE = Rule.LATE_RESULTS


class LateGameCounted(AdjustmentEvent, frozen=True, tag="late_game_counted"):
    general: str
    round: int
    number: int  # of the battle
    games: dict[str, tuple[int, ...]]  # by fighter, all that each has now played
    fought: tuple[str, ...]  # those of them who were not on record in it

    def record(self, draft: Draft) -> None:
        fighters = draft.state.companies[self.general].fighters
        changed = {key: replace(fighters[key], games=games) for key, games in self.games.items()}
        update_company(draft, self.general, fighters=fighters | changed)


class FighterChange(Struct, frozen=True, omit_defaults=True):
    feats: int = 0
    games_added: tuple[int, ...] = ()
    games_struck: tuple[int, ...] = ()
    achievements_added: tuple[Mark, ...] = ()
    achievements_struck: tuple[Mark, ...] = ()
    wounds_added: tuple[Mark, ...] = ()
    wounds_struck: tuple[Mark, ...] = ()


class ItemMove(Struct, frozen=True):
    item: str
    origin: tuple[str | None, str | None]  # general and bearer
    to: tuple[str | None, str | None]

    def apply(self, draft: Draft) -> None:
        """An item that has changed hands since stays where it is."""
        state, (general, bearer) = draft.state, self.to
        item, fighter = state.items[self.item], state.companies[general].fighters.get(bearer or "") if general else None
        if (item.general, item.bearer) == self.origin and (fighter or not general):
            moved = replace(item, general=general, bearer=bearer, since=state.games_reported + 1)
            draft.emit(ItemAssigned(moved, fighter.name if fighter else "", rule=RULE))


class CompanyChange(Struct, frozen=True, omit_defaults=True):
    fighters: dict[str, FighterChange] = {}
    quest_points: int = 0

    def apply(self, draft: Draft, general: str, round_number: int, battle: int) -> None:
        company = draft.state.company(general)
        changes = {key: change for key, change in self.fighters.items() if key in company.fighters}
        games = {
            key: tuple(sorted({*company.fighters[key].games, *change.games_added} - {*change.games_struck}))
            for key, change in changes.items()
            if change.games_added or change.games_struck
        }
        if games:
            fought = tuple(key for key in games if changes[key].games_added)
            draft.emit(LateGameCounted(general, round_number, battle, games, fought, rule=RULE))
        for key, change in changes.items():
            _LateFighter(draft, general, key).apply(change)
        if points := max(self.quest_points, -company.quest_points):
            draft.emit(CountAdjusted(general, Count.QUEST_POINTS, points, company.quest_points + points, rule=RULE))


class _LateFighter:
    def __init__(self, draft: Draft, general: str, key: str) -> None:
        self.draft, self.general, self.key = draft, general, key

    @property
    def now(self) -> Fighter:
        return self.draft.state.companies[self.general].fighters[self.key]

    def apply(self, change: FighterChange) -> None:
        for mark in change.achievements_struck:
            if mark in (*self.now.used, *self.now.achievements):
                rewards.strike_achievement(self.draft, self.general, self.key, mark)
        for mark in change.achievements_added:
            marks = sorted((*self.now.achievements, mark), key=lambda each: each.game)
            self._adjust(Trait.ACHIEVEMENT, mark.id, True, achievements=tuple(marks))
        self._change_feats(change.feats)
        for mark in change.wounds_struck:
            self._strike_wound(mark)
        for mark in change.wounds_added:
            self._add_wound(mark)

    def _change_feats(self, feats: int) -> None:
        rewards.take_back_purchases(self.draft, self.general, self.key, -feats)
        for _feat in range(feats if feats > 0 else min(-feats, self.now.feats)):
            self._adjust(Trait.FEAT, "", feats > 0, feats=self.now.feats + (1 if feats > 0 else -1))

    def _strike_wound(self, mark: Mark) -> None:
        if mark in self.now.wounds:
            if wounds.is_lifted(self.draft.state.rules, self.now, mark.id):
                self._adjust(Trait.SCAR, mark.id, False, scars=tuple(one for one in self.now.scars if one != mark.id))
            left = list(self.now.wounds)
            left.remove(mark)
            self._adjust(Trait.WOUND, mark.id, False, wounds=tuple(left))

    def _add_wound(self, mark: Mark) -> None:
        rules = self.draft.state.rules
        lasts = any(row.id == mark.id and wounds.becomes_permanent(rules, self.now, row) for row in rules.wounds)
        self._adjust(Trait.WOUND, mark.id, True, wounds=(*self.now.wounds, mark))
        if lasts:
            self._adjust(Trait.SCAR, mark.id, True, scars=(*self.now.scars, mark.id))

    def _adjust(self, trait: Trait, key: str, given: bool, **changes: Any) -> None:
        self.draft.emit(FighterAdjusted(self.general, trait, key, given, replace(self.now, **changes), rule=RULE))


def company_changes(
    state: State, season: Sequence[ClosedRound], old: ClosedRound, new: ClosedRound
) -> dict[str, CompanyChange]:
    """By general. A quest point counts only for a quest that is still under way."""
    since = (event for each in season if each.number >= old.number for event in each.events)
    moved_on = {event.general for event in since if isinstance(event, QuestBegun)}
    changes = {}
    for general in old.before.seats:
        was, now = old.ruled.companies[general], new.ruled.companies[general]
        fighters = {
            fighter.id: change
            for fighter in now.in_order()
            if (change := _fighter_change(old.before, was.fighters[fighter.id], fighter)) != FighterChange()
        }
        same_quest = general not in moved_on and state.companies[general].quest == now.quest
        if (points := (now.quest_points - was.quest_points) * same_quest) or fighters:
            changes[general] = CompanyChange(fighters, points)
    return changes


def _fighter_change(before: State, was: Fighter, now: Fighter) -> FighterChange:
    """Later games have the numbers that a late one would get, so it shares that of its round's last game."""
    last = before.games_reported

    def marks(these: Iterable[Mark], less: Iterable[Mark]) -> tuple[Mark, ...]:
        extra = Counter(these) - Counter(less)
        return tuple(replace(mark, game=min(mark.game, last)) for mark in extra.elements() if not mark.bought)

    def feats(fighter: Fighter) -> int:
        bought = sum(mark.bought for mark in (*fighter.used, *fighter.achievements))
        return fighter.feats + bought * before.rules.feats_per_achievement

    held, holds = ((*fighter.used, *fighter.achievements) for fighter in (was, now))
    played, plays = ({min(game, last) for game in fighter.games} for fighter in (was, now))
    return FighterChange(
        feats(now) - feats(was),
        tuple(sorted({min(game, last) for game in {*now.games} - {*was.games}})),
        tuple(sorted(played - plays)),
        marks(holds, less=held),
        marks(held, less=holds),
        marks(now.wounds, less=was.wounds),
        marks(was.wounds, less=now.wounds),
    )


def item_moves(old: ClosedRound, new: ClosedRound) -> tuple[ItemMove, ...]:
    pairs = ((old.ruled.items[key], now) for key, now in sorted(new.ruled.items.items()))
    moves = (ItemMove(now.id, (was.general, was.bearer), (now.general, now.bearer)) for was, now in pairs)
    return tuple(move for move in moves if move.origin != move.to)
