"""The part of its address that names a league."""

from itertools import count

from django.utils.text import slugify

from estandarte.web import postgresql
from estandarte.web.models import League

RESERVED_SLUGS = {"new", "join", "demo", "shields", "import", "claim", "feeds"}


def free_slug(name: str) -> str:
    """It stays free until the caller's transaction ends."""
    postgresql.take_turn("league slugs")
    stem = slugify(name)[:50].strip("-_") or "liga"
    taken = RESERVED_SLUGS | set(League.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    return next(slug for number in count(1) if (slug := f"{stem}-{number}" if number > 1 else stem) not in taken)
