"""How a player wants to be reminded, and where a league posts."""

import re
from typing import Any

from allauth.socialaccount.models import SocialAccount
from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from estandarte.formats.discord import webhooks
from estandarte.web.models import DiscordChannel, ReminderChoice, User
from estandarte.web.notices.actions import reminders_version
from estandarte.web.site.requests import reader_language


class RemindersForm(forms.ModelForm[ReminderChoice]):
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
            "by_mail": _(
                "It is private, so it also tells you of a missing order, or one that a correction breaks. "
                "The director's announcements come by it too."
            ),
            "by_discord": _("In the league's channel. Before the orders are due, only if you have given none at all."),
        }

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data, instance=ReminderChoice.objects.filter(user=user).first() or ReminderChoice(user=user))
        self.version = reminders_version(self.instance)  # before validation changes the instance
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


class ChannelForm(forms.Form):
    webhook = forms.CharField(
        label=_("Webhook address"),
        help_text=_("Whoever has it can post in your channel, so it is never shown again."),
        max_length=400,
        # The saved one is never drawn, like a password, but plain text so that no browser offers to remember it.
        widget=forms.PasswordInput({"type": "text", "autocomplete": "off", "spellcheck": "false", "inputmode": "url"}),
    )
    language = forms.ChoiceField(label=_("Language of the posts"), choices=settings.LANGUAGES, widget=forms.RadioSelect)

    def __init__(self, channel: DiscordChannel | None, data: Any = None) -> None:
        super().__init__(data, initial={"language": channel.language if channel else reader_language()})
        if channel:
            webhook = self.fields["webhook"]
            webhook.required, webhook.label = False, _("New webhook address")
            webhook.help_text = _("Leave it empty to keep the one that is saved.")

    def clean_webhook(self) -> str:
        address: str = self.cleaned_data["webhook"]
        if address and not webhooks.is_allowed(address, settings.WEBHOOK_ORIGINS):
            advice = _(
                "That is not a Discord webhook's address. In Discord, use “Copy Webhook URL” and paste it whole."
            )
            raise forms.ValidationError(advice)
        self.fields["webhook"].widget.render_value = bool(address)  # a stale form comes back with it
        return address
