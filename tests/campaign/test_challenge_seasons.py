"""What must hold at every step of any challenge season. Bots play, among commands and plans made at random."""

import re
from collections import Counter
from contextlib import suppress
from random import Random

import msgspec
import pytest

from estandarte.campaign import bots, engine, forecast
from estandarte.campaign.attendance import DeclareAbsence
from estandarte.campaign.board import Board, Shape
from estandarte.campaign.challenges import games
from estandarte.campaign.challenges.bots import answer_challenges, choose_plans, seek_games
from estandarte.campaign.challenges.plans import ClaimFailed, NewSite, Plan
from estandarte.campaign.challenges.steps import CheckChallenges
from estandarte.campaign.close import Close
from estandarte.campaign.consistency import is_consistent
from estandarte.campaign.ruleset import ConstructionKind, Mode, Reach, Ruleset, Stakes
from estandarte.campaign.state import NO_HOME, Ending, Result
from estandarte.campaign.teams import ChangeTeam, ShareOrders, team_champions
from estandarte.campaign.territory import SquaresTaken
from estandarte.campaign.treasury import Booked
from estandarte.narration.campaign.events import describe_event
from estandarte.narration.campaign.refusals import explain_refusal
from estandarte.narration.campaign.rulebook import rulebook
from estandarte.narration.campaign.voice import Voice
from estandarte.refusal import Refusal
from tests.campaign.postponing import check_postponements, fight_or_postpone
from tests.campaign.test_seasons import steps, tables
from tests.command_line import estandarte


def any_command(state, dice):
    new, old = games.next_number(state), dice.randint(1, state.battles_made + 1)
    one, other, stake = *dice.choices(state.seats, k=2), dice.choice([None, dice.randint(0, len(state.board.squares))])
    challenger, opponent = (state.challenges[old].generals * 2)[:2] if old in state.challenges else (one, other)
    return dice.choice(
        [
            games.IssueChallenge(new, one, other, stake),
            games.OfferGame(new, one, stake),
            games.ReportPlayedGame(new, one, other, Result(Ending.WON, other), stake),
            games.ArrangeGame(new, one, other, stake),
            games.TakeOffer(old, one),
            games.AcceptChallenge(old, opponent),
            games.DeclineChallenge(old, opponent),
            games.WithdrawChallenge(old, challenger),
            games.CancelGame(old),
            DeclareAbsence(one, state.round + 1),
            ChangeTeam(one, dice.choice(["", "team1", "team2"])),
            ShareOrders(one, dice.random() < 0.7),
        ]
    )


def meddle(campaign, dice):
    for _try in range(6):
        try:
            campaign.submit(any_command(campaign.state, dice))
        except Refusal as refusal:
            said = explain_refusal(refusal, Voice(campaign.state))
            assert "None" not in said


def any_season(seed):
    dice = Random(seed)
    letters = "".join(dice.choices(".hfm~", [6, 1, 1, 1, 1], k=24))
    board = Board(tuple(re.findall(".{6}", letters)), dice.choice([Shape.SQUARE, Shape.HEX_ROWS_ODD]))
    if dice.random() < 0.3:
        board = Board.of_regions(letters, [dice.sample(range(1, 25), 2) for _border in range(dice.choice([0, 30]))])
    homes = [dice.choice([home, home, NO_HOME]) for home in dice.sample(sorted(board.land), dice.randint(2, 6))]
    rules = Ruleset(
        mode=Mode.CHALLENGES,
        rounds=5,
        home_truce=dice.choice([0, 2]),
        games_per_round=dice.choice([0, 1, 2]),
        challenge_days=dice.choice([0, 3, 3]),
        declining_forfeits=dice.random() < 0.5,
        reach=dice.choice(list(Reach)),
        stakes=dice.choice([Stakes.ANY, *Stakes]),
        claim_win=dice.choice([0, 3, 5]),
        claim_draw=dice.choice([0, 2]),
        missed_rounds=dice.choice([1, 3]),
        inactive_land_immune=dice.random() < 0.3,
    )
    campaign = bots.bot_campaign(board, homes, rules, teams=dice.choice([0, 2, 3]))
    while not campaign.state.season_over:
        bots.manage_realms(campaign, dice)
        seek_games(campaign, dice)
        meddle(campaign, dice)
        with suppress(Refusal):
            campaign.submit(CheckChallenges())
        meddle(campaign, dice)
        answer_challenges(campaign, dice, dice.sample(campaign.state.seats, len(homes) - 1))
        fight_or_postpone(campaign, dice)
        wild = Plan(
            tuple(dice.choices(range(26), k=5)), NewSite(dice.choice(list(ConstructionKind)), dice.randint(0, 25))
        )
        campaign.submit(Close(plans=choose_plans(campaign.state, dice) | {dice.choice(campaign.state.seats): wild}))
    bots.play_off(campaign, dice)
    return campaign


@pytest.fixture(scope="module")
def seasons(scale):
    return [any_season(seed) for seed in range(scale(20, 400))]


def test_folding_the_stored_journal_gives_the_state_and_the_season_ends(seasons):
    for campaign in seasons:
        history = msgspec.json.decode(
            msgspec.json.encode(campaign.history), type=list[tuple[engine.AnyCommand, list[engine.AnyEvent]]]
        )
        assert history == campaign.history
        state = engine.fold(engine.begin(campaign.opening), [event for _, events in history for event in events])
        assert state == campaign.state
        assert state.champion in state.seats
        assert bool(team_champions(state)) == any(general.team for general in state.generals.values())


def test_treasuries_equal_their_ledgers_and_are_never_overdrawn(seasons):
    for campaign in seasons:
        ledgers = Counter()
        for line in (event for event in campaign.events if isinstance(event, Booked)):
            ledgers[line.general] += line.amount
            assert ledgers[line.general] >= 0
        assert {name: general.resources for name, general in campaign.state.generals.items()} == dict(ledgers)


def test_a_place_is_staked_once_and_changes_hands_once_at_a_close_and_never_between_teammates(seasons):
    for before, command, events, after in (step for campaign in seasons for step in steps(campaign)):
        assert is_consistent(after)
        assert not after.banners
        stakes = [battle.stake for battle in after.battles.values() if battle.stake]
        assert len(stakes) == len(set(stakes))
        made = (battle for battle in after.battles.values() if not battle.postponed_from)
        games_of = Counter(general for battle in made for general in battle.generals)
        assert max(games_of.values(), default=0) <= (after.rules.games_per_round or 1000)
        taken = [(e.general, square) for e in events if isinstance(e, SquaresTaken) for square in e.squares]
        if before.seats:
            assert isinstance(command, Close) or not taken
            assert len(taken) == len({square for _, square in taken})
            assert not any(before.are_teammates(general, before.owners.get(square)) for general, square in taken)


def test_a_postponed_game_keeps_its_place_and_the_next_close_settles_it(seasons):
    assert sum(map(check_postponements, seasons))


def test_no_ruling_depends_on_the_order_of_a_table(seasons):
    for before, command, events, _after in (step for campaign in seasons[:6] for step in steps(campaign)):
        reordered = {name: dict(reversed(table.items())) for name, table in tables(before)}
        assert engine.decide(msgspec.structs.replace(before, **reordered), command) == events


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_event_is_told_with_no_word_of_marching_and_cites_the_leagues_own_rulebook(seasons, speak, language):
    speak(language)
    for campaign in seasons:
        cited = {one.rule for chapter in rulebook(campaign.state.rules, teams=True) for one in chapter.articles}
        for before, _command, events, after in steps(campaign):
            for event in events:
                said = describe_event(
                    event, Voice(before if before.seats else after, listener=getattr(event, "general", None))
                )
                assert not re.search(r"None|%|\bbanner|\bestandarte|neutral force|fuerza neutral|^$", said), said
                # Only the plans made at random have claims in a league without any.
                assert event.rule in cited or isinstance(event, ClaimFailed), said


def test_bots_win_the_map_by_challenges_in_a_simulation_and_a_forecast():
    answer = estandarte(
        "campaign", "simulate", "--generals", 6, "--rounds", 4, "--mode", "challenges", "--teams", 2, "--json"
    ).json
    assert (list(answer["battles"]), answer["rounds"], len(answer["teams"])) == (["challenge"], 4, 2)
    assert answer["battles"]["challenge"] >= 10
    rules = Ruleset(mode=Mode.CHALLENGES, rounds=8, claim_win=3, claim_draw=2)
    season = forecast.play_season(forecast.Trial(Board(("." * 6,) * 4), (1, 6, 19, 24), rules, teams=2), seed=1)
    assert season.neutral[-1] < season.neutral[0] / 2
