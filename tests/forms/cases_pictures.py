from tests.access.picture_routes import FIT, picture_in_use, regions_pinned, spare_picture
from tests.access.world import DIRECTOR
from tests.forms.case import Case, Unversioned, league_page
from tests.forms.cases_setup import before_the_start
from tests.pictures import upload


def another_picture(world):
    picture_in_use(world, "blue")


def territories(word):
    return {"territories": "\n".join(f"{word} {letter}" for letter in "ABCDEFGH")}


def of_the_director(route, page, meanwhile, **rest):
    return Case(f"league:{route}", DIRECTOR, page, meanwhile, **rest)


CASES = [
    before_the_start(
        "edit_list",
        league_page("edit_list"),
        territories("Isla"),
        fill=territories("Zona"),
        typed="Zona H",
        now="Isla H",
    ),
    of_the_director(
        "upload_picture",
        league_page("upload_picture"),
        Unversioned("it only adds"),
        fill=lambda _: {"picture": upload()},
    ),
    of_the_director("use_picture", league_page("use_picture", spare_picture), another_picture, after=picture_in_use),
    of_the_director("remove_picture", league_page("upload_picture"), another_picture, after=picture_in_use),
    of_the_director("fit_grid", league_page("fit_grid", spare_picture), another_picture, fill=FIT),
    before_the_start("begin_regions", league_page("use_picture", spare_picture), Unversioned("pins are kept")),
    before_the_start(
        "edit_regions", league_page("edit_regions"), another_picture, fill={"action": "save"}, after=regions_pinned
    ),
]
