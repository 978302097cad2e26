"""The one-time link that makes a site's first administrator."""

from django.core.cache import cache
from django.db import transaction
from django.urls import reverse

from estandarte.web.accounts.tokens import digest, new_token
from estandarte.web.models import User

KEY = "first-administrator"


def issue() -> str | None:
    """The path of a new link, which ends any earlier one, or None if the site has an administrator."""
    if _is_settled():
        return None
    token = new_token()
    cache.set(KEY, digest(token), timeout=None)
    return reverse("first_administrator", args=[token])


def is_open(token: str) -> bool:
    return cache.get(KEY) == digest(token) and not _is_settled()


@transaction.atomic
def claim(token: str, user: User) -> bool:
    if not (is_open(token) and cache.delete(KEY)):
        return False
    user.is_administrator = True
    user.save(update_fields=["is_administrator"])
    return True


def _is_settled() -> bool:
    return User.objects.filter(is_administrator=True, is_active=True).exists()
