"""A league's bar, More and the history, on two sizes of phone."""

import pytest
from playwright.sync_api import expect

from estandarte.campaign.reports import ReportResult
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import Ending, Result
from estandarte.web.league.store import set_map, set_rules
from estandarte.web.models import League
from tests.browser.harness import check_accessible, navigate
from tests.challenges import ChallengeClub
from tests.league import BOARD, HOMES, Club
from tests.marks import slow
from tests.teams import close_round, in_teams, team_club

SCREENS = ({"width": 390, "height": 720}, {"width": 375, "height": 553})
LONG_NAME = "Liga de invierno del Club de Estrategia de Valdemorillo"

# A link counts as on screen if all of it is, with its text uncut, and nothing lies over its foot.
OFF_SCREEN = """() => [...document.querySelectorAll("nav a, .masthead :is(a, button)")].filter(link => {
    if (!link.checkVisibility()) return false;
    const { left, right, top, bottom } = link.getBoundingClientRect();
    const touched = document.elementFromPoint((left + right) / 2, bottom - 2);
    const inside = left >= 0 && top >= 0 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
    return !(inside && link.contains(touched) && link.scrollWidth <= link.clientWidth + 1);
}).map(link => link.textContent.trim())"""


def check_on_both_screens(page):
    for screen in SCREENS:
        page.set_viewport_size(screen)
        assert page.evaluate(OFF_SCREEN) == [], (page.url, screen)
        check_accessible(page)


def marching_in_teams(cast, clock, client_for):
    club = team_club(cast, clock, client_for, name=LONG_NAME)
    close_round(club)
    return club, ["Inicio", "Mapa", "Batallas", "Clasificación", "Más"]


def challenges_in_teams(cast, clock, client_for):
    in_teams(club := ChallengeClub(cast, clock, client_for))
    club.win("g1", "g2")
    close_round(club)
    return club, ["Inicio", "Mapa", "Retos", "Clasificación", "Más"]


def finished(cast, clock, client_for):
    club = ChallengeClub(cast, clock, client_for, rounds=1, playoff_places=0)
    club.win("g1", "g2")
    close_round(club)
    return club, ["Inicio", "Mapa", "El título", "Clasificación", "Más"]


@pytest.mark.parametrize("league", [marching_in_teams, *slow(challenges_in_teams, finished)])
def test_no_link_is_off_screen_for_a_director_who_plays(league, phone, cast, clock, client_for):
    club, destinations = league(cast, clock, client_for)
    club.league.directors.add(cast.marta)
    page = phone(cast.marta)
    page.goto(club.url())
    expect(page.locator(".league-bar a > span:first-of-type")).to_have_text(destinations)
    expect(page.locator(".masthead").get_by_role("link", name="Malifaux")).to_have_count(0)
    check_on_both_screens(page)
    steps = {"Clasificación": "Clasificación", "Más": "Más", "Historia": "Más", "Dirigir": "Más"}
    for name, current in steps.items():
        navigate(page, name)
        page.wait_for_load_state()
        expect(page.locator(".league-bar [aria-current]")).to_have_text(current)
        check_on_both_screens(page)


def test_the_desks_tabs_take_one_row_and_all_are_in_reach(phone, cast, clock, client_for):
    club, page = team_club(cast, clock, client_for), phone(cast.director)
    page.goto(club.url("settings"))
    tabs, menu = page.locator(".desk-tabs"), page.get_by_role("button", name="Otras")
    for screen in (*SCREENS, {"width": 1280, "height": 800}):
        page.set_viewport_size(screen)
        assert tabs.bounding_box()["height"] < 50, screen
        assert page.evaluate(OFF_SCREEN) == [], screen
        if screen in SCREENS:
            menu.click()
            assert page.evaluate(OFF_SCREEN) == [], screen
        expect(tabs.get_by_role("link")).to_have_count(10)
        expect(tabs.locator("[aria-current]")).to_be_in_viewport(ratio=1)
        check_accessible(page)
        page.keyboard.press("Escape")


def test_the_date_of_an_absence_is_not_cut(phone, club, cast):
    page = phone(cast.marta, width=375)
    page.goto(club.url("general", "g1"))
    widths = "it => [it.offsetWidth, (it.style.width = 'max-content', it.style.maxWidth = 'none', it.offsetWidth)]"
    given, needed = page.locator("#absent-round").evaluate(widths)
    assert needed <= given


def test_before_the_start_the_bar_has_the_desk_and_the_rules(phone, cast):
    page = phone(cast.director)
    league = League(name=LONG_NAME, slug="invierno", places=len(HOMES))
    set_map(league, BOARD, tuple(HOMES.values()))
    set_rules(league, Ruleset())
    league.save()
    league.directors.add(cast.director)
    page.goto(league.url())
    expect(page.locator(".league-bar a")).to_have_text(["Inicio", "Mapa", "Dirigir", "Reglas", "Más"])
    navigate(page, "Dirigir")
    page.wait_for_load_state()
    check_on_both_screens(page)


def test_the_badge_follows_an_order_saved_without_leaving_the_page(phone, club, cast):
    page = phone(cast.marta, language="en")
    page.goto(club.url("orders"))
    home = page.get_by_role("link", name="Home", exact=True)
    expect(home).to_have_accessible_description("1 to do")
    page.get_by_role("button", name="Stay here").click()
    page.get_by_role("button", name="Hold position").click()
    expect(page.locator(".waiting-count")).to_have_count(0)
    assert club.saved(cast.marta)


def test_a_round_is_read_on_one_page(phone, cast, clock, client_for):
    club = Club(cast, clock, client_for)
    club.order(cast.marta, "charge 23 24 25")
    club.reach_deadline()
    club.submit(ReportResult(1, "g1", Result(Ending.WON, "g1")))
    close_round(club)
    page = phone(cast.marta, language="en")
    page.goto(club.url())
    page.get_by_role("link", name="What happened in round 1").click()
    expect(page.locator(".own-battles")).to_contain_text("Against Íñigo")
    page.get_by_text("Read the chronicle").click()
    expect(page.locator(".chronicle-text").first).to_be_visible()
    page.locator(".general-report summary", has_text="Íñigo").first.click()
    expect(page.locator("#told-g2")).to_contain_text("Pinned on")
    expect(page.locator("#told-g1")).to_contain_text("Joins battle")
    page.get_by_text("Public log").click()
    expect(page.locator("#log .timeline")).to_contain_text("Victory for Marta")
    check_accessible(page)
    page.goto(club.url("battle", 1, 1))
    page.get_by_role("heading", name="So far").scroll_into_view_if_needed()
    expect(page.locator("#battle-map").get_by_role("button", name="Zoom in")).to_be_visible()
    page.go_back()
    page.get_by_role("link", name="Round 2").click()
    expect(page.get_by_text("The orders are secret")).to_be_visible()
