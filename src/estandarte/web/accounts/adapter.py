"""Where django-allauth follows our ways."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import get_language, gettext_lazy

from estandarte.web.accounts.names import check_name
from estandarte.web.forms.submitting import say_done
from estandarte.web.models import User
from estandarte.web.models.accounts import name_key
from estandarte.web.push import actions as push
from estandarte.web.site.requests import signed_in_user

PASSWORD_CHANGED = gettext_lazy("Your password has been changed. Your other devices are signed out.")
OTHER_WAYS_ENDED = gettext_lazy("To be safe, any Discord sign-in, calendar address and mail reminders are off.")
PUSH_ENDED = gettext_lazy("Notices are off on all your devices. You can turn them on again below.")


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": gettext_lazy("That name and password do not match. Check both and try again."),
        "too_many_login_attempts": gettext_lazy("Too many failed attempts. Wait five minutes and try again."),
        "enter_current_password": gettext_lazy("That is not your current password."),
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        return check_name(username)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # allauth adds the Host header, whose port a guesser could vary for a fresh count each time.
        return name_key(credentials.get("username", ""))

    def new_user(self, request: HttpRequest) -> User:
        return User(language=get_language())

    def logout(self, request: HttpRequest) -> None:
        push.sign_out(signed_in_user(request), request.session)
        super().logout(request)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def add_message(self, request: HttpRequest, level: int, message_template: str = "", *args: Any, **kw: Any) -> None:
        # The masthead already shows who is signed in.
        if "password" in message_template:
            say_done(request, str(PASSWORD_CHANGED))
            if request.session.pop(push.OWN_DEVICE, None):
                messages.info(request, str(PUSH_ENDED))
            if signed_in_user(request).reset_by_link_at:
                messages.info(request, str(OTHER_WAYS_ENDED))
