from typing import Any

from allauth.account import forms as allauth
from django import forms
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from estandarte.web.accounts import actions
from estandarte.web.accounts.names import check_name
from estandarte.web.models.accounts import MAX_NAME_LENGTH, User, name_key

NAME_HELP = _("As the club knows you. You also sign in with it.")
PASSWORD_HELP = _("At least 8 characters, and not a common password.")


def name_field(help_text: Any = "") -> forms.CharField:
    widget = forms.TextInput({"autocomplete": "username", "spellcheck": "false"})
    return forms.CharField(label=_("Your name"), help_text=help_text, max_length=MAX_NAME_LENGTH, widget=widget)


def password_field(label: Any, *, new: bool) -> forms.CharField:
    return forms.CharField(
        label=label,
        strip=False,
        help_text=PASSWORD_HELP if new else "",
        validators=[validate_password] if new else [],
        widget=PasswordWithEye({"autocomplete": "new-password" if new else "current-password"}),
    )


class PasswordWithEye(forms.PasswordInput):
    """Seeing a password is kinder on a phone than typing it twice."""

    template_name = "forms/password.html"


class SignInForm(allauth.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update(login=name_field(), password=password_field(_("Password"), new=False))

    def clean_login(self) -> str:
        # Failed attempts are counted for each name, so all its spellings must count as one.
        return name_key(self.cleaned_data["login"])


class SignUpForm(allauth.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update(username=name_field(NAME_HELP), password1=password_field(_("Password"), new=True))


class ChangePasswordForm(allauth.ChangePasswordForm):  # type: ignore[misc]
    oldpassword = password_field(_("Current password"), new=False)
    password2 = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"] = password_field(_("New password"), new=True)

    def save(self) -> None:
        actions.change_password(self.user, self.cleaned_data["password1"])


class SetPasswordForm(allauth.SetPasswordForm):  # type: ignore[misc]
    password2 = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"] = password_field(_("New password"), new=True)


class ResetPasswordForm(forms.Form):
    password = password_field(_("New password"), new=True)


class ProfileForm(forms.Form):
    name = name_field(NAME_HELP)
    email = forms.EmailField(
        label=_("Email (optional)"),
        help_text=_("Only for reminders. Other players never see it."),
        max_length=254,
        required=False,
    )

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data, initial={"name": user.name, "email": user.email})
        self.user = user

    def clean_name(self) -> str:
        return check_name(self.cleaned_data["name"], self.user)
