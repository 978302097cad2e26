"""Teams for the leagues of the site's tests."""

from estandarte.web.league.viewer import Actor
from estandarte.web.teams import actions
from tests.forms.page_form import PageForm
from tests.league import Club

NAMES = "Norte", "Sur"
NORTH, SOUTH = "t1", "t2"
SIDES = {"marta": NORTH, "inigo": SOUTH, "lucia": SOUTH, "pau": NORTH}


def name_teams(league, director):
    actions.set_up_teams(Actor(league, director), NAMES)


def team_club(cast, clock, client_for, **options):
    """Marta (g1) and Pau (g4) against Íñigo (g2) and Lucía (g3)."""
    club = Club(cast, clock, client_for, founders={role: {"team": team} for role, team in SIDES.items()}, **options)
    name_teams(club.league, cast.director)
    return club


def move(club, **teams):
    """The director's change of team, by role, which waits for the close."""
    seats = {club.league.seats.get(user=getattr(club.cast, role)).pk: team for role, team in teams.items()}
    actions.assign_teams(Actor(club.league, club.cast.director), seats)


def in_teams(club):
    """Give teams to a league that began without them."""
    name_teams(club.league, club.cast.director)
    move(club, **SIDES)


def close_round(club):
    number = club.state.round
    while club.state.round == number and not club.state.season_over:
        club.reach_deadline()


def share(club, user, shared="yes"):
    """From the button on the team's page."""
    page = club.get(user, "team", club.state.generals[club.league.seats.get(user=user).general].team)
    return PageForm(page, f"shared={shared}").send(shared=shared)
