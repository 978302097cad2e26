"""Heroes, units, items and quests as the pages show them."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Q
from django.http import Http404
from django.utils.functional import cached_property

from estandarte.campaign.heroes import armies, forge, quests, rewards
from estandarte.campaign.heroes.records import Fighter, Item
from estandarte.campaign.kinds import BannerTrait
from estandarte.campaign.state import IN_SEASON, Banner, State
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.heroes.fighters import EffectText, FighterText, ItemText
from estandarte.narration.campaign.heroes.terms import QuestText, quest_text
from estandarte.refusal import Refusal
from estandarte.web.league.citations import rejection_of
from estandarte.web.league.permissions import may_act_for
from estandarte.web.league.store import LeagueRecord, game_of, journal
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import ArmyNotes
from estandarte.web.models.armies import FighterDetails
from estandarte.web.versions import version_of


@dataclass(frozen=True)
class ItemCard(ItemText):
    url: str


def item_card(viewer: LeagueViewer, item: Item) -> ItemCard:
    return ItemCard(viewer.state.rules, item, viewer.league.url("item", item.id))


@dataclass(frozen=True)
class FighterCard(FighterText):
    company: "CompanyCard"

    @property
    def url(self) -> str:
        return self.company.viewer.league.url("fighter", self.company.general, self.fighter.id)

    @property
    def notes(self) -> FighterDetails | None:
        return self.company.notes.get(self.fighter.id)

    @property
    def description(self) -> str:
        return self.describe(notes.kind, notes.count) if (notes := self.notes) else self.describe()

    @property
    def version(self) -> str:
        """Of the choices among its rewards."""
        fighter = self.fighter
        return version_of(fighter.feats, fighter.achievements, fighter.rewards, fighter.choice)

    @property
    def items(self) -> list[ItemCard]:
        borne = self.company.state.items_of(self.company.general, self.fighter.id)
        return [item_card(self.company.viewer, item) for item in borne]

    @property
    def has_history(self) -> bool:
        return armies.has_history(self.company.state, self.company.general, self.fighter)

    @property
    def has_effects(self) -> bool:
        return bool(self.active or self.wounds or self.items)

    @property
    def may_make_permanent(self) -> bool:
        return self.company.in_season and rewards.can_make_permanent(self.rules, self.fighter)

    @property
    def on_sale(self) -> list[EffectText]:
        return self.affordable if self.company.in_season else []

    @property
    def has_choice(self) -> bool:
        return self.may_make_permanent or self.fighter.must_activate or bool(self.on_sale)


@dataclass(frozen=True)
class ListCard:
    """A list as the editor takes it: a banner's, or one for a battle."""

    name: str
    cards: list[FighterCard]
    spare: list[FighterCard]  # who could join it
    limit: float
    faults: list[str]  # a list that was legal can be broken by a change of rules
    notes: ArmyNotes | None
    traits: tuple[BannerTrait, ...]

    @property
    def points(self) -> float:
        return armies.total_points([card.fighter for card in self.cards])

    @property
    def has_commander(self) -> bool:
        return BannerTrait.MAIN in self.traits

    @property
    def version(self) -> str:
        """Of all that the list editor saves."""
        entries = [armies.as_recruit(card.fighter) for card in self.cards]
        details = [(notes.kind, notes.count, notes.equipment) for card in self.cards if (notes := card.notes)]
        return version_of(entries, details, self.notes and (self.notes.link, self.notes.text))


@dataclass(frozen=True)
class ArmyCard(ListCard):
    banner: Banner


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
        return may_act_for(self.viewer, self.general)

    @cached_property
    def notes(self) -> dict[str, FighterDetails]:
        return {notes.fighter: notes for notes in self.seat.fighter_notes.all()}

    def card(self, key: str) -> FighterCard:
        return FighterCard(self.state.rules, self.record.fighter(key), self)

    def cards(self, fighters: Iterable[Fighter]) -> list[FighterCard]:
        return [FighterCard(self.state.rules, fighter, self) for fighter in fighters]

    @cached_property
    def serving(self) -> list[Fighter]:
        return armies.serving(self.state, self.general)

    @cached_property
    def reserve(self) -> list[FighterCard]:
        return self.cards(sorted(armies.reserve(self.state, self.general), key=lambda fighter: fighter.name))

    @cached_property
    def armies(self) -> list[ArmyCard]:
        rules, voice = self.state.rules, self.viewer.voice_at(self.state)
        notes = {notes.banner: notes for notes in self.seat.army_notes.all()}
        return [
            ArmyCard(
                terms.capitalised(voice.banner(banner.id)),
                self.cards(army := self.record.army(banner.id)),
                self.reserve,
                limit := armies.list_limit(self.state, banner),
                self.in_words(armies.faults(rules, banner.kind, army, limit)),
                notes.get(banner.id),
                rules.banner_traits(banner.kind),
                banner,
            )
            for banner in armies.armies_of(self.state, self.general)
        ]

    def in_words(self, faults: Iterable[Refusal]) -> list[str]:
        return [str(rejection_of(fault, self.viewer.voice)) for fault in faults]

    def army(self, number: int) -> ArmyCard | None:
        return next((army for army in self.armies if army.banner.number == number), None)

    @property
    def forge_version(self) -> str:
        """It changes with each forging, so a form that is sent again is not paid for again."""
        prices = [forge.price(self.state, self.general, grade) for grade in self.state.rules.grades]
        return version_of(prices, sorted(key for key, item in self.state.items.items() if item.general == self.general))

    @property
    def items(self) -> list[tuple[ItemCard, FighterCard]]:
        return [(item, card) for card in self.cards(self.record.in_order()) for item in card.items]

    @cached_property
    def quests(self) -> list[QuestText]:
        return [quest_text(self.state.rules.paid_for(quest)) for quest in self.state.rules.quests]

    @property
    def quest(self) -> QuestText | None:
        return next((quest for quest in self.quests if quest.id == self.record.quest), None)

    @property
    def next_quest(self) -> QuestText | None:
        return next((quest for quest in self.quests if quest.id == self.record.next_quest), None)

    @property
    def quest_is_complete(self) -> bool:
        return quests.is_complete(self.state, self.general)

    @property
    def quest_changes_at_once(self) -> bool:
        return quests.changes_at_once(self.state, self.general)

    @property
    def quest_version(self) -> str:
        return version_of(self.record.quest, self.record.next_quest, self.record.quest_points)

    @property
    def must_choose_quest(self) -> bool:
        return quests.awaits_choice(self.state, self.general)


class FormerCompanyCard(CompanyCard):
    """A company as it stood just before an entry of the journal, with the equipment of that day."""

    def __init__(self, viewer: LeagueViewer, general: str, before: LeagueRecord) -> None:
        super().__init__(viewer, general, journal.state_before(game_of(viewer.league), before.sequence))
        # The round counts too, because a correction gives a later number to the entries that it redoes.
        since = Q(sequence__gte=before.sequence) | Q(round__gt=before.chapter)
        newest_first = self.seat.former_fighter_notes.filter(since).order_by("-pk")
        self.notes |= {notes.fighter: notes for notes in newest_first}
