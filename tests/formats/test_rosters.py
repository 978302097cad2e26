import csv
import io
import os
import subprocess
import sys

import pytest

from estandarte.formats.errors import BadInput
from estandarte.formats.rosters import NAME, RosterPlayer, read_roster
from estandarte.formats.tables import Column, read_table
from tests.command_line import estandarte
from tests.formats.samples import SIGN_UPS, workbook, zipped

PLAYERS = (
    RosterPlayer("Ana Muñoz", "ana@example.org", "Reinos de la Montaña"),
    RosterPlayer("Pérez, Beto", "beto@example.org", "Corsarios"),
    RosterPlayer("Íñigo", None, "Clanes del Río"),
)
HEADER, *BODY = CELLS = list(csv.reader(io.StringIO(SIGN_UPS)))


def joined(delimiter, rows=CELLS):
    return "\r\n".join(delimiter.join(row) for row in rows)


SAME_SHEET = {
    "clean": SIGN_UPS,
    "bom": SIGN_UPS.encode("utf-8-sig"),
    "spanish excel": joined(";").encode("cp1252"),
    "unicode text": joined("\t").encode("utf-16"),
    "stray spaces": joined(" \xa0; "),
    "markdown": joined(" | ", [HEADER, ["---"] * 4, *BODY]),
    "title and gaps": "sep=;\nJugadores;;;\nLiga 2026, lista de jugadores\n;;;\n" + joined(";").replace("\r", "\n"),
    "another order": joined(";", [row[::-1] for row in CELLS]),
    "english": joined(";", [["Timestamp", "PLAYER_NAME", "E-Mail Address", "army"], *BODY]),
    "questions": joined(";", [["Hora", "¿Cuál es tu nombre?", "Correo del jugador", "Nombre de tu facción"], *BODY]),
    "header twice": joined(";", [HEADER, BODY[0], HEADER, *BODY[1:]]),
    "a total": joined(";", [*CELLS, ["Total", "3"]]),
    "a form's own empty columns": joined(
        ";", [["Nombre", "Id", "Nombre2", *HEADER[2:]], *(["", *row] for row in BODY)]
    ),
    "no header": joined("\t", BODY),
    "workbook": workbook([["Inscripciones"], [], *CELLS], at=(2, 3)),
    "a form's zip": zipped({"Liga.csv": SIGN_UPS.encode(), "__MACOSX/._Liga.csv": b"\0"}),
    "a form's username": joined(";", [["Timestamp", "Name", "Username", "Faction"], *BODY]),
    "second sheet": workbook([["Instrucciones"]], CELLS),
}


@pytest.mark.parametrize("name", SAME_SHEET)
def test_a_sheet_as_people_save_it_gives_the_same_players(name):
    assert read_roster(SAME_SHEET[name]).players == PLAYERS


@pytest.mark.parametrize("other", ["Nombre del club", "Nombre de tu general", "General's name", "Nombre de tu peña"])
@pytest.mark.parametrize("own", ["Nombre del jugador", "¿Cuál es tu nombre?", "Player name"])
def test_another_name_is_not_taken_for_the_players(other, own):
    assert read_roster(f"{other},{own}\nLos Cuervos,Irene Galán").players == (RosterPlayer("Irene Galán"),)


def test_a_sheet_with_only_the_clubs_name_lacks_a_column():
    with pytest.raises(BadInput, match="A column is missing"):
        read_roster("Nombre del club,Correo\nLos Cuervos,irene@example.org")


@pytest.mark.parametrize(
    "header", ["Primer apellido,Segundo apellido", "Apellido 1,Apellido 2", "1er apellido,2º apellido"]
)
def test_both_surnames_are_kept(header):
    roster = read_roster(f"Nombre,{header}\nDavid,Galán,Soto\nDavid,Galán,Vidal")
    assert [player.name for player in roster.players] == ["David Galán Soto", "David Galán Vidal"]


@pytest.mark.parametrize("header", ["Username", "Nombre de usuario"])
def test_an_address_is_never_a_name(header):
    roster = read_roster(
        f"Marca temporal,{header},Tu nombre\nhoy,kit@example.org,Kit Lowe\nhoy,,ana@example.org\nhoy,,Pau"
    )
    assert roster.players == (RosterPlayer("Kit Lowe", "kit@example.org"), RosterPlayer("Pau"))
    assert roster.warnings == ("Row 3 has no name, and was left out.",)


def test_the_roster_says_which_columns_it_read():
    roster = read_roster(SIGN_UPS)
    assert roster.headers == {"name": "Nombre", "email": "Correo electrónico", "faction": "Facción"}
    assert (roster.ignored, roster.warnings) == (("Marca temporal",), ())


def test_of_two_rows_with_one_address_the_later_counts_in_the_first_ones_place():
    roster = read_roster(SIGN_UPS + "hoy,Anita,ANA@example.org,Enanos")
    assert roster.players == (RosterPlayer("Anita", "ANA@example.org", "Enanos"), *PLAYERS[1:])
    assert roster.warnings == ("Anita signed up twice: row 5 replaces row 2.",)


def test_of_two_rows_with_no_address_and_one_name_the_later_counts():
    assert read_roster(SIGN_UPS + "hoy,iñigo,,Enanos").players[2:] == (RosterPlayer("iñigo", None, "Enanos"),)


def test_namesakes_with_their_own_addresses_are_two_players():
    roster = read_roster("name,email\nAna,a@example.org\nAna,b@example.org")
    assert (len(roster.players), roster.warnings) == (2, ("More than one player is called Ana.",))


def test_surnames_join_the_name():
    assert read_roster("Nombre;Apellidos\nAna;Gil\nAna;Paz").players == (
        RosterPlayer("Ana Gil"),
        RosterPlayer("Ana Paz"),
    )
    assert read_roster("Nombre y apellidos del jugador;Facción\nAna Gil;").players == (RosterPlayer("Ana Gil"),)


def test_a_pasted_list_needs_no_header():
    roster = read_roster("1. Ana <ana@example.org>\n2. El Jugador Loco\n- Íñigo")
    assert roster.players == (
        RosterPlayer("Ana", "ana@example.org"),
        RosterPlayer("El Jugador Loco"),
        RosterPlayer("Íñigo"),
    )


@pytest.mark.parametrize("header", ["", "Player\n"])
def test_a_numbered_player_is_not_a_header(header):
    assert read_roster(header + "Jugador 1\nJugador 2").players == (
        RosterPlayer("Jugador 1"),
        RosterPlayer("Jugador 2"),
    )


def test_a_bad_address_or_a_missing_name_is_warned_of():
    roster = read_roster("name,email\nAna,no tengo\nBeto,no tengo\n,c@example.org")
    assert roster.players == (RosterPlayer("Ana"), RosterPlayer("Beto"))
    assert roster.warnings[1:] == (
        "Row 3: “no tengo” is not a mail address, so Beto has none.",
        "Row 4 has no name, and was left out.",
    )


REFUSED = {
    "is empty": "\n \n",
    "must name: Nombre / Name": "Correo,Facción\na@example.org,Enanos",
    "A column is missing": "Quién,Qué\nAna,Enanos",
    "no names": "Nombre,Correo\n",
    "Row 3: a quotation mark": 'Nombre,Facción\nAna,Enanos\n"Beto,Elfos\nCarla,Orcos',
    "Row 2: it has more cells": "Nombre,Facción\nPérez, Beto,Elfos",
    "Row 2: .* limit of 100 characters": "Nombre\n" + "a" * 101,
    "limit of 1000 players": "Nombre\n" + "\n".join(f"Ana {n}" for n in range(1001)),
    "limit of 200000 cells": ("a," * 50 + "\n") * 5000,
    "limit of 10000 rows": "a,b\n" * 10_001,
    "old .xls": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "not an Excel workbook": zipped({"content.xml": "<a/>"}),
    "workbook is damaged": zipped({"xl/workbook.xml": "<a/>"}),
    "over the limit of 200000": zipped({"xl/workbook.xml": "<c />" * 200_001}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_sheet_that_cannot_be_used_is_refused_with_its_cause(cause):
    with pytest.raises(BadInput, match=cause):
        read_roster(REFUSED[cause])


STANDINGS = (NAME, Column("resources", ("Recursos", "Resources")))


@pytest.mark.parametrize(
    ("cell", "number"), [(1200, 1200), (12.0, 12), ("1.200", 1200), ("1,200", 1200), ("-3,00", -3), (None, None)]
)
def test_a_table_reads_whole_numbers_however_they_are_written(cell, number):
    (record,) = read_table(workbook([["RECURSOS", "Jugador"], [cell, "Ana"]]), STANDINGS).records
    assert (record.text("name"), record.whole_number("resources")) == ("Ana", number)


def test_a_fraction_is_not_a_whole_number():
    (record,) = read_table("Jugador;Recursos\n\nAna;1,5", STANDINGS).records
    with pytest.raises(BadInput, match="Row 3: “1,5” is not a whole number"):
        record.whole_number("resources")


def test_the_command_gives_email_and_faction_only_where_the_sheet_does(tmp_path):
    (file := tmp_path / "sheet").write_text("name,email\n[red]Ana,ana@example.org\nBeto,")
    players = estandarte("roster", "import", file, "--json").json["players"]
    assert players == [{"name": "[red]Ana", "email": "ana@example.org"}, {"name": "Beto"}]
    assert "[red]Ana" in estandarte("roster", "import", file).out


def test_the_command_prints_on_a_terminal_that_lacks_a_players_letters(tmp_path):
    (file := tmp_path / "sheet").write_text(SIGN_UPS, encoding="utf-8")
    command = [sys.executable, "-c", "from estandarte.cli import main; main()", "roster", "import", file]
    run = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}, check=True)
    assert b"Ana Mu?oz" in run.stdout


def test_faults_and_warnings_are_in_the_readers_language(speak):
    speak("es")
    assert read_roster("Nombre,Facción\nAna,\n,Elfos").warnings == ("La fila 3 no tiene nombre y se ha omitido.",)
    with pytest.raises(BadInput, match="Fila 2: se abren unas comillas"):
        read_roster('Nombre\n"Ana')
