"""A Malifaux referee's situation as part of a link."""

import base64
import zlib

import msgspec

from estandarte.refusal import Refusal
from estandarte.timing.order import Situation
from estandarte.timing.referee import checked

MAX_LINK = 16_000
MAX_UNPACKED = 40_000
LIMITS = {"models": 20, "steps": 10, "effects": 30}


def packed(situation: Situation) -> str:
    """The file format of `timing order`, as JSON, deflated."""
    return base64.urlsafe_b64encode(zlib.compress(msgspec.json.encode(situation))).decode().rstrip("=")


def unpacked(text: str) -> Situation | None:
    """None if the link is damaged or cut short."""
    try:
        content = zlib.decompressobj().decompress(base64.urlsafe_b64decode(text[:MAX_LINK] + "=="), MAX_UNPACKED)
        return within_limits(msgspec.json.decode(content, type=Situation))
    except (ValueError, zlib.error, msgspec.DecodeError, Refusal):
        return None


def within_limits(situation: Situation) -> Situation:
    for key, limit in LIMITS.items():
        if len(getattr(situation, key)) > limit:
            raise Refusal("too_many", limit=limit)
    return checked(situation)
