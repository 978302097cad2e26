"""Speaking to a browser's push service. No exception or log line that leaves here holds a device's address."""

import json
import re
from datetime import timedelta
from hashlib import sha256
from urllib.parse import urlsplit

import requests
from django.conf import settings
from django.utils.http import parse_http_date_safe

from estandarte.web import clock
from estandarte.web.models import PushDevice
from estandarte.web.push import keys
from estandarte.web.push.topics import Push

PATIENCE_SECONDS = 10.0
_ENDPOINT = re.compile(r"(https?://[a-z0-9.:-]+)/[!-~]*")
_KNOWN_SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com"
    r"|([a-z0-9-]+\.)+(push\.apple\.com|push\.services\.mozilla\.com|notify\.windows\.com))"
)


def origin_of(endpoint: str) -> str:
    return found[1] if (found := _ENDPOINT.fullmatch(endpoint)) else ""


def is_allowed(endpoint: str) -> bool:
    """The browser supplies the address, so the site would otherwise post wherever it was told."""
    origin = origin_of(endpoint)
    return bool(_KNOWN_SERVICES.fullmatch(origin)) or origin in settings.PUSH_ORIGINS


def send(device: PushDevice, push: Push, tag: str, lifetime: timedelta) -> requests.Response | None:
    """None if there was no answer."""
    import pywebpush  # it brings aiohttp, which would slow every command's start

    with requests.Session() as session:
        session.max_redirects = 0
        try:
            return pywebpush.webpush(  # type: ignore[no-any-return]
                {"endpoint": device.endpoint, "keys": {"p256dh": device.public_key, "auth": device.auth_secret}},
                json.dumps(push._asdict() | {"tag": tag}, ensure_ascii=False),
                keys.private_key(),
                {"sub": _contact(settings.SITE_URL or device.site)},
                timeout=PATIENCE_SECONDS,
                ttl=int(lifetime.total_seconds()),
                headers={"Topic": sha256(tag.encode()).hexdigest()[:32]},
                requests_session=session,
            )
        except (pywebpush.WebPushException, requests.RequestException) as refusal:
            return refusal.response


def pause_asked(response: requests.Response) -> timedelta:
    asked = response.headers.get("Retry-After", "")
    if date := parse_http_date_safe(asked):
        return timedelta(seconds=date - clock.now().timestamp())
    return timedelta(seconds=int(asked) if re.fullmatch("[0-9]{1,9}", asked) else 0)


def _contact(site: str) -> str:
    """Whom a service may ask about our pushes. The signing library takes only a plain name, with no port."""
    host = urlsplit(site).hostname or ""
    return f"https://{host if '.' in host and ':' not in host else 'localhost'}"
