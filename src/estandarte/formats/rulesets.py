"""Rulesets as files, and as changes to another."""

import difflib
from collections.abc import Mapping
from typing import Any, Literal

import msgspec

from estandarte.campaign.ruleset import KIND_TABLES, Ruleset
from estandarte.formats.documents import (
    UPLOAD_LIMITS,
    DocumentLimits,
    Misplaced,
    Path,
    convert,
    locating,
    read_document,
    unknown_key,
)
from estandarte.formats.errors import BadInput
from estandarte.i18n import _

FORMAT = "estandarte-ruleset"
VERSION: Literal[1] = 1


def amended(base: Ruleset, changes: Mapping[str, Any], at: Path = ()) -> Ruleset:
    """`changes` may give any part of a table, such as `{"banners": {"scout": {"budget": 5}}}`."""
    for table in KIND_TABLES:
        _check_spelling(getattr(base, table), changes.get(table), (*at, table))
    return convert(_merged(msgspec.json.decode(msgspec.json.encode(base)), changes), Ruleset, at)


def _check_spelling(table: Mapping[str, msgspec.Struct], rows: object, at: Path) -> None:
    """Part of a row, under an id that is nearly a known one, is a slip and not a new row."""
    needed = {field.name for row in table.values() for field in msgspec.structs.fields(row) if field.required}
    for key, row in rows.items() if isinstance(rows, Mapping) else ():
        is_partial = key not in table and isinstance(row, Mapping) and not needed <= row.keys()
        if is_partial and difflib.get_close_matches(key.lower(), table):
            raise Misplaced((*at, key), unknown_key(key, list(table)))


def _merged(base: Any, changes: Any) -> Any:
    if isinstance(base, dict) and isinstance(changes, Mapping):
        return base | {key: _merged(base.get(key), change) for key, change in changes.items()}
    return changes


class _Envelope(msgspec.Struct):
    """Read first and leniently, so that a newer file is told from a faulty one."""

    format: object = None
    version: object = None


class _File(msgspec.Struct, forbid_unknown_fields=True):
    format: str
    version: Literal[1]
    rules: dict[str, Any] = {}


def write_ruleset(rules: Ruleset) -> bytes:
    """Every figure is written out, so the file means the same if a later release changes a default."""
    file = _File(FORMAT, VERSION, msgspec.to_builtins(rules))
    return msgspec.json.format(msgspec.json.encode(file)) + b"\n"


def read_ruleset(content: bytes, limits: DocumentLimits = UPLOAD_LIMITS) -> Ruleset:
    """JSON or YAML. What the file leaves out keeps its default."""
    found = read_document(content, object, limits)
    envelope = convert(found, _Envelope) if isinstance(found, dict) else _Envelope()
    if envelope.format != FORMAT:
        raise BadInput(_("This is not a ruleset file. Export one from a league's rules page."))
    if isinstance(envelope.version, int) and envelope.version > VERSION:
        raise BadInput(_("This ruleset comes from a newer version of Estandarte. Update this server to read it."))
    with locating(content):
        return amended(Ruleset(), convert(found, _File).rules, ("rules",))
