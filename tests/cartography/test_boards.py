"""What is drawn on hexagons, regions and pictures, and the political view."""

import io
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageFilter

from estandarte.campaign.board import Board, Shape
from estandarte.cartography import rasterise
from estandarte.cartography.colouring import difference
from estandarte.cartography.drawing import draw
from estandarte.cartography.heraldry import shield_for
from estandarte.cartography.layout import FittedGrid
from estandarte.cartography.printing import printable
from estandarte.cartography.scene import Arrow, Backdrop, Banner, Landmark, Mark, Realm, Scene, Team
from estandarte.cartography.svg import text_width
from estandarte.cartography.terminal import terminal_map
from tests.cartography.scenes import as_regions, mid_season
from tests.cartography.test_drawing import picture, sheet, texts

SQUARES = Board((".....",) * 3)
HEXAGONS = replace(SQUARES, shape=Shape.HEX_ROWS_ODD)
REGIONS, PINS = as_regions(SQUARES)
ANA, BETO = Realm("ana", "", shield_for(0)), Realm("beto", "", shield_for(1))


def halves(kind):
    """Black on the left and white on the right."""
    image, saved = Image.new("RGB", (500, 300), "white"), io.BytesIO()
    image.paste("black", (0, 0, 250, 300))
    image.save(saved, kind)
    return Backdrop.embedded(saved.getvalue(), f"image/{kind}", image.size)


def layer(svg, name):
    return ElementTree.fromstring(svg).find(f".//*[@class='map-{name}']")


def fills(scene):
    return {use.get("data-realm"): use.get("fill") for use in layer(draw(scene), "fills")}


@pytest.mark.parametrize("political", [False, True])
@pytest.mark.parametrize(
    "blank",
    [Scene(HEXAGONS), Scene(REGIONS, layout=PINS), Scene(REGIONS, layout=PINS, backdrop=halves("png"))],
    ids=["hexagons", "regions", "picture"],
)
def test_a_realm_colours_its_own_places_and_no_others(blank, political):
    owned, blank = {1, 2, 3, 6, 8, 11, 12, 13, 10}, replace(blank, realms=(ANA,), political=political)
    change = ImageChops.difference(sheet(replace(blank, owners=dict.fromkeys(owned, "ana"))), sheet(blank))
    assert {square for square, centre in blank.geometry.centres.items() if any(change.getpixel(centre))} == owned


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp"])
def test_a_grid_lies_over_the_part_of_the_picture_that_it_was_fitted_to(kind):
    scene = Scene(HEXAGONS, layout=FittedGrid((1000, 600), (330, 100), (80, 70)), backdrop=halves(kind))
    image = sheet(scene)
    is_dark = [sum(image.getpixel(scene.geometry.centres[square])) < 60 for square in range(1, 6)]
    assert is_dark == [True, True, False, False, False]


def test_a_poster_holds_its_picture_and_names_no_other_file():
    scene = Scene(SQUARES, backdrop=halves("png"))
    assert picture(printable(scene), 120).getpixel((15, 16)) == (0, 0, 0)
    with pytest.raises(ValueError, match="embedded"):
        printable(replace(scene, backdrop=Backdrop("picture.png", (500, 300))))


@pytest.mark.parametrize("width", [600, 1200])
def test_a_light_png_has_its_picture_where_the_full_png_has_it(width, monkeypatch):
    scene = Scene(HEXAGONS, layout=FittedGrid((1000, 600), (330, 100), (80, 70)), backdrop=halves("png"))
    whole = picture(printable(scene), width)
    drawn, draw_png = [], rasterise._drawn
    monkeypatch.setattr(rasterise, "_drawn", lambda svg, width: drawn.append(svg) or draw_png(svg, width))
    light = picture(printable(scene), width, lambda svg, width: rasterise.rasterise(svg, width, 600_000))
    assert "<image" not in drawn[0]
    far_off = ImageChops.difference(whole, light).convert("L").point(lambda level: 255 * (level > 140))
    assert far_off.filter(ImageFilter.MinFilter(3)).getbbox() is None  # but for an edge that moves by a pixel


def test_a_border_that_the_outlines_do_not_show_is_drawn_and_so_is_the_lack_of_one():
    def signs(borders):
        svg = draw(Scene(Board.of_regions(REGIONS.rows[0], borders), layout=PINS))
        return re.findall("map-(walls|ways)", svg)

    assert signs(REGIONS.borders) == []
    assert signs(REGIONS.borders[1:]) == ["walls"]
    assert signs([*REGIONS.borders, (1, 15)]) == ["ways"]


def test_neighbours_have_clearly_different_flat_colours():
    season = mid_season()
    alike = replace(season, realms=tuple(replace(realm, shield=shield_for(0)) for realm in season.realms))
    pairs = {
        (owner, season.owners.get(other, owner))
        for square, owner in season.owners.items()
        for other in season.board.neighbours[square]
    }
    for colours in (fills(season), fills(alike)):
        assert min(difference(colours[one], colours[other]) for one, other in pairs if one != other) > 110


def test_a_team_shares_one_colour_in_both_views():
    rivals = Scene(SQUARES, (ANA, BETO), {1: "ana", 2: "beto"}, arrows=(Arrow("beto", (2, 3)),))
    team = replace(rivals, realms=tuple(replace(realm, team=Team("t1", "Norte", "#d8232f")) for realm in rivals.realms))
    assert (len(set(fills(rivals).values())), len(set(fills(team).values()))) == (2, 1)
    assert BETO.shield.tint in draw(rivals)
    assert BETO.shield.tint not in draw(team)


def test_each_patch_of_some_size_has_a_shield_and_so_has_the_smallest_realm():
    owners = dict.fromkeys((1, 2, 6, 4, 5, 13), "ana") | {15: "beto"}
    shields = layer(draw(Scene(SQUARES, (ANA, BETO), owners)), "shields")
    assert {realm.get("data-realm"): len(realm.findall(".//{*}use")) for realm in shields} == {"ana": 2, "beto": 1}


def test_crowded_names_never_overlap_and_a_place_worth_something_keeps_its_own():
    landmarks = (*(Landmark(square, "Villaconejos") for square in range(1, 15)), Landmark(15, "Valdeminas", renown=2))
    svg = draw(Scene(HEXAGONS, landmarks=landmarks))
    labels = [
        (float(text.get("x")), float(text.get("y")), int(group.get("font-size")), text.text)
        for group in layer(svg, "place-names")[0]
        for text in group
    ]
    assert len(labels) >= 10
    assert (8, "Valdeminas") in [label[2:] for label in labels]
    for (x, y, size, words), (x2, y2, size2, words2) in combinations(labels, 2):
        width = (size * text_width(words) + size2 * text_width(words2)) / 2
        assert abs(x - x2) >= width - 1 or abs(y - y2) >= min(size, size2) - 1


def test_a_name_leaves_a_homes_number_clear_before_the_start():
    scene = Scene(SQUARES, landmarks=(Landmark(8, "Nogamar"),), marks=(Mark(8, "home", "1"),))
    ((name,),) = layer(draw(scene), "place-names")[0]
    assert float(name.get("y")) - 8 >= scene.geometry.centres[8][1] + 10


def test_renown_and_income_have_a_mark_each():
    landmarks = [Landmark(8), Landmark(8, renown=1), Landmark(8, income=1), Landmark(8, renown=1, income=1)]
    assert len({sheet(Scene(HEXAGONS, landmarks=(each,))).tobytes() for each in landmarks}) == 4


def test_regions_with_no_layout_are_cards_by_holder_on_a_page_and_on_a_poster():
    scene = Scene(
        Board.of_regions(".m.."),
        (replace(ANA, name="Ana"), replace(BETO, name="<Beto>")),
        {1: "ana", 2: "beto", 4: "ana"},
        banners=(Banner(2, "beto", "main"),),
        arrows=(Arrow("beto", (2, 1), "charge"),),
        landmarks=(Landmark(1, "Vado <Gris>"), Landmark(2, "La Mina", income=2)),
        emphasis="beto",
    )
    holdings = ElementTree.fromstring(draw(scene)).findall(".//*[@class='map-holding']")
    cards = [(each.get("aria-label"), [card.get("data-square") for card in each.iter("button")]) for each in holdings]
    assert cards == [("<Beto>", ["2"]), ("Ana", ["1", "4"]), ("Unclaimed", ["3"])]
    facts = holdings[0].find("button/span/small").text
    assert facts == "2 · Mountain · Main banner · Income\N{NO-BREAK SPACE}+2 · Charge: Vado <Gris>"
    assert {"Vado <Gris>", "La Mina", "Region 3"} < set(texts(printable(scene)))
    assert picture(printable(scene), 100).width == 100


def test_a_card_names_its_neighbours_on_a_page_and_on_a_poster():
    scene = Scene(Board.of_regions("....", [(1, 2), (1, 3)]), landmarks=(Landmark(1, "<Vado>"),))
    borders = [line.text for line in ElementTree.fromstring(draw(scene)).findall(".//*[@class='map-neighbours']")]
    assert borders == ["Borders: 2, 3", "Borders: <Vado>", "Borders: <Vado>", "Borders nothing"]
    assert set(borders) < set(texts(printable(scene)))


@pytest.mark.parametrize(
    ("shape", "lines"),
    [
        (Shape.HEX_ROWS_EVEN, ["1   . f m", "4  ~ h ."]),
        (Shape.HEX_COLUMNS_ODD, ["1  .   m", "2    f", "4  ~   .", "5    h"]),
        (Shape.HEX_COLUMNS_EVEN, ["2    f", "1  .   m", "5    h", "4  ~   ."]),
    ],
)
def test_a_terminal_staggers_hexagons(shape, lines):
    assert terminal_map(Board((".fm", "~h."), shape)).plain.split("\n") == lines
