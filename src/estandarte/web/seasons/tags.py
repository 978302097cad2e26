"""Seasons on other features' pages. In a league that has had only one, each of these shows nothing."""

from collections.abc import Iterator
from typing import NamedTuple

from django import template

from estandarte.web.heroes import hero_history
from estandarte.web.heroes.hero_history import Episode
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import ReturnInvitation, Seat, User
from estandarte.web.seasons import club

register = template.Library()
register.filter(club.has_later_season)


class SeasonHistory(NamedTuple):
    season: LeagueViewer
    url: str
    episodes: list[Episode]


@register.simple_tag
def fighter_seasons(viewer: LeagueViewer, general: str, key: str) -> list[SeasonHistory]:
    """Its other seasons, newest first."""
    here = club.Campaign(viewer, general)
    career = next(one for one in club.careers(club.seasons_of(viewer)) if here in one.campaigns)
    return [
        SeasonHistory(
            season, season.league.url("fighter", known_as, key), hero_history.of_fighter(season, known_as, key)
        )
        for season, known_as in reversed(career.campaigns)
        if season is not viewer and key in season.state.companies[known_as].fighters
    ]


@register.simple_tag
def item_seasons(viewer: LeagueViewer, key: str) -> list[SeasonHistory]:
    return [
        SeasonHistory(season, season.league.url("item", key), hero_history.of_item(season, key))
        for season in reversed(club.seasons_of(viewer))
        if season is not viewer and key in season.state.items
    ]


@register.simple_tag
def open_invitations(user: User, viewer: LeagueViewer | None = None) -> list[ReturnInvitation]:
    """To any league, or to those of the viewer's club."""
    if not user.is_authenticated or (viewer and not viewer.league.club):
        return []
    waiting = user.return_invitations.filter(answered=False, league__game=None, league__archived_at=None)
    return list((waiting.filter(league__club=viewer.league.club) if viewer else waiting).select_related("league"))


@register.simple_tag
def invited_back(viewer: LeagueViewer) -> list[tuple[ReturnInvitation, Seat | None]]:
    seats = {seat.user_id: seat for seat in viewer.seats}
    return [(invitation, seats.get(invitation.user_id)) for invitation in viewer.league.return_invitations.all()]


@register.simple_tag
def later_seasons(viewer: LeagueViewer) -> Iterator[LeagueViewer]:
    return (season for season in club.seasons_of(viewer) if season.league.season > viewer.league.season)
