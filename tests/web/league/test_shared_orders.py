"""Orders that their author shows to teammates reach those teammates, and only while the author wants."""

import pytest
from django.db import transaction

from estandarte.campaign.calendar import deadline
from estandarte.campaign.reports import ReportResult
from estandarte.campaign.state import Ending, Result
from estandarte.web.accounts import actions as accounts
from estandarte.web.league.viewer import Actor
from estandarte.web.membership import actions as membership
from estandarte.web.rejections import NotAllowed
from estandarte.web.signup import actions as signup
from estandarte.web.teams.actions import share_orders
from tests.crawling import UNSTABLE, crawl
from tests.data.bot import Bot, error
from tests.league import words
from tests.teams import NORTH, SOUTH, close_round, move, share, team_club
from tests.web.corrections.test_corrections import correct


@pytest.fixture
def club(cast, clock, client_for):
    """Marta shares with Pau."""
    club = team_club(cast, clock, client_for)
    share(club, cast.marta)
    return club


def telling(club, user, *, everything=False):
    """The addresses whose answer to that user depends on which order Marta has saved."""
    client, bot, seen = club.client_for(user), Bot(club.league, user), []
    for order in ("move 33 34", "hold"):
        with transaction.atomic():
            assert "Saved:" in words(club.order(club.cast.marta, order))
            pages = [club.url(), club.url("orders"), club.url("map"), club.url("team", NORTH), club.url("team", SOUTH)]
            found = crawl(client, club.url(), rules=2) if everything else {page: fetch(client, page) for page in pages}
            seen.append(found | {path: bot.send("get", path).content for path in ("/team/orders", "/orders", "/teams")})
            transaction.set_rollback(True)
    return {address for address in seen[0] if seen[0][address] != seen[1][address]}


def fetch(client, page):
    return UNSTABLE.sub(rb"\1", client.get(page).content)


def test_a_teammate_reads_them_on_the_pages_and_in_the_api_but_not_their_receipts(club, cast):
    assert telling(club, cast.pau) >= {club.url("orders"), club.url("map"), club.url("team", NORTH), "/team/orders"}
    club.order(cast.marta, "move 33 34")
    page = words(club.get(cast.pau, "orders"))
    assert "Move to 34" in page
    assert club.saved(cast.marta)["g1.1"].receipt[:8] not in page
    assert Bot(club.league, cast.pau).get("/team/orders") == {
        "shared": False,
        "sharing": ["g1"],
        "orders": [{"banner": "g1.1", "order": "move 33 34"}],
        "plans": [],
    }


def test_sharing_is_off_until_chosen_and_goes_one_way(club, cast):
    club.order(cast.pau, "move 56")
    assert Bot(club.league, cast.marta).get("/team/orders")["orders"] == []


@pytest.mark.heavy
def test_a_director_in_the_other_team_sees_nothing(club, cast):
    club.league.directors.add(cast.inigo)
    assert telling(club, cast.inigo, everything=True) == set()


@pytest.mark.parametrize("role", ["director", "admin", None])
def test_nor_does_anyone_without_a_seat(club, cast, role):
    assert telling(club, role and getattr(cast, role)) == set()


@pytest.mark.heavy
def test_nothing_shows_after_a_withdrawal(club, cast):
    assert "You no longer share with your team." in words(share(club, cast.marta, "no"))
    assert telling(club, cast.pau, everything=True) == set()


@pytest.mark.heavy
def test_one_who_leaves_the_team_sees_them_until_the_close_and_no_longer(club, cast):
    move(club, pau=SOUTH)
    assert telling(club, cast.pau)
    close_round(club)
    assert club.state.generals["g1"].shares_orders
    assert telling(club, cast.pau, everything=True) == set()


def test_an_author_who_changes_team_shows_them_to_neither(club, cast):
    move(club, marta=SOUTH)
    assert telling(club, cast.inigo) == set()
    close_round(club)
    assert telling(club, cast.inigo) == telling(club, cast.pau) == set()


def test_a_director_who_moves_into_the_team_sees_nothing_until_the_author_chooses_again(club, cast):
    club.league.directors.add(cast.inigo)
    move(club, inigo=NORTH)
    close_round(club)
    assert telling(club, cast.inigo) == set()
    share(club, cast.marta)
    assert telling(club, cast.inigo)


def test_a_director_cannot_choose_for_the_author(club, cast):
    with pytest.raises(NotAllowed):
        share_orders(Actor(club.league, cast.director, "g4"), shared=True)


def test_a_director_who_takes_over_a_teammates_seat_sees_nothing(club, cast):
    waiting = signup.join(club.league, cast.director, "Diego")
    membership.hand_over(Actor(club.league, cast.director, "g4"), waiting.pk, reactivate=False)
    assert telling(club, cast.director) == telling(club, cast.pau) == set()


def test_a_director_who_joins_the_team_late_sees_nothing(club, cast):
    waiting = signup.join(club.league, cast.director, "Diego", team=NORTH)
    membership.seat_latecomer(Actor(club.league, cast.director), waiting.pk, home=59, resources=0)
    assert club.state.generals["g5"].team == NORTH
    assert telling(club, cast.director) == set()


def test_whoever_resets_a_teammates_password_sees_nothing(club, cast):
    club.client_for().post(accounts.issue_reset_link(cast.pau, cast.admin), {"password": "una-clave-nueva-9"})
    cast.pau.refresh_from_db()
    assert telling(club, cast.pau) == set()


def test_a_correction_does_not_undo_a_withdrawal(club, cast):
    club.order(cast.lucia, "hold")
    club.reach_deadline()
    battle = club.state.battles[1]
    club.submit(ReportResult(1, battle.generals[0], Result(Ending.DRAWN)))
    club.reach_deadline()
    share(club, cast.marta, "no")
    correct(club, f"won {battle.generals[0]}")
    assert club.state.generals[battle.generals[0]].victories == 1
    assert telling(club, cast.pau) == set()


def test_the_api_starts_and_stops_it_even_after_the_deadline(club, cast, clock):
    pau = Bot(club.league, cast.pau)
    assert pau.send("put", "/team/sharing", shared=True).json()["shared"]
    clock.set(deadline(club.state))
    assert not pau.send("put", "/team/sharing", shared=False).json()["shared"]


def test_a_general_in_no_team_cannot_share(club, cast):
    move(club, pau="")
    close_round(club)
    assert error(Bot(club.league, cast.pau).send("put", "/team/sharing", shared=True)) == (409, "no_team")
