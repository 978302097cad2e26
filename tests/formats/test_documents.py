"""Text, documents and containers: what every reader stands on."""

import zipfile
from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from estandarte.formats.documents import read_document
from estandarte.formats.errors import BadInput
from estandarte.formats.text import decode, fold, tidy
from estandarte.formats.xml_and_json import parse_json, parse_xml
from estandarte.formats.zips import unzip
from tests.formats.samples import zipped


class General(Struct, forbid_unknown_fields=True):
    home: int
    squares: list[int] = []


class League(Struct, forbid_unknown_fields=True):
    generals: dict[str, General]
    works: dict[int, str] = {}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_text_is_read_in_any_usual_encoding(encoding):
    assert decode("montaña\r\n€\r".encode(encoding)) == "montaña\n€\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "text", [".,h,f,~\nm,.,.,~\n~,~,f,.\n", "m;m;.;m;~;m;.;h\n.;h;~;f;m;f;.;.\n" * 3 + "\n", "João"]
)
def test_text_that_is_short_or_in_no_language_is_not_taken_for_chinese(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_tidy_text_has_no_controls_or_hidden_marks_but_keeps_its_emoji():
    assert tidy("\x1b[32m A\x1bna\u202e\xa0\n Pe\u200bn\u0303a 🏴\u200d☠ ") == "Ana Peña 🏴\u200d☠"
    assert fold(" MONTAÑA ") == "montana"


def test_yaml_and_json_give_the_same_value():
    league = League({"ana": General(1)}, {2: "city"})
    assert read_document(b"generals:\n  ana: {home: 1, squares: }\nworks: {2: city}", League) == league
    assert read_document(b'{"generals": {"ana": {"home": 1}}, "works": {"2": "city"}}', League) == league


def test_yaml_pasted_from_a_chat_may_have_a_fence_and_hard_spaces():
    pasted = "```yaml\ngenerals:\n  ana: {home: 1}\n```".replace(" ", "\xa0")
    assert read_document(pasted.encode(), League) == League({"ana": General(1)})


LAUGHS = "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9))
FAULTS = {
    "line 3, generals.ana.hom: unknown key; did you mean “home”": "generals:\n  ana:\n    hom: 1",
    r"line 2, generals.ana.squares\[1\]": "generals:\n  ana: {home: 1, squares: [1, x]}",
    "works.x: this key must be a whole number": "generals: {}\nworks: {x: city}",
    "line 2, YAML is indented with spaces": "generals:\n\tana: 1",
    "“generals” is given twice": '{"generals": {}, "generals": {}}',
    "cannot be read": "generals: 2026-13-45",
    "more than 100 levels": "[" * 5000,
    "nested more than": "a: &a [1, *a]",
    "more than 10000 values": LAUGHS,
    "line 2, there is a control character": "generals:\n  a\x12: 1",
    "surrogates not allowed": '{"\\ud800": 1}',
    "128 KB for YAML": "- 1\n" * 40_000,
    "is empty": " ",
    "not a text file": "\0\1\2\0\0",
    "limit of 1 MB": " " * (2**20 + 1),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_in_a_document_names_its_place_and_cause(message):
    with pytest.raises(BadInput, match=message):
        read_document(FAULTS[message].encode(), League)


class Kit(Struct):
    name: Annotated[str, Meta(min_length=1, max_length=4)] = "a"
    size: Annotated[int, Meta(ge=1, le=9)] | None = None
    fast: bool = False
    damage: tuple[int, int, int] = (1, 2, 3)
    parts: Annotated[list[General], Meta(max_length=1)] = []
    either: int | str = 0
    seat: Literal[0, 1] = 0
    side: Literal["red", "blue"] = "red"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("size: 12", "size: expected a whole number from 1 to 9, and found 12"),
        ("size: 1,5", "size: expected a whole number from 1 to 9, and found the text “1,5”"),
        ("name: ''", "name: expected text with a length from 1 to 4, and found nothing"),
        ("name: true", "name: expected text with a length from 1 to 4, and found true"),
        ("fast: sí", "fast: expected true or false, and found the text “sí”"),
        ("damage: [1, 2]", "damage: expected a list of 3, and found a list of 2"),
        ("damage: [1, x, 3]", "damage[1]: expected a whole number, and found the text “x”"),
        ("parts: {home: 1}", "parts: expected a list with a length up to 1, and found keys with values"),
        ("parts: [{squares: []}]", "parts[0]: the key “home” is missing"),
        ("parts: [7]", "parts[0]: expected keys with values, and found 7"),
        ("seat: '1'", "seat: expected 0 or 1, and found the text “1”"),
        ("side: green", "side: “green” is not one of red, blue"),
        ("either: 1.5", "either: expected a whole number or text, and found 1.5"),
    ],
)
def test_a_value_of_the_wrong_kind_is_told_what_was_expected(text, message):
    with pytest.raises(BadInput) as refusal:
        read_document(text.encode(), Kit)
    assert str(refusal.value) == f"line 1, {message}"


def test_spaces_around_a_keyword_do_not_count():
    assert read_document(b'{"side": "blue "}', Kit) == Kit(side="blue")


def test_what_was_expected_is_said_in_spanish_too(speak):
    speak("es")
    with pytest.raises(BadInput, match="size: se esperaba un número entero de 1 a 9, y hay 12"):
        read_document(b"size: 12", Kit)


@pytest.mark.parametrize(("parse", "opening", "closing"), [(parse_xml, "<a>", "</a>"), (parse_json, "[", "]")])
def test_nesting_stops_at_a_hundred_levels(parse, opening, closing):
    assert len(parse(opening * 100 + "1" + closing * 100)) == 1
    for depth in 101, 100_000:
        with pytest.raises(BadInput, match="more than 100 levels"):
            parse(opening * depth + "1" + closing * depth)


@pytest.mark.parametrize(("parse", "element"), [(parse_xml, "<a/>"), (parse_json, "{},")])
def test_a_flood_of_elements_is_refused_before_it_is_parsed(parse, element):
    with pytest.raises(BadInput, match="more than 300000 values"):
        parse(element * 300_001)


def test_an_archive_stops_at_fifty_megabytes_unpacked():
    with pytest.raises(BadInput, match="limit of 50 MB"):
        unzip(zipped({"a": bytes(50 * 2**20 + 1)}))


def test_an_archive_that_understates_its_size_is_not_unpacked_further():
    archive = zipped({"a": bytes(100_000)}).replace((100_000).to_bytes(4, "little"), (10).to_bytes(4, "little"))
    with pytest.raises(BadInput, match="damaged"):
        unzip(archive)


def test_a_compression_that_cannot_be_bounded_is_refused():
    with pytest.raises(BadInput, match="unusual compression"):
        unzip(zipped({"a": b"a"}, zipfile.ZIP_BZIP2))
