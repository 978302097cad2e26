"""What a webhook's address looks like, what it is sent, and what its replies mean."""

import json
import math
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from estandarte.formats.discord.markup import PICTURE, Message

DISCORD = {f"https://{edition}{name}.com" for edition in ("", "ptb.", "canary.") for name in ("discord", "discordapp")}
PICTURE_BYTES = 10 * 1024 * 1024
USUAL_PAUSE = timedelta(seconds=30)
LONGEST_PAUSE = timedelta(days=7)

_ADDRESS = re.compile(r"(https?://[^/]+)/api(?:/v\d+)?(/webhooks/\d+/[\w-]+/?(?:\?thread_id=\d+)?)", re.ASCII)


class Trouble(StrEnum):
    """Stored with the channel. The first two pass by themselves, and the rest wait for a director."""

    BUSY = "busy"
    UNREACHABLE = "unreachable"
    GONE = "gone"
    REFUSED = "refused"
    NOT_ALLOWED = "not_allowed"
    CHANNEL_GONE = "channel_gone"
    FORUM = "forum"
    THREAD_LOCKED = "thread_locked"
    FILTERED = "filtered"
    TOO_LARGE = "too_large"


STOPPING = tuple(trouble for trouble in Trouble if trouble not in (Trouble.BUSY, Trouble.UNREACHABLE))

# Discord's JSON error codes, which say more than the status.
_TROUBLE_OF_CODE = {
    10003: Trouble.CHANNEL_GONE,
    10015: Trouble.GONE,
    40005: Trouble.TOO_LARGE,
    50027: Trouble.GONE,
    50045: Trouble.TOO_LARGE,
    160005: Trouble.THREAD_LOCKED,
    200000: Trouble.FILTERED,
    220001: Trouble.FORUM,
    240000: Trouble.FILTERED,
}
_TROUBLE_OF_STATUS = {401: Trouble.GONE, 404: Trouble.GONE, 408: Trouble.UNREACHABLE, 413: Trouble.TOO_LARGE}


class Reply(NamedTuple):
    trouble: Trouble | None = None
    pause: timedelta | None = None  # that Discord asks for before the next message


def is_allowed(address: str, other_origins: Collection[str] = ()) -> bool:
    match = _ADDRESS.fullmatch(address)
    return match is not None and (match[1] in DISCORD or match[1] in other_origins)


def versioned(address: str) -> str:
    """The address that Discord hands out has no version, which means v6, whose waits are in milliseconds."""
    return _ADDRESS.sub(r"\1/api/v10\2", address)


def request_body(message: Message, picture: bytes | None) -> dict[str, Any]:
    """As arguments for `requests`. A picture that is too large is left out."""
    if not picture or len(picture) > PICTURE_BYTES:
        return {"json": message}
    return {"data": {"payload_json": json.dumps(message)}, "files": {"files[0]": (PICTURE, picture, "image/png")}}


def read_reply(status: int, headers: Mapping[str, str], body: bytes) -> Reply:
    if 200 <= status < 300:
        spent = headers.get("X-RateLimit-Remaining") == "0"
        return Reply(pause=_span(headers.get("X-RateLimit-Reset-After")) if spent else None)
    if status == 429:
        asked = None
        with suppress(ValueError, LookupError, TypeError):  # Discord's gateway answers in HTML
            asked = _span(json.loads(body)["retry_after"])
        return Reply(Trouble.BUSY, asked or _span(headers.get("Retry-After")) or USUAL_PAUSE)
    if status >= 500:
        return Reply(Trouble.UNREACHABLE)
    with suppress(ValueError, LookupError, TypeError):
        return Reply(_TROUBLE_OF_CODE[json.loads(body)["code"]])
    return Reply(_TROUBLE_OF_STATUS.get(status, Trouble.REFUSED))


def _span(seconds: str | float | None) -> timedelta | None:
    try:
        number = float(seconds or 0)
    except ValueError:
        return None
    if math.isnan(number) or number <= 0:
        return None
    return timedelta(seconds=min(number, LONGEST_PAUSE.total_seconds()))
