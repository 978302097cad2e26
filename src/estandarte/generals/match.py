"""Bots against each other."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import median
from typing import NamedTuple

from msgspec import Struct

from estandarte.generals.bots import BOTS, Bot
from estandarte.generals.commands import Command, Toss
from estandarte.generals.events import Besieged
from estandarte.generals.game import begin, chances, play
from estandarte.generals.history import Draft
from estandarte.generals.state import SEATS, Opening, State


class Played(NamedTuple):
    last: State
    saw_siege: bool

    @property
    def winner(self) -> int | None:
        assert self.last.result
        return self.last.seat_of(self.last.result.winner) if self.last.result.winner else None


class Summary(Struct, frozen=True):
    games: int
    wins: tuple[int, int]
    draws: int
    opener_wins: int
    """By the player who won the toss, whichever side the swap left them with."""
    games_with_siege: int
    median_turns: float
    """Turns for each player, not for both together."""
    bases_taken: int
    swaps: int


def moves(state: State, bots: Sequence[Bot], dice: Random) -> Iterator[tuple[Command, Draft]]:
    """Play to the end. The bots are shown the state and never the dice."""
    while not state.result:
        outcomes = chances(state)
        command = dice.choice(outcomes) if outcomes else bots[state.seat_of(state.side)].choose(state)
        draft = play(state, command)
        yield command, draft
        state = draft.state


def play_game(opening: Opening, names: Sequence[str], opener: int, seed: str) -> Played:
    bots = [BOTS[name](Random(f"{seed} seat {seat}")) for seat, name in enumerate(names)]
    state, saw_siege = play(begin(opening), Toss(opener)).state, False
    for _command, draft in moves(state, bots, Random(f"{seed} dice")):
        state = draft.state
        saw_siege = saw_siege or Besieged in map(type, draft.events)
    return Played(state, saw_siege)


def play_match(opening: Opening, names: Sequence[str], games: int, seed: int) -> Iterator[Played]:
    """The first bot opens the first game, and they take it in turns from there."""
    for game in range(games):
        yield play_game(opening, names, SEATS[game % 2], f"{seed} game {game}")


def summarise(games: Sequence[Played]) -> Summary:
    winners = [game.winner for game in games]
    return Summary(
        games=len(games),
        wins=(winners.count(0), winners.count(1)),
        draws=winners.count(None),
        opener_wins=sum(game.winner == game.last.opener for game in games),
        games_with_siege=sum(game.saw_siege for game in games),
        median_turns=median(game.last.turn for game in games),
        bases_taken=sum(game.last.result is not None and game.last.result.ending == "base" for game in games),
        swaps=sum(game.last.red_seat != game.last.opener for game in games),
    )
