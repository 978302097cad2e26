"""Games that no round scheduled, and volunteers."""

from random import Random

import pytest

from estandarte.campaign import renown
from estandarte.campaign.attendance import SetActivity
from estandarte.campaign.challenges.games import ArrangeGame
from estandarte.campaign.close import Close
from estandarte.campaign.extra_games import MOST_REPORTS, AnswerExtraGame, ReportExtraGame, RuleOnExtraGame, next_number
from estandarte.campaign.founding import Founder
from estandarte.campaign.late_results.entering import late_extra_game
from estandarte.campaign.postponements import Postpone
from estandarte.campaign.reports import RuleOnBattle
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.ruleset import Credit, Mode
from estandarte.campaign.state import Ending, Result
from estandarte.campaign.volunteers import NameVolunteer
from estandarte.refusal import Refusal
from tests.campaign.late import meddle, season_of
from tests.campaign.positions import parsed, started

HOMES = {"ana": 22, "beto": 25, "carla": 28, "dani": 45}
DOUBLES, DUEL = (("ana", "beto"), ("carla", "dani")), (("ana",), ("beto",))
BASE = 4  # a home city's income


def league(generals=4, **rules):
    founders = [Founder(name, home) for name, home in HOMES.items()][:generals]
    return started(*founders, **{"extra_games": Credit.VICTORY, "starting_resources": 0, "home_truce": 0} | rules)


def close(campaign):
    if campaign.state.before_games:
        campaign.submit(Resolve({}))
    campaign.submit(Close())
    return {name: (one.resources, one.victories, one.missed) for name, one in campaign.state.generals.items()}


def agreed(campaign, sides, winner, friendly=False):
    number = next_number(campaign.state)
    campaign.submit(ReportExtraGame(number, sides[0][0], sides, winner, friendly))
    for side in sides[1:]:
        campaign.submit(AnswerExtraGame(number, side[-1], agrees=True))


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize(
    ("credit", "winner", "loser"),
    [
        (Credit.RECORD, (BASE, 0, 1), (BASE, 0, 1)),
        (Credit.PLAYED, (BASE + 3, 0, 0), (BASE + 3, 0, 0)),
        (Credit.VICTORY, (BASE + 5, 1, 0), (BASE + 3, 0, 0)),
    ],
)
def test_two_against_two_counts_as_the_director_allows(mode, credit, winner, loser):
    campaign = league(extra_games=credit, mode=mode, challenge_days=0)
    land = campaign.state.owners
    agreed(campaign, DOUBLES, 0)
    assert close(campaign) == {"ana": winner, "beto": winner, "carla": loser, "dani": loser}
    assert (campaign.state.owners, campaign.state.extra_games) == (land, {})


def test_three_at_a_table_need_every_other_side_and_a_friendly_earns_nothing():
    campaign, three = league(), (("ana",), ("beto",), ("carla",))
    campaign.submit(ReportExtraGame(1, "ana", three, 0))
    for general in ("ana", "beto", "beto"):
        campaign.submit(AnswerExtraGame(1, general, agrees=True))
    agreed(campaign, three, 0, friendly=True)
    assert set(close(campaign).values()) == {(BASE, 0, 1)}
    agreed(campaign, three, 2)
    assert close(campaign)["carla"] == (2 * BASE + 5, 1, 0)


def test_a_game_can_be_struck_by_its_players_only_until_it_stands():
    campaign = league()
    campaign.submit(ReportExtraGame(1, "ana", DOUBLES, 0))
    campaign.submit(AnswerExtraGame(1, "beto", agrees=False))
    agreed(campaign, DUEL, None)
    for late_answer in (AnswerExtraGame(1, "carla", agrees=True), AnswerExtraGame(2, "beto", agrees=False)):
        with pytest.raises(Refusal, match="extra_game_closed"):
            campaign.submit(late_answer)
    campaign.submit(RuleOnExtraGame(2, DUEL, None, Credit.NOTHING, "Never played"))
    assert set(close(campaign).values()) == {(BASE, 0, 1)}


def test_a_second_game_adds_no_second_victory_and_leaves_the_rival_still_to_beat():
    campaign = league(2)
    campaign.submit(Resolve({}))
    campaign.submit(RuleOnBattle(1, Result(Ending.WON, "ana")))
    agreed(campaign, DUEL, 0)
    assert close(campaign)["ana"] == (BASE + 5, 1, 0)
    for victories in (2, 2):
        agreed(campaign, DUEL, 0)
        assert close(campaign)["ana"][1] == victories


def test_beating_a_teammate_scores_nothing():
    campaign = started(Founder("ana", 22, team="t1"), Founder("beto", 25, team="t1"), extra_games=Credit.VICTORY)
    agreed(campaign, DUEL, 0)
    assert close(campaign)["ana"][1] == 0


def test_one_entered_late_ends_as_if_it_had_been_in_time_and_can_be_struck_again():
    in_time, late, never = league(), league(), league()
    agreed(in_time, DOUBLES, 1)
    for campaign in (in_time, late, never):
        close(campaign)
        close(campaign)
    for credit, expected in ((Credit.VICTORY, in_time), (Credit.NOTHING, never)):
        ruling = RuleOnExtraGame(1, DOUBLES, 1, credit, "Told late")
        late.submit(late_extra_game(season_of(late), 1, lambda _state, ruling=ruling: ruling))
        for name, general in late.state.generals.items():
            right = expected.state.generals[name]
            assert (general.resources, general.victories) == (right.resources, right.victories)
            assert general.extra_wins_over == right.extra_wins_over


@pytest.mark.parametrize("in_time", [True, False])
def test_an_extra_game_and_a_postponed_battle_make_one_victory_for_their_round(in_time):
    campaign, ruling = league(2), RuleOnExtraGame(1, DUEL, 0, Credit.VICTORY, "At the shop")
    campaign.submit(Resolve({}))
    campaign.submit(Postpone(1))
    if in_time:
        campaign.submit(ruling)
    close(campaign)
    if not in_time:
        campaign.submit(late_extra_game(season_of(campaign), 1, lambda _state: ruling))
    campaign.submit(Resolve({}))
    agreed(campaign, DUEL, 0)
    for number in campaign.state.battles:
        campaign.submit(RuleOnBattle(number, Result(Ending.WON, "ana")))
    assert close(campaign)["ana"] == (2 * (BASE + 5), 2, 0)


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (ReportExtraGame(1, "carla", DUEL, 0), "not_in_extra_game"),
        (ReportExtraGame(1, "ana", (("ana",), ("beto", "ana")), 0), "plays_twice"),
        (ReportExtraGame(1, "ana", (("ana", "beto"),), 0), "extra_game_sides"),
        (ReportExtraGame(1, "ana", (("ana",), ("eva",)), 0), "no_such_general"),
        (ReportExtraGame(1, "ana", DUEL, 2), "no_such_side"),
        (AnswerExtraGame(1, "ana", agrees=True), "no_such_extra_game"),
    ],
)
def test_refusals(command, code):
    with pytest.raises(Refusal, match=code):
        league().submit(command)


def test_players_report_none_by_default_and_only_so_many():
    with pytest.raises(Refusal, match="no_extra_games"):
        agreed(started(Founder("ana", 22), Founder("beto", 25)), DUEL, 0)
    campaign = league()
    for _game in range(MOST_REPORTS):
        agreed(campaign, DUEL, 0)
    with pytest.raises(Refusal, match="too_many_extra_games"):
        agreed(campaign, DUEL, 0)


@pytest.mark.parametrize(("ending", "credited"), [(Ending.WON, (BASE + 3, 0, 0)), (Ending.FORFEITED, (BASE, 0, 1))])
def test_the_volunteer_for_a_neutral_force_has_played_if_the_game_was(ending, credited):
    campaign = league(3)
    campaign.submit(Resolve({}))
    raid = next(battle for battle in campaign.state.battles.values() if len(battle.sides) == 1)
    pairing = next(battle for battle in campaign.state.battles.values() if battle is not raid)
    with pytest.raises(Refusal, match="needs_no_volunteer"):
        campaign.submit(NameVolunteer(pairing.number, raid.generals[0]))
    with pytest.raises(Refusal, match="plays_twice"):
        campaign.submit(NameVolunteer(raid.number, raid.generals[0]))
    campaign.submit(NameVolunteer(raid.number, volunteer := pairing.generals[0]))
    campaign.submit(RuleOnBattle(raid.number, Result(ending)))  # the neutral force wins
    assert close(campaign)[volunteer] == credited


def test_the_volunteer_for_an_inactive_general_has_played():
    campaign = league()
    campaign.submit(SetActivity("beto", active=False))
    campaign.submit(Resolve(parsed({"ana.1": "charge 23 24 25"})))
    campaign.submit(NameVolunteer(1, "carla"))
    campaign.submit(RuleOnBattle(1, Result(Ending.WON, "beto")))
    assert close(campaign)["carla"] == (BASE + 3, 0, 0)


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("seed", range(4))
def test_two_friends_gain_no_more_than_one_rounds_due_in_each_round_whatever_they_enter(mode, seed):
    """They have a director on their side, who enters any number of extra games and late results, but no land."""
    campaign, dice = league(2, mode=mode, challenge_days=0, missed_rounds=99), Random(seed)
    rules, start = campaign.state.rules, renown.scores(campaign.state)
    most = BASE + rules.playing_income + rules.victory_income + rules.commander_income
    for rounds in range(1, 7):
        if campaign.state.before_games:
            campaign.submit(Resolve({}))
        else:
            campaign.submit(ArrangeGame(1, "ana", "beto"))
        for _attempt in range(6):
            meddle(campaign, dice, on_the_map=False)
        close(campaign)
        for name, general in campaign.state.generals.items():
            records = [each.ruled for each in season_of(campaign)]
            battles_won = sum(state.battles[1].result.winner == name for state in records)
            assert general.resources <= rounds * most
            assert general.victories <= min(rounds, battles_won + 1)
            gained = renown.scores(campaign.state)[name].objective - start[name].objective
            assert gained == general.victories * rules.victory_renown
    assert campaign.state.late_rounds
