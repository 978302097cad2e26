"""What holds for every set-up and position that the rules can reach. One that comes from a file is held to it."""

from collections.abc import Mapping
from zoneinfo import ZoneInfo

from estandarte.campaign.amendments import lost_kinds
from estandarte.campaign.board import MAX_BORDERS, MAX_REGIONS, MAX_SQUARES, Board, Terrain
from estandarte.campaign.calendar import deadline
from estandarte.campaign.places import check_places
from estandarte.campaign.ruleset import BannerKind, ConstructionKind, Ruleset
from estandarte.campaign.state import NO_HOME, General, PlaceDetails, State, general_of
from estandarte.refusal import Refusal


def is_playable(board: Board, rules: Ruleset, time_zone: str) -> bool:
    return (
        ZoneInfo(time_zone) is not None
        and 0 < board.width * board.height <= MAX_SQUARES
        and all(len(row) == board.width for row in board.rows)
        and _has_sound_borders(board)
        and rules.terrains.keys() >= set(Terrain)
        and rules.banners.keys() >= set(BannerKind)
        and rules.constructions.keys() >= set(ConstructionKind)
        and set("".join(board.rows)) <= {row.letter for row in rules.terrains.values()}
        and bool(rules.fit(board).land)
    )


def _has_sound_borders(board: Board) -> bool:
    if board.shape.is_grid:
        return not board.borders
    return (
        board.height == 1
        and board.width <= MAX_REGIONS
        and len(set(board.borders)) == len(board.borders) <= MAX_BORDERS
        and all(1 <= one < other <= board.width for one, other in board.borders)
    )


def has_sound_places(board: Board, places: Mapping[int, PlaceDetails]) -> bool:
    try:
        check_places(board, places)
    except Refusal:
        return False
    return True


def is_consistent(state: State, checked: State | None = None) -> bool:
    """Of a league that has started. A map that is the same as in a state already `checked` is not read again."""
    generals, land, due = state.generals.keys(), state.board.land, deadline(state)
    is_same_map = checked is not None and _on_the_map(checked) == _on_the_map(state)
    return (
        1 <= state.round <= 1000
        and (due is None or 1970 <= due.year < 9000)
        and len(state.seats) == len(generals)
        and generals >= set(state.initiative)
        and all(_is_sound(name, general, state) for name, general in state.generals.items())
        and (is_same_map or _has_sound_map(state))
        and all(generals >= set(challenge.generals) for challenge in state.challenges.values())
        and all(generals >= set(game.generals) for game in state.extra_games.values())
        and generals >= state.debts.keys()
        and all(generals >= set(event.generals) for event in state.round_events.values())
        and land >= state.staked_squares()
        and all(1 <= len(battle.sides) <= 2 and generals >= set(battle.generals) for battle in state.battles.values())
    )


def _is_sound(name: str, general: General, state: State) -> bool:
    return (
        name.isascii()
        and name.isalnum()
        and (general.home in state.board.land or (general.home == NO_HOME and state.rules.has_challenges))
        and (not general.allies or state.generals.keys() >= set(general.allies))
        and general.banners_raised < 10_000
        and (not general.raising or general.raising in state.rules.banners)
    )


def _on_the_map(state: State) -> tuple[object, ...]:
    """All that `_has_sound_map` depends on, but for the banners asked for."""
    return state.board, state.rules, [*state.generals], state.banners, state.constructions, state.sites, state.owners


def _has_sound_map(state: State) -> bool:
    generals = state.generals.keys()
    return (
        state.board.land >= state.owners.keys()
        and generals >= set(state.owners.values())
        and state.owners.keys() >= state.constructions.keys() | state.sites.keys()
        and not lost_kinds(state, state.rules)
        and all(general_of(name) in generals for name in state.banners)
        and all(banner.square in state.board.terrain for banner in state.banners.values())
    )
