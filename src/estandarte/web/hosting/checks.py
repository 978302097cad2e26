"""Our part of `estandarte check --deploy`. Django's own checks are the rest."""

from typing import Any

from django.conf import settings
from django.core.checks import CheckMessage, Warning


def public_server(**_ignored: Any) -> list[CheckMessage]:
    faults: list[CheckMessage] = []
    if not settings.BEHIND_HTTPS:
        hint = "Set it to the address that players type, such as https://liga.example.org. That mends the rest too."
        faults.append(Warning("ESTANDARTE_URL is not an https address.", hint, id="estandarte.W001"))
    elif "*" in settings.ALLOWED_HOSTS:
        hint = "Unset it, or list the names."
        faults.append(Warning("ESTANDARTE_HOSTS lets the site answer to any name.", hint, id="estandarte.W002"))
    return faults
