"""Who is in which team. A seat says so until it is on the map, and from then on the journal does."""

import secrets
from collections import Counter
from collections.abc import Collection

from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Seat
from estandarte.web.models.accounts import name_key
from estandarte.web.versions import version_of


def team_of(viewer: LeagueViewer, seat: Seat) -> str:
    """Its key, or an empty string."""
    return viewer.state.generals[seat.general].team if seat.general else seat.team


def coming_team(viewer: LeagueViewer, seat: Seat) -> str:
    """With any change that waits for the close."""
    announced = viewer.state.generals[seat.general].next_team if seat.general else None
    return team_of(viewer, seat) if announced is None else announced


def playing(viewer: LeagueViewer) -> list[Seat]:
    return sorted((seat for seat in viewer.seats if not seat.waiting), key=lambda seat: name_key(seat.name))


def sizes(viewer: LeagueViewer, without: Collection[Seat] = ()) -> dict[str, int]:
    counted = Counter(coming_team(viewer, seat) for seat in playing(viewer) if seat not in without)
    return {key: counted[key] for key in viewer.teams}


def team_for_latecomer(viewer: LeagueViewer, seat: Seat) -> str:
    """The one that they chose, or else the smallest."""
    size = sizes(viewer)
    return seat.team or min(size, key=size.__getitem__, default="")


def drawn(viewer: LeagueViewer, *, everyone: bool = False) -> dict[int, str]:
    """By seat, a team for each who has none. In a random order, each goes to one of the smallest."""
    if not viewer.teams:
        return {}
    seats = [seat for seat in playing(viewer) if everyone or not coming_team(viewer, seat)]
    size, lots, teams = sizes(viewer, without=set(seats)), secrets.SystemRandom(), {}
    for seat in lots.sample(seats, len(seats)):
        teams[seat.pk] = min(lots.sample(list(size), len(size)), key=size.__getitem__)
        size[teams[seat.pk]] += 1
    return teams


def at_the_start(viewer: LeagueViewer) -> dict[int, str]:
    """By seat."""
    return {seat.pk: seat.team for seat in viewer.seats} | drawn(viewer)


def lineup_version(viewer: LeagueViewer) -> str:
    return version_of(list(viewer.teams), [(seat.pk, coming_team(viewer, seat)) for seat in playing(viewer)])
