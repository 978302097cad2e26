import io
import json

import pytest
from django.db import connection
from PIL import Image

from estandarte.campaign.board import Shape
from estandarte.formats import images
from estandarte.web.backups import actions as backups
from estandarte.web.backups import reading, saving
from estandarte.web.league.store import board_of, given_homes, layout_of, places_of
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.maps.posters import poster_png
from estandarte.web.models import League, MapPicture, MapSketch
from estandarte.web.signup import actions as signup
from tests.data.season import exported, import_archive
from tests.league import HOMES, ROWS, words
from tests.pictures import blank_png, plain_picture, upload
from tests.setup.unstarted import UnstartedLeague, form_of, send

FIT = {"shape": "hex-rows-odd", "columns": 10, "rows": 6, "first_x": 20, "first_y": 30, "last_x": 380, "last_y": 270}
PINS = ([50, 150], [150, 150], [250, 150], [350, 150])


@pytest.fixture
def setup(cast, clock, client_for):
    return UnstartedLeague(cast, client_for)


def uploaded(setup, colour="#c000c0"):
    return setup.post("upload_picture", picture=upload(plain_picture(colour))).context["picture"].digest


def fitted(setup):
    digest = uploaded(setup)
    send(setup.get("paint_fitted", digest, **FIT), "terrain", action="save")
    return digest


def edit(setup, kind, **fields):
    return setup.post("sketch_edit", edit=json.dumps({"edit": kind, **fields})).json()


def pinned(setup):
    setup.post("begin_regions", uploaded(setup))
    return [edit(setup, "add", pin=pin) for pin in PINS][-1]


def save_regions(setup):
    return setup.post("edit_regions", action="save", version=setup.get("edit_regions").context["version"])


def test_a_useless_picture_gets_its_reason_and_changes_nothing(setup):
    digest, layout = fitted(setup), setup.league.layout
    useless = {
        "The picture measures 1 × 25000000 pixels": blank_png(1, 25_000_000),
        "The picture is damaged or cut short": plain_picture()[:-40],
        "This is not a picture": b"%PDF-1.7",
        "over the limit of 50 megapixels": blank_png(7100, 7100),
        "over the limit of 25 MB": plain_picture() + bytes(25 * 2**20),
    }
    for cause, content in useless.items():
        assert cause in words(setup.post("upload_picture", picture=upload(content)))
    assert [picture.digest for picture in MapPicture.objects.all()] == [digest] == [setup.league.picture]
    assert setup.league.layout == layout


def test_a_picture_is_decoded_outside_the_lock(setup, monkeypatch):
    outside, depths, decode = len(connection.atomic_blocks), [], images._pixels
    monkeypatch.setattr(
        images, "_pixels", lambda *given: depths.append(len(connection.atomic_blocks)) or decode(*given)
    )
    uploaded(setup)
    assert depths == [outside]


def test_a_grid_of_the_leagues_size_keeps_its_terrain_and_homes(setup):
    digest = fitted(setup)
    league = setup.league
    assert (board_of(league).rows, board_of(league).shape) == (ROWS, Shape.HEX_ROWS_ODD)
    assert (league.homes, league.picture) == (list(HOMES.values()), digest)
    assert form_of(setup.get("fit_grid", digest), "first_x")[1]["last_x"] == ["380.0"]


def test_crossed_handles_are_explained(setup):
    page = setup.get("paint_fitted", uploaded(setup), **FIT | {"last_y": 10})
    assert "The second handle must lie below the first" in words(page)


def test_only_readers_get_the_picture_and_they_keep_it(setup, cast, client_for):
    digest, spare = fitted(setup), uploaded(setup, "green")
    League.objects.update(public=False)
    marta, address = client_for(cast.marta), setup.league.url("map_picture", digest, "small")
    served = marta.get(address)
    assert address in marta.get(setup.league.url("map")).content.decode()
    assert set(served["Cache-Control"].split(", ")) == {"private", "max-age=31536000", "immutable"}
    assert marta.get(address, headers={"if-none-match": served["ETag"]}).status_code == 304
    assert client_for(cast.admin).get(address, headers={"if-none-match": served["ETag"]}).status_code == 404
    assert marta.get(setup.league.url("map_picture", spare, "small")).status_code == 404
    assert marta.get(setup.league.url("map_picture", digest, "digest")).status_code == 404


def test_old_uploads_go_but_never_one_in_use(setup):
    in_use, sketched = fitted(setup), uploaded(setup, "black")
    setup.post("begin_regions", sketched)
    later = [uploaded(setup, colour) for colour in ("red", "green", "blue", "white")]
    assert {picture.digest for picture in MapPicture.objects.all()} == {in_use, sketched, *later[1:]}


def test_in_mid_season_the_picture_is_replaced_refitted_and_removed(setup, cast):
    fitted(setup)
    signup.start(Actor(setup.league, cast.director))
    layout, digest = layout_of(setup.league), uploaded(setup, "green")
    send(setup.get("use_picture", digest), "version")
    assert (setup.league.picture, layout_of(setup.league)) == (digest, layout)
    send(setup.get("fit_grid", digest), "first_x", first_x=40, columns=3)
    assert layout_of(setup.league).cell[0] == pytest.approx((380 - 40) / 9.5)
    page = send(setup.get("upload_picture"), "version")
    assert (setup.league.picture, layout_of(setup.league), b"<image" in page.content) == ("", None, False)
    assert not MapPicture.objects.filter(digest=digest).exists()


def test_the_picture_is_under_the_posters_and_in_exports_and_backups(setup, cast, tmp_path):
    digest, _spare = fitted(setup), uploaded(setup, "green")
    large = bytes(MapPicture.objects.get(digest=digest).large)
    assert b'<image href="data:image/jpeg;base64,' in setup.get("poster_svg").content
    poster = Image.open(io.BytesIO(poster_png(LeagueViewer(setup.league, None)))).convert("RGB")
    colours = poster.getcolors(10**6)
    assert sum(count for count, (red, green, blue) in colours if min(red, blue) > green + 120) > 1200 * 400

    saving.save(tmp_path / "league.zip", league=setup.league.pk)
    twin = import_archive(exported(setup.league), cast.director)
    assert (twin.picture, twin.layout, bytes(twin.pictures.get().large)) == (digest, setup.league.layout, large)
    send(setup.get("upload_picture"), "version")
    with reading.opened(tmp_path / "league.zip") as backup:
        backups.restore(backup, "yunque")
    assert setup.get("map_picture", setup.league.picture, "large").content == large


def test_regions_are_kept_as_they_are_pinned_and_reach_the_league_when_saved(setup):
    pinned(setup)
    edit(setup, "describe", pin=PINS[1], name=" Vado  Gris\0", note="Dos\nlíneas", renown=3)
    edit(setup, "border", pin=PINS[0], other=PINS[3], linked=True)
    edit(setup, "spread", count=2)
    edit(setup, "home", pin=PINS[0], is_home=True, owner=setup.seats["marta"].pk)
    shown = setup.get("edit_regions").context["shown"]
    assert (shown["regions"][1]["name"], board_of(setup.league).rows) == ("Vado Gris", ROWS)

    save_regions(setup)
    league = setup.league
    assert board_of(league).borders == ((1, 2), (1, 4), (2, 3), (3, 4))
    assert (places_of(league)[2].note, given_homes(league)) == ("Dos\nlíneas", {setup.seats["marta"].pk: 1})
    assert not MapSketch.objects.exists()
    assert setup.get("edit_regions").context["shown"]["regions"] == shown["regions"]


def test_a_border_with_no_region_and_homes_with_no_room_change_nothing(setup):
    pinned(setup)
    before = edit(setup, "remove", pin=PINS[3])
    border, homes = edit(setup, "border", pin=PINS[0], other=PINS[3], linked=True), edit(setup, "spread", count=4)
    assert border["refusal"].startswith("A border needs a region on each side")
    assert homes["refusal"].startswith("There is not land enough for 4 homes")
    assert border["version"] == homes["version"] == before["version"]
    assert "A map needs at least two homes" in words(save_regions(setup))
    assert (board_of(setup.league).rows, MapSketch.objects.count()) == (ROWS, 1)


def test_undo_takes_back_only_what_its_page_showed(setup):
    seen = pinned(setup)
    cleared = setup.post("sketch_edit", clear="true").json()
    assert setup.post("sketch_edit", undo=seen["version"]).json()["regions"] == []
    assert setup.post("sketch_edit", undo=cleared["version"]).json()["regions"] == seen["regions"]


LIST = """Nombre;Terreno;Vecinos;Ingresos;Nota
Vado Gris;;La Mina
La Mina;montaña;Soto;2;Oro, y más
Soto;bosque
Puerto
Faro"""


def test_a_list_is_edited_again_and_homes_stay_on_their_territories(setup):
    painter = send(setup.get("edit_list"), "territories", territories=LIST)
    send(painter, "terrain", homes="1 Marta\n3\n4\n5", action="save")
    page = setup.get("edit_list")
    header, *lines = form_of(page, "territories")[1]["territories"][0].splitlines()
    assert lines[1] == "La Mina;Mountain;Vado Gris, Soto;;2;Oro, y más"
    send(page, "territories", territories="\n".join([header, "Ermita;;Faro", *lines]))
    league = setup.league
    assert (board_of(league).rows, board_of(league).borders) == (("..mf..",), ((1, 6), (2, 3), (3, 4)))
    assert (league.homes, given_homes(league)) == ([2, 4, 5, 6], {setup.seats["marta"].pk: 2})


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("names", [("Uno", "Dos", "Tres"), ("Paso", "Paso", "7"), ("A; B", '"C", D', "3")])
def test_a_list_saved_untouched_is_the_same_map(setup, cast, client_for, language, names):
    quoted = [name.replace('"', '""') for name in names]
    text = 'Id;Name;Terrain;Neighbours\nx;"{}";hill;y z\ny;"{}";forest\nz;"{}";water\nu;Faro\nv;Soto'.format(*quoted)
    send(setup.get("edit_list"), "territories", territories=text)
    before, setup.client = setup.league, client_for(cast.director, language)
    assert board_of(before).borders == ((1, 2), (1, 3))
    assert send(setup.get("edit_list"), "territories").redirect_chain
    after = setup.league
    assert (board_of(after), places_of(after), after.homes) == (board_of(before), places_of(before), before.homes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Uno\nDos\nTres", "The league has 4 places, and each needs a home. Territories on land: 3."),
        ("Name;Neighbours\nUno;Cinco\nDos", "Uno borders on “Cinco”, but the list has no such territory"),
        ("Name;Terrain\nUno;plain\nDos;lava", "Line 3: “lava” is not a terrain."),
    ],
)
def test_a_faulty_list_comes_back_with_its_cause(setup, text, cause):
    page = send(setup.get("edit_list"), "territories", territories=text)
    assert (cause in words(page), "Dos" in words(page), board_of(setup.league).rows) == (True, True, ROWS)
