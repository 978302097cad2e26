"""Personal tokens. One stands for its owner and no more, so it opens a seat only while they hold it."""

from django.db import transaction
from django.utils.translation import gettext as _

from estandarte.web import clock
from estandarte.web.models import ApiToken, User
from estandarte.web.rejections import ActionRejected
from estandarte.web.tokens import digest, new_token

PREFIX = "est_"  # so that people and secret scanners can tell what it is
MAX_TOKENS = 10


@transaction.atomic
def issue(user: User, name: str) -> str:
    if user.api_tokens.filter(name=name).exists():
        raise ActionRejected(
            _("You already have a token with that name. If you did not copy it, revoke it and make another.")
        )
    if user.api_tokens.count() >= MAX_TOKENS:
        raise ActionRejected(_("An account can have %(limit)d tokens. Revoke one first.") % {"limit": MAX_TOKENS})
    token = PREFIX + new_token()
    user.api_tokens.create(name=name, digest=digest(token))
    return token


def owner_of(token: str) -> User | None:
    found = ApiToken.objects.filter(digest=digest(token), user__is_active=True).select_related("user").first()
    if found and found.used_on != (today := clock.now().date()):  # by the day, so that reading seldom writes
        ApiToken.objects.filter(pk=found.pk).update(used_on=today)
    return found.user if found else None


def revoke_all(user: User) -> None:
    """For a new password: whoever knew the old one could have made a token."""
    user.api_tokens.all().delete()
