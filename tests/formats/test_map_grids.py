import pytest
from openpyxl.styles.colors import Color

from estandarte.campaign.board import Terrain
from estandarte.formats.errors import BadInput
from estandarte.formats.maps import parse_legend, read_map
from tests.command_line import estandarte
from tests.formats.samples import workbook

ROWS = (".hf~", "m..~", "~~f.")
TEXT = "\n".join(ROWS)
NAMES = "Llanura;COLINA;bosque;agua\nmontaña;plain;llanura;Water\nagua;agua;forest;llanura\n"
CELLS = [line.split(";") for line in NAMES.split()]

SAME_MAP = {
    "letters": TEXT,
    "spanish letters": "LCBA\nMLLA\nAABL",
    "spaced letters": "\n".join(" ".join(row) for row in ROWS),
    "indented, with gaps": "\r\n\r\n".join(f"  {row} " for row in ROWS),
    "title and note": f"Mapa de la liga\n\n{TEXT}\nDibujado en 2026",
    "fenced": f"```\n{TEXT}\n```",
    "names": NAMES,
    "no accents": NAMES.replace("ñ", "n"),
    "windows": NAMES.replace(";", ",").encode("cp1252"),
    "unicode text": NAMES.replace(";", "\t").encode("utf-16"),
    "spaced names": NAMES.replace(";", "  "),
    "excel's padding": "sep=;\nMapa de la liga;;;;\n;;;;\n" + NAMES.replace("\n", ";\n") + ";;;;\n",
    "numbered edges": ",A,B,C,D\n" + "\n".join(f"{n},{','.join(row)}" for n, row in enumerate(ROWS, 1)),
    "workbook": workbook(CELLS),
    "workbook with a margin": workbook([["Mapa de la liga"], [], *CELLS], at=(3, 2)),
    "second sheet": workbook([["Notas del director"]], CELLS),
    "pasted in one column": workbook([[row] for row in ROWS]),
    "a painted header": workbook([[1, 2, 3, 4], *CELLS], paint=dict.fromkeys(["A1", "B1", "C1", "D1"], "CCCCCC")),
}


@pytest.mark.parametrize("name", SAME_MAP)
def test_a_map_as_people_save_it_is_the_same_map(name):
    assert read_map(SAME_MAP[name]).board.rows == ROWS


def test_whatever_is_left_out_is_said():
    assert read_map(f"Mapa de la liga\n{TEXT}").warnings == ("Row 1 was taken for a title or a note, and left out.",)
    assert read_map(SAME_MAP["second sheet"]).warnings == ("Only the sheet “Hoja2” was read.",)


@pytest.mark.parametrize(
    ("text", "row"), [("....\n...\n....", 2), ("...\n....\n....", 1), ("f,f\nf,f\n\nf,f,f", 4), ("f;f\nf\nf;f", 2)]
)
def test_a_row_of_another_width_is_named(text, row):
    with pytest.raises(BadInput, match=f"Row {row}: its width"):
        read_map(text)


def test_unknown_words_are_listed_until_a_legend_matches_them():
    text = "Pantano,pantano,pantano\nagua,,bosque"
    found = read_map(text)
    assert found.board is None
    assert [(mark.id, mark.count, mark.row, mark.column) for mark in found.unmatched] == [
        ("pantano", 3, 1, 1),
        ("blank", 1, 2, 2),
    ]
    assert read_map(text, {"PANTANO": Terrain.FOREST, "blank": Terrain.PLAIN}).board.rows == ("fff", "~.f")


def test_answering_for_every_mark_always_gives_a_board():
    book = workbook([["x", 2], ["agua", None]], paint={"B1": "00FF00", "B2": "0000FF"})
    assert read_map(book, {mark.id: Terrain.HILL for mark in read_map(book).unmatched}).board.rows == ("hh", "~h")


def test_a_legend_overrules_our_own_letters():
    assert read_map("w.\n.w", parse_legend(["w=bosque"])).board.rows == ("f.", ".f")


def test_a_map_drawn_in_numbers_keeps_its_first_row_and_column():
    assert read_map("1,2,3\n2,1,1\n3,1,1", parse_legend(["1=plain,2=hill", "3=water"])).board.rows == (
        ".h~",
        "h..",
        "~..",
    )


def test_painted_cells_are_matched_by_colour_whatever_numbers_they_show():
    paint = {"A1": "00FF00", "B1": Color(indexed=12), "A2": Color(theme=4), "B2": "FF00FF00"}
    book = workbook([[1, 2], [3, 4]], paint=paint)
    assert [(mark.kind, mark.id, mark.count) for mark in read_map(book).unmatched] == [
        ("colour", "#00ff00", 2),
        ("colour", "#0000ff", 1),
        ("colour", "#4f81bd", 1),
    ]
    assert read_map(book, parse_legend(["#00FF00=forest", "0000ff,4f81bd=water"])).board.rows == ("f~", "~f")


def test_a_tint_of_a_theme_colour_is_another_colour():
    book = workbook([], paint={"A1": Color(theme=0), "B1": Color(theme=0, tint=-0.5)})
    assert [mark.id for mark in read_map(book).unmatched] == ["#ffffff", "#808080"]


def test_unpainted_rows_inside_a_painted_map_are_squares():
    book = workbook([], paint={"B2": "00FF00", "C4": "00FF00"})
    assert read_map(book, parse_legend(["#00ff00=forest", "blank=plain"])).board.rows == ("f.", "..", ".f")


def test_a_written_terrain_counts_before_its_paint():
    assert read_map(workbook([["f", "m"]], paint={"A1": "0000FF"})).board.rows == ("fm",)


def test_forty_thousand_squares_is_the_limit():
    assert read_map(("." * 200 + "\n") * 200).board.height == 200
    for too_big in ("." * 201 + "\n") * 200, workbook([], paint={"A1": "00FF00", "XFD9000": "00FF00"}), "." * 9_000_000:
        with pytest.raises(BadInput, match="limit of 40000 squares"):
            read_map(too_big)


@pytest.mark.parametrize("entry", ["forest", "=forest", "3=lava"])
def test_a_legend_entry_needs_an_id_and_a_terrain(entry):
    with pytest.raises(BadInput, match="is not ID=TERRAIN"):
        parse_legend([entry])


def test_the_command_lists_what_is_unmatched_and_takes_a_legend(tmp_path):
    (file := tmp_path / "map.xlsx").write_text("..x\n.xx")
    refused = estandarte("map", "import", file, "--json")
    assert (refused.status, refused.out) == (2, "")
    assert "“x”: 3 of the squares, first at row 1, column 3" in refused.err
    assert estandarte("map", "import", file, "--legend", "x=water", "--json").json["rows"] == ["..~", ".~~"]
    assert "3 x 2, with 3 land squares" in estandarte("map", "import", file, "--legend", "x=water").out
