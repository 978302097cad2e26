"""The director's editors."""

from typing import Any

from django import forms
from django.core.validators import URLValidator
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from estandarte.web.forms.fields import LineField, ParagraphsField
from estandarte.web.models import BoardItem, RuleText
from estandarte.web.own_words.actions import Content
from estandarte.web.own_words.checks import WEB_SCHEMES

Kind = BoardItem.Kind
_MARKDOWN = _("You can use **bold**, *italics*, [a link](https://…), lists with “- ” and headings with “# ”.")


def _markdown_field(limit: int, rows: int) -> ParagraphsField:
    widget = forms.Textarea({"rows": rows})
    return ParagraphsField(label=_("Your text"), max_length=limit, help_text=_MARKDOWN, widget=widget)


class WebAddressField(forms.URLField):
    widget = forms.TextInput({"inputmode": "url", "autocapitalize": "none"})  # so that “https://” can be left out
    default_validators = [URLValidator(WEB_SCHEMES)]


class RuleTextForm(forms.Form):
    text = _markdown_field(RuleText.LONGEST, rows=6)
    use = forms.ChoiceField(
        label=_("Where it goes"),
        choices=[("note", _("Under the rule, as a note")), ("replace", _("In place of the rule's text"))],
        initial="note",
        widget=forms.RadioSelect,
    )

    @property
    def replaces(self) -> bool:
        return bool(self.cleaned_data["use"] == "replace")


class ItemForm(forms.Form):
    title = LineField(
        label=pgettext_lazy("of a text", "Title"), max_length=100, help_text=_("It also goes in the public log.")
    )
    address = WebAddressField(label=_("Web address"), max_length=500, assume_scheme="https")
    members_only = forms.BooleanField(label=_("Only for the league's members"), required=False)
    send = forms.BooleanField(
        label=_("Send it out too"),
        help_text=_("To the league's Discord channel, and to the members who have asked for mail."),
        required=False,
        initial=True,
    )

    def __init__(self, kind: Kind, item: BoardItem | None, *arguments: Any) -> None:
        super().__init__(*arguments, initial=Content.of(item)._asdict() if item else None)
        if kind is not Kind.LINK:
            del self.fields["address"]
            self.fields["text"] = _markdown_field(BoardItem.LONGEST[kind], rows=14 if kind is Kind.PAGE else 6)
            self.order_fields(["title", "text"])
        if item or kind is not Kind.ANNOUNCEMENT:
            del self.fields["send"]

    @property
    def content(self) -> Content:
        return Content(**{name: value for name, value in self.cleaned_data.items() if name in Content._fields})
