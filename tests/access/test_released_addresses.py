"""People keep links. Each page of a release still answers at its address, itself or by a redirect."""

from pathlib import Path

import pytest
from django.urls import reverse

from tests.access import (
    late_routes,
    league_routes,
    own_words_routes,
    picture_routes,
    season_routes,
    site_routes,
    team_routes,
)
from tests.access.world import VISITOR, World
from tests.league import has_error

LINES = Path(__file__).with_name("released_addresses.txt").read_text().splitlines()
PAGES = [line.split() for line in LINES if not line.startswith("#")]


def crew(world):
    return world.clients[VISITOR].post(reverse("timing:crews"), {"copy": "mire"}).url.split("/")[-2]


def settled_tie(world):
    league_routes.bracket_drawn(world)
    return league_routes.last_entry(world)


def league_after(step):
    def slug(world):
        step(world)
        return world.league.slug

    return slug


class Placeholders(dict):
    """Each is made when an address first needs it."""

    MAKERS = {
        "league": lambda world: world.league.slug,
        "seat": league_routes.martas_seat,
        "user": site_routes.marta,
        "first": site_routes.first_token,
        "reset": site_routes.reset_link,
        "invitation": league_routes.invitation,
        "claim": league_routes.claim,
        "feed": league_routes.feed,
        "photo": World.photo,
        "tie": settled_tie,
        "map_upload": league_routes.uploaded("import_map", "....\n.f..\n...."),
        "roster_upload": league_routes.uploaded("import_roster", "Nombre\nNerea"),
        "positions_upload": league_routes.positions_file,
        "crew": crew,
        "encounter": site_routes.key,
        "encounter_invitation": site_routes.invitation,
        "game": site_routes.table,
        "finished_game": site_routes.finished_table,
        "picture": picture_routes.picture_in_use,
        "spare_picture": picture_routes.spare_picture,
        "return_invitation": season_routes.martas_invitation,
        "with_pins": league_after(picture_routes.regions_pinned),
        "with_teams": league_after(team_routes.teams_named),
        "with_notices": league_after(own_words_routes.written),
        "with_extra_games": league_after(late_routes.extra_games_allowed),
        "with_bracket": league_after(lambda world: world.club.state.playoff or league_routes.bracket_drawn(world)),
        "moved_on": league_after(late_routes.moved_on),
    }

    def __init__(self, world):
        self.world = world

    def __missing__(self, name):
        return self.setdefault(name, self.MAKERS[name](self.world))


@pytest.mark.parametrize("moment", sorted({moment for moment, _role, _address in PAGES}))
def test_each_released_page_still_answers(moment, cast, clock, client_for):
    world = World(cast, clock, client_for, moment, public=True)
    placeholders, lost = Placeholders(world), []
    for _moment, role, address in (page for page in PAGES if page[0] == moment):
        page = world.clients[role].get(address.format_map(placeholders), follow=True)
        turned_away = has_error(page, "notice error") or "next=" in page.request["QUERY_STRING"]
        if page.status_code != 200 or turned_away:
            lost.append((address, page.status_code))
    assert lost == []
