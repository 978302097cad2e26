"""How a player wants to be reminded, and what stops when their account may have been in other hands."""

import re
from typing import Any

from allauth.socialaccount.models import SocialAccount
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from estandarte.web.league import outbox
from estandarte.web.models import ReminderChoice, User


class ChoiceForm(forms.ModelForm[ReminderChoice]):
    discord_id = forms.CharField(
        label=_("Your Discord user ID"),
        help_text=_(
            "In Discord, turn on Developer Mode under Settings, Advanced. Your profile then has “Copy User ID”."
        ),
        required=False,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
    )

    class Meta:
        model = ReminderChoice
        fields = ["by_mail", "by_discord", "discord_id"]
        labels = {"by_mail": _("Send me a mail"), "by_discord": _("Mention me on Discord")}
        help_texts = {
            "by_mail": _("It is private, so it also tells you of a missing order, or one that a correction breaks."),
            "by_discord": _("In the league's channel. Before the orders are due, only if you have given none at all."),
        }

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data, instance=ReminderChoice.objects.filter(user=user).first() or ReminderChoice(user=user))
        if not settings.SENDS_MAIL:
            del self.fields["by_mail"]
        if self.instance.discord_id and SocialAccount.objects.filter(user=user).exists():
            del self.fields["discord_id"]

    def clean_by_mail(self) -> bool:
        if self.cleaned_data["by_mail"] and not self.instance.user.email:
            raise forms.ValidationError(_("First save your email address on your account page."))
        return bool(self.cleaned_data["by_mail"])

    def clean_discord_id(self) -> str:
        typed: str = self.cleaned_data["discord_id"]
        if (typed or self.cleaned_data.get("by_discord")) and not re.fullmatch("[0-9]{17,20}", typed):
            raise forms.ValidationError(_("A Discord user ID is a number of 17 to 20 digits, not your name there."))
        return typed


@require_POST
@login_required
def choose(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    if not (form := ChoiceForm(request.user, request.POST)).is_valid():
        return render(request, "notices/choices.html", {"choice_form": form})
    form.instance.site = outbox.origin_of(request)
    form.save()
    messages.success(request, _("Your reminders are saved."))
    return redirect(reverse("account"))
