"""What players send. `seed` is fresh randomness from the edge: any cards that the command turns come from it."""

from msgspec import Struct

from estandarte.timing.cards import Card
from estandarte.timing.encounter.tasks import Seat


class Order(Struct, frozen=True, tag_field="type", kw_only=True, omit_defaults=True):
    seed: str = ""
    skip_forced: bool = False  # play on through any question that has only one answer


class Start(Order, frozen=True, tag="start"):
    pass


class Decide(Order, frozen=True, tag="decide"):
    """The answer to the open question."""

    seat: Seat
    choice: tuple[str, ...] = ()


class SetWounds(Order, frozen=True, tag="set_wounds"):
    seat: Seat
    model: str
    wounds: int


class SetCondition(Order, frozen=True, tag="set_condition"):
    seat: Seat
    model: str
    condition: str
    value: int


class SetCounters(Order, frozen=True, tag="set_counters"):
    """A player's own soulstones and victory points, and the action points of their active model."""

    seat: Seat
    stones: int | None = None
    points: int | None = None
    action_points: int | None = None


class DrawCard(Order, frozen=True, tag="draw_card"):
    seat: Seat


class DiscardCard(Order, frozen=True, tag="discard_card"):
    seat: Seat
    card: Card


class Concede(Order, frozen=True, tag="concede"):
    seat: Seat


Manual = SetWounds | SetCondition | SetCounters | DrawCard | DiscardCard
Command = Start | Decide | Manual | Concede
