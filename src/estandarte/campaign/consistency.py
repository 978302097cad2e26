"""What holds for every set-up and position that the rules can reach. One that comes from a file is held to it."""

from collections.abc import Mapping
from zoneinfo import ZoneInfo

from estandarte.campaign.amendments import lost_rows
from estandarte.campaign.board import MAX_BORDERS, MAX_REGIONS, MAX_SQUARES, Board, Terrain
from estandarte.campaign.calendar import deadline
from estandarte.campaign.places import check_places
from estandarte.campaign.ruleset import KIND_TABLES, BannerKind, ConstructionKind, Ruleset
from estandarte.campaign.state import NO_HOME, PlaceDetails, State, general_of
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


def is_consistent(state: State) -> bool:
    """Of a league that has started."""
    generals, land, due = state.generals.keys(), state.board.land, deadline(state)
    homes = land | {NO_HOME} if state.rules.has_challenges else land
    return (
        1 <= state.round <= 1000
        and (due is None or 1970 <= due.year < 9000)
        and len(state.seats) == len(generals)
        and generals >= set(state.initiative)
        and all(name.isascii() and name.isalnum() for name in generals)
        and land >= state.owners.keys()
        and generals >= set(state.owners.values())
        and state.owners.keys() >= state.constructions.keys() | state.sites.keys()
        and all(general.home in homes and generals >= set(general.allies) for general in state.generals.values())
        and all(general.banners_raised < 10_000 for general in state.generals.values())
        and not lost_rows(state, state.rules).keys() & set(KIND_TABLES)
        and all(general_of(name) in generals for name in state.banners)
        and all(banner.square in state.board.terrain for banner in state.banners.values())
        and all(generals >= set(challenge.generals) for challenge in state.challenges.values())
        and all(generals >= set(game.generals) for game in state.extra_games.values())
        and generals >= state.debts.keys()
        and all(generals >= set(event.generals) for event in state.round_events.values())
        and land >= state.staked_squares()
        and all(1 <= len(battle.sides) <= 2 and generals >= set(battle.generals) for battle in state.battles.values())
    )
