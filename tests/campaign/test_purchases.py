import pytest

from estandarte.campaign.attendance import SetActivity
from estandarte.campaign.challenges.games import ArrangeGame, CancelGame
from estandarte.campaign.close import Close
from estandarte.campaign.founding import Founder
from estandarte.campaign.pairing import Pair
from estandarte.campaign.purchases import BuyPoints, GiveResources, lots_on_offer
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.ruleset import Mode, Ruleset
from estandarte.campaign.state import Ending, Result
from estandarte.campaign.treasury import Booked, Entry
from estandarte.narration.campaign.events import describe_event
from estandarte.narration.campaign.forces import forces
from estandarte.narration.campaign.refusals import explain_refusal
from estandarte.narration.campaign.rulebook import rulebook
from estandarte.narration.campaign.voice import Voice
from estandarte.refusal import Refusal
from tests.campaign.positions import started

ON_SALE = {"extra_points": 100, "lot_cost": 2, "lots_per_battle": 3, "gift_limit": 5}


def league(**rules):
    """Ana has 10 resources, and Carla for an ally. Battle 1 is Ana's against Beto."""
    founders = Founder("ana", 1, 10, allies=("carla",)), Founder("beto", 5, 0), Founder("carla", 41, 0)
    campaign = started(*founders, **ON_SALE | rules)
    if campaign.state.rules.has_challenges:
        campaign.submit(ArrangeGame(1, "ana", "beto"))
    else:
        campaign.submit(Resolve({}))
        campaign.submit(Pair(()))
        campaign.submit(Pair((("ana", "beto"),)))
    [number] = campaign.state.battles
    return campaign, number


def treasury(campaign, general="ana"):
    return campaign.state.generals[general].resources


def refusal(campaign, command):
    with pytest.raises(Refusal) as caught:
        campaign.submit(command)
    assert "%" not in explain_refusal(caught.value, Voice(campaign.state))
    return caught.value.code


def test_each_lot_costs_more_than_the_last_and_asking_twice_buys_once():
    campaign, battle = league()
    assert lots_on_offer(campaign.state, campaign.state.battles[battle], "ana") == {1: 2, 2: 6, 3: 12}
    events = campaign.submit(BuyPoints(battle, "ana", 1))
    assert describe_event(events[-1], Voice(campaign.state)) == "ana buys 100 extra points."
    assert campaign.submit(BuyPoints(battle, "ana", 1)) == []
    campaign.submit(BuyPoints(battle, "ana", 2))
    side = campaign.state.battles[battle].side_of("ana")
    assert (treasury(campaign), forces(side, Voice(campaign.state))) == (4, [("Army", 2000), ("Extra points", 200)])
    assert lots_on_offer(campaign.state, campaign.state.battles[battle], "ana") == {3: 6}


def test_points_are_bought_by_a_side_that_can_pay_before_the_result():
    campaign, battle = league()
    assert refusal(campaign, BuyPoints(battle, "carla", 1)) == "not_in_battle"
    assert refusal(campaign, BuyPoints(battle, "ana", 4)) == "lot_count"
    assert refusal(campaign, BuyPoints(battle, "ana", 3)) == "treasury_too_small"
    campaign.submit(RuleOnBattle(battle, Result(Ending.DRAWN)))
    assert refusal(campaign, BuyPoints(battle, "ana", 1)) == "already_reported"


@pytest.mark.parametrize(
    ("result", "spent"),
    [(Result(Ending.DRAWN), 6), (Result(Ending.FORFEITED, "ana"), 0), (Result(Ending.UNPLAYED), 0)],
)
def test_points_are_refunded_unless_the_game_is_played(result, spent):
    campaign, battle = league()
    for command in (BuyPoints(battle, "ana", 2), RuleOnBattle(battle, result), Close()):
        campaign.submit(command)
    booked = [event for event in campaign.events if isinstance(event, Booked) and event.cause is Entry.EXTRA_POINTS]
    assert sum(line.amount for line in booked) == -spent


@pytest.mark.parametrize(("mode", "cancel"), [(Mode.MARCHING, Pair(())), (Mode.CHALLENGES, CancelGame(1))])
def test_points_are_refunded_when_the_director_cancels_the_game(mode, cancel):
    campaign, battle = league(mode=mode, challenge_days=0)
    campaign.submit(BuyPoints(battle, "ana", 2))
    campaign.submit(cancel)
    assert treasury(campaign) == 10


def test_gifts_go_to_allies_within_a_limit_for_the_round():
    campaign, _battle = league()
    [gift, *_] = campaign.submit(GiveResources("ana", "carla", 4))
    assert describe_event(gift, Voice(campaign.state)) == "ana gives 4 resources to carla."
    assert (treasury(campaign), treasury(campaign, "carla")) == (6, 4)
    for other, amount, code in (("beto", 1, "gift_to_stranger"), ("carla", 2, "gift_size"), ("carla", -1, "gift_size")):
        assert refusal(campaign, GiveResources("ana", other, amount)) == code
    assert refusal(campaign, GiveResources("carla", "ana", 5)) == "treasury_too_small"
    campaign.submit(Close())
    campaign.submit(GiveResources("ana", "carla", 5))
    campaign.submit(SetActivity("carla", False))
    assert refusal(campaign, GiveResources("carla", "ana", 1)) == "inactive_treasury"


def test_both_are_off_by_default_and_without_resources():
    campaign, battle = league(extra_points=0, gift_limit=0)
    assert refusal(campaign, BuyPoints(battle, "ana", 1)) == "switched_off"
    assert refusal(campaign, GiveResources("ana", "carla", 1)) == "switched_off"

    def titles(rules):
        return {article.title for chapter in rulebook(rules) for article in chapter.articles}

    both = {"Extra points", "Gifts"}
    assert both <= titles(Ruleset(**ON_SALE)) & titles(Ruleset(**ON_SALE, mode=Mode.CHALLENGES))
    assert not both & (titles(Ruleset()) | titles(Ruleset(**ON_SALE, has_resources=False)))
