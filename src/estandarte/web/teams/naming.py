"""Which teams a league has. Whoever changes them holds the league's lock."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from django.utils.translation import gettext as _

from estandarte.campaign.founding import GeneralSeated
from estandarte.campaign.teams import TeamChangeAnnounced
from estandarte.cartography.teams import TINTS, colour_names
from estandarte.formats.text import tidy
from estandarte.web.league.history import whole_season
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Team
from estandarte.web.models.accounts import name_key
from estandarte.web.rejections import ActionRejected
from estandarte.web.versions import version_of

MOST_TEAMS = len(TINTS)
LONGEST_NAME = 40


class TeamRow(NamedTuple):
    name: str
    colour: str = ""  # empty for the first that is free
    key: str = ""  # empty for a new team


def rows_of(viewer: LeagueViewer) -> list[TeamRow]:
    return [TeamRow(team.name, team.colour, team.key) for team in viewer.teams.values()]


def teams_version(viewer: LeagueViewer) -> str:
    return version_of(rows_of(viewer), viewer.league.players_choose_teams)


def default_names(how_many: int) -> list[str]:
    colours = list(colour_names().values())[:how_many]
    return [_("%(colour)s team") % {"colour": colour} for colour in colours]


def replace_teams(locked: LockedLeague, rows: Sequence[TeamRow]) -> None:
    """A team that has no row is removed."""
    rows = [row._replace(name=tidy(row.name)) for row in rows]
    _check(rows)
    league, kept = locked.league, {row.key for row in rows}
    if gone := [key for key in locked.teams if key not in kept]:
        _require_unused(locked, gone)
        league.teams.filter(key__in=gone).delete()
        league.seats.filter(team__in=gone).update(team="")
    free_colours = (colour for colour in TINTS if all(row.colour != colour for row in rows))
    free_keys = (key for number in count(1) if (key := f"t{number}") not in locked.teams)
    for row in rows:
        team = locked.teams.get(row.key) or Team(league=league, key=next(free_keys))
        team.name, team.colour = row.name, row.colour or next(free_colours)
        team.save()
    locked.reload_people()


def _check(rows: Sequence[TeamRow]) -> None:
    if len(rows) == 1 or len(rows) > MOST_TEAMS:
        raise ActionRejected(_("A league has from 2 to %(limit)s teams, or none.") % {"limit": MOST_TEAMS})
    for index, row in enumerate(rows):
        if not 0 < len(row.name) <= LONGEST_NAME:
            raise ActionRejected(_("A team needs a name of at most %(limit)s characters.") % {"limit": LONGEST_NAME})
        for earlier in rows[:index]:
            if name_key(earlier.name) == name_key(row.name):
                raise ActionRejected(_("Two teams are called %(name)s.") % {"name": row.name})
            if row.colour and earlier.colour == row.colour:
                text = _("%(one)s and %(other)s have the same colour. Choose another for one of them.")
                raise ActionRejected(text % {"one": earlier.name, "other": row.name})


def _require_unused(locked: LockedLeague, keys: Sequence[str]) -> None:
    if locked.league.game:
        used = {event.team for _round, event in whole_season(locked, GeneralSeated)}
        used |= {event.team or "" for _round, event in whole_season(locked, TeamChangeAnnounced)}
        for key in keys:
            if key in used:
                text = _("%(team)s is part of the league's history, so it can be renamed but not removed.")
                raise ActionRejected(text % {"team": locked.teams[key].name})


def require_team(viewer: LeagueViewer, key: str) -> None:
    """An empty key, for no team, passes."""
    if key and key not in viewer.teams:
        raise ActionRejected(_("That team no longer exists."), field="team")


def require_free_choice(viewer: LeagueViewer, key: str) -> None:
    if not viewer.league.players_choose_teams:
        raise ActionRejected(_("The director makes the teams in this league."))
    require_team(viewer, key)
