import hashlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

from estandarte.campaign.calendar import deadline
from estandarte.campaign.citations import Rule
from estandarte.campaign.reports import ReopenBattle
from estandarte.campaign.ruleset import Ruleset
from estandarte.web.accounts import actions as accounts
from estandarte.web.membership import claims
from estandarte.web.models import ApiToken, League
from estandarte.web.orders import secret_orders
from estandarte.web.signup import actions as signup
from tests.conftest import PASSWORD
from tests.data.bot import Bot, error
from tests.data.season import play
from tests.league import ROWS, Club, locking, words

READINGS = ["", "/map", "/board", "/position", "/standings", "/rounds/1", "/rounds/1/battles", "/generals/g1/ledger"]


@pytest.fixture
def marta(club, cast):
    return Bot(club.league, cast.marta)


def test_a_bot_reads_the_league_as_its_state_has_it(club, marta):
    play(club, 4)
    state, position = club.state, marta.get("/position")
    assert marta.get() | {"you": "g1", "round": 3, "phase": "orders"} == marta.get()
    assert marta.get("/map") == {"width": 10, "height": 6, "rows": list(ROWS)}
    assert {square: it["id"] for it in position["generals"] for square in it["squares"]} == state.owners
    assert {it["id"]: it["square"] for it in position["banners"]} == {it.id: it.square for it in state.banners.values()}
    assert {it["square"] for it in position["constructions"]} == state.constructions.keys() | state.sites.keys()
    assert all(sum(place["sources"].values()) == place["renown"] > 0 for place in marta.get("/standings"))
    assert marta.get("/generals/g2/ledger")[-1]["balance"] == state.generals["g2"].resources
    first = marta.get("/rounds/1")
    assert (first["resolved"], first["closed"], len(first["orders"])) == (True, True, 4)
    assert {"order_resolved", "battle_settled", "booked"} <= {event["type"] for event in first["events"]}
    assert error(marta.send("get", "/rounds/4")) == error(marta.send("get", "/nothing")) == (404, "not_found")


def test_an_order_is_saved_once_with_a_receipt_that_the_resolution_proves(club, cast, marta):
    saved = marta.order("move 23 24").json()
    assert marta.order("move 23 24").json() == saved == marta.get("/orders")[0]
    assert saved["receipt"] == club.saved(cast.marta)["g1.1"].receipt
    club.reach_deadline()
    resolved = next(it for it in marta.get("/rounds/1")["orders"] if it["banner"] == "g1.1")
    assert hashlib.sha256(f"{resolved['salt']} 1 g1.1 move 23 24".encode()).hexdigest() == saved["receipt"]
    assert resolved["entered"] == [23, 24]


def test_a_bot_cannot_overwrite_an_order_that_it_has_not_seen(club, cast, marta):
    club.order(cast.marta, "move 23")
    assert error(marta.order("hold")) == (409, "stale_version")
    assert marta.order("hold", version=marta.get("/orders")[0]["version"]).json()["order"] == "hold"


def test_a_refused_order_names_its_code_and_rule_and_is_not_saved(club, cast, clock, marta):
    refused = marta.order("move 12 13 14 15 16")
    assert (error(refused), refused.json()["rule"]) == ((409, "too_far"), Rule.BUDGET)
    assert "16" in refused.json()["message"]
    assert error(marta.order("hold", banner="g2.1")) == (403, "forbidden")
    assert error(marta.order("dance")) == (422, "invalid")
    assert marta.order("dance").json()["message"].startswith("body.order: ")
    assert error(marta.client.put(f"{marta.root}/rounds/1/orders/g1.1", "{")) == (400, "bad_json")
    clock.set(deadline(club.state))
    assert error(marta.order("hold")) == (409, "too_late")
    club.reach_deadline()
    assert error(marta.order("hold")) == (409, "too_late")
    assert secret_orders.who_has_ordered(club.league, club.state) == set()


def test_every_option_is_accepted_and_they_reach_what_the_page_marks(club, marta):
    options, version = marta.get("/banners/g1.1/options"), ""
    assert {"hold", "move 23", "charge"} <= {it["order"] for it in options} | {it["order"].split()[0] for it in options}
    for option in options:
        saved = marta.order(option["order"], version=version)
        assert saved.status_code == 200, option
        version = saved.json()["version"]
    marta.order("hold", version=version)
    plan = club.get(club.cast.marta, "orders", banner="g1.1").context["plan"]
    assert {it["square"] for it in options if it["movement"]} == {*plan.moves, *plan.targets}


def test_nothing_that_others_can_fetch_depends_on_an_order(club, cast, marta):
    others = [Bot(club.league, user) for user in (None, cast.inigo, cast.director, cast.admin)]
    paths = [*READINGS, "/orders", "/banners/g1.1/options", "/banners/g2.1/options"]

    def seen():
        return [bot.send("get", path).content for bot in others for path in paths]

    before = seen()
    assert marta.order("charge 23 24 25").status_code == 200
    assert seen() == before


def test_a_result_is_reported_disputed_and_confirmed(club, cast, marta):
    marta.order("charge 23 24 25")
    club.reach_deadline()
    inigo, battle = Bot(club.league, cast.inigo), f"/rounds/1/battles/{club.battle_of('g1').number}"
    assert error(Bot(club.league, cast.pau).send("post", f"{battle}/report", ending="drawn"))[0] == 409
    assert error(marta.send("post", f"{battle}/report", ending="won", winner="g3")) == (409, "impossible_result")
    assert marta.send("post", f"{battle}/report", ending="drawn").json()["report"]["revision"] == 1
    marta.send("post", f"{battle}/report", ending="won", winner="g1", survivors=["g1"])
    assert error(marta.send("post", f"{battle}/confirm", revision=2)) == (409, "nothing_to_answer")
    assert error(inigo.send("post", f"{battle}/confirm", revision=1)) == (409, "report_changed")
    assert (
        inigo.send("post", f"{battle}/dispute", revision=2, note="No fue así").json()["report"]["note"] == "No fue así"
    )
    assert club.battle_of("g1").disputed
    amended = marta.send("post", f"{battle}/report", ending="drawn").json()["report"]
    assert (amended["ending"], amended["status"], amended["amended"]) == ("drawn", "disputed", True)
    assert inigo.send("post", f"{battle}/confirm", revision=3).json() in inigo.get("/rounds/1/battles")
    assert club.battle_of("g1").report.final
    assert error(marta.send("post", f"{battle}/report", ending="drawn", survivors=["g1"])) == (409, "already_reported")
    assert club.league.game.entries.latest("sequence").actor == cast.inigo

    club.submit(ReopenBattle(1))
    assert inigo.get("/rounds/1/battles")[0]["report"] is None
    assert inigo.send("post", f"{battle}/report", ending="drawn").json()["report"]["revision"] == 4


def test_a_report_that_names_a_commander_who_was_not_there_is_not_saved(cast, clock, client_for):
    club = Club(cast, clock, client_for, founders={"marta": {"banners": (("main", 22), ("scout", 24))}})
    marta = Bot(club.league, cast.marta)
    marta.order("charge 25", banner="g1.2")
    club.reach_deadline()
    report = f"/rounds/1/battles/{club.battle_of('g1').number}/report"
    assert error(marta.send("post", report, ending="drawn", survivors=["g1"])) == (409, "commander_did_not_fight")
    assert club.battle_of("g1").report is None
    assert marta.send("post", report, ending="drawn", survivors=["g2"]).status_code == 200


def test_leagues_are_listed_to_those_who_can_read_them(club, cast, marta):
    League.objects.update(public=False)
    unstarted = signup.create(League(name="Otoño", places=2), cast.pau, Ruleset(), seed=1)

    def listed(bot):
        return [(it["slug"], it["you"]) for it in bot.client.get("/api/v1/leagues").json()]

    assert listed(marta) == [("liga-de-prueba", "g1"), ("otono", None)]
    assert listed(Bot(club.league)) == listed(Bot(club.league, cast.admin)) == [("otono", None)]
    assert Bot(unstarted).get()["phase"] == "muster"
    assert error(Bot(unstarted).send("get", "/position")) == (409, "not_started")


def test_a_token_is_shown_once_stored_hashed_and_revoked_by_its_owner_alone(club, cast, client_for):
    client = client_for(cast.marta, "en")
    assert "/accounts/tokens/" in client.get("/accounts/").content.decode()
    [token] = re.findall(r"est_\w+", client.post("/accounts/tokens/", {"name": "mine"}, follow=True).content.decode())
    assert "already have a token" in words(client.post("/accounts/tokens/", {"name": "mine"}))
    assert token not in client.get("/accounts/tokens/").content.decode() + str(ApiToken.objects.values().get())
    bot, revoke = Bot(club.league, token=token), f"/accounts/tokens/{ApiToken.objects.get().pk}/revoke/"
    client_for(cast.inigo).post(revoke)
    assert bot.get()["you"] == "g1"
    client.post(revoke)
    assert error(bot.send("get")) == (401, "bad_token")


def test_a_session_cookie_opens_nothing_in_the_api(club, cast, client_for):
    assert error(client_for(cast.marta).get(f"/api/v1/leagues/{club.league.slug}/orders")) == (401, "bad_token")


def test_a_new_password_ends_tokens_and_a_reset_leaves_earlier_orders_sealed(club, cast, marta, client_for):
    marta.order("move 23")
    other = Bot(club.league, cast.inigo)
    client_for(None).post(accounts.issue_reset_link(cast.marta, cast.admin), {"password": "otra-torre-distinta"})
    assert error(marta.send("get", "/orders")) == (401, "bad_token")
    [own] = Bot(club.league, cast.marta).get("/orders")
    assert (own["sealed"], own["order"], own["receipt"]) == (True, None, None)
    assert other.get()["you"] == "g2"
    client_for(cast.inigo).post("/accounts/password/", {"oldpassword": PASSWORD, "password1": "otra-torre-distinta"})
    assert error(other.send("get")) == (401, "bad_token")


def test_a_token_loses_a_seat_that_is_handed_over(club, cast, marta):
    with locking(club.league, club.cast.director) as locked:
        seat = club.league.seats.get(general="g1")
        claims.vacate(locked, seat)
        claims.occupy(locked, seat, cast.admin)
    assert error(marta.send("get", "/orders")) == error(marta.order("hold")) == (403, "forbidden")


def test_the_bot_in_the_manual_gives_its_orders(live_server, club, cast, marta):
    manual = (Path(__file__).parents[2] / "docs/developing/api.md").read_text()
    [source] = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    command = [sys.executable, "-c", source, live_server.url, club.league.slug, marta.token]
    printed = subprocess.run(command, capture_output=True, text=True, check=True, env={"NO_PROXY": "*"}).stdout
    own = club.saved(cast.marta)["g1.1"]
    assert printed == f"g1.1 {own.order} {own.receipt}\n"
    assert own.order.kind == "move"


def test_no_two_operations_share_the_name_that_a_generated_client_gives_them(client, db):
    paths = client.get("/api/v1/openapi.json").json()["paths"]
    names = [operation["operationId"] for methods in paths.values() for operation in methods.values()]
    assert [name for name in names if names.count(name) > 1] == []
    assert paths["/api/v1/leagues/{slug}/rounds/{round}"]["get"]["operationId"] == "round_events"
