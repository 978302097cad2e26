"""What must hold in any mix of board, mode, teams, switches and ending, with the rules amended in mid-season.

Every other season also has postponements, extra games, volunteers and late results.
"""

import re
from collections import Counter
from contextlib import suppress
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from estandarte.campaign import bots, engine
from estandarte.campaign.amendments import AmendRules, RulesAmended
from estandarte.campaign.battles import BattleMade
from estandarte.campaign.citations import Rule
from estandarte.campaign.close import RoundClosed
from estandarte.campaign.consistency import is_consistent
from estandarte.campaign.draft import Draft
from estandarte.campaign.features import SWITCHES, has_rule
from estandarte.campaign.late_results.entering import LateResultEntered
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.ruleset import Credit, Meeting, Mode, Ruleset
from estandarte.campaign.settlement import score_battles
from estandarte.campaign.state import BattleKind, Phase
from estandarte.campaign.styles import deal_styles
from estandarte.campaign.treasury import Booked, Entry
from estandarte.narration.campaign.events import describe_event
from estandarte.narration.campaign.rulebook import rulebook
from estandarte.narration.campaign.voice import Voice
from estandarte.refusal import Refusal
from tests.campaign.boards import BOARDS
from tests.campaign.late import Meddled, season_of
from tests.campaign.postponing import check_postponements
from tests.campaign.test_seasons import steps
from tests.switched_off import words_left_out

pytestmark = pytest.mark.heavy

FOR_RESULTS = Entry.PLAYED, Entry.VICTORY, Entry.COMMANDER, Entry.REROLL, Entry.EXTRA_POINTS  # the last two refund


def any_rules(dice, mode):
    places_to_win = dice.choice([0, 0, 7])
    marching = {
        "charges_per_general": dice.choice([0, 0, 1, 2]),
        "defences_per_general": dice.choice([0, 1, 2]),
        "flight_from_assault": dice.random() < 0.5,
        "meeting": dice.choice(list(Meeting)),
    }
    return Ruleset(
        mode=mode,
        rounds=6,
        home_truce=0,
        starting_resources=12,
        squares_per_banner=2,
        inactive_land_immune=dice.random() < 0.3,
        places_to_win=places_to_win,
        playoff_places=0 if places_to_win else dice.choice([0, 2, 4, 8, 8]),
        **{name: dice.random() < 0.6 for name in SWITCHES},
        **(marching if mode is Mode.MARCHING else {"claim_win": 3}),
    )


def any_season(seed):
    dice = Random(seed)
    board = BOARDS[dice.choice(list(BOARDS))](dice)
    rules = any_rules(dice, dice.choice([Mode.MARCHING, *Mode]))
    if styled := seed % 3 == 2:
        rules = replace(rules, extra_points=100, lot_cost=1, gift_limit=3, captures_give_renown=seed % 2 == 0)
    homes = dice.sample(sorted(board.land), dice.choice([2, 3, 5, 8]))
    rules = replace(rules, extra_games=list(Credit)[seed // 2 % len(Credit)])
    campaign = bots.bot_campaign(board, homes, rules, teams=dice.choice([0, 0, 2, 3]))
    if dice.random() < 0.5:
        other = any_rules(dice, rules.mode)
        names = ("has_alliances", "has_pairings", "has_narrative", "meeting", "playoff_places", "places_to_win")
        with suppress(Refusal):  # nothing differs
            campaign.submit(AmendRules(4, replace(rules, **{name: getattr(other, name) for name in names})))
    table = Meddled(campaign, Random(seed)) if seed % 2 else campaign
    styles = deal_styles(campaign.state.seats, dice) if styled else {}
    while not campaign.state.season_over:
        bots.play_round(table, dice, styles)
    bots.play_off(campaign, dice)
    return campaign


@pytest.fixture(scope="module")
def seasons(scale):
    return [any_season(seed) for seed in range(scale(30, 600))]


@pytest.fixture(scope="module")
def every_step(seasons):
    return [step for campaign in seasons for step in steps(campaign)]


def test_folding_the_stored_journal_gives_the_state(seasons):
    for campaign in seasons:
        stored = msgspec.json.encode(campaign.history)
        history = msgspec.json.decode(stored, type=list[tuple[engine.AnyCommand, list[engine.AnyEvent]]])
        assert history == campaign.history
        events = [event for _command, events in history for event in events]
        assert engine.fold(engine.begin(campaign.opening), events) == campaign.state


def test_treasuries_equal_their_ledgers_and_without_resources_there_are_none(seasons):
    for campaign in seasons:
        ledgers = Counter()
        for line in (event for event in campaign.events if isinstance(event, Booked)):
            ledgers[line.general] += line.amount
            assert ledgers[line.general] >= 0
        assert Counter({name: general.resources for name, general in campaign.state.generals.items()}) == ledgers
        assert bool(ledgers) == campaign.state.rules.has_resources


def test_every_season_ends_with_a_champion_and_early_only_when_the_race_is_won(seasons):
    for state in (campaign.state for campaign in seasons):
        held = Counter(state.owners.values())
        assert state.phase is Phase.FINISHED
        assert state.champion in state.seats
        assert (state.playoff is not None) == state.rules.has_playoff
        if state.rules.places_to_win:
            assert held[state.champion] == max(held.values())
        assert state.round == state.rules.rounds or 0 < state.rules.places_to_win <= held[state.champion]


def test_a_race_ends_at_the_first_close_that_it_can(every_step):
    for before, _command, events, after in every_step:
        if before.rules.places_to_win and any(isinstance(event, RoundClosed) for event in events):
            assert after.season_over or max(Counter(after.owners.values()).values()) < before.rules.places_to_win


def test_battles_keep_to_the_limits_and_no_banner_has_two(every_step):
    for before, command, _events, after in every_step:
        assert is_consistent(after)
        if isinstance(command, Resolve):
            made = [battle for battle in after.battles.values() if not battle.postponed_from]
            rules, battles = before.rules, [battle for battle in made if battle.on_map]
            charged = [battle for battle in battles if not battle.meeting]
            charges = Counter(side.general for battle in charged for side in battle.sides if side.route)
            defences = Counter(battle.sides[1].general for battle in charged if not battle.mutual)
            sides = [side for battle in after.battles.values() if battle.on_map for side in battle.sides]
            engaged = [one for side in sides for one in (side.banner, side.support) if one]
            assert not rules.charges_per_general or max(charges.values(), default=0) <= rules.charges_per_general
            assert not rules.defences_per_general or max(defences.values(), default=0) <= rules.defences_per_general
            assert rules.meeting is Meeting.BATTLE or charged == battles
            assert rules.has_pairings or len(battles) == len(made)
            assert len(engaged) == len(set(engaged))
            assert not any(before.are_allied(*battle.generals) for battle in battles)
        assert max(Counter(banner.square for banner in after.banners.values()).values(), default=1) == 1


def booked(events, causes):
    totals = Counter()
    for line in (event for event in events if isinstance(event, Booked) and event.cause in causes):
        totals[line.general] += line.amount
    return totals


def test_after_any_late_results_victories_and_their_pay_are_those_of_the_record(seasons):
    """The record is scored afresh here, one round after another, with nothing carried over by a correction.

    Where a close kept a general's round for their postponed battle, no other game of that round earns them anything.
    """
    for campaign in (each for each in seasons if each.state.late_rounds):
        generals, due, paid = {}, Counter(), Counter()
        for closed in season_of(campaign):
            kept = ("victories", "mains_defeated", "walkovers_from", "extra_wins_over")
            draft = Draft(closed.ruled)
            for name, general in generals.items():
                draft.update_general(name, **{field: getattr(general, field) for field in kept})
            score_battles(draft, closed.owed)
            generals = draft.state.generals
            lines = (line for line in closed.closed_again().events if isinstance(line, Booked))
            due.update(
                booked((one for one in lines if one.general not in closed.owed or one.rule != Rule.INCOME), FOR_RESULTS)
            )
            paid.update(booked(closed.events, FOR_RESULTS))
        paid.update(booked(campaign.events, [Entry.LATE_RESULT]))
        for name, general in campaign.state.generals.items():
            assert (general.victories, general.mains_defeated) == (
                generals[name].victories,
                generals[name].mains_defeated,
            )
            assert general.victories <= campaign.state.round
            assert paid[name] - campaign.state.debts.get(name, 0) == due[name]


def test_no_hero_is_left_with_less_than_nothing(every_step):
    for *_rest, after in every_step:
        assert all(company.quest_points >= 0 for company in after.companies.values())
        assert all(one.feats >= 0 for company in after.companies.values() for one in company.fighters.values())


def test_the_mixes_reach_extra_games_and_late_results(seasons):
    seen = {type(event).__name__ for campaign in seasons for event in campaign.events}
    assert seen >= {"ExtraVictoryScored", "VolunteerNamed", "LateExtraGameEntered", "VictoriesRecounted"}
    assert seen >= {"LateResultEntered", "SquaresAssigned", "FighterAdjusted", "LateGameCounted"}


def test_a_postponed_battle_keeps_its_place_whatever_is_corrected_meanwhile(seasons):
    assert sum(map(check_postponements, seasons))


@pytest.mark.parametrize("mode", Mode)
def test_in_either_mode_one_season_has_postponements_extra_games_and_old_corrections(seasons, mode):
    events = [campaign.events for campaign in seasons if campaign.state.rules.mode is mode]
    together = {"BattleCarriedOver", "ExtraVictoryScored", "LateResultEntered"}
    assert any(together <= {type(event).__name__ for event in season} for season in events)
    corrected = [event.fought for season in events for event in season if isinstance(event, LateResultEntered)]
    assert any(battle.postponed_from for battle in corrected)


def rulebook_text(rules):
    articles = ((chapter.title, one) for chapter in rulebook(rules, teams=True) for one in chapter.articles)
    return " ".join(f"{chapter} {one.title} {one.text} {one.table or ''}" for chapter, one in articles)


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_event_or_rule_speaks_of_what_is_switched_off(seasons, speak, language):
    speak(language)
    for campaign in seasons:
        rules = campaign.opening.rules
        assert words_left_out(rules, language, rulebook_text(rules)) == []
        for before, command, events, after in steps(campaign):
            if isinstance(command, AmendRules) or any(isinstance(event, RulesAmended) for event in events):
                continue  # the announcement has to name what changes
            for event in events:
                said = describe_event(event, Voice(before if before.seats else after))
                assert words_left_out(before.rules, language, said) == []
                assert not re.search(r"None|%\(", said)
                assert has_rule(before.rules, event.rule), said


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_words_looked_for_are_those_that_the_rules_use(speak, language):
    speak(language)
    for off in (*({name: False} for name in SWITCHES), {"playoff_places": 0}):
        assert len(words_left_out(Ruleset(**off), language, rulebook_text(Ruleset()))) > 1, off


def test_the_mixes_reach_what_the_switches_add(seasons):
    battles = [event.battle for campaign in seasons for event in campaign.events if isinstance(event, BattleMade)]
    ends = [campaign.state for campaign in seasons]
    assert any(battle.meeting for battle in battles)
    assert any(battle.flight_from_assault and battle.kind is BattleKind.ASSAULT for battle in battles)
    assert any(state.round < state.rules.rounds for state in ends)
    assert any(state.playoff and state.playoff.quarterfinals for state in ends)
