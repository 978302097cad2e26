"""A closed round's chronicle: the draft, or what the director made of it."""

from typing import NamedTuple

from django.utils.functional import cached_property

from estandarte.campaign.state import IN_SEASON, Battle
from estandarte.narration.campaign.chronicle import drafting
from estandarte.narration.campaign.chronicle.round_facts import RoundFacts
from estandarte.narration.campaign.chronicle.text import ChronicleText, parse_chronicle
from estandarte.web.league.history import RoundHistory, rounds_so_far
from estandarte.web.league.store import journal
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import BattlePhoto, BattleStory, Chronicle
from estandarte.web.site.requests import reader_language
from estandarte.web.versions import version_of


def closed_rounds(viewer: LeagueViewer) -> range:
    rounds = rounds_so_far(viewer)
    return rounds[:-1] if viewer.state.phase in IN_SEASON else rounds


class BattleStories(NamedTuple):
    battle: Battle
    stories: list[BattleStory]
    photos: list[BattlePhoto]


class RoundChronicle(RoundHistory):
    """Its texts need the round to be closed."""

    @cached_property
    def facts(self) -> RoundFacts:
        assert self.close is not None
        assert self.closed is not None
        events = [event for record in self.records if record.sequence <= self.close.sequence for event in record.events]
        before = journal.state_before(self.game, self.records[0].sequence)
        return RoundFacts(before, self.closed, events, today=self.viewer.state)

    @cached_property
    def draft(self) -> ChronicleText:
        return drafting.draft_chronicle(self.facts, self.voice, is_science_fiction=self.viewer.is_science_fiction)

    @cached_property
    def edition(self) -> Chronicle | None:
        return self.viewer.league.chronicles.filter(round=self.number).first()

    @cached_property
    def text(self) -> ChronicleText:
        return parse_chronicle(self.edition.headline, self.edition.body) if self.edition else self.draft

    @cached_property
    def headline(self) -> str:
        if self.edition:
            return self.text.headline
        return drafting.draft_headline(self.facts, self.voice, is_science_fiction=self.viewer.is_science_fiction)

    @property
    def is_foreign(self) -> bool:
        """The director wrote it in a language that is not the reader's."""
        return bool(self.edition and self.edition.language != reader_language())

    @cached_property
    def battle_stories(self) -> list[BattleStories]:
        """The battles of which a player has written or taken pictures."""
        league = self.viewer.league
        stories = list(league.stories.filter(round=self.number).select_related("seat"))
        photos = list(league.photos.filter(round=self.number).select_related("seat"))

        def is_of(battle: Battle, posted: BattleStory | BattlePhoto) -> bool:
            # A correction can give a battle's number to other generals.
            return posted.battle == battle.number and posted.seat.general in battle.generals

        found = (
            BattleStories(
                battle,
                [each for each in stories if is_of(battle, each)],
                [each for each in photos if is_of(battle, each)],
            )
            for battle in self.battles
        )
        return [each for each in found if each.stories or each.photos]

    @property
    def outdated(self) -> bool:
        """The round was corrected after the director wrote about it."""
        return bool(self.edition and self.close and self.edition.close_sequence != self.close.sequence)

    @property
    def version(self) -> str:
        return version_of(
            self.close and self.close.sequence, self.edition and (self.edition.headline, self.edition.body)
        )
