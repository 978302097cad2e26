from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from estandarte.campaign import amendments, engine
from estandarte.campaign.alliances import SeekAlliance
from estandarte.campaign.amendments import AmendRules, RulesAmended, WithdrawAmendment, changed, rows_in_use
from estandarte.campaign.board import Board
from estandarte.campaign.bots import bot_campaign, play_round
from estandarte.campaign.close import Close
from estandarte.campaign.founding import Founder, Opening, Start
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.ruleset import ConstructionKind, Ruleset
from estandarte.campaign.state import Phase, Site, State
from estandarte.narration.campaign.events import describe_event
from estandarte.narration.campaign.refusals import explain_refusal
from estandarte.narration.campaign.voice import Voice
from estandarte.refusal import Refusal
from tests.league import HOMES, ROWS


def league(round_number=5, **first):
    campaign = engine.Campaign(Opening(Board(ROWS), Ruleset(rounds=8)))
    founders = [Founder(name, home, **(first if name == "marta" else {})) for name, home in HOMES.items()]
    campaign.submit(Start(tuple(founders), round=round_number))
    return campaign


def amend(campaign, round_number, **figures):
    return campaign.submit(AmendRules(round_number, replace(campaign.state.rules, **figures)))


def pass_round(campaign):
    campaign.submit(Resolve({}))
    return campaign.submit(Close())


def refusal_of(action, *arguments, **figures):
    with pytest.raises(Refusal) as refused:
        action(*arguments, **figures)
    return refused.value.code


@pytest.mark.parametrize(
    ("round_number", "figures", "code"),
    [
        (5, {"aid_income": 9}, "amendment_too_soon"),
        (9, {"aid_income": 9}, "amendment_after_the_end"),
        (10, {"rounds": 12}, "amendment_after_the_end"),
        (6, {"rounds": 4}, "season_too_short"),
        (6, {}, "nothing_amended"),
    ],
)
def test_a_change_needs_a_round_that_is_still_to_come(round_number, figures, code):
    assert refusal_of(amend, league(), round_number, **figures) == code


def test_the_closing_round_is_paid_by_the_old_rules():
    plain, amended = league(), league()
    amend(amended, 6, minimum_income=50)
    for campaign in (plain, amended):
        pass_round(campaign)
    assert amended.state.generals == plain.state.generals
    pass_round(amended)
    assert amended.state.generals["pau"].resources == plain.state.generals["pau"].resources + 50


def test_announced_changes_are_independent_and_never_overlap():
    campaign = league()
    amend(campaign, 6, aid_income=9)
    amend(campaign, 7, victory_income=7)
    assert amend(campaign, 7, victory_income=7) == []
    assert refusal_of(amend, campaign, 8, victory_income=1) == "already_amended"
    amend(campaign, 6, reroll_cost=5)
    campaign.submit(WithdrawAmendment(1))
    pass_round(campaign)
    pass_round(campaign)
    assert campaign.state.rules == Ruleset(rounds=8, victory_income=7, reroll_cost=5)


def test_the_season_can_be_lengthened_in_its_last_round():
    campaign = league(8)
    amend(campaign, 9, rounds=10)
    amend(campaign, 10, aid_income=9)
    assert refusal_of(campaign.submit, WithdrawAmendment(1)) == "amendment_after_the_end"
    pass_round(campaign)
    assert (campaign.state.round, campaign.state.phase) == (9, Phase.ORDERS)


def test_under_a_lower_limit_alliances_stand_and_offers_lapse():
    campaign = league(allies=("inigo",))
    campaign.submit(SeekAlliance("marta", "pau", True))
    amend(campaign, 6, max_allies=1)
    pass_round(campaign)
    campaign.submit(SeekAlliance("pau", "marta", True))
    pass_round(campaign)
    assert campaign.state.generals["marta"].allies == ("inigo",)


def test_a_site_past_its_new_length_needs_one_more_round():
    campaign = league(sites={23: Site(ConstructionKind.CITY, 3)})
    campaign.submit(AmendRules(6, changed(campaign.state.rules, {("constructions", "city", "rounds"): 2})))
    pass_round(campaign)
    assert campaign.state.sites == {23: Site(ConstructionKind.CITY, 1)}


def test_a_general_on_a_removed_quest_is_dealt_another():
    campaign = league(quest="relic")
    amend(campaign, 6, quests=Ruleset().quests[1:2])
    pass_round(campaign)
    assert {company.quest for company in campaign.state.companies.values()} == {"realm"}


def test_a_table_stays_as_it_was_if_a_doomed_row_is_used_meanwhile():
    campaign, dice = bot_campaign(Board(ROWS), list(HOMES.values()), Ruleset()), Random(1)
    amend(campaign, 6, achievements=Ruleset().achievements[:1], aid_income=9)
    while campaign.state.round < 6:
        play_round(campaign, dice)
    [enacted] = [event for event in campaign.events if isinstance(event, RulesAmended)]
    assert campaign.state.rules == Ruleset(aid_income=9)
    assert "has since been used: Achievements." in describe_event(enacted, Voice(campaign.state))


def random_rules(rules, dice):
    for setting, value in dice.sample(sorted(amendments.settings(rules).items()), 12):
        if isinstance(value, tuple):
            wanted = tuple(dice.sample(value, dice.randint(1, len(value))))
        else:
            wanted = not value if isinstance(value, bool) else dice.choice([0, 1, 2, 5, 9])
        try:
            rules = msgspec.json.decode(msgspec.json.encode(changed(rules, {setting: wanted})), type=Ruleset)
        except msgspec.ValidationError:
            continue
    return rules


@pytest.mark.parametrize("seed", range(12))
def test_no_run_of_changes_breaks_a_season(seed):
    dice = Random(seed)
    campaign = bot_campaign(Board(ROWS), list(HOMES.values()), Ruleset(rounds=12, home_truce=0))
    while (state := campaign.state).phase is Phase.ORDERS:
        change = AmendRules(state.round + dice.randint(1, 2), random_rules(state.rules, dice))
        for command in (change, WithdrawAmendment(dice.randint(1, 20))):
            try:
                campaign.submit(command)
            except Refusal as refusal:
                assert explain_refusal(refusal, Voice(state))  # noqa: PT017
        play_round(campaign, dice)
        state, rules = campaign.state, campaign.state.rules
        assert state.round <= rules.rounds
        assert all(used <= {row.id for row in getattr(rules, table)} for table, used in rows_in_use(state).items())
        assert {company.quest for company in state.companies.values()} <= {quest.id for quest in rules.quests}
        assert all(site.progress < rules.constructions[site.kind].rounds for site in state.sites.values())
    assert amendments.announced(state) == []
    assert any(isinstance(event, RulesAmended) for event in campaign.events)
    stored = msgspec.json.decode(msgspec.json.encode(campaign.events), type=list[engine.AnyEvent])
    assert engine.fold(engine.begin(campaign.opening), stored) == state
    assert msgspec.json.decode(msgspec.json.encode(state), type=State) == state
