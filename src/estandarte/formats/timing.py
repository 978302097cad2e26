"""Malifaux files: situations, odds questions, crews and scripts."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec import Struct
from ruamel.yaml import YAML

from estandarte.formats.documents import Misplaced, located, read_document
from estandarte.refusal import Refusal
from estandarte.timing.crews import Crew, Data, Name, check_crew
from estandarte.timing.encounter.state import Cards
from estandarte.timing.order import Reading


class ScriptPlayer(Data, frozen=True):
    name: Name
    crew: Any  # a sample's name, a file's name, or the crew itself


class HandChange(Data, frozen=True):
    model: str | None = None
    wounds: int | None = None
    condition: str | None = None
    value: int = 1
    stones: int | None = None
    points: int | None = None
    action_points: int | None = None
    draw: bool = False
    discard: str | None = None
    concede: bool = False


class EncounterScript(Struct, frozen=True, forbid_unknown_fields=True):
    players: tuple[ScriptPlayer, ScriptPlayer]
    cards: Cards = "site"
    reading: Reading = "article"
    seed: int = 0
    decisions: tuple[dict[str, Any], ...] = ()


@contextmanager
def placing(content: bytes, word: Callable[[Refusal], str]) -> Iterator[None]:
    """Turn an engine's refusal of a document's values into bad input that names the line and the key."""
    try:
        yield
    except Misplaced as fault:
        raise located(content, fault) from None
    except Refusal as refusal:
        raise located(content, Misplaced(path_of(refusal), word(refusal))) from None


def path_of(refusal: Refusal) -> tuple[str | int, ...]:
    parts = re.findall(r"\[([0-9]{1,9})\]|([^.\[]+)", str(refusal.details.get("place", "")))
    return tuple(int(index) if index else key for index, key in parts)


def read_crew(content: bytes, word: Callable[[Refusal], str]) -> Crew:
    with placing(content, word):
        check_crew(crew := read_document(content, Crew))
    return crew


def crew_as_yaml(crew: Crew) -> str:
    yaml = YAML(typ="safe", pure=True)
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.width = 120
    text = io.StringIO()
    yaml.dump(msgspec.json.decode(msgspec.json.encode(crew)), text)
    return text.getvalue()
