"""A director's word on an extra game, in the round in progress or in a closed one."""

from dataclasses import dataclass

from estandarte.campaign import engine, extra_games
from estandarte.campaign.late_results.entering import EnterLateExtraGame, late_extra_game
from estandarte.campaign.ruleset import Credit
from estandarte.campaign.state import ExtraGame, Sides, State
from estandarte.refusal import Refusal
from estandarte.web.corrections.comparison import Comparison
from estandarte.web.corrections.late_results import season_of
from estandarte.web.league.citations import rejection_of
from estandarte.web.league.history import RoundHistory
from estandarte.web.league.permissions import require_judge
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.versions import version_of


@dataclass(frozen=True)
class GameRuling:
    round: int
    number: int | None  # None for a game that is not yet on record
    sides: Sides
    winner: int | None
    credit: Credit
    note: str

    def command(self, state: State) -> extra_games.RuleOnExtraGame:
        number = self.number or extra_games.next_number(state)
        return extra_games.RuleOnExtraGame(number, self.sides, self.winner, self.credit, self.note)


def version_of_game(game: ExtraGame) -> str:
    return version_of(game)


def version_of_recording(state: State) -> str:
    """For a new game, so that a form sent again after Back does not record it twice unasked."""
    return version_of([number for number, game in state.extra_games.items() if game.author is None])


def require_may_rule(viewer: LeagueViewer, ruling: GameRuling) -> ExtraGame | None:
    """Gives the game that it changes. A director's own game, as it was or as it would be, goes to a co-director."""
    earlier = RoundHistory(viewer, ruling.round).extra_games.get(ruling.number or 0)
    if ruling.number and not earlier:
        raise Refusal("no_such_extra_game", extra_games.RULE)
    named = {viewer.state.general(general).id for side in ruling.sides for general in side}
    require_judge(viewer, named.union(earlier.generals if earlier else ()))
    return earlier


def late_command(viewer: LeagueViewer, ruling: GameRuling) -> EnterLateExtraGame:
    require_may_rule(viewer, ruling)
    return late_extra_game(season_of(viewer), ruling.round, ruling.command)


def preview(viewer: LeagueViewer, ruling: GameRuling) -> Comparison:
    """Of a ruling on a closed round."""
    try:
        events = engine.decide(viewer.state, late_command(viewer, ruling))
    except Refusal as refusal:
        raise rejection_of(refusal, viewer.voice) from refusal
    return Comparison(viewer, viewer.state, engine.fold(viewer.state, events), events)
