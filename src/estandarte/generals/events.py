"""What happened, as facts that need no rule to be replayed. The tags are stored: never change one."""

from typing import Literal

from msgspec import Struct

from estandarte.generals.board import Route, Side
from estandarte.generals.state import Ending

Cause = Literal["siege", "limit", "battle", "disbanding"]


class _Event(Struct, frozen=True, tag_field="type"):
    pass


class CoinTossed(_Event, frozen=True, tag="coin_tossed"):
    opener: int
    rematch: bool = False


class SwapOffered(_Event, frozen=True, tag="swap_offered"):
    pass


class SideChosen(_Event, frozen=True, tag="side_chosen"):
    seat: int
    side: Side


class TurnBegan(_Event, frozen=True, tag="turn_began"):
    side: Side
    turn: int


class Besieged(_Event, frozen=True, tag="besieged"):
    side: Side
    building: str


class RegimentsLost(_Event, frozen=True, tag="regiments_lost"):
    side: Side
    place: str
    general: int | None
    """None for a building's free regiments."""
    regiments: int
    cause: Cause


class SentHome(_Event, frozen=True, tag="sent_home"):
    side: Side
    general: int


class ReinforcementsRaised(_Event, frozen=True, tag="reinforcements_raised"):
    side: Side
    regiments: int
    buildings: int
    indoors: int


class Reinforced(_Event, frozen=True, tag="reinforced"):
    side: Side
    building: str
    regiments: int


class CarBought(_Event, frozen=True, tag="car_bought"):
    side: Side
    building: str
    cost: int


class CarLost(_Event, frozen=True, tag="car_lost"):
    side: Side
    place: str
    general: int | None


class Transferred(_Event, frozen=True, tag="transferred"):
    side: Side
    place: str
    giver: int | None
    receiver: int | None
    regiments: int
    car: bool


class Instructed(_Event, frozen=True, tag="instructed"):
    side: Side
    general: int
    flee_at: int


class Marched(_Event, frozen=True, tag="marched"):
    side: Side
    general: int
    route: Route
    by_car: bool
    half_roads: int
    halted: bool


class BattleBegan(_Event, frozen=True, tag="battle_began"):
    side: Side
    general: int
    place: str
    attackers: int
    defenders: int


class Clashed(_Event, frozen=True, tag="clashed"):
    attack: int
    attack_bonus: int
    defence: int
    defence_bonus: int


class FoughtOn(_Event, frozen=True, tag="fought_on"):
    pass


class Fled(_Event, frozen=True, tag="fled"):
    side: Side
    general: int
    origin: str
    to: str


class BattleEnded(_Event, frozen=True, tag="battle_ended"):
    place: str
    victor: Side | None


class Captured(_Event, frozen=True, tag="captured"):
    side: Side
    general: int
    building: str


class GameEnded(_Event, frozen=True, tag="game_ended"):
    winner: Side | None
    ending: Ending


Event = (
    CoinTossed
    | SwapOffered
    | SideChosen
    | TurnBegan
    | Besieged
    | RegimentsLost
    | SentHome
    | ReinforcementsRaised
    | Reinforced
    | CarBought
    | CarLost
    | Transferred
    | Instructed
    | Marched
    | BattleBegan
    | Clashed
    | FoughtOn
    | Fled
    | BattleEnded
    | Captured
    | GameEnded
)
