"""Signing in with Discord, where the operator has set it up. django-allauth does the OAuth."""

from collections.abc import Callable
from functools import wraps
from typing import Any, NoReturn

from allauth.account.forms import BaseSignupForm
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount import views
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter, get_adapter
from allauth.socialaccount.models import SocialAccount, SocialLogin
from allauth.socialaccount.providers.discord.views import DiscordOAuth2Adapter, oauth2_login
from allauth.socialaccount.providers.oauth2.client import OAuth2Error
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from estandarte.web.accounts import actions
from estandarte.web.accounts.forms import NAME_HELP, name_field
from estandarte.web.forms.submitting import say_done, turn_back
from estandarte.web.models import User
from estandarte.web.rejections import ActionRejected
from estandarte.web.site.requests import signed_in_user


def is_offered() -> bool:
    return "APP" in settings.SOCIALACCOUNT_PROVIDERS["discord"]


def account_of(user: User) -> SocialAccount | None:
    return SocialAccount.objects.filter(user=user).first()


class DiscordAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        if not sociallogin.is_existing:
            return
        if sociallogin.state.get("process") == "connect" and sociallogin.user != request.user:
            _stop_sign_in(request, _("That Discord account is already linked to another account here."))
        if not sociallogin.user.is_active:
            _stop_sign_in(request, _("The account that is linked to it has been closed."))

    def on_authentication_error(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        _stop_sign_in(request, _("Discord did not confirm who you are, so nothing has changed. Try again."))

    def get_connect_redirect_url(self, request: HttpRequest, socialaccount: SocialAccount) -> str:
        return reverse("account")


def _stop_sign_in(request: HttpRequest, reason: str) -> NoReturn:
    back = "account" if request.user.is_authenticated else "account_login"
    raise ImmediateHttpResponse(turn_back(request, reason, back))


class _ProfileReader(DiscordOAuth2Adapter):  # type: ignore[misc]
    def complete_login(self, *args: Any, **kwargs: Any) -> SocialLogin:
        try:
            login = super().complete_login(*args, **kwargs)
        except KeyError as missing:  # allauth takes Discord's error for a profile
            raise OAuth2Error("Discord gave no profile") from missing
        login.account.extra_data = {"username": login.account.extra_data.get("username", "")}  # all that we keep
        return login


class DiscordSignUpForm(BaseSignupForm):  # type: ignore[misc]
    """allauth's own form for this insists on an email field."""

    def __init__(self, sociallogin: SocialLogin, **kwargs: Any) -> None:
        super().__init__(**kwargs | {"initial": {"username": sociallogin.account.extra_data["username"]}})
        self.sociallogin = sociallogin
        self.fields["username"] = name_field(NAME_HELP)

    def save(self, request: HttpRequest) -> Any:
        user = get_adapter().save_user(request, self.sociallogin, form=self)
        actions.link_discord(self.sociallogin.account)
        return user


class DiscordSignUp(views.SignupView):  # type: ignore[misc]
    form_class = DiscordSignUpForm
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
    try:
        actions.unlink_discord(signed_in_user(request))
    except ActionRejected as rejection:
        return turn_back(request, str(rejection), "account_set_password")
    say_done(request, _("Your Discord account is no longer linked."))
    return redirect("account")


def on_linked(sociallogin: SocialLogin, **_ignored: Any) -> None:
    actions.link_discord(sociallogin.account)


def _if_offered(view: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        if not is_offered():
            raise Http404
        return view(request)

    return guarded


urlpatterns = [
    path("", _if_offered(leave_for_discord), name="discord_login"),
    path("callback/", _if_offered(OAuth2CallbackView.adapter_view(_ProfileReader)), name="discord_callback"),
    path("sign-up/", _if_offered(DiscordSignUp.as_view()), name="socialaccount_signup"),
    path("unlink/", unlink, name="discord_unlink"),
]
