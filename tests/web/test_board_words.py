"""A league's pages say square, hexagon or region, as its board is."""

import re
from html import unescape
from math import inf

import pytest
from msgspec.structs import replace

from estandarte.campaign.board import Shape
from estandarte.locale import catalogue
from estandarte.locale.board_words import HEXAGONS, REGIONS, SQUARES, TERRITORIES, is_about_any_board, reword
from tests.cartography.scenes import as_regions
from tests.crawling import crawl
from tests.league import BOARD, Club, words

NOUNS = {
    "es": {SQUARES: "casilla", HEXAGONS: "hexágono", REGIONS: "regi[óo]n"},
    "en": {SQUARES: "square", HEXAGONS: "hexagon", REGIONS: "region"},
}
BOARDS = {
    HEXAGONS: (replace(BOARD, shape=Shape.HEX_ROWS_ODD), None),
    REGIONS: as_regions(BOARD),
}


@pytest.mark.parametrize(
    ("text", "board", "said"),
    [
        ("Toca una casilla para ver qué hay en [ella|él].", SQUARES, "Toca una casilla para ver qué hay en ella."),
        ("Toca una casilla para ver qué hay en [ella|él].", HEXAGONS, "Toca un hexágono para ver qué hay en él."),
        ("Toca una casilla para ver qué hay en [ella|él].", REGIONS, "Toca una región para ver qué hay en ella."),
        ("Van a la casilla libre más próxima.", HEXAGONS, "Van al hexágono libre más próximo."),
        ("Llegar a la %(square)s cuesta", HEXAGONS, "Llegar al %(square)s cuesta"),
        ("Van a la casilla libre más próxima.", TERRITORIES, "Van al territorio libre más próximo."),
        ("%(count)s regiones", TERRITORIES, "%(count)s territorios"),
        ("Region %(number)s", TERRITORIES, "Territory %(number)s"),
        ("Tienes regiones sin guardar.", TERRITORIES, "Tienes regiones sin guardar."),
        ("Squares: %(squares)s", REGIONS, "Regions: %(squares)s"),
    ],
)
def test_a_message_is_reworded_for_its_board(text, board, said):
    assert reword(text, board) == said


def spanish_for(board):
    for message in catalogue.read(catalogue.SOURCE):
        if is_about_any_board(str(message.id), message.context):
            for text in [message.string] if isinstance(message.string, str) else message.string:
                yield message, reword(text, board)


def test_no_feminine_word_is_left_beside_a_hexagon():
    before, after = r"\b(?:las?|unas?|es[t]?as?|tod[a]s?|otras?) hexágono", r"hexágonos? (?:en|a|de|por) las? que\b"
    assert [text for _, text in spanish_for(HEXAGONS) if re.search(f"{before}|{after}", text, re.IGNORECASE)] == []


def test_no_message_leaves_its_plural_to_the_reader():
    texts = (f"{message.id} {text}" for message, text in spanish_for(SQUARES))
    assert [text for text in texts if re.search(r"\w\(e?s\)", text)] == []


def read_aloud(body):
    """With what only a screen reader or a script says."""
    markup = body.decode()
    spoken = re.findall(r'(?:aria-label|title|alt|placeholder|data-label[\w-]*)="([^"]*)"', markup)
    return unescape(" ".join([re.sub(r"<[^>]+>", " ", markup), *spoken]))


@pytest.mark.heavy
@pytest.mark.parametrize(("board", "language"), [(HEXAGONS, "es"), (REGIONS, "en")])
def test_every_page_calls_a_place_what_it_is(cast, clock, client_for, scale, board, language):
    club = Club(cast, clock, client_for, board=BOARDS[board][0], layout=BOARDS[board][1])
    club.order(cast.marta, "charge 23 24 25")
    for _phase in ("orders", "battles"):
        club.reach_deadline()
    club.league.directors.add(cast.marta)
    cast.marta.language = language
    cast.marta.save()
    reached = crawl(client_for(cast.marta, language), club.url(), alike=scale(2, inf))
    pages = {
        address: read_aloud(body)
        for address, (_status, body) in reached.items()
        if address.startswith(club.url()) and isinstance(body, bytes) and b"<html" in body
    }
    nouns = NOUNS[language]
    others = "|".join(noun for other, noun in nouns.items() if other != board)
    wrong = {
        address: found
        for address, text in pages.items()
        if "/picture/" not in address  # it offers each kind of board
        and (found := re.findall(rf".{{0,30}}(?:\b(?:{others})(?:e?s)?\b|\w\(e?s\)|\w\|\w).{{0,30}}", text, re.I))
    }
    assert wrong == {}
    assert sum(bool(re.search(nouns[board], text, re.IGNORECASE)) for text in pages.values()) > 10


def test_what_people_typed_is_not_reworded(cast, clock, client_for):
    club = Club(cast, clock, client_for, name="Red square", board=BOARDS[HEXAGONS][0])
    page = words(club.get(cast.marta, "map", square=22))
    assert "Red square" in page
    assert "Hexagon 22" in page
