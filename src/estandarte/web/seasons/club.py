"""The seasons of a club as one reader finds them. One that is for its members only is left out for anyone else."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from estandarte.campaign import renown
from estandarte.campaign.teams import team_champions
from estandarte.formats.text import fold
from estandarte.web.league.permissions import Access, has_access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League, Seat, Team


def has_later_season(league: League) -> bool:
    return bool(league.club) and League.objects.filter(club=league.club, season__gt=league.season).exists()


def seasons_of(viewer: LeagueViewer) -> list[LeagueViewer]:
    """Oldest first, with the viewer's own."""
    if not viewer.league.club:
        return [viewer]
    leagues = League.objects.filter(club=viewer.league.club).select_related("game").order_by("season", "pk")
    viewers = (viewer if league == viewer.league else LeagueViewer(league, viewer.user) for league in leagues)
    return [season for season in viewers if has_access(season, Access.READER)]


class Campaign(NamedTuple):
    """One general in one season."""

    season: LeagueViewer
    general: str


@dataclass
class Career:
    """One faction through the seasons that it played in a row, oldest first."""

    campaigns: list[Campaign] = field(default_factory=list)

    @property
    def seat(self) -> Seat:
        season, general = self.campaigns[-1]
        return season.seat_of[general]

    @property
    def url(self) -> str:
        season, general = self.campaigns[-1]
        return season.league.url("general", general)

    @property
    def titles(self) -> int:
        return sum(general in title_holders(season) for season, general in self.campaigns)

    @property
    def victories(self) -> int:
        return sum(season.state.generals[general].victories for season, general in self.campaigns)


def careers(seasons: list[LeagueViewer]) -> list[Career]:
    """Most titles first, and then most victories."""
    found, reached = list[Career](), dict[tuple[int, str], Career]()
    for season in seasons:
        number = season.league.season
        for general, company in season.state.companies.items():
            if (career := reached.pop((number - 1, company.former), None)) is None:
                found.append(career := Career())
            career.campaigns.append(Campaign(season, general))
            reached[number, general] = career
    return sorted(found, key=lambda career: (-career.titles, -career.victories, fold(career.seat.name)))


def title_holders(season: LeagueViewer) -> set[str]:
    teams = {team.key for team in winning_teams(season)}
    members = {general.id for general in season.state.generals.values() if general.team in teams}
    return members | {season.state.champion or ""} - {""}


def winning_teams(season: LeagueViewer) -> list[Team]:
    return [season.teams[key] for key in team_champions(season.state)] if season.state.season_over else []


class SeasonSummary(NamedTuple):
    season: LeagueViewer
    champion: Seat | None
    teams: list[Team]
    leaders: list[tuple[Seat, int]]  # with their Renown


def summaries(seasons: list[LeagueViewer], leaders: int = 3) -> Iterator[SeasonSummary]:
    """Newest first."""
    for season in reversed(seasons):
        top = [(season.seat_of[one.score.general], one.score.renown) for one in renown.standings(season.state)]
        champion = season.seat_of.get(season.state.champion or "")
        yield SeasonSummary(season, champion, winning_teams(season), top[:leaders])
