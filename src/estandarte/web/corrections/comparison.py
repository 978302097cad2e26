"""A league before and after a change, as a preview shows it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from django.utils import translation
from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from estandarte.campaign.draft import Command, Event
from estandarte.campaign.state import State
from estandarte.narration.campaign import differences
from estandarte.web.journal import Refused
from estandarte.web.league import scenes
from estandarte.web.league.citations import CitedText, narrate, rejection_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.versions import require_version, version_of


class ComparedMap(NamedTuple):
    caption: str
    draw: Callable[[], SafeString]


@dataclass(frozen=True)
class Comparison:
    viewer: LeagueViewer
    before: State
    after: State
    events: Sequence[Event] = ()  # those that the preview lists
    refused: Sequence[Refused[Command, Event]] = ()  # what was done earlier, and would be undone
    centre: int | None = None  # the square that the change is about

    def realms(self) -> list[differences.RealmChanges]:
        return differences.realm_changes(self.viewer.voice_at(self.before), self.viewer.voice_at(self.after))

    def league(self) -> list[differences.Change]:
        return differences.league_changes(self.viewer.voice_at(self.before), self.viewer.voice_at(self.after))

    def lines(self) -> list[CitedText]:
        return narrate(self.events, self.viewer.voice_at(self.before))

    def undone(self) -> list[tuple[list[CitedText], str]]:
        """What each did, and why it would no longer be possible."""
        voice = self.viewer.voice_at(self.before)
        return [
            (narrate(record.events, voice), str(rejection_of(each.refusal, voice)))
            for each in self.refused
            if (record := each.record)
        ]

    @cached_property
    def squares(self) -> list[int]:
        return differences.changed_squares(self.before, self.after)

    def focus(self) -> int | None:
        """Where the maps open. With changes all over and no centre, they open whole."""
        if self.centre:
            return self.centre
        middle = self.squares[len(self.squares) // 2]
        return middle if all(self.before.board.distance(middle, square) <= 3 for square in self.squares) else None

    def maps(self) -> dict[str, ComparedMap]:
        """By their ids on the page."""
        return {
            "map-before": ComparedMap(_("As it is now"), partial(self._map, self.before)),
            "map-after": ComparedMap(_("As it would be"), partial(self._map, self.after)),
        }

    def _map(self, state: State) -> SafeString:
        return scenes.svg(scenes.scene_of(self.viewer, state))

    def version(self) -> str:
        """Of the differences alone, so that what leaves them as they were makes no preview stale."""
        with translation.override("en"):
            return version_of(self.realms(), self.league(), self.lines(), self.undone())

    def require_as_previewed(self, version: str | None) -> None:
        require_version(version, self.version(), _("The league has changed since you looked. Check this again."))
