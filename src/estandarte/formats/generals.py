"""Generals boards and positions, read from files and checked."""

import difflib
import re
from collections.abc import Collection
from functools import cache
from importlib.resources import files
from typing import Annotated, Literal

from msgspec import Meta, Struct

from estandarte.formats.documents import (
    SCRIPT_LIMITS,
    UPLOAD_LIMITS,
    DocumentLimits,
    Misplaced,
    Path,
    locating,
    read_document,
)
from estandarte.generals.board import ENEMY, HEIGHT, SIDES, WIDTH, Board, Look, Road, Side, Spot, walk
from estandarte.generals.state import Army, Holding, Rules, State
from estandarte.i18n import _

SHIPPED_BOARDS = ("vega", "sierra")
MAX_PLACES = 500
MAX_NAME = 60

Name = str | int  # YAML reads a place called 7 as a number
Regiments = Annotated[int, Meta(ge=0)]
Across = Annotated[int, Meta(ge=0, le=WIDTH)]
Down = Annotated[int, Meta(ge=0, le=HEIGHT)]


class _Strict(Struct, forbid_unknown_fields=True):
    pass


class BasesFile(_Strict):
    red: Name
    blue: Name


class SpotFile(_Strict):
    x: Across
    y: Down
    look: Look = "tower"


class BoardFile(_Strict):
    supply: list[list[Name]]
    bases: BasesFile
    roads: list[list[Name]] = []
    buildings: list[Name] = []
    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    places: dict[str, SpotFile] = {}
    river: Annotated[list[tuple[Across, Down]], Meta(max_length=50)] = []
    scenery: Literal["woods", "mountains"] = "woods"


class HoldingFile(_Strict):
    owner: Side
    regiments: Regiments = 0


class ArmyFile(_Strict):
    at: Name
    regiments: Regiments


class PositionFile(_Strict):
    board: BoardFile
    turn: Side
    held: dict[str, HoldingFile] = {}
    armies: dict[str, ArmyFile] = {}


@cache
def shipped_board(name: str) -> Board:
    return read_board((files("estandarte.generals") / "boards" / f"{name}.yaml").read_bytes())


def read_board(content: bytes, limits: DocumentLimits = UPLOAD_LIMITS) -> Board:
    file = read_document(content, BoardFile, limits)
    with locating(content):
        return _board(file, ())


def read_position(content: bytes) -> State:
    """The state just before the turn of `state.side` begins. A general given no regiments is back in the base."""
    file = read_document(content, PositionFile, SCRIPT_LIMITS)
    with locating(content):
        return _position(file)


def _position(file: PositionFile) -> State:
    board = _board(file.board, ("board",))
    held = _held(file, board)
    armies: list[Army] = []
    for name, entry in file.armies.items():
        army = _army(name, entry, board)
        _check_no_enemy(army, armies, held, ("armies", name, "at"))
        armies.append(army)
    armies.sort(key=lambda army: (army.side, army.number))
    return State(board, Rules(), held, tuple(armies), phase="turn", side=file.turn)


def _board(file: BoardFile, at: Path) -> Board:
    supply, roads = _roads(file.supply, (*at, "supply")), _roads(file.roads, (*at, "roads"))
    for ends, (road, index) in roads.items():
        if ends in supply:
            cause = _("%(one)s to %(other)s is already a supply route; “roads” are those that carry no supply")
            raise Misplaced((*at, "roads", index), cause % {"one": road[0], "other": road[1]})
    places = {place for ends in supply | roads for place in ends}
    if len(places) > MAX_PLACES:
        raise Misplaced(at, _("a board has at most %(limit)d places") % {"limit": MAX_PLACES})
    bases = {side: _known(getattr(file.bases, side), places, (*at, "bases", side)) for side in SIDES}
    if bases["red"] == bases["blue"]:
        raise Misplaced((*at, "bases"), _("the two bases must be different places"))
    buildings = [_known(name, places, (*at, "buildings", index)) for index, name in enumerate(file.buildings)]
    board = Board(
        supply=tuple(road for road, _index in supply.values()),
        roads=tuple(road for road, _index in roads.values()),
        buildings=tuple(dict.fromkeys([*buildings, *bases.values()])),
        bases=bases,
        name=file.name,
        spots={
            _known(name, places, (*at, "places", name)): Spot(spot.x, spot.y, spot.look)
            for name, spot in file.places.items()
        },
        river=tuple(file.river),
        scenery=file.scenery,
    )
    _check_joined(board, at)
    if board.spots and (missing := sorted(places - set(board.spots))):
        raise Misplaced((*at, "places"), _("“%(place)s” has no position") % {"place": missing[0]})
    return board


def _roads(pairs: list[list[Name]], at: Path) -> dict[frozenset[str], tuple[Road, int]]:
    """Each road once, by its ends, with its place in the list."""
    roads: dict[frozenset[str], tuple[Road, int]] = {}
    for index, pair in enumerate(pairs):
        ends = [str(end).strip() for end in pair]
        if len(ends) != 2 or ends[0] == ends[1]:
            raise Misplaced((*at, index), _("a road joins two different places, as in [Mill, Farm]"))
        if not all(0 < len(end) <= MAX_NAME and end.isprintable() for end in ends):
            cause = _("a place's name is 1 to %(limit)d printable characters") % {"limit": MAX_NAME}
            raise Misplaced((*at, index), cause)
        roads.setdefault(frozenset(ends), ((ends[0], ends[1]), index))
    return roads


def _known(name: Name, places: Collection[str], at: Path) -> str:
    place = str(name).strip()
    if place in places:
        return place
    if close := difflib.get_close_matches(place[:MAX_NAME], sorted(places), n=1):
        cause = _("no road leads to “%(place)s”; did you mean “%(close)s”?")
        raise Misplaced(at, cause % {"place": place, "close": close[0]})
    raise Misplaced(at, _("no road leads to “%(place)s”") % {"place": place})


def _check_joined(board: Board, at: Path) -> None:
    for base in board.bases.values():
        supplied = walk(board.supply_neighbours, base)
        for building in board.buildings:
            if building not in supplied:
                cause = _("no supply route joins “%(building)s” to the base “%(base)s”")
                raise Misplaced((*at, "supply"), cause % {"building": building, "base": base})
    if apart := sorted(set(board.neighbours) - set(walk(board.neighbours, board.bases["red"]))):
        raise Misplaced((*at, "roads"), _("“%(place)s” cannot be reached from the bases") % {"place": apart[0]})


def _held(file: PositionFile, board: Board) -> dict[str, Holding]:
    held = {board.bases[side]: Holding(side) for side in SIDES}
    for name, entry in file.held.items():
        place = _known(name, board.neighbours, ("held", name))
        if place not in board.buildings:
            raise Misplaced(("held", name), _("“%(place)s” is not a building") % {"place": place})
        if place == board.bases[ENEMY[entry.owner]]:
            cause = _("“%(place)s” is the other side's base: had it fallen, the game would be over")
            raise Misplaced(("held", name, "owner"), cause % {"place": place})
        held[place] = Holding(entry.owner, entry.regiments)
    return held


def _army(name: str, entry: ArmyFile, board: Board) -> Army:
    if not (parts := re.fullmatch(r"(red|blue)\.([1-9][0-9]{0,8})", name)):
        raise Misplaced(("armies", name), _("a general is named by side and number, as in red.1 or blue.2"))
    side: Side = "red" if parts[1] == "red" else "blue"
    place = _known(entry.at, board.neighbours, ("armies", name, "at"))
    return Army(side, int(parts[2]), place if entry.regiments else board.bases[side], entry.regiments)


def _check_no_enemy(army: Army, earlier: list[Army], held: dict[str, Holding], at: Path) -> None:
    if army.at in held and held[army.at].owner != army.side:
        cause = _("“%(place)s” belongs to the other side: a general there would have captured it or been driven out")
        raise Misplaced(at, cause % {"place": army.at})
    if any(other.at == army.at and other.side != army.side for other in earlier):
        cause = _("both sides have generals at “%(place)s”: their battle would have been fought already")
        raise Misplaced(at, cause % {"place": army.at})
