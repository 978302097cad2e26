import tracemalloc
from base64 import b64encode
from math import dist, isclose, sqrt

import pytest

from estandarte.campaign.board import Shape
from estandarte.formats.errors import BadInput
from estandarte.formats.maps import parse_legend, read_map
from tests.formats.samples import GIDS, PACKERS, TILED_ROWS, packed, tile_layer, tmj, tmx


def rows(content, *legend):
    return read_map(content, parse_legend(legend)).board.rows


def chunk(x, y, data):
    return {"x": x, "y": y, "width": 2, "height": 2, "data": data}


@pytest.mark.parametrize("compression", PACKERS)
def test_base64_layers_are_read_in_every_compression(compression):
    data = packed(GIDS, compression)
    assert rows(tmj(tile_layer(data, encoding="base64", compression=compression))) == TILED_ROWS
    assert (
        rows(tmx(f'<layer><data encoding="base64" compression="{compression}">\n {data}\n</data></layer>'))
        == TILED_ROWS
    )


def test_plain_layers_are_read_in_every_form():
    tiles = "".join(f'<tile gid="{gid}"/>' for gid in GIDS)
    assert rows(tmj()) == rows(tmx()) == rows(tmx(f"<layer><data>{tiles}</data></layer>")) == TILED_ROWS


def test_flipping_or_rotating_a_tile_changes_nothing():
    assert rows(tmj(tile_layer([gid | 1 << (28 + at % 4) for at, gid in enumerate(GIDS)]))) == TILED_ROWS


def test_the_top_visible_layer_wins_through_nested_groups():
    shown = {"type": "group", "layers": [{"type": "group", "layers": [tile_layer([3, 0, 0, 0, 0, 0])]}]}
    hidden = {"type": "group", "name": "Borrador", "visible": False, "layers": [tile_layer([2] * 6)]}
    found = read_map(tmj(tile_layer([99, *GIDS[1:]]), shown, hidden, {"type": "objectgroup"}))
    assert found.board.rows == ("~m~", "~.m")
    assert found.warnings == ("The hidden layer “Borrador” was left out.",)


def test_a_hidden_group_is_hidden_in_xml_too():
    layer = '<layer><data encoding="csv">{}</data></layer>'.format
    assert rows(tmx(f'{layer("1,2,3,3,1,2")}<group visible="0">{layer("1,1,1,1,1,1")}</group>')) == TILED_ROWS


def test_an_infinite_map_is_cropped_to_its_tiles():
    chunks = [chunk(-2, -2, [0, 0, 0, 2]), chunk(0, 0, [1, 0, 0, 0]), chunk(10**6, 0, [0] * 4)]
    assert rows(tmj(tile_layer(chunks=chunks), infinite=True)) == ("m~", "~.")
    xml = '<layer><data encoding="csv"><chunk x="-16" y="-1" width="2" height="1">2,1</chunk></data></layer>'
    assert rows(tmx(xml, 'infinite="1"')) == ("m.",)


def test_squares_with_no_tile_are_water_unless_the_legend_says_otherwise():
    content = tmj(tile_layer([1, 0, 0, 1, 1, 1]))
    assert read_map(content).warnings == ("2 squares have no tile, and were made water.",)
    assert (rows(content), rows(content, "0=hill")) == ((".~~", "..."), (".hh", "..."))


def test_an_external_tileset_is_never_opened_so_its_tiles_need_a_legend(tmp_path):
    (tileset := tmp_path / "terrain.json").write_text('{"tiles": [{"id": 0, "type": "plain"}]}')
    content = tmj(tilesets=[{"firstgid": 1, "source": str(tileset)}])
    assert [(mark.id, mark.count) for mark in read_map(content).unmatched] == [("1", 2), ("2", 2), ("3", 2)]
    assert rows(content, "1=plain", "2=mountain", "3=water") == TILED_ROWS


def test_a_legend_names_tiles_by_id_or_class_and_can_look_through_them():
    content = tmj(tile_layer(GIDS), tile_layer([4, 4, 0, 0, 0, 0]), classes={0: "plain", 1: "m", 2: "water", 3: "road"})
    assert [mark.label for mark in read_map(content).unmatched] == ["tile 4 (road)"]
    assert rows(content, "road=ignore") == TILED_ROWS
    assert rows(content, "4=hill", "3=forest") == ("hhf", "f.m")


def test_a_map_pasted_from_a_chat_may_keep_its_code_fence():
    assert rows(b"```json\n" + tmj() + b"\n```\n") == TILED_ROWS


def on_screen(axis, index, x, y):
    """A hexagon's centre as Tiled lays it out, in units of the distance between neighbours."""
    along, line = (x, y) if axis == "y" else (y, x)
    return along + (line % 2 != (index == "even")) / 2, line * sqrt(3) / 2


@pytest.mark.parametrize("axis", ["x", "y"])
@pytest.mark.parametrize("index", ["odd", "even"])
def test_hexagons_keep_the_neighbours_that_they_have_in_tiled_however_they_are_cropped(axis, index):
    for left, top in ((0, 0), (1, 0), (0, 1), (-3, -2), (-2, -3)):
        layer = tile_layer(chunks=[{"x": left, "y": top, "width": 4, "height": 3, "data": [1] * 12}])
        content = tmj(layer, infinite=True, orientation="hexagonal", staggeraxis=axis, staggerindex=index)
        board = read_map(content, shape=Shape.HEX_COLUMNS_EVEN).board
        centres = dict(enumerate((on_screen(axis, index, left + x, top + y) for y in range(3) for x in range(4)), 1))
        for one, centre in centres.items():
            assert board.neighbours[one] == tuple(at for at in centres if isclose(dist(centre, centres[at]), 1))


def test_xml_says_the_shape_too_and_tiled_has_the_last_word():
    found = read_map(tmx(attributes='staggeraxis="x" staggerindex="even"').replace(b"orthogonal", b"hexagonal"))
    assert (found.board.shape, found.board.rows, found.warnings) == (Shape.HEX_COLUMNS_EVEN, TILED_ROWS, ())
    assert read_map(tmx(), shape=Shape.HEX_ROWS_ODD).board.shape is Shape.SQUARE


def test_an_old_doctype_is_passed_over():
    assert rows(tmx(prolog='<!DOCTYPE map SYSTEM "map.dtd">')) == TILED_ROWS


REFUSED = {
    "staggered": tmj(orientation="staggered"),
    "no visible tiles": tmx("<objectgroup/>"),
    "tileset, template or world": b'<tileset name="a"/>',
    "not a Tiled map": b'{"roster": {}}',
    "“Suelo”: it does not hold the 3 × 2": tmj(tile_layer([1, 2])),
    "“Suelo”: its tiles are damaged": tmj(tile_layer(packed(GIDS), encoding="base64", compression="zlib")),
    "compression, “lzma”": tmj(tile_layer(packed(GIDS), encoding="base64", compression="lzma")),
    "type, “mist”": tmj(tile_layer(GIDS, type="mist")),
    "“width” is missing or impossible": tmj(width=-3),
    "100000 × 100000, over the limit of 40000": tmj(width=100_000, height=100_000),
    "1000002 × 2, over": tmj(tile_layer(chunks=[chunk(0, 0, [1] * 4), chunk(10**6, 0, [1] * 4)]), infinite=True),
    "limit of 50 MB": tmj(*[tile_layer("")] * 400, width=200, height=200),
    "XML entities": tmx(prolog='<!DOCTYPE map [<!ENTITY a "aaaa">]>'),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_map_that_cannot_be_used_is_refused_with_the_true_reason(cause):
    with pytest.raises(BadInput, match=cause):
        read_map(REFUSED[cause])


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_a_layer_is_never_unpacked_beyond_its_size(compression):
    data = b64encode(PACKERS[compression](bytes(20_000_000))).decode()
    content = tmj(tile_layer(data, encoding="base64", compression=compression))
    tracemalloc.start()
    try:
        with pytest.raises(BadInput, match="does not hold"):
            read_map(content)
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()
