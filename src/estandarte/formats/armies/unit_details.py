"""A unit's size and equipment, from the text after its price and the lines under it."""

import re
from collections.abc import Sequence

from msgspec import Struct

from estandarte.formats.armies.text_lines import NUMBER, POINTS, Line, is_name
from estandarte.formats.text import fold

_OWN_PRICE = re.compile(rf" ?\[[^\[\]]*\]|(?: -)? ?\(\+?{NUMBER}(?: ?{POINTS})?\)(?: {POINTS})?")
_COUNTED = re.compile(r"(?:(?P<count>[0-9]{1,4})(?: ?[x×])? (?:with )?)?(?P<name>.*)")
_ITEM = re.compile(r"(?:\([^()]*\)|[^,])+")
# Labels of what is not equipment: the parts of a profile, and who joins whom.
_OTHER_LABEL = re.compile(
    r"categories|keywords|(?:special )?rules?|profiles?|abilit(?:y|ies)|unit|model|description|effect|"
    r"leader|leading|attached as",
    re.IGNORECASE,
)
# With no bullet, `Label: text` is as likely to be a rule, so only these are taken.
_EQUIPMENT_LABEL = re.compile(r"selections|enhancements?|\w+ traits?|artefacts?.*|spells?|prayers?", re.IGNORECASE)


class _Entry(Struct, eq=False):
    name: str
    count: int | None = None
    parts: "list[_Entry]" = []

    def __str__(self) -> str:
        return f"{self.count}× {self.name}" if self.count and self.count > 1 else self.name


def size_and_equipment(unit: str, count: int | None, options: str, lines: Sequence[Line]) -> tuple[int, list[str]]:
    """`count` is the size that stands before the unit's name, if any does."""
    listed, bulleted = _items(options), _outline(lines)
    models = set(_models(unit, listed, bulleted))
    size = count or sum(model.count or 1 for model in models) or 1
    totals: dict[str, int] = {}
    for entry in (*listed, *bulleted):
        bearers = (entry.count or 1) if entry in models else 0
        for item in entry.parts if bearers else _innermost(entry):
            totals[item.name] = totals.get(item.name, 0) + (item.count or bearers)
    return size, [str(_Entry(name, None if total == size else total)) for name, total in totals.items()]


def _innermost(entry: _Entry) -> list[_Entry]:
    """What was chosen under a label such as "Magic items", or else the entry."""
    return entry.parts or [entry]


def _items(text: str) -> list[_Entry]:
    """Nothing at all if any part of the text reads as a rule or a profile."""
    items = [item.strip() for item in _ITEM.findall(_OWN_PRICE.sub("", text)) if item.strip()]
    return [_entry(item) for item in items] if all(is_name(item) and ":" not in item for item in items) else []


def _entry(text: str) -> _Entry:
    found = _COUNTED.fullmatch(text)
    assert found
    return _Entry(found["name"], int(found["count"]) if found["count"] else None)


def _outline(lines: Sequence[Line]) -> list[_Entry]:
    """The outermost bullets, each with all that lies under it."""
    entries: list[_Entry] = []
    margin = next((line.indent for line in lines if line.bullet), 0)
    nested = False
    parent: _Entry | None = None
    for line in lines:
        if line.bullet:  # a line with none carries on the list above it
            nested = line.bullet == "◦" or line.bullet.count(".") > 1 or line.indent > margin
        found = _entries_in(line)
        if not (nested or re.match("[0-9]+ with ", line.text)):
            entries += found
            parent = found[-1] if found else None
        elif parent:
            parent.parts += [item for entry in found for item in _innermost(entry)]
        if not found and not line.bullet and line.text.endswith(":"):
            break  # a heading such as "Profiles:"
    return entries


def _entries_in(line: Line) -> list[_Entry]:
    label, colon, rest = _OWN_PRICE.sub("", line.text).partition(":")
    if not colon:
        return _items(label)
    if not line.bullet:
        return _items(rest) if _EQUIPMENT_LABEL.fullmatch(label) else []
    if _OTHER_LABEL.fullmatch(label) or not is_name(label):
        return []
    entry = _entry(label)
    entry.parts = _items(rest)
    return [entry] if entry.parts or entry.count else []


def _models(unit: str, listed: list[_Entry], bulleted: list[_Entry]) -> list[_Entry]:
    """Text does not say which entries are models. They are those that carry something, or are named as the unit is."""
    counted = [entry for entry in bulleted if entry.count]
    if not any(entry.parts for entry in counted):
        named = set(_stems(unit))
        counted = [entry for entry in (*listed, *counted) if entry.count and named & set(_stems(entry.name)[-1:])]
    named = {stem for name in (unit, *(entry.name for entry in counted)) for stem in _stems(name)}
    leaders = [entry for entry in bulleted if not entry.count and entry.parts and named & set(_stems(entry.name))]
    return counted + leaders


def _stems(name: str) -> list[str]:
    """The words of a name, alike in singular and plural."""
    words = re.findall(r"\w{3,}", fold(re.sub(r" (?:w/|with |\().*", "", name)))
    return [re.sub("(?:ies|ves|es|[sezyf])$", "", word.replace("men", "man")) for word in words]
