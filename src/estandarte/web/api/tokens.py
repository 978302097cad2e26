"""Personal tokens. One stands for its owner and no more, so it opens a seat only while they hold it."""

from estandarte.web import clock
from estandarte.web.models import ApiToken, User
from estandarte.web.tokens import digest


def owner_of(token: str) -> User | None:
    found = ApiToken.objects.filter(digest=digest(token), user__is_active=True).select_related("user").first()
    if found and found.used_on != (today := clock.now().date()):  # by the day, so that reading seldom writes
        ApiToken.objects.filter(pk=found.pk).update(used_on=today)
    return found.user if found else None


def revoke_all(user: User) -> None:
    """For a new password: whoever knew the old one could have made a token."""
    user.api_tokens.all().delete()
