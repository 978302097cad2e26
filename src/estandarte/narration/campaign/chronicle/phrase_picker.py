"""Picks the chronicle's phrases without dice, and names people, places and amounts."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple
from zlib import crc32

from estandarte.campaign.board import Terrain
from estandarte.campaign.ruleset import ConstructionKind
from estandarte.i18n import _, ngettext
from estandarte.narration.campaign.kind_names import name_of
from estandarte.narration.campaign.terms import listed
from estandarte.narration.campaign.voice import Voice

Phrases = dict[str, list[str]]
# A phrasebook's name and keys set where its turns start, so renaming one rewords the chronicles of past rounds.
Phrasebook = Callable[[], Phrases]


class HeadlineCandidate(NamedTuple):
    """A possible headline. The one with the most weight is used."""

    weight: int
    key: str
    fields: dict[str, object]


class PhrasePicker:
    def __init__(self, voice: Voice, round_number: int, replacements: Phrases | None = None) -> None:
        self.replacements = replacements or {}
        self.voice = voice
        self.round = round_number
        self.used: Counter[str] = Counter()
        self._load: Callable[[Phrasebook], Phrases] = cache(lambda phrasebook: phrasebook())

    def pick(self, phrasebook: Phrasebook, key: str, /, **fields: object) -> str:
        """Take the phrases in turn, so that none is repeated while another is unused, and no two rounds open alike."""
        topic = f"{phrasebook.__name__}.{key}"
        phrases = self.replacements.get(topic) or self._load(phrasebook)[key]
        turn = crc32(topic.encode()) + self.round + self.used[topic]
        self.used[topic] += 1
        return phrases[turn % len(phrases)] % fields

    def name(self, general: str | None) -> str:
        return self.voice.general(general)

    def names(self, generals: Iterable[str]) -> str:
        return listed(map(self.name, dict.fromkeys(generals)))

    def where(self, square: int) -> str:
        """As a traveller would put it: "at Vado Gris", "near Vado Gris", or "in the woods of the north"."""
        board = self.voice.state.board
        if place := self.voice.place_name(square):
            return _("at %(place)s") % {"place": place}
        if place := next(filter(None, map(self.voice.place_name, board.neighbours[square])), ""):
            return _("near %(place)s") % {"place": place}
        column, row = board.position(square)
        open_country = (_("on the plains %(quarter)s"), _("in the fields %(quarter)s"), _("on the heaths %(quarter)s"))
        quarter = self._quarter(square)
        if (name := name_of(board.terrain[square], self.voice.state.rules)).typed:
            return _("in %(terrain)s %(quarter)s") % {"terrain": name.definite, "quarter": quarter}
        ground = {
            Terrain.PLAIN: open_country[(row + column) % len(open_country)],
            Terrain.HILL: _("in the hills %(quarter)s"),
            Terrain.FOREST: _("in the woods %(quarter)s"),
            Terrain.MOUNTAIN: _("among the peaks %(quarter)s"),
            Terrain.WATER: _("on the waters %(quarter)s"),
        }[board.terrain[square]]
        return ground % {"quarter": quarter}

    def _quarter(self, square: int) -> str:
        board = self.voice.state.board
        if not board.shape.is_grid:  # a list of regions has no north
            return _("of region %(number)s") % {"number": square}
        column, row = board.position(square)
        quarters = (
            (_("of the north-west"), _("of the north"), _("of the north-east")),
            (_("of the west"), _("of the heartland"), _("of the east")),
            (_("of the south-west"), _("of the south"), _("of the south-east")),
        )
        return quarters[_third(row, board.height)][_third(column, board.width)]

    def a_construction(self, kind: ConstructionKind) -> str:
        return name_of(kind, self.voice.state.rules).indefinite


def _third(index: int, length: int) -> int:
    return 3 * (2 * index + 1) // (2 * length)


def paragraphs(*groups: Iterable[str]) -> list[str]:
    """A paragraph for each group of sentences that has any."""
    return [text for group in groups if (text := " ".join(group))]


def quoted(titles: Iterable[str]) -> str:
    return listed(_("“%(title)s”") % {"title": title} for title in titles)


def count_squares(count: int) -> str:
    return ngettext("a single square", "%(count)s squares", count) % {"count": count}


def count_battles(count: int) -> str:
    return ngettext("a single battle", "%(count)s battles", count) % {"count": count}


def count_places(count: int) -> str:
    return ngettext("one place", "%(count)s places", count) % {"count": count}


def count_points(count: int) -> str:
    return ngettext("one point", "%(count)s points", count) % {"count": count}
