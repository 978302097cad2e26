"""What a map shows. A scene knows nothing of the rules: whoever builds one decides what its viewer may see."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from estandarte.campaign.board import Board
from estandarte.cartography.heraldry import Shield

BannerKind = Literal["main", "secondary", "scout", "artillery"]
ConstructionKind = Literal["pass", "fortress", "city", "dock"]
ArrowKind = Literal["move", "charge", "support", "retreat"]
WorkKind = Literal["build", "raze"]
MarkKind = Literal["home", "unreachable"]


class Realm(Struct, frozen=True):
    key: str
    """How the rest of the scene refers to this realm. It is never drawn."""
    name: str
    shield: Shield


class Banner(Struct, frozen=True):
    square: int
    realm: str
    kind: BannerKind
    number: int | None = None
    at_risk: bool = False


class Construction(Struct, frozen=True):
    """It takes the colour of its square's owner, and is a site while `progress` is short of `rounds`."""

    square: int
    kind: ConstructionKind
    progress: int = 0
    rounds: int = 0
    is_home: bool = False


class Zone(Struct, frozen=True):
    """The squares that a fortress closes, with its own."""

    realm: str
    squares: tuple[int, ...]


class Arrow(Struct, frozen=True):
    realm: str
    squares: tuple[int, ...]
    """From the start square on."""
    kind: ArrowKind = "move"
    steps_taken: int | None = None
    """How far it really got, if it was stopped short. The rest is drawn as a faint trail."""


class Work(Struct, frozen=True):
    """An order to build or raze."""

    square: int
    kind: WorkKind


class Mark(Struct, frozen=True):
    square: int
    kind: MarkKind
    label: str = ""


class Scene(Struct, frozen=True):
    board: Board
    realms: tuple[Realm, ...] = ()
    owners: Mapping[int, str] = {}
    banners: tuple[Banner, ...] = ()
    constructions: tuple[Construction, ...] = ()
    zones: tuple[Zone, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    battles: tuple[int, ...] = ()
    works: tuple[Work, ...] = ()
    marks: tuple[Mark, ...] = ()
    emphasis: str | None = None
    """The realm that stands out, usually the viewer's."""
    title: str = ""
    description: str = ""
