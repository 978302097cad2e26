import csv
import io
from datetime import UTC, datetime

import openpyxl
import pytest

from estandarte.formats.rosters import read_roster
from estandarte.formats.spreadsheets import write_csv, write_xlsx

FORMULAS = ["=1+1", "+34 600", "-2+3", "@SUM(A1)", " =1+1", "\t=1+1"]


def opened(sheets):
    return openpyxl.load_workbook(io.BytesIO(write_xlsx(sheets)))


def test_csv_has_a_bom_quoted_text_and_bare_numbers():
    assert write_csv([["Muñoz;=1", -3, 2.5]]) == '\ufeff"Muñoz;=1",-3,2.5\r\n'.encode()


def test_csv_for_a_spanish_excel_has_semicolons_and_decimal_commas():
    assert write_csv([["Ana", -3, -2.5]], decimal_comma=True).decode("utf-8-sig") == '"Ana";-3;"-2,5"\r\n'


@pytest.mark.parametrize("text", [*FORMULAS, "\0=1+1"])
def test_text_like_a_formula_is_marked_as_text_in_csv(text):
    assert next(csv.reader(io.StringIO(write_csv([[text]]).decode("utf-8-sig")))) == ["'" + text.strip("\0")]


def test_text_stays_text_and_numbers_stay_numbers_in_xlsx():
    texts = [*FORMULAS, "#N/A", "007"]
    (row,) = opened({"Hoja": [[*texts, -3, 2.5]]}).active.rows
    assert [(cell.value, cell.data_type) for cell in row] == [*((text, "s") for text in texts), (-3, "n"), (2.5, "n")]


def test_characters_that_a_workbook_cannot_hold_are_dropped_and_times_keep_their_clock():
    when = datetime(2026, 3, 1, 21, 30, tzinfo=UTC)
    (row,) = opened({"Hoja": [["A\0n\ud800a\x0bPaz\uffff", None, when]]}).active.values
    assert row == ("Ana Paz", None, when.replace(tzinfo=None))


def test_any_name_can_title_a_sheet():
    titles = opened({"'a/b?'": [], "A:B": [], "": [], "x" * 40: [], "x" * 41: []}).sheetnames
    assert titles == ["a b", "A B 2", "-", "x" * 31, "x" * 26 + " 2"]


def test_our_own_exports_can_be_imported_again():
    rows = [["Nombre"], ["=Ana"], ['"Beto", el; Rojo']]
    for content in write_csv(rows), write_csv(rows, decimal_comma=True), write_xlsx({"Hoja": rows}):
        assert [[player.name] for player in read_roster(content).players] == rows[1:]
