"""Speaking to a Discord webhook. Its address is a secret, so no exception or log line that leaves here holds it."""

from importlib.metadata import version

import requests
from django.conf import settings

from estandarte.formats.discord.markup import Message
from estandarte.formats.discord.webhooks import Reply, Trouble, is_allowed, read_reply, request_body, versioned

PATIENCE_SECONDS = 20.0


def send(address: str, message: Message, picture: bytes | None, site: str) -> Reply:
    if not is_allowed(address, settings.WEBHOOK_ORIGINS):
        return Reply(Trouble.NOT_ALLOWED)
    try:
        response = requests.post(
            versioned(address),
            params={"wait": "true"},  # or a message that Discord loses would look sent
            headers={"User-Agent": f"DiscordBot ({site}, {version('estandarte')})"},
            timeout=PATIENCE_SECONDS,
            allow_redirects=False,
            **request_body(message, picture),
        )
    except requests.RequestException:
        return Reply(Trouble.UNREACHABLE)
    reply = read_reply(response.status_code, response.headers, response.content)
    return send(address, message, None, site) if reply.trouble is Trouble.TOO_LARGE and picture else reply
