"""The file that `campaign play` reads."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from estandarte.campaign.founding import Founder
from estandarte.campaign.orders import Order, parse_order
from estandarte.campaign.ruleset import BannerKind, ConstructionKind, Ruleset
from estandarte.campaign.state import NO_HOME
from estandarte.cli.campaign.boards import BoardScript
from estandarte.cli.campaign.heroes import HeroesScript, Strict
from estandarte.formats.documents import Misplaced, Path

Whole = Annotated[int, Meta(ge=0, le=10**9)]
Square = Annotated[int, Meta(ge=-(10**9), le=10**9)]  # the engine says whether it is on the map
Fate = Literal["won", "lost", "drawn", "opponent_fled", "forfeited", "opponent_forfeited", "unplayed"]


class GeneralScript(Strict, frozen=True):
    home: Square = NO_HOME
    resources: Whole | None = None
    squares: tuple[Square, ...] = ()
    banners: tuple[str, ...] = ()
    constructions: dict[int, ConstructionKind] = {}
    captured: tuple[Square, ...] = ()
    allies: tuple[str, ...] = ()
    active: bool = True
    victories: Whole = 0
    mains_defeated: Whole = 0
    quest: str | None = None
    team: str = ""


class GameScript(Strict, frozen=True):
    by: str
    against: str | None = None  # None is an offer that nobody takes
    stake: Square | None = None
    result: Fate | None = None  # the challenger's
    early: bool = False
    answer: Literal["accepted", "declined", "withdrawn", "unanswered"] = "accepted"


class RoundScript(HeroesScript, frozen=True, rename={"raising": "raise"}):
    reactivate: tuple[str, ...] = ()
    teams: dict[str, str] = {}
    orders: dict[str, str] = {}
    pairings: tuple[tuple[str, ...], ...] | None = None
    reinforce: dict[str, Square] = {}
    results: dict[str, Fate] = {}
    survived: tuple[str, ...] = ()
    raising: dict[str, BannerKind] = {}
    narrative: dict[str, int] = {}
    close: bool = True
    games: tuple[GameScript, ...] = ()
    claims: dict[str, tuple[Square, ...]] = {}
    build: dict[str, str] = {}


class Script(BoardScript, frozen=True, kw_only=True):
    generals: dict[str, GeneralScript]
    rules: dict[str, Any] = {}
    rounds: tuple[RoundScript, ...] = ()


def read_founder(name: str, script: GeneralScript) -> Founder:
    at = ("generals", name)
    if not name.strip():
        raise Misplaced(at, "a general needs a name")
    banners = tuple(_read_banner(text, (*at, "banners", index)) for index, text in enumerate(script.banners))
    return Founder(
        name,
        script.home,
        script.resources,
        script.squares,
        banners,
        script.constructions,
        script.captured,
        script.allies,
        script.active,
        script.victories,
        script.mains_defeated,
        script.quest,
        team=script.team,
    )


def _read_banner(text: str, at: Path) -> tuple[BannerKind, int]:
    try:
        kind, square = text.lower().split()
        return BannerKind.of(kind), int(square)
    except ValueError:
        raise Misplaced(at, f"“{text}” is not a banner; write {' | '.join(BannerKind)}, then its square") from None


def read_order(text: str, rules: Ruleset, at: Path) -> Order:
    try:
        return parse_order(text, rules.constructions)
    except ValueError:
        kinds = "|".join(rules.constructions)
        forms = f"hold, move SQUARES, charge SQUARES, support SQUARES, build {kinds} or raze"
        raise Misplaced(at, f"“{text}” is not an order; write {forms}") from None
