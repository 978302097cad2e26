"""What must hold at every step of any season. Bots play, and some of their orders are replaced by nonsense."""

from collections import Counter
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict, replace

from estandarte.campaign import bots, engine
from estandarte.campaign.close import Close
from estandarte.campaign.orders import Order, OrderKind
from estandarte.campaign.resolution import OrderResolved, Outcome, Resolve
from estandarte.campaign.routes import Navigator
from estandarte.campaign.ruleset import BannerKind, ConstructionKind, Ruleset
from estandarte.campaign.state import Phase
from estandarte.campaign.survey import Survey
from estandarte.campaign.treasury import Booked
from estandarte.cartography.generate import generate_map
from estandarte.narration.campaign.events import describe_event
from estandarte.narration.campaign.voice import Voice
from tests.campaign.boards import BOARDS, as_regions
from tests.campaign.postponing import check_postponements, fight_or_postpone
from tests.command_line import estandarte

pytestmark = pytest.mark.heavy

often = settings(max_examples=32, deadline=None, derandomize=True)


def any_order(state, banner, dice):
    kind = dice.choice(list(OrderKind))
    if kind is OrderKind.BUILD:
        return Order(kind, builds=dice.choice(list(ConstructionKind)))
    if kind in (OrderKind.HOLD, OrderKind.RAZE):
        return Order(kind)
    route = [banner.square]
    for _step in range(dice.randint(1, 4)):
        route.append(dice.choice(state.board.neighbours[route[-1]] or state.board.squares))
    return Order(kind, tuple(route[1:]))


def crowded_season(seed, kind="squares"):
    """A cramped map with lakes and no truce, where banners come cheap and battles are many."""
    dice = Random(seed)
    board = BOARDS[kind](dice)
    homes = dice.sample(sorted(board.land), dice.randint(2, 7))
    rules = Ruleset(
        rounds=10,
        home_truce=0,
        starting_resources=12,
        squares_per_banner=dice.choice([2, 4, 16]),
        missed_rounds=dice.choice([1, 3]),
        inactive_land_immune=dice.random() < 0.2,
    )
    campaign = bots.bot_campaign(board, homes, rules)
    while campaign.state.phase is Phase.ORDERS:
        bots.manage_realms(campaign, dice)
        state = campaign.state
        orders = bots.choose_orders(state, dice)
        orders |= {
            name: any_order(state, banner, dice) for name, banner in state.banners.items() if dice.random() < 0.2
        }
        campaign.submit(Resolve(orders))
        fight_or_postpone(campaign, dice)
        campaign.submit(Close())
    bots.play_off(campaign, dice)
    return campaign


# The seed chooses the kind of board, so that all kinds come up about as often.
seasons = st.integers(0, 2**32).map(lambda seed: crowded_season(seed, Random(f"board {seed}").choice(list(BOARDS))))


def tables(state):
    return [(name, value) for name, value in asdict(state).items() if isinstance(value, dict)]


def steps(campaign):
    state = engine.begin(campaign.opening)
    for command, events in campaign.history:
        before, state = state, engine.fold(state, events)
        yield before, command, events, state


@often
@given(seasons, st.randoms(use_true_random=False))
def test_the_order_of_submission_never_matters(campaign, dice):
    for before, command, events, _after in steps(campaign):
        if isinstance(command, Resolve):
            shuffled = dict(Random(dice.random()).sample(list(command.orders.items()), len(command.orders)))
            assert engine.decide(before, Resolve(shuffled)) == events


@often
@given(seasons)
def test_a_square_holds_one_banner_and_one_construction_and_water_is_never_owned(campaign):
    for _before, _command, _events, state in steps(campaign):
        assert max(Counter(banner.square for banner in state.banners.values()).values()) == 1
        assert not state.sites.keys() & state.constructions.keys()
        assert state.sites.keys() | state.constructions.keys() <= state.owners.keys() <= state.board.land
        mains = [banner.general for banner in state.banners.values() if banner.kind is BannerKind.MAIN]
        assert sorted(mains) == sorted(state.seats)


@often
@given(seasons)
def test_treasuries_equal_their_ledgers_and_are_never_overdrawn(campaign):
    ledgers = Counter()
    for _before, _command, events, state in steps(campaign):
        for line in (event for event in events if isinstance(event, Booked)):
            ledgers[line.general] += line.amount
            assert ledgers[line.general] >= 0
        assert {name: general.resources for name, general in state.generals.items()} == dict(ledgers)


@often
@given(seasons)
def test_folding_the_stored_journal_gives_the_state(campaign):
    stored = msgspec.json.encode(campaign.events)
    events = msgspec.json.decode(stored, type=list[engine.AnyEvent])
    assert engine.fold(engine.begin(campaign.opening), events) == campaign.state
    assert campaign.state.champion in campaign.state.seats


@often
@given(seasons)
def test_every_active_general_has_a_game_and_no_banner_has_two(campaign):
    for _before, command, _events, state in steps(campaign):
        if isinstance(command, Resolve):
            playing = {general for battle in state.battles.values() for general in battle.generals}
            assert playing >= {name for name, general in state.generals.items() if general.active}
            sides = [side for battle in state.battles.values() for side in battle.sides]
            banners = [banner for side in sides for banner in (side.banner, side.support) if banner]
            assert len(banners) == len(set(banners))


@settings(often, max_examples=8)
@given(seasons)
def test_no_ruling_depends_on_the_order_of_the_states_tables(campaign):
    for before, command, events, _after in steps(campaign):
        reordered = replace(before, **{name: dict(reversed(table.items())) for name, table in tables(before)})
        assert engine.decide(reordered, command) == events


@settings(often, max_examples=8)
@given(seasons)
def test_the_squares_offered_are_exactly_those_that_a_valid_route_reaches(campaign):
    state = [before for before, command, *_ in steps(campaign) if isinstance(command, Resolve)][-1]
    survey = Survey(state)
    for banner in (banner for banner in state.banners.values() if banner.kind is not BannerKind.SCOUT):
        navigator = Navigator(survey, banner)
        routes, walks = [], [()]
        for _length in range(navigator.budget):
            ends = ((walk, walk[-1] if walk else banner.square) for walk in walks)
            walks = [(*walk, square) for walk, end in ends for square in state.board.neighbours[end]]
            routes += walks
        moves, attacks = navigator.options()
        assert set(moves) == {route[-1] for route in routes if not navigator.check(route, attacking=False)}
        held = [route for route in routes if survey.defender_of(route[-1], banner.general)]
        assert set(attacks) == {route[-1] for route in held if not navigator.check(route, attacking=True)}
        assert not any(navigator.check(route, attacking=False) for route in moves.values())
        assert not any(navigator.check(route, attacking=True) for route in attacks.values())


@often
@given(seasons)
def test_a_postponed_battle_keeps_its_banners_and_place_and_the_next_close_settles_it(campaign):
    check_postponements(campaign)


def test_random_seasons_reach_every_outcome_and_each_event_can_be_told(speak):
    outcomes = set()
    for seed in range(12):
        speak("es" if seed % 2 else "en")
        for before, _command, events, _after in steps(crowded_season(seed)):
            outcomes.update(event.outcome for event in events if isinstance(event, OrderResolved))
            for event in events:
                sentence = describe_event(event, Voice(engine.fold(before, events) if not before.seats else before))
                assert sentence.strip()
                assert "None" not in sentence
    assert outcomes == set(Outcome)


@pytest.mark.parametrize("kind", ["squares", "hexagons"])
def test_a_grid_written_out_as_regions_plays_the_same_season(kind):
    for seed in range(3):
        on_grid = crowded_season(seed, kind)
        on_regions = engine.Campaign(replace(on_grid.opening, board=as_regions(on_grid.opening.board)))
        for command, events in on_grid.history:
            assert on_regions.submit(command) == events
        assert replace(on_regions.state, board=on_grid.state.board) == on_grid.state


def test_bots_too_play_the_same_season_on_it_but_for_their_liking_for_straight_lines():
    made = generate_map(4, 1)
    vars(made.board)["diagonal_steps"] = frozenset()  # regions have no diagonals
    on_grid, on_regions = (
        bots.bot_season(board, made.homes, Ruleset(rounds=8), 1) for board in (made.board, as_regions(made.board))
    )
    assert on_grid.history == on_regions.history


@pytest.mark.parametrize("shape", ["hex-columns-even", "regions"])
def test_a_season_is_simulated_on_any_shape(shape):
    arguments = "campaign", "simulate", "--generals", 4, "--rounds", 4
    answer = estandarte(*arguments, "--shape", shape, "--json").json
    assert answer["digest"] != estandarte(*arguments, "--json").json["digest"]
    assert f"{answer['champion']} beats" in estandarte(*arguments, "--shape", shape).out


def test_a_simulated_season_depends_on_its_seed_alone():
    first, again, other = (
        estandarte("campaign", "simulate", "--generals", 12, "--rounds", 12, "--seed", seed, "--json").json
        for seed in (1, 1, 2)
    )
    assert first == again
    assert first["digest"] != other["digest"]
    assert first["rounds"] == 12
    assert all(first["battles"][kind] for kind in ("field", "assault", "pairing"))
    assert f"{first['champion']} beats" in estandarte("campaign", "simulate", "--generals", 12, "--rounds", 12).out
