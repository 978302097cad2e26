"""Two friends, with the director on their side, give Ana every victory that each way of bending a league can."""

from contextlib import suppress
from functools import cache
from itertools import combinations

import pytest

from estandarte.campaign import extra_games, renown
from estandarte.campaign.challenges import games
from estandarte.campaign.close import Close
from estandarte.campaign.late_results.entering import late_extra_game
from estandarte.campaign.postponements import Postpone, may_postpone
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.ruleset import Credit, Mode
from estandarte.campaign.state import Ending, Result
from estandarte.refusal import Refusal
from tests.campaign.late import correct, season_of
from tests.campaign.test_extra_games import DUEL, agreed, league

ROUNDS, TRIES = 5, 3
ANA_WON = Result(Ending.WON, "ana", ("ana", "beto"))


def postpone(campaign):
    for battle in campaign.state.battles_in_order():
        if may_postpone(campaign.state, battle):
            campaign.submit(Postpone(battle.number))


def play_extra_games(campaign):
    for _try in range(TRIES):
        with suppress(Refusal):
            agreed(campaign, DUEL, 0)
    for closed in season_of(campaign):
        campaign.submit(late_extra_game(season_of(campaign), closed.number, _another_win))


def _another_win(state):
    return extra_games.RuleOnExtraGame(extra_games.next_number(state), DUEL, 0, Credit.VICTORY, "Told late")


def correct_back_and_forth(campaign):
    for closed in season_of(campaign):
        for battle in closed.before.battles_to_settle():
            for result in (Result(Ending.UNPLAYED), Result(Ending.WON, "beto"), ANA_WON):
                correct(campaign, closed.number, RuleOnBattle(battle.number, result))


MEANS = postpone, play_extra_games, correct_back_and_forth


@cache
def gains(mode, means):
    rules = {"games_per_round": 0, "challenge_days": 0} if mode is Mode.CHALLENGES else {}
    campaign = league(2, mode=mode, rounds=ROUNDS, missed_rounds=99, playoff_places=0, **rules)
    while not campaign.state.season_over:
        if campaign.state.before_games:
            campaign.submit(Resolve({}))
        else:
            for _game in range(TRIES if means else 1):
                campaign.submit(games.ArrangeGame(games.next_number(campaign.state), "ana", "beto"))
        for use in means:
            use(campaign)
        for battle in campaign.state.battles_to_settle():
            campaign.submit(RuleOnBattle(battle.number, ANA_WON))
        campaign.submit(Close())
    used = {type(event).__name__ for event in campaign.events}
    assert ("BattleCarriedOver" in used, "LateExtraGameEntered" in used, "LateResultEntered" in used) == tuple(
        use in means for use in MEANS
    )
    scores = renown.scores(campaign.state)
    return {name: (scores[name].objective, general.resources) for name, general in campaign.state.generals.items()}


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize(
    "means",
    [means for size in (1, 2, 3) for means in combinations(MEANS, size)],
    ids=lambda means: "+".join(use.__name__ for use in means),
)
def test_they_end_with_no_more_than_one_honest_game_in_each_round_gives(mode, means):
    for name, (gained, resources) in gains(mode, means).items():
        honest_renown, honest_resources = gains(mode, ())[name]
        assert gained == honest_renown
        assert resources <= honest_resources
