"""The site's only source of time, so that tests can move it."""

from collections.abc import Callable
from datetime import datetime

from django.utils import timezone

source: Callable[[], datetime] = timezone.now


def now() -> datetime:
    return source()
