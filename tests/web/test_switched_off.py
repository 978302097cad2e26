"""What a league does without is on none of its pages."""

import html
import re
from random import Random

import pytest

from tests.challenges import ChallengeClub
from tests.crawling import crawl
from tests.data.season import play
from tests.league import Club
from tests.marks import slow
from tests.switched_off import words_left_out
from tests.teams import SIDES, close_round, name_teams

pytestmark = pytest.mark.heavy

APART = ("heroes alliances playoff", "forge pairings", "quests narrative", "resources")
SWITCHBOARD = re.compile(r"/(parts|ending)/$")  # where a director switches them on again


def without(parts):
    return dict(("playoff_places", 0) if part == "playoff" else (f"has_{part}", False) for part in parts.split())


ALL = without(" ".join(APART))


def text_of(body):
    """What is read out too: labels, titles and placeholders."""
    markup = re.sub(r"<script.*?</script>", " ", body.decode(), flags=re.DOTALL)
    spoken = re.findall(r' (?:aria-label|title|alt|placeholder|content|data-label|data-confirm)="([^"]*)"', markup)
    return " ".join(html.unescape(" ".join([re.sub(r"<[^>]+>", " ", markup), *spoken])).split())


def slips(club, rules, language):
    """A line for each thing said, with an address that says it."""
    found = crawl(club.client_for(club.cast.marta, language), club.url(), alike=2)
    assert [address for address, (status, _body) in found.items() if status >= 400] == []
    pages = {
        address: text_of(body)
        for address, (_status, body) in found.items()
        if address.startswith(club.url()) and isinstance(body, bytes) and b"<html" in body
        if not SWITCHBOARD.search(address)
    }
    assert len(pages) > 25
    first = {said: address for address, text in pages.items() for said in words_left_out(rules, language, text)}
    return "".join(f"{address}: {said}\n" for said, address in first.items())


def season(cast, clock, client_for, off):
    """Marta directs too. It stops in the second round's battles."""
    club = Club(cast, clock, client_for, rounds=2, **off)
    club.league.directors.add(cast.marta)
    play(club, 3)
    return club


def test_with_everything_off_no_page_has_a_word_of_it_during_the_season_or_after(cast, clock, client_for):
    club = season(cast, clock, client_for, ALL)
    during = slips(club, club.state.rules, "en")
    play(club, 1, Random(1))
    assert club.state.season_over
    found = during + slips(club, club.state.rules, "es")
    assert not found, found


def test_nor_has_any_page_of_a_league_of_teams_and_challenges(cast, clock, client_for):
    founders = {role: {"team": team} for role, team in SIDES.items()}
    club = ChallengeClub(cast, clock, client_for, founders=founders, **ALL)
    name_teams(club.league, cast.director)
    club.league.directors.add(cast.marta)
    club.win("g1", "g2", stake=23)
    close_round(club)
    club.win("g2", "g1", stake=24)
    club.answer("g1", club.challenge("g3", "g1"))
    found = slips(club, club.state.rules, "es")
    assert not found, found


@pytest.mark.parametrize("parts", [APART[0], *slow(*APART[1:])])
def test_with_a_part_off_and_those_it_touches_on_no_page_has_a_word_of_it(cast, clock, client_for, scale, parts):
    club = season(cast, clock, client_for, without(parts))
    found = "".join(slips(club, club.state.rules, language) for language in scale(["es"], ["es", "en"]))
    assert not found, found
