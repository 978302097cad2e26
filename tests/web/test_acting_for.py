"""A director on the pages of a player who only answers by message."""

import pytest

from estandarte.campaign.alliances import SeekAlliance
from estandarte.web.league import acting
from tests.access.test_routes import ROWS, routes
from tests.access.world import DIRECTOR, OWNER, World
from tests.challenges import ChallengeClub
from tests.forms.case import league_page
from tests.forms.page_form import PageForm
from tests.forms.test_every_form import CASES, Browser, twice
from tests.heroes import to_battle
from tests.league import words

# What else a player can send, and why it does not follow the switch.
OTHERWISE = {
    "a write-only form of the director's": "orders cancel_order plan change_plan",
    "its address names the general": "answer_challenge new_challenge names reroll edit_army edit_battle_list "
    "choose_quest choose_reward forge",
    "a director has it under their own name": "comment delete_comment delete_photo delete_story choose_team leave",
    "only the player may": "share_orders renew_feed create",
}


def switched(club, user, general):
    client = club.client_for(user, "en")
    client.post(club.url("act_for"), {"general": general})
    return client


def test_a_director_has_a_way_to_send_each_of_a_players_forms():
    players = {row.route for row in ROWS if row.method == "POST" and OWNER in row.who}
    named = {route.removeprefix("league:") for route in players if route.startswith("league:")}
    assert named - acting.ROUTES == set(" ".join(OTHERWISE.values()).split())
    assert {f"league:{route}" for route in acting.ROUTES} <= {name for name, *_rest in routes()}


@pytest.mark.heavy
@pytest.mark.parametrize(
    "case", [case for case in CASES if case.role == OWNER and case.route[7:] in acting.ROUTES], ids=str
)
def test_each_form_works_from_the_players_own_page_and_is_signed(case, cast, clock, client_for):
    world = World(cast, clock, client_for, case.at, public=True)
    case.after(world)
    world.users[OWNER] = world.users[DIRECTOR]
    browser = Browser(world, case)
    PageForm(league_page("act_for")(world, browser.client), route="league:act_for").send({"general": "g1"})

    def signed():
        by_director = {"actor": cast.director}
        return (
            world.league.game.entries.filter(**by_director).count() + world.league.notes.filter(**by_director).count()
        )

    before = signed()
    twice(browser)
    assert signed() > before


def test_the_log_names_the_director_and_the_players_tasks_lead_the_way(club, cast):
    client = switched(to_battle(club), cast.director, "g1")
    assert club.url("battle", 1, 1) in client.get(club.url("act_for")).content.decode()
    PageForm(client.get(club.url("general", "g1")), route="league:alliance").send({"other": "g3"})
    assert "g3" in club.state.generals["g1"].courting
    assert "Diego" in words(club.get(None, "log")).partition("Marta wants an alliance")[2][:70]


def test_a_form_is_for_whom_it_was_drawn_whatever_another_tab_has_switched_to(club, cast):
    club.league.directors.add(cast.pau)
    client = club.client_for(cast.pau, "en")
    own = PageForm(client.get(club.url("general", "g4")), route="league:alliance")
    client.post(club.url("act_for"), {"general": "g1"})
    martas = PageForm(client.get(club.url("general", "g1")), route="league:alliance")
    own.send({"other": "g2"})
    client.post(club.url("act_for"), {"general": ""})
    martas.send({"other": "g3"})
    assert [set(club.state.generals[general].courting) for general in ("g4", "g1")] == [{"g2"}, {"g3"}]


def test_whoever_is_no_longer_a_director_acts_for_nobody(club, cast):
    club.league.directors.add(cast.pau)
    client = switched(club, cast.pau, "g1")
    form = PageForm(client.get(club.url("general", "g1")), route="league:alliance")
    club.league.directors.remove(cast.pau)
    before = club.state
    assert form.send({"other": "g3"}).status_code == 403
    assert club.state == before
    assert "acting for" not in words(client.get(club.url("general", "g1")))


def test_a_director_does_not_answer_for_their_own_opponent_or_ally_while_a_co_director_can(club, cast):
    to_battle(club).league.directors.add(cast.inigo)
    club.submit(SeekAlliance("g2", "g3", True))
    page = club.post(cast.inigo, "alliance", acting_for="g3", other="g2", wanted="yes")
    assert "a co-director must" in words(page)
    assert club.post(cast.inigo, "stand", 1, 1, acting_for="g1").status_code == 403
    assert (club.battle_of("g1").report, club.state.generals["g3"].courting) == (None, ())


@pytest.mark.parametrize("page", ["home", "map", "orders", "act_for", "more"])
def test_no_page_depends_on_the_orders_of_the_player_acted_for(page, club, cast):
    club.league.directors.add(cast.pau)
    client = switched(club, cast.pau, "g1")

    def seen():
        html = client.get(club.url(page), follow=True).content.decode()
        return words(client.get(club.url(page), follow=True)), html.count("<path")

    club.order(cast.marta, "hold")
    before = seen()
    club.order(cast.marta, "move 23 24")
    assert seen() == before


def test_a_challenge_league_offers_its_own_forms(cast, clock, client_for):
    club = ChallengeClub(cast, clock, client_for)
    page = switched(club, cast.director, "g1").get(club.url("act_for")).content.decode()
    assert club.url("challenges_for", "g1") in page
    assert club.url("proxy_plan") in page
    assert f'"{club.url("plan")}"' not in page
