"""How far squares are on foot, for judging a map before any ruleset is chosen."""

from collections.abc import Iterable, Iterator

from estandarte.campaign.board import Board


class Marches:
    """The land of a board as a main banner finds it: 1 to enter easy ground, 2 for difficult, and no boats."""

    def __init__(self, board: Board) -> None:
        self.steps = {square: board.land.intersection(board.neighbours[square]) for square in board.land}
        self.difficult = board.land - board.easy

    def waves(self, starts: Iterable[int]) -> Iterator[set[int]]:
        """The squares that cost 0 to reach from the nearest start, then those that cost 1, and so on."""
        wave = set(starts)
        seen = set(wave)
        delayed: set[int] = set()
        while wave or delayed:
            yield wave
            found = set[int]().union(*map(self.steps.__getitem__, wave)) - seen
            seen |= found
            wave, delayed = (found - self.difficult) | delayed, found & self.difficult

    def reachable(self, starts: Iterable[int]) -> set[int]:
        return set[int]().union(*self.waves(starts))

    def landmasses(self) -> list[set[int]]:
        masses, seen = [], set[int]()
        for square in sorted(self.steps):
            if square not in seen:
                masses.append(self.reachable([square]))
                seen |= masses[-1]
        return masses
