from typing import Any

from allauth.account.adapter import get_adapter
from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext as _

from estandarte.web.accounts.forms import name_field, password_field
from estandarte.web.models.accounts import User, name_key


class DeleteAccountForm(forms.Form):
    """Asks for the password, or for the name of an account that has none."""

    def __init__(self, request: HttpRequest, user: User, data: Any) -> None:
        super().__init__(data)
        self.request, self.user = request, user
        if user.has_usable_password():
            self.fields["password"] = password_field(_("Current password"), new=False)
        else:
            self.fields["name"] = name_field(_("Type it to confirm."))

    def clean_password(self) -> None:
        # Through allauth, so that wrong guesses count towards the limit on signing in.
        credentials = {"username": self.user.name_key, "password": self.cleaned_data["password"]}
        if get_adapter().authenticate(self.request, **credentials) != self.user:
            raise forms.ValidationError(_("That is not your password."))

    def clean_name(self) -> None:
        if name_key(self.cleaned_data["name"]) != self.user.name_key:
            raise forms.ValidationError(_("That is not your name here."))
