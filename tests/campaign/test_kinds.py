"""A club's own terrains, constructions and banners, in the engine."""

import copy
import pickle
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from estandarte.campaign import bots, engine
from estandarte.campaign.adjustments.land import GrantBanner, SetBanner, SetWorks
from estandarte.campaign.amendments import AmendRules, RulesAmended, changed
from estandarte.campaign.banners import RequestBanner, allowances
from estandarte.campaign.board import Board, Terrain
from estandarte.campaign.checking import check_orders, order_options
from estandarte.campaign.close import Close
from estandarte.campaign.consistency import is_consistent
from estandarte.campaign.engine import Campaign
from estandarte.campaign.forecast import Trial, play_season
from estandarte.campaign.founding import Founder, Opening, Start
from estandarte.campaign.heroes.armies import faults
from estandarte.campaign.heroes.records import Recruit
from estandarte.campaign.kinds import MAX_KINDS, ConstructionTrait
from estandarte.campaign.orders import parse_order
from estandarte.campaign.placement import Quartermaster
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.ruleset import BannerKind, ConstructionKind, ConstructionRules, Role, Ruleset
from estandarte.campaign.state import BattleKind, Milestone, State
from estandarte.campaign.survey import Survey
from estandarte.formats.errors import BadInput
from estandarte.formats.rulesets import amended, read_ruleset, write_ruleset
from estandarte.refusal import Refusal
from tests.campaign.club_kinds import FIGURES, HOMES, ROWS, TROOPS, club_rules
from tests.campaign.positions import FIELD, MAIN

MINE, BUNKER, WORKS = map(ConstructionKind.of, ("mine", "bunker", "works"))
FLEET = BannerKind.of("fleet")
RIVAL = Founder("b", 50)


def started(*founders, top=FIELD[0], rules=None):
    campaign = Campaign(Opening(Board((top, *FIELD[1:])), rules or club_rules(home_truce=0)))
    campaign.submit(Start(founders))
    return campaign


def with_works(*traits, **figures):
    return club_rules(home_truce=0, constructions={"works": FIGURES | figures | {"traits": list(traits)}})


def verdict(campaign, text, banner="a.1"):
    objection = check_orders(Survey(campaign.state), {banner: parse_order(text, None)}).get(banner)
    return objection and objection.code


def play(campaign, **orders):
    campaign.submit(Resolve({f"{general}.1": parse_order(text, None) for general, text in orders.items()}))
    return campaign.submit(Close())


def refusal(campaign, command):
    with pytest.raises(Refusal) as refused:
        campaign.submit(command)
    return refused.value.code


def without(rules, table, kind):
    return changed(rules, {(table, kind): None})


@pytest.mark.parametrize(
    ("top", "expected"),
    [(".yyy......", None), (".sss......", "too_far"), (".lll......", "water"), (".yyx......", "impassable")],
)
def test_a_terrain_is_entered_as_its_going_says(top, expected):
    assert verdict(started(Founder("a", 1), RIVAL, top=top), "move 2 3 4") == expected


def test_impassable_ground_is_no_target_no_shore_and_no_place_to_stand():
    campaign = started(Founder("a", 11, banners=((MAIN, 1),)), RIVAL, top=".x........")
    offered = order_options(Survey(campaign.state), campaign.state.banners["a.1"], {})
    assert (verdict(campaign, "charge 2"), verdict(campaign, "build dock")) == ("impassable", "wrong_terrain")
    assert not [order for order in offered if 2 in order.route]
    assert refusal(campaign, SetBanner("a.1", 2, reason="test")) == "impassable"
    with pytest.raises(Refusal, match="impassable"):
        started(Founder("a", 1, banners=((MAIN, 2),)), top=".x........")


def test_a_construction_is_built_on_its_terrains_or_on_any_land():
    swamp, plain = (started(Founder("a", 11, banners=((MAIN, 1),)), top=top * 10) for top in "s.")
    assert [verdict(swamp, "build mine"), verdict(plain, "build mine")] == [None, "wrong_terrain"]
    assert [verdict(plain, "build bunker"), verdict(plain, "build palace")] == [None, "no_such_construction"]


def _closes_a_zone(rules):
    campaign = started(Founder("a", 1), replace(RIVAL, constructions={3: WORKS}), rules=rules)
    return verdict(campaign, "move 2") == "zone_of_control"


def _is_a_refuge(rules):
    state = started(Founder("a", 1, constructions={9: WORKS}), rules=rules).state
    return Quartermaster(state).place("a", 10) == 9


def _is_crossed_cheaply(rules):
    return not verdict(started(Founder("a", 1, constructions={2: WORKS}), top=".ss.......", rules=rules), "move 2 3 4")


def _embarks(rules):
    return not verdict(started(Founder("a", 1, constructions={2: WORKS}), top="..l.......", rules=rules), "move 2 3")


def _needs_a_shore(rules):
    return verdict(started(Founder("a", 1, banners=((MAIN, 2),)), rules=rules), "build works") == "wrong_terrain"


def _counts_for_more(rules):
    return allowances(started(Founder("a", 1, constructions={2: WORKS}), rules=rules).state)["a"].territory == 8


def _is_a_milestone(rules):
    campaign = started(Founder("a", 1, banners=((MAIN, 2),)), rules=rules)
    play(campaign, a="build works")
    return Milestone.CITY in campaign.state.generals["a"].milestones


EFFECTS = {
    "zone": _closes_a_zone,
    "refuge": _is_a_refuge,
    "crossing": _is_crossed_cheaply,
    "embarking": _embarks,
    "shore": _needs_a_shore,
    "more_banners": _counts_for_more,
    "settlement": _is_a_milestone,
}


@pytest.mark.parametrize("trait", ConstructionTrait)
def test_each_trait_has_its_effect_and_a_new_row_has_none(trait):
    assert (EFFECTS[trait](with_works(trait.value)), EFFECTS[trait](with_works())) == (True, False)


def test_any_construction_with_a_garrison_is_assaulted():
    campaign = started(Founder("a", 1), replace(RIVAL, constructions={3: BUNKER}))
    campaign.submit(Resolve({"a.1": parse_order("charge 2 3")}))
    battle = campaign.state.battles[1]
    assert (battle.kind, battle.sides[1].points, battle.sides[1].garrison) == (BattleKind.ASSAULT, 500, BUNKER)


def test_a_zone_with_no_garrison_is_crossed_to_take_its_centre():
    campaign = started(Founder("a", 1), replace(RIVAL, constructions={3: WORKS}), rules=with_works("zone"))
    offered = order_options(Survey(campaign.state), campaign.state.banners["a.1"], {})
    assert [order.route[-1] for order in offered if {2, 12} & set(order.route)] == [3]
    play(campaign, a="move 2 3")
    assert campaign.state.owners[3] == "a"


@pytest.mark.parametrize(
    ("trait", "machine", "code"),
    [
        ("fast", False, "too_few_fast"),
        ("no_machines", True, "scouts_with_machines"),
        ("machines", True, "too_few_machines"),
    ],
)
def test_a_banners_traits_are_the_conditions_on_its_list(trait, machine, code):
    army, rules = (
        [Recruit("u", "Unit", Role.UNIT, 100, False, machine)],
        club_rules(banners={"fleet": {"traits": [trait]}}),
    )
    assert [fault.code for fault in faults(rules, FLEET, army)] == [code]
    assert list(faults(club_rules(), FLEET, army)) == []


def test_the_main_banner_is_whichever_has_the_trait():
    campaign = started(
        Founder("a", 1), rules=club_rules(banners={"main": {"traits": []}, "fleet": {"traits": ["main"]}})
    )
    assert campaign.state.main_of("a").kind == FLEET
    assert refusal(campaign, RequestBanner("a", FLEET)) == "one_main"
    assert refusal(campaign, AmendRules(2, club_rules())) == "main_banner_stays"


def test_commands_refuse_a_kind_that_the_rules_lack():
    campaign, ghost = started(Founder("a", 1, squares=(2,))), BannerKind.of("ghost")
    commands = [
        RequestBanner("a", ghost),
        GrantBanner("a", ghost, 2, reason="test"),
        SetBanner("a.1", kind=ghost, reason="test"),
        SetWorks(2, WORKS, reason="test"),
    ]
    assert {refusal(campaign, command) for command in commands} == {"no_such_kind"}
    with pytest.raises(Refusal, match="no_such_kind"):
        started(Founder("a", 1, constructions={2: WORKS}))


def test_a_row_written_without_traits_keeps_the_built_in_ones():
    rules = Ruleset(
        constructions=Ruleset().constructions | {ConstructionKind.FORTRESS: ConstructionRules(1, 1, 9, 0, 0, 0)}
    )
    assert rules.constructions_with[ConstructionTrait.ZONE] == (ConstructionKind.FORTRESS,)
    assert (list(ConstructionKind), len(Terrain), len(BannerKind)) == (["pass", "fortress", "city", "dock"], 5, 4)
    with pytest.raises(ValueError, match="not an order"):
        parse_order("build mine")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"terrains": {"bog": {"letter": "s", "going": "easy"}}}, "“swamp” and “bog” have the same letter"),
        ({"terrains": {"bog": {"letter": "f", "going": "easy"}}}, "“forest” and “bog” have the same letter"),
        ({"terrains": {"bog": {"letter": "b", "going": "slow"}}}, "terrains.bog.going: “slow” is not one of easy"),
        ({"terrains": {"Ciénaga": {"letter": "b", "going": "easy"}}}, "“Ciénaga” is not an id"),
        ({"terrains": {"forest": {"going": "easy"}}}, "“forest” keeps its letter and its going"),
        ({"constructions": {"mine": {"built_on": ["lava"]}}}, "built on “lava”, which is no terrain"),
        ({"constructions": {"mine": {"traits": ["moat"]}}}, "“moat” is not one of zone"),
        ({"constructions": {"mine": {"name": {"es": "x" * 41}}}}, "at most 40 characters"),
        ({"constructions": {"squares": FIGURES}}, "cannot have the id “squares”"),
        ({"constructions": {"fortres": {"cost": 1}}}, "did you mean “fortress”"),
        ({"banners": {"fleet": {"traits": ["main"]}}}, "exactly one kind of banner"),
        ({"banners": {f"b{number}": TROOPS for number in range(MAX_KINDS)}}, f"banners: .*{MAX_KINDS}"),
    ],
)
def test_a_faulty_row_is_refused_with_its_place_and_cause(changes, message):
    with pytest.raises(BadInput, match=message):
        club_rules(**changes)


def test_kinds_are_added_and_removed_from_a_later_round():
    campaign = started(
        Founder("a", 1, banners=((MAIN, 2),)), RIVAL, rules=without(club_rules(), "constructions", "bunker")
    )
    wanted = without(without(club_rules(), "banners", "fleet"), "terrains", "chasm")
    campaign.submit(AmendRules(2, wanted))
    assert verdict(campaign, "build bunker") == "no_such_construction"
    play(campaign)
    assert (campaign.state.rules, verdict(campaign, "build bunker")) == (wanted, None)


def test_a_change_of_going_reaches_the_board():
    campaign = started(Founder("a", 1), RIVAL, top=".sss......")
    campaign.submit(AmendRules(2, amended(campaign.state.rules, {"terrains": {"swamp": {"going": "easy"}}})))
    play(campaign)
    assert verdict(campaign, "move 2 3 4") is None


def test_a_row_in_use_stays():
    founder = Founder("a", 1, banners=((MAIN, 1), (FLEET, 2)), constructions={3: BUNKER})
    campaign = started(founder, top="....y.....")
    rules = campaign.state.rules
    for table, kind in (("banners", "fleet"), ("constructions", "bunker"), ("terrains", "wastes")):
        assert refusal(campaign, AmendRules(2, without(rules, table, kind))) == "kind_in_use"
    for change in ({"letter": "z"}, {"going": "water"}):
        assert refusal(campaign, AmendRules(2, amended(rules, {"terrains": {"wastes": change}}))) == "terrain_on_map"


def test_a_doomed_row_that_is_built_meanwhile_is_spared_with_the_terrain_that_it_names():
    campaign = started(Founder("a", 1, banners=((MAIN, 2),)), RIVAL, top=".m........")
    rules = campaign.state.rules
    campaign.submit(AmendRules(2, without(without(rules, "constructions", "mine"), "terrains", "swamp")))
    [enacted] = [event for event in play(campaign, a="build mine") if isinstance(event, RulesAmended)]
    assert (enacted.spared, campaign.state.rules) == (("constructions", "terrains"), rules)


@pytest.mark.parametrize(
    ("removed", "second"),
    [
        (("constructions", "hive"), {"constructions": {"hive": {"cost": 9}}}),
        (("terrains", "wastes"), {"constructions": {"works": FIGURES | {"built_on": ["wastes"]}}}),
    ],
)
def test_two_announced_changes_cannot_undermine_each_other(removed, second):
    campaign = started(Founder("a", 1))
    campaign.submit(AmendRules(2, without(campaign.state.rules, *removed)))
    assert refusal(campaign, AmendRules(3, amended(campaign.state.rules, second))) == "already_amended"


def test_announced_rows_count_towards_the_limit():
    campaign = started(Founder("a", 1))
    one, other = ({"banners": {f"{name}{number}": TROOPS for number in range(15)}} for name in "xy")
    campaign.submit(AmendRules(2, amended(campaign.state.rules, one)))
    assert refusal(campaign, AmendRules(2, amended(campaign.state.rules, other))) == "too_many_kinds"


@pytest.mark.parametrize("seed", range(2))
def test_bots_use_the_clubs_kinds_and_the_season_survives_the_journal(seed):
    rules = club_rules(rounds=10, home_truce=0, squares_per_banner=4)
    season = bots.bot_season(Board(ROWS), Random(seed).sample(HOMES, 4), rules, seed)
    events = msgspec.json.decode(msgspec.json.encode(season.events), type=list[engine.AnyEvent])
    state = engine.fold(engine.begin(season.opening), events)
    assert state == season.state == msgspec.json.decode(msgspec.json.encode(state), type=State)
    assert is_consistent(state)
    assert state.main_of("bot1").kind is BannerKind.MAIN
    assert not all(built.kind.is_built_in for built in state.constructions.values())
    assert not all(banner.kind.is_built_in for banner in state.banners.values())
    assert state.board.impassable.isdisjoint(square for event in events for square in getattr(event, "entered", ()))


def test_the_rules_travel_in_a_file_and_to_a_forecast():
    rules = club_rules(rounds=2)
    assert read_ruleset(write_ruleset(rules)) == rules
    season = play_season(pickle.loads(pickle.dumps(Trial(Board(ROWS), HOMES, rules))), 1)
    assert season.neutral[0] == round(1 - len(HOMES) / 55, 4)


@pytest.mark.parametrize("family", [Terrain, ConstructionKind, BannerKind])
def test_calling_a_kind_takes_only_the_built_in_ids_and_of_takes_a_clubs_too(family):
    built_in = next(iter(family))
    assert family(built_in.value) is family.of(built_in.value) is built_in
    with pytest.raises(ValueError, match="'mine' is not a valid"):
        family("mine")
    assert copy.deepcopy(family.of("mine")) == pickle.loads(pickle.dumps(family.of("mine"))) == "mine"
    with pytest.raises(ValueError, match="not a valid"):
        family.of("Not an id")
