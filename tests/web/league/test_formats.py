"""Creating a league in a format, and what it then says of its rules."""

import re

import pytest
from defusedxml.ElementTree import fromstring
from django.urls import reverse
from msgspec.structs import replace

from estandarte.campaign.board import Shape
from estandarte.campaign.ruleset import Ruleset
from estandarte.league_formats import league_formats
from estandarte.web.league.store import board_of, places_of, rules_of
from estandarte.web.league.viewer import Actor
from estandarte.web.models import League
from estandarte.web.rules.actions import save_rules
from estandarte.web.signup import actions
from tests.forms.page_form import PageForm
from tests.league import words

CREATE = "/leagues/new/"
RELEASED_FORM = {"name": "Liga", "description": "", "places": 4, "time_zone": "Europe/Madrid", "public": "True"}


@pytest.fixture
def director(cast, client_for):
    return client_for(cast.director, "en")


@pytest.fixture
def create(director):
    def fill_in(format_id, **typed):
        PageForm(director.get(f"{CREATE}?format={format_id}"), "places").send(name="Liga", places=4, **typed)
        return League.objects.latest("pk")

    return fill_in


@pytest.mark.parametrize("format_id", league_formats())
def test_a_name_and_a_size_give_a_league_that_can_start(format_id, create, cast, director):
    league, chosen = create(format_id), league_formats()[format_id]
    assert (league.format, rules_of(league), len(league.homes)) == (format_id, chosen.rules, 4)
    assert league.teams.count() == chosen.setup(4, 0).teams
    assert f"the format “{chosen.name}”, unchanged" in words(director.get(league.url("direct")))
    for name in "ABCD":
        actions.join(league, None, name)
    assert actions.start(Actor(league, cast.director)).game
    assert ("science_fiction" in director.get(league.url("rules")).text) == (format_id == "faction-war")


def test_the_first_step_offers_five_formats_each_with_its_own_picture(director):
    page = director.get(CREATE)
    offered = [each for each in league_formats().values() if f'href="?format={each.id}"' in page.text]
    assert [each.summary in words(page) for each in offered] == [True] * 5
    pictures = {director.get(reverse("league:format_picture", args=[each.id])).content for each in offered}
    assert [fromstring(picture).tag for picture in pictures] == ["{http://www.w3.org/2000/svg}svg"] * 5
    assert "?format=martillo-house" in director.get(f"{CREATE}?format=martillo").text
    assert director.get(f"{CREATE}?format=chess").status_code == 404


def test_the_first_format_asks_about_three_rules_and_follows_the_text_on_two(create, director):
    asked = words(director.get(f"{CREATE}?format=martillo"))
    assert all(f"text has it ({rule})" in asked for rule in ("R-31", "R-41", "R-112"))
    assert "R-31" not in words(director.get(f"{CREATE}?format=border-marches"))
    rules = rules_of(create("martillo"))
    assert (rules.charges_per_general, rules.flight_from_assault, rules.inactive_land_immune) == (1, True, True)
    rules = rules_of(create("martillo", charges_per_general=0, flight_from_assault=False, inactive_land_immune=False))
    assert (rules.charges_per_general, rules.flight_from_assault, rules.inactive_land_immune) == (0, False, False)


def test_the_first_releases_form_still_gives_its_league(director):
    assert "Places" in words(director.post(CREATE, RELEASED_FORM | {"places": 1}))
    answer = director.post(CREATE, RELEASED_FORM)
    league = League.objects.get()
    assert answer.url == league.url("direct")
    assert (rules_of(league), board_of(league).shape, len(league.homes)) == (Ruleset(), Shape.SQUARE, 4)
    assert (league.format, league.teams.count()) == ("", 0)
    assert not any(place.renown or place.income for place in places_of(league).values())


def test_a_map_made_again_for_those_who_came_keeps_the_formats_boons(create, director):
    league = create("turf-war")
    for name in "ABC":
        actions.join(league, None, name)
    PageForm(director.get(league.url("direct")), "fit").send(fit="")
    league.refresh_from_db()
    assert (len(league.homes), board_of(league).shape) == (3, Shape.REGIONS)
    assert any(place.income for place in places_of(league).values())


def test_rules_are_compared_with_the_format_and_go_back_to_it(create, cast, director):
    league = create("hex-empires")
    usual = rules_of(league)
    save_rules(Actor(league, cast.director), replace(usual, rounds=usual.rounds + 1))
    assert "1 difference from the format “Hexagon empires”" in words(director.get(league.url("rules")))
    PageForm(director.post(league.url("edit_rules"), {"defaults": ""}), "proposed").send()
    league.refresh_from_db()
    assert rules_of(league) == usual


def test_a_player_reads_how_to_play_by_the_leagues_own_rules(create, cast, client_for):
    league = create("hex-empires")
    save_rules(Actor(league, cast.director), replace(rules_of(league), places_to_win=7))
    actions.join(league, cast.marta, "Marta")
    marta = client_for(cast.marta, "es")
    assert league.url("how_to_play") in marta.get(league.url()).text
    assert "Llega a 7 hexágonos" in words(marta.get(league.url("how_to_play")))


@pytest.mark.parametrize(("format_id", "spoken"), [("martillo", True), ("border-marches", False)])
def test_the_rules_speak_of_zones_only_where_a_construction_has_one(format_id, spoken, create, director):
    league = create(format_id)
    assert rules_of(league).has_zones == spoken
    assert (
        bool(re.search("zones? of control|a zone", words(director.get(league.url("rules"))), re.IGNORECASE)) == spoken
    )


def test_a_director_who_plays_is_sent_to_start_the_league_and_not_told_to_wait(create, cast, director, client_for):
    league = create("martillo")
    for user in (cast.director, cast.marta):
        actions.join(league, user, user.name)
    pages = [words(client.get(league.url())) for client in (director, client_for(cast.marta, "en"))]
    assert ["nothing to do until" in page for page in pages] == [False, True]
    assert ["start the league when" in page for page in pages] == [True, False]


@pytest.mark.parametrize(("format_id", "has_terrain"), [("turf-war", False), ("martillo", True)])
def test_a_place_names_its_terrain_only_where_that_tells_something(format_id, has_terrain, create, director):
    sheet = director.get(create(format_id).url("map"), {"square": 1}, headers={"HX-Request": "true"})
    assert (sheet.status_code, 'class="badge"' in sheet.text) == (200, has_terrain)
