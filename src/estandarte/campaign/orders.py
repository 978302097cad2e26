"""What a banner can be told to do, and the short text that stands for it in files and receipts."""

import hashlib
import re
from collections.abc import Container
from enum import StrEnum

from msgspec import Struct

from estandarte.campaign.citations import Rule
from estandarte.campaign.ruleset import ConstructionKind


class OrderKind(StrEnum):
    HOLD = "hold"
    MOVE = "move"
    CHARGE = "charge"
    SUPPORT = "support"
    BUILD = "build"
    RAZE = "raze"


ATTACKS = (OrderKind.CHARGE, OrderKind.SUPPORT)
ROUTED = (OrderKind.MOVE, *ATTACKS)


class Order(Struct, frozen=True, omit_defaults=True):
    kind: OrderKind
    route: tuple[int, ...] = ()  # without the square that the banner stands on
    builds: ConstructionKind | None = None

    def __post_init__(self) -> None:
        if bool(self.route) != (self.kind in ROUTED) or bool(self.builds) != (self.kind is OrderKind.BUILD):
            raise ValueError(f"not an order: {self}")

    def __str__(self) -> str:
        return " ".join(str(word) for word in (self.kind, *self.route, self.builds) if word is not None)


HOLD = Order(OrderKind.HOLD)


class Objection(Struct, frozen=True, omit_defaults=True):
    """Why an order is refused, turned away, pinned or halted, with the facts that explain it."""

    code: str
    rule: Rule
    square: int | None = None
    general: str | None = None
    needed: int | None = None
    available: int | None = None
    construction: ConstructionKind | None = None


def parse_order(text: str, constructions: Container[str] | None = tuple(ConstructionKind)) -> Order:
    """Read `move 11 12` or `build city`. Raises ValueError for anything that is not an order.

    `constructions` are those that it may name. None allows any, and leaves it to the rules to refuse the order.
    """
    verb, *rest = text.lower().replace(",", " ").split() or [""]
    kind = OrderKind(verb)
    if kind is OrderKind.BUILD and (constructions is None or " ".join(rest) in constructions):
        return Order(kind, builds=ConstructionKind.of(" ".join(rest)))
    if not all(re.fullmatch(r"-?[0-9]{1,12}", word) for word in rest):
        raise ValueError(f"not an order: {text}")
    return Order(kind, tuple(map(int, rest)))


def receipt(salt: str, round_number: int, banner: str, order: Order) -> str:
    """Proof of an order that reveals nothing until the salt is published."""
    return hashlib.sha256(f"{salt} {round_number} {banner} {order}".encode()).hexdigest()
