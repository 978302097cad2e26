"""The quick tracker's score sheet: named cells, each with the latest value that any phone wrote in it.

Copies of a sheet can be merged in any order and any number of times, so a phone may be out of reach for a whole game.
Two players who both note the same wound write the same value, and it counts once.
"""

import re
from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta

from estandarte.refusal import Refusal
from estandarte.timing.cards import DECK
from estandarte.timing.editions import EDITIONS

MAX_CELLS = 3000
MAX_MODELS = 30  # in a crew; two phones that add some while apart may pass it
MAX_NAME = 60
MAX_TOKEN_NAME = 24
MAX_COUNT = 99

Stamp = Annotated[int, Meta(ge=0, lt=2**52)]  # a script can add to it and stay exact


class Cell(NamedTuple):
    time: Stamp  # the writer's clock, or later than all that it had seen
    writer: Stamp  # a random number, to settle equal times
    value: int | str


Sheet = dict[str, Cell]

_Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
_Name = Annotated[str, Meta(max_length=MAX_NAME)]
_MODEL = "model/[01]/[a-z0-9]{1,24}"
# "activated" and "seen" hold the turn in which it happened, so a new turn readies every model and refills the decks.
_VALUES: dict[str, Any] = {
    "edition": int,
    "turn": Annotated[int, Meta(ge=1, le=MAX_COUNT)],
    "side/[01]/name": _Name,
    "side/[01]/(points|stones)": _Count,
    f"side/[01]/seen/({'|'.join(DECK)})": _Count,
    f"{_MODEL}/name": _Name,  # empty once it is taken off the list
    f"{_MODEL}/(health|damage|activated|out)": _Count,
    f"{_MODEL}/token/.{{1,{MAX_TOKEN_NAME}}}": _Count,
}


def checked(sheet: Sheet) -> Sheet:
    _check_size(sheet)
    for name, cell in sheet.items():
        if not _fits(name, cell.value):
            raise Refusal("bad_tracker_cell", name=name[:MAX_NAME])
    return sheet


def merged(ours: Mapping[str, Cell], theirs: Mapping[str, Cell]) -> Sheet:
    newer = {name: cell for name, cell in theirs.items() if name not in ours or cell[:2] > ours[name][:2]}
    _check_size(sheet := {**ours, **newer})
    return sheet


def _fits(name: str, value: int | str) -> bool:
    kind = next((kind for pattern, kind in _VALUES.items() if re.fullmatch(pattern, name)), None)
    if kind is None:
        return False
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError:
        return False
    return name != "edition" or value in EDITIONS


def _check_size(sheet: Sheet) -> None:
    if len(sheet) > MAX_CELLS:
        raise Refusal("tracker_full", limit=MAX_CELLS)
