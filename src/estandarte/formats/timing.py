"""Malifaux files: situations, odds questions, crews and scripts."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from ruamel.yaml import YAML

from estandarte.formats.documents import Misplaced, convert, located, read_document
from estandarte.i18n import _
from estandarte.refusal import Refusal
from estandarte.timing.crews import Crew, Data, Name, check_crew
from estandarte.timing.editions import EDITIONS, SECOND, AnyQuestion, Edition, edition_numbered
from estandarte.timing.encounter.state import Cards
from estandarte.timing.order import Reading

T = TypeVar("T")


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


def in_its_edition(data: object, shape: Callable[[Edition], type[T]]) -> tuple[Edition, T]:
    """A situation or a question in the shape of the edition that it names. One that names none is of the second."""
    number = data.get("edition") if isinstance(data, dict) else None
    edition = SECOND if number is None else edition_numbered(convert(number, int, ("edition",)))
    try:
        return edition, convert(data, shape(edition))
    except Misplaced as fault:
        for other in EDITIONS.values():
            if isinstance(data, dict) and _fits({**data, "edition": other.number}, shape(other)):
                cause = _("this is for edition %(other)s, and the edition here is %(number)s")
                raise Misplaced(fault.path, cause % {"other": other.number, "number": edition.number}) from None
        raise


def _fits(data: object, shape: type) -> bool:
    with suppress(Misplaced):
        convert(data, shape)
        return True
    return False


def read_question(data: object) -> tuple[Edition, AnyQuestion]:
    edition, question = in_its_edition(data, lambda edition: edition.question)
    return edition, edition.checked_question(question)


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
