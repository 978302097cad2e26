"""A league at a glance: its map, standings and games."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from django.utils.functional import cached_property
from django.utils.safestring import SafeString

from estandarte.campaign.ruleset import Credit
from estandarte.campaign.state import Battle, ExtraGame
from estandarte.web.league import scenes
from estandarte.web.league.history import RoundHistory, rounds_closed
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.realms import standings
from estandarte.web.realms.standings import StandingsRow

T = TypeVar("T")

ROWS_IN_A_COLUMN = 13
COLUMNS_ON_A_SCREEN = 2
GAMES_ON_A_SCREEN = 15
EXTRA_GAMES_ON_A_SCREEN = 6  # each can have eight players


class Wall:
    def __init__(self, viewer: LeagueViewer) -> None:
        self.viewer = viewer

    @cached_property
    def map(self) -> SafeString:
        return scenes.svg(scenes.scene_of(self.viewer))

    @cached_property
    def standings(self) -> list[StandingsRow]:
        return standings.rows(self.viewer) if self.viewer.league.game_id else []

    @cached_property
    def round(self) -> RoundHistory | None:
        """The present one or, until it has games, the last that closed."""
        if not self.viewer.league.game_id:
            return None
        present, closed = RoundHistory(self.viewer, self.viewer.state.round), rounds_closed(self.viewer)
        return present if present.battles or not closed else RoundHistory(self.viewer, closed[-1])

    @property
    def leaders(self) -> list[StandingsRow]:
        return self.standings[:ROWS_IN_A_COLUMN]

    @property
    def standings_screens(self) -> list[Sequence[Sequence[StandingsRow]]]:
        return _split(_split(self.standings, ROWS_IN_A_COLUMN), COLUMNS_ON_A_SCREEN)

    @property
    def games_screens(self) -> list[Sequence[Battle]]:
        return _split(self.round.battles, GAMES_ON_A_SCREEN) if self.round else []

    @property
    def extra_games_screens(self) -> list[tuple[RoundHistory, Sequence[ExtraGame]]]:
        """Of the round whose battles are shown, and of the present one: they are played while orders are open too."""
        if self.round is None:
            return []
        rounds = [RoundHistory(self.viewer, each) for each in range(self.round.number, self.viewer.state.round + 1)]
        return [(each, games) for each in rounds for games in _split(extra_games_played(each), EXTRA_GAMES_ON_A_SCREEN)]


def extra_games_played(round_: RoundHistory) -> list[ExtraGame]:
    """Not those that were struck, or that the close found unconfirmed."""
    games = round_.extra_games.values()
    return [game for game in games if game.credit is not Credit.NOTHING and not (round_.close and game.awaiting)]


def _split(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """Into as few parts as will do, of about one size, so that the last is not left with a single item."""
    size = ceil(len(items) / ceil(len(items) / most)) if items else most
    return [items[start : start + size] for start in range(0, len(items), size)]
