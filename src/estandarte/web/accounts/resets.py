"""Password-reset links, which an administrator passes on by hand: no mail server is needed."""

from datetime import timedelta
from typing import Any

from allauth.account.signals import password_changed
from django.contrib import messages
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.dispatch import Signal, receiver
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext

from estandarte.web import clock
from estandarte.web.models import PasswordReset, User
from estandarte.web.notices import actions as notices
from estandarte.web.tokens import digest, new_token

VALID_HOURS = 48

used = Signal()  # sent with `reset`, inside the transaction that changes the password
# Sent with `user` when they may be taking their account back from whoever used a link: by a link, or by a new password.
reclaimed = Signal()


@transaction.atomic
def issue(user: User, by: User | None) -> str:
    """The path of a new link, which ends the user's earlier ones. `by` is None from the command line."""
    end_unused_links(user)
    token = new_token()
    PasswordReset.objects.create(
        user=user,
        issued_by=by,
        issued_by_name=by.name if by else "Estandarte",
        digest=digest(token),
        expires_at=clock.now() + timedelta(hours=VALID_HOURS),
    )
    return reverse("use_reset_link", args=[token])


@receiver(password_changed)
def end_unused_links(user: User, **_: Any) -> None:
    user.password_resets.filter(used_at=None, expires_at__gt=clock.now()).update(expires_at=clock.now())


@receiver(password_changed)
def _reclaim(request: HttpRequest, user: User, **_: Any) -> None:
    if user.reset_by_link_at:
        reclaimed.send(User, user=user)
        notices.stop_private_notices(user)
        messages.info(request, gettext("To be safe, any Discord sign-in, calendar address and mail reminders are off."))


def find(token: str) -> PasswordReset | None:
    usable = PasswordReset.objects.filter(used_at=None, expires_at__gt=clock.now(), user__is_active=True)
    return usable.select_related("user").filter(digest=digest(token)).first()


def use(token: str, password: str) -> User | None:
    """Set the password, which ends every session that the old one opened. None if the link is spent."""
    hashed = make_password(password)  # slow on purpose, so not under the lock
    with transaction.atomic():
        reset, now = find(token), clock.now()
        if reset is None or not PasswordReset.objects.filter(pk=reset.pk, used_at=None).update(used_at=now):
            return None
        reset.used_at = reset.user.reset_by_link_at = now
        reset.user.password = hashed
        reset.user.save(update_fields=["password", "reset_by_link_at"])
        used.send(PasswordReset, reset=reset)
        reclaimed.send(User, user=reset.user)
        notices.stop_private_notices(reset.user)
    return reset.user
