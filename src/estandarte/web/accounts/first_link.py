"""The one-time link that makes a site's first administrator."""

from django.core.cache import cache
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from estandarte.web.models import User
from estandarte.web.tokens import new_token

KEY = "first-administrator"


def issue() -> str | None:
    """The path of the link, which is the same on every node, or None if the site has an administrator."""
    if _has_administrator():
        return None
    return reverse("first_administrator", args=[_token(str(cache.get_or_set(KEY, new_token, timeout=None)))])


def is_open(token: str) -> bool:
    seed = cache.get(KEY)
    return seed is not None and constant_time_compare(token, _token(seed)) and not _has_administrator()


def spend(token: str) -> bool:
    return is_open(token) and cache.delete(KEY)


def _token(seed: str) -> str:
    """It takes the secret key too, so a copy of the database opens nothing."""
    return salted_hmac(KEY, seed, algorithm="sha256").hexdigest()[:40]


def _has_administrator() -> bool:
    return User.objects.filter(is_administrator=True, is_active=True).exists()
