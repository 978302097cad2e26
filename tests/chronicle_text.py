from django.utils import translation

from estandarte.web.chronicle.round_chronicle import RoundChronicle
from estandarte.web.league.viewer import LeagueViewer


def plain_text(league, round_number, language):
    """A closed round's headline, then its headings and paragraphs between blank lines."""
    with translation.override(language):
        text = RoundChronicle(LeagueViewer(league, None), round_number).text
        return f"{text.headline}\n\n{text.body(heading_prefix='')}"
