"""Making teams, choosing one, and showing orders to it."""

from tests.access.team_routes import teams_made, teams_named
from tests.access.world import DIRECTOR, OWNER
from tests.forms.case import Case, Unversioned, league_page
from tests.teams import NORTH, SOUTH, close_round, move, share

DESK, TEAM = league_page("direct_teams"), league_page("team", NORTH)


def pau_goes_south(world):
    move(world.club, pau=SOUTH)


def lucia_has_come_north(world):
    move(world.club, lucia=NORTH)
    close_round(world.club)


def marta_shares(world):
    teams_made(world)
    share(world.club, world.cast.marta)


CASES = [
    Case("league:set_up_teams", DIRECTOR, DESK, Unversioned("a league that has teams refuses it"), {"count": 3}),
    Case(
        "league:edit_teams",
        DIRECTOR,
        DESK,
        {"name-t2": "Poniente"},
        {"name-t1": "Levante"},
        typed="Levante",
        now="Poniente",
        after=teams_named,
    ),
    Case(
        "league:assign_teams",
        DIRECTOR,
        DESK,
        pau_goes_south,
        lambda world: {f"seat-{world.seat.pk}": NORTH},
        after=teams_named,
    ),
    Case("league:draw_teams", DIRECTOR, DESK, pau_goes_south, after=teams_named),
    Case(
        "league:choose_team",
        OWNER,
        league_page("teams"),
        {"team": SOUTH},
        {"team": NORTH},
        at="muster",
        after=teams_named,
    ),
    Case(
        "league:share_orders",
        OWNER,
        TEAM,
        lucia_has_come_north,
        {"shared": "yes"},
        "shared=yes",
        now="Your teammates have changed",
        after=teams_made,
    ),
    Case(
        "league:share_orders",
        OWNER,
        TEAM,
        Unversioned("nothing may stand in the way of stopping"),
        {"shared": "no"},
        "shared=no",
        after=marta_shares,
    ),
]
