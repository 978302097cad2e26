"""The site's only source of time, so that tests can move it."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.utils import timezone

MOST_DRIFT = timedelta(days=1)  # a record from further in the future was made by a clock that was wrong

source: Callable[[], datetime] = timezone.now


def now() -> datetime:
    return source()
