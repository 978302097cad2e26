from math import nan
from random import Random

import pytest
import shapely

from estandarte.campaign.board import GRID_SHAPES, Board, Shape
from estandarte.cartography.geometry import check_layout, geometry_of, propose_borders
from estandarte.cartography.layout import FittedGrid, PinnedRegions
from estandarte.refusal import Refusal

QUARTERS = PinnedRegions((800, 600), ((200, 150), (600, 150), (200, 450), (600, 450)))
FOUR = Board.of_regions("....")


def area_of(geometry, square):
    outer, *holes = sorted(map(shapely.Polygon, geometry.outlines[square]), key=shapely.area, reverse=True)
    return outer.difference(shapely.union_all(holes))


@pytest.mark.parametrize("shape", [shape for shape in GRID_SHAPES if shape.is_hexagonal])
@pytest.mark.parametrize("fit", [None, FittedGrid((900, 700), (-20, 31.5), (83.3, 61))])
def test_hexagons_touch_exactly_their_neighbours_on_the_board(shape, fit):
    board = Board((".....",) * 4, shape)
    geometry = geometry_of(board, fit)
    assert {square: tuple(sorted(geometry.touching(square))) for square in board.squares} == board.neighbours
    assert all(0 <= x <= geometry.width and 0 <= y <= geometry.height for x, y in geometry.corners_beside)


@pytest.mark.parametrize(
    ("shape", "first", "last"),
    [
        (Shape.SQUARE, (150, 95), (350, 185)),
        (Shape.HEX_ROWS_ODD, (150, 110), (400, 200)),
        (Shape.HEX_ROWS_EVEN, (200, 110), (350, 200)),
        (Shape.HEX_COLUMNS_EVEN, (166.7, 140), (366.7, 230)),
    ],
)
def test_a_fitted_grid_lies_where_it_was_put_on_the_picture(shape, first, last):
    geometry = geometry_of(Board(("...",) * 2, shape), FittedGrid((900, 700), (100, 50), (100, 90)))
    assert geometry.on_picture(geometry.centres[1], (900, 700)) == pytest.approx(first, abs=1.5)
    assert geometry.on_picture(geometry.centres[6], (900, 700)) == pytest.approx(last, abs=1.5)


def test_regions_that_meet_only_at_a_corner_are_not_proposed_as_neighbours():
    assert propose_borders(QUARTERS) == ((1, 2), (1, 3), (2, 4), (3, 4))


@pytest.mark.parametrize("count", [1, 2, 3, 60])
def test_regions_fill_the_picture_and_each_holds_its_pin(count):
    random = Random(count)
    layout = PinnedRegions((1000, 400), tuple((random.uniform(0, 1000), random.uniform(0, 400)) for _ in range(count)))
    geometry = geometry_of(Board.of_regions("." * count), layout)
    areas = [area_of(geometry, region) for region in geometry.centres]
    assert sum(area.area for area in areas) == geometry.width * geometry.height
    for area, centre, (x, y) in zip(areas, geometry.centres.values(), layout.pins, strict=True):
        assert area.contains(shapely.Point(centre))
        assert area.distance(shapely.Point(x * geometry.width / 1000, y * geometry.height / 400)) < 1


def test_a_reshaped_region_takes_from_its_neighbours_and_gives_up_the_rest():
    island = ((500, 400), (700, 400), (700, 500), (500, 500))
    layout = PinnedRegions(QUARTERS.size, QUARTERS.pins, ((1, island),))
    geometry = geometry_of(FOUR, layout)
    assert propose_borders(layout) == ((1, 4), (2, 4), (3, 4))
    assert area_of(geometry, 1).contains(shapely.Point(geometry.centres[1]))
    assert sum(area_of(geometry, region).area for region in FOUR.squares) == geometry.width * geometry.height * 3 / 4


@pytest.mark.parametrize(
    ("board", "layout", "code"),
    [
        (Board(("....",)), QUARTERS, "layout_shape"),
        (Board(("....",)), FittedGrid((1, 25_000_000), (0, 0), (9, 9)), "layout_size"),
        (Board(("....",)), FittedGrid((90, 90), (0, 0), (nan, 9)), "layout_cell"),
        (Board(("....",)), FittedGrid((90, 90), (0, 0), (40, 9)), "layout_cell"),
        (Board(("....",)), FittedGrid((90, 90), (91, 0), (9, 9)), "layout_origin"),
        (Board.of_regions("..."), QUARTERS, "layout_pin_count"),
        (FOUR, PinnedRegions((500, 500), QUARTERS.pins), "layout_outside"),
        (FOUR, PinnedRegions((800, 600), QUARTERS.pins[:2] * 2), "layout_no_room"),
        (FOUR, PinnedRegions((800, 600), QUARTERS.pins, ((1, ((0, 0), (9, 9), (9, 0), (0, 9))),)), "layout_crossed"),
        (
            FOUR,
            PinnedRegions((800, 600), QUARTERS.pins, ((1, ((0, 0), (800, 0), (800, 300), (0, 300))),)),
            "layout_no_room",
        ),
    ],
)
def test_a_layout_that_cannot_be_drawn_is_refused(board, layout, code):
    with pytest.raises(Refusal) as refused:
        check_layout(board, layout)
    assert refused.value.code == code
