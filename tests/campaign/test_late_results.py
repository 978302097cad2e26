"""A result put right after play has moved on."""

from dataclasses import replace

import pytest

from estandarte.campaign.adjustments.land import AssignSquares
from estandarte.campaign.adjustments.scores import AdjustCount, Count
from estandarte.campaign.close import Close
from estandarte.campaign.founding import Founder
from estandarte.campaign.heroes.armies import ListArmy
from estandarte.campaign.heroes.forge import ForgeItem
from estandarte.campaign.heroes.records import Challenge, Deed, Fall, Tally
from estandarte.campaign.heroes.rewards import SpendFeats
from estandarte.campaign.heroes.tallies import FileTally
from estandarte.campaign.heroes.wounds import passing_wounds
from estandarte.campaign.late_results.entering import LateResult
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.state import Ending, Milestone, Result
from estandarte.refusal import Refusal
from tests.campaign.late import correct, late_result, season_of
from tests.campaign.positions import parsed, started
from tests.heroes import INIGO, MARTA, PARTS

ANA_WON, BETO_WON, UNPLAYED = Result(Ending.WON, "ana"), Result(Ending.WON, "beto"), Result(Ending.UNPLAYED)
WALKOVER = Result(Ending.FORFEITED, "ana")
ASSAULT = {"ana.1": "charge 23 24 25"}
SIDE = Tally(
    ("urraca", "nuno", "spears"),
    "spears",
    (Deed("spears", "unbroken"),),
    (Fall("nuno", 1),),
    (Challenge("ana", "urraca", "grom"),),
    quest_point=True,
)


def league(**rules):
    campaign = started(Founder("ana", 22), Founder("beto", 25), home_truce=0, starting_resources=20, **rules)
    campaign.submit(ListArmy("ana.1", MARTA))
    campaign.submit(ListArmy("beto.1", INIGO))
    campaign.submit(ForgeItem("beto", "axe", "Hacha", "artisan", PARTS, "grom"))
    return campaign


def play(campaign, result=None, orders=None, side=None):
    campaign.submit(Resolve(parsed(orders or {})))
    if result:
        campaign.submit(RuleOnBattle(1, result))
    if side:
        campaign.submit(FileTally(1, "ana", side, by_director=True))
    campaign.submit(Close())
    return campaign


def scores(campaign):
    return {
        name: (general.resources, general.victories, general.mains_defeated, general.walkovers_from, general.missed)
        for name, general in campaign.state.generals.items()
    }


def test_it_asks_for_the_states_of_its_own_round_and_of_those_with_walkovers_alone():
    campaign, loaded = league(), []
    for result in (BETO_WON, UNPLAYED, WALKOVER, None):
        play(campaign, result)

    def watched(closed):
        return replace(closed, load=lambda: loaded.append(closed.number) or closed.before)

    LateResult(campaign.state, [*map(watched, season_of(campaign))], 2, [RuleOnBattle(1, ANA_WON)], "Told late")
    assert set(loaded) == {2, 3}


@pytest.mark.parametrize("wrong", [None, BETO_WON, WALKOVER, Result(Ending.DRAWN, None, ("beto",))])
def test_the_scores_end_as_if_the_result_had_been_right(wrong):
    right = Result(Ending.WON, "ana", ("ana",))
    in_time, late = (play(play(play(league(missed_rounds=9), first))) for first in (right, wrong))
    assert scores(late) != scores(in_time)
    correct(late, 1, RuleOnBattle(1, right))
    assert scores(late) == scores(in_time)


def test_the_map_changes_only_as_the_director_chooses():
    campaign = play(play(league(), orders=ASSAULT))
    before, late = campaign.state, late_result(campaign, 1, RuleOnBattle(1, ANA_WON))
    assert late.suggested == ["square-23", "square-24", "square-25", "banners", "assault-ana"]
    campaign.submit(late.command(["square-24"]))
    assert campaign.state.owners == before.owners | {24: "ana"}
    assert campaign.state.banners == before.banners


def test_with_every_change_the_map_is_that_of_the_right_close():
    in_time, campaign = play(league(), ANA_WON, ASSAULT), play(play(league(), orders=ASSAULT))
    late = late_result(campaign, 1, RuleOnBattle(1, ANA_WON))
    campaign.submit(late.command(late.possible))
    assert campaign.state.banners == in_time.state.banners
    assert campaign.state.owners.items() <= in_time.state.owners.items()
    assert campaign.state.owners[25] == "ana"
    assert Milestone.ASSAULT in campaign.state.generals["ana"].milestones


def test_what_would_overrule_later_play_is_not_suggested_and_a_contested_square_is_refused():
    campaign = play(league(), orders=ASSAULT)
    campaign.submit(AssignSquares((24,), "beto", reason="Bought"))
    late = late_result(campaign, 1, RuleOnBattle(1, ANA_WON))
    assert {*late.possible} - {*late.suggested} == {"square-24"}
    campaign.submit(Resolve(parsed({"beto.1": "charge 24 23 22"})))
    late = late_result(campaign, 1, RuleOnBattle(1, ANA_WON))
    assert late.possible == ["assault-ana"]
    with pytest.raises(Refusal, match="square_contested"):
        campaign.submit(late.command(["square-24"]))
    with pytest.raises(Refusal, match="no_such_map_change"):
        late.command(["square-1"])


def test_a_walkover_scores_once_in_whatever_order_they_are_entered():
    campaign = play(play(play(league(missed_rounds=9)), WALKOVER))
    for number in (3, 1):
        correct(campaign, number, RuleOnBattle(1, WALKOVER))
        assert campaign.state.generals["ana"].victories == 1
    for number, left in ((1, 1), (2, 1), (3, 0)):
        correct(campaign, number, RuleOnBattle(1, UNPLAYED))
        assert campaign.state.generals["ana"].victories == left


def test_what_has_been_spent_is_owed_so_that_going_back_and_forth_gains_nothing():
    campaign = play(play(league(), ANA_WON))
    campaign.submit(AdjustCount("ana", Count.RESOURCES, 1 - campaign.state.generals["ana"].resources, reason="Spent"))
    for _turn in range(3):
        correct(campaign, 1, RuleOnBattle(1, UNPLAYED))
        assert (campaign.state.generals["ana"].resources, campaign.state.debts) == (0, {"ana": 4})
        correct(campaign, 1, RuleOnBattle(1, ANA_WON))
        assert (campaign.state.generals["ana"].resources, campaign.state.debts) == (1, {})
    correct(campaign, 1, RuleOnBattle(1, UNPLAYED))
    play(campaign, ANA_WON)
    assert (campaign.state.generals["ana"].resources, campaign.state.debts) == (4 + 3 + 2 - 4, {})


def test_heroes_gain_what_the_game_gave_them_and_lose_it_again():
    campaign = play(play(league()))
    before = campaign.state
    correct(campaign, 1, RuleOnBattle(1, ANA_WON))
    correct(campaign, 1, FileTally(1, "ana", SIDE, by_director=True))
    state, company = campaign.state, campaign.state.companies["ana"]
    assert (company.fighters["spears"].feats, company.fighters["spears"].rewards) == (1, ["unbroken"])
    assert len(passing_wounds(state.rules, company.fighters["nuno"])) == 1
    assert (company.quest_points, state.items["axe"].bearer) == (1, "urraca")
    correct(campaign, 1, RuleOnBattle(1, UNPLAYED))
    assert (campaign.state.companies, campaign.state.items["axe"].bearer) == (before.companies, "grom")


def test_a_reward_or_wound_for_the_next_battle_has_passed_if_that_has_been_fought():
    campaign = play(league())
    campaign.submit(Resolve({}))
    campaign.submit(RuleOnBattle(1, BETO_WON))
    correct(campaign, 1, RuleOnBattle(1, ANA_WON), FileTally(1, "ana", SIDE, by_director=True))
    campaign.submit(FileTally(1, "ana", Tally(SIDE.fought), by_director=True))  # this round's game leaves them alone
    spears, nuno = (campaign.state.companies["ana"].fighters[key] for key in ("spears", "nuno"))
    assert (spears.different_achievements, spears.rewards) == (["unbroken"], [])
    assert (len(nuno.wounds), passing_wounds(campaign.state.rules, nuno)) == (1, [])


def test_an_achievement_falls_with_the_feat_that_bought_it_and_a_finished_quest_is_left_alone():
    campaign = play(league(feats_per_achievement=1, quest_points=1), ANA_WON, side=SIDE)
    campaign.submit(SpendFeats("ana", "spears", "spearhead"))
    play(campaign)
    correct(campaign, 1, RuleOnBattle(1, UNPLAYED))
    spears = campaign.state.companies["ana"].fighters["spears"]
    assert (spears.feats, spears.achievements) == (0, ())
    correct(campaign, 1, RuleOnBattle(1, ANA_WON))
    assert campaign.state.companies["ana"].quest_points == 0


def test_with_no_play_off_the_title_follows():
    campaign = play(play(league(rounds=2, playoff_places=0), BETO_WON))
    assert campaign.state.champion == "beto"
    correct(campaign, 1, RuleOnBattle(1, ANA_WON))
    assert campaign.state.champion == "ana"


@pytest.mark.parametrize(
    ("number", "ruling", "code"),
    [
        (1, RuleOnBattle(1, ANA_WON), "already_on_record"),
        (2, RuleOnBattle(1, ANA_WON), "round_not_closed"),
        (1, RuleOnBattle(2, ANA_WON), "no_such_battle"),
        (1, RuleOnBattle(1, Result(Ending.FLED, "ana")), "cannot_flee"),
    ],
)
def test_refusals(number, ruling, code):
    with pytest.raises(Refusal, match=code):
        late_result(play(league(), ANA_WON), number, ruling)
