"""Past a stated limit, every reader refuses within a second of CPU and 100 MB."""

import io
import json
import struct
import zipfile
import zlib
from functools import partial

import openpyxl
import pytest
from openpyxl.styles import PatternFill
from openpyxl.xml.constants import SHEET_MAIN_NS

from estandarte.campaign.ruleset import Ruleset
from estandarte.formats import exports
from estandarte.formats.armies import read_army
from estandarte.formats.documents import SCRIPT_LIMITS, read_document
from estandarte.formats.generals import read_board
from estandarte.formats.maps import read_map
from estandarte.formats.maps.pictures import read_picture
from estandarte.formats.photos import read_photo
from estandarte.formats.positions import read_positions
from estandarte.formats.rosters import read_roster
from estandarte.formats.rulesets import read_ruleset, write_ruleset
from estandarte.formats.timing import read_crew
from estandarte.formats.veterans import read_veterans
from estandarte.formats.zips import unzip
from estandarte.web.archives.games import EncounterImport, GeneralsImport
from estandarte.web.archives.league_tables import TABLES
from estandarte.web.archives.leagues import LeagueImport
from estandarte.web.backups import reading, saving
from estandarte.web.backups.manifest import MANIFEST, member
from estandarte.web.backups.schema import USER
from tests.cap import refusal_under_cap
from tests.command_line import estandarte
from tests.formats import samples

pytestmark = [pytest.mark.heavy, pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")]

MB = 1 << 20


def zipped(members):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bundle:
        for name, content in members.items():
            bundle.writestr(name, content)
    return stream.getvalue()


def zip_of_entries(count):
    directory = (b"PK\1\2" + bytes(24) + struct.pack("<H", 1) + bytes(16) + b"a") * count
    return b"PK\3\4" + directory + b"PK\5\6" + struct.pack("<4H2LH", 0, 0, 0xFFFE, 0xFFFE, len(directory), 4, 0)


def png(width, height):
    def chunk(kind, content):
        return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))

    header, rows = struct.pack(">2I5B", width, height, 1, 0, 0, 0, 0), bytes(height * (1 + (width + 7) // 8))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 1)) + chunk(b"IEND", b"")


def export(lines, records, name="journal"):
    manifest = {"format": 1, "kind": "generals", "release": "1.0", "exported_at": "2030-01-01T00:00:00Z"}
    members = {f"{name}.jsonl": lines, "players.jsonl": "{}"}
    return zipped({exports.MANIFEST: json.dumps(manifest | {"lists": {name: records}}), **members})


def read_export(content, kind=GeneralsImport):
    archive = exports.Archive(io.BytesIO(content), 256 * MB)
    if kind is GeneralsImport:
        archive.manifest.lists["players"] = 1  # the other kinds would take that list for a later release's
    kind(archive)


def read_script(content):
    read_document(content, object, SCRIPT_LIMITS)


def doubling(form):
    return ("a0: &a0 {k: 1}\n" + "".join(f"a{n + 1}: &a{n + 1} {form % (n, n)}\n" for n in range(60))).encode()


def workbook(sheet):
    return zipped({"xl/workbook.xml": "<workbook/>", "xl/worksheets/sheet1.xml": sheet})


def saved_workbook(header, row, count):
    """One that opens. In `row`, a text is a cell's value, and None is a cell with paint alone."""
    book = openpyxl.Workbook()
    book.active["A1"].fill = PatternFill("solid", fgColor="00AA00")
    book.save(stream := io.BytesIO())

    def line(cells):
        written = (f'<c t="inlineStr"><is><t>{cell}</t></is></c>' if cell else '<c s="1"/>' for cell in cells)
        return f"<row>{''.join(written)}</row>"

    cells = rows(line(header), line(row), count).decode()
    sheet = f'<worksheet xmlns="{SHEET_MAIN_NS}"><dimension ref="A1"/><sheetData>{cells}</sheetData></worksheet>'
    return zipped(unzip(stream.getvalue()) | {"xl/worksheets/sheet1.xml": sheet})


def rows(header, form, count):
    return (header + "".join(form % {"n": number} for number in range(count))).encode()


def tiled(side):
    return json.dumps({"width": side, "height": side, "layers": [{"data": [1]}]}).encode()


DOCUMENTS = (read_board, read_ruleset, partial(read_crew, word=str))
SHEETS = (read_map, read_roster, read_positions, read_veterans)
PLAYERS = (read_roster, read_positions)
GAMES = (read_export, partial(read_export, kind=EncounterImport))
LEAGUE = (partial(read_export, kind=LeagueImport),)
PICTURES = (read_photo, read_picture)

# What is wrong with the file: its readers, the file, and words of the refusal.
FILES = {
    "510 KB of YAML": (DOCUMENTS, lambda: b"a: [" + b"x," * 261_000 + b"]", "10000 values"),
    "120 KB of YAML items": (DOCUMENTS[:1], lambda: b"- x\n" * 30_000, "10000 values"),
    "long YAML": ((*DOCUMENTS, read_script), lambda: b"- x\n" * 250_000, "KB for YAML"),
    "doubling aliases": ((*DOCUMENTS, read_script), lambda: doubling("[*a%d, *a%d]"), "values"),
    "doubling merges": ((*DOCUMENTS, read_script), lambda: doubling("{<<: [*a%d, *a%d]}"), "values"),
    "deep YAML": ((read_board, read_script), lambda: b"a: " + b"[" * 9000, "100 levels"),
    "deep JSON": ((*DOCUMENTS, read_map, read_army), lambda: b"[" * 9000, "100 levels"),
    "many JSON objects": ((read_script, read_map, read_army), lambda: b"[" + b"{}," * (3 * MB) + b"{}]", "values"),
    "11 MB": ((*DOCUMENTS, *SHEETS, read_army, read_script), lambda: b"a" * (11 * MB), "MB"),
    "deep XML": ((read_map, read_army), lambda: b"<roster>" + b"<a>" * 200_000, "100 levels"),
    "many XML elements": ((read_map, read_army), lambda: b"<roster>" + b"<a/>" * (2 * MB), "300000 values"),
    "many zipped XML elements": ((read_army,), lambda: zipped({"a.ros": "<roster>€" + "<a/>" * (12 * MB)}), "300000"),
    "60 MB zipped": ((*SHEETS, read_army), lambda: zipped({"a.csv": bytes(60 * MB)}), "50 MB"),
    "a 49 MB CSV zipped": ((read_roster,), lambda: zipped({"a.csv": b"a,b\n" * (49 * MB // 4)}), "10 MB"),
    "200,000 files": ((*SHEETS, read_army, read_export), lambda: zip_of_entries(200_000), "files"),
    "many heroes": ((read_veterans,), lambda: rows("General,Name\n", "Ana,Grom %(n)d\n", 9000), "3000 rows"),
    "many cells": (SHEETS, lambda: b"a,b\n" * (2 * MB), "cells"),
    "one long row": (SHEETS, lambda: b"a," * (4 * MB), "cell"),
    "many workbook cells": (SHEETS, lambda: workbook(b"<c></c>" * (7 * MB)), "cells"),
    "many workbook elements": (SHEETS, lambda: workbook(b"<a/>" * (12 * MB)), "values"),
    "a wide grid": ((read_map,), lambda: (b"." * 440 + b"\n") * 440, "squares"),
    "a huge grid": ((read_map,), lambda: (b"." * 3000 + b"\n") * 3000, "squares"),
    "a huge Tiled map": ((read_map,), lambda: tiled(60_000), "squares"),
    "many territories": ((read_map,), lambda: rows("name,borders\n", "T%(n)d,T0\n", 9990), "territories"),
    "many players": (PLAYERS, lambda: rows("name,home\n", "P%(n)d,1\n", 9990), "players"),
    "many generals with heroes": ((read_veterans,), lambda: rows("General,Name\n", "G%(n)d,A\n", 2990), "players"),
    "many listed squares": ((read_positions,), lambda: rows("name,home,land\n", "P%(n)d,1,1-40000\n", 900), "squares"),
    "a workbook of many players": (PLAYERS, lambda: saved_workbook(["name", "home"], ["P%(n)d", "1"], 4000), "players"),
    "a workbook of many territories": (
        (read_map,),
        lambda: saved_workbook(["name", "borders", "note"], ["T%(n)d", "T0", "Note %(n)d"], 4000),
        "territories",
    ),
    "a workbook of many rows": (SHEETS, lambda: saved_workbook(["name"], ["P%(n)d"], 49_000), "10000 rows"),
    "a wide workbook": (SHEETS, lambda: saved_workbook(["name"], ["P%(n)d"] * 90, 1001), "50000 filled"),
    "a painted workbook": ((read_map,), lambda: saved_workbook([None], [None] * 440, 440), "50000 filled"),
    "many rows": (SHEETS, lambda: rows("name,borders\n", "T%(n)d,T0\n", 90_000), "10000 rows"),
    "many brackets": (DOCUMENTS[:1], lambda: (b"- " + b"[" * 98 + b"]" * 98 + b"\n") * 600, "values"),
    "comments, then items": (DOCUMENTS[:1], lambda: b"#\n" * 45_000 + b"-\n" * 11_000, "10000 values"),
    "many units": ((read_army,), lambda: rows("", "Unit %(n)d [10 pts]\n", 8000), "limit"),
    "long text": ((read_army,), lambda: b"Unit [10 pts]\n" * 700_000, "limit"),
    "one long line": ((read_army,), lambda: b"Unit, " * MB, "limit"),
    "long accented text": ((read_army,), lambda: "ñu a\u0301\n".encode() * MB, "limit"),
    "1 x 25,000,000": (PICTURES, lambda: png(1, 25_000_000), "1 × 25000000"),
    "25,000,000 x 1": (PICTURES, lambda: png(25_000_000, 1), "25000000 × 1"),
    "64 megapixels": (PICTURES, lambda: png(8000, 8000), "megapixels"),
    "a 41 MB picture": (PICTURES, lambda: png(200, 200).ljust(41 * MB), "MB"),
    "40 million entries": ((*GAMES, *LEAGUE), lambda: export(b"{}\n" * 40_000_000, 40_000_000), "500000 records"),
    "more entries than stated": (GAMES, lambda: export(b"{}\n" * 40_000_000, 400_000), "journal.jsonl"),
    "a long entry": (GAMES, lambda: export(b"[" * (100 * MB), 1), "16 MB"),
    "an entry of many values": (GAMES, lambda: export(b"{}," * (5 * MB), 1), "2000000 values"),
    "more rows than stated": (LEAGUE, lambda: export(b"{}\n" * 10_000_000, 1, TABLES[0].name), ".jsonl"),
    "a row of many values": (LEAGUE, lambda: export(b"{}," * (5 * MB), 1, TABLES[0].name), "2000000 values"),
    "long lists": ((*GAMES, *LEAGUE), lambda: export(bytes(129 * MB), 1), "128 MB"),
}


@pytest.mark.parametrize("fault", FILES)
def test_a_file_past_a_limit_is_refused_under_the_cap(fault):
    readers, make, words = FILES[fault]
    content = make()
    refusals = [refusal_under_cap(read, content) for read in readers]
    assert all(words in refusal for refusal in refusals), refusals


@pytest.mark.parametrize(
    ("command", "first_sheet", "key", "found"),
    [
        ("map", [list(".f"), list("~.")], "rows", [".f", "~."]),
        ("roster", [["name"], ["Ana"]], "headers", {"name": "name"}),
    ],
)
def test_a_command_reads_a_workbook_as_full_as_it_did_in_the_first_release(tmp_path, command, first_sheet, key, found):
    (file := tmp_path / "club.xlsx").write_bytes(samples.workbook(first_sheet, [[7] * 5] * 10_001))
    assert estandarte(command, "import", file, "--json").json[key] == found


def check_backup(file):
    with reading.opened(file) as backup:
        backup.check()


@pytest.mark.parametrize(
    ("name", "unit", "words"),
    [(MANIFEST, b"    ", "32 MB"), (member(USER), b"[[[[", "32 MB"), (member(USER), b"[] \n", "damaged, in tables")],
    ids=["manifest", "long row", "more rows than stated"],
)
def test_a_backup_past_a_limit_is_refused_under_the_cap(transactional_db, tmp_path, speak, name, unit, words):
    speak("en")
    saving.save(file := tmp_path / "site.zip")
    with zipfile.ZipFile(file) as bundle:
        members = {name: bundle.read(name) for name in bundle.namelist()}
    check_backup(file)
    file.write_bytes(zipped(members | {name: unit * (30 * MB)}))
    assert words in refusal_under_cap(check_backup, file)


def test_the_cap_stops_a_reader_that_takes_too_long_or_too_much():
    assert refusal_under_cap(sum, range(10**12)) == "KILLED by SIGPROF"
    assert refusal_under_cap(bytearray, 300 * MB) == "RAISED MemoryError"
    assert refusal_under_cap(read_ruleset, write_ruleset(Ruleset())) == "ACCEPTED"
