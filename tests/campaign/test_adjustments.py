"""The director's adjustments, and latecomers."""

from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from estandarte.campaign import bots, engine
from estandarte.campaign.adjustments.heroes import AdjustFighter, AssignItem, Trait
from estandarte.campaign.adjustments.land import AssignSquares, GrantBanner, RemoveBanner, SetBanner, SetWorks
from estandarte.campaign.adjustments.scores import AdjustCount, Count, SetMilestone
from estandarte.campaign.board import Board
from estandarte.campaign.checking import suits
from estandarte.campaign.close import Close
from estandarte.campaign.founding import Founder, Opening, Start
from estandarte.campaign.heroes.armies import ListArmy
from estandarte.campaign.heroes.forge import ForgeItem
from estandarte.campaign.heroes.records import Part, Recruit
from estandarte.campaign.heroes.rewards import MakePermanent
from estandarte.campaign.latecomers import JoinLate, free_homes, roomiest_homes
from estandarte.campaign.orders import parse_order
from estandarte.campaign.pairing import pairable
from estandarte.campaign.renown import scores
from estandarte.campaign.reports import ReportResult
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.ruleset import BannerKind, ConstructionKind, Role, Ruleset
from estandarte.campaign.state import Construction, Ending, Milestone, Phase, Result, Site
from estandarte.campaign.treasury import Booked
from estandarte.narration.campaign.events import describe_event
from estandarte.narration.campaign.refusals import explain_refusal
from estandarte.narration.campaign.voice import Voice
from estandarte.refusal import Refusal

WHY = {"reason": "A slip"}
#  1  .  .  .  .  .  .  m
#  9  a  .  .  b  .  .  .
# 17  .  .  .  .  .  .  .
# 25  .  .  .  .  .  .  .
#  ~  ~ 35  .  .  .  .  .
BOARD = Board((".......m", "........", "........", "........", "~~......"))
FORTRESS, SCOUT = ConstructionKind.FORTRESS, BannerKind.SCOUT


def started(*founders, **rules):
    campaign = engine.Campaign(Opening(BOARD, Ruleset(home_truce=0, **rules)))
    campaign.submit(Start(founders or (Founder("a", 10, 20), Founder("b", 13, 20))))
    return campaign


@pytest.fixture
def campaign():
    campaign = started()
    for general in "ab":
        army = Recruit("lord", "Nuño", Role.COMMANDER), Recruit("spears", "Lanceros")
        campaign.submit(ListArmy(f"{general}.1", army))
    return campaign


def refusal(campaign, command):
    with pytest.raises(Refusal) as refused:
        campaign.submit(command)
    return refused.value.code


def lord(campaign):
    return campaign.state.companies["a"].fighters["lord"]


def test_a_construction_goes_with_its_square_and_never_stands_on_neutral_land(campaign):
    assert refusal(campaign, SetWorks(20, FORTRESS, **WHY)) == "works_need_owner"
    assert refusal(campaign, AssignSquares((10,), None, **WHY)) == "works_need_owner"
    campaign.submit(AssignSquares((10, 20), "b", **WHY))
    assert campaign.state.owners == {10: "b", 13: "b", 20: "b"}
    assert campaign.state.constructions[10] == Construction(ConstructionKind.CITY, "a")


def test_a_square_holds_a_construction_or_a_site_and_never_both(campaign):
    campaign.submit(SetWorks(10, FORTRESS, progress=1, **WHY))
    assert (campaign.state.sites, 10 in campaign.state.constructions) == ({10: Site(FORTRESS, 1)}, False)
    campaign.submit(SetWorks(10, FORTRESS, captured=True, **WHY))
    assert (campaign.state.sites, campaign.state.constructions[10]) == ({}, Construction(FORTRESS, None))


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (AssignSquares((33,), "a", **WHY), "water_not_owned"),
        (AssignSquares((41,), "a", **WHY), "off_map"),
        (AssignSquares((10,), "a", **WHY), "nothing_to_adjust"),
        (AssignSquares((11,), "a", reason=" "), "reason_needed"),
        (SetWorks(10, ConstructionKind.PASS, **WHY), "wrong_terrain"),
        (SetWorks(10, FORTRESS, progress=99, **WHY), "site_progress"),
        (SetBanner("a.1", 13, **WHY), "two_banners"),
        (SetBanner("a.1", kind=SCOUT, **WHY), "one_main"),
        (RemoveBanner("a.1", **WHY), "one_main"),
        (GrantBanner("a", BannerKind.MAIN, 20, **WHY), "one_main"),
        (AdjustCount("a", Count.RESOURCES, -21, **WHY), "below_zero"),
        (AdjustFighter("a", "lord", Trait.FEAT, "", False, **WHY), "nothing_to_strike"),
        (AdjustFighter("a", "spears", Trait.WOUND, "leg", True, **WHY), "not_a_character"),
        (AdjustFighter("a", "lord", Trait.ACHIEVEMENT, "last_stand", True, **WHY), "achievement_not_open"),
        (JoinLate("c", 13), "home_not_free"),
        (JoinLate("c", 33), "home_not_free"),
        (JoinLate("a", 30), "general_repeated"),
    ],
)
def test_what_would_break_the_state_is_refused(campaign, command, code):
    assert refusal(campaign, command) == code


def test_a_battle_in_progress_keeps_its_banners_and_its_ground(campaign):
    campaign.submit(GrantBanner("a", SCOUT, 30, **WHY))
    campaign.submit(Resolve({"a.1": parse_order("charge 11 12 13")}))
    assert refusal(campaign, SetBanner("b.1", 20, **WHY)) == "banner_in_battle"
    for command in (SetBanner("a.2", 12, **WHY), AssignSquares((11,), "b", **WHY), SetWorks(13, None, **WHY)):
        assert refusal(campaign, command) == "square_contested"
    assert refusal(campaign, JoinLate("c", 12)) == "home_not_free"
    campaign.submit(SetBanner("a.2", 31, **WHY))
    assert campaign.state.banners["a.2"].square == 31


def test_a_banner_that_is_moved_stops_building(campaign):
    campaign.submit(AssignSquares((20, 21), "a", **WHY))
    campaign.submit(SetWorks(21, FORTRESS, progress=0, **WHY))
    campaign.submit(SetBanner("a.1", 20, **WHY))
    campaign.submit(Resolve({"a.1": parse_order("build fortress")}))
    campaign.submit(SetBanner("a.1", 21, **WHY))
    campaign.submit(Close())
    assert campaign.state.sites == {20: Site(FORTRESS, 0), 21: Site(FORTRESS, 0)}


def test_a_treasury_is_adjusted_by_a_line_of_the_ledger_with_its_reason(campaign):
    [line] = [one for one in campaign.submit(AdjustCount("a", Count.RESOURCES, -5, **WHY)) if isinstance(one, Booked)]
    assert describe_event(line, Voice(campaign.state)) == "a pays 5: adjusted by the director: “A slip”."
    assert campaign.state.generals["a"].resources == 15


def test_victories_and_milestones_count_for_renown(campaign):
    rules, before = campaign.state.rules, scores(campaign.state)["a"].objective
    campaign.submit(AdjustCount("a", Count.VICTORIES, 2, **WHY))
    campaign.submit(SetMilestone("a", Milestone.FORGE, True, **WHY))
    assert scores(campaign.state)["a"].objective == before + 2 * rules.victory_renown + rules.milestone_renown
    campaign.submit(SetMilestone("a", Milestone.FORGE, False, **WHY))
    assert scores(campaign.state)["a"].objective == before + 2 * rules.victory_renown


@pytest.mark.parametrize("trait", list(Trait))
def test_striking_what_was_given_leaves_a_hero_as_before(campaign, trait):
    key, before = {Trait.FEAT: "", Trait.WOUND: "leg", Trait.SCAR: "leg"}.get(trait, "duellist"), lord(campaign)
    campaign.submit(AdjustFighter("a", "lord", trait, key, True, **WHY))
    assert lord(campaign) != before
    campaign.submit(AdjustFighter("a", "lord", trait, key, False, **WHY))
    assert lord(campaign) == before


def test_striking_a_permanent_reward_gives_back_the_achievements_that_it_used(campaign):
    earned = ["duellist", "unbroken", "dead_eye"]
    for key in earned:
        campaign.submit(AdjustFighter("a", "lord", Trait.ACHIEVEMENT, key, True, **WHY))
    campaign.submit(MakePermanent("a", "lord", "duellist"))
    assert (
        refusal(campaign, AdjustFighter("a", "lord", Trait.ACHIEVEMENT, "unbroken", False, **WHY)) == "achievement_used"
    )
    campaign.submit(AdjustFighter("a", "lord", Trait.PERMANENT, "duellist", False, **WHY))
    assert lord(campaign).different_achievements == earned


def test_an_item_can_be_lost_and_given_to_any_character(campaign):
    campaign.submit(ForgeItem("a", "i", "Hoja", "artisan", (Part("Filo", "weapon"), Part("Puño", "weapon")), "lord"))
    campaign.submit(AssignItem("i", **WHY))
    assert scores(campaign.state)["a"].items == 0
    assert refusal(campaign, AssignItem("i", "b", "spears", **WHY)) == "not_a_character"
    campaign.submit(AssignItem("i", "b", "lord", **WHY))
    assert [item.name for item in campaign.state.items_of("b", "lord")] == ["Hoja"]


def test_heroes_whose_game_is_reported_wait_for_the_close(campaign):
    campaign.submit(Resolve({}))
    campaign.submit(ReportResult(1, "a", Result(Ending.DRAWN)))
    feat = AdjustFighter("a", "lord", Trait.FEAT, "", True, **WHY)
    assert (
        refusal(campaign, feat)
        == refusal(campaign, AdjustCount("a", Count.QUEST_POINTS, 1, **WHY))
        == "game_still_open"
    )
    campaign.submit(Close())
    campaign.submit(feat)
    assert lord(campaign).feats == 1


def test_an_adjustment_that_breaks_the_tie_for_the_play_off_draws_it():
    campaign = started(Founder("a", 10, victories=1), Founder("b", 13), Founder("c", 30), rounds=1)
    campaign.submit(Resolve({}))
    campaign.submit(Close())
    assert campaign.state.playoff is None
    campaign.submit(AssignSquares((31,), "c", **WHY))
    assert campaign.state.playoff.final.generals == ("a", "c")


def test_a_latecomer_goes_last_in_initiative_and_gets_a_game(campaign):
    campaign.submit(JoinLate("c", 30, resources=7))
    assert campaign.state.initiative == ("a", "b", "c")
    campaign.submit(Resolve({"c.1": parse_order("move 31")}))
    assert campaign.state.owners[31] == "c"
    assert {name for battle in campaign.state.battles.values() for name in battle.generals} == {"a", "b", "c"}


def test_a_latecomer_who_arrives_after_the_games_are_made_can_be_paired_and_misses_nothing(campaign):
    campaign.submit(Resolve({}))
    campaign.submit(JoinLate("c", 30))
    assert "c" in pairable(campaign.state)
    campaign.submit(Close())
    assert [campaign.state.generals[name].missed for name in "abc"] == [1, 1, 0]


def test_the_homes_suggested_are_free_and_apart(campaign):
    one, other = roomiest_homes(campaign.state, 2)
    assert {one, other} <= free_homes(campaign.state)
    assert BOARD.distance(one, other) > 3


def any_change(state, dice):
    """Mostly possible, and often not."""
    pick, square = dice.choice, dice.randint(0, 41)
    general, banner, key = pick(state.seats), pick(sorted(state.banners)), pick(["leg", "duellist", "unbroken"])
    fighter = pick(sorted(state.companies[general].fighters) or ["nobody"])
    return pick(
        [
            AssignSquares((square,), pick([general, None]), **WHY),
            SetWorks(pick(sorted(state.owners)), pick([*ConstructionKind, None]), pick([None, 0, 1]), **WHY),
            SetBanner(banner, square, pick([None, None, *BannerKind]), **WHY),
            GrantBanner(general, pick(list(BannerKind)), square, **WHY),
            RemoveBanner(banner, **WHY),
            AdjustCount(general, pick(list(Count)), dice.randint(-3, 9), **WHY),
            SetMilestone(general, pick(list(Milestone)), pick([True, False]), **WHY),
            AdjustFighter(general, fighter, pick(list(Trait)), key, dice.random() < 0.7, **WHY),
            AssignItem(pick(sorted(state.items) or ["none"]), pick([general, None]), fighter, **WHY),
            JoinLate(f"late{dice.randint(1, 2)}", square),
        ]
    )


def check_invariants(state):
    stood_on = [banner.square for banner in state.banners.values()]
    assert len(set(stood_on)) == len(stood_on)
    assert set(stood_on) <= state.board.terrain.keys()
    assert sorted(state.initiative) == sorted(state.seats)
    assert state.constructions.keys() | state.sites.keys() <= state.owners.keys() <= state.board.land
    assert not state.constructions.keys() & state.sites.keys()
    assert all(suits(state.board, built.kind, square) for square, built in (state.constructions | state.sites).items())
    for name, general in state.generals.items():
        company = state.companies[name]
        assert [banner.kind for banner in state.banners_of(name)].count(BannerKind.MAIN) == 1
        assert min(general.resources, general.victories, general.mains_defeated, company.quest_points) >= 0
        assert all(one.feats >= 0 and (one.permanent or not one.used) for one in company.fighters.values())
    for item in state.items.values():
        assert item.general is None or state.companies[item.general].fighters[item.bearer].is_character
    for side in (side for battle in state.battles.values() for side in battle.sides):
        assert side.banner is None or state.banners[side.banner].square == side.square
        assert {side.support, side.reinforcement} - {None} <= state.banners.keys()
        assert side.garrison is None or (state.garrison_at(side.square), state.owners[side.square]) == (
            side.garrison,
            side.general,
        )


@settings(max_examples=30, deadline=None)
@given(st.integers(0, 10**9))
def test_no_run_of_adjustments_breaks_the_invariants_or_the_season(seed):
    dice = Random(seed)
    campaign = started(*(Founder(name, home, 20) for name, home in zip("abc", (10, 13, 30), strict=True)), rounds=4)

    def meddle():
        for _ in range(12):
            before = campaign.state
            try:
                said = [describe_event(event, Voice(before)) for event in campaign.submit(any_change(before, dice))]
            except Refusal as refused:
                said = [explain_refusal(refused, Voice(before))]
            assert "%(" not in "".join(said)
            check_invariants(campaign.state)

    while campaign.state.phase is Phase.ORDERS:
        bots.manage_realms(campaign, dice)
        orders = bots.choose_orders(campaign.state, dice)
        meddle()
        campaign.submit(Resolve(orders))
        for battle in campaign.state.battles_in_order():
            meddle()
            bots.fight(campaign, battle.number, dice)
        campaign.submit(Close())
    meddle()

    stored = msgspec.json.decode(msgspec.json.encode(campaign.events), type=list[engine.AnyEvent])
    assert engine.fold(engine.begin(campaign.opening), stored) == campaign.state
    for name, general in campaign.state.generals.items():
        assert general.resources == sum(one.amount for one in stored if isinstance(one, Booked) and one.general == name)
