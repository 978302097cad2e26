import csv
import io

from openpyxl import load_workbook

from estandarte.campaign import renown
from tests.data.season import play


def test_the_standings_come_as_numbers_that_add_up_and_names_that_stay_text(club, cast):
    play(club, 4)
    club.league.seats.filter(general="g1").update(name="=SUM(A1)")
    assert club.url("standings_sheet", "xlsx") in club.get(None, "standings").content.decode()
    sheet = load_workbook(io.BytesIO(club.get(None, "standings_sheet", "xlsx").content)).active
    header, *rows = sheet.values
    assert header[:4] == ("Rank", "General", "Faction", "Renown")
    assert [row[3] for row in rows] == [place.score.renown for place in renown.standings(club.state)]
    assert all(sum(row[7:]) == row[3] for row in rows)
    assert [cell.data_type for cell in sheet["B"] if cell.value == "=SUM(A1)"] == ["s"]


def test_each_ledger_ends_at_its_treasury_in_a_csv_that_a_spanish_excel_opens(club, cast, client_for):
    play(club, 4)

    def rows(**query):
        content = client_for(None, "es").get(club.url("ledgers_sheet", "csv"), query).content
        assert content.startswith(b"\xef\xbb\xbf")
        headings, *lines = csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=";")
        assert headings == ["General", "Jornada", "Concepto", "Recursos", "Saldo", "Regla"]
        return lines

    treasuries = {seat.name: club.state.generals[seat.general].resources for seat in club.league.seats.all()}
    assert {row[0]: int(row[4]) for row in rows()} == treasuries
    assert {row[0] for row in rows(general="g2")} == {"Íñigo Núñez"}
    assert sum(int(row[3]) for row in rows(general="g2")) == treasuries["Íñigo Núñez"]
    assert club.get(None, "ledgers_sheet", "csv", general="g9").status_code == 404
