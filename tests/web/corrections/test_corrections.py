"""Previewing a close, correcting a closed round, and adjusting by hand."""

import html
import re
from html import unescape

import pytest
from msgspec.structs import replace

from estandarte.campaign.banners import RequestBanner
from estandarte.campaign.calendar import Extend, deadline
from estandarte.campaign.heroes.armies import ListArmy
from estandarte.campaign.heroes.forge import ForgeItem
from estandarte.campaign.heroes.records import Deed, Part, Recruit, Tally
from estandarte.campaign.heroes.tallies import FileTally
from estandarte.campaign.latecomers import JoinLate
from estandarte.campaign.playoff import RecordMatch
from estandarte.campaign.reports import AnswerReport, ReportResult
from estandarte.campaign.ruleset import BannerKind, Role
from estandarte.campaign.state import Ending, Phase, Result
from estandarte.web.league.store import DEADLINE_JOB, journal
from estandarte.web.models import Entry, Job, Notice, ReminderChoice, Seat, User
from estandarte.web.orders import secret_orders
from tests.league import Club, words

PARTS = Part("Filo", "weapon"), Part("Puño", "weapon")


def fought(club, winner, *, close=True):
    """Marta (g1) assaults Íñigo's (g2) city on 25, by way of 23 and 24."""
    club.submit(ListArmy("g1.1", (Recruit("lord", "Nuño", Role.COMMANDER),)))
    club.order(club.cast.marta, "charge 23 24 25")
    club.reach_deadline()
    club.submit(ReportResult(1, "g1", Result(Ending.WON, winner)))
    if close:
        club.reach_deadline()
    return club


def hidden_fields(page):
    """What the page's button to go ahead would send."""
    fields = re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)">', page.content.decode())
    return {name: html.unescape(value) for name, value in fields}


def preview(club, result, **fields):
    return club.post(club.cast.director, "correct", 1, 1, result=result, note="Wrong winner", **fields)


def correct(club, result):
    return club.post(club.cast.director, "correct", 1, 1, **hidden_fields(preview(club, result)))


def adjust(club, what, /, **fields):
    seen = club.post(club.cast.director, "adjust", what, reason="A slip", **fields)
    assert "The public log will say" in words(seen)
    return club.post(club.cast.director, "adjust", what, **hidden_fields(seen))


@pytest.fixture
def warned(cast, settings):
    """Everybody takes mail. This lists those who have one waiting about a broken order."""
    settings.SENDS_MAIL = True
    for user in User.objects.all():
        user.email = f"player{user.pk}@example.org"
        user.save()
        ReminderChoice.objects.create(user=user, by_mail=True)
    return lambda: [notice.user.name for notice in Notice.objects.filter(kind="broken_order")]


def test_a_preview_of_the_close_shows_what_it_would_do_and_writes_nothing(club, cast):
    fought(club, "g1", close=False)
    entries, purse = Entry.objects.count(), club.state.generals["g1"].resources
    text = words(club.get(cast.director, "preview_close"))
    assert Entry.objects.count() == entries
    club.reach_deadline()
    assert "Squares gained 23, 24 and 25" in text
    assert f"Resources {purse} → {club.state.generals['g1'].resources}" in text


def test_a_closes_two_maps_come_by_a_script_or_by_a_link(club, cast, client_for):
    fought(club, "g1", close=False)
    client = client_for(cast.director, "en")
    page = client.get(club.url("preview_close")).text
    assert "map-sheet" not in page
    parts = re.findall(r'map-to-come" hx-get="([^"]+)".*?href="([^"#]+)', page)
    before, after = (client.get(unescape(part)).text.strip() for part, _link in parts)
    assert before.partition("<svg")[2] != after.partition("<svg")[2]
    assert all(drawn in client.get(link).text for drawn, (_part, link) in zip((before, after), parts, strict=True))


def test_a_disputed_report_counts_as_reported_in_a_preview_which_offers_no_close(club, cast):
    fought(club, "g1", close=False).submit(AnswerReport(1, "g2", 1, agrees=False))
    text = words(club.get(cast.director, "preview_close"))
    assert "Squares lost 25" in text
    assert "Close the round now" not in text


def test_a_correction_is_previewed_without_writing(club):
    entries = len(journal.log(fought(club, "g2").league.game))
    text = words(preview(club, "won g1"))
    assert "Victory for Íñigo Núñez → Victory for Marta" in text
    assert "Squares gained 23, 24 and 25" in text
    assert len(journal.log(club.league.game)) == entries


def test_a_correction_keeps_what_was_done_since_and_the_calendar(club, cast, clock):
    fought(club, "g2").submit(Extend(2), cast.director)
    club.submit(RequestBanner("g3", BannerKind.SCOUT), cast.lucia)
    schedule = club.state.schedule
    clock.advance(days=3)
    correct(club, "won g1")
    assert (club.state.owners[25], club.state.generals["g3"].raising) == ("g1", BannerKind.SCOUT)
    assert club.state.schedule == schedule
    assert Job.objects.get(kind=DEADLINE_JOB).due == schedule.orders_due
    club.reach_deadline()
    assert (club.state.round, club.state.phase) == (2, Phase.BATTLES)


def test_the_log_keeps_the_old_close_beside_the_correction_and_its_reason(club):
    correct(fought(club, "g2"), "won g1")
    text = words(club.get(None, "log", 1))
    assert text.count("Round 1 is closed") == 2
    assert "Correction Wrong winner" in text
    assert "Put aside by a correction" in text


def test_the_directors_decisions_of_every_round_can_be_read_without_the_rest(club, cast):
    assert "There have been none yet." in words(club.get(None, "log", decisions=""))
    correct(fought(club, "g2"), "won g1")
    club.submit(RequestBanner("g3", BannerKind.SCOUT), cast.lucia)
    adjust(club, "scores", general="g1", count="resources", sign=1, amount=3)
    decisions, round_two = words(club.get(None, "log", decisions="")), words(club.get(None, "log"))
    assert [text in decisions for text in ("Wrong winner", "A slip", "Lucía asks")] == [True, True, False]
    assert [text in round_two for text in ("Wrong winner", "A slip", "Lucía asks")] == [True, True, True]


def test_a_game_that_was_never_played_is_struck_from_its_heroes(club):
    fought(club, "g1", close=False).submit(FileTally(1, "g1", Tally(("lord",), "lord", (Deed("lord", "duellist"),))))
    club.reach_deadline()
    assert "Nuño · Achievements Duellist → —" in words(preview(club, "unplayed"))
    correct(club, "unplayed")
    assert club.state.companies["g1"].fighters["lord"].feats == 0


def test_what_a_correction_makes_impossible_is_listed_and_its_author_told(cast, clock, client_for):
    club = fought(Club(cast, clock, client_for, founders={"marta": {"resources": 0}}, victory_income=8), "g1")
    club.submit(ForgeItem("g1", "i", "Hoja", "artisan", PARTS, "lord"), cast.marta)
    assert "would be undone: Marta pays 8: forging an item" in words(preview(club, "won g2"))
    correct(club, "won g2")
    assert "Marta forges “Hoja”" in words(club.get(cast.director, "corrections"))
    assert club.state.items == {}
    assert "A correction undid this" in words(club.get(cast.marta))
    assert "A correction undid this" not in words(club.get(cast.inigo))
    assert "undoes something that Marta had done" in words(club.get(None, "log"))


def test_only_the_author_of_a_broken_order_is_told(club, cast, warned):
    fought(club, "g1")
    unordered = words(preview(club, "won g2"))
    club.order(cast.marta, "move 26")
    club.order(cast.pau, "move 56")
    assert words(preview(club, "won g2")) == unordered
    correct(club, "won g2")
    assert warned() == ["Marta"]
    assert "can no longer be carried out" in words(club.get(cast.marta))
    for other in (cast.director, cast.pau):
        assert "can no longer be carried out" not in words(club.get(other)) + words(club.get(other, "log"))


def test_an_order_for_a_vanished_banner_does_nothing_and_betrays_nothing(cast, clock, client_for, warned):
    club = Club(cast, clock, client_for, city_counts_as=1, squares_per_banner=4)
    club.submit(RequestBanner("g1", BannerKind.SCOUT))
    fought(club, "g1").order(cast.marta, "hold", number=2)
    assert "g1.2" in club.saved(cast.marta)
    correct(club, "won g2")
    assert warned() == ["Marta"]
    assert secret_orders.who_has_ordered(club.league, club.state) == {"g1"}
    assert "Your banner 2 is no longer on the map" in words(club.get(cast.marta))
    assert "Main banner" in words(club.get(cast.marta, "orders"))
    club.reach_deadline()
    assert "Banner 2" in words(club.get(cast.marta, "round", 2))


def test_a_second_tap_corrects_once(club, cast):
    sent = hidden_fields(preview(fought(club, "g2"), "won g1"))
    club.post(cast.director, "correct", 1, 1, **sent)
    entries = Entry.objects.count()
    assert "The battle is corrected" in words(club.post(cast.director, "correct", 1, 1, **sent))
    assert Entry.objects.count() == entries


def test_a_correction_can_itself_be_corrected(club):
    first = fought(club, "g2").state
    correct(club, "won g1")
    correct(club, "won g2")
    assert club.state == first


def test_a_correction_that_would_now_do_something_else_is_shown_again_and_can_then_be_made(club, cast):
    sent = hidden_fields(preview(fought(club, "g2"), "won g1"))
    adjust(club, "scores", general="g1", count="resources", sign=1, amount=3)
    entries = Entry.objects.count()
    again = club.post(cast.director, "correct", 1, 1, **sent)
    assert words(again).count("has changed since you looked") == 1
    assert "is corrected" not in words(again)
    assert (club.state.owners[25], Entry.objects.count()) == ("g2", entries)
    club.post(cast.director, "correct", 1, 1, **hidden_fields(again))
    assert club.state.owners[25] == "g1"


def test_neither_unrelated_activity_nor_another_language_makes_a_preview_stale(club, cast):
    sent = hidden_fields(preview(fought(club, "g2"), "won g1"))
    club.submit(RequestBanner("g3", BannerKind.SCOUT))
    club.client_for(cast.director, "es").post(club.url("correct", 1, 1), sent)
    assert club.state.owners[25] == "g1"


def test_an_old_preview_does_not_say_that_it_worked_after_its_correction_was_reversed(club, cast):
    old_tab = hidden_fields(preview(fought(club, "g2"), "won g1"))
    correct(club, "won g1")
    assert "already on record" in words(club.post(cast.director, "correct", 1, 1, **old_tab))
    correct(club, "drawn")
    assert "is corrected" not in words(club.post(cast.director, "correct", 1, 1, **old_tab))
    assert club.state.owners[25] == "g2"


def test_a_correction_decides_each_command_once(club, cast, monkeypatch):
    sent, decided, step = hidden_fields(preview(fought(club, "g2"), "won g1")), [], journal.step
    monkeypatch.setattr(journal, "step", lambda state, command: decided.append(command) or step(state, command))
    club.post(cast.director, "correct", 1, 1, **sent)
    assert [type(command).__name__ for command in decided] == ["RuleOnBattle", "Close"]


@pytest.mark.parametrize("resolved", [False, True])
def test_a_close_cannot_be_redone_after_the_next_deadline(club, cast, clock, resolved):
    sent = hidden_fields(preview(fought(club, "g2"), "won g1"))
    club.reach_deadline() if resolved else clock.set(deadline(club.state))
    text = words(club.post(cast.director, "correct", 1, 1, **sent))
    assert ("Tick what happens now" if resolved else "The deadline has passed") in text
    assert club.state.owners[25] == "g2"


def test_the_last_round_can_be_corrected_until_a_play_off_game_has_a_result(cast, clock, client_for):
    club = fought(Club(cast, clock, client_for, rounds=1), "g2")
    assert club.state.playoff.semifinals[0].generals[0] == "g2"
    correct(club, "won g1")
    assert club.state.playoff.semifinals[0].generals == ("g1", "g2")
    assert (club.state.phase, deadline(club.state)) == (Phase.PLAYOFF, None)
    club.submit(RecordMatch("g1", "g2"))
    assert "The play-off is already drawn, and stays as it is" in words(preview(club, "won g2"))


def test_a_director_leaves_their_own_game_to_a_co_director(club, cast):
    fought(club, "g2").league.directors.add(cast.marta)
    assert "a co-director must rule" in words(club.post(cast.marta, "correct", 1, 1, result="won g1", note="Mine"))


def test_a_correction_that_would_take_the_home_of_a_latecomer_is_declined(club):
    fought(club, "g2")
    Seat.objects.create(league=club.league, name="Nuria", general="g5", shield=4)
    club.submit(JoinLate("g5", 24))
    assert "would take the home of Nuria" in words(preview(club, "won g1"))


@pytest.mark.parametrize(
    ("what", "fields", "logged"),
    [
        ("squares", {"squares": "1, 2", "general": "g3"}, "Land given to Lucía: 1 and 2."),
        ("works", {"square": 22, "kind": "fortress", "progress": 1}, "on 22: fortress being built, 1 of"),
        ("works", {"square": 22, "kind": "None"}, "no longer has anything built on 22"),
        ("banner", {"banner": "g1.1", "square": 3}, "Marta's main banner now stands on 3"),
        ("new-banner", {"general": "g4", "kind": "scout", "square": 3}, "Pau raises a banner on 3"),
        ("scores", {"general": "g4", "count": "victories", "sign": 1, "amount": 2}, "Pau. Victories: 0 → 2."),
        ("milestone", {"general": "g4", "milestone": "city", "reached": True}, "Pau reaches a milestone"),
        ("hero", {"fighter": "g1 lord", "thing": "wound leg", "given": True}, "gains the wound “Broken leg”"),
        ("item", {"item": "i", "bearer": "None None"}, "“Hoja” is lost."),
    ],
)
def test_each_adjustment_goes_in_the_public_log_with_its_reason(cast, clock, client_for, what, fields, logged):
    club = Club(cast, clock, client_for, founders={"marta": {"resources": 8}})
    club.submit(ListArmy("g1.1", (Recruit("lord", "Nuño", Role.COMMANDER),)))
    club.submit(ForgeItem("g1", "i", "Hoja", "artisan", PARTS, "lord"))
    adjust(club, what, **fields)
    text = words(club.get(None, "log"))
    assert logged in text
    assert "The director makes an adjustment: “A slip”" in text


def test_a_second_tap_adjusts_a_treasury_once_and_the_ledger_says_why(club, cast):
    before = club.state.generals["g1"]
    fields = {"general": "g1", "count": "resources", "sign": 1, "amount": 3, "reason": "100% <b>owed</b>"}
    sent = hidden_fields(club.post(cast.director, "adjust", "scores", **fields))
    assert club.state.generals["g1"] == before
    for _tap in range(2):
        assert "The adjustment is made" in words(club.post(cast.director, "adjust", "scores", **sent))
    assert club.state.generals["g1"] == replace(before, resources=before.resources + 3)
    assert "Adjusted by the director: “100% <b>owed</b>”" in words(club.get(None, "general", "g1"))


def test_an_adjustment_warns_the_author_of_an_order_that_it_breaks(club, cast, warned):
    adjust(club, "new-banner", general="g4", kind="scout", square=3)
    club.order(cast.pau, "move 4", number=2)
    adjust(club, "remove-banner", banner="g4.2")
    assert warned() == ["Pau"]


def test_a_refused_adjustment_says_why_and_keeps_what_was_typed(club, cast):
    page = club.post(cast.director, "adjust", "banner", banner="g1.1", square=25, reason="A long story")
    assert "Square 25 would hold two banners" in words(page)
    assert b'value="A long story"' in page.content
