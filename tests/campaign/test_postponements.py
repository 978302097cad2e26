"""Ana's main on 22 charges Beto's city on 25. Cris stands on 27."""

from random import Random

import pytest
from msgspec.structs import replace

from estandarte.campaign.amendments import AmendRules, WithdrawAmendment
from estandarte.campaign.challenges.checking import GameChecker
from estandarte.campaign.challenges.games import ArrangeGame, next_number
from estandarte.campaign.challenges.plans import ClaimFailed, Plan
from estandarte.campaign.challenges.spoils import ClaimPointsEarned
from estandarte.campaign.close import Close, played_since_close
from estandarte.campaign.founding import Founder
from estandarte.campaign.pairing import Pair
from estandarte.campaign.postponements import DropPostponement, Postpone, may_postpone
from estandarte.campaign.purchases import BuyPoints
from estandarte.campaign.reports import Flee, ReportResult, RuleOnBattle
from estandarte.campaign.resolution import OrderResolved, Resolve
from estandarte.campaign.ruleset import Mode, Reach
from estandarte.campaign.state import Ending, Result
from estandarte.refusal import Refusal
from tests.campaign.late import correct
from tests.campaign.positions import MAIN, parsed, started
from tests.campaign.postponing import check_postponements

FOUNDERS = Founder("ana", 22), Founder("beto", 25), Founder("cris", 27)


def charged(*founders, **rules):
    campaign = started(*founders or FOUNDERS, home_truce=0, **rules)
    campaign.submit(Resolve(parsed({"ana.1": "charge 23 24 25"})))
    return campaign


def carried(*founders, **rules):
    campaign = charged(*founders, **rules)
    campaign.submit(Postpone(1))
    campaign.submit(Close())
    return campaign


def challenging(**rules):
    return started(*FOUNDERS, mode=Mode.CHALLENGES, challenge_days=0, claim_win=4, reach=Reach.ANYWHERE, **rules)


def win(campaign, number, winner):
    campaign.submit(RuleOnBattle(number, Result(Ending.WON, winner)))


def refusal(campaign, command):
    with pytest.raises(Refusal) as refused:
        campaign.submit(command)
    return refused.value.code


def test_it_takes_both_generals_and_asking_twice_is_still_one():
    campaign = charged()
    campaign.submit(Postpone(1, "ana"))
    assert campaign.submit(Postpone(1, "ana")) == []
    assert refusal(campaign, Postpone(1, "cris")) == "not_in_battle"
    campaign.submit(DropPostponement(1, "beto"))
    campaign.submit(Postpone(1, "beto"))
    assert not campaign.state.battles[1].waits
    campaign.submit(Postpone(1, "ana"))
    assert campaign.state.battles[1].waits
    assert refusal(campaign, DropPostponement(1, "ana")) == "postponement_stands"
    assert refusal(campaign, ReportResult(1, "ana", Result(Ending.FORFEITED, "ana"))) == "postponed_not_missed"
    campaign.submit(DropPostponement(1))
    assert not campaign.state.battles[1].waits


def test_nobody_misses_the_round_and_the_next_gives_each_a_game_with_a_new_number():
    campaign = carried()
    assert [campaign.state.generals[name].missed for name in ("ana", "beto", "cris")] == [0, 0, 1]
    campaign.submit(Resolve({}))
    first, *others = campaign.state.battles_in_order()
    assert (first.number, first.postponed_from, first.square) == (1, 1, 25)
    assert sorted(general for battle in others for general in battle.generals) == ["ana", "beto", "cris"]
    assert {"ana", "beto"} not in [set(battle.generals) for battle in others]
    assert refusal(campaign, Postpone(1)) == "postponed_once"
    assert refusal(campaign, DropPostponement(1)) == "postponement_stands"


@pytest.mark.parametrize(
    ("banner", "order", "code"),
    [
        ("ana.1", "move 12", "banner_locked"),
        ("beto.1", "raze", "banner_locked"),
        ("cris.1", "charge 26 25", "square_locked"),
        ("cris.1", "move 16 15 24", "square_locked"),
    ],
)
def test_its_banners_place_and_route_are_locked(banner, order, code):
    events = carried().submit(Resolve(parsed({banner: order})))
    assert [event.reason.code for event in events if isinstance(event, OrderResolved) and event.reason] == [code]


def test_it_can_be_played_before_the_next_orders_and_the_next_close_gives_the_ground():
    campaign = carried()
    assert not played_since_close(campaign.state)
    win(campaign, 1, "ana")
    assert played_since_close(campaign.state)
    campaign.submit(Resolve({}))
    campaign.submit(Close())
    assert (campaign.state.banners["ana.1"].square, campaign.state.owners[25]) == (25, "ana")


def test_played_a_round_late_it_earns_what_it_would_have_earned_in_time():
    def season(late):
        campaign = started(*FOUNDERS[:2])
        campaign.submit(Resolve({}))
        campaign.submit(Postpone(1) if late else RuleOnBattle(1, Result(Ending.WON, "ana", ("ana",))))
        campaign.submit(Close())
        campaign.submit(Resolve({}))
        for number in list(campaign.state.battles):
            campaign.submit(RuleOnBattle(number, Result(Ending.WON, "ana", ("ana",))))
        campaign.submit(Close())
        return [(each.victories, each.resources) for each in campaign.state.generals.values()]

    assert season(late=True) == season(late=False)
    assert season(late=True)[0][0] == 2


def test_a_late_result_goes_to_the_round_that_settled_it_and_counts_once():
    campaign, ruling = carried(), RuleOnBattle(1, Result(Ending.WON, "ana"))
    campaign.submit(Resolve({}))
    campaign.submit(Close())
    with pytest.raises(Refusal, match="settled_a_round_later"):
        correct(campaign, 1, ruling)
    correct(campaign, 2, ruling)
    assert campaign.state.generals["ana"].victories == 1


def test_a_late_result_counts_though_its_generals_next_game_was_postponed_too():
    def season(in_time):
        campaign, won = started(*FOUNDERS[:2], missed_rounds=9), RuleOnBattle(1, Result(Ending.WON, "ana"))
        for number in (1, 2):
            campaign.submit(Resolve({}))
            campaign.submit(Postpone(number))
            if in_time and number == 2:
                campaign.submit(won)
            campaign.submit(Close())
        if not in_time:
            correct(campaign, 2, won)
        return {name: (general.victories, general.resources) for name, general in campaign.state.generals.items()}

    assert season(in_time=False) == season(in_time=True)
    assert season(in_time=False)["ana"][0] == 1


def test_one_played_in_time_after_all_is_settled_at_its_own_close():
    campaign = charged()
    campaign.submit(Postpone(1))
    campaign.submit(ReportResult(1, "ana", Result(Ending.WON, "ana")))
    campaign.submit(Close())
    assert (campaign.state.battles, campaign.state.owners[25]) == ({}, "ana")


def test_the_defender_gets_no_second_chance_to_flee():
    campaign = carried(Founder("ana", 22), Founder("beto", 49, banners=((MAIN, 25),)))
    campaign.submit(Resolve({}))
    assert refusal(campaign, Flee(1, "beto")) == "already_stood"


def test_new_pairings_leave_a_postponed_one_alone():
    campaign = started(*FOUNDERS[:2])
    campaign.submit(Resolve({}))
    campaign.submit(Postpone(1))
    assert campaign.submit(Pair(())) == []
    campaign.submit(Close())
    campaign.submit(Resolve({}))
    campaign.submit(Pair(()))
    assert list(campaign.state.battles) == [1]


def test_the_last_round_has_no_later_close_even_if_it_becomes_the_last_afterwards():
    assert refusal(charged(rounds=1), Postpone(1)) == "no_later_close"
    campaign = charged(rounds=1)
    campaign.submit(AmendRules(2, replace(campaign.state.rules, rounds=2)))
    campaign.submit(Postpone(1))
    campaign.submit(WithdrawAmendment(1))
    campaign.submit(Close())
    assert campaign.state.season_over
    assert (campaign.state.battles, campaign.state.generals["ana"].missed) == ({}, 1)


def test_a_title_won_early_ends_it_unplayed_and_refunds_its_extra_points():
    def resources(lots):
        campaign = started(
            *FOUNDERS, home_truce=0, places_to_win=4, playoff_places=0, extra_points=100, starting_resources=9
        )
        campaign.submit(Resolve(parsed({"ana.1": "charge 23 24 25", "cris.1": "move 28 29 30"})))
        if lots:
            campaign.submit(BuyPoints(1, "ana", lots))
        campaign.submit(Postpone(1))
        campaign.submit(Close())
        assert (campaign.state.champion, campaign.state.battles) == ("cris", {})
        return campaign.state.generals["ana"].resources

    assert resources(1) == resources(0)


def test_a_postponed_stake_can_be_neither_claimed_nor_staked_and_goes_to_its_winner():
    campaign = challenging()
    campaign.submit(ArrangeGame(1, "ana", "beto", 23))
    campaign.submit(ArrangeGame(2, "cris", "beto"))
    campaign.submit(Postpone(1))
    win(campaign, 2, "cris")
    events = campaign.submit(Close(plans={"cris": Plan((23,))}))
    assert [event.objection.code for event in events if isinstance(event, ClaimFailed)] == ["place_locked"]
    assert GameChecker(campaign.state, "cris").check("beto", 23).code == "already_staked"
    assert GameChecker(campaign.state, "ana").check("beto", 24) is None
    win(campaign, 1, "ana")
    campaign.submit(Close())
    assert campaign.state.owners[23] == "ana"


@pytest.mark.parametrize("seed", range(6))
def test_two_friends_gain_no_more_by_postponing_than_by_one_game_in_each_round(seed):
    def season(dice):
        campaign = challenging(rounds=8, games_per_round=0)
        while not campaign.state.season_over:
            for _game in range(dice.randint(1, 4) if dice else 1):
                campaign.submit(ArrangeGame(next_number(campaign.state), "ana", "beto"))
            for battle in campaign.state.battles_in_order():
                if dice and may_postpone(campaign.state, battle) and dice.random() < 0.7:
                    campaign.submit(Postpone(battle.number))
                else:
                    campaign.submit(RuleOnBattle(battle.number, Result(Ending.WON, "ana", ("ana", "beto"))))
            campaign.submit(Close())
        check_postponements(campaign)
        points = sum(event.points for event in campaign.events if isinstance(event, ClaimPointsEarned))
        ana, beto = campaign.state.generals["ana"], campaign.state.generals["beto"]
        return ana.victories, ana.resources, beto.resources, points

    assert season(Random(seed)) == season(None)


def test_two_friends_who_only_ever_postpone_become_inactive():
    campaign = started(*FOUNDERS[:2], missed_rounds=2)
    for _round in range(3):
        assert campaign.state.generals["ana"].active
        campaign.submit(Resolve({}))
        campaign.submit(Postpone(max(campaign.state.battles)))
        campaign.submit(Close())
    assert not campaign.state.generals["ana"].active
