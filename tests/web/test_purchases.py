from tests.forms.page_form import PageForm
from tests.league import words
from tests.teams import team_club


def at_battle(cast, clock, client_for, **rules):
    """Marta, with 4 resources and Pau for a teammate, assaults Íñigo."""
    club = team_club(cast, clock, client_for, **rules)
    club.order(cast.marta, "charge 23 24 25")
    club.reach_deadline()
    return club


def test_a_player_buys_what_the_treasury_covers_and_the_opponent_sees_it(cast, clock, client_for):
    club = at_battle(cast, clock, client_for, extra_points=100, lot_cost=1)
    page = club.get(cast.marta, "battle", 1, 1)
    assert "+200 points, for 3 resources" in words(page)
    assert "+300 points" not in words(page)
    PageForm(page, "lots").send(lots="2")
    assert (club.state.battles[1].sides[0].points, club.state.generals["g1"].resources) == (2200, 1)
    assert "Marta buys 200 extra points." in words(club.get(cast.inigo, "battle", 1, 1))
    assert "Extra points 200" in words(club.get(cast.inigo, "sheet", 1, 1)).replace("+", "")
    assert "the treasury has 1 to spare" in words(club.post(cast.marta, "buy_points", 1, 1, lots=3))


def test_a_player_gives_to_a_teammate_until_the_limit(cast, clock, client_for):
    club = at_battle(cast, clock, client_for, gift_limit=3)
    page = PageForm(club.get(cast.marta, "general", "g1"), "amount").send(amount="3")
    assert "You have nothing left to give in this round." in words(page)
    assert [club.state.generals[general].resources for general in ("g1", "g4")] == [1, 7]


def test_a_league_that_sells_nothing_shows_nothing(cast, clock, client_for):
    club = at_battle(cast, clock, client_for)
    for page in (("battle", 1, 1), ("general", "g1"), ("rules",)):
        shown = words(club.get(cast.marta, *page)).lower()
        assert "extra points" not in shown
        assert "gift" not in shown
    assert "This league plays without gifts." in words(club.post(cast.marta, "give", to="g4", amount=1))
