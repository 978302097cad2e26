"""A Malifaux referee's situation as part of a link."""

import base64
import zlib

import msgspec

from estandarte.formats.errors import BadInput
from estandarte.formats.timing import in_its_edition
from estandarte.refusal import Refusal
from estandarte.timing.editions import EDITIONS
from estandarte.timing.referee import AnySituation

MAX_LINK = 16_000
MAX_UNPACKED = 40_000
LIMITS = {"models": 20, "steps": 10, "effects": 30}


def packed(situation: AnySituation) -> str:
    """The file format of `timing order`, as JSON, deflated."""
    content = msgspec.json.encode({**msgspec.to_builtins(situation), "edition": situation.edition})
    return base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


def unpacked(text: str) -> AnySituation | None:
    """None if the link is damaged or cut short."""
    try:
        content = zlib.decompressobj().decompress(base64.urlsafe_b64decode(text[:MAX_LINK] + "=="), MAX_UNPACKED)
        _edition, situation = in_its_edition(msgspec.json.decode(content), lambda edition: edition.situation)
        return within_limits(situation)
    except (ValueError, RecursionError, zlib.error, msgspec.DecodeError, BadInput, Refusal):
        return None


def within_limits(situation: AnySituation) -> AnySituation:
    for key, limit in LIMITS.items():
        if len(getattr(situation, key)) > limit:
            raise Refusal("too_many", limit=limit)
    return EDITIONS[situation.edition].checked_situation(situation)
