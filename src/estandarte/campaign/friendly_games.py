"""Keeping teammates, and allies if the league says so, out of each other's pairings."""

from collections.abc import Sequence

from estandarte.campaign.state import State


def friendliness(state: State, game: Sequence[str]) -> int:
    """0 for a game that needs no avoiding. One between teammates outweighs all those between allies together."""
    if len(game) < 2:
        return 0
    if state.are_teammates(game[0], game[1]):
        return len(state.seats)
    return int(not state.rules.pair_allies and state.are_allied(game[0], game[1]))


def part_friends(state: State, games: Sequence[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """Trade generals between games, the nearest in the list first, wherever that parts friends.

    A matching sees only one band of the field, and not the raid, so it can leave together two who need not be.
    """
    games = list(games)
    for here in range(len(games)):
        others = (
            sorted(range(len(games)), key=lambda there: abs(there - here))[1:]
            if friendliness(state, games[here])
            else []
        )
        for there in others:
            both = games[here], games[there]
            trades = [
                ((stays, comes), (goes, *(general for general in both[1] if general != comes)))
                for stays, goes in (both[0], both[0][::-1])
                for comes in both[1]
            ]
            games[here], games[there] = min(
                [both, *trades], key=lambda two: sum(friendliness(state, game) for game in two)
            )
            if not friendliness(state, games[here]):
                break
    return games
