"""Speaking to a Discord webhook. Its address is a secret, so no exception or log line that leaves here holds it."""

import json
from importlib.metadata import version

import requests
from django.conf import settings

from estandarte.formats.discord.markup import PICTURE, Message
from estandarte.formats.discord.webhooks import PICTURE_BYTES, Reply, Trouble, is_allowed, read_reply

PATIENCE_SECONDS = 20.0


def send(address: str, message: Message, picture: bytes | None, site: str) -> Reply:
    if not is_allowed(address, settings.WEBHOOK_ORIGINS):
        return Reply(Trouble.NOT_ALLOWED)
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
        return Reply(Trouble.UNREACHABLE)
    if response.status_code == 413 and picture:
        return send(address, message, None, site)
    return read_reply(response.status_code, response.headers, response.content)
