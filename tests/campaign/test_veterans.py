"""What a general brings from last season, or from a league begun on paper."""

import pytest
from msgspec.structs import replace

from estandarte.campaign import renown
from estandarte.campaign.board import Board
from estandarte.campaign.engine import Campaign
from estandarte.campaign.founding import Founder, Opening, Start
from estandarte.campaign.heroes import armies, wounds
from estandarte.campaign.heroes.records import Fighter, Item, Mark, Part
from estandarte.campaign.heroes.veterans import CarryOver, Veterans, for_a_new_season, survivors
from estandarte.campaign.latecomers import JoinLate
from estandarte.campaign.ruleset import Role, Ruleset
from estandarte.league_formats import league_formats
from estandarte.refusal import Refusal

URRACA = Fighter(
    "urraca",
    "Urraca",
    Role.COMMANDER,
    400,
    earlier_games=5,
    feats=2,
    achievements=(Mark("kingslayer", -1),),
    permanent="duellist",
    wounds=(Mark("leg", -1),),
    scars=("eye",),
)
BLADE = Item("blade", "Hoja", "artisan", (Part("Filo", "weapon"), Part("Brasa", "weapon")), None, "urraca")
BROUGHT = Veterans((URRACA, Fighter("spears", "Lanceros", points=300)), (BLADE,), ("urraca", "spears"), "blood", 2)


def started(anas, rules=None, betos=None):
    campaign = Campaign(Opening(Board(("........",) * 4), rules or Ruleset()))
    campaign.submit(Start((Founder("ana", 1, veterans=anas), Founder("beto", 32, veterans=betos or Veterans()))))
    return campaign


def lead(state):
    ana, beto = renown.scores(state).values()
    return ana.renown - beto.renown, ana.tie_breaks > beto.tie_breaks


def test_a_half_played_league_counts_all_that_was_earned_in_it():
    state = started(BROUGHT).state
    company = state.companies["ana"]
    assert lead(state) == (3, True)
    assert (company.quest, company.quest_points, company.armies) == ("blood", 2, {"ana.1": ("urraca", "spears")})
    urraca = company.fighters["urraca"]
    assert (urraca.different_achievements, urraca.rewards) == (["kingslayer"], ["duellist"])
    assert (wounds.times_suffered(urraca, "leg"), wounds.passing_wounds(state.rules, urraca)) == (1, [])


@pytest.mark.parametrize("rules", [each.rules for each in league_formats().values()], ids=league_formats())
def test_a_new_season_starts_level_in_every_format(rules):
    state = started(survivors(started(BROUGHT).state, "ana", CarryOver()), rules).state
    company = state.companies["ana"]
    urraca = company.fighters["urraca"]
    assert lead(state) == (0, False)
    assert (urraca.feats, urraca.achievements, company.quest_points) == (0, (), 0)
    assert (urraca.active_reward, urraca.scars, urraca.games_ever, company.former) == ("duellist", ("eye",), 5, "ana")
    assert [item.name for item in state.items_of("ana", "urraca")] == ["Hoja"] * rules.has_forge


@pytest.mark.parametrize(
    ("kept", "expected"),
    [
        (CarryOver(wounds=False), (2, [], 1)),
        (CarryOver(items=False), (2, ["eye"], 0)),
        (CarryOver(heroes=False), (0, [], 0)),
    ],
)
def test_the_director_chooses_what_is_kept(kept, expected):
    left = survivors(started(BROUGHT).state, "ana", kept)
    assert (len(left.fighters), [scar for one in left.fighters for scar in one.scars], len(left.items)) == expected


def test_another_permanent_reward_earned_this_season_scores():
    [urraca, _spears] = for_a_new_season(BROUGHT).fighters
    assert (urraca.scores_renown, replace(urraca, permanent="kingslayer").scores_renown) == (False, True)


def test_an_old_scar_outlasts_the_same_wound_being_struck_from_a_report():
    state = started(for_a_new_season(BROUGHT)).state
    urraca = state.companies["ana"].fighters["urraca"]
    assert not wounds.is_lifted(state.rules, replace(urraca, wounds=(*urraca.wounds, Mark("eye", 1))), "eye")


def test_what_the_new_rules_have_no_row_for_is_left_behind():
    usual = Ruleset()
    rules = replace(usual, achievements=usual.achievements[:3], wounds=usual.wounds[:2], grades=usual.grades[1:])
    state = started(for_a_new_season(BROUGHT), rules).state
    urraca = state.companies["ana"].fighters["urraca"]
    assert (urraca.permanent, urraca.scars, urraca.wounds, state.items) == (None, (), (), {})


def test_a_list_that_is_no_longer_legal_waits_in_reserve():
    state = started(replace(BROUGHT, fighters=(replace(URRACA, points=90_000), BROUGHT.fighters[1]))).state
    assert ([one.id for one in armies.reserve(state, "ana")], armies.serving(state, "ana")) == (
        ["spears", "urraca"],
        [],
    )


def test_a_latecomer_brings_veterans_too():
    campaign = started(Veterans())
    campaign.submit(JoinLate("cris", 13, veterans=for_a_new_season(BROUGHT)))
    assert campaign.state.items["blade"].general == "cris"


def test_two_generals_cannot_bring_one_item():
    with pytest.raises(Refusal, match="item_exists"):
        started(BROUGHT, betos=BROUGHT)
