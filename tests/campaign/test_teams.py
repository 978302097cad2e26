from fractions import Fraction

import pytest

from estandarte.campaign import teams
from estandarte.campaign.alliances import SeekAlliance
from estandarte.campaign.battles import Reinforce
from estandarte.campaign.checking import check_orders
from estandarte.campaign.close import Close
from estandarte.campaign.founding import Founder
from estandarte.campaign.latecomers import JoinLate
from estandarte.campaign.renown import AwardNarrative
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.ruleset import Ruleset, TeamRenown
from estandarte.campaign.state import Ending, Result
from estandarte.campaign.survey import Survey
from estandarte.campaign.teams import ChangeTeam, ShareOrders
from estandarte.narration.campaign.events import describe_event
from estandarte.narration.campaign.objections import explain_objection
from estandarte.narration.campaign.rulebook import rulebook
from estandarte.narration.campaign.teams import describe_team_title
from estandarte.narration.campaign.voice import Voice
from estandarte.refusal import Refusal
from tests.campaign.positions import MAIN, parsed, started
from tests.command_line import estandarte

ANA, BETO, CARLA = Founder("ana", 1, team="north"), Founder("beto", 3, team="north"), Founder("carla", 50, team="south")


def close(campaign):
    campaign.submit(Resolve({}))
    return campaign.submit(Close())


def games(campaign):
    campaign.submit(Resolve({}))
    return [set(battle.generals) for battle in campaign.state.battles_in_order()]


def test_a_teammate_cannot_be_charged_or_courted_and_takes_up_no_alliance():
    campaign = started(Founder("ana", 1, team="north", allies=("beto", "carla")), BETO, CARLA, max_allies=1)
    state = campaign.state
    assert (state.generals["ana"].allies, state.allies_of("ana")) == (("carla",), ("carla", "beto"))
    refusal = check_orders(Survey(state), parsed({"ana.1": "charge 2 3"}))["ana.1"]
    assert refusal.code == "allied"
    assert "is a teammate" in explain_objection(refusal, Voice(state))
    with pytest.raises(Refusal, match="already_teammates"):
        campaign.submit(SeekAlliance("beto", "ana", True))


def test_a_winner_moves_onto_a_teammates_square_without_taking_it_and_a_teammate_lends_points():
    beto = Founder("beto", 41, team="north", squares=(12,), banners=((MAIN, 11),))
    campaign = started(ANA, beto, Founder("carla", 50, banners=((MAIN, 13),)))
    campaign.state.owners[13] = "beto"
    campaign.submit(Resolve(parsed({"ana.1": "charge 12 13"})))
    campaign.submit(Reinforce("beto.1", 1))
    assert campaign.state.battles[1].sides[0].points == 2250
    campaign.submit(RuleOnBattle(1, Result(Ending.WON, "ana")))
    campaign.submit(Close())
    state = campaign.state
    assert (state.main_of("ana").square, state.owners[12], state.owners[13]) == (13, "beto", "beto")


def test_a_team_changes_at_the_close_which_frees_the_alliance_and_stops_the_sharing():
    campaign = started(Founder("ana", 1, team="north", allies=("carla",)), BETO, CARLA)

    def readers():
        return {name for name in (*campaign.state.seats, None) if teams.may_read_orders(campaign.state, name, "ana")}

    assert readers() == {"ana"}
    campaign.submit(ShareOrders("ana", True))
    campaign.submit(ChangeTeam("ana", "south"))
    assert readers() == {"ana", "beto"}
    said = [describe_event(event, Voice(campaign.state, team_names={"south": "Sur"})) for event in close(campaign)]
    assert "ana leaves north for Sur." in said
    assert teams.members(campaign.state) == {"south": ["ana", "carla"], "north": ["beto"]}
    assert (readers(), campaign.state.generals["carla"].allies) == ({"ana"}, ())
    campaign.submit(ShareOrders("ana", True))
    campaign.submit(ShareOrders("ana", False))
    assert readers() == {"ana"}


def test_a_change_can_be_called_off_and_none_is_made_in_the_last_round():
    campaign = started(ANA, BETO, CARLA, rounds=2)
    campaign.submit(ChangeTeam("ana", ""))
    campaign.submit(ChangeTeam("ana", "north"))
    close(campaign)
    assert campaign.state.generals["ana"].team == "north"
    with pytest.raises(Refusal, match="team_change_too_late"):
        campaign.submit(ChangeTeam("carla", "north"))


@pytest.mark.parametrize(
    ("how", "north", "title"),
    [
        (TeamRenown.SUM, 11, "north wins the team title."),
        (TeamRenown.MEAN, Fraction(11, 2), "south wins the team title."),
    ],
)
def test_the_title_goes_by_the_sum_or_the_mean_with_narrative_points(how, north, title):
    campaign = started(ANA, BETO, CARLA, rounds=1, team_renown=how)
    campaign.submit(AwardNarrative(1, {"ana": 1, "carla": 1}))
    assert {place.team: place.renown for place in teams.team_standings(campaign.state)} == {"north": north, "south": 6}
    assert teams.team_champions(campaign.state) == []
    close(campaign)
    assert describe_team_title(Voice(campaign.state)) == title


def test_a_latecomer_joins_a_team_at_once():
    campaign = started(ANA, CARLA)
    campaign.submit(JoinLate("dani", 25, team="south"))
    assert campaign.state.teammates_of("carla") == ("dani",)


@pytest.mark.parametrize("pair_allies", [True, False])
def test_allies_are_kept_apart_only_if_the_league_says_so(pair_allies):
    ana, beto = Founder("ana", 1, allies=("beto",), victories=5), Founder("beto", 3, victories=5)
    campaign = started(ana, beto, Founder("carla", 5), Founder("dani", 7), pair_allies=pair_allies)
    assert ({"ana", "beto"} in games(campaign)) == pair_allies


def test_teammates_are_kept_apart_before_allies_and_before_the_turn_to_raid():
    carla = Founder("carla", 50, allies=("ana", "beto"))
    campaign = started(carla, ANA, BETO, pair_allies=False)
    for _round in range(3):
        assert {"ana", "beto"} not in games(campaign)
        campaign.submit(Close())


def test_teammates_are_kept_apart_in_a_field_that_is_matched_in_bands():
    founders = (Founder(f"g{n}", n + 1, victories=n, team="weak" if n < 20 else "strong") for n in range(40))
    campaign = started(*founders)
    assert [{campaign.state.generals[name].team for name in game} for game in games(campaign)] == [
        {"weak", "strong"}
    ] * 20


def test_only_a_league_with_teams_has_their_rules():
    assert "teams" not in [chapter.slug for chapter in rulebook(Ruleset())]
    [chapter] = [one for one in rulebook(Ruleset(team_renown=TeamRenown.MEAN), teams=True) if one.slug == "teams"]
    assert "members' average" in chapter.articles[0].text


def test_bots_play_for_a_team_title():
    answer = estandarte("campaign", "simulate", "--generals", 6, "--rounds", 3, "--teams", 2, "--json").json
    assert answer["team_champions"][0] == max(answer["teams"], key=lambda team: answer["teams"][team]["renown"])
