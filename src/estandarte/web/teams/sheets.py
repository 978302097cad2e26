"""The team column of a sign-up sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from estandarte.formats.rosters import RosterPlayer
from estandarte.formats.text import excerpt, fold
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.teams.naming import LONGEST_NAME, MOST_TEAMS


def _key(name: str) -> str:
    """“Rojo” on a sheet is the league's “Equipo Rojo”."""
    words = fold(excerpt(name, LONGEST_NAME)).split()
    return " ".join([word for word in words if word not in ("equipo", "team")] or words)


def team_called(viewer: LeagueViewer, name: str | None) -> str:
    """Its key, or an empty string."""
    return next((key for key, team in viewer.teams.items() if name and _key(team.name) == _key(name)), "")


class UnknownTeams(NamedTuple):
    names: list[str]
    can_be_added: bool


def unknown_teams(viewer: LeagueViewer, players: Sequence[RosterPlayer]) -> UnknownTeams:
    names: dict[str, str] = {}
    for player in players:
        if player.team and not team_called(viewer, player.team):
            names.setdefault(_key(player.team), excerpt(player.team, LONGEST_NAME))
    return UnknownTeams(list(names.values()), bool(names) and 2 <= len(viewer.teams) + len(names) <= MOST_TEAMS)
