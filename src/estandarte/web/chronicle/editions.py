"""A closed round's chronicle: the draft, or what the director made of it."""

from django.dispatch import Signal
from django.utils import translation
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from estandarte.campaign.state import IN_SEASON
from estandarte.narration.campaign.chronicle import drafting
from estandarte.narration.campaign.chronicle.round_facts import RoundFacts
from estandarte.narration.campaign.chronicle.text import ChronicleText, parse_chronicle
from estandarte.web.league.history import Round, rounds_so_far
from estandarte.web.league.legacy import sitting
from estandarte.web.league.store import journal
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Chronicle, League
from estandarte.web.rejections import ActionRejected

# Sent inside the transaction, with `league` and `round_number`, when a director saves a chronicle that has changed.
chronicle_saved = Signal()


def closed_rounds(viewer: LeagueViewer) -> range:
    rounds = rounds_so_far(viewer)
    return rounds[:-1] if viewer.state.phase in IN_SEASON else rounds


def plain_text(league: League, round_number: int, language: str) -> str:
    """The headline on the first line, then headings and paragraphs between blank lines. Empty until the round closes.

    A director's text is given as it was written, in whatever language. Nothing in it is escaped.
    """
    story = Story(LeagueViewer(league, None), round_number)
    if not story.close:
        return ""
    with translation.override(language):
        return f"{story.article.headline}\n\n{story.article.body(heading_prefix='')}"


class Story(Round):
    """A round, as something to tell. Its texts need it to be closed."""

    @cached_property
    def facts(self) -> RoundFacts:
        assert self.close is not None
        assert self.closed is not None
        events = [event for record in self.records if record.sequence <= self.close.sequence for event in record.events]
        return RoundFacts(journal.state_before(self.game, self.records[0].sequence), self.closed, events)

    @cached_property
    def draft(self) -> ChronicleText:
        return drafting.draft_chronicle(self.facts, self.voice)

    @cached_property
    def edition(self) -> Chronicle | None:
        return self.viewer.league.chronicles.filter(round=self.number).first()

    @cached_property
    def article(self) -> ChronicleText:
        return parse_chronicle(self.edition.headline, self.edition.body) if self.edition else self.draft

    @property
    def outdated(self) -> bool:
        """The round was corrected after the director wrote about it."""
        return bool(self.edition and self.close and self.edition.close_sequence != self.close.sequence)

    @property
    def version(self) -> str:
        """What an editor was looking at."""
        return f"{self.close and self.close.sequence} {self.edition and self.edition.saved_at.isoformat()}"


def save(viewer: LeagueViewer, round_number: int, article: ChronicleText | None, version: str) -> None:
    """Replace a round's chronicle, or with None go back to the draft."""
    with sitting(viewer.league, viewer.user) as table:
        story = Story(viewer, round_number)
        unchanged = article == (story.article if story.edition else None)
        if story.close is None or (unchanged and not story.outdated):
            return
        if version != story.version:
            raise ActionRejected(
                _("The round or its chronicle changed while you were editing. Look again before you save.")
            )
        if article is None:
            viewer.league.chronicles.filter(round=round_number).delete()
            return
        written = {
            "language": translation.get_language(),
            "headline": article.headline,
            "body": article.body(),
            "close_sequence": story.close.sequence,
            "saved_at": table.now,
        }
        Chronicle.objects.update_or_create(league=viewer.league, round=round_number, defaults=written)
        if not unchanged:
            chronicle_saved.send(League, league=viewer.league, round_number=round_number)
