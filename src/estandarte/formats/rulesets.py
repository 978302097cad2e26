"""Rulesets given as changes to another."""

from collections.abc import Mapping
from typing import Any

import msgspec

from estandarte.campaign.ruleset import Ruleset
from estandarte.formats.documents import Path, convert


def amended(base: Ruleset, changes: Mapping[str, Any], at: Path = ()) -> Ruleset:
    """`changes` may give any part of a table, such as `{"banners": {"scout": {"budget": 5}}}`."""
    return convert(_merged(msgspec.json.decode(msgspec.json.encode(base)), changes), Ruleset, at)


def _merged(base: Any, changes: Any) -> Any:
    if isinstance(base, dict) and isinstance(changes, Mapping):
        return base | {key: _merged(base.get(key), change) for key, change in changes.items()}
    return changes
