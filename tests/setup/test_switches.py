"""Choosing how a league plays, and playing it so, through the site and the API."""

import pytest
from msgspec.structs import replace

from estandarte.campaign.features import SWITCHES
from estandarte.campaign.ruleset import BannerKind, ConstructionKind, Meeting, Mode, Reach, Ruleset, Stakes, TeamRenown
from estandarte.campaign.state import Phase
from estandarte.formats.rulesets import write_ruleset
from estandarte.narration.campaign import ruleset_labels
from estandarte.web.league.store import set_rules
from tests.data.bot import Bot, error
from tests.league import Club, words
from tests.setup.test_rules import announce
from tests.setup.unstarted import send
from tests.teams import team_club

MAIN = BannerKind.MAIN
MARCHING = {
    "charges_per_general": 0,
    "defences_per_general": 0,
    "flight_from_assault": True,
    "inactive_land_immune": True,
    "meeting": Meeting.BATTLE,
}
CHALLENGES = {
    **dict.fromkeys(("games_per_round", "challenge_days", "answer_hours"), 1),
    **dict.fromkeys(("claim_win", "claim_draw", "claim_loss", "claim_neutral", "claim_conquest", "claim_garrison"), 5),
    "declining_forfeits": True,
    "reach": Reach.ANYWHERE,
    "stakes": Stakes.NEUTRAL,
}


@pytest.fixture
def club_with(cast, clock, client_for):
    return lambda **rules: Club(cast, clock, client_for, **rules)


def store(unstarted, **rules):
    league = unstarted.league
    set_rules(league, Ruleset(**rules))
    league.save()


def save(unstarted, topic, edits):
    return words(send(unstarted.get("edit_topic", topic), "version", edits))


def test_every_setting_is_in_exactly_one_topic_or_table():
    offered = [name for topic in ruleset_labels.topics().values() for name in topic.labels]
    assert sorted([*offered, *ruleset_labels.table_titles(), "terrains"]) == sorted(Ruleset.__struct_fields__)


def test_the_three_narrow_rulings_are_put_in_plain_words_with_whose_rule_each_is(unstarted):
    page = words(unstarted.get("edit_topic", "marching"))
    for ours, theirs, rule in (
        ("One charge", "One for each banner", "R-31"),
        ("No, it must fight", "Yes, and the attacker takes the place", "R-41"),
        ("Others can conquer it", "Nobody can take it", "R-112"),
    ):
        assert f"{ours} Our house ruling." in page
        assert f"{theirs} As La Liga del Martillo's text has it ({rule})." in page
    save(unstarted, "marching", MARCHING)
    assert unstarted.rules == Ruleset(**MARCHING)
    assert "Before: The later one halts After: They fight for it" in words(unstarted.get("rules"))


def test_a_limit_from_a_file_is_kept_by_the_form(unstarted):
    store(unstarted, charges_per_general=3)
    save(unstarted, "marching", {"meeting": "battle"})
    assert unstarted.rules == Ruleset(charges_per_general=3, meeting=Meeting.BATTLE)


def test_parts_switched_off_take_their_forms_with_them_and_keep_their_figures(unstarted):
    store(unstarted, reroll_cost=7)
    save(unstarted, "parts", {name: [] for name in SWITCHES})
    assert unstarted.rules == Ruleset(reroll_cost=7, **dict.fromkeys(SWITCHES, False))
    assert {unstarted.get("edit_topic", topic).status_code for topic in ("income", "heroes", "grades")} == {404}
    save(unstarted, "parts", dict.fromkeys(SWITCHES, "on"))
    assert unstarted.rules == Ruleset(reroll_cost=7)


def test_a_challenge_league_is_offered_its_own_settings_and_none_of_marching(unstarted):
    assert unstarted.get("edit_topic", "challenges").status_code == 404
    save(unstarted, "marching", MARCHING)
    save(unstarted, "mode", {"mode": "challenges"})
    assert unstarted.rules == Ruleset(mode=Mode.CHALLENGES, inactive_land_immune=True)
    topics = ruleset_labels.topics_in_use(unstarted.rules)
    offered = " ".join(label for topic in topics.values() for label in (topic.title, *topic.labels.values())).lower()
    assert [word for word in ("banner", "order", "movement", "charge", "flight", "raid") if word in offered] == []
    assert topics["challenges"].labels.keys() == CHALLENGES.keys()
    save(unstarted, "challenges", CHALLENGES)
    assert unstarted.rules == Ruleset(mode=Mode.CHALLENGES, inactive_land_immune=True, **CHALLENGES)


def test_only_a_league_with_teams_is_asked_how_they_score(club_with, cast, clock, client_for):
    assert club_with().get(cast.director, "edit_topic", "teams").status_code == 404
    club = team_club(cast, clock, client_for, name="Equipos")
    announce(club, "teams", 2, team_renown="mean")
    assert club.state.amendments[1].after.team_renown is TeamRenown.MEAN


def test_a_conflict_is_refused_with_its_reason_from_a_form_a_file_or_in_mid_season(unstarted, club):
    reason = "A season that ends when someone holds enough squares has no play-off."
    assert reason in save(unstarted, "ending", {"places_to_win": 10})
    assert reason in words(unstarted.upload("edit_rules", write_ruleset(Ruleset(places_to_win=10))))
    assert reason in words(send(club.get(club.cast.director, "edit_topic", "ending"), "version", places_to_win=10))
    assert "is only 55" in save(unstarted, "ending", {"places_to_win": 56, "playoff_places": 0})
    assert (unstarted.rules, club.state.amendments) == (Ruleset(), {})
    save(unstarted, "ending", {"places_to_win": 10, "playoff_places": 0})
    assert unstarted.rules == Ruleset(places_to_win=10, playoff_places=0)


def test_in_mid_season_only_the_parts_that_gather_nothing_can_be_switched(club):
    assert club.get(club.cast.director, "edit_topic", "mode").status_code == 404
    announce(club, "parts", 2, **{name: [] for name in SWITCHES})
    wanted = replace(club.state.rules, has_alliances=False, has_pairings=False, has_narrative=False)
    assert club.state.amendments[1].after == wanted


def test_a_meeting_is_a_battle_on_the_site_and_in_the_api(club_with, cast):
    club = club_with(meeting=Meeting.BATTLE, founders={"inigo": {"banners": ((MAIN, 35),)}})
    club.order(cast.marta, "move 33")
    club.order(cast.inigo, "move 34 33")
    club.reach_deadline()
    page, bot = words(club.get(cast.marta, "battle", 1, 1)), Bot(club.league, cast.marta)
    assert "Both marched on the same square, and the later one attacks." in page
    assert "Stand or flee" not in page
    assert [battle["meeting"] for battle in bot.get("/rounds/1/battles")] == [True, False]
    assert bot.get()["switches"]["meeting"] == "battle"


def test_a_banner_that_flees_from_its_city_is_warned_and_loses_it(club_with, cast):
    founders = {"marta": {"banners": ((MAIN, 24),)}, "inigo": {"constructions": {47: ConstructionKind.CITY}}}
    club = club_with(flight_from_assault=True, founders=founders)
    club.order(cast.marta, "charge 25")
    club.reach_deadline()
    assert "the attacker takes the square and what is built on it" in words(club.get(cast.inigo, "battle", 1, 1))
    club.post(cast.inigo, "flee", 1, 1)
    club.reach_deadline()
    assert (club.state.owners[25], club.state.banners["g2.1"].square) == ("g1", 47)


def test_the_api_tells_what_is_off_and_refuses_it(club_with, cast):
    bot = Bot(club_with(has_resources=False, has_quests=False, playoff_places=0).league, cast.marta)
    assert bot.get()["features"] == ["heroes", "forge", "alliances", "pairings", "narrative"]
    assert error(bot.order("build fortress"))[1] == "no_building"
    assert error(bot.send("get", "/generals/g1/ledger")) == (404, "not_found")


def test_a_race_crowns_its_winner_at_the_close_and_the_league_is_over(club_with, cast):
    club = club_with(places_to_win=3, playoff_places=0)
    assert "Squares 1 / 3" in words(club.get(cast.marta))
    club.order(cast.marta, "move 32 33")
    club.reach_deadline()
    club.reach_deadline()
    assert (club.state.phase, Bot(club.league).get()["champion"]) == (Phase.FINISHED, "g1")
    assert "The league goes to Marta" in words(club.get(cast.pau))
