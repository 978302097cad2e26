import re

from tests.forms.page_form import PageForm
from tests.league import Club, words


def test_an_alliance_needs_both_and_begins_and_ends_at_a_close(club, cast):
    club.post(cast.marta, "alliance", other="g2", wanted="yes")
    assert "Marta offers you an alliance" in words(club.get(cast.inigo))
    club.post(cast.inigo, "alliance", other="g1", wanted="yes")
    club.reach_deadline()
    assert club.state.generals["g1"].allies == ()
    club.reach_deadline()
    assert (club.state.generals["g1"].allies, club.state.generals["g2"].allies) == (("g2",), ("g1",))

    assert "The alliance ends at the close" in words(club.post(cast.inigo, "alliance", other="g1"))
    club.reach_deadline()
    club.reach_deadline()
    assert (club.state.generals["g1"].allies, club.state.generals["g1"].courting) == ((), ())


def test_a_third_alliance_is_refused_and_an_offer_can_be_declined(club, cast):
    for other in ("g2", "g3"):
        club.post(cast.marta, "alliance", other=other, wanted="yes")
    assert "over the limit of alliances" in words(club.post(cast.marta, "alliance", other="g4", wanted="yes"))
    club.post(cast.inigo, "alliance", other="g1")
    assert club.state.generals["g1"].courting == ("g3",)


def test_a_general_with_the_land_is_told_and_raises_a_banner_at_the_close(cast, clock, client_for):
    club = Club(cast, clock, client_for, founders={"marta": {"squares": tuple(range(1, 13))}})
    assert "You have land enough to raise a banner" in words(club.get(cast.marta))
    club.post(cast.marta, "raise_banner", kind="scout")
    club.reach_deadline()
    club.reach_deadline()
    assert [(banner.kind, banner.square) for banner in club.state.banners_of("g1")] == [("main", 22), ("scout", 11)]


def test_a_name_that_is_taken_is_refused_and_stays_in_its_open_form(club, cast):
    page = PageForm(club.get(cast.marta, "general", "g1"), "faction").send(name="PAU", faction="Los Rojos")
    assert "already has a general called PAU" in words(page)
    assert re.search(r"<h1>Marta</h1>.*<details[^>]* open>\s*<summary>Change your name", page.text, re.DOTALL)
    PageForm(page, "faction").send(name="Marta II")
    assert club.league.seats.filter(general="g1", name="Marta II", faction="Los Rojos").exists()


def test_the_standings_break_renown_down(cast, clock, client_for):
    club = Club(cast, clock, client_for, founders={"pau": {"squares": (56, 57), "victories": 2}})
    page = words(club.get(None, "standings"))
    assert "Squares 3 × 1 3 Victories 2 × 4 8 Cities 1 × 4 4 Renown 15" in page
    assert page.index("Pau") < page.index("Marta")


def test_the_rules_page_has_the_leagues_figures_and_marks_house_rulings(cast, clock, client_for):
    page = words(Club(cast, clock, client_for, order_days=6, max_allies=1).get(None, "rules"))
    assert "Orders, then battles R-02 Generals have 6 days" in page
    assert "Alliances House ruling An alliance is mutual and public, and begins or ends at a close." in page
    assert "may have up to 1." in page


def test_a_square_says_what_is_on_it(club):
    page = words(club.get(None, "map", square="25"))
    assert "Square 25 plain Held by Íñigo Núñez Banner Íñigo Núñez's main banner (2000 points)" in page
    assert "Square 61 is not on the map." in words(club.get(None, "map", square="61"))
