"""Every page with a map, on each kind of board."""

import pytest
from msgspec.structs import replace

from estandarte.campaign.board import Shape
from estandarte.web.league.store import layout_of
from estandarte.web.league.viewer import Actor
from estandarte.web.models import League
from estandarte.web.names import actions
from tests.cartography.scenes import as_regions
from tests.data.season import exported, import_archive
from tests.league import BOARD, Club

REGIONS, PINS = as_regions(BOARD)


@pytest.mark.parametrize(
    ("board", "layout", "sign"),
    [
        (replace(BOARD, shape=Shape.HEX_COLUMNS_ODD), None, 'data-label-square="Hexagon"'),
        (REGIONS, PINS, 'data-label-square="Region"'),
        (REGIONS, None, "map-cards"),
    ],
    ids=["hexagons", "pins", "cards"],
)
def test_the_pages_draw_the_board_with_its_names(cast, clock, client_for, board, layout, sign):
    club = Club(cast, clock, client_for, board=board, layout=layout)
    actions.describe_place(Actor(club.league, cast.director), 37, "Osera")
    actions.give_names(Actor(club.league, cast.marta, "g1"), {22: "Villamarta"}, {})
    for page in ("home", "map", "orders", "poster_svg"):
        markup = club.get(cast.marta, page).content.decode()
        assert ">Osera<" in markup, page
        assert ">Villamarta<" in markup, page
        assert sign in markup or page == "poster_svg", page
    assert ">Villamarta<" in club.get(cast.marta, "replay", frame="").json()["overlay"]


def test_the_layout_travels_in_an_export(cast, clock, client_for):
    club = Club(cast, clock, client_for, board=REGIONS, layout=PINS)
    import_archive(exported(club.league), cast.admin)
    assert [layout_of(league) for league in League.objects.all()] == [PINS, PINS]
