"""All that changes an account. A reset link is passed on by hand, so no mail server is needed."""

import logging
from datetime import timedelta

from allauth.socialaccount.models import SocialAccount
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.urls import reverse
from django.utils.translation import gettext as _

from estandarte.web import clock
from estandarte.web.accounts import first_link
from estandarte.web.accounts.names import NAME_TAKEN
from estandarte.web.api import tokens as api_tokens
from estandarte.web.challenges import secret_plans
from estandarte.web.league import notes
from estandarte.web.models import PasswordReset, SiteNote, User
from estandarte.web.notices import actions as notices
from estandarte.web.orders import secret_orders
from estandarte.web.push import actions as push
from estandarte.web.rejections import ActionRejected, NotAllowed
from estandarte.web.teams.actions import stop_sharing_after_reset
from estandarte.web.tokens import digest, new_token
from estandarte.web.versions import require_version, version_of

RESET_LINK_HOURS = 48

log = logging.getLogger(__name__)


def profile_version(user: User) -> str:
    return version_of(user.name, user.email)


@transaction.atomic
def save_profile(user: User, name: str, email: str, version: str | None = None) -> None:
    user = User.objects.select_for_update(no_key=True).get(pk=user.pk)
    require_version(version, profile_version(user))
    old_name, user.name, user.email = user.name, name, email
    try:
        user.save(update_fields=["name", "name_key", "email"])
    except IntegrityError:
        raise ActionRejected(str(NAME_TAKEN), field="name") from None
    if name != old_name:
        notes.account_renamed(user, old_name)


def set_language(user: User, language: str) -> None:
    User.objects.filter(pk=user.pk).update(language=language)


def require_administrator(user: User) -> None:
    if not user.is_administrator:
        raise NotAllowed(_("Only the site’s administrator can open this page."))


@transaction.atomic
def set_administrator(administrator: User, person: User, appointed: bool) -> None:
    """Nobody stands themselves down, and the rows are locked against two who try each other, so one is always left."""
    present = User.objects.filter(is_administrator=True).order_by("pk").select_for_update(no_key=True)
    if administrator not in present:
        raise NotAllowed(_("Only the site’s administrator can open this page."))
    if person == administrator:
        raise ActionRejected(_("Only another administrator can stand you down."))
    if User.objects.filter(pk=person.pk, is_administrator=not appointed).update(is_administrator=appointed):
        kind = SiteNote.Kind.APPOINTED if appointed else SiteNote.Kind.STOOD_DOWN
        SiteNote.objects.create(kind=kind, actor=administrator, person=person)
        change = "made account %s an administrator" if appointed else "stood account %s down as an administrator"
        log.warning(f"Account %s {change}", administrator.pk, person.pk)


@transaction.atomic
def become_first_administrator(user: User, token: str) -> None:
    if not first_link.spend(token):
        raise ActionRejected(_("This link no longer works"))
    User.objects.filter(pk=user.pk).update(is_administrator=True)


def change_password(user: User, password: str) -> None:
    user.set_password(password)  # slow on purpose, so before the transaction
    with transaction.atomic():
        _save_password(user)


@transaction.atomic
def issue_reset_link(user: User, by: User | None, token: str = "") -> str:
    """The path of a new link, which ends the user's earlier ones. `by` is None from the command line."""
    if by:
        require_administrator(by)
    token = token or new_token()
    _end_unused_links(user)
    user.password_resets.create(
        issued_by=by,
        issued_by_name=by.name if by else "Estandarte",
        digest=digest(token),
        expires_at=clock.now() + timedelta(hours=RESET_LINK_HOURS),
    )
    return reverse("use_reset_link", args=[token])


def find_reset(token: str) -> PasswordReset | None:
    usable = PasswordReset.objects.filter(used_at=None, expires_at__gt=clock.now(), user__is_active=True)
    return usable.select_related("user").filter(digest=digest(token)).first()


def use_reset_link(token: str, password: str) -> User:
    """Set the password, which ends every session that the old one opened."""
    hashed = make_password(password)  # slow on purpose, so before the transaction
    with transaction.atomic():
        reset, now = find_reset(token), clock.now()
        if reset is None or not PasswordReset.objects.filter(pk=reset.pk, used_at=None).update(used_at=now):
            raise ActionRejected(_("It has been used, or it has expired. Ask the administrator for another."))
        reset.user.password, reset.user.reset_by_link_at = hashed, now
        reset.user.save(update_fields=["reset_by_link_at"])
        _save_password(reset.user)
        secret_orders.seal_after_reset(reset)
        secret_plans.seal_all_of(reset.user)
        for seat in reset.user.seats.order_by("league"):
            stop_sharing_after_reset(seat)
    return reset.user


def _save_password(user: User) -> None:
    """Also end every other way in that the holder of the old password could have left."""
    user.save(update_fields=["password"])
    _end_unused_links(user)
    api_tokens.revoke_all(user)
    push.turn_off_everywhere(user)
    if user.reset_by_link_at:
        # Discord would let the owner and whoever used a link share the account, with neither locked out.
        unlink_discord(user)
        notices.stop_private_notices(user)


def _end_unused_links(user: User) -> None:
    user.password_resets.filter(used_at=None, expires_at__gt=clock.now()).update(expires_at=clock.now())


@transaction.atomic
def link_discord(account: SocialAccount) -> None:
    """allauth has saved it. The account page shows one link, so no other may hide behind it."""
    SocialAccount.objects.filter(user=account.user).exclude(pk=account.pk).delete()
    notices.set_discord_id(account.user, account.uid)


def unlink_discord(user: User) -> None:
    if not user.has_usable_password():
        raise ActionRejected(_("Choose a password first, or you would have no way to sign in."))
    SocialAccount.objects.filter(user=user).delete()
