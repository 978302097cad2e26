"""Signing in with Discord, where the operator has set it up. django-allauth does the OAuth."""

from collections.abc import Callable
from functools import wraps
from typing import Any, NoReturn

from allauth.account.forms import BaseSignupForm
from allauth.account.signals import user_signed_up
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount import views
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter, get_adapter
from allauth.socialaccount.models import SocialAccount, SocialLogin
from allauth.socialaccount.providers.discord.views import DiscordOAuth2Adapter, oauth2_login
from allauth.socialaccount.providers.oauth2.client import OAuth2Error
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from allauth.socialaccount.signals import social_account_added
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.dispatch import receiver
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from estandarte.web.accounts import resets
from estandarte.web.accounts.forms import NAME_HELP, name_field
from estandarte.web.models import User
from estandarte.web.notices import actions as notices


def is_offered() -> bool:
    return "APP" in settings.SOCIALACCOUNT_PROVIDERS["discord"]


def account_of(user: User) -> SocialAccount | None:
    return SocialAccount.objects.filter(user=user).first()


class Adapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        if not sociallogin.is_existing:
            return
        if sociallogin.state.get("process") == "connect" and sociallogin.user != request.user:
            _turn_back(request, _("That Discord account is already linked to another account here."))
        if not sociallogin.user.is_active:
            _turn_back(request, _("The account that is linked to it has been closed."))

    def on_authentication_error(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        _turn_back(request, _("Discord did not confirm who you are, so nothing has changed. Try again."))

    def get_connect_redirect_url(self, request: HttpRequest, socialaccount: SocialAccount) -> str:
        return reverse("account")


def _turn_back(request: HttpRequest, reason: str) -> NoReturn:
    messages.error(request, reason)
    raise ImmediateHttpResponse(redirect("account" if request.user.is_authenticated else "account_login"))


class _Profile(DiscordOAuth2Adapter):  # type: ignore[misc]
    def complete_login(self, *args: Any, **kwargs: Any) -> SocialLogin:
        try:
            login = super().complete_login(*args, **kwargs)
        except KeyError as missing:  # allauth takes Discord's error for a profile
            raise OAuth2Error("Discord gave no profile") from missing
        login.account.extra_data = {"username": login.account.extra_data.get("username", "")}  # all that we keep
        return login


class SignUpForm(BaseSignupForm):  # type: ignore[misc]
    """allauth's own form for this insists on an email field."""

    def __init__(self, sociallogin: SocialLogin, **kwargs: Any) -> None:
        super().__init__(**kwargs | {"initial": {"username": sociallogin.account.extra_data["username"]}})
        self.sociallogin = sociallogin
        self.fields["username"] = name_field(NAME_HELP)

    def save(self, request: HttpRequest) -> Any:
        return get_adapter().save_user(request, self.sociallogin, form=self)


class SignUp(views.SignupView):  # type: ignore[misc]
    form_class = SignUpForm
    template_name = "accounts/discord_signup.html"

    def get_authenticated_redirect_url(self) -> str:
        return reverse("account")


@require_POST
def leave_for_discord(request: HttpRequest) -> HttpResponse:
    """The content security policy lets no form lead to another site, even by a redirect. A page may lead there."""
    address = oauth2_login(request)["Location"]
    response = render(request, "accounts/discord_leaving.html", {"address": address})
    response["Refresh"] = f"0; url={address}"
    return response


@require_POST
@login_required
def unlink(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    if not request.user.has_usable_password():
        messages.error(request, _("Choose a password first, or you would have no way to sign in."))
        return redirect("account_set_password")
    _forget(request.user)
    messages.success(request, _("Your Discord account is no longer linked."))
    return redirect("account")


@receiver([social_account_added, user_signed_up])
def _keep_only_the_newest(sociallogin: SocialLogin | None = None, **_ignored: Any) -> None:
    """The account page shows one link, so no other may hide behind it."""
    if sociallogin:
        SocialAccount.objects.filter(user=sociallogin.user).exclude(pk=sociallogin.account.pk).delete()
        notices.set_discord_id(sociallogin.user, sociallogin.account.uid)


@receiver(resets.reclaimed)
def _forget(user: User, **_ignored: Any) -> None:
    """A second key would let the owner and whoever used a reset link share the account, with neither locked out."""
    SocialAccount.objects.filter(user=user).delete()


def _if_offered(view: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        if not is_offered():
            raise Http404
        return view(request)

    return guarded


urlpatterns = [
    path("", _if_offered(leave_for_discord), name="discord_login"),
    path("callback/", _if_offered(OAuth2CallbackView.adapter_view(_Profile)), name="discord_callback"),
    path("sign-up/", _if_offered(SignUp.as_view()), name="socialaccount_signup"),
    path("unlink/", unlink, name="discord_unlink"),
]
