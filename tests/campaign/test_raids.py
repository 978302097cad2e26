"""Who raids, when a round has an odd number of generals to pair."""

from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from estandarte.campaign.close import Close
from estandarte.campaign.founding import Founder
from estandarte.campaign.pairing import BAND, Pair, best_games
from estandarte.campaign.reports import ReportResult
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.state import Ending, Result
from tests.campaign.positions import started

NAMES = ("ada", "bru", "cai", "dan", "eva")


def league_of(names):
    return started(*(Founder(name, 1 + 2 * index) for index, name in enumerate(names)), rows=("." * 10,) * 14)


def with_past(state, met=(), raided=()):
    """Round 2, after those games and raids."""
    opponents = {name: {} for name in state.generals}
    for one, other in met:
        opponents[one][other] = opponents[other][one] = 1
    generals = {
        name: replace(general, last_met=opponents[name], last_raid=int(name in raided))
        for name, general in state.generals.items()
    }
    return replace(state, round=2, generals=generals)


def test_two_who_have_just_met_are_kept_apart_by_sending_one_to_raid():
    campaign = league_of(NAMES)
    campaign.submit(Resolve({}))
    campaign.submit(Pair((("ada", "dan"), ("bru", "cai"), ("eva",))))
    for battle in campaign.state.battles_in_order():
        campaign.submit(ReportResult(battle.number, battle.generals[0], Result(Ending.DRAWN)))
    campaign.submit(Close())
    assert best_games(campaign.state, ["ada", "bru", "cai"]) == [("ada", "cai"), ("bru",)]


def test_nobody_raids_out_of_turn_to_spare_a_rematch():
    state = with_past(league_of(NAMES[:3]).state, met=[("bru", "cai")], raided=["bru", "cai"])
    assert best_games(state, NAMES[:3]) == [("bru", "cai"), ("ada",)]


@pytest.mark.parametrize("size", [1, 3, 5, BAND - 1, BAND + 1, 2 * BAND + 3])
def test_an_odd_field_has_one_raid_for_someone_due_and_a_game_for_everyone(size):
    names = [f"g{number}" for number in range(max(size, 2))]
    state = league_of(names).state
    for due in {names[0], names[size // 2], names[size - 1]}:
        games = best_games(with_past(state, raided=set(names) - {due}), names[:size])
        assert [game for game in games if len(game) == 1] == [(due,)]
        assert sorted(name for game in games for name in game) == sorted(names[:size])


def test_no_choice_of_a_raider_who_is_due_would_leave_fewer_rematches():
    state, dice = league_of(NAMES).state, Random(1)
    for _trial in range(40):
        met, raided = dice.sample(list(combinations(NAMES, 2)), 6), dice.sample(NAMES, 2)
        fewest = min(
            (one in met) + (other in met)
            for one, other in combinations(combinations(NAMES, 2), 2)
            if len({*one, *other}) == 4 and {*one, *other} >= set(raided)
        )
        assert sum(game in met for game in best_games(with_past(state, met, raided), NAMES)) == fewest
