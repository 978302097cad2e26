"""A past round costs the same in a season of any length, and what is folded away is fetched when it is opened."""

import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from estandarte.campaign.close import RoundClosed
from estandarte.campaign.reports import ReportResult
from estandarte.campaign.state import Ending, Result
from estandarte.campaign.treasury import Booked
from estandarte.web.journal import Engine
from estandarte.web.league.history import whole_season
from estandarte.web.league.store import journal
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Entry
from tests.league import words
from tests.teams import close_round


@pytest.fixture
def season(club, cast):
    """Five closed rounds. Marta won battle 1 of the second."""
    close_round(club)
    club.order(cast.marta, "charge 23 24 25")
    club.reach_deadline()
    club.submit(ReportResult(1, "g1", Result(Ending.WON, "g1")))
    for _round in range(4):
        close_round(club)
    return club


def test_a_past_rounds_pages_decode_no_entry_of_another_round(season, monkeypatch):
    read, decode = [], Engine.read
    monkeypatch.setattr(Engine, "read", lambda engine, text: read.append(text) or decode(engine, text))
    for page in (("battle", 2, 1), ("sheet", 2, 1), ("battles", 2), ("round", 2), ("chronicle", 2)):
        journal.states.forget()
        assert "Marta" in words(season.get(None, *page))
    assert set(Entry.objects.filter(body__in=read).values_list("chapter", flat=True)) == {2}


@pytest.mark.skipif(connection.vendor != "sqlite", reason="the plan is SQLite's")
def test_a_rounds_entries_are_found_without_walking_the_season(season):
    with CaptureQueriesContext(connection) as queries:
        season.get(None, "battle", 2, 1)
        season.get(None, "log", 2)
    of_a_round = [each["sql"] for each in queries if '"estandarte_entry"."chapter" = ' in each["sql"]]
    plans = [str(connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}").fetchall()) for sql in of_a_round]
    assert {"entries_by_chapter" in plan for plan in plans} == {True}


@pytest.mark.parametrize("page", [("battle", 2, 1), ("round", 2), ("chronicle", 2), ("log", 2)])
def test_a_map_far_down_its_page_comes_by_a_script_or_by_a_link(season, client_for, page):
    text, client = season.get(None, *page).content.decode(), client_for(None, "en")
    part, link = re.search(r'map-to-come" hx-get="([^"]+)".*?href="([^"#]+)', text).groups()
    assert "map-sheet" not in text
    drawn = client.get(unescape(part)).content.strip()
    assert b"map-sheet" in drawn
    assert drawn in client.get(link).content


@pytest.mark.parametrize(
    ("fold", "told"), [("generals", "Joins battle"), ("chronicle", "Objective Renown"), ("log", "Round 2 is closed")]
)
def test_a_fold_is_filled_by_a_script_or_opened_by_a_link(season, client_for, fold, told):
    page, client = season.get(None, "round", 2), client_for(None, "en")
    pattern = rf'id="{fold}" hx-get="([^"]+)".*?class="button" href="([^"#]+)'
    part, link = map(unescape, re.search(pattern, page.content.decode(), re.DOTALL).groups())
    assert told not in words(page)
    assert told in words(client.get(link))
    assert told in words(fetched := client.get(part))
    assert b"<svg xmlns" not in fetched.content


def test_the_rounds_picker_links_each_round_and_marks_its_own(season):
    picker = re.search(r'<div class="tabs">(.*?)</div>', season.get(None, "log", 2).content.decode())[1]
    links = re.findall(r'href="([^"]+)"( aria-current)?', picker)
    assert links == [(season.url("log", number), " aria-current" * (number == 2)) for number in range(1, 7)]


def test_a_seasons_events_can_be_picked_out_by_kind_and_by_general(season):
    viewer = LeagueViewer(season.league, None)
    every = [(record.chapter, event) for record in journal.entries(season.league.game) for event in record.events]
    assert [event.round for _round, event in whole_season(viewer, RoundClosed)] == [1, 2, 3, 4, 5]
    martas = [(number, event) for number, event in every if isinstance(event, Booked) and event.general == "g1"]
    assert whole_season(viewer, Booked, "g1") == martas != []
