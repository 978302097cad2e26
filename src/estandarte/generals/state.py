"""A game at one moment. Players sit in seats 0 and 1; the coin and the swap decide which of them plays which side."""

from typing import Literal

from msgspec import Struct

from estandarte.generals.board import Board, Side

# The source fixes these, so they are not settings.
STARTING_GENERALS = 2
STARTING_REGIMENTS = 4
SIEGE_LOSS = 2
SURPLUS_LOSS = 2

SEATS = (0, 1)
DIE = range(1, 7)

Phase = Literal["coin", "opening", "choice", "turn", "over"]
Ending = Literal["base", "buildings", "regiments", "draw", "resignation"]


class Rules(Struct, frozen=True):
    """The settings: the source's one optional rule, then our house rules."""

    regiments_per_building: int = 2
    movement: int = 2
    car_cost: int = 2
    numbers_bonus: int = 1
    building_bonus: int = 1
    base_bonus: int = 2
    turns: int = 30

    @property
    def car_range(self) -> int:
        return 2 * self.movement


class Opening(Struct, frozen=True):
    """All that a game starts from."""

    board: Board
    rules: Rules = Rules()


class Army(Struct, frozen=True):
    """A general, and what he leads."""

    side: Side
    number: int
    at: str
    regiments: int = 0
    car: bool = False
    flee_at: int = 0
    """The standing instruction: in defence, flee at or below so many regiments."""
    # The rest is forgotten when a turn begins.
    spent: int = 0
    """Movement used, in half roads."""
    halted: bool = False
    transferred: bool = False
    """Has made the transfer allowed before moving or, once he has moved, the one allowed after."""
    instructed: bool = False


class Holding(Struct, frozen=True):
    """A building that has an owner, and the free regiments and car in it."""

    owner: Side
    regiments: int = 0
    car: bool = False


class Battle(Struct, frozen=True):
    place: str
    general: int
    """The attacker, who is of the side to play."""
    awaiting: Literal["dice", "attacker"] = "dice"


class Result(Struct, frozen=True):
    winner: Side | None
    ending: Ending


class State(Struct, frozen=True):
    board: Board
    rules: Rules
    held: dict[str, Holding]
    armies: tuple[Army, ...]
    """By side and number. A general who is not listed waits in the base, with nothing."""
    phase: Phase = "coin"
    side: Side = "red"
    """The side to play. Red is the one that moves first."""
    turn: int = 0
    opener: int = 0
    red_seat: int = 0
    to_place: int = 0
    driven: dict[Side, int] = {}
    """The roads that each car has travelled this turn."""
    battle: Battle | None = None
    result: Result | None = None

    def seat_of(self, side: Side) -> int:
        return self.red_seat if side == "red" else 1 - self.red_seat

    def side_of(self, seat: int) -> Side:
        return "red" if seat == self.red_seat else "blue"

    @property
    def roster(self) -> range:
        """The generals' numbers: as many as a side could ever have outside its base."""
        return range(1, len(self.board.buildings) + 1)

    def army(self, side: Side, number: int) -> Army:
        for army in self.armies:
            if army.number == number and army.side == side:
                return army
        return Army(side, number, self.board.bases[side])

    def armies_at(self, side: Side, place: str) -> list[Army]:
        """Those that have regiments, lowest number first."""
        return [army for army in self.armies if army.at == place and army.side == side and army.regiments]

    def afield(self, side: Side) -> list[Army]:
        """The generals outside the base, lowest number first."""
        base = self.board.bases[side]
        return [army for army in self.armies if army.side == side and army.at != base]

    def places_held_by_generals(self, side: Side) -> frozenset[str]:
        return frozenset([army.at for army in self.armies if army.side == side and army.regiments])

    def free_regiments(self, side: Side, place: str) -> int:
        holding = self.held.get(place)
        return holding.regiments if holding and holding.owner == side else 0

    def strength(self, side: Side, place: str) -> int:
        return self.free_regiments(side, place) + sum([army.regiments for army in self.armies_at(side, place)])

    def buildings(self, side: Side) -> list[str]:
        return [place for place, holding in self.held.items() if holding.owner == side]

    def regiments(self, side: Side) -> int:
        free = sum([holding.regiments for holding in self.held.values() if holding.owner == side])
        return free + sum([army.regiments for army in self.armies if army.side == side])

    def general_limit(self, side: Side) -> int:
        return len(self.buildings(side)) + 1

    def has_car(self, side: Side) -> bool:
        return any(army.car and army.side == side for army in self.armies) or any(
            holding.car and holding.owner == side for holding in self.held.values()
        )

    def car_roads_left(self, side: Side) -> int:
        return self.rules.car_range - self.driven.get(side, 0)
