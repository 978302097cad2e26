"""The teams as their pages list them."""

from typing import NamedTuple

from estandarte.campaign import renown
from estandarte.campaign.teams import TeamPlace, team_standings
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Seat, Team
from estandarte.web.teams import lineup


class Member(NamedTuple):
    seat: Seat
    score: renown.Score | None  # None before the start
    leaving: bool


class ListedTeam(NamedTuple):
    team: Team
    place: TeamPlace | None  # None until it has a general on the map
    members: list[Member]
    joining: list[Seat]  # at the close
    is_mine: bool


def listed_teams(viewer: LeagueViewer) -> list[ListedTeam]:
    """The best first, and in each its best generals."""
    if not viewer.teams:
        return []
    places = {place.team: place for place in team_standings(viewer.state)}
    scores = renown.scores(viewer.state) if viewer.league.game else {}
    seats = [(seat, lineup.team_of(viewer, seat), lineup.coming_team(viewer, seat)) for seat in lineup.playing(viewer)]
    listed = []
    for key in viewer.teams:
        members = [Member(seat, scores.get(seat.general), coming != key) for seat, now, coming in seats if now == key]
        members.sort(key=lambda member: -member.score.renown if member.score else 0)
        joining = [seat for seat, now, coming in seats if now != key == coming]
        is_mine = any(member.seat == viewer.seat for member in members)
        listed.append(ListedTeam(viewer.teams[key], places.get(key), members, joining, is_mine))
    return sorted(listed, key=lambda each: each.place.rank if each.place else len(listed))
