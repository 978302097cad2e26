"""Claim lists and new sites are shared with teammates as orders are."""

import pytest
from django.db import transaction

from estandarte.campaign.challenges.plans import NewSite, Plan
from estandarte.campaign.ruleset import ConstructionKind, Mode
from estandarte.web.accounts import actions as accounts
from estandarte.web.challenges.actions import save_plan
from estandarte.web.league.viewer import Actor
from tests.crawling import UNSTABLE
from tests.data.bot import Bot
from tests.league import words
from tests.teams import NORTH, SOUTH, close_round, move, share, team_club

PLAN = Plan((33, 31), NewSite(ConstructionKind.FORTRESS, 23))


@pytest.fixture
def club(cast, clock, client_for):
    """Marta shares with Pau."""
    club = team_club(cast, clock, client_for, mode=Mode.CHALLENGES, challenge_days=0, claim_win=4)
    share(club, cast.marta)
    return club


def marta_plans(club, plan):
    save_plan(Actor(club.league, club.cast.marta, "g1"), club.state.round, plan)


def can_tell(club, user, then=bool):
    """Whether that user's pages or API depend on which plan Marta has saved."""
    pages = [club.url(), club.url("plan"), club.url("map"), club.url("team", NORTH), club.url("round", 1)]
    pages.append(club.url("round", 1) + "?generals")
    client, bot, seen = club.client_for(user), Bot(club.league, user), []
    began = club.clock.now
    for plan in (PLAN, Plan((12,))):
        club.clock.set(began)
        with transaction.atomic():
            marta_plans(club, plan)
            then(club)
            found = [UNSTABLE.sub(rb"\1", client.get(page).content) for page in pages]
            seen.append([*found, bot.send("get", "/team/orders").content])
            transaction.set_rollback(True)
    return seen[0] != seen[1]


def test_a_teammate_reads_the_list_in_its_order_and_the_site(club, cast):
    assert can_tell(club, cast.pau)
    marta_plans(club, PLAN)
    assert "Marta 33, 31 Claims, the most wanted first Fortress · 23" in words(club.get(cast.pau, "plan"))
    assert "Only you and your teammates can read this." in words(club.get(cast.marta, "plan"))
    plans = Bot(club.league, cast.pau).get("/team/orders")["plans"]
    assert plans == [{"general": "g1", "claims": [33, 31], "site": {"kind": "fortress", "square": 23}}]


def test_a_director_in_the_other_team_sees_nothing(club, cast):
    club.league.directors.add(cast.inigo)
    assert not can_tell(club, cast.inigo)


def test_nothing_shows_after_a_withdrawal(club, cast):
    share(club, cast.marta, "no")
    assert not can_tell(club, cast.pau)


def test_nothing_shows_to_one_who_has_left_the_team_or_just_joined_it(club, cast):
    move(club, pau=SOUTH)
    close_round(club)
    assert not can_tell(club, cast.pau)
    move(club, inigo=NORTH)
    close_round(club)
    assert not can_tell(club, cast.inigo)


def test_what_failed_at_the_close_stays_with_its_author(club, cast):
    assert not can_tell(club, cast.pau, then=close_round)


def test_a_plan_sealed_by_a_reset_is_not_opened_by_sharing_again(club, cast):
    marta_plans(club, PLAN)
    club.client_for().post(accounts.issue_reset_link(cast.marta, cast.admin), {"password": "una-clave-nueva-9"})
    cast.marta.refresh_from_db()
    share(club, cast.marta)
    assert Bot(club.league, cast.pau).get("/team/orders")["plans"] == []
