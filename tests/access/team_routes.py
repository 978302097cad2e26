"""The rows for teams, and what they need of the world."""

from tests.access.rows import DIRECTORS, PLAYERS, READERS, get, post, put
from tests.teams import NORTH, close_round, in_teams, name_teams


def teams_named(world):
    name_teams(world.league, world.cast.director)


def teams_made(world):
    in_teams(world.club)
    close_round(world.club)


ROWS = [
    *(get(route, READERS, after=teams_named) for route in ("league:teams", "api:teams")),
    get("league:team", READERS, NORTH, after=teams_named),
    get("league:teams_sheet", READERS, "csv", after=teams_named),
    post("league:choose_team", PLAYERS, data={"team": NORTH}, at="muster", after=teams_named),
    post("league:share_orders", PLAYERS, data={"shared": "yes"}, after=teams_made),
    get("league:direct_teams", DIRECTORS),
    post("league:set_up_teams", DIRECTORS, data={"count": 2}),
    post("league:edit_teams", DIRECTORS, data={"name-t1": "Este"}, after=teams_named),
    post("league:assign_teams", DIRECTORS, data=lambda world: {f"seat-{world.seat.pk}": NORTH}, after=teams_named),
    post("league:draw_teams", DIRECTORS, after=teams_named),
    get("api:team_orders", PLAYERS),
    put("api:share", PLAYERS, data={"shared": True}, after=teams_made),
]
