import pytest

from estandarte.campaign.board import Board, Shape
from estandarte.campaign.state import PlaceDetails
from estandarte.formats.errors import BadInput
from estandarte.formats.maps import parse_legend, read_map
from tests.command_line import estandarte
from tests.formats.samples import workbook

VALLEY = [
    ["Territorio", "Terreno", "Vecinos", "Renombre", "Ingresos", "Notas"],
    ["Vado Gris", "llanura", "la mina y Soto", "", "", "Un puente viejo"],
    ["La Mina", "Montaña", "3", 5, 2, ""],
    ["Puerto", "", "", "", "", ""],
    ["Soto", "bosque", "1 3", "", "", ""],
]
BOARD = Board.of_regions(".m.f", [(1, 2), (1, 4), (2, 3), (3, 4)])
PLACES = {
    1: PlaceDetails("Vado Gris", "Un puente viejo"),
    2: PlaceDetails("La Mina", renown=5, income=2),
    3: PlaceDetails("Puerto"),
    4: PlaceDetails("Soto"),
}


def text(rows, delimiter=";"):
    return "\r\n".join(delimiter.join(map(str, row)) for row in rows)


def borders(*lines):
    return read_map("\n".join(["Name;Neighbours", *lines])).board.borders


SAVED = {
    "pasted": text(VALLEY, "\t"),
    "from a Spanish Excel": text([["Campaña de otoño"], [], *VALLEY]).encode("cp1252"),
    "in English, backwards": text(
        [row[::-1] for row in [["Name", "Terrain", "Borders", "Renown", "Income", "Note"], *VALLEY[1:]]], ","
    ).encode("utf-16"),
    "a workbook": workbook(VALLEY),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_list_is_known_by_its_header_however_it_was_saved(form):
    found = read_map(SAVED[form])
    assert (found.board, found.places, found.warnings) == (BOARD, PLACES, ())


def test_names_alone_are_plains_with_no_borders():
    found = read_map("1. Vado Gris\n\n2. Torre Alta, la Vieja\n- Puerto\n", shape=Shape.REGIONS)
    assert found.board == Board.of_regions("...")
    assert [place.name for place in found.places.values()] == ["Vado Gris", "Torre Alta, la Vieja", "Puerto"]


def test_a_grid_under_the_title_territories_is_still_a_grid():
    assert read_map("Territorios\n..f\n.m.\n...", shape=Shape.HEX_ROWS_EVEN).board == Board(
        ("..f", ".m.", "..."), Shape.HEX_ROWS_EVEN
    )


def test_the_longest_name_is_taken_but_never_across_a_comma():
    others = "Vado;", "Gris;", "Vado Gris;", "Sal y Hierro;"
    assert borders("A;Vado Gris y sal y hierro.", *others) == ((1, 4), (1, 5))
    assert borders("A;Vado, Gris", *others) == ((1, 2), (1, 3))
    assert borders("A;2.0", "B;-", "C;ninguno") == ((1, 2),)


def test_a_lists_own_numbers_count_before_its_order():
    assert read_map("Nº;Región;Linda con\n10;A;30\n20;B;\n30;C;20").board.borders == ((1, 3), (2, 3))
    assert borders("3;", "1;3", "2;") == ((1, 2),)


def test_an_unknown_terrain_is_asked_about_and_an_unknown_column_noted():
    content = "Lista\nName,Terrain,Owner\nA,hill,Ana\nB,Pantano,"
    found = read_map(content)
    assert (found.board, [(mark.id, mark.row) for mark in found.unmatched]) == (None, [("pantano", 4)])
    assert found.warnings == ("The column “Owner” was left out.",)
    assert read_map(content, parse_legend(["pantano=forest"])).board.rows == ("hf",)


REFUSED = {
    "Row 2: A borders on “Vado Griss”, but the list has no such": "Name;Borders\nA;B, Vado Griss\nB;\nVado;",
    "Row 3: B borders on “9”": "Name;Borders\nA;2\nB;9",
    "Row 2: A cannot border on itself": "Name;Borders\nA;a",
    "territory in row 3 or the one in row 4": "Name;Borders\nA;B\nB;\nb;",
    "Row 2: the spreadsheet made the decimal 2.1 ": workbook([["Name", "Borders"], ["A", 2.1], ["B", ""]]),
    "Row 2: it has more cells than the header": "Name;Borders\nA;B;C\nB;\nC;",
    "Row 3: the territory has no name": "Name;Terrain\nA;hill\n;hill",
    "limit of 60 characters": f"Name\n{'a' * 61}",
    "limit of 500 characters": f"Name;Note\nA;{'a' * 501}",
    "Row 2: Renown and income must be from 0 to 1000": "Name;Income\nA;-1",
    "Row 2: nobody can hold water": "Name;Terrain;Renown\nA;mar;1",
    "The header row must name: Nombre / Name": "A;hill;B\nB;plain;",
    "no names under the header": "Name;Terrain",
    "limit of 2000 territories": "A\n" * 2001,
    "limit of 20000 borders": "Name;Borders\n"
    + "\n".join(f"A;{' '.join(map(str, range(1, n)))}" for n in range(1, 203)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_faulty_list_is_refused_with_the_row_and_the_cause(cause):
    with pytest.raises(BadInput, match=cause):
        read_map(REFUSED[cause], shape=Shape.REGIONS)


def test_the_command_prints_a_list_and_the_shape_of_a_grid(tmp_path):
    (file := tmp_path / "map").write_text(text(VALLEY))
    answer = estandarte("map", "import", file, "--json").json
    assert (answer["shape"], answer["rows"], answer["borders"][0]) == ("regions", [".m.f"], [1, 2])
    assert answer["places"]["2"] == {"name": "La Mina", "renown": 5, "income": 2}
    assert "2  m  La Mina  Renown +5  income +2  borders 1 3" in estandarte("map", "import", file).out
    file.write_text(". . f\n . m .")
    assert estandarte("map", "import", file, "--json").json["shape"] == "square"
    assert estandarte("map", "import", file, "--shape", "hex-rows-odd", "--json").json["shape"] == "hex-rows-odd"
    assert estandarte("map", "import", file, "--shape", "hex-rows-odd").out.startswith("1  . . f\n4   . m .\n")
