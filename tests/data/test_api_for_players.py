"""The API can do all that a player can."""

import base64
from datetime import timedelta

import pytest
from django.test import Client

from estandarte.campaign.heroes.records import Dice
from estandarte.web.api.actions import issue_token
from estandarte.web.league import veterans
from estandarte.web.league.permissions import Access
from estandarte.web.tokens import new_token
from tests.access.player_api_routes import ITEM
from tests.access.test_routes import ROWS, routes
from tests.access.world import OWNER, RIVAL, STRANGER
from tests.challenges import ChallengeClub
from tests.data.bot import Bot, error
from tests.heroes import armed_club, located_photo, to_battle
from tests.playoff import Finalists
from tests.seasons import finished_season, follow

BATTLE, INVITATIONS = "/rounds/1/battles/1", "/api/v1/return-invitations"

# Each form that a player can send in a league, with the routes that do the same.
IN_THE_API = {
    "alliance": "seek_alliance",
    "answer": "confirm dispute file_tally",
    "answer_challenge": "answer_challenge",
    "answer_date": "answer_date",
    "arms": "change_arms",
    "battle_story": "tell_battle",
    "buy_points": "extra_points",
    "cancel_order": "withdraw_order",
    "change_plan": "save_plan",
    "choose_quest": "choose_quest",
    "choose_reward": "choose_reward",
    "choose_team": "join_team",
    "claim": "claim_seat",
    "comment": "comment playoff_comment",
    "confirm_extra_game": "answer_extra_game",
    "contacts": "change_contact_line",
    "decline_return": "decline_return",
    "delete_comment": "delete_comment",
    "delete_photo": "delete_photo",
    "delete_story": "tell_battle",
    "edit_army": "write_army_list",
    "edit_battle_list": "write_battle_list",
    "flee": "flee",
    "forge": "forge_item",
    "give": "give",
    "join": "join",
    "leave": "leave",
    "names": "name_city name_banner",
    "new_challenge": "make_challenge",
    "orders": "give_order",
    "own_absence": "absence",
    "plan": "save_plan",
    "playoff_report": "report_playoff_game",
    "playoff_story": "tell_playoff_game",
    "postpone": "postpone",
    "propose_date": "propose_date",
    "raise_banner": "raise_banner",
    "reinforce": "reinforce",
    "rename": "rename",
    "renew_feed": "renew_calendar_link stop_calendar_link",
    "report_extra_game": "report_extra_game",
    "report_result": "report file_tally",
    "reroll": "reroll",
    "return_invitation": "accept_return",
    "scenario": "choose_scenario",
    "share_orders": "share",
    "side": "file_tally",
    "stand": "stand",
    "strike_extra_game": "answer_extra_game",
    "volunteer": "name_volunteer",
}
OF_AN_ACCOUNT = """
    account account_change_password account_set_password account_login account_logout account_signup use_reset_link
    language choose_push choose_reminders api_tokens revoke_api_token delete_account delete_photos
"""
OF_DIRECTING = "create import first_administrator"
OTHER_GAMES = "timing:", "generals:"


def open_to(roles, *, in_the_api):
    """The access table tries each of these, and requires that it changes something."""
    changes = (row.route for row in ROWS if row.method != "GET" and roles & row.who)
    chosen = (route for route in changes if route.startswith("api:") == in_the_api)
    return {route.rpartition(":")[2] for route in chosen if not route.startswith(OTHER_GAMES)}


def test_every_form_of_a_player_has_a_route_in_the_api():
    players = {OWNER, RIVAL, STRANGER}  # the last is yet to join
    on_the_site_only = {*OF_AN_ACCOUNT.split(), *OF_DIRECTING.split()}
    assert open_to(players, in_the_api=False) - on_the_site_only == IN_THE_API.keys()
    assert set(" ".join(IN_THE_API.values()).split()) - open_to(players, in_the_api=True) == set()


def test_no_other_page_that_is_open_to_a_player_takes_a_form(rf, db):
    """Or a form could be added to a page with no row in the access table, and so none here."""
    with_a_form = {row.route for row in ROWS if row.method != "GET"}
    statuses = {
        name: view(rf.post("/"), **dict.fromkeys(parameters, 1)).status_code
        for name, _address, parameters, view in routes()
        if getattr(view, "access", Access.DIRECTOR) != Access.DIRECTOR and name not in with_a_form
    }
    assert len(statuses) > 30
    assert {name for name, status in statuses.items() if status != 405} == set()


def test_a_bot_declines_the_next_season_and_then_comes_back_with_its_veterans(cast, clock, client_for):
    second = follow(finished_season(cast, clock, client_for).league, cast.director)
    marta, lucia = (api_client(user) for user in (cast.marta, cast.lucia))
    [invited] = marta.get(INVITATIONS).json()
    address = f"{INVITATIONS}/{invited['id']}"
    assert (invited["league"], invited["season"], invited["answered"]) == (second.slug, 2, False)
    assert error(lucia.post(f"{address}/decline")) == (404, "not_found")
    marta.post(f"{address}/decline")
    assert marta.get(INVITATIONS).json()[0]["answered"]
    assert marta.post(f"{address}/accept", {"name": "Marta"}, "application/json").json()["league"] == second.slug
    assert [item.id for item in veterans.by_seat(second)[second.seats.get().pk].items] == ["blade"]
    assert marta.get(INVITATIONS).json() == []


def test_a_bot_claims_a_seat_but_not_a_directorship(club, cast):
    club.league.seats.filter(general="g1").update(user=None, faction="Enanos")
    for_seat, for_director = (
        club.league.claims.create(seat=club.league.seats.get(general="g1")),
        club.league.claims.create(),
    )

    def claim(link):
        return api_client(cast.admin).post(f"/api/v1/claims/{link.token}", {"name": "Olalla"}, "application/json")

    assert error(claim(for_director)) == (404, "not_found")
    assert claim(for_seat).json().items() >= {"general": "g1", "name": "Olalla", "faction": "Enanos"}.items()


def test_a_bot_makes_replaces_and_ends_its_calendar_link(club, cast, client):
    marta = Bot(club.league, cast.marta)
    first, second = (marta.send("post", "/seat/calendar-link").json()["url"] for _link in range(2))
    assert (client.get(first).status_code, b"VEVENT" in client.get(second).content) == (404, True)
    marta.send("delete", "/seat/calendar-link")
    assert client.get(second).status_code == 404


def api_client(user):
    return Client(headers={"authorization": f"Bearer {issue_token(user, new_token()[:20])}"})


@pytest.fixture
def armed(cast, clock, client_for):
    return armed_club(cast, clock, client_for)


def test_two_bots_ally_and_one_raises_a_banner_and_declares_an_absence(club, cast):
    marta, pau = Bot(club.league, cast.marta), Bot(club.league, cast.pau)
    marta.send("put", "/realm/alliances/g4", wanted=True)
    assert pau.get("/realm")["alliances"] == [{"general": "g1", "allied": False, "you_want": False, "they_want": True}]
    pau.send("put", "/realm/alliances/g1", wanted=True)
    assert marta.send("put", "/realm/new-banner", kind="scout").json()["raising"] == "scout"
    assert error(marta.send("put", "/realm/new-banner", kind="dragon")) == (404, "not_found")
    assert marta.send("put", "/realm/absences/3", wanted=True).json()["absences"] == [3]
    club.reach_deadline()
    club.reach_deadline()
    assert list(club.state.allies_of("g1")) == ["g4"]


def test_two_bots_agree_a_date_and_a_scenario_and_nobody_else_learns_the_place(club, cast):
    marta, inigo, pau = (Bot(club.league, user) for user in (cast.marta, cast.inigo, cast.pau))
    start = to_battle(club).clock.now + timedelta(days=1)
    assert error(marta.send("put", f"{BATTLE}/date", start=f"{start:%Y-%m-%dT%H:%M}")) == (422, "invalid")
    seen = marta.send("put", f"{BATTLE}/date", start=start.isoformat(), place="En casa").json()["date"]["version"]
    marta.send("put", f"{BATTLE}/date", start=start.isoformat(), place="El club")
    assert error(inigo.send("post", f"{BATTLE}/date/answer", accepts=True, version=seen)) == (409, "stale_version")
    assert inigo.send("post", f"{BATTLE}/date/answer", accepts=True).json()["date"]["agreed"]["place"] == "El club"
    assert pau.get(f"{BATTLE}/planning")["date"] is None
    marta.send("put", f"{BATTLE}/scenario", scenario="El vado")
    proposed = inigo.get(f"{BATTLE}/planning")["proposed_scenario"]["scenario"]
    assert inigo.send("put", f"{BATTLE}/scenario", scenario=proposed).json()["battle"]["scenario"] == "El vado"


def test_a_bot_files_its_side_and_cannot_roll_the_sites_die_twice(armed, cast):
    marta = Bot(to_battle(armed).league, cast.marta)
    tally = {"fought": ["nuno", "spears"], "feat": "spears", "fallen": [{"fighter": "nuno"}]}
    assert error(marta.send("put", f"{BATTLE}/tally", **tally)) == (409, "not_played")
    marta.send("post", f"{BATTLE}/report", ending="won", winner="g1")
    first = marta.send("put", f"{BATTLE}/tally", **tally).json()[0]["tally"]
    for _again in range(8):
        assert marta.send("put", f"{BATTLE}/tally", **tally).json()[0]["tally"] == first
    assert armed.state.aftermaths[1].tally("g1").fallen[0].dice is Dice.SITE
    assert marta.send("put", f"{BATTLE}/tally", fought=["grom"]).status_code == 409
    armed.reach_deadline()
    assert marta.get(f"{BATTLE}/tallies")[0]["tally"] == first
    assert {it["id"]: it["feats"] for it in marta.get("/generals/g1/company")["armies"][0]["entries"]}["spears"] == 1


def test_a_bot_tells_its_story_with_a_photo_and_takes_both_back(club, cast):
    marta, photo = Bot(to_battle(club).league, cast.marta), base64.b64encode(located_photo().read()).decode()
    refused = marta.send("put", f"{BATTLE}/story", story="Llovía.", photos=[photo, "bm8="])
    assert (error(refused), refused.json()["message"][:9]) == ((409, "bad_photo"), "photos.1:")
    told = marta.send("put", f"{BATTLE}/story", story="Llovía.", photos=[photo]).json()[0]
    assert told["text"] == club.league.stories.get().text == "Llovía."
    marta.send("delete", f"/photos/{told['photos'][0]['id']}")
    left = marta.send("put", f"{BATTLE}/story", story="").json()[0]
    assert (left["text"], left["photos"]) == ("", [])


def test_a_forging_sent_twice_with_its_version_is_paid_for_once(armed, cast):
    marta = Bot(armed.league, cast.marta)
    before = marta.get("/generals/g1/company")
    forged = marta.send("post", "/company/items", **ITEM, version=before["forge_version"]).json()
    assert {item["name"] for item in forged["items"]} == {"Hoja del Alba", ITEM["name"]}
    assert error(marta.send("post", "/company/items", **ITEM, version=before["forge_version"])) == (
        409,
        "stale_version",
    )
    assert armed.state.generals["g1"].resources == 12 - before["forge_prices"]["artisan"]


def test_a_bot_writes_a_list_in_a_league_without_banners_too(cast, clock, client_for):
    marta = Bot(ChallengeClub(cast, clock, client_for).league, cast.marta)
    address = "/company/armies/" + marta.get("/generals/g1/company")["armies"][0]["banner"]
    entries = [{"name": "Urraca", "role": "commander", "points": 400}]
    assert error(marta.send("put", address, entries=entries, link="https://example.org/")) == (409, "bad_link")
    assert marta.send("put", address, entries=entries).json()["armies"][0]["points"] == 400


def test_two_bots_settle_a_play_off_game(cast, clock, client_for):
    club = Finalists(cast, clock, client_for)
    marta, pau = Bot(club.league, cast.marta), Bot(club.league, cast.pau)
    assert error(marta.send("post", "/playoff/1/report", winner="g2")) == (409, "not_in_battle")
    assert marta.send("post", "/playoff/1/report", winner="g4").json()[0]["winner"] is None
    games = pau.send("post", "/playoff/1/report", winner="g4").json()
    assert (games[0]["winner"], games[2]["generals"]) == ("g4", ["g4", None])
