"""A play-off game as a battle, so that it has a sheet, stories and photos like any other."""

from django.http import Http404

from estandarte.campaign.playoff import MatchWon
from estandarte.campaign.state import Battle, BattleKind, Ending, Result, Side
from estandarte.narration.campaign import bracket
from estandarte.web.battles.stories import SideStory
from estandarte.web.league.history import of_kind
from estandarte.web.league.store import LeagueRecord
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models.stories import PLAYOFF_ROUND
from estandarte.web.playoff.steps import steps_taken
from estandarte.web.versions import version_of


class PlayoffGame:
    """`number` counts the games stage by stage. It is not found until both generals are known."""

    def __init__(self, viewer: LeagueViewer, number: int) -> None:
        listed = dict(enumerate(bracket.games(viewer.voice), 1)).get(number)
        if listed is None or listed.match is None:
            raise Http404
        self.viewer, self.number, self.title, self.match = viewer, number, listed.title, listed.match
        sides = tuple(Side(general, viewer.state.rules.playoff_points) for general in self.match.generals)
        self.battle = Battle(number, BattleKind.PAIRING, sides)

    @property
    def outcome(self) -> str:
        return self.viewer.voice.result(self.battle, Result(Ending.WON, self.match.winner))

    @property
    def result_entry(self) -> LeagueRecord | None:
        for record in steps_taken(self.viewer):
            for won in of_kind(record, MatchWon):
                if len(games := won.playoff.matches) >= self.number and games[self.number - 1].winner:
                    return record
        return None

    def story_of(self, general: str) -> SideStory:
        return SideStory(self.viewer.seat_of[general], PLAYOFF_ROUND, self.number)

    def story_version(self, general: str) -> str:
        return version_of(self.match.generals, self.story_of(general).version)
