"""YAML or JSON files read into typed values, with errors that name the line and the key."""

import difflib
import json
import re
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

import msgspec
from ruamel.yaml import YAML
from ruamel.yaml.composer import Composer
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import YAMLError
from ruamel.yaml.events import AliasEvent
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import ReaderError
from ruamel.yaml.scanner import Scanner

from estandarte.campaign.kinds import Kind
from estandarte.formats.errors import BadInput
from estandarte.formats.expectations import mismatch
from estandarte.formats.text import MAX_UPLOAD_BYTES, check_size, decode, excerpt, unfenced
from estandarte.i18n import _

T = TypeVar("T")
Path = tuple[str | int, ...]

MAX_DEPTH = 100
_LONGEST_KEY = 1024  # by YAML's specification
_LONE_MARK = re.compile(r"(?<!\S)[-?](?!\S)")  # how YAML begins an item, or a long key


class DocumentLimits(NamedTuple):
    """YAML is read a hundred times slower than JSON, and its aliases can make a small file enormous."""

    file_bytes: int
    yaml_bytes: int
    values: int  # with the keys


UPLOAD_LIMITS = DocumentLimits(1024 * 1024, 128 * 1024, 10_000)
SCRIPT_LIMITS = DocumentLimits(MAX_UPLOAD_BYTES, 512 * 1024, 2_000_000)  # for the command line, where nobody else waits


class Misplaced(BadInput):
    """A fault at a known path inside a document."""

    def __init__(self, path: Path, cause: str) -> None:
        place = "".join(f"[{part}]" if isinstance(part, int) else f".{excerpt(part, 80)}" for part in path).lstrip(".")
        super().__init__(f"{place}: {cause}" if place else cause)
        self.path = path


def read_document(content: bytes, shape: type[T], limits: DocumentLimits = UPLOAD_LIMITS) -> T:
    """Read a file into `shape`. Give structs `forbid_unknown_fields=True`, so that a misspelt key is an error."""
    check_size(content, limits.file_bytes)
    with locating(content):
        return convert(_parse(_text(content), limits), shape)


@contextmanager
def locating(content: bytes) -> Iterator[None]:
    """Add the line to any fault that is found at a path of this document."""
    try:
        yield
    except Misplaced as fault:
        raise located(content, fault) from None


def convert(value: object, shape: type[T], at: Path = ()) -> T:
    """Check plain data against `shape`. `at` is where the data sits in its document."""
    return _checked(_without_blanks(value, shape, at), shape, at)


def _without_blanks(value: object, shape: Any, at: Path) -> object:
    """A field with nothing after it takes its default. Any other key with no value is a slip, and must not vanish."""
    children = list(_children(value, shape, at))
    if isinstance(value, list) and children:
        return [_without_blanks(child, child_shape, (*at, key)) for key, child, child_shape in children]
    if isinstance(value, str) and (value.strip() in _choices(shape) or _is_kind(shape)):
        return value.strip()
    if not isinstance(value, dict):
        return value
    kept = dict(value)
    for key, child, child_shape in children:
        if child is not None:
            kept[key] = _without_blanks(child, child_shape, (*at, key))
        elif get_origin(_bare(shape)) not in (dict, Mapping):
            del kept[key]
        elif child_shape not in (Any, object):
            raise Misplaced((*at, key), _("this key has no value; note that inside { }, a comma ends a value"))
    return kept


def _checked(value: object, shape: type[T], at: Path) -> T:
    try:
        return msgspec.convert(value, shape, str_keys=True)
    except msgspec.ValidationError as error:
        for key, child, child_shape in _children(value, shape, at):
            _checked(child, child_shape, (*at, key))
        if _is_kind(shape):
            raise Misplaced(at, _not_an_id(value)) from None
        if choices := _choices(shape):
            cause = _("“%(value)s” is not one of %(choices)s")
            raise Misplaced(at, cause % {"value": excerpt(str(value)), "choices": ", ".join(choices)}) from None
        raise Misplaced(at, mismatch(value, shape) or excerpt(str(error), 200)) from None


def _text(content: bytes) -> str:
    """Pasting from a page or a chat brings a code fence, and hard spaces where YAML needs plain ones."""
    return unfenced(decode(content)).replace("\xa0", " ")


def _parse(text: str, limits: DocumentLimits) -> object:
    if not text.strip():
        raise BadInput(_("The file is empty."))
    try:
        try:
            value = _parse_json(text, limits)
        except json.JSONDecodeError:
            value = _parse_yaml(text, limits)
        return _plain(value, 0)
    except ReaderError as error:
        line, cause = text.count("\n", 0, error.position) + 1, _("there is a control character; delete it")
        raise BadInput(_("line %(line)d, %(fault)s") % {"line": line, "fault": cause}) from None
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = excerpt(getattr(error, "problem", None) or str(error), 200)
        if mark is None:
            raise BadInput(cause) from None
        if "'\\t'" in cause:
            cause = _("YAML is indented with spaces, not tabs")
        else:
            cause = _("check the quotes, brackets, keys and indentation here (%(cause)s)") % {"cause": cause}
        raise BadInput(_("line %(line)d, %(fault)s") % {"line": mark.line + 1, "fault": cause}) from None
    except RecursionError:
        raise too_deep() from None
    except (ValueError, TypeError, LookupError, AttributeError, AssertionError) as error:
        # What the YAML library lets through for an impossible date, number or tagged value.
        raise BadInput(_("A value cannot be read: %(cause)s") % {"cause": excerpt(str(error), 200)}) from None


def _parse_json(text: str, limits: DocumentLimits) -> object:
    if _marks_in(text) > limits.values:
        raise too_many_values(limits.values)
    return json.loads(text, object_pairs_hook=_without_repeats)


def _marks_in(text: str) -> int:
    """In JSON, every key or value follows one of these. Counting them is far quicker than reading."""
    return sum(map(text.count, ",:[{"))


def _parse_yaml(text: str, limits: DocumentLimits) -> object:
    if len(text) > limits.yaml_bytes:
        message = _("This is not JSON, and is over the limit of %(limit)d KB for YAML.")
        raise BadInput(message % {"limit": limits.yaml_bytes >> 10})
    if _marks_in(text) + len(_LONE_MARK.findall(text)) > limits.values:
        raise too_many_values(limits.values)
    with warnings.catch_warnings(action="ignore"):
        return _yaml_reader(limits).load(text)


def _yaml_reader(limits: DocumentLimits) -> YAML:
    reader = YAML(typ="safe", pure=True)
    reader.Constructor = _KeysAsWritten
    reader.Scanner = _ShallowScanner
    reader.Composer = _CountingComposer  # type: ignore[assignment]
    reader.composer.limit = limits.values
    return reader


class _ShallowScanner(Scanner):
    """For each token the library looks at a possible key in every open bracket, though the oldest decides."""

    def next_possible_simple_key(self) -> int | None:
        return next((key.token_number for key in self.possible_simple_keys.values()), None)

    def stale_possible_simple_keys(self) -> None:
        oldest = next(iter(self.possible_simple_keys.values()), None)
        if oldest and (oldest.line != self.reader.line or self.reader.index - oldest.index > _LONGEST_KEY):
            super().stale_possible_simple_keys()

    def fetch_flow_collection_start(self, *arguments: Any, **options: Any) -> None:
        if self.flow_level > MAX_DEPTH:
            raise too_deep()
        super().fetch_flow_collection_start(*arguments, **options)


class _CountingComposer(Composer):
    """Stops as soon as the limit is passed. An alias counts for all that it stands for."""

    limit: int

    def __init__(self, loader: YAML) -> None:
        super().__init__(loader)
        self._count = 0
        self._sizes: dict[int, int] = {}

    def compose_node(self, parent: Any, index: Any) -> Node:
        before, is_alias = self._count, self.parser.check_event(AliasEvent)
        node: Node = super().compose_node(parent, index)
        if is_alias and id(node) not in self._sizes:  # it is inside its own anchor
            raise too_deep()
        self._count = before + self._sizes.setdefault(id(node), self._count - before + 1)
        if self._count > self.limit:
            raise too_many_values(self.limit)
        return node


class _KeysAsWritten(SafeConstructor):
    """Otherwise a general called `007` would become 7, and one called `true` a truth value."""

    def flatten_mapping(self, node: Any) -> None:
        for key, _value in node.value:
            if isinstance(key, ScalarNode) and key.value != "<<":
                key.tag = "tag:yaml.org,2002:str"
        super().flatten_mapping(node)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for key, value in pairs:
        if key in mapping:
            raise BadInput(_("The key “%(key)s” is given twice.") % {"key": excerpt(key)})
        mapping[key] = value
    return mapping


def too_deep() -> BadInput:
    return BadInput(_("The file is nested more than %(limit)d levels deep.") % {"limit": MAX_DEPTH})


def too_many_values(limit: int) -> BadInput:
    return BadInput(_("The file holds more than %(limit)d values.") % {"limit": limit})


def _plain(value: object, depth: int) -> object:
    """A copy within the limits, with text for every key."""
    if depth > MAX_DEPTH:
        raise too_deep()
    if isinstance(value, dict):
        pairs = [(str(key), _plain(item, depth + 1)) for key, item in value.items()]
        _check_encodable("".join(map(str, value)))
        return _without_repeats(pairs)
    if isinstance(value, list):
        return [_plain(item, depth + 1) for item in value]
    if isinstance(value, str):
        _check_encodable(value)
    return value


def _check_encodable(text: str) -> None:
    text.encode()  # a lone surrogate could never be printed or stored


def _bare(shape: Any) -> Any:
    """A shape without its constraints or its `| None`."""
    origin, options = get_origin(shape), [option for option in get_args(shape) if option is not NoneType]
    if origin is Annotated or (origin in (Union, UnionType) and len(options) == 1):
        return _bare(options[0])
    return shape


def _is_kind(shape: Any) -> bool:
    return isinstance(_bare(shape), type) and issubclass(_bare(shape), Kind)


def _not_an_id(value: object) -> str:
    cause = _("“%(value)s” is not an id: write up to 40 lower-case letters, digits and dashes, with no accents")
    return cause % {"value": excerpt(str(value))}


def _choices(shape: Any) -> list[str]:
    shape = _bare(shape)
    if isinstance(shape, type) and issubclass(shape, StrEnum):
        return [] if _is_kind(shape) else list(shape)
    return [word for word in get_args(shape) if isinstance(word, str)] if get_origin(shape) is Literal else []


@cache
def _field_types(shape: type[msgspec.Struct]) -> Mapping[str, Any]:
    """msgspec evaluates a struct's annotations each time that it is asked."""
    return {field.encode_name: field.type for field in msgspec.structs.fields(shape)}


def _children(value: object, shape: Any, at: Path) -> Iterator[tuple[str | int, object, Any]]:
    """The parts of a value with their shapes. msgspec's own paths leave out the keys of mappings."""
    shape = _bare(shape)
    origin, arguments = get_origin(shape), get_args(shape)
    if isinstance(value, dict) and origin in (dict, Mapping):
        for key, item in value.items():
            if arguments[0] is int and not re.fullmatch(r"-?[0-9]+", key):
                raise Misplaced((*at, key), _("this key must be a whole number"))
            if _is_kind(arguments[0]):
                _checked(key, arguments[0], (*at, key))
            if (known := _choices(arguments[0])) and key not in known:
                raise Misplaced((*at, key), unknown_key(key, known))
            yield key, item, arguments[1]
    elif isinstance(value, list) and (origin in (list, set, frozenset) or arguments[-1:] == (...,)):
        yield from ((index, item, arguments[0]) for index, item in enumerate(value))
    elif isinstance(value, list) and origin is tuple and len(value) == len(arguments):
        yield from zip(range(len(value)), value, arguments, strict=True)
    elif isinstance(value, dict) and isinstance(shape, type) and issubclass(shape, msgspec.Struct):
        fields, config = _field_types(shape), shape.__struct_config__
        for key, item in value.items():
            if key in fields:
                yield key, item, fields[key]
            elif config.forbid_unknown_fields and key != config.tag_field:
                raise Misplaced((*at, key), unknown_key(key, list(fields)))


def unknown_key(key: str, known: list[str]) -> str:
    if close := difflib.get_close_matches(key.lower(), known, n=1):
        return _("unknown key; did you mean “%(key)s”?") % {"key": close[0]}
    return _("unknown key; the keys here are %(keys)s") % {"keys": ", ".join(known)}


def _line_of(text: str, path: Path) -> int | None:
    if len(text) > SCRIPT_LIMITS.yaml_bytes:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            node = _yaml_reader(SCRIPT_LIMITS).compose(text)
    except (BadInput, YAMLError, RecursionError):
        return None
    line = None
    for part in path:
        if isinstance(node, SequenceNode) and isinstance(part, int):
            found = [(item, item) for item in node.value[part : part + 1]]
        else:
            found = [pair for pair in node.value if pair[0].value == part] if isinstance(node, MappingNode) else []
        if not found:
            break
        key, node = found[0]
        line = key.start_mark.line + 1
    return line


def located(content: bytes, fault: Misplaced) -> BadInput:
    """A fault found after reading, with its line if the document has that place."""
    if line := _line_of(_text(content), fault.path):
        return BadInput(_("line %(line)d, %(fault)s") % {"line": line, "fault": fault})
    return fault
