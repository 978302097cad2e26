"""Speaking to a Discord webhook. Its address is a secret, so no exception or log line that leaves here holds it."""

import json
import math
import re
from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta
from enum import StrEnum
from importlib.metadata import version
from typing import NamedTuple

import requests
from django.conf import settings

from estandarte.web.notices.markup import PICTURE, Message

DISCORD = {f"https://{edition}{name}.com" for edition in ("", "ptb.", "canary.") for name in ("discord", "discordapp")}
PICTURE_BYTES = 10 * 1024 * 1024
PATIENCE_SECONDS = 20.0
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


class Answer(NamedTuple):
    trouble: Trouble | None = None
    pause: timedelta | None = None  # that Discord asks for before the next message


def is_allowed(address: str, other_origins: Collection[str] = ()) -> bool:
    match = _ADDRESS.fullmatch(address)
    return match is not None and (match[1] in DISCORD or match[1] in other_origins)


def send(address: str, message: Message, picture: bytes | None, site: str) -> Answer:
    if not is_allowed(address, settings.WEBHOOK_ORIGINS):
        return Answer(Trouble.NOT_ALLOWED)
    if picture and len(picture) > PICTURE_BYTES:
        picture = None
    try:
        response = requests.post(
            address,
            params={"wait": "true"},  # or a message that Discord loses would look sent
            headers={"User-Agent": f"DiscordBot ({site}, {version('estandarte')})"},
            json=None if picture else message,
            data={"payload_json": json.dumps(message)} if picture else None,
            files={"files[0]": (PICTURE, picture, "image/png")} if picture else None,
            timeout=PATIENCE_SECONDS,
            allow_redirects=False,
        )
    except requests.RequestException:
        return Answer(Trouble.UNREACHABLE)
    if response.status_code == 413 and picture:
        return send(address, message, None, site)
    return _answer(response)


def _answer(response: requests.Response) -> Answer:
    status, headers = response.status_code, response.headers
    if 200 <= status < 300:
        spent = headers.get("X-RateLimit-Remaining") == "0"
        return Answer(pause=_span(headers.get("X-RateLimit-Reset-After")) if spent else None)
    if status == 429:
        asked = None
        with suppress(ValueError, LookupError, TypeError):  # Discord's gateway answers in HTML
            asked = _span(response.json()["retry_after"])
        return Answer(Trouble.BUSY, asked or _span(headers.get("Retry-After")) or USUAL_PAUSE)
    if status in (401, 404):
        return Answer(Trouble.GONE)
    return Answer(Trouble.UNREACHABLE if status == 408 or status >= 500 else Trouble.REFUSED)


def _span(seconds: str | float | None) -> timedelta | None:
    try:
        number = float(seconds or 0)
    except ValueError:
        return None
    if math.isnan(number) or number <= 0:
        return None
    return timedelta(seconds=min(number, LONGEST_PAUSE.total_seconds()))
