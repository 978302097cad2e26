"""What a map shows. A scene knows nothing of the rules: whoever builds one decides what its viewer may see."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from estandarte.campaign.board import Board
from estandarte.campaign.kinds import Icon
from estandarte.campaign.state import PlaceDetails
from estandarte.cartography.geometry import Geometry, geometry_of
from estandarte.cartography.heraldry import Shield
from estandarte.cartography.layout import FittedGrid, Layout
from estandarte.cartography.looks import Look

ArrowKind = Literal["move", "charge", "support", "retreat"]
WorkKind = Literal["build", "raze"]
MarkKind = Literal["home", "unreachable", "stake", "claim"]


class Team(Struct, frozen=True):
    key: str
    name: str
    tint: str


class Realm(Struct, frozen=True):
    key: str
    """How the rest of the scene refers to this realm. It is never drawn."""
    name: str
    shield: Shield
    team: Team | None = None
    """Realms of one team have its colour, and each keeps its shield."""


def tints_of(realms: Iterable[Realm]) -> dict[str, str]:
    return {realm.key: (realm.team or realm.shield).tint for realm in realms}


def teams_of(realms: Iterable[Realm]) -> dict[Team, list[str]]:
    """Each with the keys of its realms."""
    teams: dict[Team, list[str]] = {}
    for realm in realms:
        if realm.team:
            teams.setdefault(realm.team, []).append(realm.key)
    return dict(sorted(teams.items(), key=lambda item: item[0].name.casefold()))


class Banner(Struct, frozen=True):
    square: int
    realm: str
    kind: str
    """The key of its sign in the legend."""
    number: int | None = None
    at_risk: bool = False
    icon: Icon | None = None


class Construction(Struct, frozen=True):
    """It takes the colour of its square's owner, and is a site while `progress` is short of `rounds`."""

    square: int
    kind: str
    """The key of its sign in the legend."""
    progress: int = 0
    rounds: int = 0
    is_home: bool = False
    icon: Icon | None = None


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


class Landmark(Struct, frozen=True):
    """A place with a name, or worth something of its own."""

    square: int
    name: str = ""
    renown: int = 0
    income: int = 0


class Backdrop(Struct, frozen=True):
    """A picture in place of the drawn terrain. It is stretched to the layout's size, so any copy of it will do."""

    address: str
    size: tuple[int, int]
    sharper: tuple[tuple[int, str], ...] = ()
    """Larger copies for a page to fetch on zooming in: past how many pixels a side each is due, and its address."""

    @property
    def sharper_text(self) -> str:
        return ",".join(f"{side} {address}" for side, address in self.sharper)

    @classmethod
    def embedded(cls, content: bytes, content_type: str, size: tuple[int, int]) -> "Backdrop":
        """For a poster, which must hold its picture."""
        return cls(f"data:{content_type};base64,{b64encode(content).decode()}", size)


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
    layout: Layout | None = None
    backdrop: Backdrop | None = None
    landmarks: tuple[Landmark, ...] = ()
    political: bool = False
    """Which view a file has. On a page, the zoom and the reader choose."""
    looks: tuple[Look, ...] = ()

    @property
    def is_listed(self) -> bool:
        """Regions with no layout are cards, and have no geometry."""
        return self.layout is None and not self.board.shape.is_grid

    @property
    def geometry(self) -> Geometry:
        if self.layout is None and self.backdrop and self.board.shape.is_grid:
            return geometry_of(self.board, FittedGrid.covering(self.board, self.backdrop.size))
        return geometry_of(self.board, self.layout)


def landmarks_of(places: Mapping[int, PlaceDetails], names: Mapping[int, str] | None = None) -> tuple[Landmark, ...]:
    """`names` cover the places' own."""
    found = {square: Landmark(square, place.name, place.renown, place.income) for square, place in places.items()}
    for square, name in (names or {}).items():
        if square not in found or found[square].name != name:
            found[square] = replace(found.get(square) or Landmark(square), name=name)
    return tuple(found.values())
