"""Agreeing the date of a battle, and the calendar that shows it."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from icalendar import Calendar

from estandarte.campaign.calendar import Extend
from estandarte.campaign.pairing import Pair
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.state import Ending, Result
from estandarte.web.accounts import actions as accounts
from estandarte.web.league.store import journal
from estandarte.web.membership import claims
from estandarte.web.models import BattleDate, CalendarFeed, League, Seat
from tests.forms.page_form import PageForm
from tests.league import locking, words

TUESDAY, FRIDAY = "2030-03-12T18:30", "2030-03-15T17:00"


@pytest.fixture
def paired(club):
    """Marta plays Íñigo, and Lucía and Pau each raid."""
    club.reach_deadline()
    club.submit(Pair((("g1", "g2"), ("g3",), ("g4",))))
    club.number = club.battle_of("g1").number
    return club


def propose(club, user, start=TUESDAY, place="La Forja", number=None):
    return words(club.post(user, "propose_date", 1, number or club.number, start=start, place=place))


def answer(club, user, **button):
    return words(club.post(user, "answer_date", 1, club.number, **button))


def agree(club, **date):
    date = {"start": TUESDAY, "place": "La Forja"} | date
    for user in (club.cast.marta, club.cast.inigo):
        club.client_for(user).post(club.url("propose_date", 1, club.number), date)


def address(club, user):
    page = club.post(user, "renew_feed").content.decode()
    return re.search(r"/leagues/feeds/\w+\.ics", page)[0]


def events(club, path):
    found = Calendar.from_ical(club.client_for().get(path).content).walk("VEVENT")
    return {str(event["uid"]).split(".")[0]: event for event in found}


def test_one_proposes_the_other_accepts_and_the_to_dos_follow(paired):
    marta, inigo = paired.cast.marta, paired.cast.inigo
    history = journal.sequence(paired.league.game)
    assert "Agree a date with Íñigo Núñez" in words(paired.get(marta))
    propose(paired, marta)
    assert "Waiting for Íñigo Núñez to accept your date" in words(paired.get(marta))
    assert "Marta proposes a date for your battle" in words(paired.get(inigo))
    assert re.search(r"Agreed Tuesday 12 March, 18:30 .*La Forja", answer(paired, inigo, accept=""))
    assert "You play against Marta on 12 March 2030 at 18:30" in words(paired.get(inigo))
    assert BattleDate.objects.get().start == datetime(2030, 3, 12, 17, 30, tzinfo=UTC)
    assert journal.sequence(paired.league.game) == history


def test_nobody_accepts_their_own_proposal_or_one_that_they_have_not_read(paired):
    propose(paired, paired.cast.marta)
    assert "no date for you to accept" in answer(paired, paired.cast.marta, accept="")
    read = PageForm(paired.get(paired.cast.inigo, "battle", 1, paired.number), "accept")
    propose(paired, paired.cast.marta, FRIDAY)
    assert "The date has changed" in words(read.send(accept=""))
    assert BattleDate.objects.get().start is None


def test_an_agreed_date_stands_until_another_is_agreed_or_it_is_called_off(paired):
    agree(paired)
    propose(paired, paired.cast.inigo, FRIDAY)
    answer(paired, paired.cast.marta)
    assert BattleDate.objects.get().start.day == 12
    propose(paired, paired.cast.inigo, FRIDAY)
    assert "The date is agreed" in propose(paired, paired.cast.marta, FRIDAY)
    assert BattleDate.objects.get().start.day == 15
    answer(paired, paired.cast.inigo)
    assert BattleDate.objects.get().start is None


@pytest.mark.parametrize("start", ["2030-03-08T10:00", "2030-03-19T10:00", "0001-01-01T00:00"])
def test_a_date_must_fall_between_now_and_the_close_and_what_was_typed_is_kept(paired, start):
    page = paired.post(paired.cast.marta, "propose_date", 1, paired.number, start=start, place="La Forja")
    assert "between now and the close, on 18 March 2030 at 23:00" in words(page)
    assert 'value="La Forja"' in page.content.decode()
    assert not BattleDate.objects.exists()


def test_a_proposal_lapses_when_its_time_comes(paired):
    propose(paired, paired.cast.marta)
    paired.clock.set(datetime(2030, 3, 12, 17, 30, tzinfo=UTC))
    assert "no date for you to accept" in answer(paired, paired.cast.inigo, accept="")


def test_a_raid_needs_nobodys_agreement(paired):
    assert "The date is agreed" in propose(paired, paired.cast.pau, number=paired.battle_of("g4").number)


def test_only_its_players_set_a_date_and_only_they_and_the_directors_see_it(paired):
    assert "Only its own players" in propose(paired, paired.cast.pau)
    agree(paired)
    cast = paired.cast
    readers = [cast.marta, cast.inigo, cast.director, cast.pau, None]
    seen = ["La Forja" in words(paired.get(user, "battle", 1, paired.number)) for user in readers]
    assert seen == [True, True, True, False, False]


def test_a_calendar_holds_the_deadlines_and_an_extension_moves_them_under_the_same_uids(club):
    path = address(club, club.cast.marta)
    before = events(club, path)
    assert before["1-orders"]["summary"] == "Fin del plazo de órdenes · Jornada 1 · Liga de prueba"
    assert before["1-orders"].start == club.state.schedule.orders_due
    club.submit(Extend(2))
    after = events(club, path)
    assert list(after) == ["1-orders", "1-close"]
    for name, event in after.items():
        assert (event["uid"], event.start) == (before[name]["uid"], before[name].start + timedelta(days=2))
        assert event["sequence"] > before[name]["sequence"]


def test_a_calendar_does_not_change_with_orders(club):
    path = address(club, club.cast.marta)
    before = club.client_for().get(path).content
    club.order(club.cast.marta, "move 23")
    assert club.client_for().get(path).content == before


def test_a_battle_is_in_its_players_calendars_once_agreed_and_stays_after_it_is_played(paired):
    own, rivals = (address(paired, user) for user in (paired.cast.inigo, paired.cast.pau))
    name = f"1-battle-{paired.number}"
    propose(paired, paired.cast.marta)
    assert name not in events(paired, own)
    answer(paired, paired.cast.inigo, accept="")
    first = events(paired, own)[name]
    assert (first["summary"], first["location"]) == ("Batalla contra Marta · Liga de prueba", "La Forja")
    assert name not in events(paired, rivals)
    agree(paired, start=FRIDAY)
    paired.submit(RuleOnBattle(paired.number, Result(Ending.DRAWN)))
    paired.reach_deadline()
    moved = events(paired, own)[name]
    assert (moved["uid"], moved.start) == (first["uid"], datetime(2030, 3, 15, 16, tzinfo=UTC))
    assert moved["sequence"] > first["sequence"]


@pytest.mark.parametrize("fate", ["paired again", "forfeited"])
def test_a_battle_that_is_off_leaves_the_calendar_for_good(paired, fate):
    path = address(paired, paired.cast.marta)
    agree(paired)
    forfeit = RuleOnBattle(paired.number, Result(Ending.FORFEITED, "g1"))
    paired.submit(forfeit if fate == "forfeited" else Pair((("g1", "g3"), ("g2", "g4"))))
    assert list(events(paired, path)) == ["1-close"]
    paired.reach_deadline()
    assert list(events(paired, path)) == ["2-orders", "2-close"]


def test_hostile_names_and_places_stay_text_in_a_calendar(paired):
    path = address(paired, paired.cast.marta)
    agree(paired, place='a,b;c:"d" \\ <b>\r\nURL:x')
    Seat.objects.filter(general="g2").update(name="X\r\nEND:VEVENT\rBEGIN:VALARM\\NURL:y")
    League.objects.update(name="Liga;\nMETHOD:CANCEL, <i>")
    lines = paired.client_for().get(path).content.decode().replace("\r\n ", "").split("\r\n")
    assert [line for line in lines if line.startswith(("BEGIN", "METHOD"))] == [
        "BEGIN:VCALENDAR",
        *["BEGIN:VEVENT"] * 2,
    ]
    assert not any("\r" in line or "\n" in line for line in lines)
    assert r"X-WR-CALNAME:Liga\; METHOD:CANCEL\, <i>" in lines
    battle = events(paired, path)[f"1-battle-{paired.number}"]
    assert battle["location"] == 'a,b;c:"d" \\ <b> URL:x'
    assert "X  END:VEVENT BEGIN:VALARM\\\u200bNURL:y" in battle["summary"]
    assert "<" not in battle["description"]


@pytest.mark.parametrize("cause", ["renewed", "turned off", "handed over", "reset by link", "seat emptied"])
def test_a_calendars_address_stops_working(club, cause):
    marta = club.cast.marta
    path, others = address(club, marta), address(club, club.cast.pau)
    assert club.client_for().get(path)["Content-Type"] == "text/calendar; charset=utf-8"
    if cause == "handed over":
        with locking(club.league, club.cast.director) as locked:
            claims.vacate(locked, marta.seats.get())
        assert not CalendarFeed.objects.filter(user=marta).exists()
    elif cause == "reset by link":
        club.client_for().post(accounts.issue_reset_link(marta, club.cast.admin), {"password": "otra-clave-larga"})
    elif cause == "seat emptied":
        marta.seats.update(user=None)
    else:
        club.post(marta, "renew_feed", **({"stop": ""} if cause == "turned off" else {}))
    assert [club.client_for().get(each).status_code for each in (path, others)] == [404, 200]


def test_a_handover_forgets_the_dates_that_the_old_player_had_made(paired):
    agree(paired)
    with locking(paired.league, paired.cast.director) as locked:
        claims.vacate(locked, paired.cast.marta.seats.get())
    assert "Agree a date with Marta" in words(paired.get(paired.cast.inigo))
