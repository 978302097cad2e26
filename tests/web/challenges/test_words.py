"""No page of a challenge league fails, or speaks of marching."""

import html
import re

import pytest

from estandarte.campaign.challenges.plans import NewSite
from estandarte.campaign.ruleset import ConstructionKind
from estandarte.campaign.state import Ending, Result
from tests.challenges import ChallengeClub
from tests.crawling import crawl
from tests.league import words

pytestmark = pytest.mark.heavy

MARCHING = re.compile(
    r"\b(banners?|orders|(?:an|any|your|saved|every|no) order|ordered|charge[sd]?|march(?:es|ed|ing)|raids?|flee|fled"
    r"|resolution|(?:un)?resolved|movement)\b",
    re.IGNORECASE,
)

# Deeds and wounds at the gaming table, which are the club's own text; and the departure from La Liga's rules.
NOT_OF_THE_MAP = re.compile("Banner taker|of combat|first charge|charge roll|1 to movement|^By marching$")


def marching_words(club, user):
    """With the words around each, and the first page that has it."""
    found = {}
    for address, (status, body) in crawl(club.client_for(user, "en"), club.url()).items():
        assert status in (200, 302), address
        if address.startswith(club.url()) and isinstance(body, bytes) and b"<html" in body:
            for line in html.unescape(re.sub(r"<[^>]+>", "\n", body.decode())).splitlines():
                if MARCHING.search(line) and not NOT_OF_THE_MAP.search(line.strip()):
                    found.setdefault(line.strip(), address)
    return found


def test_no_page_of_a_director_who_plays_speaks_of_marching(cast, clock, client_for):
    club = ChallengeClub(cast, clock, client_for, founders={"marta": {"resources": 20}})
    club.win("g1", "g2", stake=23)
    club.plan("g1", 12, 55, site=NewSite(ConstructionKind.FORTRESS, 23))
    club.reach_deadline()
    club.answer("g3", club.challenge("g1", "g3", stake=24))
    club.challenge("g2", "g1", played=Result(Ending.DRAWN))
    club.challenge("g4", None, stake=56)
    club.league.directors.add(cast.marta)
    found = marching_words(club, cast.marta)
    assert not found, "\n".join(f"{address}: {line}" for line, address in found.items())


def test_a_marching_leagues_home_would_be_noticed(club, cast):
    assert MARCHING.search(words(club.get(cast.marta)))
