"""The facts of an encounter. These are stored, so tags and field names never change."""

from typing import Literal

from estandarte.timing.cards import Card, Suit
from estandarte.timing.encounter.state import Phase
from estandarte.timing.encounter.tasks import Origin, Progress, Purpose, Record, Seat
from estandarte.timing.order import Rule


class Fact(Record, frozen=True, tag_field="type"):
    pass


class PhaseBegan(Fact, frozen=True, tag="phase_began"):
    turn: int
    phase: Phase


class Shuffled(Fact, frozen=True, tag="shuffled"):
    seat: Seat
    ran_out: bool = False


class Drew(Fact, frozen=True, tag="drew"):
    """`cards` is secret, and empty with real cards."""

    seat: Seat
    count: int
    cards: tuple[Card, ...] = ()


class Discarded(Fact, frozen=True, tag="discarded"):
    seat: Seat
    cards: tuple[Card, ...]


class Flipped(Fact, frozen=True, tag="flipped"):
    seat: Seat
    cards: tuple[Card, ...]
    purpose: Purpose


class Kept(Fact, frozen=True, tag="kept"):
    seat: Seat
    card: Card


class Cheated(Fact, frozen=True, tag="cheated"):
    seat: Seat
    card: Card


class TableCleared(Fact, frozen=True, tag="table_cleared"):
    pass


class StoneSpent(Fact, frozen=True, tag="stone_spent"):
    seat: Seat
    on: Literal["draw", "reflip", "plus", "suit", "prevention"]
    suit: Suit | None = None


class InitiativeTied(Fact, frozen=True, tag="initiative_tied"):
    pass


class FirstPlayerChosen(Fact, frozen=True, tag="first_player_chosen"):
    seat: Seat
    first: Seat


class ActivationBegan(Fact, frozen=True, tag="activation_began"):
    model: str


class PointsSet(Fact, frozen=True, tag="action_points_set"):
    model: str
    points: int


class ActionDeclared(Fact, frozen=True, tag="action_declared"):
    model: str
    action: str
    cost: int
    target: str | None = None


class ActivationEnded(Fact, frozen=True, tag="activation_ended"):
    model: str


class TriggerDeclared(Fact, frozen=True, tag="trigger_declared"):
    model: str
    name: str


class DuelSettled(Fact, frozen=True, tag="duel_settled"):
    """From the side of `model`: the attacker, or the only one in a simple duel."""

    model: str
    total: int
    won: bool
    rival: str | None = None
    rival_total: int | None = None
    target: int | None = None
    lacks_suits: bool = False


class EffectResolved(Fact, frozen=True, tag="effect_resolved"):
    origin: Origin
    model: str
    name: str
    rule: Rule
    timing: str | None = None


class EffectLost(Fact, frozen=True, tag="effect_lost"):
    """A trigger whose model had left the table."""

    model: str
    name: str


class OrderChosen(Fact, frozen=True, tag="order_chosen"):
    seat: Seat
    choice: str
    rule: Rule


class AreaNamed(Fact, frozen=True, tag="area_named"):
    models: tuple[str, ...]
    rule: Rule


class Damaged(Fact, frozen=True, tag="damaged"):
    model: str
    amount: int
    wounds: int
    armor: int = 0
    prevented: int = 0
    reduced: int = 0


class Healed(Fact, frozen=True, tag="healed"):
    model: str
    amount: int
    wounds: int


class WoundsSet(Fact, frozen=True, tag="wounds_set"):
    model: str
    wounds: int


class Killed(Fact, frozen=True, tag="killed"):
    model: str


class Removed(Fact, frozen=True, tag="removed"):
    model: str


class ConditionSet(Fact, frozen=True, tag="condition_set"):
    model: str
    condition: str
    value: int


class Reminded(Fact, frozen=True, tag="reminded"):
    model: str
    text: str


class ChainStopped(Fact, frozen=True, tag="chain_stopped"):
    model: str
    name: str
    limit: int


class ChangedByHand(Fact, frozen=True, tag="changed_by_hand"):
    """Says who made the change that follows."""

    seat: Seat


class CountersSet(Fact, frozen=True, tag="counters_set"):
    seat: Seat
    stones: int
    points: int


class Scored(Fact, frozen=True, tag="scored"):
    seat: Seat
    points: int


class LastTurnChecked(Fact, frozen=True, tag="last_turn_checked"):
    turn: int
    card: Card
    goes_on: bool


class Ended(Fact, frozen=True, tag="ended"):
    winner: Seat | None
    conceded: bool = False


class Paused(Fact, frozen=True, tag="paused"):
    """Closes every command's events with the work still to do, so that a fold never has to run the rules."""

    progress: Progress


Event = (
    PhaseBegan | Shuffled | Drew | Discarded | Flipped | Kept | Cheated | TableCleared | StoneSpent | InitiativeTied
    | FirstPlayerChosen | ActivationBegan | PointsSet | ActionDeclared | ActivationEnded | TriggerDeclared | DuelSettled
    | EffectResolved | EffectLost | OrderChosen | AreaNamed | Damaged | Healed | WoundsSet | Killed | Removed
    | ConditionSet | Reminded | ChainStopped | ChangedByHand | CountersSet | Scored | LastTurnChecked | Ended | Paused
)  # fmt: skip
