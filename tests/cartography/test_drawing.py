import gzip
import io
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

import estandarte.web
from estandarte.campaign.board import Board, Shape
from estandarte.cartography import printing
from estandarte.cartography.drawing import draw
from estandarte.cartography.heraldry import draw_shield, shield_for
from estandarte.cartography.legend import legend
from estandarte.cartography.overlay import draw_overlay
from estandarte.cartography.printing import printable, to_png
from estandarte.cartography.rasterise import rasterise
from estandarte.cartography.scene import Arrow, Banner, Construction, Mark, Realm, Scene, Work
from estandarte.cartography.svg import CELL, MARGIN, PALETTE
from tests.cartography.scenes import mid_season

ANA = Realm("ana", "Ana", shield_for(0))
FIELD = Scene(Board((".....",) * 3), (ANA,))


@pytest.fixture(scope="module")
def season():
    return mid_season()


def picture(svg, width, render=rasterise):
    return Image.open(io.BytesIO(render(svg, width))).convert("RGB")


def sheet(scene):
    """A pixel for each unit, without the margin."""
    width, height = scene.geometry.width, scene.geometry.height
    return picture(draw(scene), width + 2 * MARGIN).crop((MARGIN, MARGIN, MARGIN + width, MARGIN + height))


def centre(board, square):
    return Scene(board).geometry.centres[square]


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def test_a_crowded_map_is_small_has_no_styles_and_defines_all_that_it_uses(season):
    svg = draw(season)
    elements = list(ElementTree.fromstring(svg).iter())
    assert len(gzip.compress(svg.encode(), 6)) < 35_000
    assert not [each for each in elements if "style" in each.attrib or each.tag.endswith(("style", "script"))]
    ids = [each.attrib["id"] for each in elements if "id" in each.attrib]
    assert sorted(ids) == sorted(set(re.findall(r'(?:href="|url\()#([\w-]+)', svg)))


def test_every_colour_of_the_sheet_has_a_night_colour(season):
    night = Path(estandarte.web.__file__).parent.joinpath("league", "static", "map.css").read_text()
    used = set(re.findall(r"\bm[fs]-[a-z]+", draw(season)))
    assert len(used) >= len(PALETTE)
    assert used == set(re.findall(r"\.(m[fs]-[a-z]+) ", night))


@pytest.mark.parametrize("rows", ["~", ".", ".~ ~.", "..... .~~~. .~.~. .~~~. .....", "~.~.~ .~..~ ~~.~."])
@pytest.mark.parametrize("shape", [Shape.SQUARE, Shape.HEX_ROWS_EVEN, Shape.HEX_COLUMNS_ODD])
def test_the_coast_leaves_the_middle_of_each_square_on_its_own_side(rows, shape):
    board = Board(tuple(rows.split()), shape)
    image = sheet(Scene(board))
    for square in board.terrain:
        red, _, blue = image.getpixel(centre(board, square))
        assert (red > blue) == (square in board.land), square


def test_a_huge_map_shows_its_terrain_without_an_element_for_each_square():
    svg = draw(Scene(Board(("mf.h" * 25,) * 60)))
    assert svg.count("<") < 1000
    corner = re.sub('viewBox="[^"]*"', 'viewBox="0 0 160 80"', svg, count=1)
    image = picture(corner, 160).convert("L")
    inked = [image.crop((x + 10, 50, x + 36, 76)).getextrema()[0] < 150 for x in range(0, 160, CELL)]
    assert inked == [True, True, False, True]


def test_a_realm_tints_its_own_squares_and_not_the_one_that_it_surrounds():
    owned = {1, 2, 3, 6, 8, 11, 12, 13, 5, 9}
    scene = replace(FIELD, realms=(replace(ANA, name=""),), owners=dict.fromkeys(owned, "ana"))
    change = ImageChops.difference(sheet(scene), sheet(FIELD))
    assert {square for square in range(1, 16) if any(change.getpixel(centre(FIELD.board, square)))} == owned


def test_every_piece_looks_different_and_stands_on_its_square():
    kinds = ("main", "secondary", "scout", "artillery")
    banners = [
        *(Banner(8, "ana", kind) for kind in kinds),
        Banner(8, "ana", "main", 2),
        Banner(8, "ana", "main", at_risk=True),
    ]
    built = [Construction(8, kind) for kind in ("pass", "fortress", "city", "dock")]
    built += [Construction(8, "city", 1, 4), Construction(8, "city", 2, 4), Construction(8, "city", is_home=True)]
    scenes = [
        *(replace(FIELD, banners=(each,)) for each in banners),
        *(replace(FIELD, constructions=(each,)) for each in built),
        *(replace(FIELD, works=(Work(8, kind),)) for kind in ("build", "raze")),
        *(
            replace(FIELD, marks=(each,))
            for each in (Mark(8, "home", "1"), Mark(8, "home", "2"), Mark(8, "unreachable"))
        ),
        replace(FIELD, battles=(8,)),
    ]
    images, empty = [sheet(scene) for scene in scenes], sheet(FIELD)
    assert len({image.tobytes() for image in images}) == len(scenes)
    for image in images:
        left, top, right, bottom = ImageChops.difference(image, empty).getbbox()
        assert FIELD.board.square_at((left + right) // 2 // CELL, (top + bottom) // 2 // CELL) == 8
        assert max(right - left, bottom - top) < 1.2 * CELL


def test_each_kind_of_arrow_and_each_halt_looks_different():
    route = (6, 7, 3, 4)
    arrows = [Arrow("ana", route, kind) for kind in ("move", "charge", "support", "retreat")]
    arrows += [Arrow("ana", route, steps_taken=steps) for steps in (0, 1, 2)]
    assert len({sheet(replace(FIELD, arrows=(arrow,))).tobytes() for arrow in arrows}) == len(arrows)


@pytest.mark.parametrize("route", [(), (6,), (6, 6)])
def test_an_arrow_that_goes_nowhere_is_not_drawn(route):
    assert draw(replace(FIELD, arrows=(Arrow("ana", route),))) == draw(FIELD)


def test_only_the_overlay_changes_between_rounds(season):
    start = Scene(season.board, title=season.title, description=season.description)
    assert draw(start).replace(draw_overlay(start), draw_overlay(season)) == draw(season)


def test_a_name_is_drawn_only_where_it_has_room():
    realm = replace(ANA, name="Marca del Cuervo")
    wide = replace(FIELD, realms=(realm,), owners=dict.fromkeys(range(6, 11), "ana"))
    assert "Marca del Cuervo" in " ".join(texts(draw(wide)))
    crowded = replace(wide, banners=(Banner(7, "ana", "main"), Banner(9, "ana", "scout")))
    assert "Cuervo" not in " ".join(texts(draw(crowded)))


@pytest.mark.parametrize("render", [draw, printable])
def test_users_words_stay_text(render):
    words = "<b>\"&'\x00\x1b\ud800\uffffñ"
    scene = replace(FIELD, realms=(replace(ANA, name=words),), owners=dict.fromkeys(range(1, 6), "ana"))
    svg = render(replace(scene, title=words, description=words, marks=(Mark(8, "home", words),)))
    assert texts(svg).count("<b>\"&'ñ") == (2 if render is draw else 5)
    assert ElementTree.fromstring(draw_shield(ANA.shield, words)).get("aria-label") == "<b>\"&'ñ"


def test_the_poster_lists_the_realms_and_the_signs_in_use_in_the_readers_language(speak):
    speak("es")
    long = Realm("beto", "Muy " * 40, shield_for(1))
    words = texts(printable(replace(FIELD, realms=(ANA, long), battles=(3,), title="Liga")))
    assert {"Liga", "12345", "Ana", "Llanura", "Batalla"} < set(words)
    assert "Bosque" not in words
    assert any(text.startswith("Muy Muy") and text.endswith("…") for text in words)


def test_a_png_is_lettered_with_the_bundled_font_and_has_a_limit(monkeypatch):
    one, other = (picture(printable(replace(FIELD, title=title)), 300, to_png) for title in ("Año", "Ano"))
    assert one.width == 300
    assert ImageChops.difference(one, other).getbbox()
    monkeypatch.setattr(printing, "MAX_PIXELS", 10_000)
    assert picture(draw(FIELD), 5000, to_png).size == pytest.approx((124, 80), abs=1)


def test_a_png_keeps_to_its_bytes_by_fewer_colours_and_only_then_by_fewer_pixels():
    svg = printable(FIELD)
    whole = len(rasterise(svg, 400))
    fewer_colours = rasterise(svg, 400, whole - 1)
    smaller = to_png(svg, 400, half := len(fewer_colours) // 2)
    assert (len(fewer_colours) < whole, len(smaller) <= half) == (True, True)
    assert Image.open(io.BytesIO(fewer_colours)).width == 400 > Image.open(io.BytesIO(smaller)).width > 50


def test_a_poster_leaves_out_numbers_too_small_to_read():
    assert "map-numbers" in printable(Scene(Board(("." * 100,))))
    assert "map-numbers" not in printable(Scene(Board(("." * 110,))))


def test_a_thousand_shields_differ_and_the_first_26_by_charge_and_by_tint():
    assert len({shield_for(index) for index in range(4394)}) == 4394
    assert len({draw_shield(shield_for(index)) for index in range(1000)}) == 1000
    first = [shield_for(index) for index in range(26)]
    assert len({shield.charge for shield in first}) == len({shield.tint for shield in first}) == 26


def test_each_sign_in_the_key_has_its_own_picture():
    assert len({rasterise(sign.svg, 48) for sign in legend()}) == len(legend()) > 20
