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

_ADDRESS = re.compile(r"(https?://[^/]+)/api(?:/v\d+)?/webhooks/\d+/[\w-]+/?(?:\?thread_id=\d+)?", re.ASCII)


class Trouble(StrEnum):
    """Stored with the channel. The first two pass by themselves, and the rest wait for a director."""

    BUSY = "busy"
    UNREACHABLE = "unreachable"
    GONE = "gone"
    REFUSED = "refused"
    NOT_ALLOWED = "not_allowed"


STOPPING = (Trouble.GONE, Trouble.REFUSED, Trouble.NOT_ALLOWED)


class Reply(NamedTuple):
    trouble: Trouble | None = None
    pause: timedelta | None = None  # that Discord asks for before the next message


def is_allowed(address: str, other_origins: Collection[str] = ()) -> bool:
    match = _ADDRESS.fullmatch(address)
    return match is not None and (match[1] in DISCORD or match[1] in other_origins)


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
    if status in (401, 404):
        return Reply(Trouble.GONE)
    return Reply(Trouble.UNREACHABLE if status == 408 or status >= 500 else Trouble.REFUSED)


def _span(seconds: str | float | None) -> timedelta | None:
    try:
        number = float(seconds or 0)
    except ValueError:
        return None
    if math.isnan(number) or number <= 0:
        return None
    return timedelta(seconds=min(number, LONGEST_PAUSE.total_seconds()))
