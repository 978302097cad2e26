"""XML and JSON written by other programs, opened within the limits. Nothing that they name is ever fetched."""

import json
import re
from collections.abc import Iterable
from typing import TypeVar
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

import msgspec
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from estandarte.formats.documents import MAX_DEPTH, too_deep, too_many_values
from estandarte.formats.errors import BadInput
from estandarte.formats.text import excerpt
from estandarte.i18n import _

T = TypeVar("T")

MAX_ELEMENTS = 300_000  # XML elements, or JSON objects and lists


def is_xml(text: str) -> bool:
    return re.match(r"\s*<[?!A-Za-z]", text) is not None


def is_json(text: str) -> bool:
    """Also for JSON spoilt by a comment above it, which must be refused as JSON and not read as free text."""
    return re.match(r'\s*(?:(?://|/\*|#)[^\n]*\n\s*){0,20}(\{\s*(["\'}/]|$)|\[\s*[\[\]{"])', text) is not None


def check_elements(count: int) -> None:
    if count > MAX_ELEMENTS:
        raise too_many_values(MAX_ELEMENTS)


class _ShallowTree(TreeBuilder):
    """Builds elements without their namespaces, and stops at the limit of depth."""

    depth = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise too_deep()
        return super().start(tag.rpartition("}")[2], attributes)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag.rpartition("}")[2])


def parse_xml(text: str) -> Element:
    check_elements(text.count("<") - text.count("</"))
    body = text.lstrip()
    parser = DefusedXMLParser(target=_ShallowTree())
    try:
        parser.feed(body)
        root: Element = parser.close()
    except ParseError as error:
        raise _broken(error.position[0] + text.count("\n", 0, len(text) - len(body))) from None
    except DefusedXmlException:
        raise BadInput(_("The file declares XML entities, which are not accepted.")) from None
    return root


def parse_json(text: str) -> object:
    """The value of a JSON text, less its null members."""
    check_elements(text.count("{") + text.count("["))
    try:
        value = json.loads(text, strict=False, object_pairs_hook=_without_nulls)
    except json.JSONDecodeError as error:
        raise _broken(error.lineno) from None
    except RecursionError:
        raise too_deep() from None
    except ValueError:
        raise BadInput(_("The file holds a number that is too long to read.")) from None
    level: list[Iterable[object]] = [[value]]
    for _depth in range(MAX_DEPTH + 1):
        branches = (child for parent in level for child in parent if isinstance(child, dict | list))
        level = [branch.values() if isinstance(branch, dict) else branch for branch in branches]
        if not level:
            return value
    raise too_deep()


def _without_nulls(pairs: list[tuple[str, object]]) -> dict[str, object]:
    return {key: value for key, value in pairs if value is not None}


def _broken(line: int) -> BadInput:
    return BadInput(_("The file is damaged or cut short at line %(line)d. Export it again.") % {"line": line})


def pick(value: object, shape: type[T]) -> T:
    """Take from another program's data the fields that `shape` names, reading numbers written as text too."""
    try:
        return msgspec.convert(value, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        found = re.search(r"(?:field `(\w+)`)?(?: - at `\$\.?(.*)`)?$", str(error))
        place = ".".join(filter(None, reversed(found.groups()))) if found else ""
        message = _("The value of “%(place)s” is missing or impossible. Export the file again.")
        raise BadInput(message % {"place": excerpt(place, 200) or "$"}) from None
