"""Texts for a group chat, link previews, the TV page and the embed."""

import html
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from django.test import Client

from estandarte.campaign.reports import ReportResult
from estandarte.campaign.state import Ending, Result
from estandarte.web.models import League
from estandarte.web.sharing import texts, wall
from tests.challenges import ChallengeClub
from tests.crawling import crawl
from tests.forms.page_form import PageForm
from tests.league import words
from tests.teams import close_round, team_club


def message(page):
    found = re.search(r"(?s)<textarea readonly[^>]*>(.*?)</textarea>", page.content.decode().split("<template")[0])
    return found and html.unescape(found[1])


def preview(page):
    return dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)"', page.content.decode()))


def hide(club):
    League.objects.filter(pk=club.league.pk).update(public=False)


@pytest.fixture
def charged(club, cast):
    """Marta has charged Íñigo, and the other two are paired."""
    club.order(cast.marta, "charge 23 24 25")
    club.reach_deadline()
    return club


def report_a_win(club):
    club.submit(ReportResult(club.battle_of("g1").number, "g1", Result(Ending.WON, "g1")))


def test_extra_games_are_in_the_summary_on_the_tv_and_in_the_embed_unless_struck(charged, cast):
    ruling = {"side0-0": "g1", "side0-1": "g2", "winner": "1", "credit": "victory", "note": "At the shop"}
    for rival in ("g3", "g4"):
        charged.post(cast.director, "rule_on_extra_game", 1, **ruling | {"side1-0": rival})
    PageForm(charged.get(cast.director, "rule_on_extra_game", 1, 2), "note").send(credit="nothing", note="Twice")
    assert [game.stands for game in charged.state.extra_games.values()] == [True, False]
    for _open_then_closed in range(2):
        text = message(charged.get(cast.pau, "share"))
        assert "*Extra games*\n• Marta and Íñigo Núñez ⚔ Lucía: Victory for Lucía\n\n" in text
        for page in (words(charged.get(cast.pau, "tv")), words(charged.get(cast.pau, "embed"))):
            assert "Extra games of round 1 Marta Íñigo Núñez against Lucía Victory for Lucía" in page
            assert "Victory for Pau" not in page
        charged.reach_deadline()


def test_a_closed_rounds_summary_has_results_standings_the_next_deadline_and_a_link(charged, cast):
    report_a_win(charged)
    close_round(charged)
    text = message(charged.get(cast.pau, "share"))
    assert text.startswith("Liga de prueba\n*Round 1 of ")
    assert "*Results*\n• Marta ⚔ Íñigo Núñez: Victory for Marta\n" in text
    assert "*Standings*\n1. Marta · " in text
    assert "Deadline for orders: " in text
    assert text.endswith(f"http://testserver{charged.url('round', 1)}")
    assert text == message(charged.get(cast.marta, "share"))


def test_a_result_that_is_not_final_says_so(charged, cast):
    report_a_win(charged)
    assert re.search(r"Victory for Marta \(.+\)\n", message(charged.get(cast.pau, "share")))


def test_whatsapp_is_handed_the_very_text_that_is_shown(club, cast):
    League.objects.filter(pk=club.league.pk).update(name='Ñ & "co" #1 </textarea>+')
    page = club.get(cast.pau, "share")
    address = html.unescape(re.search(r'href="(https://wa.me/[^"]+)"', page.content.decode())[1])
    assert parse_qs(urlsplit(address).query) == {"text": [message(page)]}
    assert message(page).startswith('Ñ & "co" #1 </textarea>+\n')
    frame = html.unescape(re.search(r'value="(&lt;iframe[^"]+)"', page.content.decode())[1])
    assert f'src="http://testserver{club.url("embed")}" title="Ñ &amp; &quot;co&quot;' in frame


def test_a_long_list_is_cut_and_says_by_how_much(charged, cast, monkeypatch):
    monkeypatch.setattr(texts, "MOST_LINES", 3)
    close_round(charged)
    assert re.search(r"\*Standings\*\n(\d\. .*\n){3}… \+1\n", message(charged.get(cast.pau, "share")))


def test_a_team_leagues_summary_ranks_the_teams(cast, clock, client_for):
    club = team_club(cast, clock, client_for)
    close_round(club)
    assert re.search(r"\*Teams\*\n1\. .+\n\d\. .+\n\n\*Standings\*", message(club.get(cast.pau, "share", 1)))


def test_the_desk_lists_who_has_not_ordered_until_all_have(club, cast):
    club.order(cast.marta, "move 23")
    assert "*Still to order*\n• Íñigo Núñez\n• Lucía\n• Pau\n\n" in message(club.get(cast.director, "direct"))
    for user in (cast.inigo, cast.lucia, cast.pau):
        club.order(user, "hold")
    assert message(club.get(cast.director, "direct")) is None


def test_the_desk_lists_the_games_that_lack_a_report_or_an_answer(charged, cast):
    assert "*No report yet*\n• Marta ⚔ Íñigo" in message(charged.get(cast.director, "direct"))
    report_a_win(charged)
    assert "*Reported, and not yet confirmed*\n• Marta ⚔ Íñigo Núñez\n" in message(charged.get(cast.director, "direct"))


def test_a_challenge_leagues_desk_lists_who_has_no_game(cast, clock, client_for):
    club = ChallengeClub(cast, clock, client_for)
    assert "*Without a game*\n• " in message(club.get(cast.director, "direct"))


def test_a_public_leagues_links_preview_its_map_and_the_picture_changes_with_the_round(club):
    before = preview(Client().get(club.url("standings")))
    assert before["title"] == "Liga de prueba"
    picture = Client().get(before["image"])
    assert picture.content.startswith(b"\x89PNG")
    assert len(picture.content) <= 600_000
    club.reach_deadline()
    assert preview(Client().get(club.url()))["image"] != before["image"]


def test_only_a_public_league_has_a_preview_on_its_pages_and_its_invitation(club, cast):
    invitation = f"/leagues/join/{club.league.invitation}/"
    assert preview(Client().get(invitation))["image"] == f"http://testserver{club.url('poster_png')}"
    hide(club)
    assert preview(Client().get(invitation)) == preview(club.get(cast.marta)) == {}


@pytest.mark.parametrize("page", ["tv", "embed"])
def test_the_wall_is_the_same_for_a_player_with_an_order_as_for_a_passer_by(club, cast, page):
    before = Client(headers={"accept-language": "en"}).get(club.url(page))
    club.order(cast.marta, "move 23 24")
    assert club.get(cast.marta, page).content == before.content
    assert b"map-sheet" in before.content
    assert "Lucía" in words(before)


def test_the_wall_keeps_the_last_results_until_there_are_new_games(charged, cast):
    report_a_win(charged)
    close_round(charged)
    assert re.search("Battles of round 1 .*Victory for Marta", words(charged.get(cast.pau, "embed")))


@pytest.mark.parametrize(("count", "sizes"), [(0, []), (13, [13]), (14, [7, 7]), (27, [9, 9, 9])])
def test_screens_share_their_rows_evenly(count, sizes):
    assert [len(part) for part in wall._split(range(count), 13)] == sizes


@pytest.mark.heavy
def test_the_embed_is_the_only_page_that_may_be_framed(club, cast, client_for):
    client = client_for(cast.director)

    def may_be_framed(address):
        answer = client.get(address)
        return "X-Frame-Options" not in answer or "frame-ancestors 'none'" not in answer["Content-Security-Policy"]

    pages = [address for address in crawl(client, club.url(), alike=1) if "." not in address]
    assert list(filter(may_be_framed, pages)) == [club.url("embed")]


def test_the_embed_can_do_nothing_and_sets_no_cookie(club):
    page = Client().get(club.url("embed"))
    assert "X-Frame-Options" not in page
    assert "frame-ancestors" not in page["Content-Security-Policy"]
    assert not re.search(b"<(form|script|button)", page.content)
    assert not page.cookies


def test_a_members_only_league_has_no_embed_even_for_its_members(club, cast):
    hide(club)
    page = club.get(cast.director, "embed")
    assert (page.status_code, page["X-Frame-Options"]) == (404, "DENY")
    assert b"iframe" not in club.get(cast.director, "share").content


def test_an_archived_leagues_summary_announces_no_deadline(charged, cast):
    before = message(charged.get(cast.pau, "share"))
    charged.post(cast.director, "archive")
    after = message(charged.get(cast.pau, "share"))
    assert [bool(re.search(r", \d\d:\d\d", text)) for text in (before, after)] == [True, False]
