import pytest
from msgspec.structs import replace

from estandarte.campaign.board import GRID_SHAPES
from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography.geometry import geometry_of
from estandarte.cartography.layout import FittedGrid
from estandarte.cartography.painting import blank_board
from estandarte.cartography.sketch import Sketch
from estandarte.cartography.sketch_edits import (
    AddPin,
    BendSide,
    DescribeRegion,
    MoveCorner,
    MovePin,
    RemovePin,
    ResetOutline,
    SetBorder,
    SetHome,
    SpreadHomes,
    edited,
)
from estandarte.refusal import Refusal

RULES = Ruleset()
WEST, MIDDLE, EAST = (80, 120), (240, 120), (400, 120)
FIRST_BORDER = ((160, 0), (160, 240))


def after(*edits, sketch=None):
    sketch = sketch or Sketch((480, 240))
    for edit in edits:
        sketch = edited(sketch, edit, RULES)
    return sketch


def three(*edits):
    return after(AddPin(WEST), AddPin(MIDDLE), AddPin(EAST), *edits)


def borders(sketch):
    return sketch.board(RULES).borders


def test_borders_follow_the_pins():
    assert borders(three()) == ((1, 2), (2, 3))
    assert borders(three(MovePin(MIDDLE, (470, 120)))) == ((1, 3), (2, 3))
    assert borders(three(RemovePin(MIDDLE))) == ((1, 2),)


def test_rulings_and_details_stay_with_their_regions_when_another_is_removed():
    sketch = three(
        AddPin((470, 120)),
        SetBorder(EAST, MIDDLE, linked=False),
        SetBorder((470, 120), MIDDLE, linked=True),
        DescribeRegion(EAST, name="La Mina", terrain="mountain"),
        DescribeRegion(EAST, income=2),
        RemovePin(WEST),
    )
    assert (borders(sketch), sketch.board(RULES).rows) == (((1, 3), (2, 3)), (".m.",))
    assert [(number, place.name, place.income) for number, place in sketch.places.items()] == [(2, "La Mina", 2)]
    assert borders(Sketch.of(sketch.board(RULES), sketch.layout, sketch.places)) == borders(sketch)


@pytest.mark.parametrize(
    "edit",
    [AddPin((9, 9)), MovePin(WEST, (9, 9)), RemovePin(WEST), SetBorder(WEST, EAST, True), SpreadHomes(2, seed=4)],
)
def test_an_edit_that_arrives_twice_acts_once(edit):
    assert three(edit, edit) == three(edit) != three()


def test_a_border_is_reshaped_for_the_regions_on_both_sides():
    bent = three(BendSide(FIRST_BORDER, (120, 60)), MoveCorner((120, 60), (110, 50)))
    assert [(110, 50) in outline for outline in bent.outlines().values()] == [True, True, False]
    assert sum(map(bent.geometry.area, (1, 2, 3))) == 480 * 240
    assert borders(bent) == ((1, 2), (2, 3))
    assert after(MoveCorner((110, 50)), sketch=bent).geometry.area(1) == 160 * 240
    assert after(ResetOutline(WEST), sketch=bent) == three()


def test_a_pin_inside_a_reshaped_region_gets_land():
    sketch = three(BendSide(FIRST_BORDER, (120, 60)), AddPin((20, 220)))
    assert sketch.geometry.holds(4, (20, 220))
    assert (1, 4) in borders(sketch)


def test_a_reshaped_region_keeps_its_neighbours_when_far_pins_change_the_scale():
    pins = [
        (47 + 97 * column + row * 13 % 31, 41 + 89 * row + column * 17 % 29) for row in range(9) for column in range(12)
    ]
    sketch = after(*map(AddPin, pins), sketch=Sketch((1200, 820)))
    reshaped = sketch.with_outlines({14: sketch.outlines()[14]})
    for far in range(8):
        reshaped = after(AddPin((1190 - 70 * far, 815)), sketch=reshaped)
        assert reshaped.board(RULES).neighbours[14] == sketch.board(RULES).neighbours[14]


def test_a_home_is_given_to_one_seat_at_a_time():
    sketch = three(SetHome(WEST, True, owner=7), SetHome(EAST, True, owner=7))
    assert (sketch.homes, [region.owner for region in sketch.regions]) == ((1, 3), [None, None, 7])


@pytest.mark.parametrize(
    ("edits", "code"),
    [
        ([SetBorder(WEST, (1, 1), True)], "border_to_no_pin"),
        ([SetBorder(WEST, WEST, True)], "border_with_itself"),
        ([DescribeRegion((1, 1), name="Nada")], "region_gone"),
        ([AddPin((481, 10))], "layout_outside"),
        ([SpreadHomes(4)], "not_enough_land"),
        ([SetHome(WEST, True), DescribeRegion(WEST, terrain="water")], "home_not_on_land"),
        ([DescribeRegion(WEST, renown=1001)], "place_figure_range"),
        ([MoveCorner((0, 0), (400, 200))], "layout_crossed"),
        ([MoveCorner((5, 5), (9, 9))], "corner_gone"),
    ],
)
def test_what_would_spoil_the_map_is_refused(edits, code):
    with pytest.raises(Refusal) as refused:
        three(*edits)
    assert refused.value.code == code


@pytest.mark.parametrize("shape", GRID_SHAPES)
@pytest.mark.parametrize(("columns", "rows"), [(2, 2), (7, 4), (8, 5)])
def test_a_fitted_grid_has_its_first_and_last_places_under_the_handles(shape, columns, rows):
    board, size = replace(blank_board(columns, rows), shape=shape), (1000, 700)
    grid = FittedGrid.between(board, size, (30, 90), (900, 610))
    geometry = geometry_of(board, grid)
    first, last = (geometry.on_picture(geometry.centres[end], size) for end in (1, columns * rows))
    assert (*first, *last) == pytest.approx((30, 90, 900, 610), abs=max(grid.cell) / 80)
