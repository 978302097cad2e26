"""The rules, map and teams of a new season, from last season's or from a format."""

import secrets
from typing import NamedTuple

from django.utils.translation import gettext as _

from estandarte.campaign.conflicts import check_settings
from estandarte.campaign.consistency import has_sound_places, is_playable
from estandarte.campaign.ruleset import Ruleset
from estandarte.league_formats import LeagueFormat
from estandarte.league_formats.boards import league_squares
from estandarte.refusal import Refusal
from estandarte.web.league.store import MAP_FIELDS, board_of, places_of, set_map, set_naming, set_places, set_rules
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League
from estandarte.web.rejections import ActionRejected
from estandarte.web.teams import naming


class SeasonSetup(NamedTuple):
    league: League  # not yet saved
    team_names: list[str]


def next_setup(last: LeagueViewer, places: int, league_format: LeagueFormat | None, same_map: bool) -> SeasonSetup:
    """With no format, the rules are those that last season ended with."""
    old, maker = last.league, league_format or last.format
    rules = league_format.rules if league_format else last.state.rules
    league = League(places=places, format=maker.id if maker else "", time_zone=old.time_zone)
    set_rules(league, rules)
    teams = [team.name for team in last.teams.values()]
    if league_format or not same_map:
        drawn = (maker.setup if maker else league_squares)(places, secrets.randbelow(10**6))
        set_map(league, drawn.board, drawn.homes, drawn.places, drawn.layout)
        set_naming(league, drawn.naming)
        teams = list(naming.default_names(drawn.teams)) if league_format else teams
    if same_map:
        for field in (*MAP_FIELDS, "naming"):
            setattr(league, field, getattr(old, field))
        set_places(league, last.state.places)
    if not _suit_each_other(league, rules):
        raise ActionRejected(_("That map does not suit those rules. Choose the other map."), field="same_map")
    return SeasonSetup(league, teams)


def _suit_each_other(league: League, rules: Ruleset) -> bool:
    board = board_of(league)
    if not (is_playable(board, rules, league.time_zone) and has_sound_places(board, places_of(league))):
        return False
    try:
        check_settings(rules, board)
    except Refusal:
        return False
    return board.land >= set(league.homes)
