"""Hexagons and lists of territories, from the director's pages to a season, the API and an export."""

from itertools import combinations, pairwise

import pytest

from estandarte.campaign.board import Board, Shape, Terrain
from estandarte.campaign.latecomers import JoinLate, roomiest_homes
from estandarte.campaign.state import PlaceDetails
from estandarte.cartography.generate import generate_map
from estandarte.narration.campaign.chronicle.phrase_picker import PhrasePicker
from estandarte.narration.campaign.voice import Voice
from estandarte.web import jobs
from estandarte.web.forecast import actions as forecast_actions
from estandarte.web.league.store import board_of, journal, layout_of, places_of
from estandarte.web.league.viewer import Actor
from estandarte.web.models import Seat
from estandarte.web.names.actions import describe_place
from tests.data.bot import Bot
from tests.data.season import exported, import_archive, play
from tests.league import ROWS, Club, words
from tests.setup.test_map import tiled
from tests.setup.unstarted import form_of, send
from tests.web.corrections.test_corrections import correct, fought

LIST = "Nombre\tTerreno\tVecinos\tRenombre\nVado\t\tMina\nMina\tmontaña\t3\t5\nPuerto\nSoto\t\t<b>Torre\n<b>Torre\nIsla"


def saved(unstarted):
    return board_of(unstarted.league)


def test_generated_and_blank_hexagons_stay_hexagons_through_the_editor(unstarted):
    preview = unstarted.post("new_map", generals=4, shape="hex-columns-odd")
    send(send(preview, "terrain", spread=4, action="spread"), "terrain", action="save")
    assert saved(unstarted).shape is Shape.HEX_COLUMNS_ODD
    blank = unstarted.get("edit_map", columns=3, rows=2, shape="hex-rows-even")
    send(blank, "terrain", squares="2", paint="hill", homes="1\n6", action="save")
    assert saved(unstarted) == Board((".h.", "..."), Shape.HEX_ROWS_EVEN)


@pytest.mark.parametrize("shape", Shape)
def test_every_shape_is_generated_painted_and_saved(unstarted, shape):
    preview = unstarted.get("generated_map", generals=4, shape=shape.value, seed=7)
    made = generate_map(4, 7, shape)
    assert f'<option value="{shape}" selected>' in preview.content.decode()
    send(preview, "terrain", squares=str(made.homes[0]), paint="forest", action="save")
    board = saved(unstarted)
    assert (board.shape, board.neighbours, layout_of(unstarted.league)) == (shape, made.board.neighbours, made.layout)
    assert board.terrain == made.board.terrain | {made.homes[0]: Terrain.FOREST}


def test_the_director_says_that_a_text_is_hexagons_and_may_try_another_kind(unstarted):
    understood = unstarted.post("import_map", text=". . f\n . m .", shape="hex-rows-odd")
    assert "A map of 3 × 2 hexagons" in words(understood)
    editor = send(send(understood, "shape", shape="hex-rows-even", action="preview"), "shape", action="continue")
    send(editor, "terrain", action="save")
    assert saved(unstarted) == Board(("..f", ".m."), Shape.HEX_ROWS_EVEN)


def test_tiled_says_so_itself(unstarted):
    asked = unstarted.upload("import_map", tiled(orientation="hexagonal", staggeraxis="x", staggerindex="even"))
    editor = send(asked, "shape", {"mark:1": "plain", "mark:2": "hill", "mark:9": "forest"}, action="continue")
    send(editor, "terrain", action="save")
    assert saved(unstarted) == Board(("f.h", "..h"), Shape.HEX_COLUMNS_EVEN)


def test_a_pasted_list_is_shown_and_then_saved_with_its_names_and_borders(unstarted):
    understood = unstarted.post("import_map", text=LIST)
    assert "2 · Mina Mountain · Borders on Vado, Puerto Renown +5" in words(understood)
    assert "separate lands, with no way between them." in words(understood)
    assert b"<b>Torre" not in understood.content
    editor = send(understood, "shape", action="continue")
    assert saved(unstarted).rows == ROWS
    send(send(editor, "terrain", spread=4, action="spread"), "terrain", action="save")
    assert saved(unstarted) == Board.of_regions(".m....", [(1, 2), (2, 3), (4, 5)])
    assert places_of(unstarted.league)[2] == PlaceDetails("Mina", renown=5)
    assert 2 not in unstarted.league.homes


def test_a_border_with_no_region_is_named_and_the_text_is_kept(unstarted):
    answer = unstarted.post("import_map", text=LIST.replace("\tMina", "\tMina Vieja"), shape="regions")
    assert "Row 2: Vado borders on “Mina Vieja”, but the list has no such territory." in words(answer)
    assert "Mina Vieja" in form_of(answer, "text")[1]["text"][0]


def test_a_map_with_no_room_for_the_homes_says_so_and_one_with_none_is_not_saved(unstarted):
    understood = unstarted.post("import_map", text="Vado\nMina\nPuerto", shape="regions")
    assert "This map has room for 3 homes, and the league has 4 places." in words(understood)
    assert "no banner can march" in words(understood)
    assert "dock" not in words(understood)
    editor = send(unstarted.post("import_map", text="~~\n~."), "shape", action="continue")
    assert "A map needs at least two homes." in words(send(editor, "terrain", action="save"))
    assert saved(unstarted).rows == ROWS


def test_editing_a_grid_keeps_its_names_in_their_rows_and_columns(unstarted, cast):
    for square, name in ((12, "Vado"), (60, "Fin")):
        describe_place(Actor(unstarted.league, cast.director), square, name)
    send(unstarted.get("edit_map"), "terrain", terrain="...\n...", homes="1\n6", action="save")
    assert places_of(unstarted.league) == {5: PlaceDetails("Vado")}


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"terrain": "...\n..."}, "a letter for each region. Regions: 6."),
        ({"carried": "{"}, "copy of the map is damaged"),
        ({"carried": '{"shape": "regions", "width": 6, "borders": [[1, 7]]}'}, "copy of the map is damaged"),
        ({"terrain": LIST}, "Bring it in with “Import a map”."),
    ],
)
def test_a_list_that_comes_back_unsound_is_not_saved(unstarted, changes, said):
    editor = send(unstarted.post("import_map", text=LIST), "shape", action="continue")
    assert said in words(send(editor, "terrain", changes, action="save"))
    assert saved(unstarted).rows == ROWS


# The board, the neighbours of 22, and what the rules say of a step.
PLAYED = {
    "squares": (Board(ROWS), [11, 12, 13, 21, 23, 31, 32, 33], "eight squares"),
    "hexagons": (Board(ROWS, Shape.HEX_COLUMNS_EVEN), [11, 12, 13, 21, 23, 32], "six hexagons"),
    "regions": (Board.of_regions("." * 60, pairwise(range(20, 31))), [21, 23], "shares a border"),
}


@pytest.mark.parametrize("kind", PLAYED)
def test_a_league_on_any_board_is_played_read_by_a_program_and_exported_whole(kind, cast, clock, client_for):
    board, neighbours, step = PLAYED[kind]
    club = Club(cast, clock, client_for, board=board)
    describe_place(Actor(club.league, cast.director), 22, "Vado", "Un puente.")
    play(club, 2)
    answer = Bot(club.league, cast.marta).get("/board")
    figures = {"name": "Vado", "note": "Un puente.", "renown": 0, "income": 0}
    assert (answer["shape"], len(answer["places"])) == (board.shape, 60)
    assert answer["places"][21] == {"square": 22, "terrain": "plain", "neighbours": neighbours, **figures}
    assert step in words(club.get(cast.marta, "rules"))
    copy = import_archive(exported(club.league), cast.pau)
    assert (board_of(copy), journal.state(copy.game)) == (board, club.state)


@pytest.mark.parametrize("kind", ["hexagons", "regions"])
def test_a_close_is_corrected_and_a_latecomer_seated_on_any_board(kind, cast, clock, client_for):
    club = fought(Club(cast, clock, client_for, board=PLAYED[kind][0]), "g2")
    correct(club, "won g1")
    assert (club.state.owners[25], club.state.banners["g1.1"].square) == ("g1", 25)
    place = {"hexagons": "of the heartland", "regions": "of region 25"}[kind]
    assert PhrasePicker(Voice(club.state), 1).where(25).endswith(place)
    homes = roomiest_homes(club.state, 3)
    assert min(club.state.board.distance(*pair) for pair in combinations(homes, 2)) > 3
    Seat.objects.create(league=club.league, name="Nuria", general="g5", shield=4)
    club.submit(JoinLate("g5", homes[-1]))
    play(club, 2)
    assert (club.state.round, club.state.owners[homes[-1]]) == (3, "g5")


def test_a_list_in_pieces_is_forecast_and_started_half_played(unstarted, monkeypatch):
    send(send(unstarted.post("import_map", text=LIST), "shape", action="continue"), "terrain", action="save")
    monkeypatch.setattr(forecast_actions, "SEASONS", 5)
    send(unstarted.get("edit_topic", "calendar"), "version", rounds=3)
    unstarted.post("forecast")
    jobs.run_due("slow")
    assert unstarted.get("forecast").content.count(b'class="forecast-chart"') == 6
    sheet = "Nombre;Capital;Casillas\nMarta;1;2\nÍñigo Núñez;3;\nLucía;4;\nPau;6;"
    send(unstarted.confirm(unstarted.post("import_positions", text=sheet)), "round", round=2)
    assert (unstarted.state.round, unstarted.state.owners[2]) == (2, unstarted.general("Marta").id)


def test_a_list_is_exported_whole_before_the_start_too(unstarted, cast):
    send(send(unstarted.post("import_map", text=LIST), "shape", action="continue"), "terrain", action="save")
    copy = import_archive(exported(unstarted.league), cast.pau)
    assert (board_of(copy), places_of(copy)) == (saved(unstarted), places_of(unstarted.league))
    assert len(places_of(copy)) == 6
