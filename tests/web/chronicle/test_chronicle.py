import re

import pytest

from estandarte.campaign.close import Close
from estandarte.campaign.founding import Founder
from estandarte.campaign.latecomers import JoinLate
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.state import Ending, Result
from estandarte.cartography import line_chart
from estandarte.web import outbox
from estandarte.web.league.history import RoundHistory
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Job, League
from estandarte.web.signup import actions as signup
from tests.chronicle_text import plain_text
from tests.league import Club, locking, start_with, words

HOSTILE = "<script>%(x)s"


def ruling(club, winner):
    return RuleOnBattle(club.battle_of("g1").number, Result(Ending.WON, winner), "Seen")


@pytest.fixture
def played(club, cast):
    """In round 1 Marta took Íñigo's capital."""
    club.order(cast.marta, "charge 23 24 25")
    club.reach_deadline()
    club.submit(ruling(club, "g1"))
    club.reach_deadline()
    return club


def correct(club):
    """Íñigo held after all."""
    past = RoundHistory(LeagueViewer(club.league, None), 1)
    first = next(record for record in past.records if isinstance(record.command, RuleOnBattle))
    again = RuleOnBattle(first.command.battle, Result(Ending.WON, "g2"), "Wrong way round")
    with locking(club.league) as locked:
        assert not locked.supersede(first.sequence, [again, Close(locked.now)], round_number=1)


def version(club):
    return club.get(club.cast.director, "edit_chronicle", 1).context["round"].version


def publish(club, headline="Our own words", body="First.\r\n\r\n# Later\r\nSecond.", **fields):
    fields = {"version": version(club)} | fields
    return club.post(club.cast.director, "edit_chronicle", 1, headline=headline, body=body, **fields)


def post_due():
    return Job.objects.get(kind=outbox.CHRONICLE_JOB).due


def test_nothing_is_told_of_a_round_until_it_closes(club, cast):
    assert "appears when the round closes" in words(club.get(None, "chronicle"))
    assert "begins when the first round closes" in words(club.get(None, "renown_chart"))
    assert "grows with each round" in words(club.get(None, "replay"))
    assert club.get(cast.director, "edit_chronicle", 1).status_code == 404
    assert [club.get(None, "replay", round=asked).status_code for asked in (1, "x", -1)] == [404] * 3


def test_the_chronicle_is_drafted_in_the_readers_language(played):
    english, spanish = (plain_text(played.league, 1, language) for language in ("en", "es"))
    assert "\n\nThe turning points\n\n" in english
    assert "\n\nLos momentos decisivos\n\n" in spanish
    assert all(paragraph in words(played.get(None, "chronicle")) for paragraph in english.split("\n\n"))


def test_the_players_stories_and_photos_appear_beside_their_battle(played, cast):
    league, number = played.league, RoundHistory(LeagueViewer(played.league, None), 1).battles[0].number
    about = {"round": 1, "battle": number, "seat": league.seats.get(user=cast.marta)}
    league.stories.create(text="We came at dawn.", **about)
    league.stories.create(text="Not in this game.", **about | {"seat": league.seats.get(user=cast.pau)})
    photo = league.photos.create(image=b"", thumbnail=b"", width=1600, height=1200, **about)
    page = played.get(None, "chronicle", 1)
    assert "We came at dawn. — Marta" in words(page)
    assert "Not in this game." not in words(page)
    assert photo.thumbnail_url in page.text


def test_a_directors_text_replaces_the_draft_once_until_it_is_discarded(played, cast):
    drafted, seen = plain_text(played.league, 1, "en"), version(played)
    publish(played, version=seen)
    due = post_due()
    played.clock.advance(minutes=2)
    assert "is published" in words(publish(played, version=seen))
    assert plain_text(played.league, 1, "es") == "Our own words\n\nFirst.\n\nLater\n\nSecond."
    assert post_due() == due
    assert "Leer el borrador" in words(played.client_for(cast.pau, "es").get(played.url("chronicle", 1)))
    played.post(cast.director, "edit_chronicle", 1, discard="yes", version=version(played))
    assert plain_text(played.league, 1, "en") == drafted


def test_a_stale_editor_is_warned_and_keeps_what_was_typed(played):
    stale = version(played)
    publish(played)
    page = publish(played, body="An hour's work", version=stale)
    assert "changed while you were editing" in words(page)
    assert "An hour's work" in words(page)
    assert "An hour" not in plain_text(played.league, 1, "en")


def test_only_a_director_edits_or_gives_points(played, cast):
    assert played.post(cast.marta, "edit_chronicle", 1, headline="Me", body="Me", version="").status_code == 403
    assert played.post(cast.marta, "narrative", 1, g1=3).status_code == 403


def test_a_draft_follows_a_correction(played):
    assert "capital" in plain_text(played.league, 1, "en")
    correct(played)
    assert "capital" not in plain_text(played.league, 1, "en")


def test_a_directors_text_is_marked_after_a_correction_until_it_is_saved_again(played):
    publish(played)
    due = post_due()
    played.clock.advance(minutes=2)
    correct(played)
    assert "corrected after its chronicle" in words(played.get(None, "chronicle", 1))
    assert "corrected after its chronicle" not in words(publish(played))
    assert post_due() == due


def test_hostile_words_stay_text(played, cast):
    played.league.seats.filter(user=cast.marta).update(name=HOSTILE)
    pages = [played.get(cast.director, page) for page in ("chronicle", "renown_chart", "playoff", "narrative")]
    captions = [played.get(None, "replay", round=1, frame="").json()["caption"]]
    for text in [page.text for page in (*pages, publish(played, HOSTILE, f"# {HOSTILE}\n{HOSTILE}"))] + captions:
        assert "&lt;script&gt;%(x)s" in text
        assert "<script>" not in text


def test_narrative_points_go_in_for_everyone_at_once_and_clear_the_task(played, cast):
    assert "Give the narrative points of round 1" in words(played.get(cast.director))
    assert "narrative points" not in words(played.get(cast.marta))
    played.post(cast.director, "narrative", 1, g1=3, g2=1, g3=0, g4=0)
    assert [general.narrative for general in played.state.generals.values()] == [{1: 3}, {1: 1}, {}, {}]
    assert "Give the narrative points" not in words(played.get(cast.director))


def test_an_old_page_of_points_changes_only_what_was_touched_on_it(played, cast):
    drawn = dict(re.findall(r'name="(initial-g\d)" value="(\d)"', played.get(cast.director, "narrative").text))
    played.post(cast.director, "narrative", 1, g1=3, g2=0, **drawn)
    played.post(cast.director, "narrative", 1, g1=0, g2=2, **drawn)
    assert [played.state.generals[general].narrative[1] for general in ("g1", "g2")] == [3, 2]


@pytest.mark.parametrize(("typed", "message"), [(4, "must be from 0 to 3"), ("lots", "whole number")])
def test_impossible_points_are_refused_with_all_the_rest(played, cast, typed, message):
    assert message in words(played.post(cast.director, "narrative", 1, g1=2, g2=typed))
    assert played.state.generals["g1"].narrative == {}


def test_a_league_with_many_narrative_points_types_them(cast, clock, client_for):
    club = Club(cast, clock, client_for, narrative_points=20)
    assert 'type="number" name="g1" value="0"' in club.post(cast.director, "narrative", 1, g2=17).text
    assert club.state.generals["g2"].narrative == {1: 17}


def test_the_replay_shows_each_close_and_the_map_before_them(played):
    start, first = (played.get(None, "replay", round=number, frame="").json() for number in (0, 1))
    assert start["overlay"] != first["overlay"]
    assert first["overlay"] in played.get(None, "replay", round=1).text
    assert start["overlay"] in played.get(None, "replay").text


def test_the_chart_has_each_close_and_always_picks_out_the_viewer(played, cast):
    played.post(cast.director, "narrative", 1, g3=3)
    page = played.get(cast.pau, "renown_chart", chosen="yes", general=["g1", "nobody"])
    assert {one.name for one in page.context["picked"]} == {"Marta", "Pau"}
    # A square and a city are 5. Marta adds three squares, a city, a victory and a milestone.
    assert "General Start Round 1 Marta 5 19 Lucía 5 5 Pau 5 5 Íñigo Núñez 5 0" in words(page)


def test_the_chart_follows_a_correction(played):
    correct(played)
    assert "Round 1 Íñigo Núñez 5 9 Marta 5 5" in words(played.get(None, "renown_chart"))


def test_a_latecomer_is_charted_and_chronicled_from_their_first_round(played):
    played.league.seats.create(name="Nerea", general="g5", shield=9)
    played.submit(JoinLate("g5", 59))
    played.reach_deadline()
    played.reach_deadline()
    assert "Nerea – – 5" in words(played.get(None, "renown_chart"))
    assert ["Nerea" in plain_text(played.league, number, "en") for number in (1, 2)] == [False, True]


def test_the_story_of_a_half_played_league_begins_where_it_was_moved_here(club, cast):
    old = club.league
    league = League.objects.create(slug="moved", places=2, terrain=old.terrain, homes=old.homes, ruleset=old.ruleset)
    seats = [signup.join(league, user, user.name) for user in (cast.marta, cast.pau)]
    club.league = start_with(league, cast.director, [(seats[0], Founder("g1", 22)), (seats[1], Founder("g2", 28))], 7)
    club.reach_deadline()
    club.reach_deadline()
    assert "before the league moved here" in words(club.get(None, "chronicle", 3))
    assert "Chronicle of round 7" in words(club.get(None, "chronicle"))
    assert list(club.get(None, "replay").context["frames"]) == [6, 7]
    assert "Start Round 7 Marta 5 5" in words(club.get(None, "renown_chart"))


def test_the_charts_coordinates_have_no_decimal_comma_in_spanish(played):
    page = played.client_for(None, "es").get(played.url("renown_chart"))
    assert re.findall(r' (?:x|y|cy|y1)="[^"]*,', page.text) == []
    assert 'x="100.00%"' in page.text


@pytest.mark.parametrize("wanted", [[0] * 7, [line_chart.HEIGHT] * 7, [10, 12, 200, 335, 340]])
def test_labels_neither_overlap_nor_leave_the_chart(wanted):
    heights = line_chart.spread(wanted)
    assert all(0 <= height <= line_chart.HEIGHT for height in heights)
    assert all(heights[index] - heights[index - 1] >= line_chart.LABEL_HEIGHT for index in range(1, len(heights)))
