"""Making and revoking a personal token."""

from django.db import transaction
from django.utils.translation import gettext as _

from estandarte.web.models import User
from estandarte.web.rejections import ActionRejected
from estandarte.web.tokens import digest, new_token

PREFIX = "est_"  # so that people and secret scanners can tell what it is
MAX_TOKENS = 10


@transaction.atomic
def issue_token(user: User, name: str, secret: str = "") -> str:
    if user.api_tokens.filter(name=name).exists():
        reason = _("You already have a token with that name. If you did not copy it, revoke it and make another.")
        raise ActionRejected(reason, field="name")
    if user.api_tokens.count() >= MAX_TOKENS:
        raise ActionRejected(_("An account can have %(limit)d tokens. Revoke one first.") % {"limit": MAX_TOKENS})
    token = PREFIX + (secret or new_token())
    user.api_tokens.create(name=name, digest=digest(token))
    return token


def revoke_token(user: User, token_id: int) -> None:
    user.api_tokens.filter(pk=token_id).delete()
