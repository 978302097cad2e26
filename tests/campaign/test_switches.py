"""The marching switches, what a league can do without, and how a season ends."""

import pytest
from msgspec.structs import replace

from estandarte.campaign.alliances import SeekAlliance
from estandarte.campaign.amendments import AmendRules, WithdrawAmendment
from estandarte.campaign.close import Close
from estandarte.campaign.founding import Founder
from estandarte.campaign.heroes.armies import ListArmy
from estandarte.campaign.heroes.quests import ChooseQuest
from estandarte.campaign.heroes.rewards import SpendFeats
from estandarte.campaign.pairing import Pair
from estandarte.campaign.playoff import RecordMatch, ReplaceQualifier, SettleTie, next_in_line, unsettled_tie
from estandarte.campaign.renown import AwardNarrative
from estandarte.campaign.reports import Flee, RuleOnBattle
from estandarte.campaign.resolution import OrderResolved, Resolve
from estandarte.campaign.ruleset import BannerKind, Meeting, Mode
from estandarte.campaign.state import Ending, Phase, Result
from estandarte.narration.campaign.refusals import explain_refusal
from estandarte.narration.campaign.voice import Voice
from estandarte.refusal import Refusal
from tests.campaign.positions import MAIN, parsed, started

SECOND = BannerKind.SECONDARY
ANA, BETO = Founder("ana", 1), Founder("beto", 6)
RACE = {"playoff_places": 0, "places_to_win": 3}


def resolve(campaign, orders):
    """Each order's outcome, or its objection's code."""
    events = [event for event in campaign.submit(Resolve(parsed(orders))) if isinstance(event, OrderResolved)]
    return {event.banner: event.reason.code if event.reason else event.outcome for event in events}


def on_map(campaign):
    return [battle for battle in campaign.state.battles_in_order() if battle.on_map]


def play(campaign, orders=None):
    resolve(campaign, orders or {})
    campaign.submit(Close())
    return campaign.state


def refusal(campaign, command):
    with pytest.raises(Refusal) as refused:
        campaign.submit(command)
    return explain_refusal(refused.value, Voice(campaign.state))


def amendment(campaign, round_number, **rules):
    return AmendRules(round_number, replace(campaign.state.rules, **rules))


@pytest.mark.parametrize(
    ("charges", "defences", "outcomes"),
    [
        (1, 0, ["done", "too_many_charges", "too_many_charges"]),
        (2, 0, ["done", "done", "too_many_charges"]),
        (0, 0, ["done", "done", "done"]),
        (0, 1, ["done", "already_defending", "already_defending"]),
        (0, 2, ["done", "done", "already_defending"]),
    ],
)
def test_charges_and_defences_each_have_their_own_limit(charges, defences, outcomes):
    ana = Founder("ana", 1, banners=((MAIN, 4), (SECOND, 24), (SECOND, 44)))
    beto = Founder("beto", 50, banners=((MAIN, 5), (SECOND, 25), (SECOND, 45)))
    campaign = started(ana, beto, charges_per_general=charges, defences_per_general=defences)
    orders = {"ana.1": "charge 5", "ana.2": "charge 25", "ana.3": "charge 45"}
    resolved = resolve(campaign, orders)
    assert [resolved[banner] for banner in orders] == outcomes


def test_a_support_joins_whichever_of_its_generals_charges_it_aims_at():
    ana = Founder("ana", 1, banners=((MAIN, 4), (SECOND, 24), (SECOND, 14)))
    beto = Founder("beto", 50, banners=((MAIN, 5), (SECOND, 25)))
    campaign = started(ana, beto, charges_per_general=0, defences_per_general=0)
    resolve(campaign, {"ana.1": "charge 5", "ana.2": "charge 25", "ana.3": "support 5"})
    assert {battle.square: battle.sides[0].support for battle in on_map(campaign)} == {5: "ana.3", 25: None}


def test_nobody_flees_from_a_meeting_and_it_is_the_game_of_both():
    campaign = started(ANA, BETO, meeting=Meeting.BATTLE)
    resolve(campaign, {"ana.1": "move 2 3", "beto.1": "move 5 4 3"})
    [battle] = campaign.state.battles.values()
    assert (battle.generals, battle.square, battle.sides[0].route) == (("beto", "ana"), 3, (3,))
    assert "Only a charged defender can flee" in refusal(campaign, Flee(1, "ana"))


@pytest.mark.parametrize("bond", [{"team": "north"}, {}], ids=["teammates", "allies"])
def test_friends_who_march_on_one_square_do_not_meet(bond):
    ana = replace(ANA, **bond or {"allies": ("beto",)})
    campaign = started(ana, replace(BETO, **bond or {"allies": ("ana",)}), meeting=Meeting.BATTLE)
    resolve(campaign, {"ana.1": "move 2 3", "beto.1": "move 5 4 3"})
    assert (campaign.state.banners["beto.1"].square, on_map(campaign)) == (4, [])


def test_of_two_banners_halted_before_one_the_first_to_halt_meets_it():
    campaign = started(ANA, BETO, Founder("carla", 23), meeting=Meeting.BATTLE)
    resolve(campaign, {"ana.1": "move 2 3", "beto.1": "move 5 4 3", "carla.1": "move 13 3"})
    assert [battle.generals for battle in on_map(campaign)] == [("carla", "ana")]


@pytest.mark.parametrize(
    ("off", "command", "said"),
    [
        (["heroes"], SpendFeats("ana", "hero", "slayer"), "without heroes"),
        (["heroes", "forge"], ListArmy("ana.1", ()), "no army lists"),
        (["quests"], ChooseQuest("ana", "any"), "without quests"),
        (["alliances"], SeekAlliance("ana", "beto", True), "without alliances"),
        (["pairings"], Pair((("ana", "beto"),)), "without pairings"),
        (["narrative"], AwardNarrative(1, {"ana": 1}), "without narrative points"),
    ],
)
def test_what_is_switched_off_is_refused(off, command, said):
    campaign = started(ANA, BETO, **{f"has_{part}": False for part in off})
    resolve(campaign, {})
    assert said in refusal(campaign, command)


def test_without_resources_nothing_is_built_or_earned_and_the_rest_is_free():
    campaign = started(replace(ANA, banners=((MAIN, 2),)), BETO, has_resources=False)
    assert resolve(campaign, {"ana.1": "build fortress"})["ana.1"] == "no_building"
    campaign.submit(RuleOnBattle(1, Result(Ending.WON, "ana")))
    campaign.submit(Close())
    state = campaign.state
    assert (state.sites, state.generals["ana"].resources, state.rules.price(8)) == ({}, 0, 0)


def test_without_pairings_only_a_game_that_is_not_played_is_missed():
    campaign = started(replace(ANA, banners=((MAIN, 5),)), BETO, Founder("carla", 50), has_pairings=False, home_truce=0)
    state = play(campaign, {"ana.1": "charge 6"})
    assert [state.generals[name].missed for name in state.seats] == [1, 1, 0]


def test_alliances_end_when_they_are_switched_off_and_what_was_gathered_cannot_be():
    campaign = started(replace(ANA, allies=("beto",)), replace(BETO, allies=("ana",)))
    assert "cannot be switched on or off" in refusal(campaign, amendment(campaign, 2, has_forge=False))
    campaign.submit(amendment(campaign, 2, has_alliances=False))
    assert campaign.state.are_allied("ana", "beto")
    assert not play(campaign).are_allied("ana", "beto")
    assert not play(campaign).are_allied("beto", "ana")


def ranked(count, **rules):
    """A finished season of generals a, b, c and so on, best first."""
    founders = (Founder(name, 1 + 5 * seat, victories=count - seat) for seat, name in enumerate("abcdefghij"[:count]))
    campaign = started(*founders, rounds=1, **rules)
    play(campaign)
    return campaign


@pytest.mark.parametrize(
    ("generals", "places", "first_games"),
    [(9, 8, "ah de bg cf"), (7, 8, "ad bc"), (9, 4, "ad bc"), (9, 2, "ab"), (3, 8, "ab")],
)
def test_the_first_plays_the_last_in_the_largest_bracket_that_can_be_filled(generals, places, first_games):
    matches = ranked(generals, playoff_places=places).state.playoff.matches
    assert ["".join(match.generals) for match in matches] == first_games.split()


def test_eight_play_down_to_one_and_an_absentee_gives_way_to_whoever_they_beat():
    campaign = ranked(9, playoff_places=8)
    for winner, loser in ("ha", "de", "bg", "cf"):
        campaign.submit(RecordMatch(winner, loser))
    assert next_in_line(campaign.state, "c") == ["f"]
    campaign.submit(ReplaceQualifier("c", "f"))
    for winner, loser in ("hd", "fb", "fh"):
        campaign.submit(RecordMatch(winner, loser))
    assert campaign.state.champion == "f"


def test_with_no_playoff_objective_renown_decides_and_the_director_settles_a_dead_heat():
    assert ranked(3, playoff_places=0).state.champion == "a"
    campaign = started(ANA, BETO, rounds=1, playoff_places=0)
    campaign.submit(AwardNarrative(1, {"ana": 3}))
    assert unsettled_tie(play(campaign)) == ["ana", "beto"]
    campaign.submit(SettleTie(("beto",)))
    assert (campaign.state.champion, campaign.state.phase) == ("beto", Phase.FINISHED)


@pytest.mark.parametrize(("march", "champion"), [("move 2 3 4", "ana"), ("move 2 3", "beto")])
def test_a_race_goes_to_most_places_and_then_to_renown(march, champion):
    campaign = started(ANA, Founder("beto", 50, victories=9), **RACE)
    assert not play(campaign).season_over
    state = play(campaign, {"ana.1": march, "beto.1": "move 49 48"})
    assert (state.round, state.champion, state.playoff) == (2, champion, None)


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ({"places_to_win": 5}, "has no play-off"),
        (RACE | {"places_to_win": 51}, "the land on this map is only 50"),
        ({"flight_from_assault": True, "flight_hours": 0}, "with 0 hours"),
        ({"mode": Mode.CHALLENGES, "meeting": Meeting.BATTLE}, "is about marching"),
        ({"mode": Mode.CHALLENGES, "declining_forfeits": True, "challenge_days": 0}, "days for first challenges"),
    ],
)
def test_settings_that_cannot_work_together_are_refused_with_the_reason(rules, said):
    with pytest.raises(Refusal) as refused:
        started(ANA, BETO, **rules)
    assert said in explain_refusal(refused.value, Voice(started(ANA, BETO).state))


def test_amendments_cannot_add_up_to_a_conflict_nor_leave_one_when_withdrawn():
    campaign = started(ANA, BETO)
    campaign.submit(amendment(campaign, 3, playoff_places=0))
    assert "has no play-off" in refusal(campaign, amendment(campaign, 2, places_to_win=9))
    campaign.submit(amendment(campaign, 3, places_to_win=9))
    assert "has no play-off" in refusal(campaign, WithdrawAmendment(1))
