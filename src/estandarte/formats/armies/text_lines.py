"""The lines of a pasted list: their bullets, their prices, and which of them hold rules."""

import re

from msgspec import Struct

from estandarte.formats.text import tidy

LONGEST_LINE = 2_000
LONGEST_LIST_TEXT = 200_000

NUMBER = r"(?:[0-9]{1,3}[., ][0-9]{3}|[0-9]{1,6}(?:[.,][0-9]{1,2})?)"
POINTS = r"(?i:pts?|points?|puntos?|ptos|punkte?|pkte?|punti)\b\.?"

_BULLET = re.compile(r"(?:\. )+|[•◦·▪] ?|[-–*] ")
_LONGEST_NAME_IN_WORDS = 12
# A full stop, a table, a roll to make, a distance, a die, or a row of figures.
_NOT_IN_A_NAME = re.compile(r"\w{4}[.;](?: |$)|\||(?<!\()\b[0-9]\+|[0-9][\"”″]|\b[0-9]?[Dd][36]\b|(?:\b[0-9]+\b\D+){3}")


class Line(Struct, frozen=True):
    text: str  # tidy, and without its bullet
    bullet: str
    indent: int


def split_lines(text: str) -> list[Line]:
    return [_line(raw[:LONGEST_LINE]) for raw in text.split("\n")]


def _line(raw: str) -> Line:
    text = tidy(raw)
    bullet = found[0] if (found := _BULLET.match(text)) else ""
    return Line(text.removeprefix(bullet), bullet.strip(), len(raw) - len(raw.lstrip()))


def to_number(text: str | None) -> float:
    """Reads 1200, 1.200, 1,200 and 1200,0 alike."""
    return float(re.sub(r"[., ](?=[0-9]{3})", "", text or "0").replace(",", "."))


def is_name(text: str) -> bool:
    """Whether this could name a unit or a piece of equipment, and so is no rule or profile."""
    return len(text.split()) <= _LONGEST_NAME_IN_WORDS and not _NOT_IN_A_NAME.search(text)
