"""A form carries the version of what it showed, and its action compares that under the lock."""

from hashlib import sha256

import msgspec

from estandarte.web.rejections import StaleVersion


def version_of(*shown: object) -> str:
    """A digest of plain values, dates and the engines' structs."""
    plain = msgspec.to_builtins(shown, str_keys=True, order="deterministic")  # the encoder cannot sort int keys
    return sha256(msgspec.json.encode(plain)).hexdigest()[:16]


def require_version(seen: str | None, current: str, reason: str = "") -> None:
    """`seen` is None from a caller that showed nothing, such as a job or a bot."""
    if seen is not None and seen != current:
        raise StaleVersion(reason)
