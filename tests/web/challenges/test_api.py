"""A program plays a round of challenges."""

import hashlib

import pytest

from tests.challenges import ChallengeClub
from tests.data.bot import Bot, error


@pytest.fixture
def challenges(cast, clock, client_for):
    return ChallengeClub(cast, clock, client_for)


def test_two_bots_play_a_round_and_the_receipt_proves_the_list(challenges, cast):
    marta, inigo = (Bot(challenges.league, user) for user in (cast.marta, cast.inigo))
    assert marta.get() | {"mode": "challenges", "next_step": "close"} == marta.get()
    assert 23 in marta.get("/challenges/options")[0]["stakes"]
    made = marta.send("post", "/rounds/1/challenges", opponent="g2", stake=23, played={"winner": "g1"}).json()
    assert Bot(challenges.league).get("/challenges") == [made]
    assert error(marta.send("post", "/rounds/1/challenges/1/answer", answer="accept")) == (409, "not_challenged")
    assert inigo.send("post", "/rounds/1/challenges/1/answer", answer="accept").json()["status"] == "agreed"
    assert marta.get("/rounds/1/battles")[0]["stake"] == 23

    saved = marta.send("put", "/rounds/1/plan", claims=[24, 60], version="").json()
    assert (saved["points"], saved["claims"][0]["failure"]) == (4, None)
    assert error(marta.send("put", "/rounds/1/plan", claims=[12], version="")) == (409, "stale_version")
    challenges.reach_deadline()
    closed = marta.get("/rounds/1/plan")
    assert closed["claims"][1]["failure"]["code"] == "out_of_reach"
    assert hashlib.sha256(f"{closed['salt']} 1 g1 claim 24 60".encode()).hexdigest() == saved["receipt"]
    assert error(marta.send("put", "/rounds/1/plan", claims=[12], version="")) == (409, "too_late")


def test_bad_input_is_refused_with_its_cause(challenges, cast):
    marta = Bot(challenges.league, cast.marta)
    answers = [
        marta.send("post", "/rounds/1/challenges", opponent="g9"),
        marta.send("post", "/rounds/1/challenges", opponent="g2", stake=60),
        marta.send("post", "/rounds/1/challenges", opponent=None, played={"winner": None}),
        marta.send("post", "/rounds/2/challenges", opponent="g2"),
        marta.send("post", "/rounds/1/challenges/7/answer", answer="take"),
        marta.send("put", "/rounds/1/plan", claims=[23] * 101, version=""),
    ]
    codes = ["no_such_general", "out_of_reach", "declined", "not_found", "no_such_challenge", "invalid"]
    assert [error(answer)[1] for answer in answers] == codes
    assert marta.send("put", "/rounds/1/plan", site={"kind": "moat", "square": 22}, version="").status_code == 409
    assert challenges.state.challenges == {}


def test_a_marching_league_has_no_challenges(club, cast):
    assert error(Bot(club.league, cast.marta).send("get", "/challenges")) == (409, "no_challenges")
