"""Directors, latecomers, absences, handovers, pairings, orders by message and the desk."""

import re
from datetime import timedelta

import pytest

from estandarte.campaign.adjustments.land import AssignSquares, GrantBanner
from estandarte.campaign.reports import AnswerReport, ReportResult
from estandarte.campaign.ruleset import BannerKind
from estandarte.campaign.state import Ending, Result
from estandarte.web.league.calendar_versions import calendar_version
from estandarte.web.league.store import DEADLINE_JOB
from estandarte.web.league.viewer import Actor
from estandarte.web.membership import actions, claims
from estandarte.web.membership.actions import holder_version
from estandarte.web.models import CalendarFeed, Job, User
from estandarte.web.orders import secret_orders
from estandarte.web.rejections import NotAllowed
from estandarte.web.signup import actions as signup
from tests.forms.page_form import PageForm
from tests.league import Club, words


@pytest.fixture
def nuria(db):
    return User.objects.create_user("Nuria")


def seat_of(club, general):
    return club.league.seats.get(general=general)


def hand_over(club, general, successor="None", **fields):
    seat = seat_of(club, general)
    sent = {"version": holder_version(seat), "successor": successor} | fields
    return club.post(club.cast.director, "hand_over", seat.pk, **sent)


def enter(club, banner, action, route="", **fields):
    sent = {"round": club.state.round, "banner": banner, "action": action, "route": route} | fields
    return words(club.post(club.cast.director, "proxy_order", **sent))


def games(club):
    return [battle.generals for battle in club.state.battles_in_order()]


def test_a_link_gives_an_empty_seat_to_whoever_uses_it_first(club, cast, client_for, nuria):
    hand_over(club, "g4")
    link = claims.link_for(seat_of(club, "g4"))
    assert link.encode() in club.get(cast.director, "people").content
    client_for(nuria).post(link, {"name": "Nuria"})
    assert seat_of(club, "g4").user == nuria
    assert client_for(cast.pau).post(link, {"name": "Pau"}).status_code == 404
    log = words(club.get(None, "log"))
    assert "Pau no longer plays the faction of Pau" in log
    assert "Nuria takes over the faction of Pau" in log


def test_a_renewed_link_ends_the_old_one(club, cast, client_for, nuria):
    hand_over(club, "g4")
    old = claims.link_for(seat_of(club, "g4"))
    club.post(cast.director, "renew_link", seat_of(club, "g4").pk)
    assert client_for(nuria).get(old).status_code == 404
    assert client_for(nuria).get(claims.link_for(seat_of(club, "g4"))).status_code == 200


@pytest.mark.parametrize(
    ("role", "name", "why"), [("marta", "Otra", "two factions"), ("admin", "MARTA", "already has")]
)
def test_a_claim_that_is_declined_does_not_spend_the_link(club, cast, client_for, role, name, why):
    hand_over(club, "g4")
    link = claims.link_for(seat_of(club, "g4"))
    assert why in words(client_for(getattr(cast, role), "en").post(link, {"name": name}))
    assert claims.find(link.split("/")[-2]).seat.user is None


def test_a_handover_to_the_waiting_list_deletes_pending_orders_and_the_old_players_feed(club, cast, nuria):
    club.order(cast.pau, "move 56")
    club.order(cast.marta, "move 23")
    CalendarFeed.objects.create(seat=seat_of(club, "g4"), user=cast.pau)
    hand_over(club, "g4", signup.join(club.league, nuria, "Nuria").pk)
    assert not CalendarFeed.objects.exists()
    assert (seat_of(club, "g4").user, club.league.seats.count()) == (nuria, 4)
    assert secret_orders.who_has_ordered(club.league, club.state) == {"g1"}
    assert club.get(cast.pau, "orders").status_code == 403


def test_a_handover_from_an_old_page_does_not_evict_the_new_player(club, cast, nuria):
    seen = holder_version(seat_of(club, "g4"))
    hand_over(club, "g4", signup.join(club.league, nuria, "Nuria").pk)
    assert "has changed hands" in words(hand_over(club, "g4", version=seen))
    assert seat_of(club, "g4").user == nuria


def test_whoever_claims_a_seat_cannot_read_the_orders_entered_for_it(club, cast, client_for, nuria):
    hand_over(club, "g4")
    enter(club, "g4.1", "move", "56")
    client_for(nuria).post(claims.link_for(seat_of(club, "g4")), {"name": "Nuria"})
    assert club.saved(nuria)["g4.1"].order is None


def test_someone_who_does_not_play_becomes_a_director_by_link(club, cast, client_for, nuria):
    club.post(cast.director, "invite_director")
    link = club.league.claims.get().path
    client_for(nuria).post(link)
    assert "Nuria becomes a director" in words(club.get(nuria, "log"))
    assert "Still to order" in words(club.get(nuria, "direct"))
    assert client_for(cast.pau).post(link).status_code == 404


def test_a_director_who_is_stood_down_cannot_return_by_a_link_that_they_saw(club, cast, client_for):
    club.post(cast.director, "appoint", seat_of(club, "g1").pk)
    club.post(cast.director, "invite_director")
    link = club.league.claims.get().path
    club.post(cast.marta, "dismiss_director", director=cast.director.pk)
    assert client_for(cast.director).post(link).status_code == 404
    assert "at least one director" in words(club.post(cast.marta, "dismiss_director", director=cast.marta.pk))
    assert list(club.league.directors.all()) == [cast.marta]


def test_a_latecomer_gets_a_home_and_plays_like_anyone_else(club, cast, nuria):
    club.reach_deadline()
    club.reach_deadline()
    seat = signup.join(club.league, nuria, "Nuria")
    assert "cannot be a home" in words(club.post(cast.director, "seat_latecomer", seat.pk, home=22, resources=5))
    assert club.league.seats.get(user=nuria).waiting
    for _tap in range(2):
        club.post(cast.director, "seat_latecomer", seat.pk, home=59, resources=5)
    assert (club.state.seats[4:], club.state.generals["g5"].resources) == (("g5",), 5)
    club.order(nuria, "move 60")
    club.reach_deadline()
    assert club.state.owners[60] == "g5"
    assert club.battle_of("g5")
    club.reach_deadline()
    for page in (("home",), ("standings",), ("general", "g5"), ("round", 2), ("log", 2)):
        assert "Nuria" in words(club.get(nuria, *page))
    assert "Nuria" not in words(club.get(None, "round", 1, generals=""))


def test_a_general_who_declares_an_absence_is_not_paired(club, cast):
    assert "Away in round 1" in words(club.post(cast.marta, "own_absence", round=1, away="yes"))
    club.post(cast.director, "absence_of", seat_of(club, "g2").pk, round=1, away="yes")
    club.post(cast.pau, "own_absence", round=1, away="yes")
    club.post(cast.pau, "own_absence", round=1)
    club.reach_deadline()
    assert games(club) == [("g3", "g4")]
    assert "already made" in words(club.post(cast.pau, "own_absence", round=1, away="yes"))


def test_a_break_moves_the_deadline_once(club, cast):
    due, version = club.state.schedule.orders_due, calendar_version(club.state)
    for _tap in range(2):
        club.post(cast.director, "take_break", days=3, note="Puente", version=version)
    assert Job.objects.get(kind=DEADLINE_JOB).due == due + timedelta(days=3)
    assert "a break of 3 days. “Puente”" in words(club.get(None, "log"))


def test_a_deactivated_faction_comes_back_with_a_handover(club, cast):
    club.post(cast.director, "set_activity", seat_of(club, "g4").pk)
    assert "Inactive factions Pau" in words(club.get(cast.director, "direct"))
    hand_over(club, "g4", reactivate="on")
    assert club.state.generals["g4"].active


def test_the_director_redoes_the_pairings(club, cast):
    club.reach_deadline()
    rows = {"one0": "g1", "other0": "neutral", "one1": "g2", "other1": "g4", "one2": "g3"}
    assert "both sides" in words(club.post(cast.director, "pairings", round=1, **rows))
    assert "Marta cannot be paired" in words(club.post(cast.director, "pairings", round=1, other2="g1", **rows))
    club.post(cast.director, "pairings", round=1, other2="neutral", **rows)
    assert sorted(games(club)) == [("g1",), ("g2", "g4"), ("g3",)]


def test_a_general_whose_opponent_forfeited_is_listed_and_can_be_paired_again(club, cast):
    club.reach_deadline()
    first = club.battle_of("g1")
    club.submit(ReportResult(first.number, "g1", Result(Ending.FORFEITED, "g1")))
    assert "Without a game Marta" in words(club.get(cast.director, "direct"))
    form = club.get(cast.director, "pairings", suggest="").context["form"]
    club.post(cast.director, "pairings", **{field.name: field.value() for field in form})
    assert sum("g1" in game for game in games(club)) == 2
    assert club.state.battles[first.number].result.ending is Ending.FORFEITED
    assert "Without a game" not in words(club.get(cast.director, "direct"))


def test_an_order_by_message_is_shown_to_its_general_and_logged_without_its_content(club, cast):
    assert "Charge 25" in enter(club, "g1.1", "charge", "25")
    mine = words(club.get(cast.marta, "orders"))
    assert "Charge 25" in mine
    assert "Entered for you by Diego" in mine
    assert "Diego entered the order of your main banner" in words(club.get(cast.marta))
    log = words(club.get(cast.inigo, "log"))
    assert "Diego enters an order that Marta sent by message" in log
    assert "Charge" not in log
    club.reach_deadline()
    assert club.battle_of("g1").square == 25


def test_a_general_can_replace_an_order_entered_for_them(club, cast):
    enter(club, "g1.1", "hold")
    club.order(cast.marta, "move 23")
    assert club.saved(cast.marta)["g1.1"].entered_by == ""


def test_the_answer_to_an_order_by_message_never_depends_on_what_was_saved(cast, clock, client_for):
    club = Club(
        cast, clock, client_for, founders={"marta": {"banners": ((BannerKind.MAIN, 22), (BannerKind.SCOUT, 23))}}
    )
    unordered = enter(club, "g1.2", "charge", "24 25")
    assert "Entered." in unordered
    assert enter(club, "g1.2", "charge", "24 25") == unordered
    club.order(cast.marta, "hold", number=2)
    club.order(cast.marta, "charge 13 14 25")  # her one charge of the round
    assert str(club.saved(cast.marta)["g1.1"].order) == "charge 13 14 25"
    assert enter(club, "g1.2", "charge", "24 25") == unordered


@pytest.mark.parametrize(
    ("action", "route", "fields", "why"),
    [
        ("move", "north", {}, "Write square numbers"),
        ("move", "60", {}, "No open route reaches 60"),
        ("charge", "23", {}, "23"),
        ("hold", "", {"round": 7}, "is over"),
    ],
)
def test_an_impossible_order_by_message_is_neither_saved_nor_logged(club, cast, action, route, fields, why):
    assert why in enter(club, "g1.1", action, route, **fields)
    assert (club.saved(cast.marta), club.league.notes.count()) == ({}, 0)


def test_the_desk_lists_what_is_missing_in_each_phase(club, cast, nuria):
    signup.join(club.league, nuria, "Nuria")
    club.order(cast.marta, "hold")
    hand_over(club, "g4")
    desk = words(club.get(cast.director, "direct"))
    for expected in ("Still to order 3", "Have ordered 1 Marta", "Seats to be claimed Pau", "Waiting list Nuria"):
        assert expected in desk
    club.reach_deadline()
    one, other = club.state.battles[1].generals
    club.submit(ReportResult(1, one, Result(Ending.DRAWN)))
    assert "not yet confirmed 1" in words(club.get(cast.director, "direct"))
    club.submit(AnswerReport(1, other, 1, agrees=False))
    desk = words(club.get(cast.director, "direct"))
    for expected in ("Final results: 0 of 2", "Waiting for a ruling 1", "No report yet 1"):
        assert expected in desk


@pytest.mark.heavy
def test_every_page_copes_with_a_latecomer_an_adjustment_and_a_correction(club, cast, client_for, nuria):
    club.reach_deadline()
    club.reach_deadline()
    club.reach_deadline()
    club.post(cast.director, "seat_latecomer", signup.join(club.league, nuria, "Nuria").pk, home=59, resources=5)
    club.submit(AssignSquares((60,), "g5", reason="A slip"))
    club.submit(GrantBanner("g5", BannerKind.SCOUT, 60, reason="A slip"))
    club.reach_deadline()
    assert "is corrected" in words(
        club.post(cast.director, "correct", 2, 1, result="drawn", note="A slip", confirm="yes")
    )
    club.reach_deadline()
    club.reach_deadline()
    club.league.directors.add(nuria)
    client, found, opened = client_for(nuria), {club.url()}, set()
    while found - opened:
        opened.add(address := min(found - opened))
        page = client.get(address, follow=True)
        assert page.status_code == 200, address
        if page["Content-Type"].startswith("text/html"):
            found |= set(re.findall(rf'href="({club.url()}[^"#?.]*/)["#]', page.content.decode()))
    assert {club.url("general", "g5"), club.url("round", 1), club.url("adjust", "hero")} <= opened


def test_an_absence_is_declared_by_its_general_or_by_a_director_under_their_own_name(club, cast):
    with pytest.raises(NotAllowed):
        actions.declare_absence(Actor(club.league, cast.pau, "g1"), 2, away=True)
    actions.declare_absence(Actor(club.league, cast.director, "g1"), 2, away=True)
    assert 2 in club.state.generals["g1"].absences
    assert club.league.game.entries.latest("sequence").actor == cast.director


def test_a_director_who_has_just_been_stood_down_cannot_stand_down_the_other(club, cast):
    club.league.directors.add(cast.marta)
    actions.dismiss(Actor(club.league, cast.marta), cast.director.pk)
    with pytest.raises(NotAllowed):
        actions.dismiss(Actor(club.league, cast.director), cast.marta.pk)


def test_stale_pairings_keep_what_was_chosen_and_save_when_sent_again(club, cast):
    club.reach_deadline()
    old_tab, new_tab = (PageForm(club.get(cast.director, "pairings"), "one0") for _tab in range(2))
    new_tab.send(one0="g1", other0="neutral", one1="g2", other1="neutral")
    refused = old_tab.send(one0="g1", other0="g4", one1="g2", other1="g3")
    assert "Marta against the neutral force; Íñigo Núñez against the neutral force" in words(refused)
    PageForm(refused, "one0").send()
    assert sorted(games(club)) == [("g1", "g4"), ("g2", "g3")]
