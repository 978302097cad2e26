"""Heroes, units, items and quests as the pages show them."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from estandarte.campaign.heroes import armies, quests, rewards, wounds
from estandarte.campaign.heroes.records import Fighter, Item
from estandarte.campaign.ruleset import Achievement, Quest
from estandarte.campaign.state import IN_SEASON, Banner, State
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.heroes.terms import localised, quest_reward, role_name, row_name
from estandarte.web.league.citations import rejection_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import ArmyNotes, FighterNotes


@dataclass(frozen=True)
class Effect:
    """A reward or a wound."""

    id: str
    name: str
    text: str
    permanent: bool = False


@dataclass(frozen=True)
class ItemCard:
    item: Item
    url: str
    grade: str
    category: str
    parts: str


def item_card(viewer: LeagueViewer, item: Item) -> ItemCard:
    rules = viewer.state.rules
    grade, category = row_name(rules.grades, item.grade), row_name(rules.item_categories, item.parts[0].category)
    return ItemCard(item, viewer.league.url("item", item.id), grade, category, " + ".join(p.name for p in item.parts))


@dataclass(frozen=True)
class FighterCard:
    company: "CompanyCard"
    fighter: Fighter

    @property
    def url(self) -> str:
        return self.company.viewer.league.url("fighter", self.company.general, self.fighter.id)

    @property
    def notes(self) -> FighterNotes | None:
        return self.company.notes.get(self.fighter.id)

    @property
    def description(self) -> str:
        fighter, notes = self.fighter, self.notes
        kind = notes.kind if notes and notes.kind != fighter.name else ""
        count = notes.count if notes else 1
        parts = (
            role_name(fighter.role) if fighter.is_character else "",
            kind,
            ngettext("%(count)s model", "%(count)s models", count) % {"count": count} if count > 1 else "",
            _("fast or scouting") if fighter.fast else "",
            _("war machine") if fighter.machine else "",
        )
        return terms.capitalised(" · ".join(filter(None, parts))) or role_name(fighter.role)

    def _rewards(self, keys: Iterable[str]) -> list[Effect]:
        table = {row.id: row for row in self.company.state.rules.achievements}
        return [_reward(table[key], key == self.fighter.permanent) for key in keys if key in table]

    @property
    def rewards(self) -> list[Effect]:
        return self._rewards(self.fighter.rewards)

    @property
    def active(self) -> Effect | None:
        return next((reward for reward in self.rewards if reward.id == self.fighter.active_reward), None)

    @property
    def permanent(self) -> Effect | None:
        return next((reward for reward in self.rewards if reward.permanent), None)

    @property
    def achievements(self) -> list[Effect]:
        return self._rewards(self.fighter.different_achievements)

    @property
    def wounds(self) -> list[Effect]:
        rules, scars = self.company.state.rules, self.fighter.scars
        carried = (*scars, *wounds.passing_wounds(rules, self.fighter))
        return [
            Effect(w.id, localised(w.name), localised(w.effect), w.id in scars) for w in rules.wounds if w.id in carried
        ]

    @property
    def wound_counts(self) -> list[tuple[str, int]]:
        """Those that are on their way to being permanent."""
        table = (
            row for row in self.company.state.rules.wounds if not row.harmless and row.id not in self.fighter.scars
        )
        return [(localised(row.name), count) for row in table if (count := wounds.times_suffered(self.fighter, row.id))]

    @property
    def items(self) -> list[ItemCard]:
        borne = self.company.state.items_of(self.company.general, self.fighter.id)
        return [item_card(self.company.viewer, item) for item in borne]

    @property
    def has_effects(self) -> bool:
        return bool(self.active or self.wounds or self.items)

    @property
    def may_make_permanent(self) -> bool:
        return self.company.in_season and rewards.can_make_permanent(self.company.state.rules, self.fighter)

    @property
    def on_sale(self) -> list[Effect]:
        """The achievements that its feats can buy now."""
        rules = self.company.state.rules
        affordable = self.company.in_season and self.fighter.feats >= rules.feats_per_achievement
        return [_reward(row) for row in rewards.open_to(rules, self.fighter)] if affordable else []

    @property
    def must_activate(self) -> bool:
        return not self.fighter.choice and len(self.fighter.rewards) > 1

    @property
    def has_choice(self) -> bool:
        return self.may_make_permanent or self.must_activate or bool(self.on_sale)


def _reward(row: Achievement, permanent: bool = False) -> Effect:
    return Effect(row.id, localised(row.name), localised(row.reward), permanent)


@dataclass(frozen=True)
class QuestCard:
    id: str
    name: str
    deed: str
    reward: str


def quest_card(quest: Quest) -> QuestCard:
    return QuestCard(quest.id, localised(quest.name), localised(quest.deed), quest_reward(quest))


@dataclass(frozen=True)
class ArmyCard:
    banner: Banner
    name: str
    cards: list[FighterCard]
    points: float
    limit: int
    faults: list[str]  # a list that was legal can be broken by a change of rules
    notes: ArmyNotes | None


class CompanyCard:
    """One general's company at one moment, which is the present unless a state is given."""

    def __init__(self, viewer: LeagueViewer, general: str, state: State | None = None) -> None:
        self.viewer, self.general, self.state = viewer, general, state or viewer.state
        if general not in self.state.companies or general not in viewer.seat_of:
            raise Http404
        self.seat = viewer.seat_of[general]
        self.record = self.state.companies[general]

    @property
    def url(self) -> str:
        return self.viewer.league.url("company", self.general)

    @property
    def in_season(self) -> bool:
        return self.state.phase in IN_SEASON

    @property
    def is_managed(self) -> bool:
        """By the visitor. Whatever a director does for a player is in the log under the director's name."""
        return self.viewer.me == self.general or self.viewer.is_director

    def require_manager(self) -> None:
        if not self.is_managed:
            raise PermissionDenied(_("Only this army's general or a director can do that."))

    @cached_property
    def notes(self) -> dict[str, FighterNotes]:
        return {notes.fighter: notes for notes in self.seat.fighter_notes.all()}

    def cards(self, fighters: Iterable[Fighter]) -> list[FighterCard]:
        return [FighterCard(self, fighter) for fighter in fighters]

    @cached_property
    def serving(self) -> list[Fighter]:
        return [fighter for banner in self.state.banners_of(self.general) for fighter in self.record.army(banner.id)]

    @cached_property
    def reserve(self) -> list[FighterCard]:
        return self.cards(sorted(armies.reserve(self.state, self.general), key=lambda fighter: fighter.name))

    @cached_property
    def armies(self) -> list[ArmyCard]:
        rules, voice = self.state.rules, self.viewer.voice_at(self.state)
        notes = {notes.banner: notes for notes in self.seat.army_notes.all()}
        return [
            ArmyCard(
                banner,
                terms.capitalised(voice.banner(banner.id)),
                self.cards(army := self.record.army(banner.id)),
                armies.total_points(army),
                rules.banners[banner.kind].points,
                [str(rejection_of(fault, self.viewer.voice)) for fault in armies.faults(rules, banner.kind, army)],
                notes.get(banner.id),
            )
            for banner in self.state.banners_of(self.general)
        ]

    @property
    def items(self) -> list[tuple[ItemCard, FighterCard]]:
        return [(item, card) for card in self.cards(self.record.in_order()) for item in card.items]

    @cached_property
    def quests(self) -> list[QuestCard]:
        return [quest_card(quest) for quest in self.state.rules.quests]

    @property
    def quest(self) -> QuestCard | None:
        return next((quest for quest in self.quests if quest.id == self.record.quest), None)

    @property
    def next_quest(self) -> QuestCard | None:
        return next((quest for quest in self.quests if quest.id == self.record.next_quest), None)

    @property
    def quest_is_complete(self) -> bool:
        return quests.is_complete(self.state, self.general)

    @property
    def quest_changes_at_once(self) -> bool:
        return quests.changes_at_once(self.state, self.general)

    @property
    def must_choose_quest(self) -> bool:
        if self.quest_is_complete:
            return self.in_season and not self.record.next_quest and self.state.round < self.state.rules.rounds
        return self.in_season and not self.record.quest_chosen and self.quest_changes_at_once
