"""What the channel is told."""

from io import BytesIO
from random import Random

import pytest
from django.utils import translation
from PIL import Image

from estandarte.campaign.adjustments.land import AssignSquares
from estandarte.campaign.calendar import deadline
from estandarte.campaign.pairing import Pair
from estandarte.campaign.playoff import RecordMatch, open_matches
from estandarte.campaign.reports import AnswerReport, ReportResult, RuleOnBattle
from estandarte.campaign.state import Ending, Result
from estandarte.formats.discord import markup
from estandarte.narration.campaign.chronicle.text import parse_chronicle
from estandarte.web import jobs
from estandarte.web.chronicle.actions import publish_chronicle
from estandarte.web.corrections.actions import correct_battle
from estandarte.web.corrections.redo_close import BattleCorrection
from estandarte.web.demo import league as demo_league
from estandarte.web.demo.actions import play_for
from estandarte.web.league.store import journal
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.maps import posters
from estandarte.web.models import DiscordChannel
from tests.chronicle_text import plain_text
from tests.league import Club, locking

CHRONICLE = "Round 1: the chronicle"


def charge(club):
    """Marta takes a square beside Íñigo's land, and they are paired. Gives their battle's number."""
    club.order(club.cast.marta, "move 23")
    club.reach_deadline()
    club.submit(Pair((("g1", "g2"), ("g3", "g4"))))
    return club.battle_of("g1").number


def win(club, number):
    club.submit(ReportResult(number, "g1", Result(Ending.WON, "g1")))
    club.submit(AnswerReport(number, "g2", 1, agrees=True))


def correct(club, number):
    ruling = RuleOnBattle(number, Result(Ending.WON, "g2"), "The report was the wrong way round")
    correct_battle(Actor(club.league, club.cast.director), BattleCorrection.by_ruling(1, ruling))


def write_chronicle(club, headline, body):
    publish_chronicle(Actor(club.league, club.cast.director), 1, parse_chronicle(headline, body), "en")


def test_the_resolution_is_posted_with_its_battles_its_conquests_and_the_map_as_a_png(club, discord):
    club.post(club.cast.director, "discord", webhook=discord.webhook, language="en")
    club.order(club.cast.pau, "move 56 57")
    club.reach_deadline()
    post = discord.posts[-1]
    assert post.heading == "Round 1: the orders are resolved"
    assert f"Close of the round: <t:{int(deadline(club.state).timestamp())}:F>" in post.text
    assert "- Pau takes " in post.text
    assert all(
        LeagueViewer(club.league, None).voice.battle(battle) in post.text for battle in club.state.battles.values()
    )
    picture = Image.open(BytesIO(post.files["files[0]"]))
    assert (picture.format, picture.width) == ("PNG", 1200)


def test_a_result_is_posted_once_it_is_final(connected, discord):
    number = charge(connected)
    connected.submit(ReportResult(number, "g1", Result(Ending.WON, "g1")))
    jobs.run_due()
    assert "Victory" not in "".join(post.text for post in discord.posts)
    connected.submit(AnswerReport(number, "g2", 1, agrees=True))
    jobs.run_due()
    assert "Victory for Marta" in discord.posts[-1].text
    assert connected.url("battle", 1, number) in discord.posts[-1].text


def test_pairings_that_the_director_redoes_are_posted(connected, discord):
    connected.reach_deadline()
    connected.submit(Pair((("g1",), ("g2",), ("g3", "g4"))))
    jobs.run_due()
    assert "The director cancels a game: " in discord.posts[-1].text
    assert "Marta against the neutral force" in discord.posts[-1].text


def test_the_close_is_posted_with_results_and_standings_and_then_the_chronicle(connected, discord):
    win(connected, charge(connected))
    connected.reach_deadline()
    close, chronicle = discord.posts[-2:]
    assert "Victory for Marta" in close.text
    assert "Standings\n` 1` Marta · **" in close.text
    assert f"**{markup.plain(plain_text(connected.league, 1, 'en').splitlines()[0])}**" in chronicle.text


def test_a_late_post_shows_the_map_of_its_own_moment_and_no_later_order(connected, discord):
    discord.will_answer(404)
    connected.reach_deadline()
    connected.reach_deadline()
    connected.order(connected.cast.marta, "move 23 24")
    connected.post(connected.cast.director, "discord_act")
    jobs.run_due()
    resolution, close = (post.files["files[0]"].decode() for post in discord.posts[:2])
    assert "Round 1 of" in resolution
    connected.order(connected.cast.marta, "hold")
    with translation.override("en"):
        assert close == posters.poster_svg(LeagueViewer(connected.league, None), poster=posters.TO_SHARE)


def test_a_corrected_close_is_posted_with_what_changed(connected, discord):
    win(connected, number := charge(connected))
    connected.reach_deadline()
    discord.posts.clear()
    correct(connected, number)
    jobs.run_due()
    assert discord.headings == ["Round 1: the close is corrected", CHRONICLE]
    assert "~~Victory for Marta~~ → **Victory for Íñigo Núñez**" in discord.posts[0].text
    assert "“The report was the wrong way round”" in discord.posts[0].text
    assert "` 1` Íñigo Núñez" in discord.posts[0].text


def test_a_close_that_is_corrected_before_it_is_posted_goes_out_only_corrected(connected, discord):
    win(connected, number := charge(connected))
    jobs.run_due()
    discord.posts.clear()
    discord.will_answer(404)
    connected.reach_deadline()
    correct(connected, number)
    connected.post(connected.cast.director, "discord_act")
    jobs.run_due()
    assert discord.headings == ["Round 1: the close is corrected", CHRONICLE]


def test_an_adjustment_is_posted_with_its_reason(connected, discord):
    connected.submit(AssignSquares((23,), "g2", reason="Won in round 1"), connected.cast.director)
    jobs.run_due()
    [post] = discord.posts
    assert all(part in post.text for part in ("Won in round 1", "Íñigo Núñez", "23"))


def test_a_playoff_result_that_is_undone_is_withdrawn(cast, clock, client_for, discord, quick_pictures):
    club = Club(cast, clock, client_for, rounds=1)
    club.reach_deadline()
    club.reach_deadline()
    club.post(cast.director, "discord", webhook=discord.webhook, language="en")
    first, second = open_matches(club.state)
    club.submit(RecordMatch(*first.generals))
    jobs.run_due()
    said = discord.posts[-1].text.splitlines()[-1]
    club.submit(RecordMatch(*second.generals))
    wrong, later = journal.entries(club.league.game)[-2:]
    with locking(club.league, cast.director) as locked:
        locked.supersede(wrong.sequence, [later], round_number=1, reason="A slip")
    jobs.run_due()
    kept, withdrawn = discord.posts[-2:]
    assert f"{LeagueViewer(club.league, None).voice.general(second.generals[0])} beats" in kept.text
    assert withdrawn.text.endswith(f"This no longer stands\n- ~~{said}~~\n“A slip”")


def test_a_directors_chronicle_is_posted_once_when_they_stop_editing(connected, discord):
    connected.reach_deadline()
    connected.reach_deadline()
    discord.posts.clear()
    for headline in ("Teh long march", "The long march"):
        write_chronicle(connected, headline, "It rained.")
        connected.clock.advance(minutes=9)
        jobs.run_due()
    connected.clock.advance(minutes=1)
    jobs.run_due()
    [post] = discord.posts
    assert post.text.endswith("**The long march**\n\nIt rained.")


def test_a_long_hostile_chronicle_stays_text_and_resumes_where_it_stopped(connected, discord):
    connected.reach_deadline()
    connected.reach_deadline()
    discord.posts.clear()
    body = "\n\n".join(f"P{number} @here [a](https://club.example) " + "||x|| " * 60 for number in range(30))
    write_chronicle(connected, "@everyone **", body)
    discord.will_answer(200)
    discord.will_answer(500)
    for minutes in (10, 1):
        connected.clock.advance(minutes=minutes)
        jobs.run_due()
    said = "\n".join(post.text for post in discord.posts)
    assert len(discord.posts) > 2
    assert [said.count(f"P{number} @\u200bhere \\[a\\](https\\:") for number in range(30)] == [1] * 30
    assert "||" not in said


def test_a_general_named_everyone_pings_nobody(connected, discord):
    names = {"g1": "@everyone", "g2": "<@&123456789012345678>", "g3": "@here <@123456789012345678>"}
    for general, name in names.items():
        connected.league.seats.filter(general=general).update(name=name)
    type(connected.league).objects.update(name="@everyone <@123456789012345678>")
    win(connected, charge(connected))
    connected.reach_deadline()
    assert all("@\u200beveryone" in post.text for post in discord.posts)
    for post in discord.posts:
        assert post.pinged == set()
        assert post.message["allowed_mentions"] == {"parse": [], "users": []}
        assert not any(ping in post.text for ping in ("@everyone", "@here", "<@1", "<@&"))


@pytest.mark.parametrize("longest_names", [False, True])
def test_the_posts_of_26_generals_fit_discords_limits(db, clock, discord, quick_pictures, longest_names):
    league = demo_league.populate(rounds_played=1)
    seats = list(league.seats.all())
    for seat in seats if longest_names else ():
        seat.name = f"{seat.general}{'*😀' * 20}"[:40]
        seat.save()
    DiscordChannel.objects.create(league=league, webhook=discord.webhook, language="es", site="http://testserver")
    for _phase in range(2):
        play_for(Actor.site(league), [seat.general for seat in seats], Random(1))
        clock.set(deadline(journal.state(league.game)))
        jobs.run_due()
    assert len(seats) == 26
    assert discord.asked == discord.posts  # the stand-in refuses whatever passes a limit
    close = discord.headings.index("Jornada 2: el cierre")
    standings = "".join(post.text for post in discord.posts[close:])
    assert all(f"` {markup.plain(seat.name)} · **" in standings for seat in seats)
    assert (len(discord.posts) > len(discord.headings)) is longest_names  # ordinary names take one message a post
