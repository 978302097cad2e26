"""What holds at every step of any game."""

import copy
from collections import Counter
from functools import cache
from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from estandarte.formats.generals import shipped_board
from estandarte.generals import commands as c
from estandarte.generals import events as e
from estandarte.generals.board import ENEMY, SIDES
from estandarte.generals.bots import BOTS
from estandarte.generals.game import apply, begin, chances, decide, fold, legal_actions, to_act
from estandarte.generals.match import moves
from estandarte.generals.odds import attack_odds
from estandarte.generals.state import Opening, State
from estandarte.narration.generals.events import describe_event
from estandarte.narration.generals.refusals import explain_refusal
from estandarte.refusal import Refusal
from tests.generals.table import BOARD, RED, blue, mid_game, red

BOARDS = [shipped_board("vega"), shipped_board("sierra"), BOARD, replace(BOARD, roads=(("A", "B"), ("p", "A")))]
PAIRS = [("random", "random")] * 3 + [("greedy", "random"), ("greedy", "greedy")]
GAMES = range(60)


@cache
def game(seed):
    """Each step as the state before, the command, its events and the state after."""
    random, state = Random(seed), begin(Opening(BOARDS[seed % len(BOARDS)]))
    steps = []
    for command, draft in moves(state, [BOTS[name](random) for name in PAIRS[seed % len(PAIRS)]], random):
        steps.append((state, command, draft.events, draft.state))
        state = draft.state
        assert len(steps) < 20_000, "the game does not end"
    return steps


@pytest.mark.parametrize("seed", GAMES)
def test_a_game_ends_with_every_regiment_accounted_for_at_each_step(seed):
    ledger = Counter(red=8, blue=8)
    for before, _command, events, state in game(seed):
        assert bool(chances(before)) != (to_act(before) is not None)
        for event in events:
            match event:
                case e.ReinforcementsRaised(side, regiments):
                    ledger[side] += regiments
                case e.RegimentsLost(side, regiments=regiments) | e.CarBought(side, cost=regiments):
                    ledger[side] -= regiments
        for side in SIDES:
            assert state.regiments(side) + state.to_place * (side == state.side) == ledger[side]
        check_position(state)
    assert state.result
    assert state.turn <= state.rules.turns


def check_position(state):
    holders = [(army.side, army) for army in state.armies] + [(held.owner, held) for held in state.held.values()]
    assert all(holder.regiments >= 0 for _side, holder in holders)
    assert all(count == 1 for count in Counter(side for side, holder in holders if holder.car).values())
    assert all(roads <= 2 * state.rules.movement for roads in state.driven.values())
    for army in state.armies:
        if not army.regiments:
            assert (army.at, army.car) == (state.board.bases[army.side], False)
        elif not (state.battle and state.battle.place == army.at):
            assert not state.strength(ENEMY[army.side], army.at)
            assert army.at not in state.board.buildings or state.held[army.at].owner == army.side


def test_these_games_use_every_event_and_each_has_words():
    seen = {
        type(event): describe_event(event, state, ("Ana", "Beto"))
        for s in GAMES
        for *_, events, state in game(s)
        for event in events
    }
    assert set(seen) == set(get_args(e.Event))
    assert {kind for kind, words in seen.items() if not words} == {e.SwapOffered, e.FoughtOn}


@pytest.mark.parametrize("seed", GAMES[:10])
def test_folding_the_stored_events_gives_the_state_and_so_does_a_stored_snapshot(seed):
    def stored(value, shape):
        return msgspec.json.decode(msgspec.json.encode(value), type=shape)

    state = stored(game(seed)[0][0], State)
    for _before, command, events, after in game(seed):
        assert stored(command, c.Command) == command
        state = fold(state, stored(events, list[e.Event]))
        assert state == after
    assert stored(state, State) == state


def any_action(state, random):
    seat = random.choice([state.seat_of(state.side)] * 4 + [0, 1, 2])
    place = random.choice([*state.board.neighbours, *state.held, "nowhere"])
    general, count = random.randint(0, 4), random.randint(-1, 5)
    giver, receiver = random.choices([None, 1, 2, 3, 99], k=2)
    return random.choice(
        [
            *(c.March(seat, general, place), c.Transfer(seat, giver, receiver, count, random.random() < 0.3)) * 3,
            *(c.Reinforce(seat, place, count), c.BuyCar(seat, place), c.Instruct(seat, general, count)),
            *(
                c.Disband(seat, general),
                c.Flee(seat, place),
                c.FightOn(seat),
                c.EndTurn(seat),
                c.ChooseSide(seat, True),
            ),
        ]
    )


@pytest.mark.parametrize("seed", GAMES[:20])
def test_the_legal_actions_are_accepted_and_anything_else_gets_a_reason_and_changes_nothing(seed):
    random = Random(seed)
    for state, *_ in random.choices(game(seed), k=25):
        untouched, legal = copy.deepcopy((state.held, state.driven)), set(legal_actions(state))
        for action in legal:
            assert decide(state, action)
        for action in {any_action(state, random) for _ in range(40)} - legal:
            with pytest.raises(Refusal) as refusal:
                decide(state, action)
            assert explain_refusal(refusal.value)
        assert (state.held, state.driven) == untouched


@pytest.mark.parametrize(
    ("table", "place"),
    [
        (mid_game(red(1, "b", 3), blue(1, "c", 2)), "c"),
        (mid_game(red(1, "b", 4), blue(1, "MILL", 2), blue(2, "MILL", 1), MILL=("blue", 1)), "MILL"),
        (mid_game(red(1, "b", 3), blue(1, "c", 4, flee_at=2)), "c"),
        (mid_game(red(1, "b", 3), blue(1, "MILL", 2, flee_at=5), MILL=("blue", 3)), "MILL"),
    ],
)
def test_the_odds_shown_are_those_of_playing_out_every_roll(table, place):
    start, totals = table.state, Counter()
    open_fights = [(apply(start, c.March(RED, 1, place)), 1.0)]
    while open_fights:
        following = {}
        for state, chance in open_fights:
            if not state.battle:
                totals["win"] += chance * (state.strength("red", place) > 0)
                totals["own"] += chance * (start.regiments("red") - state.regiments("red"))
                totals["theirs"] += chance * (start.regiments("blue") - state.regiments("blue"))
                continue
            commands = chances(state) or [c.FightOn(RED)]
            for after in (apply(state, command) for command in commands):
                entry = following.setdefault((after.armies, *after.held.values(), after.battle), [after, 0])
                entry[1] += chance / len(commands)
        open_fights = following.values()
    odds = attack_odds(start, start.army("red", 1), place)
    assert tuple(odds) == pytest.approx((totals["win"], totals["own"], totals["theirs"]))
