"""Whatever is done to a file, its reader gives a sound answer or BadInput. Seeded, so that a failure repeats."""

import json
import os
import re
from random import Random

import pytest

from estandarte.formats.armies import read_army
from estandarte.formats.documents import read_document
from estandarte.formats.errors import BadInput
from estandarte.formats.maps import read_map
from estandarte.formats.photos import read_photo
from estandarte.formats.positions import read_positions
from estandarte.formats.rosters import read_roster
from estandarte.formats.rulesets import read_ruleset, write_ruleset
from estandarte.formats.text import tidy
from estandarte.formats.veterans import read_veterans
from estandarte.formats.zips import unzip
from tests.formats import samples
from tests.formats.samples import GIDS, encoded, half_red, packed, tile_layer, tmj, tmx, workbook, zipped
from tests.formats.test_documents import League
from tests.seasons import HEROES_SHEET

TRIES = int(os.environ.get("DAMAGE_TRIES", "120"))
SCRAPS = [
    *(b"", b"-1", b"0", b"1e999", b"NaN", b"9" * 30, b"9" * 5000, b"null", b"[]", b"{}", b"\\ud800", b"\x1b[2J"),
    *(b'"', b",", b";", b"\t", b"\n", b" ", b"<", b"&", b"\xff", b"\0", b"*a", b"!!set ", b"? ", b"---", b"@"),
    *("²".encode(), "٣".encode(), "\u200b".encode(), "\u2028".encode()),
]
VALUES = [None, True, -1, 0, 2**70, 1.5, float("inf"), "", "x", "\ud800", "\x1b", [], {}, [[]], [None], {"\ud800": 1}]


def damaged(content, random):
    if content.startswith(b"PK") and random.random() < 0.8:
        members = unzip(content)
        name = random.choice([name for name in members if not name.startswith("docProps")])
        return zipped(members | {name: damaged(members[name], random)})
    if content.startswith(b"{") and random.random() < 0.7:
        return json.dumps(with_a_value_swapped(json.loads(content), random)).encode()
    for _ in range(random.choice([1, 1, 2, 6])):
        start = random.randint(0, len(content))
        end = start + random.choice([0, 1, 1, 4, 40, len(content)])
        if random.random() < 0.5 and (words := list(re.finditer(rb"\w+", content))):
            start, end = random.choice(words).span()
        scrap = random.choice([*SCRAPS, *[random.randbytes(min(end - start, 4))] * 6, content[start:end] * 2])
        content = content[:start] + scrap + content[end:]
    return content


def with_a_value_swapped(value, random):
    if not value or not isinstance(value, dict | list) or random.random() < 0.1:
        return random.choice(VALUES)
    keys = list(value) if isinstance(value, dict) else range(len(value))
    (key,) = random.choices(keys, [4 if isinstance(value[key], dict | list) else 1 for key in keys])
    value[key] = with_a_value_swapped(value[key], random)
    return value


def army(content):
    found = read_army(content)
    assert found.points == pytest.approx(sum(unit.points for unit in found.units))
    assert all(text == tidy(text) for unit in found.units for text in (unit.name, unit.section, *unit.equipment))


def grid(content):
    found = read_map(content)
    assert sum(mark.count for mark in found.marks) == found.width * found.height > 0
    board = found.board or read_map(content, {mark.id: "plain" for mark in found.unmatched}).board
    assert len(board.terrain) == board.width * board.height


def roster(content):
    assert all(player.name == tidy(player.name) != "" for player in read_roster(content).players)


def veterans(content):
    for company in read_veterans(content).companies.values():
        assert {item.bearer for item in company.items} <= {fighter.id for fighter in company.fighters if fighter.name}


def positions(content):
    assert all(founder.id and founder.home > 0 for founder in read_positions(content).founders)


def ruleset(content):
    rules = read_ruleset(content)
    assert read_ruleset(write_ruleset(rules)) == rules


def photo(content):
    assert read_photo(content).web.content.startswith(b"\xff\xd8")


def document(content):
    assert isinstance(read_document(content, League), League)


CHUNKS = [{"x": -3, "y": 0, "width": 3, "height": 2, "data": packed(GIDS, "zstd")}]
EXIF = b"Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0"
RULES = {"rounds": 9, "banners": {"main": {"budget": 5}}, "item_categories": [{"id": "a", "name": {"es": "Arma"}}]}
RULESET = {"format": "estandarte-ruleset", "version": 1, "rules": RULES}
FILES = {
    "new recruit": (army, samples.new_recruit()),
    "ros": (army, samples.ros()),
    "rosz": (army, zipped({"a.ros": samples.ros()})),
    "builder json": (army, samples.BUILDER_JSON),
    "builder text": (army, samples.BUILDER_TEXT.encode()),
    "letters": (grid, b"Mapa uno\n..f~\nm.h~\n~~..\n"),
    "names": (grid, b",1,2\n1,agua,bosque\n2,hill,plain\n"),
    "painted": (grid, workbook([["f", 2], ["agua", None]], paint={"B1": "00FF00", "B2": "0000FF"})),
    "territories": (grid, "Nº;Nombre;Terreno;Vecinos;Renombre\n1;Vado;bosque;Mina y 3\n2;Mina;;;5\n3;Soto".encode()),
    "tmx": (grid, tmx()),
    "tmj": (grid, tmj(tile_layer(GIDS), tile_layer(packed(GIDS, "gzip"), encoding="base64", compression="gzip"))),
    "infinite": (grid, tmj(tile_layer(chunks=CHUNKS, encoding="base64", compression="zstd"), infinite=True)),
    "sign-ups": (roster, samples.SIGN_UPS.encode()),
    "pasted": (roster, b"1. Ana <ana@example.org>\nBeto\n"),
    "workbook": (roster, workbook([["Nombre", "Correo"], ["Ana", "ana@example.org"]])),
    "positions": (positions, b"Name;Home;Squares;Sites;Gold;Milestones;Home lost\nAna;5;1-4 7;9 city 2;3;forge;no\n"),
    "veterans": (veterans, HEROES_SHEET.encode()),
    "ruleset": (ruleset, json.dumps(RULESET).encode()),
    "yaml": (document, b"generals:\n  ana: &a {home: 1, squares: [2, 3]}\n  beto: *a\nworks:\n  2: city\n"),
    "json": (document, b'{"generals": {"ana": {"home": 1, "squares": [2]}}, "works": {"2": "city"}}'),
    **{kind: (photo, encoded(half_red(), kind, exif=EXIF)) for kind in ("JPEG", "PNG", "WEBP", "GIF")},
}


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_is_read_soundly_or_refused_in_words(name):
    check, content = FILES[name]
    check(content)
    messages = []
    for seed in range(TRIES):
        try:
            check(damaged(content, Random(seed)))
        except BadInput as fault:
            messages.append(str(fault))
        except Exception as error:
            error.add_note(f"with seed {seed}")
            raise
    assert messages
    assert all(message.isprintable() for message in messages), [text for text in messages if not text.isprintable()]
