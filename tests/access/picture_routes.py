"""The rows for a map's own picture, and what they need of the world."""

import json

from estandarte.cartography.layout import FittedGrid
from estandarte.cartography.sketch_edits import AddPin, SpreadHomes
from estandarte.formats.maps.pictures import read_picture
from estandarte.web.league.store import board_of
from estandarte.web.league.viewer import Actor
from estandarte.web.maps import actions
from tests.access.rows import DIRECTORS, READERS, get, post
from tests.pictures import plain_picture, upload


def director(world):
    return Actor(world.league, world.cast.director)


def spare_picture(world, colour="green"):
    return actions.keep_picture(director(world), read_picture(plain_picture(colour)))


def picture_in_use(world, colour="red"):
    digest = spare_picture(world, colour)
    actions.put_picture(director(world), digest, FittedGrid.covering(board_of(world.league), (400, 300)))
    return digest


def regions_pinned(world):
    actions.begin_sketch(director(world), spare_picture(world))
    for edit in (AddPin((10, 10)), AddPin((300, 200)), SpreadHomes(2)):
        actions.edit_sketch(director(world), edit)


FIT = {"first_x": 50, "first_y": 50, "last_x": 350, "last_y": 250}
A_PIN = {"edit": json.dumps({"edit": "add", "pin": [99, 99]})}

ROWS = [
    get("league:map_picture", READERS, picture_in_use, "small"),
    *(get(f"league:{page}", DIRECTORS, at="muster") for page in ("choose_map", "edit_list", "upload_picture")),
    post("league:edit_list", DIRECTORS, data={"territories": "\n".join(f"Zona {n}" for n in "ABCDEFGH")}, at="muster"),
    post("league:upload_picture", DIRECTORS, data=lambda _world: {"picture": upload()}),
    get("league:use_picture", DIRECTORS, spare_picture),
    post("league:use_picture", DIRECTORS, spare_picture, after=picture_in_use),
    post("league:remove_picture", DIRECTORS, after=picture_in_use),
    get("league:fit_grid", DIRECTORS, spare_picture, at="muster"),
    post("league:fit_grid", DIRECTORS, spare_picture, data=FIT),
    get("league:paint_fitted", DIRECTORS, spare_picture, at="muster", status=302),
    post("league:begin_regions", DIRECTORS, spare_picture, at="muster"),
    get("league:edit_regions", DIRECTORS, at="muster", after=regions_pinned),
    post("league:edit_regions", DIRECTORS, data={"action": "save"}, at="muster", after=regions_pinned),
    post("league:sketch_edit", DIRECTORS, data=A_PIN, at="muster", after=regions_pinned),
]
