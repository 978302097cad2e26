"""Events that the director announces for a round."""

from collections import Counter
from random import Random

import msgspec
import pytest

from estandarte.campaign import bots, engine
from estandarte.campaign.attendance import SetActivity
from estandarte.campaign.battles import BattleMade
from estandarte.campaign.board import Board
from estandarte.campaign.challenges.games import ArrangeGame
from estandarte.campaign.charge_preview import preview_charge
from estandarte.campaign.close import Close
from estandarte.campaign.founding import Founder
from estandarte.campaign.postponements import Postpone
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.round_events import MOST_IN_A_ROUND, AnnounceEvent, WithdrawEvent
from estandarte.campaign.ruleset import Meeting, Mode, Ruleset
from estandarte.campaign.state import Ending, Result
from estandarte.campaign.survey import Survey
from estandarte.campaign.treasury import INCOME, Booked, Entry
from estandarte.narration.campaign.events import describe_event
from estandarte.narration.campaign.forces import forces
from estandarte.narration.campaign.voice import Voice
from tests.campaign.late import correct
from tests.campaign.positions import FIELD, MAIN, parsed, started
from tests.campaign.test_purchases import refusal, treasury


def league(*events, **rules):
    campaign = started(Founder("ana", 1, 10), Founder("beto", 5, 10), **rules)
    for event in events:
        campaign.submit(event)
    return campaign


def points(campaign):
    return [{side.general: side.points for side in battle.sides} for battle in campaign.state.battles_in_order()]


def close_round(campaign):
    campaign.submit(Resolve({}))
    return campaign.submit(Close())


def paid(events, causes=INCOME):
    totals = Counter()
    for line in (event for event in events if isinstance(event, Booked) and event.cause in causes):
        totals[line.general] += line.amount
    return totals


def test_an_event_changes_the_points_of_its_own_round_only_and_the_lines_explain_them():
    campaign, seen = league(AnnounceEvent(2, "Levy", points=250)), []
    for number in (1, 2, 3):
        campaign.submit(Resolve({}))
        seen += points(campaign)
        if number == 2:
            side = campaign.state.battles[1].sides[0]
            assert forces(side, Voice(campaign.state)) == [("Army", 2000), ("Event: “Levy”", 250)]
        campaign.submit(RuleOnBattle(1, Result(Ending.DRAWN)))
        campaign.submit(Close())
    assert [each["ana"] for each in seen] == [2000, 2250, 2000]


def test_a_charge_and_its_preview_agree_and_an_event_for_some_spares_the_rest():
    founders = Founder("ana", 1, banners=((MAIN, 13),)), Founder("beto", 50, banners=((MAIN, 14),))
    campaign, orders = started(*founders, home_truce=0), parsed({"ana.1": "charge 14"})
    campaign.submit(AnnounceEvent(1, "Plague", points=-300, generals=("beto",)))
    preview = preview_charge(Survey(campaign.state), orders, "ana.1")
    campaign.submit(Resolve(orders))
    main = campaign.state.rules.banners[MAIN].points
    assert points(campaign) == [{"ana": main, "beto": main - 300}]
    assert preview.battle.sides == campaign.state.battles[1].sides


@pytest.mark.parametrize("changes", [(-900, -900, 100), (100, -900, -900)])
def test_events_take_at_most_half_of_a_side_in_whatever_order(changes):
    campaign = league(*(AnnounceEvent(1, f"E{n}", points=each) for n, each in enumerate(changes)), mode=Mode.CHALLENGES)
    campaign.submit(ArrangeGame(1, "ana", "beto"))
    assert points(campaign) == [{"ana": 1000, "beto": 1000}]


def test_a_postponed_battle_keeps_its_points_and_does_not_fix_the_next_rounds():
    campaign = league(AnnounceEvent(1, "Levy", points=250))
    for command in (Resolve({}), Postpone(1), Close(), AnnounceEvent(2, "Winter", points=-500), Resolve({})):
        campaign.submit(command)
    assert [each["ana"] for each in points(campaign)] == [2250, 1500]


def test_income_changes_at_that_close_but_not_below_nothing_nor_for_the_inactive():
    usual = paid(close_round(league()))["ana"]
    harvest, famine = AnnounceEvent(1, "Harvest", income=3), AnnounceEvent(2, "Famine", income=-500)
    campaign = league(harvest, famine, SetActivity("beto", active=False))
    first, second = close_round(campaign), close_round(campaign)
    assert (paid(first)["ana"], paid(first, [Entry.EVENT])) == (usual + 3, {"ana": 3})
    assert (paid(second)["ana"], treasury(campaign)) == (0, 10 + usual + 3)


def test_a_late_result_pays_what_the_event_would_have_left():
    on_time, late = (league(AnnounceEvent(1, "Famine", income=-500)) for _ in range(2))
    won = RuleOnBattle(1, Result(Ending.WON, "ana"))
    for command in (Resolve({}), won, Close(), Resolve({})):
        on_time.submit(command)
    for command in (Resolve({}), Close(), Resolve({})):
        late.submit(command)
    correct(late, 1, won)
    assert (late.state.generals["ana"].victories, treasury(late)) == (1, treasury(on_time))


def test_an_event_is_withdrawn_until_it_has_taken_effect():
    campaign = league(
        *(AnnounceEvent(1, title, **{title: 2}) for title in ("points", "income")), AnnounceEvent(1, "Fog")
    )
    campaign.submit(Resolve({}))
    assert refusal(campaign, WithdrawEvent(1)) == "event_stands"
    assert refusal(campaign, AnnounceEvent(1, "Late", points=5)) == "points_are_fixed"
    campaign.submit(WithdrawEvent(2))
    assert campaign.submit(WithdrawEvent(2)) == []
    assert not paid(campaign.submit(Close()), [Entry.EVENT])
    assert refusal(campaign, WithdrawEvent(3)) == "event_stands"


def test_announcing_twice_announces_once_and_bad_events_are_refused():
    campaign = league(*(AnnounceEvent(2, f"E{number}") for number in range(MOST_IN_A_ROUND)), rounds=3)
    assert campaign.submit(AnnounceEvent(2, "E0")) == []
    refused = {
        "too_many_events": AnnounceEvent(2, "More"),
        "event_round": AnnounceEvent(4, "Later"),
        "event_words": AnnounceEvent(3, " "),
        "event_size": AnnounceEvent(3, "Gold", income=1001),
        "no_such_general": AnnounceEvent(3, "Who", generals=("nadie",)),
        "no_such_event": WithdrawEvent(99),
    }
    assert [refusal(campaign, command) for command in refused.values()] == list(refused)
    penniless = started(Founder("ana", 1), Founder("beto", 5), has_resources=False)
    assert refusal(penniless, AnnounceEvent(1, "Gold", income=1)) == "switched_off"


@pytest.mark.parametrize("rules", [{"meeting": Meeting.BATTLE, "home_truce": 0}, {"mode": Mode.CHALLENGES}])
def test_in_a_season_every_battle_has_its_rounds_event_and_the_journal_folds(rules):
    campaign, dice = bots.bot_campaign(Board(FIELD), (12, 14, 17, 33, 36), Ruleset(rounds=6, **rules)), Random(1)
    for number in range(1, 7):
        campaign.submit(AnnounceEvent(number, f"E{number}", points=10 * number, income=number - 4))
    for number in range(1, 7):
        before = len(campaign.events)
        bots.play_round(campaign, dice)
        made = [event.battle for event in campaign.events[before:] if isinstance(event, BattleMade)]
        assert {side.events for battle in made for side in battle.sides} == {((f"E{number}", 10 * number),)}
    events = msgspec.json.decode(msgspec.json.encode(campaign.events), type=list[engine.AnyEvent])
    assert engine.fold(engine.begin(campaign.opening), events) == campaign.state
    assert "An event for round 6: “E6”. Points in each battle: +60. Income at the close: +2." in {
        describe_event(event, Voice(campaign.state)) for event in events if event.rule == "H-events"
    }
