"""What players and chance can do. The tags are stored: never change one."""

from msgspec import Struct


class _Command(Struct, frozen=True, tag_field="type"):
    pass


class Toss(_Command, frozen=True, tag="toss"):
    opener: int
    rematch: bool = False
    """The last game chose the opener, and no coin was thrown."""


class Roll(_Command, frozen=True, tag="roll"):
    attack: int
    defence: int


class _Action(_Command, frozen=True):
    seat: int


class ChooseSide(_Action, frozen=True, tag="choose_side"):
    swap: bool


class Reinforce(_Action, frozen=True, tag="reinforce"):
    building: str
    regiments: int


class BuyCar(_Action, frozen=True, tag="buy_car"):
    building: str


class March(_Action, frozen=True, tag="march"):
    general: int
    to: str


class Transfer(_Action, frozen=True, tag="transfer"):
    """The giver and the receiver are generals' numbers, or None for the building that the other is in."""

    giver: int | None
    receiver: int | None
    regiments: int
    car: bool = False


class Instruct(_Action, frozen=True, tag="instruct"):
    general: int
    flee_at: int


class Disband(_Action, frozen=True, tag="disband"):
    general: int


class FightOn(_Action, frozen=True, tag="fight_on"):
    pass


class Flee(_Action, frozen=True, tag="flee"):
    to: str


class EndTurn(_Action, frozen=True, tag="end_turn"):
    pass


class Resign(_Action, frozen=True, tag="resign"):
    pass


Chance = Toss | Roll
Action = ChooseSide | Reinforce | BuyCar | March | Transfer | Instruct | Disband | FightOn | Flee | EndTurn | Resign
Command = Chance | Action
