"""How often anyone may do what costs the server time or space. Counts are rows, so all nodes share them.

Signing in and signing up have django-allauth's limits, which are in the settings.
"""

import ipaddress
import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from estandarte.web import clock
from estandarte.web.models import Allowance, User
from estandarte.web.rejections import NotAllowed
from estandarte.web.site import errors
from estandarte.web.site.requests import user_of

MINUTE, HOUR = timedelta(minutes=1), timedelta(hours=1)


@dataclass(frozen=True)
class RateLimit:
    """An address has more than an account, because a whole club may share one."""

    for_account: int
    for_address: int
    period: timedelta
    counts_reading: bool = False  # otherwise only a POST counts


# By the name of the route.
LIMITS = {
    "league:create": RateLimit(20, 60, HOUR),
    "league:next_season": RateLimit(20, 60, HOUR),
    "league:archive": RateLimit(20, 60, HOUR),
    "choose_push": RateLimit(30, 300, HOUR),
    "import": RateLimit(30, 90, HOUR),
    "league:new_map": RateLimit(120, 360, HOUR),
    "league:redraw_map": RateLimit(120, 360, HOUR),
    "league:generated_map": RateLimit(120, 360, HOUR, counts_reading=True),
    "league:upload_picture": RateLimit(20, 60, HOUR),
    "league:fit_grid": RateLimit(300, 600, MINUTE, counts_reading=True),
    "league:sketch_edit": RateLimit(300, 600, MINUTE),
    "league:comment": RateLimit(60, 600, HOUR),
    "league:forecast": RateLimit(12, 36, HOUR),
    "league:export": RateLimit(20, 60, HOUR, counts_reading=True),
    "league:ledgers_sheet": RateLimit(30, 90, HOUR, counts_reading=True),
    "league:poster_png": RateLimit(10, 40, MINUTE, counts_reading=True),
    "league:poster_svg": RateLimit(30, 90, MINUTE, counts_reading=True),
    "timing:new": RateLimit(20, 40, HOUR),
    "timing:odds": RateLimit(90, 240, MINUTE, counts_reading=True),
    "timing:referee": RateLimit(90, 240, MINUTE, counts_reading=True),
    "timing:tracked_games": RateLimit(30, 120, HOUR),
    "timing:tracked_game": RateLimit(300, 1200, MINUTE),
    "timing:crews": RateLimit(120, 360, HOUR),
    "generals:lobby": RateLimit(30, 90, HOUR),
    "generals:rematch": RateLimit(30, 90, HOUR),
    "generals:take_back": RateLimit(90, 240, MINUTE),
    "generals:computer": RateLimit(90, 240, MINUTE),
}


class RateLimitMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: Callable[..., Any], *_arguments: Any) -> HttpResponse | None:
        route = request.resolver_match.view_name if request.resolver_match else ""
        limit = LIMITS.get(route)
        if limit is None or not (limit.counts_reading or request.method == "POST"):
            return None
        if (user := user_of(request)) and user.is_administrator:
            return None
        shares = {f"account {user.pk}": limit.for_account} if user else {}
        shares[f"address {network_of(request)}"] = limit.for_address
        for who, allowed in shares.items():
            if wait := spend(f"{route} {who}", allowed, limit.period):
                return errors.too_often(request, math.ceil(wait.total_seconds()))
        return None


def spend(what: str, allowed: int, period: timedelta) -> timedelta | None:
    """Count one use. If there is none left, say how long until there is. A period begins with its first use."""
    now, key = clock.now(), _key(what)
    with transaction.atomic():
        row, _created = Allowance.objects.select_for_update().get_or_create(key=key, defaults={"ends_at": now})
        if not now < row.ends_at <= now + period + clock.MOST_DRIFT:
            Allowance.objects.filter(key=key).update(used=1, ends_at=now + period)
        elif row.used < allowed:
            Allowance.objects.filter(key=key).update(used=F("used") + 1)
        else:
            return row.ends_at - now
    return None


def wait_for(what: str, allowed: int, period: timedelta) -> timedelta | None:
    """As `spend`, but counting nothing."""
    now = clock.now()
    spent = Allowance.objects.filter(key=_key(what), used__gte=allowed, ends_at__gt=now).first()
    return spent.ends_at - now if spent and spent.ends_at <= now + 2 * period else None


def _key(what: str) -> str:
    return salted_hmac("allowance", what, algorithm="sha256").hexdigest()


def may_create_leagues(user: User | None) -> bool:
    return settings.LEAGUE_CREATORS == "anyone" or bool(user and user.is_administrator)


def require_league_creator(user: User) -> None:
    if not may_create_leagues(user):
        raise NotAllowed(_("On this site, the administrator creates the leagues. Ask for one to direct."))


def network_of(request: HttpRequest) -> str:
    """The server has already put the proxy's word in REMOTE_ADDR. One home has a whole IPv6 /64 to choose from."""
    try:
        address = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
    return str(address)
